(version 5)

(exercise "2.84" "Coercion by raising"
  (about "If there is no method for two arguments, raise the one that is lower in the tower. Your
          raise from exercise 2.83 is loaded.")
  (hints "Could you tell how high a number is without a list of the levels?"
         "Count how often it can be raised, by asking the table. The one that can be raised more
          often is the lower.")

  (open-design)
  (given "2.5.2" type-tag contents)
  (with "tower")
  (ask (apply-generic op . arguments))
  (continues "2.83")
  (example (real-part (add (make-integer 1) (make-complex-from-real-imag 2 3))) 3)
  (for-any ((a (a-tower-number)) (b (a-tower-number)))
    (expect (parts-of (sub a b)) (map - (parts-of a) (parts-of b))))
  (expect (refuses? (apply-generic 'juggle (make-integer 1) (make-real 2.5))) #t))

;;; The worked answer

;; The height of the tower is written nowhere, so a new level needs only its raise.
(define (levels-above x)
  (if (get 'raise (list (type-tag x)))
      (+ 1 (levels-above (raise x)))
      0))

(define (apply-by-raising op arguments)
  (let ((method (get op (map type-tag arguments))))
    (define (no-method)
      (error "there is no method for" op (map type-tag arguments)))
    (cond (method (apply method (map contents arguments)))
          ((not (= (length arguments) 2)) (no-method))
          (else
           (let ((a (car arguments)) (b (cadr arguments)))
             (cond ((> (levels-above a) (levels-above b)) (apply-by-raising op (list (raise a) b)))
                   ((< (levels-above a) (levels-above b)) (apply-by-raising op (list a (raise b))))
                   (else (no-method))))))))

(define (apply-generic op . arguments)
  (apply-by-raising op arguments))
