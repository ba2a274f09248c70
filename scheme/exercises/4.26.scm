(version 4)

(exercise "4.26" "unless, as a derived expression"
  (about "(unless condition usual exceptional) evaluates usual if the condition is false, and otherwise exceptional."
         "The check does not read your side of the argument.")
  (open-design)
  (try (eval '(unless (= 1 2) 'usual (/ 1 0)) the-global-environment) usual)
  (reads)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (unless->if exp) <??>))
  (define-once the-way
    (way-among (ways-to-run '(unless))
               '((unless false (show 1) (show 2)) (unless (show 0) (show 1) (show 2)))
               "there is no `unless->if`, and no evaluator that has unless"))
  (for ((program '(unless false 1 2) '(unless true 1 2) '(unless (show false) (show 1) (show 2))
                 '(unless (show 0) (show 1) (unless (< 2 1) (show 2) (show 3)))))
    (expect (runs-rightly? program) #t)))
