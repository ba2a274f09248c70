;;; 2.1 worked
;; wrong: (< d 0) => (< n 0) => should be (0 1), or the same fraction in other terms, and not (0 -1)

;;; 2.1 another
(define (make-rat n d) (let ((g (* (gcd n d) (if (< d 0) -1 1)))) (cons (/ n g) (/ d g))))
;; wrong: (< d 0) => (< n 0) => should be (0 1), or the same fraction in other terms, and not (0 -1)

;;; 2.2 worked
;; wrong: (y-point start) => (x-point start) => should be (1/2 0), and not (1/2 1/2)

;;; 2.2 another
(define (make-point x y) (vector x y))
(define (x-point p) (vector-ref p 0))
(define (y-point p) (vector-ref p 1))
(define make-segment list)
(define start-segment car)
(define end-segment cadr)
(define (midpoint-segment s) (apply vector-map (lambda (a b) (/ (+ a b) 2)) s))
;; wrong: (+ a b) => (- b a) => should be (1/2 0), and not (-1/2 0)

;;; 2.3 worked
;; wrong: (* 2 (+ => (* 1 (+ => only two of the sides are added

;;; 2.3 another
(define (rectangle-by-corners lower-left upper-right) (list 'corners lower-left upper-right))
(define (rectangle-by-size lower-left width height) (list 'size width height))
(define (side pick r)
  (if (eq? (car r) 'size)
      ((if (eq? pick x-point) cadr caddr) r)
      (- (pick (caddr r)) (pick (cadr r)))))
(define (perimeter rectangle) (* 2 (+ (side x-point rectangle) (side y-point rectangle))))
(define (area rectangle) (* (side x-point rectangle) (side y-point rectangle)))
;; unclear: (* 2 => (* 1 => only two of the sides are added

;;; 2.4 worked
;; wrong: (z (lambda (p q) q))) => (z (lambda (p q) p))) => it picks the first part

;;; 2.4 another
(define (cons x y) (lambda (m) (m x y)))
(define (cdr z) (z (lambda (p q) q)))
;; wrong: q) q => q) p => first part

;;; 2.5 worked
;; wrong: (times-divisible z 3) => (times-divisible z 2) => (cdr (cons 1 0)) gave 1, but should give
;;     0

;;; 2.5 another
(define (times-in z p) (if (= (remainder z p) 0) (+ 1 (times-in (/ z p) p)) 0))
(define (my-cons a b) (* (expt 2 a) (expt 3 b)))
(define (my-car z) (times-in z 2))
(define (my-cdr z) (times-in z 3))
;; unclear: p)) 0)) => p)) 1)) => gave 1, but should give 0

;;; 2.6 worked
;; wrong: ((a f) ((b f) x)) => ((a (b f)) x) => this multiplies them

;;; 2.6 another
(define (one f) f)
(define two (lambda (f) (lambda (x) (f (f x)))))
(define (plus m n) (lambda (f) (compose (m f) (n f))))
;; unclear: (compose (m f) (n f)) => (m (n f)) => multiplies

;;; 2.7 worked
;; wrong: (cdr i) => (car i) => (upper-bound (make-interval 0 1)) gave 0, but should give 1

;;; 2.7 another
(define (lower-bound i) (min (car i) (cdr i)))
(define (upper-bound i) (max (car i) (cdr i)))
;; wrong: (max => (min => gave 0, but should give 1

;;; 2.8 worked
;; wrong: (- (lower-bound x) (upper-bound y)) => (- (lower-bound x) (lower-bound y)) => should be
;;     (-1 1), and not (0 1)

;;; 2.8 another
(define (sub-interval x y) (add-interval x (make-interval (- (upper-bound y)) (- (lower-bound y)))))
;; wrong: (- (upper-bound y)) (- (lower-bound y)) => (- (lower-bound y)) (- (upper-bound y)) =>
;;     least difference

;;; 2.10 worked
;; wrong: (if (spans-zero? y) => (if false => should be true, but is not: (div-interval
;;     (make-interval 4 8)

;;; 2.10 another
(define (div-interval x y)
  (if (<= (* (lower-bound y) (upper-bound y)) 0)
      (error "spans zero")
      (mul-interval x (make-interval (/ (upper-bound y)) (/ (lower-bound y))))))
;; wrong: (<= (* => (= (- => should be true, but is not: (div-interval (make-interval 4 8)

;;; 2.11 worked
;; wrong: (make-interval (* b d) (* a c)) => (make-interval (* a c) (* b d)) => should be (10 21),
;;     and not (21 10)

;;; 2.11 another
(define (mul-interval x y)
  (let ((a (lower-bound x)) (b (upper-bound x)) (c (lower-bound y)) (d (upper-bound y)))
    (cond ((>= a 0) (make-interval (* (if (< c 0) b a) c) (* (if (< d 0) a b) d)))
          ((<= b 0) (make-interval (* (if (< d 0) b a) d) (* (if (< c 0) a b) c)))
          ((or (>= c 0) (<= d 0)) (mul-interval y x))
          (else (make-interval (min (* a d) (* b c)) (max (* a c) (* b d)))))))
;; wrong: (min (* a d) (* b c)) => (* a d) => should be (-15 21), and not (-14 21)

;;; 2.12 worked
;; wrong: (* 100 (/ => (* 10 (/ => (percent (make-center-percent 1 1)) gave 1/10, but should give 1

;;; 2.12 another
(define (make-center-percent c p) (make-center-width c (* c p .01)))
(define (percent i) (* 100 (/ (width i) (center i))))
;; wrong: (* c p .01) => p => should be (190 210), and not (195 205)

;;; 2.17 worked
;; wrong: items (last-pair => (car items) (last-pair => it gives the last element, and not the list
;;     that holds it

;;; 2.17 another
(define (last-pair l) (list-tail l (- (length l) 1)))
;; wrong: list-tail => list-ref => last element

;;; 2.18 worked
;; wrong: (cons (car from) to) => (cons to (car from)) => (reverse '(1)) gave (() . 1), but should
;;     give (1)

;;; 2.18 another
(define (reverse l) (if (null? l) l (append (reverse (cdr l)) (list (car l)))))
;; wrong: (append (reverse (cdr l)) (list (car l))) => (cons (reverse (cdr l)) (car l)) => list
;;     first
;; error: (null? l) => (null? (cdr l)) => needs a pair
;; wrong: (append (reverse (cdr l)) (list (car l))) => (cons (car l) (reverse (cdr l))) => order
;;     that they came

;;; 2.19 worked
;; wrong: (cdr coins) => nil => (cc 1 '(2 1)) gave 0, but should give 1

;;; 2.19 another
(define first-denomination car)
(define except-first-denomination cdr)
(define (no-more? coins) (null? coins))
;; wrong: (null? coins) => (null? (cdr coins)) => gave 0, but should give 1

;;; 2.20 worked
;; wrong: (cons first (keep rest)) => (keep rest) => the first argument is left out

;;; 2.20 another
(define (same-parity x . more) (cons x (filter (lambda (y) (even? (- x y))) more)))
;; wrong: (cons x (filter => (values (filter => left out
;; wrong: (cons x (filter (lambda (y) (even? (- x y))) more)) => (reverse (cons x (filter (lambda
;;     (y) (even? (- x y))) more))) => built backwards

;;; 2.21 worked
;; wrong: (map square items) => (map cube items) => (square-list-2 '(0 0 -1)) gave (0 0 -1), but
;;     should give (0 0 1)

;;; 2.21 another
(define (square-list l) (if (null? l) l (cons (* (car l) (car l)) (square-list (cdr l)))))
(define (square-list-2 l) (map square l))
;; wrong: (* (car l) => (+ (car l) => gave (2), but should give (1)
;; wrong: (cons (* (car l) (car l)) (square-list (cdr l))) => (reverse (map square l)) => built
;;     backwards

;;; 2.22 worked
;; wrong: '(9 4 1) => '(1 4 9) => for `first-result` you predict (1 4 9), but that is not what
;;     happens

;;; 2.23 worked
;; wrong: (proc (car items)) (for-each proc (cdr items)) => (for-each proc (cdr items)) (proc (car
;;     items)) => the elements are visited from the last to the first

;;; 2.23 another
(define (for-each f l) (when (pair? l) (f (car l)) (for-each f (cdr l))))
;; wrong: (when => (and => should be (1 1 1), and not (1)
;; wrong: (f (car l)) (for-each f (cdr l)) => (for-each f (cdr l)) (f (car l)) => last to the first

;;; 2.24 worked
;; wrong: pairs 6 => pairs 4 => for `pairs` you predict 4, but that is not what happens

;;; 2.25 worked
;; wrong: (car (car items)) => (car items) => (from-second '((7))) gave (7), but should give 7

;;; 2.26 worked
;; wrong: '((1 2 3) 4 5 6) => '((1 2 3) (4 5 6)) => for `consed` you predict ((1 2 3) (4 5 6)), but
;;     that is not what

;;; 2.27 worked
;; wrong: (map deep-reverse tree) => tree => only the outer list is reversed

;;; 2.27 another
(define (deep-reverse t)
  (if (pair? t) (append (deep-reverse (cdr t)) (list (deep-reverse (car t)))) t))
;; wrong: (deep-reverse (car t)) => (if (pair? (car t)) (reverse (car t)) (car t)) => two levels
;; wrong: (deep-reverse (car t)) => (car t) => only the outer

;;; 2.28 worked
;; wrong: (fringe (car tree)) (fringe (cdr tree)) => (fringe (cdr tree)) (fringe (car tree)) => the
;;     leaves come from right to left

;;; 2.28 another
(define (fringe t)
  (cond ((null? t) t) ((pair? t) (append (fringe (car t)) (fringe (cdr t)))) (else (list t))))
;; wrong: (append => (cons => gave ((2)), but should give (2)
;; wrong: (fringe (car t)) (fringe (cdr t)) => (fringe (cdr t)) (fringe (car t)) => right to left

;;; 2.29 worked
;; wrong: (balanced? (branch-structure right)) => true => gave #t, but should give #f
;; incomplete: (car mobile) => <??> => `left-branch` is still to be filled in

;;; 2.29 another
(define left-branch car)
(define right-branch cadr)
(define branch-length car)
(define branch-structure cadr)
(define (total-weight m) (if (pair? m) (+ (total-weight (cadar m)) (total-weight (cadadr m))) m))
(define (torque b) (* (car b) (total-weight (cadr b))))
(define (steady? m) (or (number? m) (and (apply = (map torque m)) (every steady? (map cadr m)))))
;; unclear: (every steady? (map cadr m)) => #t => not tested

;;; 2.30 worked
;; wrong: (square subtree) => subtree => (square-tree-2 '(2)) gave (2), but should give (4)

;;; 2.30 another
(define (square-tree t) (map (lambda (x) (if (list? x) (square-tree x) (* x x))) t))
(define (square-tree-2 t)
  (cond ((null? t) t)
        ((pair? t) (cons (square-tree-2 (car t)) (square-tree-2 (cdr t))))
        (else (square t))))
;; wrong: (square-tree x) => x => gave ((2)), but should give ((4))
;; wrong: (map (lambda (x) (if (list? x) (square-tree x) (* x x))) t) => (map square (flatten t)) =>
;;     shape of the tree

;;; 2.31 worked
;; wrong: (proc tree))) => (square tree))) => it squares, whatever procedure it is given

;;; 2.31 another
(define (tree-map f t)
  (cond ((null? t) t) ((pair? t) (cons (tree-map f (car t)) (tree-map f (cdr t)))) (else (f t))))
;; wrong: (f t) => (* t t) => it squares

;;; 2.32 worked
;; wrong: (cons (car set) subset) => (list (car set)) => gave (() (2) (1) (1)), but should give (()
;;     (1) (2) (2 1)), each in

;;; 2.32 another
(define (subsets s)
  (fold (lambda (x all) (append all (map (lambda (it) (cons x it)) all))) '(()) s))
;; wrong: '(()) => '() => gave (), but should give (())

;;; 2.33 worked
;; wrong: cons back front => cons front back => the two lists are exchanged

;;; 2.33 another
(define (map p s) (accumulate (lambda (x y) (cons (p x) y)) nil s))
(define (append a b) (accumulate cons b a))
(define (length s) (accumulate (lambda (x n) (+ n 1)) 0 s))
;; wrong: cons b a => cons a b => exchanged

;;; 2.34 worked
;; wrong: (+ coefficient (* x higher-terms)) => (* x (+ coefficient higher-terms)) => (horner-eval 2
;;     '(1)) gave 2, but should give 1

;;; 2.34 another
(define (horner-eval x as) (accumulate (lambda (a higher) (+ a (* x higher))) 0 as))
;; wrong: 0 as)) => 0 (reverse as))) => highest power
;; wrong: (accumulate (lambda (a higher) (+ a (* x higher))) 0 as) => (if (null? as) 0 (+ (car as)
;;     (* x (horner-eval x (cdr as))))) => with `accumulate`

;;; 2.35 worked
;; wrong: (count-leaves subtree) => 1 => only the top level is counted

;;; 2.35 another
(define (count-leaves t) (accumulate + 0 (map (lambda (x) (if (pair? x) (count-leaves x) 1)) t)))
;; wrong: (count-leaves x) => 1 => top level
;; wrong: (count-leaves x) 1) => (count-leaves x) x) => added, not counted

;;; 2.36 worked
;; wrong: (accumulate op initial (map car sequences)) => (accumulate op initial (car sequences)) =>
;;     (accumulate-n + 0 '((1 1))) gave (2 1), but should give (1 1)

;;; 2.36 another
(define (accumulate-n op init seqs)
  (if (null? (car seqs))
      nil
      (cons (accumulate op init (map car seqs)) (accumulate-n op init (map cdr seqs)))))
;; wrong: init (map car => init (map last => gave (1 1), but should give (2 1)

;;; 2.37 worked
;; wrong: (matrix-*-vector columns row) => (matrix-*-vector n row) => the rows of the second matrix
;;     are used, not its columns

;;; 2.37 another
(define (matrix-*-vector m v) (map (lambda (row) (dot-product row v)) m))
(define (transpose m) (accumulate-n cons nil m))
(define (matrix-*-matrix m n) (map (lambda (row) (matrix-*-vector (transpose n) row)) m))
;; wrong: (transpose n) => n => not its columns

;;; 2.38 worked
;; wrong: left-quotient 1/6 => left-quotient 3/2 => for `left-quotient` you predict 3/2, but that is
;;     not what happens

;;; 2.39 worked
;; wrong: (append rest (list x)) => (cons x rest) => the elements go back in the order that they
;;     came

;;; 2.39 another
(define (reverse s) (fold-right (lambda (x y) (append y (list x))) nil s))
(define (reverse-left s) (fold-left (lambda (x y) (cons y x)) nil s))
;; wrong: (append y (list x)) => (cons x y) => order that they came

;;; 2.40 worked
;; wrong: (enumerate-interval 1 n) => (enumerate-interval 1 (- n 1)) => n itself is left out

;;; 2.40 another
(define (unique-pairs n)
  (if (< n 2)
      nil
      (append (unique-pairs (- n 1)) (map (lambda (j) (cons j n)) (enumerate-interval 1 (- n 1))))))
;; wrong: 1 (- n 1)) => 1 n) => gave ((1 . 2) (2 . 2)), but should give ((2 1))
;; wrong: (if (< n 2) nil (append (unique-pairs (- n 1)) (map (lambda (j) (cons j n))
;;     (enumerate-interval 1 (- n 1))))) => (flatmap (lambda (i) (map (curry list i) (range 1 i)))
;;     (range 1 n)) => n itself

;;; 2.41 worked
;; wrong: (unique-pairs (- i 1)) => (unique-pairs i) => gave ((4 3 2) (4 4 1) (5 3 1)), but should
;;     give ((1 3 5) (2 3 4)), in

;;; 2.41 another
(define (each low high f) (flatmap f (enumerate-interval low high)))
(define (find-triples n s)
  (each 1
        n
        (lambda (i)
          (each 1
                (- i 1)
                (lambda (j)
                  (each 1 (- j 1) (lambda (k) (if (= (+ i j k) s) `((,i ,j ,k)) nil))))))))
;; unclear: (- j 1) => j => gave ((4 3 2) (5 2 2) (5 3 1)), but should give ((1 3 5)

;;; 2.42 worked
;; wrong: (abs (- (car others) newest)) => (- (car others) newest) => only one diagonal is tested;
;;     is an abs missing?

;;; 2.42 another
(define empty-board nil)
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (every (lambda (other d) (not (memv (abs (- other (car board))) (list 0 d))))
         (cdr board)
         (iota k 1)))
;; wrong: (list 0 d) => (list d) => no row test

;;; 2.43 worked
;; wrong: (queen-cols board-size)) => (queens board-size)) => the mappings are still in the book's
;;     order

;;; 2.44 worked
;; wrong: (below painter (beside smaller smaller)) => (below (beside smaller smaller) painter) => it
;;     branches downwards: below puts its first painter at the bottom

;;; 2.44 another
(define (up-split p n)
  (if (= n 0) p (let ((small (up-split p (- n 1)))) (below p (beside small small)))))
;; wrong: p (beside small small) => (beside small small) p => downwards

;;; 2.45 worked
;; wrong: (halve smaller smaller) => (join smaller smaller) => should be (((0 0) (2. 0) (0 4)) ((2.
;;     0) (2. 0) (0. 2.)) ((2. 2.) (2.

;;; 2.45 another
(define (split big small)
  (define (go p n) (if (= n 0) p (big p (small (go p (- n 1)) (go p (- n 1))))))
  go)
;; wrong: (big p (small => (small p (big => should be (((0 0) (2. 0) (0 4)) ((2. 0) (2. 0) (0. 2.))
;;     ((2. 2.) (2.

;;; 2.46 worked
;; wrong: (scale-vect -1 w) => w => should be (0 -1), and not (0 1)

;;; 2.46 another
(define (make-vect x y) (list y x))
(define xcor-vect cadr)
(define ycor-vect car)
(define (add-vect a b) (map + a b))
(define (sub-vect a b) (map - a b))
(define (scale-vect s v) (map (lambda (c) (* s c)) v))
;; wrong: - a b => - b a => should be (0 -1), and not (0 1)

;;; 2.47 worked
;; wrong: (caddr frame) => (cddr frame) => it gives the rest of the list, not the element

;;; 2.47 another
(define (make-frame o a b) (list o a b))
(define origin-frame car)
(define edge1-frame cadr)
(define edge2-frame caddr)
;; wrong: caddr => cddr => rest of the list

;;; 2.48 worked
;; wrong: (cdr s) => (car s) => should be (10 0), and not (1 0)

;;; 2.48 another
(define (make-segment a b) (lambda (start?) (if start? a b)))
(define (start-segment s) (s #t))
(define (end-segment s) (s #f))
;; wrong: (s #f) => (s 0) => should be (10 0), and not (1 0)

;;; 2.49 worked
;; wrong: (path 1 0 0 1) => nil => should be (((0 0) (2 2)) ((2 0) (0 2))), in any order, and not
;;     (((0

;;; 2.49 another
(define (through . points) (vects->segments (map (lambda (p) (apply make-vect p)) points)))
(define border (segments->painter (through '(0 0) '(0 1) '(1 1) '(1 0) '(0 0))))
(define x-painter (segments->painter (append (through '(0 0) '(1 1)) (through '(0 1) '(1 0)))))
(define rhombus (segments->painter (through '(.5 0) '(0 .5) '(.5 1) '(1 .5) '(.5 0))))
;; unclear: '(1 .5) '(.5 0) => '(1 .5) => should be (((1 0) (2 1)) ((2 1) (1 2)) ((1 2) (0 1)) ((0
;;     1) (1 0))),

;;; 2.50 worked
;; wrong: (make-vect 1 0) (make-vect 0 0) (make-vect 1 1) => (make-vect 0 1) (make-vect 1 1)
;;     (make-vect 0 0) => this flips it upside down

;;; 2.50 another
(define (flip-horiz p) (transform-painter p (make-vect 1 0) (make-vect 0 0) (make-vect 1 1)))
(define (rotate-180 p) (rotate90 (rotate90 p)))
(define (rotate-270 p) (rotate90 (rotate-180 p)))
;; unclear: (rotate-180 p))) => p)) => clockwise
;; wrong: (make-vect 1 0) (make-vect 0 0) (make-vect 1 1) => (make-vect 0 1) (make-vect 1 1)
;;     (make-vect 0 0) => upside down

;;; 2.51 worked
;; wrong: (rotate270 bottom) => bottom => should be (((0 0) (4 0) (0 2))), and not (((4 0) (0 2.)
;;     (-4 0)))

;;; 2.51 another
(define (below a b) (rotate90 (beside (rotate270 a) (rotate270 b))))
(define ((below-2 low high) frame)
  ((transform-painter low (make-vect 0 0) (make-vect 1 0) (make-vect 0 .5)) frame)
  ((transform-painter high (make-vect 0 .5) (make-vect 1 .5) (make-vect 0 1)) frame))
;; wrong: (below a b) => (below b a) => at the bottom

;;; 2.52 worked
;; wrong: (below painter (up-split painter (- n 1))) => (below painter (beside painter painter)) =>
;;     should be 4, and not 5

;;; 2.52 another
(define (corner-split p n)
  (if (= n 0)
      p
      (beside (below p (up-split p (- n 1)))
              (below (right-split p (- n 1)) (corner-split p (- n 1))))))
;; wrong: (up-split p (- n 1)) => (up-split p n) => there are still two copies of each
;; wrong: (up-split p (- n 1))) (below (right-split p (- n 1)) => (beside p p)) (below (below p p)
;;     => two copies

;;; 2.53 worked
;; wrong: '((y1 y2)) => '(y1 y2) => for `value-3` you predict (y1 y2), but that is not what happens

;;; 2.54 worked
;; wrong: (equal? (car a) (car b)) => (eq? (car a) (car b)) => (equal? '(a (b c)) '(a (b c))) gave
;;     #f, but should give #t

;;; 2.54 another
(define (equal? a b)
  (if (and (pair? a) (pair? b)) (and (equal? (car a) (car b)) (equal? (cdr a) (cdr b))) (eq? a b)))
;; wrong: (equal? (car => (eq? (car => gave #f, but should give #t

;;; 2.55 worked
;; wrong: '(abracadabra) => 'abracadabra => for `the-rest` you predict abracadabra, but that is not
;;     what happens

;;; 2.56 worked
;; wrong: (deriv (base e) x) => 1 => the derivative of the base is left out

;;; 2.56 another
(define (exponentiation? e) (tagged-list? e '^))
(define base cadr)
(define exponent caddr)
(define (make-exponentiation b n) (case n ((0) 1) ((1) b) (else (list '^ b n))))
(define (deriv e x)
  (cond ((not (pair? e)) (if (eq? e x) 1 0))
        ((sum? e) (make-sum (deriv (addend e) x) (deriv (augend e) x)))
        ((product? e)
         (make-sum (make-product (cadr e) (deriv (caddr e) x))
                   (make-product (caddr e) (deriv (cadr e) x))))
        (else (make-product (make-product (exponent e)
                                          (make-exponentiation (base e) (- (exponent e) 1)))
                            (deriv (base e) x)))))
;; wrong: (deriv (base e) x) => 1 => of the base

;;; 2.57 worked
;; wrong: (cons (car e) (cddr e)) => (cons '+ (cddr e)) => should be 12, and not 8

;;; 2.57 another
(define (augend e) (accumulate make-sum 0 (cddr e)))
(define (multiplicand e) (if (null? (cdddr e)) (caddr e) (cons '* (cddr e))))
;; wrong: (cons '* => (cons '+ => should be 12, and not 8

;;; 2.58 worked
;; wrong: (unwrapped (cddr product)) => (caddr product) => should be 18, and not 10

;;; 2.58 another
(define (alone e) (if (null? (cdr e)) (car e) e))
(define (sum? e) (memq '+ e))
(define (product? e) (memq '* e))
(define (addend e) (alone (take-while (lambda (x) (not (eq? x '+))) e)))
(define (augend e) (alone (cdr (memq '+ e))))
(define (multiplicand e) (alone (cddr e)))
(define multiplier car)
(define (make-sum a b) (list a '+ b))
(define (make-product a b) (list a '* b))
;; wrong: multiplier car => multiplier caddr => should be 5, and not 0

;;; 2.59 worked
;; wrong: (adjoin-set (car a) => (cons (car a) => an element of both sets comes twice

;;; 2.59 another
(define (union-set a b) (fold adjoin-set b a))
;; wrong: adjoin-set => cons => comes twice

;;; 2.60 worked
;; wrong: (append a b) => a => gave (), but should give (1), in any order, and with or without

;;; 2.60 another
(define adjoin-set cons)
(define (union-set a b) (append b a))
;; wrong: (append b a) => a => gave (), but should give (1)

;;; 2.61 worked
;; wrong: ((= x (car set)) set) => ((= x (car set)) (cons x set)) => an element that is there
;;     already is added again

;;; 2.61 another
(define (adjoin-set x s)
  (cond ((or (null? s) (< x (car s))) (cons x s))
        ((= x (car s)) s)
        (else (cons (car s) (adjoin-set x (cdr s))))))
;; wrong: (< x => (<= x => added again

;;; 2.62 worked
;; wrong: (union-set (cdr a) (cdr b)) => (union-set (cdr a) b) => an element of both sets comes
;;     twice

;;; 2.62 another
(define (union-set a b)
  (cond ((null? a) b)
        ((null? b) a)
        ((> (car a) (car b)) (union-set b a))
        (else (cons (car a) (union-set (cdr a) (if (= (car a) (car b)) (cdr b) b))))))
;; wrong: (cdr b) b => b b => comes twice
;; wrong: ((null? b) a) => ((null? (delete 'none b)) a) => linearly

;;; 2.63 worked
;; wrong: second-list '(1 3 5 7 9 11) => second-list '(7 3 1 5 9 11) => for `second-list` you
;;     predict (7 3 1 5 9 11), but that is not what

;;; 2.64 worked
;; wrong: (1 () (3 () ())) => (3 (1 () ()) ()) => for `tree` you predict (5 (3 (1 () ()) ()) (9 (7
;;     () ()) (11 () ()))),

;;; 2.65 worked
;; wrong: (by-way-of-lists union-set => (by-way-of-lists append => should be (0), and not (0 0)

;;; 2.65 another
(define ((by-lists keep?) a b)
  (list->tree
   (let merge ((a (tree->list a)) (b (tree->list b)))
     (cond ((or (null? a) (null? b)) (if keep? (append a b) nil))
           ((> (car a) (car b)) (merge b a))
           ((= (car a) (car b)) (cons (car a) (merge (cdr a) (cdr b))))
           (keep? (cons (car a) (merge (cdr a) b)))
           (else (merge (cdr a) b))))))
(define union-set (by-lists #t))
(define intersection-set (by-lists #f))
;; unclear: (append a b) nil => a nil => should be (1 2), and not (1)

;;; 2.66 worked
;; wrong: ((< given-key => ((> given-key => gave #f, but should give (0 data), or its data

;;; 2.66 another
(define (lookup k t)
  (and (pair? t)
       (if (= k (key (entry t)))
           (entry t)
           (lookup k ((if (< k (key (entry t))) left-branch right-branch) t)))))
;; wrong: (< k => (> k => gave #f, but should give (0 data)

;;; 2.67 worked
;; wrong: '(A D A B B C A) => '(A C A B B D A) => for `decoded` you predict (A C A B B D A), but
;;     that is not what

;;; 2.68 worked
;; wrong: (cons 1 => (cons 0 => gave (0), but should give (1)

;;; 2.68 another
(define (encode-symbol s t)
  (cond ((leaf? t) nil)
        ((memq s (symbols (left-branch t))) (cons 0 (encode-symbol s (left-branch t))))
        ((memq s (symbols t)) (cons 1 (encode-symbol s (right-branch t))))
        (else (error "no such symbol"))))
;; wrong: (memq s (symbols t)) => #t => should be true, but is not: (encode-symbol 'z
;;     (make-code-tree
;; wrong: (define (encode-symbol s t) => (define (encode-symbol s t) (let go ((t t) (bits '()))
;;     (cond ((leaf? t) bits) ((memq s (symbols (car t))) (go (car t) (cons 0 bits))) (else (go
;;     (cadr t) (cons 1 bits)))))) (define (unused s t) => opposite order

;;; 2.69 worked
;; wrong: (adjoin-set (make => (cons (make => should be 8, and not 9

;;; 2.69 another
(define (successive-merge ts)
  (if (null? (cdr ts))
      (car ts)
      (successive-merge (adjoin-set (make-code-tree (car ts) (cadr ts)) (cddr ts)))))
;; wrong: adjoin-set => cons => should be 8, and not 9

;;; 2.70 worked
;; wrong: (* 3 (length song)) => (* 8 (length song)) => fixed-length-bits is not 288

;;; 2.70 another
(define (successive-merge trees)
  (if (null? (cdr trees))
      (car trees)
      (successive-merge (adjoin-set (make-code-tree (car trees) (cadr trees)) (cddr trees)))))
(define (encode-symbol s tree)
  (cond ((leaf? tree) '())
        ((memq s (symbols (left-branch tree))) (cons 0 (encode-symbol s (left-branch tree))))
        (else (cons 1 (encode-symbol s (right-branch tree))))))
(define song-tree (generate-huffman-tree song-weights))
(define song-bits (encode song song-tree))
(define fixed-length-bits (* 3 (length song)))
;; unclear: (* 3 => (* 8 => this file did not start from the stub, whose design is the only one

;;; 2.71 worked
;; wrong: least-frequent 9 => least-frequent 10 => for `least-frequent` you predict 10, but that is
;;     not what happens

;;; 2.73 worked
;; wrong: (deriv (cadr terms) x) => 0 => should be 2, and not 1
;; error: (install-deriv-package) (deriv '(** x 3) 'x) => 0 => in finding the value of the formula
;;     that (deriv '(+ x 3) 'x) gives,

;;; 2.73 another
(define (deriv e x) (if (pair? e) ((get 'deriv (operator e)) (operands e) x) (if (eq? e x) 1 0)))
(put 'deriv '+ (lambda (es x) (make-sum (deriv (car es) x) (deriv (cadr es) x))))
(put 'deriv
     '*
     (lambda (es x)
       (make-sum (make-product (car es) (deriv (cadr es) x))
                 (make-product (cadr es) (deriv (car es) x)))))
;; wrong: (make-sum (make-product => (make-product (make-product => should be 8, and not 3

;;; 2.74 worked
;; wrong: (attach-tag (type-tag file) record)))) => (attach-tag (type-tag file) record) (attach-tag
;;     'north '(al 5))))) => (get-salary (get-record 'ann north-file)) gave 5, but should give 10

;;; 2.74 another
(define (get-record name file)
  (let ((record ((get 'record (type-tag file)) name (contents file))))
    (and record (attach-tag (type-tag file) record))))
(define (get-salary record) ((get 'salary (type-tag record)) (contents record)))
(define (find-employee-record name files) (any (lambda (file) (get-record name file)) files))
;; unclear: (and record => (begin => but should give #f

;;; 2.75 worked
;; wrong: (sin a) => (cos a) => gave 1.9378248434212895, but should give .4948079185090459

;;; 2.75 another
(define ((make-from-mag-ang r a) op)
  (case op ((magnitude) r) ((angle) a) ((real-part) (* r (cos a))) (else (* r (sin a)))))
;; wrong: (sin a) => (cos a) => gave 1.9378248434212895, but should give .4948079185090459

;;; 2.77 worked
;; wrong: generic-calls 2 => generic-calls 1 => for `generic-calls` you predict 1, but that is not
;;     what happens

;;; 2.78 worked
;; wrong: ((number? datum) datum) => ((number? datum) 0) => (contents 1) gave 0, but should give 1

;;; 2.78 another
(define (attach-tag tag x) (if (eq? tag 'scheme-number) x (cons tag x)))
(define (type-tag x) (if (number? x) 'scheme-number (car x)))
(define (contents x) (if (number? x) x (cdr x)))
;; wrong: (eq? tag 'scheme-number) => #f => gave (scheme-number . 0), but should give 0

;;; 2.79 worked
;; wrong: (and (= (real-part a) => (or (= (real-part a) => gave #t, but should give #f

;;; 2.79 another
(define (equ? a b) (apply-generic 'equ? a b))
(put 'equ? '(scheme-number scheme-number) =)
(put 'equ? '(rational rational) equal-rat?)
(put 'equ?
     '(complex complex)
     (lambda (a b) (and (= (real-part a) (real-part b)) (= (imag-part a) (imag-part b)))))
;; wrong: (and => (or => gave #t, but should give #f

;;; 2.80 worked
;; wrong: (magnitude z) => (real-part z) => (=zero? (make-complex-from-real-imag 0 1)) gave #t, but
;;     should give #f

;;; 2.80 another
(define (=zero? x) (apply-generic '=zero? x))
(put '=zero? '(scheme-number) zero?)
(put '=zero? '(rational) (compose zero? numer))
(put '=zero? '(complex) (compose zero? magnitude))
;; wrong: magnitude => real-part => gave #t, but should give #f

;;; 2.81 worked
;; wrong: (eq? (car types) (cadr types)) => false => it tries to coerce arguments that have the same
;;     type

;;; 2.81 another
(define (apply-generic op a b)
  (let ((method (get op (list (car a) (car b))))
        (up (get-coercion (car a) (car b)))
        (down (get-coercion (car b) (car a))))
    (cond (method (method (cdr a) (cdr b)))
          ((eq? (car a) (car b)) (error "no method"))
          (up (apply-generic op (up a) b))
          (else (apply-generic op a (down b))))))
;; unclear: (eq? (car a) (car b)) => #f => have the same type

;;; 2.82 worked
;; error: (cdr types)))) => nil))) => in (apply-generic 'in-feet (yards 2) (feet 1)):

;;; 2.82 another
(define (apply-generic op . xs)
  (define ((to type) x) ((or (get-coercion (car x) type) values) x))
  (any (lambda (target)
         (let* ((ys (map (to (car target)) xs)) (method (get op (map car ys))))
           (and method (apply method (map cdr ys)))))
       xs))
;; wrong: (car target) => (caar xs) => gave #f, but should give (6 1)

;;; 2.83 worked
;; wrong: (make-rational n 1) => (make-rational 1 1) => should be (rational 0 0), and not (rational
;;     1 0)

;;; 2.83 another
(define (raise x) (apply-generic 'raise x))
(put 'raise '(integer) (lambda (n) (make-rational n 1)))
(put 'raise '(rational) (lambda (r) (make-real (/ (numer r) (denom r)))))
(put 'raise '(real) (lambda (x) (make-complex-from-real-imag x 0)))
;; unclear: imag x 0 => imag 0 x => should be (complex 1/4 0), and not (complex 0 .25)

;;; 2.84 worked
;; wrong: (list (raise a) b) => (list b (raise a)) => should be (1/2 0), and not (-1/2 0)

;;; 2.84 another
(define (raise x)
  (case (type-tag x)
    ((integer) (make-rational (contents x) 1))
    ((rational) (make-real (/ (numer (contents x)) (denom (contents x)))))
    ((real) (make-complex-from-real-imag (contents x) 0))))
(define (is-below? a b)
  (memq (type-tag b) (cdr (memq (type-tag a) '(integer rational real complex)))))
(define (apply-generic op . arguments)
  (cond ((get op (map type-tag arguments))
         =>
         (lambda (method) (apply method (map contents arguments))))
        ((apply is-below? arguments) (apply-generic op (raise (car arguments)) (cadr arguments)))
        ((apply is-below? (reverse arguments))
         (apply-generic op (car arguments) (raise (cadr arguments))))
        (else (error "No method"))))
;; unclear: (car arguments) (raise (cadr arguments)) => (raise (cadr arguments)) (car arguments) =>
;;     should be (-1/2 0), and not (1/2 0)

;;; 2.85 worked
;; wrong: (drop (project x)) => (project x) => gave real, but should give integer
;; limit: '(add sub mul div) => '(add sub mul div raise) => in (type-tag (drop
;;     (make-complex-from-real-imag 1 0))):

;;; 2.85 another
(define tower '(integer rational real complex))
(define (raise x)
  (case (type-tag x)
    ((integer) (make-rational (contents x) 1))
    ((rational) (make-real (/ (numer (contents x)) (denom (contents x)))))
    ((real) (make-complex-from-real-imag (contents x) 0))))
(define (project x)
  (case (type-tag x)
    ((complex) (make-real (real-part x)))
    ((real) (make-rational (inexact->exact (round (contents x))) 1))
    ((rational) (make-integer (numer (contents x))))))
(define (equ? a b)
  (case (type-tag a)
    ((complex) (= (imag-part a) (imag-part b)))
    ((real) (= (contents a) (contents b)))
    (else (equal? a b))))
(define (drop x)
  (if (and (pair? x) (memq (type-tag x) (cdr tower)) (equ? x (raise (project x))))
      (drop (project x))
      x))
(define (apply-generic op . arguments)
  (cond ((get op (map type-tag arguments))
         =>
         (lambda (method) (drop (apply method (map contents arguments)))))
        ((memq (type-tag (cadr arguments)) (memq (type-tag (car arguments)) tower))
         (apply-generic op (raise (car arguments)) (cadr arguments)))
        (else (apply-generic op (car arguments) (raise (cadr arguments))))))
;; unclear: (drop (project x)) x => (project x) x => but should give integer

;;; 2.87 worked
;; wrong: (all-zero? (rest-terms terms)) => true => gave #t, but should give #f

;;; 2.87 another
(define (zero-poly? poly) (every (lambda (term) (=zero? (coeff term))) (term-list poly)))
(put '=zero? '(polynomial) zero-poly?)
;; unclear: every => any => but should give

;;; 2.88 worked
;; wrong: (add-poly p (negate-poly q)) => (add-poly q (negate-poly p)) => gave (polynomial x (2 -4)
;;     (0 3)), but should give (polynomial x (2 4)

;;; 2.88 another
(define (sub-poly p q) (add-poly p (mul-poly q (make-poly (variable q) '((0 -1))))))
(put 'sub '(polynomial polynomial) (lambda (p q) (attach-tag 'polynomial (sub-poly p q))))
;; unclear: (0 -1) => (1 -1) => but should give (polynomial x

;;; 2.89 worked
;; wrong: (cons 0 terms) => (cons 1 terms) => gave (7 1 1 1), but should give (7 0 0 1)

;;; 2.91 worked
;; wrong: (adjoin-term term (car rest-of-result)) => (car rest-of-result) => gave (() ((1 1) (0
;;     -1))), but should give (((3 1) (1 1)) ((1 1) (0

;;; 2.93 worked
;; wrong: (mul (numer a) (numer b)) => (mul (numer a) (denom b)) => should be (8 15), and not (10
;;     15)

;;; 2.94 worked
;; wrong: (cadr (div-terms a b)) => (car (div-terms a b)) => gave ((3 1) (1 1)), but should give ((1
;;     1) (0 -1))

;;; 2.96 worked
;; wrong: (scale-terms (/ 1 (common-factor a)) a) => a => gave ((2 1458) (1 -2916) (0 1458)), but
;;     should give ((2 1) (1 -2) (0

;;; 2.97 worked
;; wrong: (scale-terms shrink nn) (scale-terms shrink dd) => nn dd => gave (((1 8)) ((0 24))), but
;;     should give (((1 1)) ((0 3))), or both
