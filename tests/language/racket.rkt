#lang racket
;;; What the header chooses, and modules.

(list 1 'a "b" .5 100. 1e21 1e-7)                       ; => '(1 a "b" 0.5 100.0 1e+21 1e-7)
(remove 2 '(1 2 2))                                     ; => '(1 2)
(print 'a)                                              ; prints: 'a
(exact-integer? (runtime))                              ; => #t
(struct posn (x y) #:transparent #:mutable)
(let ([p (posn 1 'a)]) (set-posn-x! p 2) (list p (equal? p (posn 2 'a)))) ; => (list (posn 2 'a) #t)
(with-handlers ([exn:fail? exn-message]) (error 'f "failed" 1)) ; => "f: failed 1"

(require "parts/counter.rkt" rackunit racket/list)      ; prints: loaded
(require (prefix-in c: "parts/counter.rkt") (only-in racket/base [add1 next]))
(define (helper) 'mine)
(list (bump!) count (c:shared-helper) (helper) (next 1)) ; => '(counter 1 counter mine 2)
(secret)                                                ; error: `secret` is not defined
(require 2htdp/image)                                   ; error: `2htdp/image` is not supported ... rackunit

(define-check (check-even n) (when (odd? n) (fail-check)))
(run-tests (test-suite "s" (check-equal? 1 1) (test-case "t" (check-even 1)) (check-exn exn:fail? (λ () (car 0))) (car 0))) ; prints: warning: t: a check failed\nwarning: s: `car` needs a pair, but got 0\n2 success(es) 1 failure(s) 1 error(s) 4 test(s) run\n

;; The first element of a stream is delayed as well as the rest.
(define (from n) (stream-cons (begin (display n) n) (from (+ n 1))))
(stream-first (stream-rest (from 1)))                   ; prints: 2
(#%require (rename racket/base one-less sub1))
(one-less 3)                                            ; => 2

(require math/number-theory)
(filter prime? '(4 5 6 7)) ; => '(5 7)
