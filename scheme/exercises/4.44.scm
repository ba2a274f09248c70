(version 5)

(exercise "4.44" "The eight queens, with amb"
  (about "Each value is one board: a list of rows, or of (row column) positions. try-again gives the
          next board.")
  (hints "In exercise 2.42, flatmap tried every row and filter kept the safe ones. What does each of
          those jobs here?"
         "Place the earlier columns, choose a row for the new one, and require that it is safe
          before you go on.")

  (try (queens 8))
  (with "mining" "searches")
  (either (((header call count sizes) ((queens board-size) (queens size) 1 '(4 5 6))
            ((queens) (queens) 0 '(8))))
    (find header)
    (otherwise queens (quoted-procedures count))
    (define (boards-at size)
      "the boards of size {size}"
      (and (memv size sizes) (all-values (lambda () call))))
    (for ((n 4 5 6 8)) (boards n (boards-at n)))))

;;; The worked answer

;; A board is a list of rows, with the newest column first.
(define (safe? row others)
  (define (clear? others distance)
    (or (null? others)
        (and (not (= row (car others)))
             (not (= (abs (- row (car others))) distance))
             (clear? (cdr others) (+ distance 1)))))
  (clear? others 1))

;; This deals with one board at a time. Going back does the work that flatmap and filter did
;; in exercise 2.42, and finds the same 92 boards of size 8.
(define (queens board-size)
  (define (queen-cols k)
    (if (= k 0)
        '()
        (let* ((others (queen-cols (- k 1)))
               (row (an-integer-between 1 board-size)))
          (require (safe? row others))
          (cons row others))))
  (queen-cols board-size))
