(version 5)

(exercise "4.45" "Five parses of one sentence"
  (about "List the five parses, and say what each means.")
  (hints "There are three prepositional phrases. What can each of them belong to?"
         "\"To the student\" must belong to the verb. A later phrase belongs to the verb or to an
          earlier noun, but the links may not cross.")

  (given "4.3.2")
  (try (possible-values '(parse
                          '(the professor lectures to the student in the class with the cat)))))

;;; The worked answer

(define parses
  (possible-values '(parse '(the professor lectures to the student in the class with the cat))))

(length parses) ; => 5

;; They come in this order. The brackets show each noun phrase that has a phrase of its own.
;;
;;   lectures to the student, in the class, with the cat
;;       The lecture is in the class, and the professor uses the cat.
;;   lectures to the student, in [the class with the cat]
;;       The lecture is in the class that has the cat.
;;   lectures to [the student in the class], with the cat
;;       The student is in the class, and the professor uses the cat.
;;   lectures to [[the student in the class] with the cat]
;;       The student is in the class, and has the cat.
;;   lectures to [the student in [the class with the cat]]
;;       The student is in the class that has the cat.
