(version 4)

(exercise "4.44" "The eight queens, with amb"
  (about "Each value is one board: a list of rows, or of (row column) positions.")
  (try (queens 8))
  (reads)
  (with "mining" "searches")
  (frame (define (queens board-size) <??>))
  (define (is-queens? form) (eq? (name-defined form) 'queens))
  (define-once the-entry
    (let* ((all (filter may-choose? (entries-taking 1 0)))
           (named (filter (lambda (form) (is-named? (name-defined form) "queens")) all))
           (sized (filter (lambda (form) (pair? (parameters-defined form))) named))
           (best (find values (append (filter is-queens? all) sized named all))))
      (unless best (lacking "no procedure of one argument, or of none, chooses with amb"))
      (take-for-the-answer best all)
      best))
  ;; One with no parameter is for the eight.
  (define (boards-at size)
    "listing the boards of size {size}"
    (and (or (= size 8) (pair? (parameters-defined (the-entry))))
         (let ((queens (made-from (the-entry))))
           (all-values (lambda () (queens size))))))
  (define (the-eights)
    "listing the boards of size 8"
    (and (null? (parameters-defined (the-entry))) (boards-at 8)))
  (for ((size 4 5 6)) (boards size (boards-at size)))
  (boards 8 (the-eights)))
