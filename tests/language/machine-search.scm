;;; Going back undoes assignments, and each top-level search is a new problem.

(define words '(a b c))
(define (next-word) (let ((word (car words))) (set! words (cdr words)) word))
(define (counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n)))
(define tick (counter))
(for-each (lambda (i) (tick)) (iota 500))

(let* ((n (amb 1 2 3)) (word (next-word))) (require (= n 3)) word) ; => a
(let* ((n (amb 1 2 3)) (count (tick))) (require (= n 3)) count) ; => 501

(let ((undone 0) (kept 0) (box (list 0)))
  (let ((n (amb 1 2 3)))
    (set! undone (+ undone 1))
    (permanent-set! kept (+ kept 1))
    (set-car! box (+ (car box) 1))
    (require (= n 3))
    (list undone kept (car box)))) ; => (1 3 3)

;; A procedure that the optimiser relied on comes back too.
(define (pick) 'old)
(define (picked) (pick))
(let ((n (amb 1 2)))
  (when (= n 1) (set! pick (lambda () 'new)) (picked) (amb))
  (picked)) ; => old

;; Each choice has its own assignments.
(let ((path '()))
  (set! path (cons (amb 1 2) path))
  (set! path (cons (amb 3 4) path))
  (require (equal? path '(4 2)))
  path) ; => (4 2)

(define level 0)
(let ((n (fluid-let ((level 1)) (+ (amb 10 20) level))))
  (require (> n 20))
  (list n level)) ; => (21 0)

(define (above n) (let ((x (amb 1 2 3 4))) (require (> x n)) x))
(above 2) ; => 3
(above 7) ; error: no more values

;; What a later form assigns is no part of the search.
(amb 1 2) ; => 1
(set! level 5)
try-again ; => 2
(begin level) ; => 5
