(version 5)

(exercise "5.4" "Two machines for powers"
  (about "Write a recursive controller, whose result goes in val, and an iterative one, whose result
          goes in product. The inputs are in b and n. Draw the data paths too.")
  (hints "After the recursive call, which registers does the multiplication need? Has the call
          changed any of them?"
         "b never changes, and n is not needed afterwards. So only continue goes on the stack. The
          iterative machine needs no stack at all.")

  (try (begin (set-register-contents! recursive-machine 'b 2)
              (set-register-contents! recursive-machine 'n 5)
              (start recursive-machine)
              (get-register-contents recursive-machine 'val))
       32)
  (with "mining" "machines")
  (given "5.2")
  (frame (define recursive-machine
           (make-machine '(b n val continue)
                         (list (list '= =) (list '- -) (list '* *))
                         '(<??>)))
         (define iterative-machine
           (make-machine '(b n counter product)
                         (list (list '= =) (list '- -) (list '* *))
                         '(<??>))))
  (for (((name machine output has-a-stack) ("the recursive machine" recursive-machine 'val #t)
         ("the iterative machine" iterative-machine 'product #f)))
    (part name
      (ask machine)
      (otherwise machine (other-machines))
      (for-any 15 ((base (between 2 5)) (power (between 0 6)))
        (expect (power-by machine base power output) (expt base power)))
      (expect (stacks? machine) has-a-stack)))
  (define (power-by machine b n output)
    "the result for b = {b} and n = {n}"
    (result-of machine `((b ,b) (n ,n)) output))
  (define (stacks? machine)
    "whether it uses the stack"
    (uses-the-stack? machine '((b 2) (n 3)))))

;;; The worked answer

;; Only continue is saved. b never changes, and n is not needed after the recursive call.
;;
;;   n <- (-) <- n, 1        val <- (*) <- b, val        val <- 1
;;   continue <-> the stack  continue <- the two labels  the test (=) looks at n and 0
(define recursive-machine
  (make-machine '(b n val continue)
                (list (list '= =) (list '- -) (list '* *))
                '(  (assign continue (label done))
                  descend
                    (test (op =) (reg n) (const 0))
                    (branch (label base-case))
                    (save continue)
                    (assign continue (label multiply))
                    (assign n (op -) (reg n) (const 1))
                    (goto (label descend))
                  multiply
                    (restore continue)
                    (assign val (op *) (reg b) (reg val))
                    (goto (reg continue))
                  base-case
                    (assign val (const 1))
                    (goto (reg continue))
                  done)))

;; Nothing is left to do after the call of expt-iter, so this needs no stack.
;;
;;   counter <- n    counter <- (-) <- counter, 1    the test (=) looks at counter and 0
;;   product <- 1    product <- (*) <- b, product
(define iterative-machine
  (make-machine '(b n counter product)
                (list (list '= =) (list '- -) (list '* *))
                '(  (assign counter (reg n))
                    (assign product (const 1))
                  again
                    (test (op =) (reg counter) (const 0))
                    (branch (label done))
                    (assign counter (op -) (reg counter) (const 1))
                    (assign product (op *) (reg b) (reg product))
                    (goto (label again))
                  done)))
