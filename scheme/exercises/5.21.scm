(version 5)

(exercise "5.21" "Two machines that count leaves"
  (about "Write a controller that adds, with its result in val, and one that carries a counter in n.
          The input is in tree. Add whatever other registers and operations you need.")
  (hints "Which machine of the text also makes two recursive calls, and adds their values?"
         "Save the tree around the first call, and the first value around the second. With a
          counter, the second call is a tail call, and needs nothing saved.")

  (try (begin (set-register-contents! adding-machine 'tree '((a b) c))
              (start adding-machine)
              (get-register-contents adding-machine 'val))
       3)
  (with "mining" "machines")
  (given "5.2")
  (frame (define adding-machine
           (make-machine '(tree val t continue)
                         (list (list 'null? null?) (list 'pair? pair?)
                               (list 'car car) (list 'cdr cdr) (list '+ +))
                         '(<??>)))
         (define counting-machine
           (make-machine '(tree n continue)
                         (list (list 'null? null?) (list 'pair? pair?)
                               (list 'car car) (list 'cdr cdr) (list '+ +))
                         '(<??>))))
  (define (leaves-by machine tree output)
    "the result for tree = {tree}"
    (result-of machine `((tree ,tree)) output))
  (for (((name machine output) ("part a" adding-machine 'val) ("part b" counting-machine 'n)))
    (part name
      (ask machine)
      (otherwise machine (other-machines))
      (for-any 12 ((tree (a-tree)))
        (expect (leaves-by machine tree output) (length (enumerate-tree tree)))))))

;;; The worked answer

(define list-operations
  (list (list 'null? null?) (list 'pair? pair?) (list 'car car) (list 'cdr cdr) (list '+ +)))

;; This has the shape of the Fibonacci machine. The tree is kept during the first call, and
;; the first value during the second.
(define adding-machine
  (make-machine '(tree val t continue)
                list-operations
                '(  (assign continue (label done))
                  count
                    (test (op pair?) (reg tree))
                    (branch (label both-sides))
                    (assign val (const 0))
                    (test (op null?) (reg tree))
                    (branch (label return))
                    (assign val (const 1))
                  return
                    (goto (reg continue))
                  both-sides
                    (save continue)
                    (save tree)
                    (assign tree (op car) (reg tree))
                    (assign continue (label after-car))
                    (goto (label count))
                  after-car
                    (restore tree)
                    (save val)
                    (assign tree (op cdr) (reg tree))
                    (assign continue (label after-cdr))
                    (goto (label count))
                  after-cdr
                    (restore t)
                    (assign val (op +) (reg val) (reg t))
                    (restore continue)
                    (goto (reg continue))
                  done)))

;; n is both the argument and the result, so it is never saved. The call on the cdr is a tail
;; call.
(define counting-machine
  (make-machine '(tree n continue)
                list-operations
                '(  (assign continue (label done))
                    (assign n (const 0))
                  count
                    (test (op pair?) (reg tree))
                    (branch (label both-sides))
                    (test (op null?) (reg tree))
                    (branch (label return))
                    (assign n (op +) (reg n) (const 1))
                  return
                    (goto (reg continue))
                  both-sides
                    (save continue)
                    (save tree)
                    (assign tree (op car) (reg tree))
                    (assign continue (label after-car))
                    (goto (label count))
                  after-car
                    (restore tree)
                    (restore continue)
                    (assign tree (op cdr) (reg tree))
                    (goto (label count))
                  done)))
