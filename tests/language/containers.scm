;;; Vectors, tables and records.

(list (vector? #(1)) (vector? '(1)) (vector-length #(1 2)) (vector->list #(1)) (list->vector '(2))) ; => (#t #f 2 (1) #(2))
(list (vector-map + #(1 2) #(10 20)) (subvector #(1 2 3) 1 2)) ; => (#(11 22) #(2))
(list (build-vector 3 square) (make-initialized-vector 2 -)) ; => (#(0 1 4) #(0 -1))
(vector-for-each display #(1 2))                        ; prints: 12
(let* ((v (vector 1 2)) (copy (vector-copy v))) (vector-fill! v 0) (list v copy)) ; => (#(0 0) #(1 2))

(define (finds-a-copy? make)
  (let ((table (make))) (hash-table-set! table (list 1) #t) (hash-table-ref/default table (list 1) #f)))
(map finds-a-copy? (list make-equal-hash-table make-hash-table make-hash)) ; => (#t #t #t)
(map finds-a-copy? (list make-strong-eqv-hash-table make-eq-hash-table make-hasheq)) ; => (#f #f #f)

(define t (make-hash))
(define (contents-of table) (sort (hash-table->alist table) (lambda (a b) (symbol<? (car a) (car b)))))
(begin (hash-table-set! t 'a 1) (hash-table/put! t 'b 2) (hash-table-put! t 'c 3) (hash-set! t 'd 4) (contents-of t)) ; => ((a . 1) (b . 2) (c . 3) (d . 4))
(list (hash-table? t) (hash-table? '()) (hash-table-count t) (hash-table/count t)) ; => (#t #f 4 4)
(list (hash-table/get t 'z 0) (hash-table-ref/default t 'a 0) (hash-table-ref t 'b) (hash-table-get t 'c)) ; => (0 1 2 3)
(begin (hash-table-delete! t 'a) (hash-table/remove! t 'b) (hash-remove! t 'c) (hash-table->alist t)) ; => ((d . 4))
(list (hash-keys t) (hash-table-keys t) (hash-table/key-list t) (hash-values t) (hash-table-values t)) ; => ((d) (d) (d) (4) (4))
(begin (hash-update! t 'd 1+) (hash-table-update! t 'd square) (hash->list t)) ; => ((d . 25))
(begin (hash-table-update!/default t 'e 1+ 0) (list (hash-ref! t 'e 7) (hash-ref! t 'f 8) (hash-table-contains? t 'f))) ; => (1 8 #t)

(begin (put 'op '(a b) 1) (put-coercion 'op '(a b) 2) (2d-put! 'op '(a b) 3) (list (get 'op '(a b)) (get-coercion 'op '(a b)) (2d-get 'op '(a b)))) ; => (1 2 3)

(let () (define-record-type cell (make-cell x) cell? (x cell-x)) (list (cell-x (make-cell 1)) (cell? 1))) ; => (1 #f)
(let () (struct a (x)) (define-struct b (y)) (list (a-x (a 1)) (b-y (make-b 2)) (a? (make-b 2)))) ; => (1 2 #f)
(begin (2d-put! 'p 1 'a) (2d-put! 'p 2 'b) (2d-put! 'q 1 'c) (2d-remove! 'p 1))
(list (2d-get-alist-x 'p) (2d-get-alist-y 1) (2d-get-alist-x 'none)) ; => (((2 . b)) ((q . c)) ())
(begin (2d-remove! 'p 2) (2d-get 'p 2)) ; => #f
