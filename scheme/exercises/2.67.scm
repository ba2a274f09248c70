(version 5)

(exercise "2.67" "Decoding a message"
  (about "Decode the message by hand, and then check it.")
  (hints "Start at the root. Go left for a 0 and right for a 1. What do you do when you come to a
          leaf?")

  (try (decode '(0 1 0) sample-tree))
  (program "2.3.4"
           (define sample-tree
             (make-code-tree (make-leaf 'A 4)
                             (make-code-tree (make-leaf 'B 2)
                                             (make-code-tree (make-leaf 'D 1) (make-leaf 'C 1)))))
           (define sample-message '(0 1 1 0 0 1 0 1 0 1 1 1 0)))
  (predict decoded
    (decode sample-message sample-tree)
    ",trace (decode sample-message sample-tree)"))

;;; The worked answer

;; The bits fall into these codes:
;;
;;   0  110  0  10  10  111  0
;;   A  D    A  B   B   C    A
(define decoded '(A D A B B C A))
