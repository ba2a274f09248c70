(version 5)

(exercise "1.30" "A general sum, as an iterative process"
  (about "Add the terms for a, (next a) and so on up to b, leaving no addition waiting.")
  (hints "What does so-far stand for, and what is it before any term has been added?"
         "When a is past b, so-far is the answer. Otherwise go on to the next a, with this term
          added to so-far.")

  (ask (sum term a next b))
  (given "1.3.1")
  (frame (define (sum term a next b)
           (define (iter a so-far)
             (if <??> <??> (iter <??> <??>)))
           (iter <??> <??>)))
  (for-any ((term (any-of identity square cube)) (step (between 1 3))
            (next (code `(lambda (x) (+ x ,step))))
            (a (between -3 5)) (b (+ a (between -1 7))))
    (expect (sum term a next b) (apply + (map term (range a (+ b 1) step)))
      (mistake "term is not applied" (apply + (range a (+ b 1) step)))
      (mistake "next is not used" (apply + (map term (range a (+ b 1)))))))
  (example (sum square 1 inc 3) 14)
  (beyond-the-text
    (grows depth constant (n 10 100) (sum identity 1 inc n))))

;;; The worked answer

;; so-far is the sum of the terms before a. The addition is done before the next call, so
;; nothing waits.
(define (sum term a next b)
  (define (iter a so-far)
    (if (> a b)
        so-far
        (iter (next a) (+ so-far (term a)))))
  (iter a 0))
