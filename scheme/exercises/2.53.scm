(version 5)

(exercise "2.53" "Quoted lists and memq"
  (about "Predict each value. Write a list after a quotation mark, and false as #f.")
  (hints "How many elements does each quoted list have, at its top level?"
         "The cdr of a list is a list of the remaining elements. memq looks only at the top level,
          and gives the part of the list that starts with the symbol.")

  (try (memq 'b '(a b c)))
  (predict value-1 (list 'a 'b 'c) ",pairs (list 'a 'b 'c)")
  (predict value-2 (list (list 'george)) ",pairs (list (list 'george))")
  (predict value-3 (cdr '((x1 x2) (y1 y2))) ",pairs '((x1 x2) (y1 y2))")
  (predict value-4 (cadr '((x1 x2) (y1 y2))) ",pairs '((x1 x2) (y1 y2))")
  (predict value-5 (pair? (car '(a short list))) ",pairs '(a short list)")
  (predict value-6 (memq 'red '((red shoes) (blue socks))) ",pairs '((red shoes) (blue socks))")
  (predict value-7 (memq 'red '(red shoes blue socks)) ",pairs '(red shoes blue socks)"))

;;; The worked answer

(define value-1 '(a b c))
(define value-2 '((george)))

;; The cdr is a list with one element left in it, and the cadr is that element.
(define value-3 '((y1 y2)))
(define value-4 '(y1 y2))

(define value-5 #f)

;; The elements of the first list are lists, and neither of them is the symbol red.
(define value-6 #f)
(define value-7 '(red shoes blue socks))
