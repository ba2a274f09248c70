(version 5)

(exercise "2.25" "Picking 7 with car and cdr"
  (about "Each procedure takes a list with the shape of one of the book's three, and picks what
          stands in the place of the 7.")
  (hints "The cdr of a list is always a list. What more does it take to get an element out of that?"
         "To step to the second element, take the car of the cdr. The last list needs that step
          again and again.")

  (open-design)
  (try ",pairs '(1 3 (5 7) 9)")
  (ask (from-first items) (from-second items) (from-third items))
  (example (from-first '(1 3 (5 7) 9)) 7)
  (expect (from-first '(1 3 (5 0) 9)) 0)
  (expect (from-second '((7))) 7)
  (expect (from-second '((0))) 0)
  (expect (from-third '(1 (2 (3 (4 (5 (6 7))))))) 7)
  (expect (from-third '(1 (2 (3 (4 (5 (6 0))))))) 0))

;;; The worked answer

(define (from-first items)
  (car (cdr (car (cdr (cdr items))))))

(define (from-second items)
  (car (car items)))

;; Each level is a list of two elements. Its cdr is a list that holds the next level, so every
;; cdr must be followed by a car. cadr does both.
(define (from-third items)
  (cadr (cadr (cadr (cadr (cadr (cadr items)))))))
