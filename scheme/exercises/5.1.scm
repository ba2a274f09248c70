(version 5)

(exercise "5.1" "A machine for the iterative factorial"
  (about "Draw the data paths and the controller, in a comment or on paper. The section's
          gcd-machine shows how a drawing becomes a machine that runs.")
  (hints "Which values must the machine hold? Which of them change in each round, and from what?"
         "You need a register for each variable, an operation for each of *, + and >, and a button
          for each assignment. Think about the order of the two buttons in the loop.")

  (given "5.1")
  (try (show-code gcd-controller)))

;;; The worked answer

;; The data paths. Each line is a button, with the register that it sets and where the value
;; comes from.
;;
;;   p<-1     product <- the constant 1
;;   c<-1     counter <- the constant 1
;;   p<-mul   product <- (*) <- counter, product
;;   c<-add   counter <- (+) <- counter, the constant 1
;;   the test (>) looks at counter and n
;;
;; The controller:
;;
;;   start -> p<-1 -> c<-1 -> < > > -- yes --> done
;;                             ^  | no
;;                             |  v
;;                        c<-add <- p<-mul
;;
;; The product must be changed first, since it needs the old counter. In that order, no
;; temporary register is needed.
