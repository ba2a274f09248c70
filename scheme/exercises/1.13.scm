(version 5)

(exercise "1.13" "Fibonacci numbers and the golden ratio"
  (about "Prove that Fib(n) is the integer closest to phi^n / sqrt(5), where phi is the golden
          ratio. The book says which formula to prove first. The numbers below may help you to see
          why it holds.")
  (hints "What equation do phi and psi both satisfy? Multiply it by a power of either."
         "Both are roots of x^2 = x + 1, so their powers obey the same rule as the Fibonacci
          numbers. After the induction, ask how large the term with psi can be.")

  (try (list (fib 20) (/ (expt (/ (+ 1 (sqrt 5)) 2) 20) (sqrt 5)))))

;;; The worked answer

;; phi and psi are the two roots of x^2 = x + 1. So for either of them, x^n = x^(n-1) +
;; x^(n-2).
;;
;; Let G(n) = (phi^n - psi^n) / sqrt(5). Then G(0) = 0, and G(1) = 1, since phi - psi =
;; sqrt(5). By the rule above, G(n) = G(n-1) + G(n-2). So G starts as Fib does and goes on as
;; Fib does, and by induction G(n) = Fib(n) for every n.
;;
;; So Fib(n) differs from phi^n / sqrt(5) by |psi|^n / sqrt(5). Now |psi| is less than 1, and
;; sqrt(5) is more than 2. So the difference is always less than 1/2, and no other integer is
;; as close.
(define phi (/ (+ 1 (sqrt 5)) 2))
(define psi (/ (- 1 (sqrt 5)) 2))

(< (abs psi) 1) ; => #t
(fib 20) ; => 6765
(round (/ (expt phi 20) (sqrt 5))) ; => 6765.
