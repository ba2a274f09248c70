;;; Whatever is redefined, earlier callers see it, and the library does not.

(define (row queen) (car queen))
(define (same-row? a b) (= (row a) (row b)))
(same-row? '(1 . 2) '(1 . 3))                           ; => #t
(define (row queen) (cdr queen))
(same-row? '(1 . 2) '(1 . 3))                           ; => #f

;; A call in progress sees it too, even an argument that the old definition ignored.
(define (pick a b) a)
(define (churn) (set! pick (lambda (a b) b)) (length (iota 100000)))
(define (use) (let ((kept (list 1 2))) (churn) (pick 0 kept)))
(use)                                                   ; => (1 2)

;; A call that leaves a rest parameter empty, as an operand, in tail position and as a loop.
(define (gather a . more) (set! gather (lambda (a) 'replaced)) (list a more))
(define (gather-twice) (list (gather 1) (gather 2)))
(gather-twice)                                          ; => ((1 ()) replaced)
(define (drain n . more) (if (= n 0) more (drain (- n 1))))
(define (start-draining n) (drain n))
(list (drain 0 'a) (drain 300 'a) (start-draining 0))   ; => ((a) () ())

;; And a loop, of its own name.
(define (count-down n)
  (if (= n 2) (set! count-down (lambda (n) 'replaced)))
  (if (= n 0) 'done (count-down (- n 1))))
(count-down 5)                                          ; => replaced

;; A name that is a predefined special form means the file's own procedure, defined further down.
(define (uses-time) (time 1))
(define (time x) 'mine)
(uses-time)                                             ; => mine

(define (distance a b) (abs (- a b)))
(distance 2 9)                                          ; => 7
(define old-abs abs)
(define (abs x) (list (old-abs x)))
(distance 2 9)                                          ; => (7)
(define (append a b) 'mine)
(define (map f l) 'mine)
(define (cons a b) (lambda (m) (m a b)))
(flatmap (lambda (x) (list x x)) '(1 2))                ; => (1 1 2 2)
`(0 ,@(list 1))                                         ; => (0 1)
(stream-car (stream-cdr (cons-stream 1 (cons-stream 2 '())))) ; => 2
(define (require p) (if p 'fine 'not))
(require #t)                                            ; => fine
