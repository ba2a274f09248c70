;;; Chapter 2. docs/exercises.md describes this format.

(version 1)

(exercise "2.1" "Rational numbers that keep their sign in the numerator"
  (ask (make-rat n d))
  (given "2.1.1")
  (define (parts r) (list (numer r) (denom r)))
  (for ((n 1 -1 3 -3) (d 2 -2 1 -1))
    (expect (parts (make-rat n d)) (list (numerator (/ n d)) (denominator (/ n d)))))
  (for ((n 6 -6) (d 4 -4))
    (expect (apply / (parts (make-rat n d))) (/ n d))
    (expect (positive? (denom (make-rat n d))) #t)))

(exercise "2.2" "Points, segments and midpoints"
  (ask (make-point x y) (x-point p) (y-point p)
       (make-segment start end) (start-segment s) (end-segment s) (midpoint-segment s))
  (define (x-and-y p) (list (x-point p) (y-point p)))
  (expect (x-and-y (make-point 1 2)) '(1 2))
  (for (((part place) (start-segment '(1 2)) (end-segment '(5 10)) (midpoint-segment '(3 6))))
    (expect (x-and-y (part (make-segment (make-point 1 2) (make-point 5 10)))) place))
  (expect (x-and-y (midpoint-segment (make-segment (make-point 2 0) (make-point -1 -5)))) '(1/2 -5/2)))

(exercise "2.4" "The cdr of a pair that is a procedure"
  (ask (cdr z))
  (for (((x y) (1 2) ('a '(b))))
    (expect (cdr (lambda (m) (m x y))) y
      (mistake "it picks the first part" x))))

(exercise "2.5" "Pairs of natural numbers as powers of 2 and 3"
  (ask (cons a b) (car z) (cdr z))
  (for ((a 1 2 0 7) (b 1 3 0 5))
    (expect (cons a b) (* (expt 2 a) (expt 3 b)))
    (expect (list (car (cons a b)) (cdr (cons a b))) (list a b))))

(exercise "2.6" "Church numerals, and their addition"
  (ask one two)
  (find (add a b))
  (define ((numeral n) f) (lambda (x) (fold (lambda (i x) (f x)) x (iota n))))
  (expect ((one inc) 10) 11)
  (expect ((two inc) 10) 12)
  (for ((a 1 0 3) (b 1 2 0))
    (expect (((add (numeral a) (numeral b)) inc) 10) (+ 10 a b)
      (mistake "this multiplies them" (+ 10 (* a b))))))

(exercise "2.7" "The bounds of an interval"
  (ask (lower-bound i) (upper-bound i))
  (given "2.1.4")
  (for (((low high) (1 2) (-3 4)))
    (expect (lower-bound (make-interval low high)) low)
    (expect (upper-bound (make-interval low high)) high)))

(exercise "2.8" "Subtract intervals"
  (ask (sub-interval x y))
  (given "2.1.4")
  (define (bounds i) (list (lower-bound i) (upper-bound i)))
  (for (((a b) (5 7) (-1 2)) ((c d) (1 2) (-4 6)))
    (expect (bounds (sub-interval (make-interval a b) (make-interval c d))) (list (- a d) (- b c))
      (mistake "the least difference comes from the upper bound of what is taken away" (list (- a c) (- b d))))))

(exercise "2.10" "Refuse to divide by an interval that spans zero"
  (ask (div-interval x y))
  (given "2.1.4")
  (define (bounds i) (list (lower-bound i) (upper-bound i)))
  (expect (bounds (div-interval (make-interval 4 8) (make-interval 1 2))) '(2 8))
  (expect (bounds (div-interval (make-interval -4 8) (make-interval -2 -1))) '(-8 4))
  (expect (fails? (div-interval (make-interval 4 8) (make-interval -1 2))) #t))

(exercise "2.11" "Multiply intervals by cases on their signs"
  (ask (mul-interval x y))
  (given "2.1.4")
  (define (bounds i) (list (lower-bound i) (upper-bound i)))
  (define (extremes . numbers) (list (apply min numbers) (apply max numbers)))
  (for (((a b) (2 3) (-2 3) (-3 2) (-3 -2) (0 2) (-2 0)) ((c d) (5 7) (-5 7) (-7 5) (-7 -5) (0 5) (-5 0)))
    (expect (bounds (mul-interval (make-interval a b) (make-interval c d)))
            (extremes (* a c) (* a d) (* b c) (* b d)))))

(exercise "2.12" "Intervals from a centre and a percentage"
  (ask (make-center-percent c p) (percent i))
  (given "2.1.4")
  (define (bounds i) (list (lower-bound i) (upper-bound i)))
  (either (((five ten) (5 10) (.05 .1)))
    (expect (bounds (make-center-percent 200 five)) '(190 210))
    (expect (percent (make-center-percent 200 five)) five)
    (expect (percent (make-interval 9 11)) ten)))

(exercise "2.17" "The last pair of a list"
  (ask (last-pair items))
  (for ((items '(1) '(1 2) '(23 72 149 34) '(1 (2 3))))
    (expect (last-pair items) (list (last items))
      (mistake "it gives the last element, and not the list that holds it" (last items)))))

(exercise "2.18" "Reverse a list"
  (ask (reverse items))
  (for ((items '(1) '(1 2) '(1 4 9 16) '((1 2) 3) '()))
    (expect (reverse items) (fold cons '() items)
      (mistake "cons is given the list first and the element second"
               (fold-right (lambda (x rest) (cons rest x)) '() items))
      (mistake "the elements go back in the order that they came" items))))

(exercise "2.19" "Count change with any list of coins"
  (ask (first-denomination coins) (except-first-denomination coins) (no-more? coins))
  (given (define (cc amount coins)
           (cond ((= amount 0) 1)
                 ((or (negative? amount) (no-more? coins)) 0)
                 (else (+ (cc (- amount (first-denomination coins)) coins)
                          (cc amount (except-first-denomination coins)))))))
  (for (((amount coins ways) (1 '(1) 1) (3 '(2) 0) (10 '(5 1) 3) (10 '(1 5) 3) (100 '(50 25 10 5 1) 292)))
    (expect (cc amount coins) ways)))

(exercise "2.20" "The arguments with the same parity as the first"
  (ask (same-parity first . rest))
  (for (((call kept) ((same-parity 1 3) '(1 3)) ((same-parity 1 2) '(1)) ((same-parity 1 2 3 4 5) '(1 3 5))
                     ((same-parity 2 4 7 9 6 6) '(2 4 6 6)) ((same-parity 2) '(2))))
    (expect call kept
      (mistake "the first argument is left out" (cdr kept))
      (mistake "the list is built backwards" (reverse kept)))))

(exercise "2.21" "Square each element of a list"
  (ask (square-list items))
  (for ((items '() '(2) '(1 2 3 4) '(-3 .5)))
    (expect (square-list items) (map square items)
      (mistake "the list is built backwards" (reverse (map square items))))))

(exercise "2.23" "Call a procedure on each element, for its effect"
  (ask (for-each proc items))
  (define (show x) (display x) (newline) #f)
  (for ((items '(1) '(1 2 3) '()))
    (expect (numbers-printed (for-each show items)) items
      (mistake "the elements are visited from the last to the first" (reverse items)))))

(exercise "2.27" "Reverse a list, and every list inside it"
  (ask (deep-reverse tree))
  (define (reversed-to depth x)
    (if (and (list? x) (> depth 0)) (reverse (map (lambda (y) (reversed-to (- depth 1) y)) x)) x))
  (for ((tree '((1 2) (3 4)) '(1 2) '(1 (2 3)) '((1 (2 3)) 4) '() '(((1 2 (3 4))) 5 (6))))
    (expect (deep-reverse tree) (reversed-to 9 tree)
      (mistake "only the outer list is reversed" (reversed-to 1 tree))
      (mistake "it goes only two levels deep" (reversed-to 2 tree)))))

(exercise "2.28" "The leaves of a tree, from left to right"
  (ask (fringe tree))
  (for ((tree '(1) '(1 2) '((1 2) (3 4)) '(1 (2 (3 (4)) 5) 6) '(((1)) 2)))
    (expect (fringe tree) (flatten tree)
      (mistake "the leaves come from right to left" (reverse (flatten tree))))))

(exercise "2.29" "The weight and the balance of a mobile"
  (ask (left-branch mobile) (right-branch mobile) (branch-length branch) (branch-structure branch)
       (total-weight mobile))
  (find (balanced? mobile))
  (given (define (make-mobile left right) (list left right))
         (define (make-branch length structure) (list length structure)))
  ;; The length and the load on the left, and then on the right.
  (define (mobile a x b y) (make-mobile (make-branch a x) (make-branch b y)))
  (expect (branch-length (left-branch (mobile 1 2 3 4))) 1)
  (expect (branch-structure (right-branch (mobile 1 2 3 4))) 4)
  (for (((m weight) ((mobile 1 2 3 4) 6) ((mobile 1 (mobile 1 2 3 4) 5 7) 13)
                    ((mobile 1 1 1 (mobile 2 (mobile 1 2 3 4) 2 3)) 10)))
    (expect (total-weight m) weight))
  (for (((m top whole) ((mobile 2 3 3 2) #t #t) ((mobile 1 2 3 2) #f #f)
                       ((mobile 2 (mobile 1 2 2 1) 1 6) #t #t) ((mobile 2 (mobile 1 2 1 1) 1 6) #t #f)
                       ((mobile 1 6 2 (mobile 1 2 1 1)) #t #f) ((mobile 1 (mobile 1 1 1 1) 1 3) #f #f)))
    (expect (balanced? m) whole
      (mistake "the mobiles that hang from the branches are not tested" top))))

(exercise "2.30" "Square each leaf of a tree"
  (ask (square-tree tree))
  (for (((tree squared) ('(2) '(4)) ('(1 (2 3)) '(1 (4 9))) ('(((2)) 3 (4 (5))) '(((4)) 9 (16 (25)))) ('() '())))
    (expect (square-tree tree) squared
      (mistake "the shape of the tree is lost" (flatten squared)))))

(exercise "2.31" "Apply a procedure to each leaf of a tree"
  (ask (tree-map proc tree))
  (define (each f x) (if (list? x) (map (lambda (y) (each f y)) x) (f x)))
  (either ((call (tree-map f tree) (tree-map tree f)))
    (for ((tree '(2) '(1 (2 3)) '(((2)) 3 (4 (5))) '()) (f square inc))
      (expect call (each f tree)
        (mistake "it squares, whatever procedure it is given" (each square tree))))))

(exercise "2.32" "All the subsets of a set"
  (ask (subsets set))
  (for (((set all) ('() '(())) ('(1) '(() (1))) ('(1 2) '(() (1) (2) (1 2)))
                   ('(1 2 3) '(() (1) (2) (3) (1 2) (1 3) (2 3) (1 2 3)))))
    (expect (subsets set) all each-in-any-order)))

(exercise "2.33" "map, append and length as accumulations"
  (ask (map proc sequence) (append front back) (length sequence))
  (for (((items squares size) ('() '() 0) ('(5) '(25) 1) ('(1 2 3) '(1 4 9) 3)))
    (expect (map square items) squares)
    (expect (length items) size))
  (expect (length '((1 2) a)) 2)
  (for ((front '() '(1) '(1 (2))) (back '() '(3 4)))
    (expect (append front back) (fold-right cons back front)
      (mistake "the two lists are exchanged" (fold-right cons front back)))))

(exercise "2.34" "Evaluate a polynomial by Horner's rule"
  (ask (horner-eval x coefficients))
  (define (value x terms) (apply + (map (lambda (a k) (* a (expt x k))) terms (iota (length terms)))))
  (for ((terms '(7) '(1 3) '(1 3 0 5 0 1)) (x 2 -3 0))
    (expect (horner-eval x terms) (value x terms)
      (mistake "the coefficients are taken from the highest power down" (value x (reverse terms))))))

(exercise "2.35" "Count the leaves of a tree, as an accumulation"
  (ask (count-leaves tree))
  (for ((tree '() '(5) '(5 6) '((1 2) 3 4) '(1 (2 (3 (4 5))) ((6)))))
    (expect (count-leaves tree) (length (flatten tree))
      (mistake "only the top level is counted" (length tree))
      (mistake "the leaves are added, not counted" (apply + (flatten tree))))))

(exercise "2.36" "Accumulate several sequences in step"
  (ask (accumulate-n op initial sequences))
  (for ((rows '((1)) '((1 2) (3 4)) '((1 2 3) (4 5 6) (7 8 9) (10 11 12))) ((op initial) (+ 0) (* 1) (cons '())))
    (expect (accumulate-n op initial rows)
            (apply map (lambda column (fold-right op initial column)) rows))))

(exercise "2.37" "Products of matrices and vectors, and the transpose"
  (ask (matrix-*-vector m v) (transpose m) (matrix-*-matrix m n))
  (given "2.2.3")
  (expect (matrix-*-vector '((1 2 3) (4 5 6)) '(1 10 100)) '(321 654))
  (expect (transpose '((1 2 3) (4 5 6))) '((1 4) (2 5) (3 6)))
  (expect (matrix-*-matrix '((1 2) (3 4)) '((5 6) (7 8))) '((19 22) (43 50))
    (mistake "the rows of the second matrix are used, not its columns" '((17 23) (39 53))))
  (expect (matrix-*-matrix '((1 2 3)) '((1 0) (0 1) (2 2))) '((7 8))))

(exercise "2.39" "Reverse a list by a fold"
  (ask (reverse sequence))
  (for ((items '() '(1) '(1 2) '(1 4 9 16) '((1 2) 3)))
    (expect (reverse items) (fold cons '() items)
      (mistake "the elements go back in the order that they came" items))))

(exercise "2.40" "The pairs of different integers up to n"
  (ask (unique-pairs n))
  (given "2.2.3")
  (define (below n) (flatmap (lambda (i) (map (lambda (j) (list i j)) (range 1 i))) (range 1 (+ n 1))))
  (define (as-pairs-in-any-order got wanted) (and (list? got) (each-in-any-order (map flatten got) wanted)))
  (for ((n 2 3 6 1))
    (expect (unique-pairs n) (below n) as-pairs-in-any-order
      (mistake "n itself is left out" (below (- n 1))))))

(exercise "2.41" "The triples of different integers up to n with a given sum"
  (find (triples-with-sum n s))
  ;; A triple may come in each of its orders, or in just one, and may have its sum after it.
  (define (as-triples-in-any-order got wanted)
    (as-a-set (map (lambda (triple) (sort (take (flatten triple) 3) <)) got) wanted))
  (either ((call (triples-with-sum n s) (triples-with-sum s n)))
    (for (((n s triples) (3 6 '((1 2 3))) (4 7 '((1 2 4))) (5 9 '((1 3 5) (2 3 4))) (4 10 '())
                         (6 10 '((1 3 6) (1 4 5) (2 3 5)))))
      (expect call triples as-triples-in-any-order))))

;; This one has a judge of its own, which reads boards in any representation.
(exercise "2.42" "The eight queens"
  (ask empty-board (adjoin-position new-row k rest-of-queens) (safe? k positions)))

(exercise "2.44" "A painter that branches upwards"
  (ask (up-split painter n))
  (expect (frames (up-split marker 0)) '(((0 0) (4 0) (0 4))))
  (expect (frames (up-split marker 1)) '(((0 0) (4 0) (0 2)) ((0 2) (2 0) (0 2)) ((2 2) (2 0) (0 2))) in-any-order
    (mistake "it branches downwards: below puts its first painter at the bottom"
             '(((0 2) (4 0) (0 2)) ((0 0) (2 0) (0 2)) ((2 0) (2 0) (0 2)))))
  (expect (map car (frames (up-split marker 2))) '((0 0) (0 2) (2 2) (0 3) (1 3) (2 3) (3 3)) in-any-order))

(exercise "2.45" "One procedure behind both right-split and up-split"
  (ask (split join halve))
  (given beside below)
  (define (right-way join halve n)
    (if (= n 0) marker (let ((smaller (right-way join halve (- n 1)))) (join marker (halve smaller smaller)))))
  (for ((n 0 1 2))
    (expect (frames ((split beside below) marker n)) (frames (right-way beside below n)) in-any-order)
    (expect (frames ((split below beside) marker n)) (frames (right-way below beside n)) in-any-order)))

(exercise "2.46" "Vectors in the plane"
  (ask (make-vect x y) (xcor-vect v) (ycor-vect v) (add-vect v w) (sub-vect v w) (scale-vect s v))
  (expect (coordinates (make-vect 1 2)) '(1 2))
  (expect (coordinates (add-vect (make-vect 1 2) (make-vect 10 30))) '(11 32))
  (expect (coordinates (sub-vect (make-vect 1 2) (make-vect 10 30))) '(-9 -28))
  (either ((call (scale-vect 3 (make-vect 1 2)) (scale-vect (make-vect 1 2) 3)))
    (expect (coordinates call) '(3 6))))

(exercise "2.47" "The selectors of a frame"
  (ask (make-frame origin edge1 edge2) (origin-frame frame) (edge1-frame frame) (edge2-frame frame))
  (expect (origin-frame (make-frame '(1 2) '(3 4) '(5 6))) '(1 2))
  (expect (edge1-frame (make-frame '(1 2) '(3 4) '(5 6))) '(3 4))
  (expect (edge2-frame (make-frame '(1 2) '(3 4) '(5 6))) '(5 6)
    (mistake "it gives the rest of the list, not the element" '((5 6)))))

(exercise "2.48" "Segments as two vectors"
  (ask (make-segment start end) (start-segment s) (end-segment s))
  (for (((part place) (start-segment '(1 2)) (end-segment '(3 5))))
    (expect (coordinates (part (make-segment (make-vect 1 2) (make-vect 3 5)))) place)))

(exercise "2.49" "Painters of an outline, a cross and a diamond"
  (find (outline frame) (cross frame) (diamond frame))
  (define (lines painter)
    (let gather ((numbers (numbers-printed (painter (frame-of-side 2)))))
      (if (< (length numbers) 4)
          '()
          (cons (list (take numbers 2) (sublist numbers 2 4)) (gather (drop numbers 4))))))
  (define each-way-round (matched-by (matched-by (within .05))))
  (expect (lines outline) '(((0 0) (2 0)) ((2 0) (2 2)) ((2 2) (0 2)) ((0 2) (0 0))) each-way-round)
  (expect (lines cross) '(((0 0) (2 2)) ((2 0) (0 2))) each-way-round)
  (expect (lines diamond) '(((1 0) (2 1)) ((2 1) (1 2)) ((1 2) (0 1)) ((0 1) (1 0))) each-way-round))

(exercise "2.50" "Flip a painter from left to right, and turn it"
  (ask (flip-horiz painter) (rotate180 painter) (rotate270 painter))
  (expect (frames (flip-horiz marker)) '(((4 0) (-4 0) (0 4)))
    (mistake "this flips it upside down" '(((0 4) (4 0) (0 -4)))))
  (expect (frames (rotate180 marker)) '(((4 4) (-4 0) (0 -4))))
  (expect (frames (rotate270 marker)) '(((0 4) (0 -4) (4 0)))
    (mistake "this turns it clockwise" '(((4 0) (0 4) (-4 0))))))

(exercise "2.51" "One painter below another"
  (ask (below bottom top))
  (expect (frames (below marker void)) '(((0 0) (4 0) (0 2)))
    (mistake "the first painter belongs at the bottom" '(((0 2) (4 0) (0 2)))))
  (expect (frames (below void marker)) '(((0 2) (4 0) (0 2)))))

(exercise "2.52" "A corner-split with one copy of each smaller split (part b)"
  (ask (corner-split painter n))
  (expect (frames (corner-split marker 0)) '(((0 0) (4 0) (0 4))))
  (expect (map car (frames (corner-split marker 1))) '((0 0) (0 2) (2 0) (2 2)) in-any-order
    (mistake "there are still two copies of each" '((0 0) (0 2) (1 2) (2 0) (2 1) (2 2)))))

(exercise "2.54" "Whether two lists of symbols are equal"
  (ask (equal? a b))
  (for (((a b same) ('(a) '(a) #t) ('(a) '(b) #f) ('(a b) '(a c) #f) ('(a (b c)) '(a (b c)) #t)
                    ('(a (b) c) '(a b c) #f) ('(a (b c)) '(a (b d)) #f) ('((a) b) '((a) c) #f)
                    ('(a) '(a b) #f) ('(a b) '(a) #f) ('() '() #t) ('a 'a #t) ('a '(a) #f)))
    (expect (equal? a b) same)))

(exercise "2.56" "Differentiate powers"
  (ask (deriv e x) (make-exponentiation base exponent) (exponentiation? e) (base e) (exponent e))
  (given "2.3.2")
  (define (at-3 e)
    (cond ((number? e) e)
          ((eq? e 'x) 3)
          ((sum? e) (+ (at-3 (addend e)) (at-3 (augend e))))
          ((product? e) (* (at-3 (multiplier e)) (at-3 (multiplicand e))))
          ((exponentiation? e) (expt (at-3 (base e)) (at-3 (exponent e))))
          (else (eval `(let ((x 3)) ,e)))))
  (expect (make-exponentiation 'x 0) 1)
  (expect (make-exponentiation 'x 1) 'x)
  (expect (at-3 (deriv (make-exponentiation 'x 2) 'x)) 6)
  (expect (at-3 (deriv (make-exponentiation 'x 4) 'x)) 108)
  (expect (at-3 (deriv (make-exponentiation '(* 2 x) 3) 'x)) 216
    (mistake "the derivative of the base is left out" 108)))

(exercise "2.57" "Differentiate sums and products of any number of terms"
  (ask (augend sum) (multiplicand product))
  (given "2.3.2")
  (define (at-2-and-5 e)
    (cond ((pair? e) (apply (case (car e) ((+) +) ((*) *) (else expt)) (map at-2-and-5 (cdr e))))
          ((symbol? e) (if (eq? e 'x) 2 5))
          (else e)))
  (for (((e slope) ('(+ x 3) 1) ('(* x y) 5) ('(+ y x x) 2) ('(* x x x) 12) ('(* x y (+ x 3)) 35)
                   ('(+ 1 y (* 2 x y x) x) 41)))
    (expect (at-2-and-5 (deriv e 'x)) slope)))

(exercise "2.58" "Differentiate infix expressions (part a)"
  (ask (sum? e) (addend sum) (make-sum a b) (product? e) (multiplier product) (make-product a b))
  (given "2.3.2")
  (define (at-2-and-5 e)
    (define (split-at sign op)
      (let ((right (memq sign e)))
        (op (at-2-and-5 (take e (- (length e) (length right)))) (at-2-and-5 (cdr right)))))
    (cond ((symbol? e) (if (eq? e 'x) 2 5))
          ((not (pair? e)) e)
          ((null? (cdr e)) (at-2-and-5 (car e)))
          ((memq '+ e) (split-at '+ +))
          (else (split-at '* *))))
  (for (((e slope) ('(x + 3) 1) ('(x * y) 5) ('((x * x) + (y * x)) 9) ('(x + (3 * (x + (y + 2)))) 4)))
    (expect (at-2-and-5 (deriv e 'x)) slope)))

(exercise "2.59" "The union of sets as unordered lists"
  (ask (union-set a b))
  (given "2.3.3")
  (for ((a '(1) '() '(3 1 2)) (b '(2) '(1) '() '(4 2 3)))
    (expect (union-set a b) (delete-duplicates (append a b)) in-any-order
      (mistake "an element of both sets comes twice" (append a b)))))

(exercise "2.60" "Sets as lists that allow duplicates"
  (ask (adjoin-set x set) (union-set a b))
  (given "2.3.3")
  (for ((x 1 4) (set '() '(1 2 1)))
    (expect (element-of-set? x set) (and (memv x set) #t))
    (expect (adjoin-set x set) (cons x set) as-a-set))
  (for ((a '() '(2 3 2 1)) (b '() '(1 4 1 2)))
    (expect (union-set a b) (append a b) as-a-set)
    (expect (intersection-set a b) (filter (lambda (x) (memv x b)) a) as-a-set)))

(exercise "2.61" "Add an element to a set that is an ordered list"
  (ask (adjoin-set x set))
  (for ((set '(2) '() '(2 4 6)) (x 1 2 3 6 7))
    (expect (adjoin-set x set) (sort (delete-duplicates (cons x set)) <)
      (mistake "an element that is there already is added again" (sort (cons x set) <)))))

(exercise "2.62" "The union of ordered lists, in linear time"
  (ask (union-set a b))
  (for ((a '(1) '() '(2 3) '(1 3 5 9)) (b '(2) '(1) '() '(2 3 4 5)))
    (expect (union-set a b) (sort (delete-duplicates (append a b)) <)
      (mistake "an element of both sets comes twice" (sort (append a b) <))))
  (grows steps linear (n 50 400) (union-set (iota n 0 2) (iota n 1 2))))

(exercise "2.65" "Union and intersection of balanced trees, in linear time"
  (find (union-tree a b) (intersection-tree a b))
  (given "2.3.3")
  (define (tree items)
    (if (null? items)
        '()
        (let ((half (quotient (length items) 2)))
          (make-tree (list-ref items half) (tree (take items half)) (tree (drop items (+ half 1)))))))
  (define (entries t)
    (if (null? t) '() (append (entries (left-branch t)) (list (entry t)) (entries (right-branch t)))))
  (for ((a '(1) '(1 3 5 9) '()) (b '(2) '(2 3 4 5) '()))
    (expect (entries (union-tree (tree a) (tree b))) (sort (delete-duplicates (append a b)) <)))
  (grows steps linear (n 50 400) (union-tree (tree (iota n 0 2)) (tree (iota n 1 2))))
  (for ((a '(2) '(1 3 5 9) '()) (b '(2) '(2 3 4 5) '()))
    (expect (entries (intersection-tree (tree a) (tree b))) (filter (lambda (x) (memv x b)) a))))

(exercise "2.66" "Look up a record in a binary tree"
  (ask (lookup key tree))
  (given "2.3.3" (define (key record) (if (pair? record) (car record) record)))
  (either ((make (list k 'data) (cons k 'data) k))
    (define (records low high)
      (if (> low high)
          '()
          (let ((k (quotient (+ low high) 2))) (make-tree make (records low (- k 1)) (records (+ k 1) high)))))
    (for ((k 4 2 7 3))
      (expect (lookup k (records 1 7)) #t))
    (for ((k 0 8))
      (expect (lookup k (records 1 7)) #f))))

(exercise "2.68" "The Huffman code of a symbol"
  (ask (encode-symbol symbol tree))
  (given "2.3.4")
  (define tree
    (make-code-tree (make-code-tree (make-leaf 'e 3) (make-leaf 't 2))
                    (make-code-tree (make-leaf 'o 2) (make-code-tree (make-leaf 'x 1) (make-leaf 'z 1)))))
  (for (((symbol bits) ('e '(0 0)) ('t '(0 1)) ('o '(1 0)) ('x '(1 1 0)) ('z '(1 1 1))))
    (expect (encode-symbol symbol tree) bits
      (mistake "the bits are in the opposite order" (reverse bits))))
  (expect (fails? (encode-symbol 'q tree)) #t))

(exercise "2.69" "Build a Huffman tree"
  (ask (successive-merge trees))
  (given "2.3.4")
  ;; The length of a message that has each symbol as often as its weight says.
  (define (bits-needed tree)
    (if (leaf? tree) 0 (+ (weight tree) (bits-needed (left-branch tree)) (bits-needed (right-branch tree)))))
  (for (((pairs bits) ('((a 1) (b 2)) 3) ('((a 4) (b 2) (c 1) (d 1)) 14) ('((a 1) (b 1) (c 1) (d 1)) 8)
                      ('((a 5) (b 3) (c 4) (d 9) (e 3)) 54)))
    (expect (symbols (generate-huffman-tree pairs)) (map car pairs) in-any-order)
    (expect (bits-needed (generate-huffman-tree pairs)) bits)))

(exercise "2.73" "Differentiation, directed by data"
  (ask (deriv e x))
  (given "2.3.2" (define (operator e) (car e)) (define (operands e) (cdr e)))
  (either ((installing (ask) (call-each "install"))) installing)
  (define (at-2-and-5 e) (eval `(let ((x 2) (y 5)) ,e)))
  (for (((e slope) ('x 1) ('(+ x 3) 1) ('(* x y) 5) ('(* (* x y) (+ x 3)) 35)))
    (expect (at-2-and-5 (deriv e 'x)) slope)))

(exercise "2.75" "A complex number in polar form, as a procedure that takes messages"
  (ask (make-from-mag-ang r a))
  (for (((message value) ('magnitude 2) ('angle .5) ('real-part (* 2 (cos .5))) ('imag-part (* 2 (sin .5)))))
    (expect ((make-from-mag-ang 2 .5) message) value)))

(exercise "2.78" "Let ordinary numbers go without a tag"
  (ask (attach-tag tag contents) (type-tag datum) (contents datum))
  (expect (attach-tag 'scheme-number 5) 5)
  (expect (list (type-tag 5) (contents 5)) '(scheme-number 5))
  (expect (type-tag (attach-tag 'rational '(1 . 2))) 'rational)
  (expect (contents (attach-tag 'rational '(1 . 2))) '(1 . 2)))

(exercise "2.79" "Generic equality of numbers"
  (ask (equ? a b))
  (either ((installing (ask) (call-each "install"))) installing)
  (given "2.5.1")
  (for (((a b same) ((make-scheme-number 1) (make-scheme-number 1) #t)
                    ((make-scheme-number 1) (make-scheme-number 2) #f)
                    ((make-rational 1 2) (make-rational 2 4) #t)
                    ((make-rational 1 2) (make-rational 1 3) #f)
                    ((make-complex-from-real-imag 1 2) (make-complex-from-real-imag 1 2) #t)
                    ((make-complex-from-real-imag 1 2) (make-complex-from-real-imag 1 3) #f)))
    (expect (equ? a b) same)))

(exercise "2.80" "A generic test for zero"
  (ask (=zero? x))
  (either ((installing (ask) (call-each "install"))) installing)
  (given "2.5.1")
  (for (((x is-zero) ((make-scheme-number 0) #t) ((make-scheme-number 1) #f)
                     ((make-rational 0 2) #t) ((make-rational 1 2) #f)
                     ((make-complex-from-real-imag 0 0) #t) ((make-complex-from-real-imag 0 1) #f)))
    (expect (=zero? x) is-zero)))

(exercise "2.81" "Do not coerce arguments that have the same type"
  (ask (apply-generic op . arguments))
  (given put put-coercion attach-tag contents)
  (define (feet n) (attach-tag 'feet (list n)))
  (define (yards n) (attach-tag 'yards (list n)))
  (put 'join '(feet feet) (lambda (a b) (+ (car a) (car b))))
  (put-coercion 'yards 'feet (lambda (x) (feet (* 3 (car (contents x))))))
  (put-coercion 'feet 'feet identity)
  (expect (apply-generic 'join (feet 1) (feet 2)) 3)
  (expect (apply-generic 'join (yards 1) (feet 2)) 5)
  (expect (apply-generic 'join (feet 1) (yards 2)) 7)
  (expect (fails? (apply-generic 'no-such-operation (feet 1) (feet 2))) #t))

(exercise "2.82" "Coerce any number of arguments"
  (ask (apply-generic op . arguments))
  (given put put-coercion attach-tag contents)
  (define (feet n) (attach-tag 'feet (list n)))
  (define (yards n) (attach-tag 'yards (list n)))
  (put 'join '(feet feet feet) (lambda (a b c) (list (car a) (car b) (car c))))
  (put-coercion 'yards 'feet (lambda (x) (feet (* 3 (car (contents x))))))
  (expect (apply-generic 'join (feet 1) (feet 2) (feet 4)) '(1 2 4))
  (expect (apply-generic 'join (feet 1) (yards 2) (yards 4)) '(1 6 12))
  (expect (apply-generic 'join (yards 1) (yards 2) (feet 4)) '(3 6 4)))
