(version 5)

(exercise "2.26" "append, cons and list"
  (about "Predict each value. Write a list after a quotation mark, as in '(7 (8 9)).")
  (hints "How many elements does each result have?"
         "append joins the elements of both. cons adds one element to the front of a list. list
          makes one element of each argument.")

  (try ",pairs (cons (list 1) (list 2))")
  (program (define x (list 1 2 3))
           (define y (list 4 5 6)))
  (predict appended (append x y) ",pairs (append x y)")
  (predict consed (cons x y) ",pairs (cons x y)")
  (predict listed (list x y) ",pairs (list x y)"))

;;; The worked answer

(define appended '(1 2 3 4 5 6))

;; The whole of x becomes one new element, in front of those of y.
(define consed '((1 2 3) 4 5 6))

(define listed '((1 2 3) (4 5 6)))
