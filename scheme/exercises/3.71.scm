(version 5)

(exercise "3.71" "Sums of two cubes in two ways"
  (about "Order the pairs of integers by the sum of their cubes, and look for neighbours of one
          weight. Your weighted-pairs from exercise 3.70 is loaded.")
  (hints "If the pairs are in the order of their weight, where are two of the same weight?")

  (continues "3.70")
  (with "powers")
  (given "3.5.3")
  (allow-for-own-streams)
  (find ramanujan-numbers)
  (guess "define ramanujan-numbers as a stream of the numbers"
    (expect (is-a-stream-of-sums? ramanujan-numbers) #t))
  (expect (first-sums cube 1 ramanujan-numbers) '(1729))
  (expect (first-sums cube 6 ramanujan-numbers) '(1729 4104 13832 20683 32832 39312)))

;;; The worked answer

(define (sum-of-cubes pair)
  (+ (cube (car pair)) (cube (cadr pair))))

;; The sums come in order, so a number that is a sum in two ways comes twice in a row. It is
;; given once, however often it comes.
(define (repeated-elements s)
  (let ((this (stream-car s)))
    (if (= this (stream-car (stream-cdr s)))
        (cons-stream this (repeated-elements (stream-filter (lambda (n) (> n this)) s)))
        (repeated-elements (stream-cdr s)))))

(define ramanujan-numbers
  (repeated-elements (stream-map sum-of-cubes (weighted-pairs integers integers sum-of-cubes))))

(stream->list ramanujan-numbers 6) ; => (1729 4104 13832 20683 32832 39312)
