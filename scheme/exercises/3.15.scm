(version 5)

(exercise "3.15" "Changing a pair that is shared"
  (about "z1 and z2 print alike. Predict each after set-to-wow!, and draw them.")
  (hints "How many pairs that hold an a are there in z1? And in z2?")

  (try ",pairs z1 z2")
  (program (define x (list 'a 'b))
           (define z1 (cons x x))
           (define z2 (cons (list 'a 'b) (list 'a 'b)))
           (define (set-to-wow! z)
             (set-car! (car z) 'wow)
             z))
  (predict z1-afterwards (set-to-wow! z1) ",pairs z1")
  (predict z2-afterwards (set-to-wow! z2) ",pairs z2"))

;;; The worked answer

;; The car and the cdr of z1 are one list, so the change shows in both.
;;
;;   z1 -> [*|*]
;;          | |
;;          v v
;;         [wow|*]->[b|/]
(define z1-afterwards '((wow b) wow b))

;; z2 has two lists, and only the first is changed.
;;
;;   z2 -> [*|*]->[a|*]->[b|/]
;;          |
;;         [wow|*]->[b|/]
(define z2-afterwards '((wow b) a b))
