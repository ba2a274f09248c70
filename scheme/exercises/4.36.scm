(version 5)

(exercise "4.36" "All the Pythagorean triples"
  (about "Each value is a list (i j k), and try-again must come to every triple in the end. Say in a
          comment why an-integer-starting-from alone will not do.")
  (hints "When a require fails, which choice is tried again? Does that choice ever run out?"
         "Let only the first choice be unbounded. Choose a side that bounds the other two.")

  (try (a-pythagorean-triple))
  (with "mining" "searches")
  (define wanted '((3 4 5) (6 8 10) (5 12 13) (9 12 15) (8 15 17) (12 16 20)))
  (define (a-triple? x)
    (and (list? x)
         (= (length x) 3)
         (every (lambda (side) (and (integer? side) (positive? side))) x)
         (let ((x (sort x <))) (= (+ (square (first x)) (square (second x))) (square (third x))))))
  (define (missed-by thunk)
    "the small triples that the search ends without"
    (define left wanted)
    (define (enough? found)
      (unless (a-triple? (car found))
        (complain "one of the values is " (car found) ", which is no Pythagorean triple"))
      (permanent-set! left (delete (sort (map inexact->exact (car found)) <) left))
      (null? left))
    (define (give-up)
      (complain "after " most-choices " choices, the search has not come to " (car left)))
    (fluid-let ((most-choices 15000) (when-too-many give-up))
      (search thunk enough?))
    left)
  (either (((header call count) ((a-pythagorean-triple) (a-pythagorean-triple) 0)
            ((a-pythagorean-triple low) (a-pythagorean-triple 1) 1)))
    (find header)
    (otherwise a-pythagorean-triple (quoted-procedures count))
    (expect (missed-by (lambda () call)) '())))

;;; The worked answer

;; A failure goes back to the latest choice. If that is unbounded, the search stays there for
;; ever: it tries every k for i = j = 1, and finds nothing.

;; So only the first choice is unbounded here. Each hypotenuse leaves finitely many pairs of
;; sides to try.
(define (a-pythagorean-triple)
  (let* ((k (an-integer-starting-from 1))
         (i (an-integer-between 1 k))
         (j (an-integer-between i k)))
    (require (= (+ (square i) (square j)) (square k)))
    (list i j k)))

(a-pythagorean-triple) ; => (3 4 5)
