(version 5)

(exercise "4.46" "Why the parser needs operands from left to right"
  (about "Explain why the parser needs its operands evaluated from left to right. To see what
          happens otherwise, change get-args.")
  (hints "What does parse-word do besides giving a value? Which word does it always look at?")

  (given "4.3.2")
  (changes get-args)
  (try (possible-values '(parse '(the cat eats)))))

;;; The worked answer

;; Each parse-word takes the next word off *unparsed*, so the order of the calls is the order
;; in which the words are expected. parse-sentence has its two phrases as operands of list.
;; From right to left, it would look for the verb first, at the start of the sentence.
(define from-left-to-right get-args)

(define (get-args codes env succeed fail)
  (from-left-to-right (reverse codes)
                      env
                      (lambda (values retry) (succeed (reverse values) retry))
                      fail))

;; Now a good sentence has no parse, and one that is written backwards has.
(length (possible-values '(parse '(the cat eats)))) ; => 0
(length (possible-values '(parse '(eats cat the)))) ; => 1
