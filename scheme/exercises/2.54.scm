(version 5)

(exercise "2.54" "Whether two lists of symbols are equal"
  (about "Two symbols are equal if they are eq?, and two lists if their cars and their cdrs are
          equal.")
  (hints "When may you take the car of both arguments?"
         "If both are pairs, compare the cars and then the cdrs. In every other case eq? gives the
          answer, even for empty lists.")

  (ask (equal? a b))
  (define (symbols depth)
    (list-of 0 3 (if (and (> depth 0) (= (pick 3) 2)) (symbols (- depth 1)) (one-of 'a 'b))))
  ;; The same, or with one thing changed.
  (define (like x)
    (cond ((not (pair? x)) (one-of x 'c (list x)))
          ((= (pick 4) 3) (one-of (cdr x) (car x)))
          ((= (pick 2) 0) (cons (like (car x)) (cdr x)))
          (else (cons (car x) (like (cdr x))))))
  (example (equal? '(a (b c)) '(a (b c))) #t)
  (for (((a b same) ('a 'a #t) ('a 'b #f) ('() '() #t) ('(a) '(a b) #f) ('(a b) '(a) #f)))
    (expect (equal? a b) same))
  (for-any 60 ((a (cons 'a (symbols 2))) (b (like a)))
    (expect (equal? a b) (string=? (string a) (string b)))
    (expect (equal? b a) (string=? (string a) (string b)))))

;;; The worked answer

;; If only one is a pair, eq? rightly says no. If neither is, they are symbols or empty lists,
;; which eq? can compare.
(define (equal? a b)
  (if (and (pair? a) (pair? b))
      (and (equal? (car a) (car b))
           (equal? (cdr a) (cdr b)))
      (eq? a b)))
