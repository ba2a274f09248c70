(version 5)

(exercise "3.33" "A constraint that averages"
  (about "c is the mean of a and b. Any two of them settle the third.")
  (hints "Write the relation with no division in it. Which one quantity is on both sides?"
         "a + b and 2c are equal, so let an adder and a multiplier share one connector.")

  (ask (averager a b c))
  (given "3.3.5")
  (define (deduced wanted . known)
    "the value of {'wanted}, after the connectors have been set to {'known},"
    (let ((connectors (map (lambda (name) (list name (make-connector))) '(a b c))))
      (define (connector name) (cadr (assq name connectors)))
      (apply averager (map cadr connectors))
      (for-each (lambda (it) (set-value! (connector (car it)) (cadr it) 'user)) known)
      (if (has-value? (connector wanted)) (get-value (connector wanted)) 'unknown)))
  (example (deduced 'c '(a 2) '(b 8)) 5)
  (for-any 12 ((x (between -9 9)) (y (between -9 9)) (mean (average x y))
               (for-a (list 'a x)) (for-b (list 'b y)) (for-c (list 'c mean)))
    (expect (deduced 'c for-a for-b) mean)
    (expect (deduced 'b for-a for-c) y)
    (expect (deduced 'a for-b for-c) x)))

;;; The worked answer

;; a + b = 2c. A constraint has no direction, so the same network also finds a or b.
(define (averager a b c)
  (let ((sum (make-connector)) (two (make-connector)))
    (adder a b sum)
    (multiplier c two sum)
    (constant 2 two)
    'ok))
