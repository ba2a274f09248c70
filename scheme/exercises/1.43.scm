(version 5)

(exercise "1.43" "A procedure applied n times"
  (about "Give the procedure that applies f, n times over. n is at least 1.")
  (hints "If you had the procedure that applies f one time fewer, how would you get the one that you
          want?"
         "Compose f with that procedure. When n is 1, the answer is f itself.")

  (continues "1.42")
  (ask (repeated f n))
  (define (times n f x) (if (= n 0) x (times (- n 1) f (f x))))
  (for-any ((n (between 1 7)) (f (any-of inc (lambda (y) (* 2 y)))) (x (between 1 5)))
    (expect ((repeated f n) x) (times n f x)
      (mistake "it applies f once too often" (times (+ n 1) f x))
      (mistake "each step doubles the applications, where it should add one"
               (times (expt 2 (- n 1)) f x))))
  (example ((repeated square 2) 3) 81))

;;; The worked answer

;; The recursion builds a procedure. f is not applied to anything until that procedure is
;; called.
(define (repeated f n)
  (if (= n 1)
      f
      (compose f (repeated f (- n 1)))))

((repeated square 2) 5) ; => 625
