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

