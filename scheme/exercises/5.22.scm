(version 4)

(exercise "5.22" "Machines for append and append!"
  (about "Write the two controllers. The inputs are in x and y, and append leaves its result in val."
         "Add whatever other registers and operations you need.")
  (try (begin (set-register-contents! append-machine 'x '(1 2))
              (set-register-contents! append-machine 'y '(3))
              (start append-machine)
              (get-register-contents append-machine 'val))
       (1 2 3))
  (reads)
  (with "mining" "machines")
  (given "5.2")
  (frame (define append-machine
           (make-machine '(x y val continue)
                         (list (list 'null? null?) (list 'car car) (list 'cdr cdr) (list 'cons cons))
                         '(<??>)))
         (define append!-machine
           (make-machine '(x y t)
                         (list (list 'null? null?) (list 'cdr cdr) (list 'set-cdr! set-cdr!))
                         '(<??>))))
  (define (splices? controller) (any (lambda (name) (is-named? name "set")) (names-after 'op controller)))
  (define-once copier
    (machine-among (filter-not splices? (their-controllers)) '(x y)
                   (list (trial-of '(1 2) '(1) '(2)) (trial-of '(1 2 3 4) '(1 2) '(3 4)))
                   "there is no controller for append"))
  ;; It is judged by what becomes of the first list, so any register will do.
  (define first-list #f)
  (define-once splicer
    (machine-among (filter splices? (their-controllers)) '(x y)
                   (list (cons (lambda () (set! first-list (list 1 2)) (list first-list '(3)))
                               (lambda (got) (equal? first-list '(1 2 3)))))
                   "no controller uses set-cdr!, as that for append! must"))
  (define (appended x y) "running the machine for append with x = {x} and y = {y}" (run-machine (copier) x y))
  (define (spliced x y)
    "running the machine for append! with x = {x} and y = {y}, and looking at that first list"
    (let ((copy (list-copy x)))
      (run-machine (splicer) copy y)
      copy))
  (for-any 15 ((x (list-of 0 4 (between 1 4))) (y (list-of 0 2 (between 5 9))))
    (expect (appended x y) (append x y)))
  (for-any 15 ((x (list-of 1 4 (between 1 4))) (y (list-of 1 2 (between 5 9))))
    (expect (spliced x y) (append x y))))
