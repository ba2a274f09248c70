;;; 5.2 loose
(controller
 (assign p (const 1))
 again (test (op =) (reg n) (const 0)) (branch (label done))
 (assign p (op *) (reg p) (reg n)) (assign n (op -) (reg n) (const 1)) (goto (label again))
 done)
;; wrong: (label again) => (label agin) => has no label `agin`

;;; 5.2 loose
(define machine
  (make-machine '(limit k p) `((times ,*) (next ,inc) (past? ,>))
    '((assign limit (op read)) (assign k (const 1)) (assign p (const 1))
      top (test (op past?) (reg k) (reg limit)) (branch (label end))
      (assign p (op times) (reg p) (reg k)) (assign k (op next) (reg k)) (goto (label top))
      end (perform (op print) (reg p)))))

;;; 5.3 loose
(controller
 (assign guess (const 1.))
 again (assign t (op square) (reg guess)) (assign t (op -) (reg t) (reg x)) (assign t (op abs) (reg t))
 (test (op <) (reg t) (const .001)) (branch (label done))
 (assign t (op /) (reg x) (reg guess)) (assign guess (op average) (reg t) (reg guess)) (goto (label again))
 done)
;; wrong: (assign t (op abs) (reg t)) => here => running the machine with x = 9.

;;; 5.3 loose
'((assign g (reg x))
  top (assign q (op div) (reg x) (reg g)) (assign g (op add) (reg g) (reg q)) (assign g (op div) (reg g) (const 2))
  (assign e (op mul) (reg g) (reg g)) (assign e (op sub) (reg e) (reg x))
  (test (op >) (reg e) (const .001)) (branch (label top)))

;;; 5.4 loose
(controller
 (assign continue (label done))
 down (test (op =) (reg n) (const 0)) (branch (label base))
 (save continue) (assign continue (label up)) (assign n (op -) (reg n) (const 1)) (goto (label down))
 up (restore continue) (assign val (op *) (reg b) (reg val)) (goto (reg continue))
 base (assign val (const 1)) (goto (reg continue))
 done)
(controller
 (assign p (const 1))
 again (test (op zero?) (reg n)) (branch (label end))
 (assign p (op *) (reg p) (reg b)) (assign n (op dec) (reg n)) (goto (label again))
 end)
;; wrong: (save continue) => (save n) (save continue) => left on the stack

;;; 5.4 loose
'((assign back (label done))
  down (assign r (const 1)) (test (op =) (reg e) (const 0)) (branch (label return))
  (save back) (assign back (label up)) (assign e (op -) (reg e) (const 1)) (goto (label down))
  up (restore back) (assign r (op *) (reg base) (reg r))
  return (goto (reg back))
  done)
'((assign r (const 1)) (assign i (const 0))
  again (test (op =) (reg i) (reg n)) (branch (label end))
  (assign r (op *) (reg r) (reg b)) (assign i (op +) (reg i) (const 1)) (goto (label again))
  end)

;;; 5.8
(define (extract-labels text receive)
  (if (null? text)
      (receive '() '())
      (extract-labels (cdr text)
                      (lambda (insts labels)
                        (cond ((pair? (car text)) (receive (cons (make-instruction (car text)) insts) labels))
                              ((assq (car text) labels) (error "twice"))
                              (else (receive insts (cons (make-label-entry (car text) insts) labels))))))))
;; wrong: (assq (car text) labels) => (memq (car text) labels) => is refused with an error gave #f

;;; 5.8
(define plain-assemble assemble)
(define (assemble text machine)
  (let ((labels (filter symbol? text)))
    (if (equal? labels (delete-duplicates labels)) (plain-assemble text machine) (error "twice"))))

;;; 5.9
(define (make-operation-exp exp machine labels operations)
  (let ((inputs (map (lambda (e) (if (label-exp? e) (error "a label") (make-primitive-exp e machine labels))) (cdr exp))))
    (lambda () (apply (lookup-prim (operation-exp-op exp) operations) (map (lambda (input) (input)) inputs)))))
;; wrong: (label-exp? e) => (label-exp? exp) => is refused with an error gave #f

;;; 5.9
(define plain make-operation-exp)
(define (make-operation-exp exp . rest) (if (any label-exp? exp) (error "a label") (apply plain exp rest)))

;;; 5.11
(define (make-save text machine stack pc)
  (lambda () (push stack (cons (cadr text) (get-register-contents machine (cadr text)))) (advance-pc pc)))
(define (make-restore text machine stack pc)
  (storing (lambda () (let ((top (pop stack))) (if (eq? (car top) (cadr text)) (cdr top) (error "another register"))))
           (get-register machine (cadr text))
           pc))
;; wrong: (error "another register") => (cdr top) => gave #f, but should give #t

;;; 5.11
(define text-save make-save)
(define text-restore make-restore)
(define (make-save text machine stack pc)
  (lambda () ((text-save text machine stack pc)) (push stack (cadr text))))
(define (make-restore text machine stack pc)
  (lambda () (if (eq? (pop stack) (cadr text)) ((text-restore text machine stack pc)) (error "not saved from there"))))

;;; 5.13
(define text-machine make-machine)
(define (get-register machine name)
  (guard (problem (#t ((machine 'allocate-register) name) (get-register machine name))) ((machine 'get-register) name)))
(define (make-machine operations controller) (text-machine '() operations controller))
;; wrong: '() operations => '() '() => no operation

;;; 5.13
(define text-machine make-machine)
(define (make-machine operations controller)
  (text-machine (delete-duplicates (filter symbol? (flatten controller))) operations controller))

;;; 5.15
(define plain-machine make-new-machine)
(define (make-new-machine)
  (define machine (plain-machine))
  (define count 0)
  (define (counted! inst)
    (let ((run (cdr inst))) (set-cdr! inst (lambda () (set! count (+ count 1)) (run)))))
  (lambda (message)
    (case message
      ((instruction-count) (display count) (set! count 0))
      ((install-instruction-sequence) (lambda (insts) (for-each counted! insts) ((machine message) insts)))
      (else (machine message)))))
;; wrong: (display count) (set! count 0) => (display count) => the count is not set back to 0

;;; 5.15 loose
(define done 0)
(define plain-procedure make-execution-procedure)
(define (make-execution-procedure . parts)
  (let ((run (apply plain-procedure parts))) (lambda () (set! done (inc done)) (run))))
(define plain-machine make-machine)
(define (make-machine . parts)
  (let ((machine (apply plain-machine parts)))
    (set! done 0)
    (lambda (m) (cond ((eq? m 'get-count) done) ((eq? m 'reset-count) (set! done 0)) (else (machine m))))))

;;; 5.16
(define text-machine make-new-machine)
(define (make-new-machine)
  (define machine (text-machine))
  (define is-on #f)
  (define (traced! inst) (let ((run (cdr inst))) (set-cdr! inst (lambda () (if is-on (display (car inst))) (run)))))
  (lambda (message)
    (case message
      ((trace-on trace-off) (set! is-on (eq? message 'trace-on)))
      ((install-instruction-sequence) (lambda (insts) (for-each traced! insts) ((machine message) insts)))
      (else (machine message)))))
;; wrong: (eq? message 'trace-on) => #t => but should give ()

;;; 5.16
(define is-on #f)
(define text-machine make-new-machine)
(define (instruction-execution-proc inst) (when is-on (write (car inst)) (newline)) (cdr inst))
(define (make-new-machine)
  (define machine (text-machine))
  (set! is-on #f)
  (lambda (m) (cond ((eq? m 'trace-on) (set! is-on #t)) ((eq? m 'trace-off) (set! is-on #f)) (else (machine m)))))

;;; 5.17
(define is-on #f)
(define text-machine make-new-machine)
(define (make-new-machine)
  (define machine (text-machine))
  (set! is-on #f)
  (lambda (m) (if (eq? m 'trace-on) (set! is-on #t) (machine m))))
(define (printing! inst text) (let ((run (cdr inst))) (set-cdr! inst (lambda () (if is-on (display (list text))) (run)))))
(define text-update update-insts!)
(define (update-insts! insts labels machine)
  (text-update insts labels machine)
  (for-each (lambda (inst) (printing! inst (car inst))) insts)
  (for-each (lambda (label) (if (pair? (cdr label)) (printing! (cadr label) (car label)))) labels))
;; wrong: (printing! (cadr label) (car label)) => 'nothing => but should give (one assign assign)

;;; 5.17
(define is-on #f)
(define text-machine make-new-machine)
(define (make-new-machine)
  (define machine (text-machine))
  (set! is-on #f)
  (lambda (m) (if (eq? m 'trace-on) (set! is-on #t) (machine m))))
(define labels '())
(define (make-label-entry name insts) (if (pair? insts) (set! labels (cons (list (car insts) name) labels))) (cons name insts))
(define (instruction-execution-proc inst)
  (if is-on (display (list (map cadr (filter (lambda (it) (eq? (car it) inst)) labels)) (car inst))))
  (cdr inst))

;;; 5.18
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
;; wrong: name held value => name value => but should give (b 11 22)

;;; 5.18
(define traced '())
(define (trace-register machine name) (set! traced (cons (list (get-register machine name) name) traced)))
(define (untrace-register machine name) (set! traced (del-assq (get-register machine name) traced)))
(define (set-contents! register value)
  (cond ((assq register traced) => (lambda (it) (printf "~a: ~a -> ~a~n" (cadr it) (get-contents register) value))))
  ((register 'set) value))

;;; 5.21 loose
(controller
 (assign continue (label done))
 top (assign val (const 0)) (test (op null?) (reg tree)) (branch (label return))
 (assign val (const 1)) (test (op not-pair?) (reg tree)) (branch (label return))
 (save continue) (save tree) (assign tree (op car) (reg tree)) (assign continue (label left)) (goto (label top))
 left (restore tree) (save val) (assign tree (op cdr) (reg tree)) (assign continue (label right)) (goto (label top))
 right (restore t) (assign val (op +) (reg val) (reg t)) (restore continue)
 return (goto (reg continue))
 done)
'((assign continue (label done)) (assign n (const 0))
  top (test (op null?) (reg tree)) (branch (label return)) (test (op pair?) (reg tree)) (branch (label both))
  (assign n (op +) (reg n) (const 1))
  return (goto (reg continue))
  both (save continue) (save tree) (assign tree (op car) (reg tree)) (assign continue (label left)) (goto (label top))
  left (restore tree) (restore continue) (assign tree (op cdr) (reg tree)) (goto (label top))
  done)
;; wrong: (restore tree) (restore continue) => (restore continue) (restore tree) => running the other machine

;;; 5.21 loose
'((assign k (label done))
  top (assign sum (const 0)) (test (op null?) (reg t)) (branch (label return))
  (assign sum (const 1)) (test (op not-pair?) (reg t)) (branch (label return))
  (save k) (save t) (assign t (op cdr) (reg t)) (assign k (label one)) (goto (label top))
  one (restore t) (save sum) (assign t (op car) (reg t)) (assign k (label two)) (goto (label top))
  two (restore t) (assign sum (op +) (reg sum) (reg t)) (restore k)
  return (goto (reg k))
  done)
'((assign k (label done))
  top (test (op null?) (reg tree)) (branch (label return)) (test (op pair?) (reg tree)) (branch (label both))
  (assign n (op +) (reg n) (const 1))
  return (goto (reg k))
  both (save k) (save tree) (assign tree (op cdr) (reg tree)) (assign k (label one)) (goto (label top))
  one (restore tree) (restore k) (assign tree (op car) (reg tree)) (goto (label top))
  done)
'(set-register-contents! machine 'n 0)

;;; 5.22 loose
(controller
 (assign continue (label done))
 down (test (op null?) (reg x)) (branch (label return))
 (save continue) (save x) (assign x (op cdr) (reg x)) (assign continue (label up)) (goto (label down))
 up (restore x) (restore continue) (assign x (op car) (reg x)) (assign y (op cons) (reg x) (reg y))
 return (goto (reg continue))
 done)
(controller
 again (assign t (op cdr) (reg x)) (test (op null?) (reg t)) (branch (label end))
 (assign x (reg t)) (goto (label again))
 end (perform (op set-cdr!) (reg x) (reg y)))
;; wrong: (assign x (op car) (reg x)) => here => running the machine for append with

;;; 5.22 loose
'((assign val (reg y)) (assign t (op reverse) (reg x))
  again (test (op null?) (reg t)) (branch (label end))
  (assign a (op car) (reg t)) (assign val (op cons) (reg a) (reg val)) (assign t (op cdr) (reg t)) (goto (label again))
  end)
'((assign val (reg x)) (assign t (op last-pair) (reg x)) (perform (op set-cdr!) (reg t) (reg y)))

;;; 5.23
(define (let? exp) (tagged-list? exp 'let))
(define (let->combination exp) (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))
(define eceval-operations (append (list (list 'let? let?) (list 'let->combination let->combination)) eceval-operations))
(define (derived test transform label)
  `((test (op ,test) (reg exp)) (branch (label ,label)) (goto (label ,transform))
    ,label (assign exp (op ,transform) (reg exp)) (goto (label eval-dispatch)) ,transform))
(define more (append (derived 'cond? 'cond->if 'ev-cond) (derived 'let? 'let->combination 'ev-let)))
(define eceval-controller (flatmap (lambda (it) (cons it (if (eq? it 'eval-dispatch) more '()))) eceval-controller))
;; wrong: (cddr exp) => (list (caddr exp)) => but should give

;;; 5.23
(define (expanded exp)
  (cond ((cond? exp) (expanded (cond->if exp)))
        ((tagged-list? exp 'let) `((lambda ,(map car (cadr exp)) . ,(cddr exp)) . ,(map cadr (cadr exp))))
        (else exp)))
(define eceval-operations (cons (list 'expanded expanded) eceval-operations))
(define eceval-controller
  (flatmap (lambda (it) (if (eq? it 'eval-dispatch) '(eval-dispatch (assign exp (op expanded) (reg exp))) (list it))) eceval-controller))

;;; 5.39
(define (place address env) (list-tail (frame-values (list-ref env (car address))) (cadr address)))
(define (lexical-address-lookup address env)
  (let ((value (car (place address env)))) (if (eq? value '*unassigned*) (error "Unassigned") value)))
(define (lexical-address-set! address env value) (set-car! (place address env) value))
;; wrong: (error "Unassigned") => value => fails gave #f

;;; 5.39 loose
(define (values-at address env) (cdr (list-ref env (car address))))
(define (lexical-address-lookup address env)
  (let ((value (list-ref (values-at address env) (cdr address))))
    (assert (not (eq? value '*unassigned*)))
    value))
(define (lexical-address-set! address value env) (list-set! (values-at address env) (cdr address) value))

;;; 5.41
(define (find-variable variable env)
  (let next ((left env) (frame 0))
    (cond ((null? left) 'not-found)
          ((index-of (car left) variable) => (lambda (at) (list frame at)))
          (else (next (cdr left) (+ frame 1))))))
;; wrong: (list frame at) => (list at frame) => gave (2 1)

;;; 5.41
(define (find-variable variable env)
  (let ((frame (find (lambda (names) (memq variable names)) env)))
    (if frame (cons (index-of env frame) (index-of frame variable)) 'not-found)))
