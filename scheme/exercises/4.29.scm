(version 5)

(exercise "4.29" "Thunks that do not remember"
  (about "Predict the responses to (square (id 10)) and then to count, with memoization and without.
          Then give a program in a comment that is much slower without it.")
  (hints "How many times does the body of square use x?"
         "Without memoization, each use of a parameter evaluates its operand again. What if that
          operand uses a parameter twice too?")

  (try "(fluid-let ((force-it force-each-time)) (responses '((square 3))))")
  (program "4.2"
           ;; This is force-it without memoization.
           (define (force-each-time value)
             (if (thunk? value) (actual-value (thunk-exp value) (thunk-env value)) value))
           (define (responses inputs)
             (define env (setup-environment))
             (eval '(begin (define count 0)
                           (define (id x) (set! count (+ count 1)) x)
                           (define (square x) (* x x)))
                   env)
             (map (lambda (input) (actual-value input env)) inputs)))
  (predict with-memoization "What are the two responses with memoization? Write them as a list."
    (responses '((square (id 10)) count)) ",trace (responses '((square (id 10))))")
  (predict without-memoization "What are they without it?"
    (fluid-let ((force-it force-each-time)) (responses '((square (id 10)) count)))
    ",trace (fluid-let ((force-it force-each-time)) (responses '((square (id 10)))))"))

;;; The worked answer

;; square uses x twice. A thunk that remembers calls id the first time only.
(define with-memoization '(100 1))
(define without-memoization '(100 2))

;; Each further square doubles the work of a thunk that does not remember. This calls id once
;; with memoization, and 16 times without.
(define slow '(square (square (square (square (id 1))))))
