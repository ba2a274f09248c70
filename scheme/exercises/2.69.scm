(version 5)

(exercise "2.69" "Build a Huffman tree"
  (about "The trees come lightest first. Join the two lightest, again and again, until one is
          left.")
  (hints "Where in the ordered set are the two lightest trees? And where does the tree that you make
          of them belong?"
         "adjoin-set puts it back in its place. Stop when the set has one element, and give that
          element and not the set.")

  (ask (successive-merge trees))
  (given "2.3.4")
  (define (bits-needed tree)
    "the total of weight times length of code, over the symbols of {tree},"
    (if (leaf? tree)
        0
        (+ (weight tree) (bits-needed (left-branch tree)) (bits-needed (right-branch tree)))))
  (define (fewest-bits weights)
    (if (null? (cdr weights))
        0
        (let* ((sorted (sort weights <)) (joined (+ (car sorted) (cadr sorted))))
          (+ joined (fewest-bits (cons joined (cddr sorted)))))))
  (example (weight (generate-huffman-tree '((a 1) (b 2)))) 3)
  (for-any ((weights (list-of 2 7 (between 1 9)))
            (pairs (map list (take '(a b c d e f g) (length weights)) weights)))
    (expect (symbols (generate-huffman-tree pairs)) (map car pairs) in-any-order)
    (expect (bits-needed (generate-huffman-tree pairs)) (fewest-bits weights))))

;;; The worked answer

;; adjoin-set keeps the set in order, so the two lightest trees are always the first two.
(define (successive-merge trees)
  (if (null? (cdr trees))
      (car trees)
      (successive-merge (adjoin-set (make-code-tree (car trees) (cadr trees))
                                    (cddr trees)))))
