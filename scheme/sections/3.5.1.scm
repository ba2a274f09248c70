;;; Section 3.5.1: streams, written out with procedures, so that you can change how they are
;;; delayed. They take the place of the predefined streams, and cannot be mixed with those.

;; While this is false, a new delayed expression is evaluated again each time that it is forced.
(define delay-remembers? #t)

(define (memo-proc thunk)
  (define has-run? #f)
  (define value #f)
  (lambda ()
    (unless has-run?
      (set! value (thunk))
      (set! has-run? #t))
    value))

(define (make-stream first thunk)
  (cons first (if delay-remembers? (memo-proc thunk) thunk)))

(define-syntax cons-stream
  (syntax-rules ()
    ((_ element later) (make-stream element (lambda () later)))))

(define (stream-car s) (car s))
(define (stream-cdr s) ((cdr s)))

(define (stream-ref s n)
  (if (zero? n) (stream-car s) (stream-ref (stream-cdr s) (- n 1))))

(define (stream-map proc . streams)
  (if (any null? streams)
      '()
      (cons-stream (apply proc (map stream-car streams))
                   (apply stream-map proc (map stream-cdr streams)))))

(define (stream-filter keep? s)
  (cond ((null? s) '())
        ((keep? (stream-car s)) (cons-stream (stream-car s) (stream-filter keep? (stream-cdr s))))
        (else (stream-filter keep? (stream-cdr s)))))

(define (stream-enumerate-interval low high)
  (if (> low high) '() (cons-stream low (stream-enumerate-interval (inc low) high))))

(define (add-streams a b) (stream-map + a b))

(define (display-stream s)
  (unless (null? s)
    (display-line (stream-car s))
    (display-stream (stream-cdr s))))
