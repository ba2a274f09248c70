(version 4)

(exercise "4.49" "Generating sentences"
  (about "parse-word ignores the input. It gives a list such as (noun cat), with a word from its word list.")
  (open-design)
  (try (car (interpret '(parse-sentence))) sentence)
  (reads)
  (given "4.3.2")
  (with "mining")
  (frame (interpret '(define (parse-word word-list) <??>)))
  (define (generated word-list) "listing the values of (parse-word {word-list})" (possible-values `(parse-word ',word-list)))
  ;; An answer may choose at random, and so give only some.
  (define (some-among got wanted) (and (pair? got) (every (lambda (it) (member it wanted)) got)))
  (expect (generated '(noun cat)) '((noun cat)) as-a-set)
  (expect (generated '(verb eats sleeps runs)) '((verb eats) (verb sleeps) (verb runs)) some-among)
  (expect (interpret '(car (parse-sentence))) 'sentence))
