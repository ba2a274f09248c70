;;; Vectors, tables and records

;; A new vector of the results of calling proc on the elements.
(define (vector-map proc . vectors) (list->vector (apply map proc (map vector->list vectors))))
;; Calls proc on the elements in order.
(define (vector-for-each proc . vectors) (apply for-each proc (map vector->list vectors)))
;; Replaces every element with x, or those from a start up to but not including an end.
(define (vector-fill! vector x . bounds)
  (do ((k (%optional bounds 0 0) (+ k 1)))
      ((>= k (%optional bounds 1 (vector-length vector))))
    (vector-set! vector k x)))
;; A new vector of the same elements, or of those from a start up to but not including an end.
(define (vector-copy vector . bounds)
  (subvector vector (%optional bounds 0 0) (%optional bounds 1 (vector-length vector))))
;; The vectors joined.
(define (vector-append . vectors) (list->vector (append-map vector->list vectors)))
;; A new vector of the elements that pass the test.
(define (vector-filter test? vector) (list->vector (filter test? (vector->list vector))))
;; How many elements pass the test.
(define (vector-count test? vector) (count test? (vector->list vector)))
;; The index of the first element that is equal? to x, or #f.
(define (vector-member x vector) (index-of (vector->list vector) x))
;; A new vector of the first k elements.
(define (vector-head vector k) (subvector vector 0 k))
(define vector-take vector-head)
;; A new vector of all but the first k elements.
(define (vector-tail vector k) (vector-copy vector k))
(define vector-drop vector-tail)
;; A new vector of the elements from index start up to but not including end.
(define (subvector vector start end) (list->vector (sublist (vector->list vector) start end)))
;; The vector of (proc 0), (proc 1) and so on, k in all.
(define (build-vector k proc) (list->vector (build-list k proc)))
(define make-initialized-vector build-vector)

;; An empty table whose keys are compared by equal?.
(define (make-hash-table . options) (make-equal-hash-table))
;; A table whose keys are compared by equal?, filled from a list of pairs if one is given.
(define (make-hash . entries) (%filled (make-equal-hash-table) entries))
;; The same, but keys are compared by eqv?.
(define (make-hasheq . entries) (%filled (make-strong-eqv-hash-table) entries))
(define make-hasheqv make-hasheq)
(define (%filled table entries)
  (for-each (lambda (entry) (%table-fill! table (car entry) (cdr entry))) (%optional entries 0 '()))
  table)
(define make-eq-hash-table make-strong-eqv-hash-table)
(define make-string-hash-table make-equal-hash-table)
(define hash? hash-table?)
(define hash-table-size hash-table-count)
(define hash-table/put! hash-table-set!)
(define hash-table-put! hash-table-set!)
(define hash-set! hash-table-set!)
(define hash-table/get hash-table-ref/default)
(define hash-table/remove! hash-table-delete!)
(define hash-remove! hash-table-delete!)
(define hash-table/count hash-table-count)
(define hash-count hash-table-count)

(define %absent '(absent))

;; The value under the key; if there is none, the default, called if it is a procedure.
(define (hash-ref table key . default)
  (let ((value (hash-table-ref/default table key %absent)))
    (cond ((not (eq? value %absent)) value)
          ((null? default) (error "the table has no key" key))
          ((procedure? (car default)) ((car default)))
          (else (car default)))))
;; Like hash-ref; but if there is a value, gives what a fourth argument makes of it.
(define (hash-table-ref table key . fail-and-succeed)
  (if (and (= (length fail-and-succeed) 2) (hash-has-key? table key))
      ((cadr fail-and-succeed) (hash-ref table key))
      (apply hash-ref table key fail-and-succeed)))
(define hash-table-get hash-ref)
;; Like hash-ref, but stores the default.
(define (hash-ref! table key default)
  (let ((value (hash-ref table key default)))
    (hash-set! table key value)
    value))
;; Whether the table has the key.
(define (hash-has-key? table key) (not (eq? (hash-table-ref/default table key %absent) %absent)))
(define hash-table-contains? hash-has-key?)
;; Replaces the value under the key with what proc makes of it.
(define (hash-update! table key proc . default)
  (hash-set! table key (proc (apply hash-ref table key default))))
(define hash-table-update! hash-update!)
;; The same, with a default that is never called.
(define (hash-table-update!/default table key proc default)
  (hash-update! table key proc (const default)))
;; The keys, in no particular order.
(define (hash-table-keys table) (map car (%table-entries table)))
(define hash-keys hash-table-keys)
(define hash-table/key-list hash-table-keys)
;; The values, in the order of the keys.
(define (hash-table-values table) (map cdr (%table-entries table)))
(define hash-values hash-table-values)
;; A list of (key . value) pairs.
(define (hash-table->alist table) (map cons (hash-keys table) (hash-values table)))
(define hash->list hash-table->alist)
;; The list of what proc makes of each key and its value.
(define (hash-map table proc) (map proc (hash-keys table) (hash-values table)))
;; Calls proc on each key and its value.
(define (hash-for-each table proc) (void (hash-map table proc)))
(define hash-table-walk hash-for-each)
;; Removes every key.
(define (hash-table-clear! table)
  (for-each (lambda (key) (hash-remove! table key)) (hash-keys table)))
(define hash-clear! hash-table-clear!)

(define %operations (make-equal-hash-table))
;; Stores an item in the operation table of section 2.4.3.
(define (put op type item) (hash-set! %operations (cons op type) item))
;; The item in the operation table, or #f.
(define (get op type) (hash-table/get %operations (cons op type) #f))

(define %coercions (make-equal-hash-table))
;; Stores a procedure in the coercion table of section 2.5.2.
(define (put-coercion from to proc) (hash-set! %coercions (cons from to) proc))
;; The procedure in the coercion table, or #f.
(define (get-coercion from to) (hash-table/get %coercions (cons from to) #f))

(define %associations (make-equal-hash-table))
;; Stores an item under two keys.
(define (2d-put! x y item) (hash-set! %associations (cons x y) item))
;; The item under two keys, or #f.
(define (2d-get x y) (hash-table/get %associations (cons x y) #f))

;; The second key and the item, as a pair, for everything whose first key is x.
(define (2d-get-alist-x x) (%2d-alist car cdr x))
;; The first key and the item, as a pair, for everything whose second key is y.
(define (2d-get-alist-y y) (%2d-alist cdr car y))
(define (%2d-alist known other key)
  (filter-map (lambda (entry)
                (and (equal? (known (car entry)) key) (cons (other (car entry)) (cdr entry))))
              (hash-table->alist %associations)))
;; Forgets the item under two keys.
(define (2d-remove! x y) (hash-table-delete! %associations (cons x y)))

;; (define-record-type name (constructor field ...) predicate (field selector mutator) ...)
;; A new type of record. The mutators are optional.
(define-syntax define-record-type
  (syntax-rules ()
    ((_ (type . options) . rest) (define-record-type type . rest))
    ((_ type (make argument ...) is? (field . procedures) ...)
     (begin (define type (list 'type 'field ...))
            (define make
              (let ((the-type type) (field #f) ...)
                (define (make argument ...) (%record #f the-type field ...))
                make))
            (define is? (%predicate type))
            (%define-field type field . procedures) ...))
    ((_ type make is? (field . procedures) ...)
     (define-record-type type (make field ...) is? (field . procedures) ...))))

(define-syntax %define-field
  (syntax-rules ()
    ((_ type field) (begin))
    ((_ type field selector) (define selector (%selector type 'field)))
    ((_ type field selector mutator)
     (begin (%define-field type field selector) (define mutator (%mutator type 'field))))))

;; What `struct` becomes, once the names of its procedures have been made up.
(define-syntax %define-struct
  (syntax-rules ()
    ((_ name make is? transparent? (field . procedures) ...)
     (begin (define name (list 'name 'field ...))
            (define is? (%predicate name))
            (%define-field name field . procedures) ...
            (set! name
                  (let ((type name))
                    (define (name field ...) (%record transparent? type field ...))
                    name))
            (define make name)))))

(define (%field-index type field) (+ 1 (- (length (cdr type)) (length (memq field (cdr type))))))
(define (%predicate type) (lambda (x) (%record? x type)))
(define (%selector type field)
  (let ((k (%field-index type field))) (lambda (record) (%record-ref record type k))))
(define (%mutator type field)
  (let ((k (%field-index type field))) (lambda (record x) (%record-set! record type k x))))
