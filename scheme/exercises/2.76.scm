(version 5)

(exercise "2.76" "Three ways to organise generic operations"
  (about "For explicit dispatch, data-directed style and message passing, say what must change when
          a type is added, and when an operation is. Say which suits each kind of growth.")
  (hints "Think of the table of operations and types. In each style, is the code grouped by its rows
          or by its columns?"
         "A new row or column is easy to add if it is one new piece of code, and hard if it means
          changing every old piece.")

  (given "2.4.3")
  (try (show-table)))

;;; The worked answer

;; Explicit dispatch groups the code by operation. A new operation is one new procedure, but a
;; new type needs a clause in every operation that there is.
;;
;; Message passing groups it by type. A new type is one new constructor, but a new operation
;; needs a clause in every type that there is.
;;
;; In the data-directed style each entry of the table stands alone. A new type puts a new
;; column, and a new operation puts a new row. No old code changes in either case.
;;
;; So if types are added often, use message passing or the table. If operations are, use
;; explicit dispatch or the table. Here a new operation is added from outside the packages:
(put 'conjugate '(rectangular) (lambda (z) (make-from-real-imag (car z) (- (cdr z)))))

(apply-generic 'conjugate (make-from-real-imag 3 4)) ; => (rectangular 3 . -4)
