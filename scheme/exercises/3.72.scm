(version 5)

(exercise "3.72" "Sums of two squares in three ways"
  (about "As in exercise 3.71, but look for three neighbours whose squares have the same sum. Put
          the three pairs beside each number. Your weighted-pairs from exercise 3.70 is loaded.")
  (hints "You must show how each number is made, so what should the stream that you search have in
          it?")

  (continues "3.70")
  (with "powers")
  (given "3.5.3")
  (allow-for-own-streams)
  (find sums-of-squares)
  (guess "define sums-of-squares as a stream of the numbers"
    (expect (is-a-stream-of-sums? sums-of-squares) #t))
  (expect (first-sums square 1 sums-of-squares) '(325))
  (expect (first-sums square 6 sums-of-squares) '(325 425 650 725 845 850)))

;;; The worked answer

(define (weight pair)
  (+ (square (car pair)) (square (cadr pair))))

;; The pairs are in order, so if the first and the third have the same weight, the second has
;; too.
(define (threes-in s)
  (let ((a (stream-ref s 0)) (b (stream-ref s 1)) (c (stream-ref s 2)))
    (if (= (weight a) (weight c))
        (cons-stream (list (weight a) a b c)
                     (threes-in (stream-filter (lambda (pair) (> (weight pair) (weight a))) s)))
        (threes-in (stream-cdr s)))))

(define sums-of-squares
  (threes-in (weighted-pairs integers integers weight)))

(stream-car sums-of-squares) ; => (325 (1 18) (6 17) (10 15))
