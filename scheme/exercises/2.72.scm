(version 5)

(exercise "2.72" "The cost of encoding a symbol"
  (about "Give the orders of growth of the steps that your encode-symbol takes, for the most
          frequent symbol and for the least frequent, in the trees of exercise 2.71. Count the
          searches of the lists of symbols too.")
  (hints "How many nodes are on the way down? How long is the list that is searched at each?"
         "It matters which branch is searched first, and where in its list the symbol stands. Print
          the tree and look.")

  (continues "2.68" "2.69")
  (try ",trace (encode-symbol 'a (generate-huffman-tree '((a 1) (b 2) (c 4))))"))

;;; The worked answer

;; The answer depends on the order of the search. In our tree the merged part is always the
;; left branch, and it lists its symbols from the lightest up. Our encode-symbol searches the
;; left branch first.
;;
;; The most frequent symbol is at depth 1, but it is on the right. So the whole list on the
;; left is searched in vain, which is Theta(n) steps. Searching the right branch first would
;; make that Theta(1).
;;
;; The least frequent symbol is at depth n - 1. Here it is first in every list, so each level
;; takes one step, which is Theta(n) in all. If it stood last in each list, the searches would
;; take (n - 1) + (n - 2) + ... + 1 steps, which is Theta(n^2). That is the worst that any
;; symbol can cost.
(symbols (generate-huffman-tree '((a 1) (b 2) (c 4) (d 8)))) ; => (a b c d)
