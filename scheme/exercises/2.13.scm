(version 5)

(exercise "2.13" "The tolerance of a product"
  (about "Find a simple formula for the percentage tolerance of a product, where the tolerances of
          the factors are small and all the numbers are positive.")
  (hints "Write the upper bound of each factor as c (1 + t). What is the product of the two?"
         "Multiply out, and ask which term is tiny when both tolerances are small.")

  (continues "2.12")
  (given "2.1.4")
  (try (width (mul-interval (make-center-width 100 1) (make-center-width 100 2)))))

;;; The worked answer

;; Let the factors be c (1 +- s) and d (1 +- t). The bounds of the product are
;;
;;   c d (1 - s) (1 - t)  =  c d (1 - (s + t) + st)
;;   c d (1 + s) (1 + t)  =  c d (1 + (s + t) + st)
;;
;; If s and t are small, st is far smaller than either. Without it the product is c d
;; (1 +- (s + t)), so the tolerances add.
(define product
  (mul-interval (make-center-percent 50. 1) (make-center-percent 80. 2)))

(< 2.99 (percent product) 3) ; => #t
