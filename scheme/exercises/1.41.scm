(version 5)

(exercise "1.41" "A procedure that applies another twice"
  (about "Given a procedure of one argument, give the procedure that applies it twice. Before you
          run it, work out what (((double (double double)) inc) 5) gives.")
  (hints "What does (double double) do to a procedure that it is given?"
         "(double double) applies double twice, so it makes a procedure run 4 times. Doubling that
          applies it to its own result, which multiplies the counts.")

  (ask (double f))
  (example ((double inc) 1) 3)
  (for-any ((f (any-of square inc cube)) (x (between -5 5)))
    (expect ((double f) x) (f (f x))))
  (expect (((double (double double)) inc) 5) 21))

;;; The worked answer

(define (double f)
  (lambda (x) (f (f x))))

;; (double double) makes a procedure apply 4 times. (double (double double)) does that twice
;; over, which makes 4 times 4, or 16, applications of inc.
(((double double) inc) 0) ; => 4
(((double (double double)) inc) 0) ; => 16
(((double (double double)) inc) 5) ; => 21
