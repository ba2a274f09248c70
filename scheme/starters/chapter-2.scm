;;; Where to start the exercises of chapter 2 that have no check.

(version 4)

(exercise "2.9" "The width of a sum, and of a product"
  (about "Show that the widths decide the width of a sum, and not of a product.")
  (given "2.1.4")
  (try (width (mul-interval (make-interval 1 3) (make-interval 5 7)))))

(exercise "2.13" "The tolerance of a product"
  (about "Find the formula for small tolerances.")
  (given "2.1.4")
  (try (width (mul-interval (make-center-width 100 1) (make-center-width 100 2)))))

(exercise "2.14" "Equal formulas that give different intervals"
  (about "Try par1 and par2, and other expressions, on narrow intervals.")
  (given "2.1.4")
  (try (let ((a (make-center-width 10. .1))) (div-interval a a))))

(exercise "2.15" "Formulas in which no interval is repeated"
  (about "Say whether such a formula is better, and why.")
  (given "2.1.4")
  (try (let ((a (make-center-width 10. .1))) (div-interval (mul-interval a a) a))))

(exercise "2.16" "Can interval arithmetic be exact?"
  (about "Explain the difficulty, and say whether it can be removed.")
  (given "2.1.4")
  (try (let ((a (make-interval -1 1))) (mul-interval a a))))

(exercise "2.22" "Squares that come out in the wrong order"
  (about "Explain what each of the two versions builds.")
  (try ",pairs (square-list (list 1 2 3))"))

(exercise "2.24" "A nested list as boxes, and as a tree"
  (about "Draw it yourself, and then compare.")
  (try ",pairs (list 1 (list 2 (list 3 4)))"))

(exercise "2.25" "Picking 7 with car and cdr"
  (about "Write one expression for each list.")
  (try ",pairs '(1 3 (5 7) 9)"))

(exercise "2.26" "append, cons and list"
  (about "Say what each gives, and then compare.")
  (try ",pairs (cons '(1 2 3) '(4 5 6))"))

(exercise "2.38" "Folding from the left and from the right"
  (about "Give the four values, and say when the two folds agree. Both are predefined.")
  (try (fold-left list '() '(a b))))

(exercise "2.43" "Why Louis's queens is so slow"
  (about "Write queens with the two mappings exchanged, beside your answer to exercise 2.42, and"
         "estimate its time.")
  (try ",time (length (queens 6))"
       ",explain 4"))

(exercise "2.53" "Quoted lists and memq"
  (about "Say what each expression gives, and then compare.")
  (try (memq 'b '(a b c))))

(exercise "2.55" "A quotation of a quotation"
  (about "Say why the result is what it is.")
  (try ",pairs ''abracadabra"))

(exercise "2.63" "Two ways to turn a tree into a list"
  (about "Compare their results and their orders of growth. Both are supplied.")
  (given "2.3.3")
  (try (tree->list-1 (list->tree '(1 3 5 7 9 11)))))

(exercise "2.64" "From an ordered list to a balanced tree"
  (about "Explain partial-tree, and give its order of growth.")
  (given "2.3.3")
  (try ",pairs (list->tree '(1 3 5))"))

(exercise "2.67" "Decoding a message"
  (about "Define the exercise's tree and its message, and decode it.")
  (given "2.3.4")
  (try (decode sample-message sample-tree)))

(exercise "2.71" "Huffman trees for weights that double"
  (about "Sketch the trees, and count the bits. Load your answer to exercise 2.69 to build them.")
  (given "2.3.4")
  (try (generate-huffman-tree '((a 1) (b 2) (c 4) (d 8) (e 16)))))

(exercise "2.72" "The cost of encoding a symbol"
  (about "Give the orders of growth. Load your answers to exercises 2.68 and 2.69 to watch them.")
  (given "2.3.4")
  (try ",trace (encode-symbol 'a (generate-huffman-tree '((a 1) (b 2) (c 4))))"))

(exercise "2.76" "Three ways to organise generic operations"
  (about "Say what each needs for a new type, and for a new operation.")
  (given "2.4.3")
  (try (show-table)))

(exercise "2.77" "The magnitude of a number with two tags"
  (about "Follow the calls, and count those of apply-generic. Here the selectors are already installed.")
  (given "2.5.1")
  (try (magnitude (make-complex-from-real-imag 3 4))))

(exercise "2.86" "Complex numbers whose parts are generic"
  (about "Install the rectangular, polar and complex packages again, with generic operations on the"
         "parts.")
  (given "2.5.2")
  (try (add (make-complex-from-real-imag (make-rational 1 2) (make-integer 1))
            (make-complex-from-real-imag (make-rational 1 3) (make-integer 2)))))

(exercise "2.89" "Term lists for dense polynomials"
  (about "Represent a term list by its coefficients alone.")
  (edits "2.5.3")
  (try (let ((p (make-polynomial 'x '(1 0 2)))) (mul p p))))

(exercise "2.90" "Sparse and dense polynomials together"
  (about "Tag the term lists, and make the operations on them generic.")
  (edits "2.5.3")
  (try (show-table)))

(exercise "2.91" "Dividing polynomials"
  (about "Write div-terms and div-poly. You will need to subtract term lists, as in exercise 2.88.")
  (given "2.5.3")
  (try (div-terms '((5 1) (0 -1)) '((2 1) (0 -1)))))

(exercise "2.92" "Polynomials in different variables"
  (about "Put the variables in an order, and rewrite a polynomial to fit it.")
  (edits "2.5.3")
  (try (add (make-polynomial 'x '((1 1))) (make-polynomial 'y '((1 1))))))

(exercise "2.93" "Rational functions"
  (about "Install the rational package again, with generic operations and no reducing.")
  (given "2.5.3")
  (try (let ((p (make-polynomial 'x '((1 1) (0 1)))))
         (add (make-rational p p) (make-rational p p)))))

(exercise "2.94" "The greatest common divisor of two polynomials"
  (about "Load your div-terms from exercise 2.91, and write gcd-terms and gcd-poly.")
  (given "2.5.3")
  (try (gcd-terms '((2 1) (0 -1)) '((1 1) (0 1)))))

(exercise "2.95" "Fractions that appear in a polynomial's GCD"
  (about "Load your answer to exercise 2.94, and watch the divisions.")
  (given "2.5.3")
  (try ",trace (gcd-terms '((2 2) (0 -2)) '((1 3) (0 3)))"))

(exercise "2.96" "Pseudodivision"
  (about "Write pseudoremainder-terms, and use it in the gcd-terms of exercise 2.94.")
  (given "2.5.3")
  (try (pseudoremainder-terms '((2 1) (0 1)) '((1 2) (0 1)))))

(exercise "2.97" "Rational functions in their lowest terms"
  (about "Write reduce-terms, reduce-poly and a generic reduce, on top of exercise 2.96.")
  (given "2.5.3")
  (try (reduce-terms '((2 1) (0 -1)) '((1 1) (0 1)))))
