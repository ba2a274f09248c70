(version 4)

(exercise "5.21" "Two machines that count leaves"
  (about "Write a controller that adds, and one that carries a counter in n. The input is in tree."
         "Add whatever other registers and operations you need.")
  (try (begin (set-register-contents! adding-machine 'tree '((a b) c))
              (start adding-machine)
              (get-register-contents adding-machine 'val))
       3)
  (reads)
  (with "mining" "machines")
  (given "5.2")
  (frame (define adding-machine
           (make-machine '(tree val t continue)
                         (list (list 'null? null?) (list 'pair? pair?) (list 'car car) (list 'cdr cdr) (list '+ +))
                         '(<??>)))
         (define counting-machine
           (make-machine '(tree n continue)
                         (list (list 'null? null?) (list 'pair? pair?) (list 'car car) (list 'cdr cdr) (list '+ +))
                         '(<??>))))
  (define (machine-in controllers what-is-lacking)
    (machine-among controllers '(tree) (list (trial-of 2 '(a b)) (trial-of 5 '((a b) c (d (e))))) what-is-lacking))
  (define-once one (machine-in (their-controllers) "there is no controller"))
  (define-once the-other (machine-in (delete (first (one)) (their-controllers)) "there is only one controller, and two are asked for"))
  (define (by-one tree) "running one machine with tree = {tree}" (run-machine (one) tree))
  (define (by-the-other tree) "running the other machine with tree = {tree}" (run-machine (the-other) tree))
  (for-any 12 ((tree (a-tree)))
    (expect (by-one tree) (length (enumerate-tree tree)))
    (expect (by-the-other tree) (length (enumerate-tree tree)))))
