(version 5)

(exercise "3.12" "append and append!"
  (about "x is (list 'a 'b), and y is (list 'c 'd). Predict (cdr x) at each point, and draw the
          pairs. append! is predefined.")
  (hints "Which of append and append! makes new pairs, and which changes an old one?")

  (try "(define x (list 'a 'b))"
       "(define y (list 'c 'd))"
       "(define z (append x y))"
       ",pairs x y z")
  (predict after-append "What is (cdr x), after (define z (append x y))?"
    (let ((x (list 'a 'b))) (append x (list 'c 'd)) (cdr x))
    ",pairs (let ((x (list 'a 'b))) (cons x (append x (list 'c 'd))))")
  (predict after-append! "What is it after (define w (append! x y))?"
    (let ((x (list 'a 'b))) (append! x (list 'c 'd)) (cdr x))
    ",pairs (let ((x (list 'a 'b))) (cons x (append! x (list 'c 'd))))"))

;;; The worked answer

;; append copies the pairs of x, and leaves x as it was.
;;
;;   x -> [a|*]->[b|/]
;;   z -> [a|*]->[b|*]->[c|*]->[d|/]
;;                       ^
;;                       y
(define after-append '(b))

;; append! changes the last pair of x, so x and w are one list.
;;
;;   x, w -> [a|*]->[b|*]->[c|*]->[d|/]
(define after-append! '(b c d))
