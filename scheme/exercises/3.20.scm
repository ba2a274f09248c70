(version 5)

(exercise "3.20" "The environments of pairs that are procedures"
  (about "Here a pair is a procedure. Draw the environments for the lines below, and then compare.")
  (hints "Each call of cons makes a frame. What do the two variables in z's frame refer to?"
         "Both refer to the procedure that x names. So which frame does the set! change?")

  (try "(define x (cons 1 2))"
       "(define z (cons x x))"
       "(set-car! (cdr z) 17)"
       ",env")
  (given (define (cons first rest)
           (define (set-first! value) (set! first value))
           (define (set-rest! value) (set! rest value))
           (define (dispatch message)
             (cond ((eq? message 'car) first)
                   ((eq? message 'cdr) rest)
                   ((eq? message 'set-car!) set-first!)
                   ((eq? message 'set-cdr!) set-rest!)
                   (else (error "a pair does not take the message" message))))
           dispatch)
         (define (car pair) (pair 'car))
         (define (cdr pair) (pair 'cdr))
         (define (set-car! pair value) ((pair 'set-car!) value) pair)
         (define (set-cdr! pair value) ((pair 'set-cdr!) value) pair)))

;;; The worked answer

(define x (cons 1 2))
(define z (cons x x))

;; Each pair is a dispatch procedure, whose environment is the frame of a call of cons:
;;
;;   x -> E1 [first: 1, rest: 2, set-first!, set-rest!, dispatch] -> global
;;   z -> E2 [first: x, rest: x, set-first!, set-rest!, dispatch] -> global
;;
;; (cdr z) asks E2's dispatch, and gets the very procedure that x names. set-car! asks that
;; for its set-first!, and calls it in a frame [value: 17] that E1 encloses. So the set!
;; changes first in E1, which is where (car x) looks.
(car (set-car! (cdr z) 17)) ; => 17
(car x) ; => 17
