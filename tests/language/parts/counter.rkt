#lang racket
(provide count bump! (rename-out [helper shared-helper]))
(define count 0)
(define (helper) 'counter)
(define (secret) 'secret)
(define (bump!) (set! count (+ count 1)) (helper))
(display "loaded")
(module* main #f (display "only as the main file"))
