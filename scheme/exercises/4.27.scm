(version 5)

(exercise "4.27" "Counting calls in the lazy evaluator"
  (about "Predict the three responses of the lazy evaluator, and explain them in a comment.
          (last-response input ...) types the definitions and then the inputs to a new evaluator,
          and gives its last response.")
  (hints "Does define force the value that it binds? Does calling id force its argument?"
         "Defining w runs the body of the outer id only. What it gives is a thunk for the inner
          call.")

  (try "(for-each interpret definitions)" "(driver-loop)")
  (program "4.2"
           (define definitions
             '((define count 0)
               (define (id x) (set! count (+ count 1)) x)
               (define w (id (id 10)))))
           (define (last-response . inputs)
             (define env (setup-environment))
             (last (map (lambda (input) (actual-value input env)) (append definitions inputs)))))
  (predict first-count
    "What is count, just after w is defined?"
    (last-response 'count)
    ",trace (last-response 'count)")
  (predict value-of-w "What is w?" (last-response 'count 'w) ",trace (last-response 'w)")
  (predict second-count
    "What is count after that?"
    (last-response 'count 'w 'count)
    ",trace (last-response 'w 'count)"))

;;; The worked answer

;; Defining w applies the outer id, which adds to count. It gives its argument, which is still
;; a thunk for (id 10), and define does not force that.
(define first-count 1)

;; The driver loop forces what it prints. That runs the inner id, which adds to count again.
(define value-of-w 10)
(define second-count 2)
