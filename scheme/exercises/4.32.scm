(version 5)

(exercise "4.32" "Lazy lists against streams"
  (about "Give examples of what lazy lists can do and streams cannot.")
  (hints "Which part of a stream is evaluated as soon as the stream is made?"
         "Think of a first element that is costly, or wrong, or that depends on the list itself.")

  (given "4.2.3")
  (try (interpret '(car (cdr (cons (/ 1 0) (cons 2 '())))))))

;;; The worked answer

;; A stream delays only its cdr. A lazy list delays its car too, so we can pass over an
;; element without computing it.
(interpret '(list-ref (map (lambda (n) (/ 12 (- n 1))) integers) 3)) ; => 4

;; So a structure can be infinite in both directions, as this tree is. With cons-stream, the
;; first recursive call would be made at once, and would never return.
(interpret '(define (tree n) (cons (tree (* 2 n)) (cons n (tree (+ (* 2 n) 1))))))
(interpret '(car (cdr (car (car (tree 1)))))) ; => 4

;; Every argument is delayed, so a definition can use a later one with no explicit delay,
;; which solve needed in section 3.5.4.
(interpret '(define evens (cons 0 (add-lists odds ones))))
(interpret '(define odds (add-lists evens ones)))
(interpret '(list-ref evens 5)) ; => 10
