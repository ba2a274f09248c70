(version 5)

(exercise "3.1" "An accumulator that keeps its own sum"
  (about "Each call of an accumulator adds its argument to the sum, and gives the sum.")
  (hints "Where can a value live between two calls of a procedure, so that no other accumulator sees
          it?"
         "The parameter of make-accumulator is such a place. Give back a lambda that changes it with
          set!.")

  (ask (make-accumulator initial))
  (define (model sum) (lambda (x) (set! sum (+ sum x)) sum))
  (example ((make-accumulator 5) 10) 15)
  (expect (let ((a (make-accumulator 5))) (a 10) (a 10)) 25
    (mistake "the sum is not kept from one call to the next" 15))
  (expect (let* ((a (make-accumulator 1)) (b (make-accumulator 100))) (b 10) (a 1)) 2
    (mistake "all accumulators share one sum" 111))
  (for-any ((calls (script `((a (make-accumulator ,(between -9 9))) (b (make-accumulator 100)))
                           (list-of 1 6 (list (one-of 'a 'b) (between -9 9))))))
    (expect calls (let ((make-accumulator model)) calls))))

;;; The worked answer

;; Each call of make-accumulator makes a new frame with its own sum, and the procedure that it
;; gives keeps that frame.
(define (make-accumulator sum)
  (lambda (amount)
    (set! sum (+ sum amount))
    sum))
