;;; Lists

;; The empty list.
(define nil '())
(define null nil)
(define empty nil)
;; The same as #t.
(define true #t)
;; The same as #f.
(define false #f)
(define empty? null?)
(define false? not)
;; Whether x is #t or #f.
(define (boolean? x) (or (eq? x #t) (eq? x #f)))

;; The results of calling proc on the elements, from left to right; of several lists, in step.
(define (map proc list . lists)
  (define (over-one list)
    (if (null? list)
        '()
        (cons (proc (car list)) (over-one (cdr list)))))
  (define (over-two a b)
    (if (or (null? a) (null? b))
        '()
        (cons (proc (car a) (car b)) (over-two (cdr a) (cdr b)))))
  (define (over-many lists)
    (if (memq '() lists)
        '()
        (cons (apply proc (map car lists)) (over-many (map cdr lists)))))
  (cond ((null? lists) (over-one list))
        ((null? (cdr lists)) (over-two list (car lists)))
        (else (over-many (cons list lists)))))

;; Calls proc on the elements in order, for its effects.
(define (for-each proc list . lists)
  (if (null? lists)
      (do ((rest list (cdr rest))) ((null? rest)) (proc (car rest)))
      (void (apply map proc list lists))))

(define (%rows lists) (apply map list lists))

;; Combines from the left: (op (op initial a) b).
(define (fold-left op initial list . lists)
  (if (null? lists)
      (do ((rest list (cdr rest)) (result initial (op result (car rest))))
          ((null? rest) result))
      (fold-left (lambda (result row) (apply op result row)) initial (%rows (cons list lists)))))

;; Combines from the right: (op a (op b initial)).
(define (fold-right op initial list . lists)
  (if (null? lists)
      (accumulate op initial list)
      (accumulate (%op-on-row op) initial (%rows (cons list lists)))))
(define foldr fold-right)

;; Combines from the left, the element first: (op b (op a initial)).
(define (fold op initial list . lists)
  (if (null? lists)
      (fold-left (lambda (result x) (op x result)) initial list)
      (fold (%op-on-row op) initial (%rows (cons list lists)))))
(define foldl fold)

(define (%op-on-row op)
  (lambda (row result) (apply op (append row (list result)))))

;; Like fold, but starts with the first element; default is for the empty list.
(define (reduce op default list)
  (if (null? list) default (fold op (car list) (cdr list))))
;; Like fold-left, but starts with the first element.
(define (reduce-left op default list)
  (if (null? list) default (fold-left op (car list) (cdr list))))
;; Like fold-right, but starts with the last element.
(define (reduce-right op default list) (reduce op default (reverse list)))

;; Like map, but joins the resulting lists.
(define (append-map proc . lists) (accumulate append '() (apply map proc lists)))
;; Like map, but leaves out results that are #f.
(define (filter-map proc . lists) (filter values (apply map proc lists)))
;; The list without the elements that are equal? to x.
(define (delete x list) (filter (lambda (y) (not (equal? x y))) list))
;; The list with only the first of each set of equal? elements.
(define (delete-duplicates list)
  (if (null? list) '() (cons (car list) (delete-duplicates (delete (car list) list)))))
(define remove-duplicates delete-duplicates)
;; How many elements pass the test.
(define (count test? list) (length (filter test? list)))
;; The first element that passes the test, or #f.
(define (find test? list)
  (cond ((null? list) #f)
        ((test? (car list)) (car list))
        (else (find test? (cdr list)))))
(define findf find)
;; The index of the first element that passes the test, or #f.
(define (list-index test? list)
  (do ((rest list (cdr rest)) (k 0 (+ k 1)))
      ((or (null? rest) (test? (car rest))) (and (pair? rest) k))))
(define reverse! reverse)

;; The first true result of the test on an element, or #f.
(define (any test? list . lists)
  (if (null? lists)
      (and (not (null? list)) (or (test? (car list)) (any test? (cdr list))))
      (any (lambda (row) (apply test? row)) (%rows (cons list lists)))))
(define ormap any)

;; #f if an element fails the test, or else the last result.
(define (every test? list . lists)
  (if (null? lists)
      (do ((rest list (cdr rest)) (result #t (test? (car rest))))
          ((or (not result) (null? rest)) result))
      (every (lambda (row) (apply test? row)) (%rows (cons list lists)))))
(define andmap every)

;; The first element.
(define (first list) (car list))
;; The second element.
(define (second list) (cadr list))
;; The third element.
(define (third list) (caddr list))
;; The fourth element.
(define (fourth list) (cadddr list))
;; The fifth element.
(define (fifth list) (list-ref list 4))
(define rest cdr)
;; The last pair.
(define (last-pair list) (if (pair? (cdr list)) (last-pair (cdr list)) list))
;; The last element.
(define (last list) (car (last-pair list)))
;; A new list of all but the last element.
(define (except-last-pair list) (list-head list (- (length list) 1)))
;; A new list of the first k elements.
(define (list-head list k)
  (if (= k 0) '() (cons (car list) (list-head (cdr list) (- k 1)))))
(define take list-head)
(define drop list-tail)
;; A new list of the elements from index start up to but not including end.
(define (sublist list start end) (list-head (list-tail list start) (- end start)))
;; A new list of the same elements.
(define (list-copy list) (append list '()))
;; Like list, but the last argument is the tail.
(define (cons* x . rest) (if (null? rest) x (cons x (apply cons* rest))))
(define list* cons*)
;; Joins lists by changing their last pairs.
(define (append! . lists)
  (reduce-right (lambda (front back)
                  (if (null? front) back (begin (set-cdr! (last-pair front) back) front)))
                '()
                lists))
;; The atoms of a tree, as one list.
(define (flatten tree)
  (let gather ((tree tree) (after '()))
    (cond ((null? tree) after)
          ((pair? tree) (gather (car tree) (gather (cdr tree) after)))
          (else (cons tree after)))))

;; A list of k copies of x.
(define (make-list k . x) (vector->list (apply make-vector k x)))
;; (proc 0), (proc 1) and so on, k in all.
(define (build-list k proc) (map proc (iota k)))
;; k numbers, from 0 or from a start, by 1 or by a step.
(define (iota k . start-and-step)
  (let ((start (%optional start-and-step 0 0)) (step (%optional start-and-step 1 1)))
    (do ((i (- k 1) (- i 1)) (numbers '() (cons (+ start (* i step)) numbers)))
        ((< i 0) numbers))))
;; The numbers from 0 or a start, up to but not including an end, by 1 or by a step.
(define (range first . more)
  (let ((start (if (null? more) 0 first)) (end (%optional more 0 first)) (step (%optional more 1 1)))
    (iota (exact (ceiling (/ (- end start) step))) start step)))

(define (%optional arguments k default)
  (if (< k (length arguments)) (list-ref arguments k) default))

;; A new list or vector in the order of less?. Equal elements keep their order.
(define (sort sequence less?)
  (define (merge a b)
    (cond ((null? a) b)
          ((null? b) a)
          ((less? (car b) (car a)) (cons (car b) (merge a (cdr b))))
          (else (cons (car a) (merge (cdr a) b)))))
  (define (sort-first k items)
    (if (< k 2)
        (list-head items k)
        (let ((half (quotient k 2)))
          (merge (sort-first half items) (sort-first (- k half) (list-tail items half))))))
  (if (vector? sequence)
      (list->vector (sort (vector->list sequence) less?))
      (sort-first (length sequence) sequence)))
(define merge-sort sort)

(define mcons cons)
(define mcar car)
(define mcdr cdr)
(define mpair? pair?)
(define mlist list)
(define set-mcar! set-car!)
(define set-mcdr! set-cdr!)
