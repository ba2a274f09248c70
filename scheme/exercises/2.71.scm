(version 5)

(exercise "2.71" "Huffman trees for weights that double"
  (about "The weights are 1, 2, 4 and so on, for n symbols. Sketch the trees for 5 and for 10
          symbols, and make the predictions. Then give the numbers of bits for any n, in a
          comment.")
  (hints "How does the sum of all the lighter weights compare with the next weight?"
         "The tree that has been merged so far is always one of the two lightest. So each merge adds
          just one leaf.")

  (continues "2.69")
  (try (generate-huffman-tree '((a 1) (b 2) (c 4))))
  ;; The length of each symbol's code, from the lightest symbol to the heaviest.
  (define (code-lengths n)
    (let merge ((trees (map (lambda (k) (list (expt 2 k) k)) (iota n))) (merged '()))
      (if (null? (cdr trees))
          (map (lambda (k) (count (lambda (it) (= it k)) merged)) (iota n))
          (let ((both (append (cdar trees) (cdadr trees))))
            (merge (sort (cons (cons (+ (caar trees) (caadr trees)) both) (cddr trees))
                         (lambda (a b) (< (car a) (car b))))
                   (append both merged))))))
  (predict most-frequent "With 10 symbols, how many bits does the most frequent one take?"
    (last (code-lengths 10))
    ",pairs (generate-huffman-tree '((a 1) (b 2) (c 4)))")
  (predict least-frequent "How many does the least frequent one take?" (first (code-lengths 10))
    ",pairs (generate-huffman-tree '((a 1) (b 2) (c 4)))"))

;;; The worked answer

;; All the lighter weights together are one less than the next. So each merge joins the tree
;; so far with one more leaf, and the tree is a ladder. Here it is for five symbols, and for
;; ten it just goes on:
;;
;;           31
;;          /  \
;;        15    16
;;       /  \
;;      7    8
;;     / \
;;    3   4
;;   / \
;;  1   2
;;
;; The most frequent symbol always takes 1 bit, and the least frequent takes n - 1.
(define most-frequent 1)
(define least-frequent 9)
