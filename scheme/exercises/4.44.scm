(version 3)

(exercise "4.44" "The eight queens, with amb"
  (about "Each value is one board: a list of rows, or of (row column) positions.")
  (reads)
  (with "mining" "searches")
  (frame (define (queens board-size) <??>))
  (define (is-queens? form) (eq? (name-defined form) 'queens))
  (define-once the-entry
    (let* ((all (filter chooses? (entries-taking 1 0)))
           (named (filter (lambda (form) (is-named? (name-defined form) "queens")) all))
           (sized (filter (lambda (form) (pair? (parameters-defined form))) named))
           (best (find values (append sized named all))))
      (unless best (lacking "no procedure of one argument, or of none, chooses with amb"))
      (remark "`" (name-defined best) "` was taken for the answer")
      (unless (or (= (length all) 1) (= (length named) 1) (equal? (filter is-queens? named) (list best)))
        (doubt "it is not clear which procedure is the answer" "call it queens, and nothing else so"))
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
