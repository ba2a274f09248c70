(version 5)

(exercise "3.68" "Pairs from two parts"
  (about "Louis builds the pairs from only two parts. Predict what happens, and explain it in a
          comment.")
  (hints "Is interleave a special form? What is it that delays the inner call in the text's
          version?")

  (with "counting")
  (try ",steps (louis-pairs integers integers)")
  (program (define (louis-pairs s t)
             (let ((row (stream-map (lambda (y) (list (stream-car s) y)) t)))
               (interleave row (louis-pairs (stream-cdr s) (stream-cdr t))))))
  (predict result
    "What is the first element of (louis-pairs integers integers)? Write 'never if that call never
     gives a value."
    (value-or-never louis-pairs (stream-car (louis-pairs integers integers)))
    ",trace (louis-pairs integers integers)"))

;;; The worked answer

;; interleave is an ordinary procedure, so both of its operands are evaluated first. The
;; second is another call of louis-pairs, which makes another, without end. The text's version
;; has a cons-stream around that call, which delays it. That is why the first pair is set
;; apart.
(define result 'never)
