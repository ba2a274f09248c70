(version 5)

(exercise "3.27" "Fibonacci numbers that are remembered"
  (about "Draw the environments of (memo-fib 3). Say why the steps grow in proportion to n, and
          whether (memoize fib) would do as well.")
  (hints "When the inner lambda needs a smaller Fibonacci number, which procedure does it call?
          Which one does fib call?"
         "Count how often the inner lambda can be called for any one argument.")

  (try "(memo-fib 3)"
       ",env")
  (given "3.3.3"
         (define (memoize compute)
           (let ((table (make-table)))
             (lambda (argument)
               (or (lookup argument table)
                   (let ((value (compute argument)))
                     (insert! argument value table)
                     value)))))
         (define memo-fib
           (memoize (lambda (n)
                      (if (< n 2) n (+ (memo-fib (- n 1)) (memo-fib (- n 2)))))))))

;;; The worked answer

;; memo-fib is the lambda inside memoize, so every call of it is enclosed by the one frame
;; that has the table:
;;
;;   [argument: 3] [argument: 2] [argument: 1] [argument: 0] [argument: 1]
;;        all -> [table] -> [compute] -> global
;;
;;   [n: 3] [n: 2] [n: 1] [n: 0]
;;        all -> global
;;
;; The second call with 1 finds it in the table, and makes no frame for n. Each number is
;; computed only once, with two calls, so the calls are linear in n. That counts a lookup as
;; one step, though this table is a list.
(memo-fib 30) ; => 832040

;; (memoize fib) would not do. fib calls fib, and not the memoized procedure, so only the
;; final result would be remembered. The first call would still be exponential.
