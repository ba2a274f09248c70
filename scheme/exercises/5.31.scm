(version 5)

(exercise "5.31" "Saves that are not needed"
  (about "For each of the four combinations, say which saves can be left out. Then compare with the
          compiler, which evaluates the operands from right to left.")
  (hints "A save is needed only if the first piece of code changes the register, and what follows
          needs it. Which expressions change no register but their target?")

  (given "5.5")
  (try (show-code (compile '(f (g 'x) y) 'val 'next))))

;;; The worked answer

;; A variable or a quotation changes only its target. A call may change any register.
;;
;;   (f 'x 'y)       No save is needed.
;;   ((f) 'x 'y)     No save is needed. (f) may change env, but the quotations do not use it.
;;   (f (g 'x) y)    proc and argl are needed around (g 'x). So is env, for looking up y.
;;   (f (g 'x) 'y)   proc and argl are needed around (g 'x). env is not.
;;
;; That is for the evaluator's order, from left to right. The compiler looks up y before it
;; calls g, so it does not save env in the third combination either.
(define (saves exp)
  (map cadr (filter (lambda (statement) (tagged-list? statement 'save))
                    (statements (compile exp 'val 'next)))))

(saves '(f 'x 'y)) ; => ()
(saves '((f) 'x 'y)) ; => ()
(saves '(f (g 'x) y)) ; => (proc argl)
(saves '(f (g 'x) 'y)) ; => (proc argl)
