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
(define cons? pair?)
;; Whether x is #t or #f.
(define (boolean? x) (or (eq? x #t) (eq? x #f)))
;; Whether both are #t, or both #f.
(define (boolean=? a b) (and (boolean? a) (eq? a b)))

;; The rest of the list from x on, going by equal? or by a given test, or #f.
(define (member x list . same?)
  (if (null? same?) (%member x list) (memf (lambda (y) ((car same?) x y)) list)))
;; The first pair in the list whose car is the key, going by equal? or by a given test, or #f.
(define (assoc key list . same?)
  (if (null? same?) (%assoc key list) (assf (lambda (y) ((car same?) key y)) list)))
;; The rest of the list from the first element that passes the test, or #f.
(define (memf test? list)
  (cond ((null? list) #f)
        ((test? (car list)) list)
        (else (memf test? (cdr list)))))
(define find-tail memf)
;; The first pair in the list whose car passes the test, or #f.
(define (assf test? list) (find (lambda (entry) (test? (car entry))) list))
;; A new list without the pairs whose car is equal? to the key.
(define (del-assoc key list) (filter-not (lambda (entry) (equal? (car entry) key)) list))
;; The same, going by eqv?.
(define (del-assv key list) (filter-not (lambda (entry) (eqv? (car entry) key)) list))
(define del-assq del-assv)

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
;; A list of the first elements of the lists, then one of their second elements, and so on.
(define (zip . lists) (apply map list lists))
;; Whether every element passes the test. As in MIT Scheme, the list comes first.
(define (for-all? list test?) (every test? list))
;; Whether some element passes the test. As in MIT Scheme, the list comes first.
(define (exists? list test?) (any test? list))
;; Like map, but leaves out results that are #f.
(define (filter-map proc . lists) (filter values (apply map proc lists)))
;; The elements that fail the test.
(define (filter-not test? list) (filter (lambda (x) (not (test? x))) list))
;; Two values: the elements that pass the test, and those that fail it.
(define (partition test? list)
  (let ((judged (map (lambda (x) (cons (test? x) x)) list)))
    (values (map cdr (filter car judged)) (map cdr (filter-not car judged)))))
;; The list without the elements that are the same as x, by equal? or by a given test.
(define (delete x list . same?)
  (filter (if (null? same?) (lambda (y) (not (equal? x y))) (lambda (y) (not ((car same?) x y))))
          list))
;; The list with only the first of each set of elements that are the same, by equal? or by a given
;; test.
(define (delete-duplicates list . same?)
  (define seen (make-equal-hash-table))
  (define (keep-if-new kept x)
    (cond ((pair? same?) (if (any (lambda (y) ((car same?) y x)) kept) kept (cons x kept)))
          ((hash-has-key? seen x) kept)
          (else (%table-fill! seen x #t) (cons x kept))))
  (reverse (fold-left keep-if-new '() list)))
(define remove-duplicates delete-duplicates)
;; How many elements pass the test; of several lists, in step.
(define (count test? . lists) (length (apply filter-map test? lists)))
;; The first element that passes the test, or #f.
(define (find test? list)
  (cond ((null? list) #f)
        ((test? (car list)) (car list))
        (else (find test? (cdr list)))))
(define findf find)
;; The index of the first element that passes the test, or #f.
(define (list-index test? . lists)
  (let ((rest (memf (lambda (row) (apply test? row)) (%rows lists))))
    (and rest (- (apply min (map length lists)) (length rest)))))
;; The index of the first element that is the same as x, by equal? or by a given test, or #f.
(define (index-of list x . same?)
  (list-index (lambda (y) ((%optional same? 0 equal?) y x)) list))
;; The first element for which proc gives the least number.
(define (argmin proc list) (%best < proc list))
;; The first element for which proc gives the greatest number.
(define (argmax proc list) (%best > proc list))
(define (%best better? proc list)
  (let ((scored (map (lambda (x) (cons (proc x) x)) list)))
    (cdr (fold (lambda (x best) (if (better? (car x) (car best)) x best)) (car scored) scored))))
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
;; The sixth element.
(define (sixth list) (list-ref list 5))
;; The seventh element.
(define (seventh list) (list-ref list 6))
;; The eighth element.
(define (eighth list) (list-ref list 7))
;; Replaces the element at index k.
(define (list-set! list k x) (list-ref list k) (set-car! (list-tail list k) x))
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
;; The last k elements.
(define (take-right list k) (list-tail list (- (length list) k)))
;; A new list of all but the last k elements.
(define (drop-right list k) (reverse (list-tail (reverse list) k)))
;; Two values: the first k elements, and the rest.
(define (split-at list k) (values (list-head list k) (list-tail list k)))
;; The elements before the first that fails the test.
(define (take-while test? list) (drop-right list (length (drop-while test? list))))
;; The list from the first element that fails the test.
(define (drop-while test? list) (or (memf (negate test?) list) '()))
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
  (let ((start (if (null? more) 0 first))
        (end (%optional more 0 first))
        (step (%optional more 1 1)))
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
(define mlist? list?)
(define mlength length)
(define mlist-ref list-ref)
(define mlist-tail list-tail)
(define mappend append)
(define mappend! append!)
(define mreverse reverse)
(define mmap map)
(define mfor-each for-each)
(define mmemq memq)
(define mmember member)
(define massq assq)
(define massv assv)
(define massoc assoc)
(define list->mlist list-copy)
(define mlist->list list-copy)
