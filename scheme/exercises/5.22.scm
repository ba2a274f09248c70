(version 5)

(exercise "5.22" "Machines for append and append!"
  (about "Write the two controllers. The inputs are in x and y. append leaves its result in val, and
          append! changes the list that was in x. Add whatever other registers and operations you
          need.")
  (hints "Which of the two procedures has work left to do after its recursive call?"
         "append saves x on the way down, and conses on the way back. append! only walks to the last
          pair, and uses perform there.")

  (try (begin (set-register-contents! append-machine 'x '(1 2))
              (set-register-contents! append-machine 'y '(3))
              (start append-machine)
              (get-register-contents append-machine 'val))
       (1 2 3))
  (with "mining" "machines")
  (given "5.2")
  (frame (define append-machine
           (make-machine '(x y val continue)
                         (list (list 'null? null?)
                               (list 'car car)
                               (list 'cdr cdr)
                               (list 'cons cons))
                         '(<??>)))
         (define append!-machine
           (make-machine '(x y t)
                         (list (list 'null? null?) (list 'cdr cdr) (list 'set-cdr! set-cdr!))
                         '(<??>))))
  (define (appended machine x y)
    "the result for x = {x} and y = {y}"
    (define copy (list-copy x))
    (define result (result-of machine `((x ,copy) (y ,y)) 'val))
    (unless (equal? copy x) (complain "for x = " x " and y = " y ", it changes x to " copy))
    result)
  (define (spliced machine x y)
    "the first list, after a run with x = {x} and y = {y},"
    (define copy (list-copy x))
    (start-with machine `((x ,copy) (y ,y)))
    copy)
  (part "append"
    (ask append-machine)
    (otherwise append-machine (other-machines))
    (for-any 15 ((x (list-of 0 4 (between 1 4))) (y (list-of 0 2 (between 5 9))))
      (expect (appended append-machine x y) (append x y))))
  (part "append!"
    (ask append!-machine)
    (otherwise append!-machine (other-machines))
    (for-any 15 ((x (list-of 1 4 (between 1 4))) (y (list-of 1 2 (between 5 9))))
      (expect (spliced append!-machine x y) (append x y)))))

;;; The worked answer

;; The pairs of x wait on the stack, and a copy of each is made on the way back.
(define append-machine
  (make-machine '(x y val continue)
                (list (list 'null? null?) (list 'car car) (list 'cdr cdr) (list 'cons cons))
                '(  (assign continue (label done))
                  descend
                    (test (op null?) (reg x))
                    (branch (label base-case))
                    (save continue)
                    (save x)
                    (assign x (op cdr) (reg x))
                    (assign continue (label rebuild))
                    (goto (label descend))
                  rebuild
                    (restore x)
                    (restore continue)
                    (assign x (op car) (reg x))
                    (assign val (op cons) (reg x) (reg val))
                    (goto (reg continue))
                  base-case
                    (assign val (reg y))
                    (goto (reg continue))
                  done)))

;; This needs no stack, and makes no pairs. x goes on pointing to the start, and so holds the
;; result.
(define append!-machine
  (make-machine '(x y t last)
                (list (list 'null? null?) (list 'cdr cdr) (list 'set-cdr! set-cdr!))
                '(  (assign t (reg x))
                  again
                    (assign last (reg t))
                    (assign t (op cdr) (reg last))
                    (test (op null?) (reg t))
                    (branch (label splice))
                    (goto (label again))
                  splice
                    (perform (op set-cdr!) (reg last) (reg y)))))
