(version 5)

(exercise "4.61" "Elements that are next to each other"
  (about "Predict what the two queries find. The order of the answers does not matter.")
  (hints "The first rule looks at the first two elements of a list. What does the second rule do
          with the list?")

  (try "(trace-queries)" "(query-results '(?x next-to ?y in (a b)))")
  (program "4.4"
           (add-rules! '((rule (?x next-to ?y in (?x ?y . ?more)))
                         (rule (?x next-to ?y in (?first . ?rest)) (?x next-to ?y in ?rest)))))
  (predict pairs
    "Which ?x and ?y does (?x next-to ?y in (1 (2 3) 4)) find? Write a list of (x y) lists."
    (map (lambda (answer) (list (first answer) (third answer)))
         (query-results '(?x next-to ?y in (1 (2 3) 4))))
    "(trace-queries), and then the query" in-any-order)
  (predict before-one "Which ?x does (?x next-to 1 in (2 1 3 1)) find? Write a list."
    (map car (query-results '(?x next-to 1 in (2 1 3 1))))
    "(trace-queries), and then the query" in-any-order))

;;; The worked answer

;; The first rule matches the first two elements, and the second moves along the list. Neither
;; looks inside an element, so (2 3) is one thing.
(define pairs '((1 (2 3)) ((2 3) 4)))

;; ?x must come just before a 1. The rules do not find what comes after one.
(define before-one '(2 3))
