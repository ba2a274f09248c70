(version 5)

(exercise "2.85" "Dropping a number as low as it can go"
  (about "A number can be lowered if projecting it and raising it again gives an equal number.
          apply-generic raises as in exercise 2.84, whose file is loaded, and drops the results of
          arithmetic.")
  (hints "drop calls raise, and raise calls apply-generic. What happens if apply-generic drops the
          result of raise?"
         "Drop only the results of add, sub, mul and div. Projecting may lose as much as it likes,
          since the test with equ? finds that out.")

  (open-design)
  (given "2.5.2" type-tag contents)
  (with "tower")
  (ask (drop x) (apply-generic op . arguments))
  (continues "2.84")
  (frame
    (define (project x) <??>)
    (define (equ? a b) <??>))
  (example (type-tag (drop (make-complex-from-real-imag 1 0))) 'integer)
  (for-any 10 ((n (between -9 9)) (m (one-of 2 -3 1)))
    (expect (type-and-parts (drop (make-complex-from-real-imag n m))) (list 'complex n m))
    (expect (type-and-parts (drop (make-real (* n 1.)))) (list 'integer n 0))
    (expect (type-and-parts (drop (make-rational (* n 2) 2))) (list 'integer n 0))
    (expect (type-and-parts (drop (make-integer n))) (list 'integer n 0)))
  (expect (type-and-parts (drop (make-rational 1 3))) '(rational 1/3 0))
  ;; The book leaves open whether 1.5 can become a rational.
  (for ((x 1.5 1.25 1.75))
    (expect (parts-of (drop (make-complex-from-real-imag x 0))) (list x 0)))
  (expect (equal? (type-tag (drop (make-complex-from-real-imag 1.5 0))) 'complex) #f)
  (expect (type-and-parts (add (make-complex-from-real-imag 1 2)
                               (make-complex-from-real-imag 3 -2)))
          '(integer 4 0))
  (expect (type-and-parts (sub (make-real 5.) (make-integer 2))) '(integer 3 0))
  (expect (type-and-parts (sub (make-integer 2) (make-real 5.))) '(integer -3 0))
  (expect (parts-of (add (make-rational 1 2) (make-real 1.25))) '(1.75 0))
  (for-any 20 ((a (a-tower-number)) (b (a-tower-number)))
    (expect (parts-of (add a b)) (map + (parts-of a) (parts-of b)))))

;;; The worked answer

(define (equ? a b) (apply-generic 'equ? a b))

(put 'equ? '(integer integer) =)
(put 'equ? '(rational rational) equal-rat?)
(put 'equ? '(real real) =)
(put 'equ? '(complex complex)
     (lambda (a b) (and (= (real-part a) (real-part b)) (= (imag-part a) (imag-part b)))))

(define (project x) (apply-generic 'project x))

;; A real is rounded, as the book suggests, so only a whole one can be lowered.
(put 'project '(complex) (lambda (z) (make-real (real-part z))))
(put 'project '(real) (lambda (x) (make-rational (inexact->exact (round x)) 1)))
(put 'project '(rational) (lambda (r) (make-integer (quotient (numer r) (denom r)))))

(define (drop x)
  (if (and (get 'project (list (type-tag x)))
           (equ? (raise (project x)) x))
      (drop (project x))
      x))

;; Only arithmetic is simplified. Dropping the result of raise would undo it, and would call
;; raise again without end.
(define (apply-generic op . arguments)
  (let ((result (apply-by-raising op arguments)))
    (if (memq op '(add sub mul div))
        (drop result)
        result)))
