(version 5)

(exercise "3.82" "A stream of ever better estimates of an area"
  (about "As in exercise 3.5, but give a stream with an estimate for each number of trials.")
  (hints "The stream version of monte-carlo takes a stream of outcomes. How do you make an endless
          stream of new experiments?")

  (allow-for-own-streams)
  (ask (estimate-integral inside? x1 x2 y1 y2))
  (given (define (random-in-range low high) (+ low (random (- high low))))
         (define (monte-carlo outcomes passed failed)
           (let ((passed (if (stream-car outcomes) (+ passed 1) passed))
                 (trials (+ passed failed 1)))
             (cons-stream (/ passed trials)
                          (monte-carlo (stream-cdr outcomes) passed (- trials passed))))))
  (define (element n stream) "(stream-ref {stream} {n})" (last (first-of (+ n 1) stream)))
  ;; It may be given a pair, or the two numbers.
  (define (of-a-point inside?) "{inside?}" (lambda point (apply inside? (flatten point))))
  (guess "take the predicate of x and y, and then x1, x2, y1 and y2"
    (expect (positive? (element
                         20
                         (estimate-integral (of-a-point (lambda (x y) (< x 5 y))) 1. 4. 10. 16.)))
            #t))
  (for (((inside? area) ((lambda (x y) (< (- y 10) (* 2 (- x 1)))) 9)
         ((lambda (x y) (and (> x 2) (> y 11))) 10)))
    (example (element 3000 (estimate-integral (of-a-point inside?) 1. 4. 10. 16.))
             area
             (within-percent 12)))
  (expect (element 500 (estimate-integral (of-a-point (lambda (x y) #f)) 1. 4. 10. 16.))
          0
          (within .1))
  (for-any 3 ((top (between 13 15)) (inside? (code `(lambda (x y) (< y ,top)))))
    (expect (element 3000 (estimate-integral (of-a-point inside?) 1. 4. 10. 16.))
            (* 3 (- top 10))
            (within-percent 12))))

;;; The worked answer

;; Each element of the stream is a new trial, and monte-carlo gives the fraction of passes so
;; far.
(define (estimate-integral inside? x1 x2 y1 y2)
  (define (outcomes)
    (cons-stream (inside? (random-in-range x1 x2) (random-in-range y1 y2))
                 (outcomes)))
  (scale-stream (monte-carlo (outcomes) 0 0) (* (- x2 x1) (- y2 y1))))
