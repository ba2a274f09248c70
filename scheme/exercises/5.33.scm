(version 5)

(exercise "5.33" "Two factorials, compiled"
  (about "Compile both factorials, and explain the differences. Say whether either is more
          efficient.")
  (hints "The operands are evaluated from right to left. In each version, what has been done before
          the recursive call, and what remains?")

  (try (show-code (compile factorial-alt 'val 'next)))
  (program "5.5"
           (define factorial '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n))))
           (define factorial-alt
             '(define (factorial-alt n) (if (= n 1) 1 (* n (factorial-alt (- n 1))))))))

;;; The worked answer

;; factorial looks up n first, and puts it in argl. So it must save argl around the recursive
;; call, but it has no more use for env.
;;
;; factorial-alt makes the recursive call first, when argl has nothing in it yet. But it must
;; save env, in order to look up n afterwards.
;;
;; That is one save for another, so the two take the same time and the same depth of stack.
;; Only, each env that is saved keeps a frame alive.
(run-code (compile factorial 'val 'next))
(run-code (compile factorial-alt 'val 'next))

(stack-use '(factorial 5)) ; => (31 14)
(stack-use '(factorial-alt 5)) ; => (31 14)
