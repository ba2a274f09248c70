(version 5)

(exercise "2.37" "Products of matrices and vectors, and the transpose"
  (about "A vector is a list of numbers, and a matrix is a list of its rows.")
  (hints "Each element of a matrix times a vector comes from one row. By which operation?"
         "For the transpose, which operator and initial value make accumulate give its list back? A
          row of the product is the columns of n, as a matrix, times that row of m.")

  (ask (matrix-*-vector m v) (transpose m) (matrix-*-matrix m n))
  (given "2.2.3")
  (frame (define (matrix-*-vector m v)
           (map <??> m))
         (define (transpose m)
           (accumulate-n <??> <??> m))
         (define (matrix-*-matrix m n)
           (let ((columns (transpose n)))
             (map <??> m))))
  (define (a-matrix height width) (list-of height height (list-of width width (between -3 9))))
  (define (times m v) (map (lambda (row) (apply + (map * row v))) m))
  (define (columns m) (apply map list m))
  (example (matrix-*-vector '((1 2) (3 4)) '(1 10)) '(21 43))
  (for-any 20
           ((inner (between 1 3)) (m (a-matrix (between 1 3) inner)) (v (car (a-matrix 1 inner))))
    (expect (matrix-*-vector m v) (times m v))
    (expect (transpose m) (columns m)))
  (expect (matrix-*-matrix '((1 2) (3 4)) '((5 6) (7 8))) '((19 22) (43 50))
    (mistake "the rows of the second matrix are used, not its columns" '((17 23) (39 53))))
  (for-any 20
           ((inner (between 1 3))
            (m (a-matrix (between 1 3) inner))
            (n (a-matrix inner (between 1 3))))
    (expect (matrix-*-matrix m n) (map (lambda (row) (times (columns n) row)) m))))

;;; The worked answer

(define (matrix-*-vector m v)
  (map (lambda (row) (dot-product row v)) m))

;; Accumulating with cons and nil just collects each column into a list.
(define (transpose m)
  (accumulate-n cons nil m))

;; A row of the product has the dot products of a row of m with each column of n.
(define (matrix-*-matrix m n)
  (let ((columns (transpose n)))
    (map (lambda (row) (matrix-*-vector columns row)) m)))
