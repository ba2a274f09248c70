(version 5)

(exercise "4.41" "The multiple dwelling, in ordinary Scheme"
  (about "Solve the puzzle without amb. Give the solution, or a list of all of them, in the form
          ((baker 1) (cooper 2) ...).")
  (hints "How did section 2.2.3 generate all the candidates, and keep the good ones?"
         "Each assignment of distinct floors is a permutation of (1 2 3 4 5). Filter the
          permutations.")

  (try (multiple-dwelling))
  (with "mining" "searches")
  (find (multiple-dwelling))
  (otherwise multiple-dwelling (top-level-forms 'display 'displayln 'filter 'let 'for-each))
  (define (floors)
    "the floors of Baker, Cooper, Fletcher, Miller and Smith"
    (define value #f)
    (define printed
      (numbers-in (with-output-to-string (lambda () (set! value (multiple-dwelling))))))
    (define given (filter number? (atoms-in value)))
    (when (> choices-made 0) (lacking "it still chooses with amb"))
    (cond ((= (length given) 5) (car (as-numbers dwellers (list value) 1)))
          ((pair? given) given)
          (else (doubt "its value has no floors in it" "give the solution as the value")
                printed)))
  (expect (floors) '(3 2 4 5 1)))

;;; The worked answer

(define (apart? one other) (> (abs (- one other)) 1))

(define (allowed? baker cooper fletcher miller smith)
  (and (< baker 5)
       (> cooper 1)
       (< 1 fletcher 5)
       (> miller cooper)
       (apart? smith fletcher)
       (apart? fletcher cooper)))

;; The permutations take the place of amb and distinct?, and filter takes the place of
;; require.
(define (multiple-dwelling)
  (map (lambda (floors) (map list '(baker cooper fletcher miller smith) floors))
       (filter (lambda (floors) (apply allowed? floors))
               (permutations '(1 2 3 4 5)))))

(multiple-dwelling) ; => (((baker 3) (cooper 2) (fletcher 4) (miller 5) (smith 1)))
