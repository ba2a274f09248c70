(version 5)

(exercise "2.46" "Vectors in the plane"
  (about "Represent a vector as you like. Add, subtract and scale vectors one coordinate at a
          time.")
  (hints "Which of the six procedures need to know that a vector is a pair?")

  (ask (make-vect x y) (xcor-vect v) (ycor-vect v) (add-vect v w) (sub-vect v w) (scale-vect s v))
  (example (xcor-vect (make-vect 1 2)) 1)
  (expect (ycor-vect (make-vect 1 2)) 2)
  (for-any 20 ((a (between -9 9)) (b (between -9 9)) (c (between -9 9)) (d (between -9 9)))
    (expect (coordinates (add-vect (make-vect a b) (make-vect c d))) (list (+ a c) (+ b d)))
    (expect (coordinates (sub-vect (make-vect a b) (make-vect c d))) (list (- a c) (- b d))))
  (either ((call (scale-vect s (make-vect a b)) (scale-vect (make-vect a b) s)))
    (guess "have scale-vect take the number and then the vector"
      (for (((s a b) (1 1 1))) (expect (number? (xcor-vect call)) #t)))
    (for-any 20 ((s (between -5 5)) (a (between -9 9)) (b (between -9 9)))
      (expect (coordinates call) (list (* s a) (* s b))))))

;;; The worked answer

(define (make-vect x y) (cons x y))
(define (xcor-vect v) (car v))
(define (ycor-vect v) (cdr v))

;; The operations use only the three procedures above.
(define (add-vect v w)
  (make-vect (+ (xcor-vect v) (xcor-vect w))
             (+ (ycor-vect v) (ycor-vect w))))

(define (scale-vect s v)
  (make-vect (* s (xcor-vect v))
             (* s (ycor-vect v))))

(define (sub-vect v w)
  (add-vect v (scale-vect -1 w)))
