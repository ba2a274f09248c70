(version 5)

(exercise "4.23" "Two ways to analyse a sequence"
  (about "Compare the work that the text's analyze-sequence and Alyssa's leave for run time, for a
          sequence of one expression and for one of two.")
  (hints "For a sequence of one expression, which procedure does each version give back?"
         "Look for the tests of null?, and the calls of car and cdr. Are they inside the lambda that
          takes env, or outside it?")

  (try ",trace ((alyssas-analyze-sequence '(1 2)) the-global-environment)")
  (program "4.1.7"
           (define (execute-sequence codes env)
             (if (null? (cdr codes))
                 ((car codes) env)
                 (begin ((car codes) env)
                        (execute-sequence (cdr codes) env))))
           (define (alyssas-analyze-sequence exps)
             (define codes (map analyze exps))
             (lambda (env) (execute-sequence codes env)))))

;;; The worked answer

;; For one expression, the text's version gives that expression's own execution procedure, so
;; the sequence costs nothing at run time. Alyssa's calls execute-sequence at every run, and
;; that must test the list and take its car.
;;
;; For two expressions, the text's version gives a procedure that just calls one and then the
;; other. Alyssa's calls execute-sequence twice, and finds out again at every run how long the
;; sequence is.
((analyze-sequence '(1 2)) the-global-environment) ; => 2
((alyssas-analyze-sequence '(1 2)) the-global-environment) ; => 2
