(version 4)

(exercise "2.84" "Coercion by raising"
  (about "If there is no method for two arguments, raise the one that is lower in the tower."
         "Take raise from your answer to exercise 2.83.")
  (open-design)
  (given "2.5.2" type-tag contents)
  (with "tower")
  (ask (apply-generic op . arguments))
  (frame (define (raise x) <??>))
  (example (real-part (add (make-integer 1) (make-complex-from-real-imag 2 3))) 3)
  (for-any ((a (a-tower-number)) (b (a-tower-number)))
    (expect (parts-of (sub a b)) (map - (parts-of a) (parts-of b))))
  (expect (refuses? (apply-generic 'juggle (make-integer 1) (make-real 2.5))) #t))
