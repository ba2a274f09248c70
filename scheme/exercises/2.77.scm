(version 5)

(exercise "2.77" "The magnitude of a number with two tags"
  (about "Here Alyssa's four lines have been added already. Predict the count. Then follow the calls
          in a comment, and say why her lines work.")
  (hints "How many tags does z have? What does each call of apply-generic do to one?")

  (with "counting")
  (try ",pairs z")
  (program "2.5.1"
           (define z (make-complex-from-real-imag 3 4)))
  (predict generic-calls "How many times is apply-generic called in (magnitude z)?"
    (calls-of apply-generic (magnitude z))
    ",trace (magnitude z)"))

;;; The worked answer

;; z has two tags, and each call of apply-generic takes off one.
;;
;;   (magnitude '(complex rectangular 3 . 4))
;;     apply-generic finds Alyssa's entry for (complex), which is magnitude itself
;;   (magnitude '(rectangular 3 . 4))
;;     apply-generic finds the rectangular package's own procedure
;;   that procedure gets (3 . 4), and gives 5
;;
;; So her lines only pass the question on, from the outer tag to the inner one.
(define generic-calls 2)

(magnitude z) ; => 5
