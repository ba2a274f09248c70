;;; 2.1
(define (make-rat n d) (let ((g (* (gcd n d) (if (< d 0) -1 1)))) (cons (/ n g) (/ d g))))
;; wrong: (< d 0) => (< n 0)

;;; 2.2
(define (make-point x y) (vector x y))
(define (x-point p) (vector-ref p 0))
(define (y-point p) (vector-ref p 1))
(define make-segment list)
(define start-segment car)
(define end-segment cadr)
(define (midpoint-segment s) (apply vector-map (lambda (a b) (/ (+ a b) 2)) s))
;; wrong: (+ a b) => (- b a)

;;; 2.4
(define (cons x y) (lambda (m) (m x y)))
(define (cdr z) (z (lambda (p q) q)))
;; wrong: q) q => q) p => first part

;;; 2.5
(define (times-in z p) (if (= (remainder z p) 0) (+ 1 (times-in (/ z p) p)) 0))
(define (my-cons a b) (* (expt 2 a) (expt 3 b)))
(define (my-car z) (times-in z 2))
(define (my-cdr z) (times-in z 3))
;; wrong: p)) 0)) => p)) 1))

;;; 2.6
(define (one f) f)
(define two (lambda (f) (lambda (x) (f (f x)))))
(define (plus m n) (lambda (f) (compose (m f) (n f))))
;; wrong: (compose (m f) (n f)) => (m (n f)) => multiplies

;;; 2.7
(define (lower-bound i) (min (car i) (cdr i)))
(define (upper-bound i) (max (car i) (cdr i)))
;; wrong: (max => (min

;;; 2.8
(define (sub-interval x y) (add-interval x (make-interval (- (upper-bound y)) (- (lower-bound y)))))
;; wrong: (- (upper-bound y)) (- (lower-bound y)) => (- (lower-bound y)) (- (upper-bound y)) => least difference

;;; 2.10
(define (div-interval x y)
  (if (<= (* (lower-bound y) (upper-bound y)) 0)
      (error "spans zero")
      (mul-interval x (make-interval (/ (upper-bound y)) (/ (lower-bound y))))))
;; wrong: (<= (* => (= (-

;;; 2.11
(define (mul-interval x y)
  (let ((a (lower-bound x)) (b (upper-bound x)) (c (lower-bound y)) (d (upper-bound y)))
    (cond ((>= a 0) (make-interval (* (if (< c 0) b a) c) (* (if (< d 0) a b) d)))
          ((<= b 0) (make-interval (* (if (< d 0) b a) d) (* (if (< c 0) a b) c)))
          ((or (>= c 0) (<= d 0)) (mul-interval y x))
          (else (make-interval (min (* a d) (* b c)) (max (* a c) (* b d)))))))
;; wrong: (min (* a d) (* b c)) => (* a d)

;;; 2.12
(define (make-center-percent c p) (make-center-width c (* c p .01)))
(define (percent i) (* 100 (/ (width i) (center i))))
;; wrong: (* c p .01) => p

;;; 2.17
(define (last-pair l) (list-tail l (- (length l) 1)))
;; wrong: list-tail => list-ref => last element

;;; 2.18
(define (reverse l) (if (null? l) l (append (reverse (cdr l)) (list (car l)))))
;; wrong: (append (reverse (cdr l)) (list (car l))) => (cons (reverse (cdr l)) (car l)) => list first
;; wrong: (null? l) => (null? (cdr l)) => needs a pair

;;; 2.19
(define first-denomination car)
(define except-first-denomination cdr)
(define (no-more? coins) (null? coins))
;; wrong: (null? coins) => (null? (cdr coins))

;;; 2.20
(define (same-parity x . more) (cons x (filter (lambda (y) (even? (- x y))) more)))
;; wrong: (cons x (filter => (values (filter => left out

;;; 2.21
(define (square-list l) (if (null? l) l (cons (* (car l) (car l)) (square-list (cdr l)))))
;; wrong: (* (car l) => (+ (car l)

;;; 2.23
(define (for-each f l) (when (pair? l) (f (car l)) (for-each f (cdr l))))
;; wrong: (when => (and
;; wrong: (f (car l)) (for-each f (cdr l)) => (for-each f (cdr l)) (f (car l)) => last to the first

;;; 2.27
(define (deep-reverse t) (if (pair? t) (append (deep-reverse (cdr t)) (list (deep-reverse (car t)))) t))
;; wrong: (deep-reverse (car t)) => (if (pair? (car t)) (reverse (car t)) (car t)) => two levels

;;; 2.28
(define (fringe t) (cond ((null? t) t) ((pair? t) (append (fringe (car t)) (fringe (cdr t)))) (else (list t))))
;; wrong: (append => (cons

;;; 2.29
(define left-branch car)
(define right-branch cadr)
(define branch-length car)
(define branch-structure cadr)
(define (total-weight m) (if (pair? m) (+ (total-weight (cadar m)) (total-weight (cadadr m))) m))
(define (torque b) (* (car b) (total-weight (cadr b))))
(define (steady? m) (or (number? m) (and (apply = (map torque m)) (every steady? (map cadr m)))))
;; wrong: (every steady? (map cadr m)) => #t => not tested

;;; 2.30
(define (square-tree t) (map (lambda (x) (if (list? x) (square-tree x) (* x x))) t))
;; wrong: (square-tree x) => x

;;; 2.31
(define (tree-map f t) (cond ((null? t) t) ((pair? t) (cons (tree-map f (car t)) (tree-map f (cdr t)))) (else (f t))))
;; wrong: (f t) => (* t t) => it squares

;;; 2.32
(define (subsets s) (fold (lambda (x all) (append all (map (lambda (it) (cons x it)) all))) '(()) s))
;; wrong: '(()) => '()

;;; 2.33
(define (map p s) (accumulate (lambda (x y) (cons (p x) y)) nil s))
(define (append a b) (accumulate cons b a))
(define (length s) (accumulate (lambda (x n) (+ n 1)) 0 s))
;; wrong: cons b a => cons a b => exchanged

;;; 2.34
(define (horner-eval x as) (accumulate (lambda (a higher) (+ a (* x higher))) 0 as))
;; wrong: 0 as)) => 0 (reverse as))) => highest power

;;; 2.35
(define (count-leaves t) (accumulate + 0 (map (lambda (x) (if (pair? x) (count-leaves x) 1)) t)))
;; wrong: (count-leaves x) => 1 => top level

;;; 2.36
(define (accumulate-n op init seqs)
  (if (null? (car seqs)) nil (cons (accumulate op init (map car seqs)) (accumulate-n op init (map cdr seqs)))))
;; wrong: init (map car => init (map last

;;; 2.37
(define (matrix-*-vector m v) (map (lambda (row) (dot-product row v)) m))
(define (transpose m) (accumulate-n cons nil m))
(define (matrix-*-matrix m n) (map (lambda (row) (matrix-*-vector (transpose n) row)) m))
;; wrong: (transpose n) => n => not its columns

;;; 2.39
(define (reverse s) (fold-right (lambda (x y) (append y (list x))) nil s))
;; wrong: (append y (list x)) => (cons x y) => order that they came

;;; 2.40
(define (unique-pairs n)
  (if (< n 2) nil (append (unique-pairs (- n 1)) (map (lambda (j) (cons j n)) (enumerate-interval 1 (- n 1))))))
;; wrong: 1 (- n 1)) => 1 n)

;;; 2.41
(define (each low high f) (flatmap f (enumerate-interval low high)))
(define (find-triples n s)
  (each 1 n (lambda (i) (each 1 (- i 1) (lambda (j) (each 1 (- j 1) (lambda (k) (if (= (+ i j k) s) `((,i ,j ,k)) nil))))))))
;; wrong: (- j 1) => j

;;; 2.42
(define empty-board nil)
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (every (lambda (other d) (not (memv (abs (- other (car board))) (list 0 d)))) (cdr board) (iota k 1)))
;; wrong: (list 0 d) => (list d) => no row test

;;; 2.44
(define (up-split p n) (if (= n 0) p (let ((small (up-split p (- n 1)))) (below p (beside small small)))))
;; wrong: p (beside small small) => (beside small small) p => downwards

;;; 2.45
(define (split big small)
  (define (go p n) (if (= n 0) p (big p (small (go p (- n 1)) (go p (- n 1))))))
  go)
;; wrong: (big p (small => (small p (big

;;; 2.46
(define (make-vect x y) (list y x))
(define xcor-vect cadr)
(define ycor-vect car)
(define (add-vect a b) (map + a b))
(define (sub-vect a b) (map - a b))
(define (scale-vect s v) (map (lambda (c) (* s c)) v))
;; wrong: - a b => - b a

;;; 2.47
(define (make-frame o a b) (list o a b))
(define origin-frame car)
(define edge1-frame cadr)
(define edge2-frame caddr)
;; wrong: caddr => cddr => rest of the list

;;; 2.48
(define (make-segment a b) (lambda (start?) (if start? a b)))
(define (start-segment s) (s #t))
(define (end-segment s) (s #f))
;; wrong: (s #f) => (s 0)

;;; 2.49
(define (through . points) (vects->segments (map (lambda (p) (apply make-vect p)) points)))
(define border (segments->painter (through '(0 0) '(0 1) '(1 1) '(1 0) '(0 0))))
(define x-painter (segments->painter (append (through '(0 0) '(1 1)) (through '(0 1) '(1 0)))))
(define rhombus (segments->painter (through '(.5 0) '(0 .5) '(.5 1) '(1 .5) '(.5 0))))
;; wrong: '(1 .5) '(.5 0) => '(1 .5)

;;; 2.50
(define (flip-horiz p) (transform-painter p (make-vect 1 0) (make-vect 0 0) (make-vect 1 1)))
(define (rotate-180 p) (rotate90 (rotate90 p)))
(define (rotate-270 p) (rotate90 (rotate-180 p)))
;; wrong: (rotate-180 p))) => p)) => clockwise

;;; 2.51
(define (below a b) (rotate90 (beside (rotate270 a) (rotate270 b))))
;; wrong: (below a b) => (below b a) => at the bottom

;;; 2.52
(define (corner-split p n)
  (if (= n 0) p (beside (below p (up-split p (- n 1))) (below (right-split p (- n 1)) (corner-split p (- n 1))))))
;; wrong: (up-split p (- n 1)) => (up-split p n)

;;; 2.54
(define (equal? a b) (if (and (pair? a) (pair? b)) (and (equal? (car a) (car b)) (equal? (cdr a) (cdr b))) (eq? a b)))
;; wrong: (equal? (car => (eq? (car

;;; 2.56
(define (exponentiation? e) (tagged-list? e '^))
(define base cadr)
(define exponent caddr)
(define (make-exponentiation b n) (case n ((0) 1) ((1) b) (else (list '^ b n))))
(define (deriv e x)
  (cond ((not (pair? e)) (if (eq? e x) 1 0))
        ((product? e) (make-sum (make-product (cadr e) (deriv (caddr e) x)) (make-product (caddr e) (deriv (cadr e) x))))
        (else (make-product (make-product (exponent e) (make-exponentiation (base e) (- (exponent e) 1))) (deriv (base e) x)))))
;; wrong: (deriv (base e) x) => 1 => of the base

;;; 2.57
(define (augend e) (accumulate make-sum 0 (cddr e)))
(define (multiplicand e) (if (null? (cdddr e)) (caddr e) (cons '* (cddr e))))
;; wrong: (cons '* => (cons '+

;;; 2.58
(define (sum? e) (eq? (cadr e) '+))
(define (product? e) (eq? (cadr e) '*))
(define addend car)
(define multiplier car)
(define (make-sum a b) (list a '+ b))
(define (make-product a b) (list a '* b))
;; wrong: multiplier car => multiplier caddr

;;; 2.59
(define (union-set a b) (fold adjoin-set b a))
;; wrong: adjoin-set => cons => comes twice

;;; 2.60
(define adjoin-set cons)
(define (union-set a b) (append b a))
;; wrong: (append b a) => a

;;; 2.61
(define (adjoin-set x s)
  (cond ((or (null? s) (< x (car s))) (cons x s)) ((= x (car s)) s) (else (cons (car s) (adjoin-set x (cdr s))))))
;; wrong: (< x => (<= x => added again

;;; 2.62
(define (union-set a b)
  (cond ((null? a) b)
        ((null? b) a)
        ((> (car a) (car b)) (union-set b a))
        (else (cons (car a) (union-set (cdr a) (if (= (car a) (car b)) (cdr b) b))))))
;; wrong: (cdr b) b => b b => comes twice
;; wrong: ((null? b) a) => ((null? (delete 'none b)) a) => linearly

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
;; wrong: (append a b) nil => a nil

;;; 2.66
(define (lookup k t)
  (and (pair? t)
       (if (= k (key (entry t))) (entry t) (lookup k ((if (< k (key (entry t))) left-branch right-branch) t)))))
;; wrong: (< k => (> k

;;; 2.68
(define (encode-symbol s t)
  (cond ((leaf? t) nil)
        ((memq s (symbols (left-branch t))) (cons 0 (encode-symbol s (left-branch t))))
        ((memq s (symbols t)) (cons 1 (encode-symbol s (right-branch t))))
        (else (error "no such symbol"))))
;; wrong: (memq s (symbols t)) => #t

;;; 2.69
(define (successive-merge ts)
  (if (null? (cdr ts)) (car ts) (successive-merge (adjoin-set (make-code-tree (car ts) (cadr ts)) (cddr ts)))))
;; wrong: adjoin-set => cons

;;; 2.73
(define (deriv e x) (if (pair? e) ((get 'deriv (operator e)) (operands e) x) (if (eq? e x) 1 0)))
(put 'deriv '+ (lambda (es x) (make-sum (deriv (car es) x) (deriv (cadr es) x))))
(put 'deriv '* (lambda (es x) (make-sum (make-product (car es) (deriv (cadr es) x)) (make-product (cadr es) (deriv (car es) x)))))
;; wrong: (make-sum (make-product => (make-product (make-product

;;; 2.75
(define ((make-from-mag-ang r a) op)
  (case op ((magnitude) r) ((angle) a) ((real-part) (* r (cos a))) (else (* r (sin a)))))
;; wrong: (sin a) => (cos a)

;;; 2.78
(define (attach-tag tag x) (if (eq? tag 'scheme-number) x (cons tag x)))
(define (type-tag x) (if (number? x) 'scheme-number (car x)))
(define (contents x) (if (number? x) x (cdr x)))
;; wrong: (eq? tag 'scheme-number) => #f

;;; 2.79
(define (equ? a b) (apply-generic 'equ? a b))
(put 'equ? '(scheme-number scheme-number) =)
(put 'equ? '(rational rational) equal-rat?)
(put 'equ? '(complex complex) (lambda (a b) (and (= (real-part a) (real-part b)) (= (imag-part a) (imag-part b)))))
;; wrong: (and => (or

;;; 2.80
(define (=zero? x) (apply-generic '=zero? x))
(put '=zero? '(scheme-number) zero?)
(put '=zero? '(rational) (compose zero? numer))
(put '=zero? '(complex) (compose zero? magnitude))
;; wrong: magnitude => real-part

;;; 2.81
(define (apply-generic op a b)
  (let ((method (get op (list (car a) (car b)))) (up (get-coercion (car a) (car b))) (down (get-coercion (car b) (car a))))
    (cond (method (method (cdr a) (cdr b)))
          ((eq? (car a) (car b)) (error "no method"))
          (up (apply-generic op (up a) b))
          (else (apply-generic op a (down b))))))
;; wrong: (eq? (car a) (car b)) => #f => out of steps

;;; 2.82
(define (apply-generic op . xs)
  (define ((to type) x) ((or (get-coercion (car x) type) values) x))
  (any (lambda (target)
         (let* ((ys (map (to (car target)) xs)) (method (get op (map car ys))))
           (and method (apply method (map cdr ys)))))
       xs))
;; wrong: (car target) => (caar xs)
