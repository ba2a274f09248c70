;;; 5.2 worked
;; wrong: (list '* *) => (list '* +) => the result of the machine for n = 1 should be 1, and not 2

;;; 5.2 another
(controller
 (assign product (const 1))
 again (test (op =) (reg n) (const 0)) (branch (label done))
 (assign product (op *) (reg product) (reg n)) (assign n (op -) (reg n) (const 1))
 (goto (label again))
 done)
;; unclear: (label again) => (label agin) => it is not clear which is the answer. If it is
;;     controller 1 of the

;;; 5.3 worked
;; wrong: (assign t (op -) (const 0) (reg t)) => => should be 3., to within .002, and not 1.

;;; 5.3 another
(controller
 (assign guess (const 1.))
 again (assign t (op square) (reg guess)) (assign t (op -) (reg t) (reg x))
 (assign t (op abs) (reg t))
 (test (op <) (reg t) (const .001)) (branch (label done))
 (assign t (op /) (reg x) (reg guess)) (assign guess (op average) (reg t) (reg guess))
 (goto (label again))
 done)
;; unclear: (assign t (op abs) (reg t)) => here => should be 3., to within .002, and not 1.

;;; 5.4 worked
;; wrong: (assign product (const 1)) => (assign product (reg b)) => should be 1, and not 2

;;; 5.4 another
(controller
 (assign continue (label done))
 down (test (op =) (reg n) (const 0)) (branch (label base))
 (save continue) (assign continue (label up)) (assign n (op -) (reg n) (const 1))
 (goto (label down))
 up (restore continue) (assign val (op *) (reg b) (reg val)) (goto (reg continue))
 base (assign val (const 1)) (goto (reg continue))
 done)
(controller
 (assign product (const 1))
 again (test (op zero?) (reg n)) (branch (label end))
 (assign product (op *) (reg product) (reg b)) (assign n (op dec) (reg n)) (goto (label again))
 end)
;; unclear: (assign val (const 1)) => (assign val (reg b)) => should be true, but is not: it uses
;;     the stack

;;; 5.8 worked
;; wrong: (assq (car left) labels) => (memq (car left) labels) => should be true, but is not: the
;;     controller '(here (assign a (const

;;; 5.8 another
(define (extract-labels text receive)
  (if (null? text)
      (receive '() '())
      (extract-labels (cdr text)
                      (lambda (insts labels)
                        (cond ((pair? (car text))
                               (receive (cons (make-instruction (car text)) insts) labels))
                              ((assq (car text) labels) (error "twice"))
                              (else (receive insts (cons (make-label-entry (car text) insts)
                                                         labels))))))))
;; wrong: (assq (car text) labels) => (memq (car text) labels) => should be true, but is not: the
;;     controller '(here (assign a (const

;;; 5.9 worked
;; wrong: (label-exp? input) => (label-exp? exp) => should be true, but is not: the controller
;;     '(here (assign b (const

;;; 5.9 another
(define (make-operation-exp exp machine labels operations)
  (let ((inputs (map (lambda (e)
                       (if (label-exp? e) (error "a label") (make-primitive-exp e machine labels)))
                     (cdr exp))))
    (lambda ()
      (apply (lookup-prim (operation-exp-op exp) operations)
             (map (lambda (input) (input)) inputs)))))
;; wrong: (label-exp? e) => (label-exp? exp) => should be true, but is not: the controller '(here
;;     (assign b (const

;;; 5.11 worked
;; wrong: (not (eq? (car top) name)) => #f => should be true, but is not: the controller '((assign a
;;     (const 1))
;; wrong: (set! own '()) => => should be true, but is not: initialize-stack empties a register's own

;;; 5.11 another
(define (make-save text machine stack pc)
  (lambda ()
    (push stack (cons (cadr text) (get-register-contents machine (cadr text))))
    (advance-pc pc)))
(define (make-restore text machine stack pc)
  (storing (lambda ()
             (let ((top (pop stack)))
               (if (eq? (car top) (cadr text)) (cdr top) (error "another register"))))
           (get-register machine (cadr text))
           pc))
;; unclear: (error "another register") => (cdr top) => should be true, but is not: the controller
;;     '((assign a (const 1))

;;; 5.13 worked
;; error: ((machine 'install-operations) operations) => => in finding the register a, after
;;     '((assign b (op +) (reg n) (reg n))

;;; 5.13 another
(load-section "5.2")
(define text-machine make-machine)
(define (get-register machine name)
  (guard (problem (#t ((machine 'allocate-register) name) (get-register machine name)))
    ((machine 'get-register) name)))
(define (make-machine operations controller) (text-machine '() operations controller))
;; error: '() operations => '() '() => no operation

;;; 5.14 worked
;; wrong: pushes '(2 -2) => pushes '(2 0) => for `pushes` you predict (2 0), but that is not what
;;     happens

;;; 5.15 worked
;; wrong: (newline) (set! count 0) => (newline) => the count is not set back to 0

;;; 5.15 another
(define plain-machine make-new-machine)
(define (make-new-machine)
  (define machine (plain-machine))
  (define count 0)
  (define (counted! inst)
    (let ((run (cdr inst))) (set-cdr! inst (lambda () (set! count (+ count 1)) (run)))))
  (lambda (message)
    (case message
      ((instruction-count) (display count) (set! count 0))
      ((install-instruction-sequence)
       (lambda (insts) (for-each counted! insts) ((machine message) insts)))
      (else (machine message)))))
;; unclear: (display count) (set! count 0) => (display count) => the count is not set back to 0

;;; 5.16 worked
;; wrong: (set! tracing? false) => 'ok => should be (), and not (assign assign test branch)

;;; 5.16 another
(define text-machine make-new-machine)
(define (make-new-machine)
  (define machine (text-machine))
  (define is-on #f)
  (define (traced! inst)
    (let ((run (cdr inst))) (set-cdr! inst (lambda () (if is-on (display (car inst))) (run)))))
  (lambda (message)
    (case message
      ((trace-on trace-off) (set! is-on (eq? message 'trace-on)))
      ((install-instruction-sequence)
       (lambda (insts) (for-each traced! insts) ((machine message) insts)))
      (else (machine message)))))
;; unclear: (eq? message 'trace-on) => #t => should be (), and not (assign assign test branch)

;;; 5.17 worked
;; wrong: (cons name (instruction-labels (car instructions))) => (list name) => should be (assign
;;     one two assign), in any order, and not (assign one

;;; 5.17 another
(define is-on #f)
(define text-machine make-new-machine)
(define (make-new-machine)
  (define machine (text-machine))
  (set! is-on #f)
  (lambda (m) (if (eq? m 'trace-on) (set! is-on #t) (machine m))))
(define (printing! inst text)
  (let ((run (cdr inst))) (set-cdr! inst (lambda () (if is-on (display (list text))) (run)))))
(define text-update update-insts!)
(define (update-insts! insts labels machine)
  (text-update insts labels machine)
  (for-each (lambda (inst) (printing! inst (car inst))) insts)
  (for-each (lambda (label) (if (pair? (cdr label)) (printing! (cadr label) (car label)))) labels))
;; unclear: (printing! (cadr label) (car label)) => 'nothing => should be (one assign assign), and
;;     not (assign assign)

;;; 5.18 worked
;; wrong: (list name held '-> value) => (list name value) => should be (b 11 22), in any order, and
;;     not (b 22)

;;; 5.18 another
(define (make-register name)
  (define held '*unassigned*)
  (define is-on #f)
  (lambda (message)
    (case message
      ((get) held)
      ((set) (lambda (value) (if is-on (display (list name held value))) (set! held value)))
      (else (set! is-on message)))))
(define (trace-register machine name) ((get-register machine name) #t))
(define (untrace-register machine name) ((get-register machine name) #f))
;; unclear: name held value => name value => should be (b 11 22), in any order, and not (b 22)

;;; 5.21 worked
;; wrong: (assign val (const 0)) => (assign val (const 1)) => part a: the result for tree = '()
;;     should be 0, and not 1

;;; 5.21 another
(define (not-pair? x) (not (pair? x)))
(controller
 (assign continue (label done))
 top (assign val (const 0)) (test (op null?) (reg tree)) (branch (label return))
 (assign val (const 1)) (test (op not-pair?) (reg tree)) (branch (label return))
 (save continue) (save tree) (assign tree (op car) (reg tree)) (assign continue (label left))
 (goto (label top))
 left (restore tree) (save val) (assign tree (op cdr) (reg tree)) (assign continue (label right))
 (goto (label top))
 right (restore t) (assign val (op +) (reg val) (reg t)) (restore continue)
 return (goto (reg continue))
 done)
'((assign continue (label done)) (assign n (const 0))
  top (test (op null?) (reg tree)) (branch (label return)) (test (op pair?) (reg tree))
  (branch (label both))
    (assign n (op +) (reg n) (const 1))
  return (goto (reg continue))
  both (save continue) (save tree) (assign tree (op car) (reg tree)) (assign continue (label left))
  (goto (label top))
  left (restore tree) (restore continue) (assign tree (op cdr) (reg tree)) (goto (label top))
  done)

;;; 5.22 worked
;; wrong: (reg last) (reg y) => (reg x) (reg y) => should be (1 1 5), and not (1 5)

;;; 5.22 another
'((assign val (reg y)) (assign t (op reverse) (reg x))
  again (test (op null?) (reg t)) (branch (label end))
    (assign a (op car) (reg t)) (assign val (op cons) (reg a) (reg val)) (assign t (op cdr) (reg t))
  (goto (label again))
  end)
'((assign val (reg x)) (assign t (op last-pair) (reg x)) (perform (op set-cdr!) (reg t) (reg y)))

;;; 5.23 worked
;; wrong: (cddr exp) => (list (caddr exp)) => gave (10 10 20 30), but should give ((10 20 30) 10 20
;;     30), where

;;; 5.23 another
(define (let? exp) (tagged-list? exp 'let))
(define (let->combination exp)
  (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))
(define eceval-operations
  (append (list (list 'let? let?) (list 'let->combination let->combination)) eceval-operations))
(define (derived test transform label)
  `((test (op ,test) (reg exp)) (branch (label ,label)) (goto (label ,transform))
    ,label (assign exp (op ,transform) (reg exp)) (goto (label eval-dispatch)) ,transform))
(define more (append (derived 'cond? 'cond->if 'ev-cond) (derived 'let? 'let->combination 'ev-let)))
(define eceval-controller
  (flatmap (lambda (it) (cons it (if (eq? it 'eval-dispatch) more '()))) eceval-controller))
;; unclear: (cddr exp) => (list (caddr exp)) => but should give

;;; 5.24 worked
;; wrong: (restore env) => (restore exp) => gave ((0) 10 20 30), but should give ((10) 10 20 30),
;;     where (show x)

;;; 5.26 worked
;; wrong: '(35 29) => '(35 64) => for `pushes` you predict (35 64), but that is not what happens

;;; 5.27 worked
;; wrong: '(5 3) => '(5 0) => for `depth` you predict (5 0), but that is not what happens

;;; 5.28 worked
;; wrong: '(3 14) => '(0 10) => for `iterative-depth` you predict (0 10), but that is not what
;;     happens

;;; 5.29 worked
;; wrong: overhead 40 => overhead 56 => for `overhead` you predict 56, but that is not what happens

;;; 5.39 worked
;; wrong: (eq? value '*unassigned*) => #f => should be true, but is not: the value at the address
;;     '(0 1) among the

;;; 5.39 another
(define (place address env) (list-tail (frame-values (list-ref env (car address))) (cadr address)))
(define (lexical-address-lookup address env)
  (let ((value (car (place address env))))
    (if (eq? value '*unassigned*) (error "Unassigned") value)))
(define (lexical-address-set! address env value) (set-car! (place address env) value))
;; wrong: (error "Unassigned") => value => should be true, but is not: the value at the address '(0
;;     1) among the

;;; 5.41 worked
;; wrong: (list frame-number displacement) => (list displacement frame-number) => gave (2 1), but
;;     should give (1 2), as a list or a pair

;;; 5.41 another
(define (find-variable variable env)
  (let next ((left env) (frame 0))
    (cond ((null? left) 'not-found)
          ((index-of (car left) variable) => (lambda (at) (list frame at)))
          (else (next (cdr left) (+ frame 1))))))
;; wrong: (list frame at) => (list at frame) => gave (2 1)
