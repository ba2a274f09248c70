;;; Generators of inputs, for for-any. They make all their choices with pick, and 0 is always the
;;; simplest choice. So the check can shrink any input, by making it again with lower choices.

(define %state 1)
(define %size 0)
(define %full-size 12)
(define %planned #f)
(define %choices '())

(define (%generate seed-and-size thunk)
  (set! %state (+ 1 (modulo (expt (+ (car seed-and-size) 31337) 5) 2147483646)))
  (%draw (cadr seed-and-size) #f thunk))
(define (%replay choices thunk) (%draw %full-size choices thunk))

;; The choices that thunk makes, and an expression for each value that it gives.
(define (%draw size planned thunk)
  (set! %size size)
  (set! %planned planned)
  (set! %choices '())
  (let ((inputs (map %expression (thunk))))
    (cons (reverse %choices) inputs)))

(define (%expression x)
  (cond ((procedure? x) (x))
        ((or (number? x) (boolean? x)) x)
        (else (list 'quote x))))

;; A number from 0 to n - 1.
(define (pick n)
  (set! %state (modulo (* %state 48271) 2147483647))
  (let ((choice (cond ((not %planned) (modulo (quotient %state 16) n))
                      ((null? %planned) 0)
                      (else (min (car %planned) (- n 1))))))
    (if (pair? %planned) (set! %planned (cdr %planned)))
    (set! %choices (cons choice %choices))
    choice))

;; A whole number. In the first trials it is close to 0.
(define (between low high)
  (let* ((all (+ (- high low) 1))
         (k (pick (if (< %size %full-size) (min all (+ %size 2)) all)))
         (both-ways (* 2 (min (- low) high))))
    (cond ((>= low 0) (+ low k))
          ((<= high 0) (- high k))
          ((<= k both-ways) (if (odd? k) (quotient (+ k 1) 2) (- (quotient k 2))))
          ((> high (- low)) (+ low k))
          (else (- high k)))))

(define (one-of . items) (list-ref items (pick (length items))))

;; An input that is an expression, and not a value to be quoted.
(define (code expression) (lambda () expression))
(define-syntax-rule (any-of expression ...) (code (one-of 'expression ...)))

(define-syntax-rule (list-of least most generator)
  (build-list (between least most) (lambda (i) generator)))

;; Some of the items, in any order, and none twice.
(define (some-of least most items)
  (let next ((left (between least most)) (items items))
    (if (= left 0)
        '()
        (let ((item (apply one-of items)))
          (cons item (next (- left 1) (delete item items)))))))

(define (an-ordered-set most) (sort (some-of 0 most (append (iota 10) '(-1 -4))) <))

;; A list of numbers and of such lists. No two leaves are the same, and no inner list is empty.
(define (a-tree)
  (define leaf 1)
  (define (item depth)
    (cond ((and (> depth 0) (= (pick 3) 2)) (list-of 1 3 (item (- depth 1))))
          (else (set! leaf (+ leaf 1)) leaf)))
  (list-of 0 4 (item 3)))

;; An expression that makes the bindings, does the operations, and gives the value of the last.
(define (script bindings . operations) (code `(let* ,bindings ,@(apply append operations))))
