;;; The procedures on lists.

(list nil null empty true false)                        ; => (() () () #t #f)
(list (pair? '()) (null? '()) (empty? '(1)) (not 0) (false? #f) (boolean? '())) ; => (#f #t #f #f #t #f)
(let ((p (cons 1 2))) (set-car! p 3) (set-cdr! p 4) p)  ; => (3 . 4)
(let ((p (mcons 1 (mlist 2)))) (set-mcar! p (mcdr p)) (set-mcdr! p (mpair? (mcar p))) p) ; => ((2) . #t)

;; Each leaf is named for the way to it.
(define (tree path depth)
  (if (= depth 0) path (cons (tree (symbol-append 'a path) (- depth 1)) (tree (symbol-append 'd path) (- depth 1)))))
(define (leaves depth . selectors) (map (lambda (select) (select (tree 'r depth))) selectors))
(leaves 2 caar cadr cdar cddr)                          ; => (aar adr dar ddr)
(leaves 3 caaar caadr cadar caddr cdaar cdadr cddar cdddr) ; => (aaar aadr adar addr daar dadr ddar dddr)
(leaves 4 caaaar caaadr caadar caaddr cadaar cadadr caddar cadddr) ; => (aaaar aaadr aadar aaddr adaar adadr addar adddr)
(leaves 4 cdaaar cdaadr cdadar cdaddr cddaar cddadr cdddar cddddr) ; => (daaar daadr dadar daddr ddaar ddadr dddar ddddr)

(define five '(1 2 3 4 5))
(map (lambda (pick) (pick five)) (list first second third fourth fifth last)) ; => (1 2 3 4 5 5)
(list (rest five) (last-pair five) (except-last-pair five)) ; => ((2 3 4 5) (5) (1 2 3 4))
(list (list-head five 2) (take five 0) (list-tail five 3) (drop five 5) (sublist five 1 3)) ; => ((1 2) () (4 5) () (2 3))
(list (reverse five) (reverse! (list 1 2)))             ; => ((5 4 3 2 1) (2 1))
(let ((copy (list-copy five))) (list (eq? copy five) (equal? copy five))) ; => (#f #t)
(list (cons* 1 2 '(3)) (list* 1 2) (build-list 3 square)) ; => ((1 2 3) (1 . 2) (0 1 4))
(let ((front (list 1))) (append! '() front (list 2)) front) ; => (1 2)
(flatten '((1 (2)) () 3))                               ; => (1 2 3)
(list (memv 1.5 '(1 1.5 2)) (assq 'b '((a 1) (b 2))) (assq 'c '((a 1)))) ; => ((1.5 2) (b 2) #f)

(for-each (lambda (a b) (display (+ a b))) '(1 2) '(10 20)) ; prints: 1122
(list (foldr cons '() '(1 2)) (foldl cons '() '(1 2)))  ; => ((1 2) (2 1))
(list (reduce list 0 '(1 2 3)) (reduce-left list 0 '(1 2 3)) (reduce-right list 0 '(1 2 3))) ; => ((3 (2 1)) ((1 2) 3) (1 (2 3)))
(list (append-map list '(1 2) '(a b)) (filter-map (lambda (n) (and (odd? n) (- n))) five)) ; => ((1 a 2 b) (-1 -3 -5))
(list (delete 1 '(1 2 1)) (delete-duplicates '(2 1 2)) (remove-duplicates '((a) b (a)))) ; => ((2) (2 1) ((a) b))
(list (find even? five) (findf zero? five))             ; => (2 #f)
(list (any even? five) (ormap > '(1 2) '(1 2)) (every odd? five) (andmap + '(1 2) '(3 4))) ; => (#t #f #f 6)
(merge-sort '(3 1 2) <)                                 ; => (1 2 3)

(zip '(1 2 3) '(a b)) ; => ((1 a) (2 b))
(list (for-all? '(1 3) odd?) (for-all? '(1 2) odd?) (for-all? '() odd?)) ; => (#t #f #t)
(list (exists? '(2 3) odd?) (exists? '(2) odd?)) ; => (#t #f)
