(version 5)

(exercise "2.55" "A quotation of a quotation"
  (about "The book says what (car ''abracadabra) gives. Predict the rest of that list, and explain
          both in a comment.")
  (hints "The quotation mark is short for something. Write the expression out without any marks.")

  (try ",pairs ''x")
  (predict the-rest (cdr ''abracadabra) ",pairs ''abracadabra"))

;;; The worked answer

;; 'x is short for (quote x). So ''abracadabra is (quote (quote abracadabra)), and its value
;; is the list (quote abracadabra). The car of that list is the symbol quote.
(define the-rest '(abracadabra))
