(version 5)

(exercise "3.38" "Three people and one account"
  (about "Predict the balances that are possible if the three act one after another, and one more
          that is possible only if they are interleaved. Draw a timing diagram for that one.")
  (hints "Peter's and Paul's changes can be done in either order. What matters about Mary's place
          among them?"
         "For part b, let someone read the balance, then let the others finish, and only then let
          the first one write.")

  (with "interleavings")
  (try (map (lambda (run) (final-balance)) '(1 2 3 4 5 6)))
  (program (define (final-balance)
             (define balance 100)
             (parallel-execute (lambda () (set! balance (+ balance 10)))
                               (lambda () (set! balance (- balance 20)))
                               (lambda () (set! balance (- balance (/ balance 2)))))
             balance))
  (define people
    (list (reading 1 (lambda (b) (+ b 10)))
          (reading 1 (lambda (b) (- b 20)))
          (reading 2 (lambda (b again) (- b (/ again 2))))))
  (define one-at-a-time (apply outcomes 100 (map serialized people)))
  (predict in-sequence "Part a: list the possible balances, in any order, as in '(1 2 3)."
    one-at-a-time
    ",steps (/ (+ 100 10) 2)" as-a-set)
  (predict interleaved "Part b: give one balance that is not among those."
    (filter-not (lambda (b) (memv b one-at-a-time)) (apply outcomes 100 people))
    "(final-balance)" memv))

;;; The worked answer

;; Only what comes before Mary matters. If that is nobody, Peter, Paul or both, the balance
;; ends as 40, 35, 50 or 45.
(define in-sequence '(35 40 45 50))

;; If Peter reads first and writes last, the other two transactions are lost:
;;
;;   Peter   reads 100                                      writes 110
;;   Paul               reads 100, writes 80
;;   Mary                                     writes 40
(define interleaved 110)
