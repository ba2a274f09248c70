(version 5)

(exercise "4.34" "Printing lazy lists"
  (about "Have the driver loop print lazy pairs and lists in a useful way, even infinite ones. It
          prints with user-print.")
  (hints "A lazy pair is a compound procedure. What tells it from any other, and where does it keep
          its two parts?"
         "Its environment binds head and tail. Force those, but count the pairs that you print, and
          stop at a limit.")

  (try (driver-loop))
  (given "4.2.3")
  (changes user-print))

;;; The worked answer

;; Every lazy pair is made by the one lambda in cons, so they all have the very same body.
(define body-of-a-pair (procedure-body (actual-value '(cons 1 2) the-global-environment)))

(define (lazy-pair? value)
  (and (compound-procedure? value) (eq? (procedure-body value) body-of-a-pair)))

(define (part name pair) (actual-value name (procedure-environment pair)))

;; An ordinary copy of the first pairs. One count serves both directions, so it also ends for
;; a list that is infinitely deep. The price is that printing forces what it shows.
(define (first-pairs value)
  (define room 8)
  (define (copy value)
    (cond ((not (lazy-pair? value)) value)
          ((= room 0) '(...))
          (else (set! room (- room 1))
                (let ((head (copy (part 'head value))))
                  (cons head (copy (part 'tail value)))))))
  (copy value))

(define (user-print value) (display (printable (first-pairs value))))

(first-pairs (actual-value 'integers the-global-environment)) ; => (1 2 3 4 5 6 7 8 ...)
(first-pairs (actual-value '(cons (cons 1 2) '()) the-global-environment)) ; => ((1 . 2))
