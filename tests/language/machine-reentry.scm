;;; Coming back into an inner definition assigns it, wherever call/cc is first named.

(load "parts/defines-inside.scm")
(define (first-mark) 0)
(define (second-mark) 0)
(inside)                                ; => 0

(define marks (vector #f #f))
(define (first-mark) (call/cc (lambda (k) (vector-set! marks 0 k) 0)))
(define (second-mark) (call/cc (lambda (k) (unless (vector-ref marks 1) (vector-set! marks 1 k)))))
(define rounds 0)
(define (go)
  (display (inside))
  (set! rounds (+ rounds 1))
  (when (< rounds 3) ((vector-ref marks (- rounds 1)) 7)))
(go)                                    ; prints: 077
