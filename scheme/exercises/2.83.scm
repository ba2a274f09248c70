(version 4)

(exercise "2.83" "Raising a number one level in the tower"
  (about "The tower is integer, rational, real, complex. Make them with make-integer, make-rational,"
         "make-real and make-complex-from-real-imag. numer and denom take a rational without its tag.")
  (open-design)
  (given "2.5.2" type-tag contents)
  (with "tower")
  (ask (raise x))
  (example (type-tag (raise (make-integer 3))) 'rational)
  (for-any 15 ((n (between -9 9)) (d (between 1 9)))
    (expect (type-and-parts (raise (make-integer n))) (list 'rational n 0))
    (expect (type-and-parts (raise (make-rational n d))) (list 'real (/ n d) 0))
    (expect (type-and-parts (raise (make-real (/ n 4.)))) (list 'complex (/ n 4) 0))))
