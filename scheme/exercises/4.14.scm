(version 5)

(exercise "4.14" "Why map cannot be a primitive"
  (about "Louis has made the underlying map a primitive of the evaluator, as below. Say why his map
          fails, and why Eva's works, which she typed in as a definition.")
  (hints "What is a procedure of the interpreted language, as the underlying Scheme sees it?"
         "The underlying map tries to call its first argument itself. Look at what make-procedure
          gives.")

  (try (interpret '(map (lambda (x) (* x x)) '(1 2 3))))
  (program "4.1" (define-variable! 'map (list 'primitive map) the-global-environment)))

;;; The worked answer

;; To the underlying Scheme, a procedure of the evaluator is only a list that starts with the
;; symbol procedure or primitive. Louis's map is handed such a list, and tries to call it,
;; which fails.

;; Eva's map is itself interpreted. Its call of f goes through the evaluator's apply, which
;; knows what those lists mean.
(interpret '(define (evas-map f items)
              (if (null? items)
                  '()
                  (cons (f (car items)) (evas-map f (cdr items))))))

(interpret '(evas-map (lambda (x) (* x x)) '(1 2 3))) ; => (1 4 9)
