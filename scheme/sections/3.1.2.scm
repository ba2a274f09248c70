;;; Section 3.1.2: random numbers, and Monte Carlo experiments.

(define random-init 2024)
(define (rand-update x) (modulo (+ (* 48271 x) 11) 2147483647))
(define (random-in-range low high) (+ low (random (- high low))))
(define (monte-carlo trials experiment)
  (/ (count (lambda (trial) (experiment)) (iota trials)) trials))
