(version 5)

(exercise "4.53" "permanent-set! and if-fail together"
  (about "Predict the value of the book's expression, which is the body of experiment. The
          predefined amb has permanent-set!, and an if-fail is an amb of two choices.")
  (hints "What does the bare (amb) make the search do, each time that a pair has been found?"
         "Every prime-sum pair is found in turn, and each goes on the front of the list.")

  (try (prime-sum-pair '(1 3 5 8) '(20 35 110)))
  (program (define-syntax-rule (if-fail usual otherwise) (amb usual otherwise))
           (define (prime-sum-pair these those)
             (let* ((a (an-element-of these))
                    (b (an-element-of those)))
               (require (prime? (+ a b)))
               (list a b)))
           (define (experiment)
             (let ((found '()))
               (if-fail (let ((pair (prime-sum-pair '(1 3 5 8) '(20 35 110))))
                          (permanent-set! found (cons pair found))
                          (amb))
                        found))))
  (predict result (experiment) "(prime-sum-pair '(1 3 5 8) '(20 35 110)), and then try-again"))

;;; The worked answer

;; The (amb) fails after each pair, so the search goes through all of them. permanent-set!
;; keeps each. When no choice is left, if-fail gives the list, in which the last pair that was
;; found is first.
(define result '((8 35) (3 110) (3 20)))
