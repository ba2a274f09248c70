(version 5)

(exercise "4.24" "How much analysis saves"
  (about "Time some programs in the first evaluator. Then enter (load-section \"4.1.7\"), and time
          them in the one that analyses. Estimate how much of the first one's time goes to
          analysis.")
  (hints "What must a program be like, if analysing it only once is to save much?"
         "Choose one that runs the same body many times. The second evaluator's time is then nearly
          all execution, so the difference is the analysis.")

  (given "4.1")
  (try "(interpret '(define (count n) (if (= n 0) 'done (count (- n 1)))))"
       ",time (interpret '(count 100000))"))

;;; The worked answer

(define (seconds-for program)
  (let ((start (runtime)))
    (interpret program)
    (- (runtime) start)))

(define fibonacci
  '(begin (define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))
          (fib 18)))

(define without-analysis (seconds-for fibonacci))
(load-section "4.1.7")
(define with-analysis (seconds-for fibonacci))

;; The second evaluator looks at each of the program's 26 expressions once, so nearly all its
;; time is execution. The first looks at an expression each time that it evaluates it. So this
;; is the share of its time that goes to analysis. It differs from one machine and one run to
;; the next.
(define (share-of-analysis) (- 1 (/ with-analysis without-analysis)))

;; A program that runs each expression only once gains nothing.
