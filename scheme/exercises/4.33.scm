(version 4)

(exercise "4.33" "Quoted lists that are lazy lists"
  (about "Have eval's clause for quotations call eval-quotation. The lazy cons, car and cdr are already defined.")
  (open-design)
  (try (interpret '(car (cdr '(a b c)))) b)
  (reads)
  (edits "4.2")
  (given "4.2.3")
  (with "mining")
  (frame (define (eval-quotation exp env) <??>))
  (define (run program)
    "running {program}, with the lazy cons, car and cdr,"
    (actual-value `(begin ,@(take lazy-list-definitions 3) ,program) the-global-environment))
  (for (((program value) (''a 'a) ('(car '(a b c)) 'a) ('(car (cdr (cdr '(a b 3)))) 3) ('(null? (cdr '(a))) #t)
                         ('(null? '()) #t) ('(car (car (cdr '(a (b) c)))) 'b)))
    (expect (run program) value)))
