(version 5)

(exercise "1.3" "Add the squares of the larger two of three numbers"
  (about "Of three numbers, leave out the smallest, square the other two, and add.")
  (hints "Instead of finding the two larger numbers, can you find the one to leave out?"
         "There are three cases, one for each number being the smallest. Use <= and not <, so that
          equal numbers fall into some case.")

  (find (sum-of-larger-squares a b c))
  (define (model a b c) (- (+ (square a) (square b) (square c)) (square (min a b c))))
  (example (sum-of-larger-squares 2 2 2) 8)
  (for ((a 1 2 3) (b 1 2 3) (c 1 2 3))
    (expect (sum-of-larger-squares a b c) (model a b c)))
  (for-any ((a (between -9 9)) (b (between -9 9)) (c (between -9 9)))
    (expect (sum-of-larger-squares a b c) (model a b c))))

;;; The worked answer

(define (sum-of-squares x y)
  (+ (square x) (square y)))

;; Each clause leaves out one number that is no larger than the others. With <= in the tests,
;; it does not matter if two of the numbers are equal.
(define (sum-of-larger-squares a b c)
  (cond ((and (<= a b) (<= a c)) (sum-of-squares b c))
        ((<= b c) (sum-of-squares a c))
        (else (sum-of-squares a b))))

(sum-of-larger-squares 1 2 3) ; => 13
