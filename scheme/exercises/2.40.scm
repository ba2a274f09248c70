(version 5)

(exercise "2.40" "The pairs of different integers up to n"
  (about "List each (i j) with 1 <= j < i <= n. Then use that in prime-sum-pairs, which lists each
          (i j sum) whose sum is prime. The section has prime-sum? and make-pair-sum.")
  (hints "Which part of the text's prime-sum-pairs has nothing to do with primes?"
         "For each i, map over the js below it. That gives a list of lists of pairs, which flatmap
          joins into one.")

  (ask (unique-pairs n))
  (given "2.2.3")
  (define (model n)
    (flatmap (lambda (i) (map (lambda (j) (list i j)) (range 1 i))) (range 1 (+ n 1))))
  (define (as-pairs-in-any-order got wanted)
    "in any order"
    (and (list? got) (each-in-any-order (map flatten got) wanted)))
  (for-any 12 ((n (between 1 9)))
    (expect (unique-pairs n) (model n) as-pairs-in-any-order
      (mistake "n itself is left out" (model (- n 1)))))
  (example (unique-pairs 3) '((2 1) (3 1) (3 2)) as-pairs-in-any-order)
  (extra (prime-sum-pairs n))
  (expect (prime-sum-pairs 4) '((2 1 3) (3 2 5) (4 1 5) (4 3 7)) each-in-any-order))

;;; The worked answer

;; Each i gives a list of pairs, and flatmap appends those lists.
(define (unique-pairs n)
  (flatmap (lambda (i)
             (map (lambda (j) (list i j))
                  (enumerate-interval 1 (- i 1))))
           (enumerate-interval 1 n)))

(define (prime-sum-pairs n)
  (map make-pair-sum (filter prime-sum? (unique-pairs n))))
