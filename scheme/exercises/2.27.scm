(version 5)

(exercise "2.27" "Reverse a list, and every list inside it"
  (about "Reverse the list, and the lists in it, however deep they are.")
  (hints "What must happen to an element before it is moved, if it is a list itself?"
         "Deep-reverse every element, and reverse the list of the results. Something that is not a
          pair stays as it is.")

  (ask (deep-reverse tree))
  (define (reversed-to depth x)
    (if (and (list? x) (> depth 0))
        (reverse (map (lambda (y) (reversed-to (- depth 1) y)) x))
        x))
  (for-any 60 ((tree (a-tree)))
    (expect (deep-reverse tree) (reversed-to 9 tree)
      (mistake "only the outer list is reversed" (reversed-to 1 tree))
      (mistake "it goes only two levels deep" (reversed-to 2 tree))))
  (example (deep-reverse '(1 (2 (3 4)))) '(((4 3) 2) 1))
  (expect (deep-reverse '()) '()))

;;; The worked answer

;; Each element is a smaller tree, so the same procedure deals with it, however deep it goes.
(define (deep-reverse tree)
  (if (pair? tree)
      (reverse (map deep-reverse tree))
      tree))
