(version 5)

(exercise "4.48" "A richer grammar"
  (about "Add adjectives, adverbs or compound sentences to the parser. Give the evaluator each new
          definition with (interpret '(define ...)).")
  (hints "Where in a simple noun phrase may adjectives stand, and how many?"
         "Any number of a thing is either none, or one and then any number more. Take a word before
          you recur, so that the search ends.")

  (given "4.3.2")
  (try (possible-values '(parse '(the cat eats)))))

;;; The worked answer

(interpret '(define adjectives '(adjective lazy clever black)))
(interpret '(define conjunctions '(conjunction and but)))

;; Each recursion comes after a word has been taken, so it ends when the words do.
(interpret '(define (parse-adjectives)
              (amb '() (cons (parse-word adjectives) (parse-adjectives)))))

(interpret '(define (parse-simple-noun-phrase)
              (append (list 'simple-noun-phrase (parse-word articles))
                      (parse-adjectives)
                      (list (parse-word nouns)))))

(interpret '(define (parse-sentence)
              (let ((clause (list 'sentence (parse-noun-phrase) (parse-verb-phrase))))
                (amb clause
                     (list 'compound clause (parse-word conjunctions) (parse-sentence))))))

(car (interpret '(parse '(the lazy black cat sleeps but a student studies)))) ; => compound
