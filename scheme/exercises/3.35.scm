(version 5)

(exercise "3.35" "A constraint that squares"
  (about "b is the square of a. Either settles the other.")
  (hints "Put the text's multiplier beside the outline. What are the two things that this constraint
          can deduce?"
         "If b has a value, set a to its root. Otherwise, if a has one, set b. Do not forget to
          connect both connectors to me.")

  (ask (squarer a b))
  (given "3.3.5")
  (frame (define (squarer a b)
           (define (process-new-value) <??>)
           (define (process-forget-value) <??>)
           (define (me request) <??>)
           <??>
           me))
  (define (values-after . steps)
    "the values of a and b, with #f for none, after the steps {'steps},"
    (let ((connectors (list (make-connector) (make-connector))))
      (apply squarer connectors)
      (for-each (lambda (step)
                  (let ((connector ((if (eq? (cadr step) 'a) car cadr) connectors)))
                    (if (eq? (car step) 'set)
                        (set-value! connector (third step) 'user)
                        (forget-value! connector 'user))))
                steps)
      (map (lambda (c) (and (has-value? c) (get-value c))) connectors)))
  (expect (values-after '(set a 3)) '(3 9))
  (for-any 8 ((root (between 0 9)) (set-a `(set a ,root)) (set-b `(set b ,(square root))))
    (expect (values-after set-a) (list root (square root)))
    (expect (values-after set-b) (list root (square root)) (within .05)))
  (expect (values-after '(set a 3) '(forget a)) '(#f #f))
  (expect (values-after '(set b 4) '(forget b)) '(#f #f))
  (expect (values-after '(set a 3) '(forget a) '(set b 25)) '(5 25) (within .01)))

;;; The worked answer

(define (squarer a b)
  (define (process-new-value)
    (cond ((has-value? b)
           (if (< (get-value b) 0)
               (error "a square cannot be negative:" (get-value b))
               (if (not (and (has-value? a) (= (square (get-value a)) (get-value b))))
                   (set-value! a (sqrt (get-value b)) me))))
          ((has-value? a) (set-value! b (square (get-value a)) me))))
  ;; A connector forgets only a value that this constraint gave it. Another may still be
  ;; there, so it is looked at again.
  (define (process-forget-value)
    (forget-value! a me)
    (forget-value! b me)
    (process-new-value))
  (define (me request)
    (cond ((eq? request 'I-have-a-value) (process-new-value))
          ((eq? request 'I-lost-my-value) (process-forget-value))
          (else (error "a squarer does not take the request" request))))
  (connect a me)
  (connect b me)
  me)
