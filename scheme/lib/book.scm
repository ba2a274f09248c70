;;; The book's helpers

;; Calls the user's procedure of this name if there is one. It is for what the book's own
;; programs leave to an exercise.
(define-syntax %own
  (syntax-rules () ((_ name operand ...) ((%users 'name name) operand ...))))

;; One more than x.
(define (inc x) (+ x 1))
;; One less than x.
(define (dec x) (- x 1))
;; x times x.
(define (square x) (* x x))
;; x times x times x.
(define (cube x) (* x x x))
;; x itself.
(define (identity x) x)
;; The mean of the numbers.
(define (average x . more) (/ (apply + x more) (+ 1 (length more))))
;; Whether a divides b.
(define (divides? a b) (= (remainder b a) 0))
;; The smallest divisor of n above 1.
(define (smallest-divisor n)
  (do ((d 2 (+ d 1)))
      ((or (> (square d) n) (divides? d n)) (if (> (square d) n) n d))))
;; Whether n is a prime.
(define (prime? n) (and (> n 1) (= (%own smallest-divisor n) n)))
;; The nth Fibonacci number.
(define (fib n) (do ((k 0 (+ k 1)) (a 0 b) (b 1 (+ a b))) ((>= k n) a)))
;; The product of the integers from 1 to n.
(define (factorial n) (apply * (enumerate-interval 1 n)))
;; Applies f again and again, from a guess, until the value changes by less than .00001.
(define (fixed-point f guess)
  (let ((next (f guess)))
    (if (< (abs (- next guess)) .00001) next (fixed-point f next))))
;; The procedure that averages x with (f x).
(define (average-damp f) (lambda (x) (average x (f x))))

;; The list without the elements that pass a test, or that equal an item; under #lang racket,
;; without the first that equals the item.
(define (remove test-or-item list . same?)
  (cond ((memq (%dialect) '(racket scheme))
         (let ((found (apply member test-or-item list same?)))
           (if found (append (take list (- (length list) (length found))) (cdr found)) list)))
        ((procedure? test-or-item) (filter-not test-or-item list))
        (else (delete test-or-item list))))
;; The leaves of a tree, as a list.
(define (enumerate-tree tree) (flatten tree))
;; Accumulates the first elements of the sequences, then the second, and so on.
(define (accumulate-n op initial sequences)
  (map (lambda (column) (accumulate op initial column)) (%rows sequences)))

;; The contents with a type tag in front.
(define (attach-tag tag contents) (cons tag contents))
;; The tag of a tagged datum.
(define (type-tag datum) (if (pair? datum) (car datum) (error "this has no type tag:" datum)))
;; A tagged datum without its tag.
(define (contents datum) (type-tag datum) (cdr datum))
;; Applies the procedure that put has stored for the operation and the arguments' tags.
(define (apply-generic op . arguments)
  (let ((tags (map (%users 'type-tag type-tag) arguments)))
    (apply (or (get op tags) (error "no method has been put for" op tags))
           (map (%users 'contents contents) arguments))))
;; Whether x is a list that starts with the tag.
(define (tagged-list? x tag) (and (pair? x) (eq? (car x) tag)))

;; Displays x on a new line.
(define (display-line x) (newline) (display x))
;; Displays each element on a new line.
(define (display-stream stream) (stream-for-each display-line stream))
;; The stream of the sums of two streams' elements.
(define (add-streams a b) (stream-map + a b))
;; The stream of the products of two streams' elements.
(define (mul-streams a b) (stream-map * a b))
;; The stream with each element multiplied by the factor.
(define (scale-stream stream factor) (stream-map (lambda (x) (* x factor)) stream))
;; The stream of running totals.
(define (partial-sums stream)
  (let from ((total 0) (rest stream))
    (if (stream-null? rest)
        the-empty-stream
        (let ((total (+ total (stream-car rest))))
          (cons-stream total (from total (stream-cdr rest)))))))
;; The stream of the integers from low to high.
(define (stream-enumerate-interval low high)
  (stream-take (integers-starting-from low) (max 0 (+ 1 (floor (- high low))))))
;; The stream n, n + 1, n + 2 and so on.
(define (integers-starting-from n) (cons-stream n (integers-starting-from (+ n 1))))
;; The stream 1, 2, 3 and so on.
(define integers (cons-stream 1 (integers-starting-from 2)))
;; The stream 1, 1, 1 and so on.
(define ones (cons-stream 1 ones))
;; The elements of two streams in turn.
(define (interleave a b)
  (if (stream-null? a) b (cons-stream (stream-car a) (interleave b (stream-cdr a)))))

;; Goes back to the last amb unless x is true. At top level, require also loads modules.
(define (require x) (if (not x) (amb)))
;; Each element in turn, as amb chooses.
(define (an-element-of items)
  (require (pair? items))
  (amb (car items) (an-element-of (cdr items))))
;; Each integer from low to high in turn, as amb chooses.
(define (an-integer-between low high)
  (require (<= low high))
  (amb low (an-integer-between (+ low 1) high)))
;; Each integer from low on in turn, as amb chooses.
(define (an-integer-starting-from low) (amb low (an-integer-starting-from (+ low 1))))
;; Whether no element of the list is there twice.
(define (distinct? items)
  (or (null? items) (and (not (member (car items) (cdr items))) (distinct? (cdr items)))))
;; Whether one of the two is true, but not both.
(define (xor a b) (if a (and (not b) a) b))
