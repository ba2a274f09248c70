(version 5)

(exercise "4.10" "A new syntax for the same evaluator"
  (about "Give Scheme a new syntax. Define again only the procedures that make expressions or take
          them apart, and leave eval and apply alone. Those for assignments are here, and you may
          define any other in the same way.")
  (hints "Which procedures know where the variable stands in an assignment?"
         "Each kind of expression has a predicate, some selectors and perhaps a constructor. Change
          all of one kind together.")

  (try (driver-loop))
  (given "4.1")
  (changes assignment? assignment-variable assignment-value))

;;; The worked answer

;; An assignment is now (variable <- value).
(define (assignment? exp)
  (and (pair? exp) (tagged-list? (cdr exp) '<-)))
(define (assignment-variable exp) (car exp))
(define (assignment-value exp) (caddr exp))

;; A lambda is now (parameters -> body ...). The constructor must change too, since
;; definition-value uses it.
(define (lambda? exp)
  (and (pair? exp) (tagged-list? (cdr exp) '->)))
(define (lambda-parameters exp) (car exp))
(define (lambda-body exp) (cddr exp))
(define (make-lambda parameters body) (cons parameters (cons '-> body)))

(interpret '(define (twice f x) (x <- (f x)) (f x)))
(interpret '(twice ((n) -> (* n n)) 3)) ; => 81
