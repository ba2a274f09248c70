(version 5)

(exercise "4.47" "A verb phrase that starts with itself"
  (about "Louis's definition is below. Say whether it works, and what changes if the two choices
          change places. Ctrl-C stops a run.")
  (hints "What happens when the parser is asked for another parse, and no verb is left to be found?"
         "The second choice calls parse-verb-phrase before it has used up any word. So nothing gets
          smaller.")

  (program "4.3.2"
           (interpret '(define (parse-verb-phrase)
                         (amb (parse-word verbs)
                              (list 'verb-phrase
                                    (parse-verb-phrase)
                                    (parse-prepositional-phrase))))))
  (try (interpret '(parse '(the cat eats)))))

;;; The worked answer

;; It finds a parse of a good sentence, since the first choice takes the verb.
(car (interpret '(parse '(the cat eats with the professor)))) ; => sentence

;; But it can never fail. Once the parses have run out, the second choice calls
;; parse-verb-phrase again, with no word used up, and that call has a second choice too. So
;; asking for all the parses never ends, and nor does parsing a sentence with no verb.
;;
;; With the choices in the other order, the recursive call comes first of all. Then even the
;; first parse is never found.
