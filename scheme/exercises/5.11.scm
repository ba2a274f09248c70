(version 5)

(exercise "5.11" "A restore that checks its register"
  (about "Part a: write the Fibonacci controller with one instruction fewer, for the text's
          restore."
         "Part b: restore is an error unless the last value was saved from that same register.
          Change make-save and make-restore."
         "Part c: each register has a stack of its own. Write make-own-save and make-own-restore,
          which the check puts in the place of those two. You may change make-stack too.")
  (hints "For part a, look at the two instructions after the second recursive call. Does + care
          which value is in which register?"
         "For part b, push a pair of the name and the value. For part c, let the machine's stack
          keep a table of stacks, so that initialize can reach them all.")

  (open-design)
  (parts)
  (try (start (make-machine '(a) '() '((assign a (const 1)) (save a) (restore a)))) done)
  (given "5.2")
  (with "mining" "simulators")
  (define (with-stack-instructions save restore thunk)
    ((theirs '(lambda (save restore thunk)
                (fluid-let ((make-save save) (make-restore restore)) (thunk))))
     save restore thunk))
  (define (plain-save text machine stack pc)
    (lambda () (push stack (get-register-contents machine (cadr text))) (advance-pc pc)))
  (define (plain-restore text machine stack pc)
    (lambda () (set-register-contents! machine (cadr text) (pop stack)) (advance-pc pc)))
  (define (fibonacci-by controller n)
    "the result of the controller for n = {n}"
    (define (make) (make-machine '(n val continue) `((+ ,+) (- ,-) (< ,<)) controller))
    (define machine (with-stack-instructions plain-save plain-restore make))
    (set-register-contents! machine 'n n)
    (start machine)
    (get-register-contents machine 'val))
  (define (is-shorter? controller)
    "whether the controller has fewer instructions than the text's 22"
    (< (count pair? controller) 22))
  (define (saving-and . more)
    `((assign a (const 1)) (assign b (const 2)) (save a) (save b) (assign a (const 3)) . ,more))
  (define (with-own-stacks save restore controller)
    "the register a, after the controller {controller},"
    (with-stack-instructions save restore (lambda () (a-after controller))))
  (define (is-emptied? save restore)
    "whether initialize-stack empties a register's own stack"
    (with-stack-instructions
     save restore
     (lambda () (is-refused? (saving-and '(perform (op initialize-stack)) '(restore a))))))
  (frame (load-section "5.1")
         ;; (show-code fibonacci-controller) lists the text's.
         (define shorter-controller '(<??>)))
  (part "part a"
    (extra shorter-controller)
    (for (((n value) (2 1) (5 5) (7 13)))
      (expect (fibonacci-by shorter-controller n) value))
    (expect (is-shorter? shorter-controller) #t))
  (part "part b"
    (ask (make-save text machine stack pc) (make-restore text machine stack pc))
    (for ((controller '((assign a (const 1)) (assign b (const 2)) (save a) (save b)
                        (assign a (const 3)) (assign b (const 4)) (restore b) (restore a)
                        (assign a (op list) (reg a) (reg b)))))
      (expect (a-after controller) '(1 2)))
    (for-any 10
             ((controller (apply* saving-and (one-of '((restore a)) '((restore b) (restore b))))))
      (expect (is-refused? controller) #t)))
  (part "part c"
    (extra (make-own-save text machine stack pc) (make-own-restore text machine stack pc))
    (for-any 10 ((controller (apply* saving-and (one-of '((restore a))
                                                        '((save a) (restore b) (restore a)
                                                          (restore a))))))
      (expect (with-own-stacks make-own-save make-own-restore controller) 1))
    (expect (is-emptied? make-own-save make-own-restore) #t)))

;;; The worked answer

(load-section "5.1")

;; Part a. After the second call, the text moves val to n and then restores val. One
;; (restore n) does as well: the two values end up the other way round, and + does not mind.
(define shorter-controller
  (flatmap (lambda (instruction)
             (cond ((equal? instruction '(assign n (reg val))) '())
                   ((equal? instruction '(restore val)) '((restore n)))
                   (else (list instruction))))
           fibonacci-controller))

;; Part b. Each value on the stack carries the name of its register.
(define (make-save text machine stack pc)
  (let ((name (stack-inst-reg-name text)))
    (lambda ()
      (push stack (cons name (get-register-contents machine name)))
      (advance-pc pc))))

(define (make-restore text machine stack pc)
  (let ((name (stack-inst-reg-name text)))
    (lambda ()
      (let ((top (pop stack)))
        (if (not (eq? (car top) name))
            (error "the last value was saved from another register:" (car top)))
        (set-register-contents! machine name (cdr top))
        (advance-pc pc)))))

;; Part c. The machine's stack keeps one more stack for each name, and forgets them all when
;; it is initialized.
(define make-plain-stack make-stack)

(define (make-stack)
  (define shared (make-plain-stack))
  (define own '())
  (define (stack-for name)
    (if (not (assq name own))
        (set! own (cons (cons name (make-plain-stack)) own)))
    (cdr (assq name own)))
  (lambda (message)
    (cond ((eq? message 'stack-for) stack-for)
          ((eq? message 'initialize) (set! own '()) (shared message))
          (else (shared message)))))

(define (make-own-save text machine stack pc)
  (let ((name (stack-inst-reg-name text)))
    (lambda ()
      (push ((stack 'stack-for) name) (get-register-contents machine name))
      (advance-pc pc))))

(define (make-own-restore text machine stack pc)
  (let ((name (stack-inst-reg-name text)))
    (lambda ()
      (set-register-contents! machine name (pop ((stack 'stack-for) name)))
      (advance-pc pc))))
