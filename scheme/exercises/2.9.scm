(version 5)

(exercise "2.9" "The width of a sum, and of a product"
  (about "Show that the width of a sum, or of a difference, depends only on the widths of the two
          intervals. Give examples which show that this is not so for a product or a quotient.")
  (hints "Write each interval as its centre plus or minus its width. What are the bounds of the
          sum?"
         "For the product, keep both widths as they are, and move one interval further from zero.")

  (given "2.1.4")
  (try (width (mul-interval (make-interval 1 3) (make-interval 5 7)))))

;;; The worked answer

;; Let the intervals be c +- v and d +- w. Their sum runs from c + d - (v + w) to c + d +
;; (v + w), and their difference from c - d - (v + w) to c - d + (v + w). Either way the width
;; is v + w, whatever the centres are.
(define near (make-center-width 2 1))
(define far (make-center-width 10 1))

(width (add-interval near near)) ; => 2
(width (add-interval far near)) ; => 2

;; near and far have the same width, but their products and their quotients do not.
(width (mul-interval near near)) ; => 4
(width (mul-interval far near)) ; => 12
(= (width (div-interval near near)) (width (div-interval far near))) ; => #f
