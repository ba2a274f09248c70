;;; 2.1
(define (make-rat n d) (let ((g (* (gcd n d) (if (< d 0) -1 1)))) (cons (/ n g) (/ d g))))
;; wrong: (< d 0) => (< n 0) => gave (0 -1), but should give (0 1)

;;; 2.1
(define (make-rat n d) (cons (numerator (/ n d)) (denominator (/ n d))))

;;; 2.2
(define (make-point x y) (vector x y))
(define (x-point p) (vector-ref p 0))
(define (y-point p) (vector-ref p 1))
(define make-segment list)
(define start-segment car)
(define end-segment cadr)
(define (midpoint-segment s) (apply vector-map (lambda (a b) (/ (+ a b) 2)) s))
;; wrong: (+ a b) => (- b a) => gave (-1/2 0), but should give (1/2 0)

;;; 2.2
(define make-point cons)
(define x-point car)
(define y-point cdr)
(define make-segment cons)
(define start-segment car)
(define end-segment cdr)
(define (midpoint-segment s) (cons (average (caar s) (cadr s)) (average (cdar s) (cddr s))))

;;; 2.3
(define (rectangle-by-corners lower-left upper-right) (list 'corners lower-left upper-right))
(define (rectangle-by-size lower-left width height) (list 'size width height))
(define (side pick r) (if (eq? (car r) 'size) ((if (eq? pick x-point) cadr caddr) r) (- (pick (caddr r)) (pick (cadr r)))))
(define (perimeter rectangle) (* 2 (+ (side x-point rectangle) (side y-point rectangle))))
(define (area rectangle) (* (side x-point rectangle) (side y-point rectangle)))
;; wrong: (* 2 => (* 1 => only two of the sides are added

;;; 2.3
(define (rectangle-by-corners lower-left upper-right)
  (lambda (use) (use (- (x-point upper-right) (x-point lower-left)) (- (y-point upper-right) (y-point lower-left)))))
(define (rectangle-by-size lower-left width height) (lambda (use) (use width height)))
(define (perimeter rectangle) (* 2 (rectangle +)))
(define (area rectangle) (rectangle *))

;;; 2.4
(define (cons x y) (lambda (m) (m x y)))
(define (cdr z) (z (lambda (p q) q)))
;; wrong: q) q => q) p => first part

;;; 2.4
(define (my-cdr z) (cadr (z list)))

;;; 2.5
(define (times-in z p) (if (= (remainder z p) 0) (+ 1 (times-in (/ z p) p)) 0))
(define (my-cons a b) (* (expt 2 a) (expt 3 b)))
(define (my-car z) (times-in z 2))
(define (my-cdr z) (times-in z 3))
;; wrong: p)) 0)) => p)) 1)) => gave 1, but should give 0

;;; 2.5
(define (cons a b) (if (zero? a) (expt 3 b) (* 2 (cons (dec a) b))))
(define (car z) (if (odd? z) 0 (inc (car (/ z 2)))))
(define (cdr z) (round (log (/ z (expt 2 (car z))) 3)))

;;; 2.6
(define (one f) f)
(define two (lambda (f) (lambda (x) (f (f x)))))
(define (plus m n) (lambda (f) (compose (m f) (n f))))
;; wrong: (compose (m f) (n f)) => (m (n f)) => multiplies

;;; 2.6
(define ((one f) x) (f x))
(define (two f) (compose f f))
(define (((add a b) f) x) ((a f) ((b f) x)))

;;; 2.7
(define (lower-bound i) (min (car i) (cdr i)))
(define (upper-bound i) (max (car i) (cdr i)))
;; wrong: (max => (min => gave 0, but should give 1

;;; 2.7
(define lower-bound car)
(define upper-bound cdr)

;;; 2.8
(define (sub-interval x y) (add-interval x (make-interval (- (upper-bound y)) (- (lower-bound y)))))
;; wrong: (- (upper-bound y)) (- (lower-bound y)) => (- (lower-bound y)) (- (upper-bound y)) => least difference

;;; 2.8
(define (sub-interval x y) (make-center-width (- (center x) (center y)) (+ (width x) (width y))))

;;; 2.10
(define (div-interval x y)
  (if (<= (* (lower-bound y) (upper-bound y)) 0)
      (error "spans zero")
      (mul-interval x (make-interval (/ (upper-bound y)) (/ (lower-bound y))))))
;; wrong: (<= (* => (= (- => gave #f, but should give #t

;;; 2.10
(define (div-interval x y)
  (if (< (lower-bound y) 0 (upper-bound y))
      (display "it spans zero")
      (mul-interval (make-interval (/ 1 (lower-bound y)) (/ 1 (upper-bound y))) x)))

;;; 2.11
(define (mul-interval x y)
  (let ((a (lower-bound x)) (b (upper-bound x)) (c (lower-bound y)) (d (upper-bound y)))
    (cond ((>= a 0) (make-interval (* (if (< c 0) b a) c) (* (if (< d 0) a b) d)))
          ((<= b 0) (make-interval (* (if (< d 0) b a) d) (* (if (< c 0) a b) c)))
          ((or (>= c 0) (<= d 0)) (mul-interval y x))
          (else (make-interval (min (* a d) (* b c)) (max (* a c) (* b d)))))))
;; wrong: (min (* a d) (* b c)) => (* a d) => gave (-14 21), but should give (-15 21)

;;; 2.11
(define (negated i) (cons (- (cdr i)) (- (car i))))
(define (mul-interval x y)
  (cond ((negative? (center x)) (negated (mul-interval (negated x) y)))
        ((negative? (center y)) (negated (mul-interval x (negated y))))
        ((negative? (car x)) (cons (if (negative? (car y)) (min (* (car x) (cdr y)) (* (cdr x) (car y))) (* (car x) (cdr y))) (* (cdr x) (cdr y))))
        (else (cons (* (if (negative? (car y)) (cdr x) (car x)) (car y)) (* (cdr x) (cdr y))))))

;;; 2.12
(define (make-center-percent c p) (make-center-width c (* c p .01)))
(define (percent i) (* 100 (/ (width i) (center i))))
;; wrong: (* c p .01) => p => gave (195 205), but should give (190 210)

;;; 2.12 loose
(define (make-center-percent c p) (make-interval (* c (- 1 p)) (* c (+ 1 p))))
(define (percent i) (/ (width i) (center i)))

;;; 2.17
(define (last-pair l) (list-tail l (- (length l) 1)))
;; wrong: list-tail => list-ref => last element

;;; 2.17
(define (last-pair l) (if (null? (cdr l)) l (last-pair (cdr l))))

;;; 2.18
(define (reverse l) (if (null? l) l (append (reverse (cdr l)) (list (car l)))))
;; wrong: (append (reverse (cdr l)) (list (car l))) => (cons (reverse (cdr l)) (car l)) => list first
;; wrong: (null? l) => (null? (cdr l)) => needs a pair
;; wrong: (append (reverse (cdr l)) (list (car l))) => (cons (car l) (reverse (cdr l))) => order that they came

;;; 2.18
(define (my-reverse l) (do ((l l (cdr l)) (done '() (cons (car l) done))) ((null? l) done)))

;;; 2.19
(define first-denomination car)
(define except-first-denomination cdr)
(define (no-more? coins) (null? coins))
;; wrong: (null? coins) => (null? (cdr coins)) => gave 0, but should give 1

;;; 2.19
(define first-denomination last)
(define except-first-denomination except-last-pair)
(define no-more? null?)

;;; 2.20
(define (same-parity x . more) (cons x (filter (lambda (y) (even? (- x y))) more)))
;; wrong: (cons x (filter => (values (filter => left out
;; wrong: (cons x (filter (lambda (y) (even? (- x y))) more)) => (reverse (cons x (filter (lambda (y) (even? (- x y))) more))) => built backwards

;;; 2.20
(define (same-parity . all) (filter (if (odd? (car all)) odd? even?) all))

;;; 2.21
(define (square-list l) (if (null? l) l (cons (* (car l) (car l)) (square-list (cdr l)))))
(define (square-list-2 l) (map square l))
;; wrong: (* (car l) => (+ (car l) => gave (2), but should give (1)
;; wrong: (cons (* (car l) (car l)) (square-list (cdr l))) => (reverse (map square l)) => built backwards

;;; 2.21
(define (square-list l) (map square l))
(define (square-list l) (fold-right (lambda (x rest) (cons (square x) rest)) '() l))

;;; 2.23
(define (for-each f l) (when (pair? l) (f (car l)) (for-each f (cdr l))))
;; wrong: (when => (and => gave (1), but should give (1 1 1)
;; wrong: (f (car l)) (for-each f (cdr l)) => (for-each f (cdr l)) (f (car l)) => last to the first

;;; 2.23
(define (my-for-each f l) (do ((l l (cdr l))) ((null? l)) (f (car l))))

;;; 2.27
(define (deep-reverse t) (if (pair? t) (append (deep-reverse (cdr t)) (list (deep-reverse (car t)))) t))
;; wrong: (deep-reverse (car t)) => (if (pair? (car t)) (reverse (car t)) (car t)) => two levels
;; wrong: (deep-reverse (car t)) => (car t) => only the outer

;;; 2.27
(define (reverse-deep t) (if (list? t) (reverse (map reverse-deep t)) t))

;;; 2.28
(define (fringe t) (cond ((null? t) t) ((pair? t) (append (fringe (car t)) (fringe (cdr t)))) (else (list t))))
;; wrong: (append => (cons => gave ((2)), but should give (2)
;; wrong: (fringe (car t)) (fringe (cdr t)) => (fringe (cdr t)) (fringe (car t)) => right to left

;;; 2.28
(define (fringe t) (let go ((t t) (after '())) (if (list? t) (fold-right go after t) (cons t after))))

;;; 2.29
(define left-branch car)
(define right-branch cadr)
(define branch-length car)
(define branch-structure cadr)
(define (total-weight m) (if (pair? m) (+ (total-weight (cadar m)) (total-weight (cadadr m))) m))
(define (torque b) (* (car b) (total-weight (cadr b))))
(define (steady? m) (or (number? m) (and (apply = (map torque m)) (every steady? (map cadr m)))))
;; wrong: (every steady? (map cadr m)) => #t => not tested

;;; 2.29
(define make-mobile cons)
(define make-branch cons)
(define left-branch car)
(define right-branch cdr)
(define branch-length car)
(define branch-structure cdr)
(define (total-weight m) (if (number? m) m (+ (total-weight (cdar m)) (total-weight (cddr m)))))
(define (balanced? m)
  (or (number? m)
      (and (balanced? (cdar m)) (balanced? (cddr m))
           (= (* (caar m) (total-weight (cdar m))) (* (cadr m) (total-weight (cddr m)))))))

;;; 2.30
(define (square-tree t) (map (lambda (x) (if (list? x) (square-tree x) (* x x))) t))
(define (square-tree-2 t) (cond ((null? t) t) ((pair? t) (cons (square-tree-2 (car t)) (square-tree-2 (cdr t)))) (else (square t))))
;; wrong: (square-tree x) => x => gave ((2)), but should give ((4))
;; wrong: (map (lambda (x) (if (list? x) (square-tree x) (* x x))) t) => (map square (flatten t)) => shape of the tree

;;; 2.30
(define (square-tree t) (if (number? t) (square t) (map square-tree t)))
(define (square-tree t) (if (number? t) (square t) (fold-right (lambda (x rest) (cons (square-tree x) rest)) '() t)))

;;; 2.31
(define (tree-map f t) (cond ((null? t) t) ((pair? t) (cons (tree-map f (car t)) (tree-map f (cdr t)))) (else (f t))))
;; wrong: (f t) => (* t t) => it squares

;;; 2.31 loose
(define (tree-map t f) (if (list? t) (map (lambda (x) (tree-map x f)) t) (f t)))

;;; 2.32
(define (subsets s) (fold (lambda (x all) (append all (map (lambda (it) (cons x it)) all))) '(()) s))
;; wrong: '(()) => '() => gave (), but should give (())

;;; 2.32
(define (subsets s) (if (null? s) '(()) (flatmap (lambda (it) (list it (cons (car s) it))) (subsets (cdr s)))))

;;; 2.33
(define (map p s) (accumulate (lambda (x y) (cons (p x) y)) nil s))
(define (append a b) (accumulate cons b a))
(define (length s) (accumulate (lambda (x n) (+ n 1)) 0 s))
;; wrong: cons b a => cons a b => exchanged

;;; 2.33
(define (fold-up op start l) (if (null? l) start (op (car l) (fold-up op start (cdr l)))))
(define (my-map p s) (fold-up (lambda (x y) (cons (p x) y)) '() s))
(define (my-append a b) (fold-up cons b a))
(define (my-length s) (fold-up (lambda (x n) (inc n)) 0 s))

;;; 2.34
(define (horner-eval x as) (accumulate (lambda (a higher) (+ a (* x higher))) 0 as))
;; wrong: 0 as)) => 0 (reverse as))) => highest power
;; wrong: (accumulate (lambda (a higher) (+ a (* x higher))) 0 as) => (if (null? as) 0 (+ (car as) (* x (horner-eval x (cdr as))))) => with `accumulate`

;;; 2.34
(define (horner-eval x as) (fold-left (lambda (higher a) (+ a (* x higher))) 0 (reverse as)))

;;; 2.35
(define (count-leaves t) (accumulate + 0 (map (lambda (x) (if (pair? x) (count-leaves x) 1)) t)))
;; wrong: (count-leaves x) => 1 => top level
;; wrong: (count-leaves x) 1) => (count-leaves x) x) => added, not counted

;;; 2.35
(define (count-leaves t) (accumulate + 0 (map (const 1) (enumerate-tree t))))

;;; 2.36
(define (accumulate-n op init seqs)
  (if (null? (car seqs)) nil (cons (accumulate op init (map car seqs)) (accumulate-n op init (map cdr seqs)))))
;; wrong: init (map car => init (map last => gave (1 1), but should give (2 1)

;;; 2.36
(define (accumulate-n op init seqs) (map (curry accumulate op init) (apply map list seqs)))

;;; 2.37
(define (matrix-*-vector m v) (map (lambda (row) (dot-product row v)) m))
(define (transpose m) (accumulate-n cons nil m))
(define (matrix-*-matrix m n) (map (lambda (row) (matrix-*-vector (transpose n) row)) m))
;; wrong: (transpose n) => n => not its columns

;;; 2.37
(define (transpose m) (apply map list m))
(define (matrix-*-vector m v) (map (curry dot-product v) m))
(define (matrix-*-matrix m n) (transpose (map (curry matrix-*-vector m) (transpose n))))

;;; 2.39
(define (reverse s) (fold-right (lambda (x y) (append y (list x))) nil s))
(define (reverse-left s) (fold-left (lambda (x y) (cons y x)) nil s))
;; wrong: (append y (list x)) => (cons x y) => order that they came

;;; 2.39
(define (reverse s) (foldl cons '() s))
(define (reverse s) (accumulate (lambda (x y) `(,@y ,x)) '() s))

;;; 2.40
(define (unique-pairs n)
  (if (< n 2) nil (append (unique-pairs (- n 1)) (map (lambda (j) (cons j n)) (enumerate-interval 1 (- n 1))))))
;; wrong: 1 (- n 1)) => 1 n) => gave ((1 . 2) (2 . 2)), but should give ((2 1))
;; wrong: (if (< n 2) nil (append (unique-pairs (- n 1)) (map (lambda (j) (cons j n)) (enumerate-interval 1 (- n 1))))) => (flatmap (lambda (i) (map (curry list i) (range 1 i))) (range 1 n)) => n itself

;;; 2.40
(define (unique-pairs n) (flatmap (lambda (i) (map (curry list i) (range 1 i))) (iota n 1)))

;;; 2.41
(define (each low high f) (flatmap f (enumerate-interval low high)))
(define (find-triples n s)
  (each 1 n (lambda (i) (each 1 (- i 1) (lambda (j) (each 1 (- j 1) (lambda (k) (if (= (+ i j k) s) `((,i ,j ,k)) nil))))))))
;; wrong: (- j 1) => j => gave ((4 3 2) (5 2 2) (5 3 1)), but should give ((1 3 5)

;;; 2.41 loose
(define (triples s n)
  (define all (iota n 1))
  (filter (lambda (t) (and (= s (apply + t)) (apply > t))) (for*/list ((i all) (j all) (k all)) (list i j k))))

;;; 2.42
(define empty-board nil)
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (every (lambda (other d) (not (memv (abs (- other (car board))) (list 0 d)))) (cdr board) (iota k 1)))
;; wrong: (list 0 d) => (list d) => no row test

;;; 2.42
(define empty-board '())
(define (adjoin-position row k board) (cons (cons row k) board))
(define (safe? k board)
  (every (lambda (line) (not (memv (line (car board)) (map line (cdr board)))))
         (list car (lambda (q) (+ (car q) (cdr q))) (lambda (q) (- (car q) (cdr q))))))

;;; 2.44
(define (up-split p n) (if (= n 0) p (let ((small (up-split p (- n 1)))) (below p (beside small small)))))
;; wrong: p (beside small small) => (beside small small) p => downwards

;;; 2.44
(define (up-split p n) (fold (lambda (i small) (below p (beside small small))) p (iota n)))

;;; 2.45
(define (split big small)
  (define (go p n) (if (= n 0) p (big p (small (go p (- n 1)) (go p (- n 1))))))
  go)
;; wrong: (big p (small => (small p (big => but should give (((0 0) (2. 0) (0 4)) ((2. 0)

;;; 2.45
(define ((split big small) p n) (fold (lambda (i part) (big p (small part part))) p (iota n)))

;;; 2.46
(define (make-vect x y) (list y x))
(define xcor-vect cadr)
(define ycor-vect car)
(define (add-vect a b) (map + a b))
(define (sub-vect a b) (map - a b))
(define (scale-vect s v) (map (lambda (c) (* s c)) v))
;; wrong: - a b => - b a => gave (0 1), but should give (0 -1)

;;; 2.46
(define make-vect cons)
(define xcor-vect car)
(define ycor-vect cdr)
(define (add-vect a b) (cons (+ (car a) (car b)) (+ (cdr a) (cdr b))))
(define (scale-vect v s) (cons (* s (car v)) (* s (cdr v))))
(define (sub-vect a b) (add-vect a (scale-vect b -1)))

;;; 2.47
(define (make-frame o a b) (list o a b))
(define origin-frame car)
(define edge1-frame cadr)
(define edge2-frame caddr)
;; wrong: caddr => cddr => rest of the list

;;; 2.47
(define make-frame cons*)
(define origin-frame car)
(define edge1-frame cadr)
(define edge2-frame cddr)

;;; 2.48
(define (make-segment a b) (lambda (start?) (if start? a b)))
(define (start-segment s) (s #t))
(define (end-segment s) (s #f))
;; wrong: (s #f) => (s 0) => gave (1 0), but should give (10 0)

;;; 2.48
(define make-segment cons)
(define start-segment car)
(define end-segment cdr)

;;; 2.49
(define (through . points) (vects->segments (map (lambda (p) (apply make-vect p)) points)))
(define border (segments->painter (through '(0 0) '(0 1) '(1 1) '(1 0) '(0 0))))
(define x-painter (segments->painter (append (through '(0 0) '(1 1)) (through '(0 1) '(1 0)))))
(define rhombus (segments->painter (through '(.5 0) '(0 .5) '(.5 1) '(1 .5) '(.5 0))))
;; wrong: '(1 .5) '(.5 0) => '(1 .5) => but should give (((1 0) (2 1)) ((2 1) (1 2)) (

;;; 2.49
(define corners (map make-vect '(0 1 1 0) '(0 0 1 1)))
(define (turned l) (append (cdr l) (list (car l))))
(define (ring points) (segments->painter (map make-segment points (turned points))))
(define outline (ring corners))
(define cross (segments->painter (map make-segment (take corners 2) (drop corners 2))))
(define diamond (ring (map make-vect '(.5 1 .5 0) '(0 .5 1 .5))))

;;; 2.50
(define (flip-horiz p) (transform-painter p (make-vect 1 0) (make-vect 0 0) (make-vect 1 1)))
(define (rotate-180 p) (rotate90 (rotate90 p)))
(define (rotate-270 p) (rotate90 (rotate-180 p)))
;; wrong: (rotate-180 p))) => p)) => clockwise
;; wrong: (make-vect 1 0) (make-vect 0 0) (make-vect 1 1) => (make-vect 0 1) (make-vect 1 1) (make-vect 0 0) => upside down

;;; 2.50
(define (rotate180 p) (transform-painter p (make-vect 1 1) (make-vect 0 1) (make-vect 1 0)))
(define flip-horiz (compose rotate180 flip-vert))
(define rotate270 (compose rotate90 rotate180))

;;; 2.51
(define (below a b) (rotate90 (beside (rotate270 a) (rotate270 b))))
(define ((below-2 low high) frame)
  ((transform-painter low (make-vect 0 0) (make-vect 1 0) (make-vect 0 .5)) frame)
  ((transform-painter high (make-vect 0 .5) (make-vect 1 .5) (make-vect 0 1)) frame))
;; wrong: (below a b) => (below b a) => at the bottom

;;; 2.51
(define (below a b) (rotate270 (beside (rotate90 b) (rotate90 a))))
(define (below a b)
  (define (half p y) (transform-painter p (make-vect 0 y) (make-vect 1 y) (make-vect 0 (+ y .5))))
  (superpose (half a 0) (half b .5)))

;;; 2.52
(define (corner-split p n)
  (if (= n 0) p (beside (below p (up-split p (- n 1))) (below (right-split p (- n 1)) (corner-split p (- n 1))))))
;; wrong: (up-split p (- n 1)) => (up-split p n) => gave 6, but should give 4
;; wrong: (up-split p (- n 1))) (below (right-split p (- n 1)) => (beside p p)) (below (below p p) => two copies

;;; 2.52
(define (corner-split p n) (fold (lambda (k corner) (below (beside p (right-split p k)) (beside (up-split p k) corner))) p (iota n)))

;;; 2.54
(define (equal? a b) (if (and (pair? a) (pair? b)) (and (equal? (car a) (car b)) (equal? (cdr a) (cdr b))) (eq? a b)))
;; wrong: (equal? (car => (eq? (car => gave #f, but should give #t

;;; 2.54
(define (equals? a b) (or (eq? a b) (and (list? a) (list? b) (= (length a) (length b)) (every equals? a b))))

;;; 2.56
(define (exponentiation? e) (tagged-list? e '^))
(define base cadr)
(define exponent caddr)
(define (make-exponentiation b n) (case n ((0) 1) ((1) b) (else (list '^ b n))))
(define (deriv e x)
  (cond ((not (pair? e)) (if (eq? e x) 1 0))
        ((sum? e) (make-sum (deriv (addend e) x) (deriv (augend e) x)))
        ((product? e) (make-sum (make-product (cadr e) (deriv (caddr e) x)) (make-product (caddr e) (deriv (cadr e) x))))
        (else (make-product (make-product (exponent e) (make-exponentiation (base e) (- (exponent e) 1))) (deriv (base e) x)))))
;; wrong: (deriv (base e) x) => 1 => of the base

;;; 2.56
(define (exponentiation? e) (eq? (car e) '**))
(define base second)
(define exponent third)
(define (make-exponentiation b n) (cond ((eqv? n 0) 1) ((eqv? n 1) b) (else `(** ,b ,n))))
(define (deriv e x)
  (cond ((not (pair? e)) (if (eq? e x) 1 0))
        ((sum? e) `(+ ,(deriv (second e) x) ,(deriv (third e) x)))
        ((product? e) `(+ (* ,(second e) ,(deriv (third e) x)) (* ,(third e) ,(deriv (second e) x))))
        (else `(* ,(exponent e) ,(make-exponentiation (base e) (dec (exponent e))) ,(deriv (base e) x)))))

;;; 2.57
(define (augend e) (accumulate make-sum 0 (cddr e)))
(define (multiplicand e) (if (null? (cdddr e)) (caddr e) (cons '* (cddr e))))
;; wrong: (cons '* => (cons '+ => gave 8, but should give 12

;;; 2.57
(define ((rest-by make) e) (reduce-right make #f (cddr e)))
(define augend (rest-by make-sum))
(define multiplicand (rest-by make-product))

;;; 2.58
(define (alone e) (if (null? (cdr e)) (car e) e))
(define (sum? e) (memq '+ e))
(define (product? e) (memq '* e))
(define (addend e) (alone (take-while (lambda (x) (not (eq? x '+))) e)))
(define (augend e) (alone (cdr (memq '+ e))))
(define (multiplicand e) (alone (cddr e)))
(define multiplier car)
(define (make-sum a b) (list a '+ b))
(define (make-product a b) (list a '* b))
;; wrong: multiplier car => multiplier caddr => gave 0, but should give 5

;;; 2.58
(define (bare e) (if (null? (cdr e)) (car e) e))
(define ((has sign) e) (memq sign e))
(define ((before sign) e) (bare (reverse (cdr (memq sign (reverse e))))))
(define ((after sign) e) (bare (reverse (take-while (lambda (x) (not (eq? x sign))) (reverse e)))))
(define ((joined sign) a b) (list a sign b))
(define sum? (has '+))
(define product? (has '*))
(define addend (before '+))
(define augend (after '+))
(define multiplier (before '*))
(define multiplicand (after '*))
(define make-sum (joined '+))
(define make-product (joined '*))

;;; 2.59
(define (union-set a b) (fold adjoin-set b a))
;; wrong: adjoin-set => cons => comes twice

;;; 2.59
(define (union-set a b) (append (filter (lambda (x) (not (element-of-set? x b))) a) b))

;;; 2.60
(define adjoin-set cons)
(define (union-set a b) (append b a))
;; wrong: (append b a) => a => gave (), but should give (1)

;;; 2.60
(define (adjoin-set x s) (append s (list x)))
(define (union-set a b) (fold adjoin-set a b))

;;; 2.61
(define (adjoin-set x s)
  (cond ((or (null? s) (< x (car s))) (cons x s)) ((= x (car s)) s) (else (cons (car s) (adjoin-set x (cdr s))))))
;; wrong: (< x => (<= x => added again

;;; 2.61
(define (adjoin-set x s) (append (filter (lambda (y) (< y x)) s) (list x) (filter (lambda (y) (> y x)) s)))

;;; 2.62
(define (union-set a b)
  (cond ((null? a) b)
        ((null? b) a)
        ((> (car a) (car b)) (union-set b a))
        (else (cons (car a) (union-set (cdr a) (if (= (car a) (car b)) (cdr b) b))))))
;; wrong: (cdr b) b => b b => comes twice
;; wrong: ((null? b) a) => ((null? (delete 'none b)) a) => linearly

;;; 2.62
(define (union-set a b)
  (if (or (null? a) (null? b))
      (append a b)
      (let* ((x (min (car a) (car b))) (without (lambda (s) (if (= x (car s)) (cdr s) s))))
        (cons x (union-set (without a) (without b))))))

;;; 2.65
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
;; wrong: (append a b) nil => a nil => gave (1), but should give (1 2)

;;; 2.65
(define (merged a b) (stream->list (merge (list->stream (tree->list a)) (list->stream (tree->list b)))))
(define (merge a b)
  (cond ((stream-null? a) b)
        ((or (stream-null? b) (<= (stream-car a) (stream-car b))) (cons-stream (stream-car a) (merge b (stream-cdr a))))
        (else (merge b a))))
(define (by-next keep? l) (filter-map (lambda (x y) (and (keep? (eqv? x y)) x)) l (cons #f l)))
(define (union-tree a b) (list->tree (by-next not (merged a b))))
(define (intersection-tree a b) (list->tree (by-next values (merged a b))))

;;; 2.66
(define (lookup k t)
  (and (pair? t)
       (if (= k (key (entry t))) (entry t) (lookup k ((if (< k (key (entry t))) left-branch right-branch) t)))))
;; wrong: (< k => (> k => gave #f, but should give (0 data)

;;; 2.66
(define key car)
(define (lookup k t)
  (cond ((null? t) #f)
        ((< k (key (car t))) (lookup k (cadr t)))
        ((> k (key (car t))) (lookup k (caddr t)))
        (else (car t))))

;;; 2.68
(define (encode-symbol s t)
  (cond ((leaf? t) nil)
        ((memq s (symbols (left-branch t))) (cons 0 (encode-symbol s (left-branch t))))
        ((memq s (symbols t)) (cons 1 (encode-symbol s (right-branch t))))
        (else (error "no such symbol"))))
;; wrong: (memq s (symbols t)) => #t => gave #f, but should give #t
;; wrong: (define (encode-symbol s t) => (define (encode-symbol s t) (let go ((t t) (bits '())) (cond ((leaf? t) bits) ((memq s (symbols (car t))) (go (car t) (cons 0 bits))) (else (go (cadr t) (cons 1 bits)))))) (define (unused s t) => opposite order

;;; 2.68
(define (encode-symbol s t)
  (define (path t)
    (if (leaf? t)
        (and (eq? s (symbol-leaf t)) '())
        (any (lambda (bit) (let ((rest (path (choose-branch bit t)))) (and rest (cons bit rest)))) '(0 1))))
  (or (path t) (error "unknown symbol")))

;;; 2.69
(define (successive-merge ts)
  (if (null? (cdr ts)) (car ts) (successive-merge (adjoin-set (make-code-tree (car ts) (cadr ts)) (cddr ts)))))
;; wrong: adjoin-set => cons => gave 9, but should give 8

;;; 2.69
(define (successive-merge ts)
  (do ((ts ts (adjoin-set (apply make-code-tree (take ts 2)) (drop ts 2)))) ((= (length ts) 1) (first ts))))

;;; 2.70
(define (successive-merge trees)
  (if (null? (cdr trees)) (car trees) (successive-merge (adjoin-set (make-code-tree (car trees) (cadr trees)) (cddr trees)))))
(define (encode-symbol s tree)
  (cond ((leaf? tree) '())
        ((memq s (symbols (left-branch tree))) (cons 0 (encode-symbol s (left-branch tree))))
        (else (cons 1 (encode-symbol s (right-branch tree))))))
(define song-tree (generate-huffman-tree song-weights))
(define song-bits (encode song song-tree))
(define fixed-length-bits (* 3 (length song)))
;; wrong: (* 3 => (* 8 => but should give 108

;;; 2.70
(define song-tree
  (fold-right (lambda (name tree) (make-code-tree (make-leaf name 0) tree))
              (make-code-tree (make-code-tree (make-leaf 'a 0) (make-code-tree (make-leaf 'wah 0) (make-leaf 'boom 0)))
                              (make-code-tree (make-leaf 'sha 0) (make-code-tree (make-leaf 'get 0) (make-leaf 'job 0))))
              '(na yip)))
(define codes '((na 0) (yip 1 0) (a 1 1 0 0) (wah 1 1 0 1 0) (boom 1 1 0 1 1) (sha 1 1 1 0) (get 1 1 1 1 0) (job 1 1 1 1 1)))
(define song-bits (flatmap (lambda (word) (cdr (assq word codes))) song))
(define fixed-length-bits 108)

;;; 2.73
(define (deriv e x) (if (pair? e) ((get 'deriv (operator e)) (operands e) x) (if (eq? e x) 1 0)))
(put 'deriv '+ (lambda (es x) (make-sum (deriv (car es) x) (deriv (cadr es) x))))
(put 'deriv '* (lambda (es x) (make-sum (make-product (car es) (deriv (cadr es) x)) (make-product (cadr es) (deriv (car es) x)))))
;; wrong: (make-sum (make-product => (make-product (make-product => gave 3, but should give 8

;;; 2.73
(define (deriv e x) (cond ((eq? e x) 1) ((pair? e) (apply (get 'deriv (car e)) x (cdr e))) (else 0)))
(define (install-rules)
  (put 'deriv '+ (lambda (x a b) `(+ ,(deriv a x) ,(deriv b x))))
  (put 'deriv '* (lambda (x a b) `(+ (* ,a ,(deriv b x)) (* ,b ,(deriv a x))))))

;;; 2.74
(define (get-record name file)
  (let ((record ((get 'record (type-tag file)) name (contents file))))
    (and record (attach-tag (type-tag file) record))))
(define (get-salary record) ((get 'salary (type-tag record)) (contents record)))
(define (find-employee-record name files) (any (lambda (file) (get-record name file)) files))
;; wrong: (and record => (begin => but should give #f

;;; 2.74
(define (get-record name file)
  (cond (((get 'record (type-tag file)) name (contents file)) => (get 'salary (type-tag file))) (else #f)))
(define (get-salary record) record)
(define (find-employee-record name files)
  (and (pair? files) (or (get-record name (car files)) (find-employee-record name (cdr files)))))

;;; 2.75
(define ((make-from-mag-ang r a) op)
  (case op ((magnitude) r) ((angle) a) ((real-part) (* r (cos a))) (else (* r (sin a)))))
;; wrong: (sin a) => (cos a) => gave 1.9378248434212895, but should give .4948079185090459

;;; 2.75
(define (make-from-mag-ang r a)
  (lambda (op) (cadr (assq op `((magnitude ,r) (angle ,a) (real-part ,(* r (cos a))) (imag-part ,(* r (sin a))))))))

;;; 2.78
(define (attach-tag tag x) (if (eq? tag 'scheme-number) x (cons tag x)))
(define (type-tag x) (if (number? x) 'scheme-number (car x)))
(define (contents x) (if (number? x) x (cdr x)))
;; wrong: (eq? tag 'scheme-number) => #f => gave (scheme-number . 0), but should give 0

;;; 2.78
(define (attach-tag tag x) (if (number? x) x (vector tag x)))
(define (type-tag x) (if (vector? x) (vector-ref x 0) 'scheme-number))
(define (contents x) (if (vector? x) (vector-ref x 1) x))

;;; 2.79
(define (equ? a b) (apply-generic 'equ? a b))
(put 'equ? '(scheme-number scheme-number) =)
(put 'equ? '(rational rational) equal-rat?)
(put 'equ? '(complex complex) (lambda (a b) (and (= (real-part a) (real-part b)) (= (imag-part a) (imag-part b)))))
;; wrong: (and => (or => gave #t, but should give #f

;;; 2.79
(define (equ? a b) (apply-generic 'equ? a b))
(define (install-equality)
  (put 'equ? '(scheme-number scheme-number) eqv?)
  (put 'equ? '(rational rational) equal?)
  (put 'equ? '(complex complex) (lambda (a b) (and (= (magnitude a) (magnitude b)) (= (angle a) (angle b))))))

;;; 2.80
(define (=zero? x) (apply-generic '=zero? x))
(put '=zero? '(scheme-number) zero?)
(put '=zero? '(rational) (compose zero? numer))
(put '=zero? '(complex) (compose zero? magnitude))
;; wrong: magnitude => real-part => gave #t, but should give #f

;;; 2.80
(define (=zero? x) (apply-generic '=zero? x))
(define (install-zero)
  (put '=zero? '(scheme-number) (curry = 0))
  (put '=zero? '(rational) (lambda (r) (= 0 (numer r))))
  (put '=zero? '(complex) (lambda (z) (= 0 (real-part z) (imag-part z)))))

;;; 2.81
(define (apply-generic op a b)
  (let ((method (get op (list (car a) (car b)))) (up (get-coercion (car a) (car b))) (down (get-coercion (car b) (car a))))
    (cond (method (method (cdr a) (cdr b)))
          ((eq? (car a) (car b)) (error "no method"))
          (up (apply-generic op (up a) b))
          (else (apply-generic op a (down b))))))
;; wrong: (eq? (car a) (car b)) => #f => have the same type

;;; 2.81
(define (apply-generic op . xs)
  (define ((to type) x) ((or (and (not (eq? (car x) type)) (get-coercion (car x) type)) values) x))
  (define (try ys) (let ((method (get op (map car ys)))) (and method (apply method (map cdr ys)))))
  (or (any (lambda (x) (try (map (to (car x)) xs))) xs) (error "no method")))

;;; 2.82
(define (apply-generic op . xs)
  (define ((to type) x) ((or (get-coercion (car x) type) values) x))
  (any (lambda (target)
         (let* ((ys (map (to (car target)) xs)) (method (get op (map car ys))))
           (and method (apply method (map cdr ys)))))
       xs))
;; wrong: (car target) => (caar xs) => gave #f, but should give (6 1)

;;; 2.82
(define (apply-generic op . xs)
  (define (all-reach? type) (every (lambda (x) (or (eq? (car x) type) (get-coercion (car x) type))) xs))
  (let* ((type (find all-reach? (map car xs)))
         (ys (map (lambda (x) (if (eq? (car x) type) x ((get-coercion (car x) type) x))) xs)))
    (apply (get op (map car ys)) (map contents ys))))

;;; 2.83
(define (raise x) (apply-generic 'raise x))
(put 'raise '(integer) (lambda (n) (make-rational n 1)))
(put 'raise '(rational) (lambda (r) (make-real (/ (numer r) (denom r)))))
(put 'raise '(real) (lambda (x) (make-complex-from-real-imag x 0)))
;; wrong: imag x 0 => imag 0 x => but should give (complex

;;; 2.83
(define (raise x)
  (case (type-tag x)
    ((integer) (make-rational (contents x) 1))
    ((rational) (make-real (exact->inexact (/ (numer (contents x)) (denom (contents x))))))
    ((real) (make-complex-from-mag-ang (contents x) 0))))

;;; 2.84
(define (raise x)
  (case (type-tag x)
    ((integer) (make-rational (contents x) 1))
    ((rational) (make-real (/ (numer (contents x)) (denom (contents x)))))
    ((real) (make-complex-from-real-imag (contents x) 0))))
(define (is-below? a b) (memq (type-tag b) (cdr (memq (type-tag a) '(integer rational real complex)))))
(define (apply-generic op . arguments)
  (cond ((get op (map type-tag arguments)) => (lambda (method) (apply method (map contents arguments))))
        ((apply is-below? arguments) (apply-generic op (raise (car arguments)) (cadr arguments)))
        ((apply is-below? (reverse arguments)) (apply-generic op (car arguments) (raise (cadr arguments))))
        (else (error "No method"))))
;; wrong: (car arguments) (raise (cadr arguments)) => (raise (cadr arguments)) (car arguments) => but should give

;;; 2.84
(define (raise x)
  (case (type-tag x)
    ((integer) (make-rational (contents x) 1))
    ((rational) (make-real (/ (numer (contents x)) (denom (contents x)))))
    ((real) (make-complex-from-real-imag (contents x) 0))
    (else #f)))
(define (raised-to type x) (and x (if (eq? (type-tag x) type) x (raised-to type (raise x)))))
(define (apply-generic op . arguments)
  (define (all-as model) (map (lambda (x) (raised-to (type-tag model) x)) arguments))
  (define same (find (lambda (all) (every values all)) (map all-as arguments)))
  (apply (or (get op (map type-tag same)) (error "No method")) (map contents same)))

;;; 2.85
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
  (if (and (pair? x) (memq (type-tag x) (cdr tower)) (equ? x (raise (project x)))) (drop (project x)) x))
(define (apply-generic op . arguments)
  (cond ((get op (map type-tag arguments)) => (lambda (method) (drop (apply method (map contents arguments)))))
        ((memq (type-tag (cadr arguments)) (memq (type-tag (car arguments)) tower))
         (apply-generic op (raise (car arguments)) (cadr arguments)))
        (else (apply-generic op (car arguments) (raise (cadr arguments))))))
;; wrong: (drop (project x)) x => (project x) x => but should give integer

;;; 2.85
(define (value x)
  (case (type-tag x)
    ((complex) (real-part x))
    ((rational) (/ (numer (contents x)) (denom (contents x))))
    (else (contents x))))
(define (is-complex? x) (eq? (type-tag x) 'complex))
(define (drop x)
  (cond ((or (number? x) (and (is-complex? x) (not (zero? (imag-part x))))) x)
        (else (let ((q (inexact->exact (value x))))
                (if (integer? q) (make-integer q) (make-rational (numerator q) (denominator q)))))))
(define (apply-generic op . arguments)
  (define (complex x) (if (is-complex? x) x (make-complex-from-real-imag (value x) 0)))
  (define method (get op (map type-tag arguments)))
  (if method (drop (apply method (map contents arguments))) (apply apply-generic op (map complex arguments))))

;;; 2.87
(define (zero-poly? poly) (every (lambda (term) (=zero? (coeff term))) (term-list poly)))
(put '=zero? '(polynomial) zero-poly?)
;; wrong: every => any => but should give

;;; 2.87
(define (zero-terms? terms) (or (empty-termlist? terms) (and (=zero? (coeff (first-term terms))) (zero-terms? (rest-terms terms)))))
(define (zero-poly? poly) (zero-terms? (term-list poly)))
(put '=zero? '(polynomial) zero-poly?)

;;; 2.88
(define (sub-poly p q) (add-poly p (mul-poly q (make-poly (variable q) '((0 -1))))))
(put 'sub '(polynomial polynomial) (lambda (p q) (attach-tag 'polynomial (sub-poly p q))))
;; wrong: (0 -1) => (1 -1) => but should give (polynomial x

;;; 2.88
(define (negated term) (make-term (order term) (sub 0 (coeff term))))
(define (sub-poly p q) (add-poly p (make-poly (variable q) (map negated (term-list q)))))
(put 'sub '(polynomial polynomial) (lambda (p q) (attach-tag 'polynomial (sub-poly p q))))
