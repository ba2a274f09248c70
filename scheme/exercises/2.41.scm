(version 5)

(exercise "2.41" "The triples of different integers up to n with a given sum"
  (about "List the triples of different numbers from 1 to n whose sum is s. Each may come once, or
          in each of its orders. The file of exercise 2.40 is loaded, so you can use your
          unique-pairs.")
  (hints "Can you first list all the triples, and only then think about their sums?"
         "A triple is a largest number i, in front of a unique pair of numbers below i.")

  (continues "2.40")
  (find (triples-with-sum n s))
  ;; A triple may come in each of its orders, or in just one, and may have its sum after it.
  (define (as-triples-in-any-order got wanted)
    "in any order"
    (as-a-set (map (lambda (triple) (sort (take (flatten triple) 3) <)) got) wanted))
  (define (model n s)
    (for*/list ((i (range 1 n))
                (j (range (+ i 1) n))
                (k (filter (lambda (k) (< j k (+ n 1))) (list (- s i j)))))
      (list i j k)))
  (either ((call (triples-with-sum n s) (triples-with-sum s n)))
    (guess "take n and then s, and give a list of lists"
      (for ((n 5) (s 9)) (expect (pair? call) #t)))
    (for ((n 5) (s 9)) (example call '((1 3 5) (2 3 4)) as-triples-in-any-order))
    (for-any ((n (between 3 7)) (s (between 5 (* 3 n))))
      (expect call (model n s) as-triples-in-any-order))))

;;; The worked answer

;; Each triple comes once, with its largest number first.
(define (unique-triples n)
  (flatmap (lambda (i)
             (map (lambda (pair) (cons i pair))
                  (unique-pairs (- i 1))))
           (enumerate-interval 1 n)))

(define (triples-with-sum n s)
  (filter (lambda (triple) (= (accumulate + 0 triple) s))
          (unique-triples n)))
