;;; What lets a student see a register machine at work. It only sends the messages that the book's
;;; machines take.

;; The programs that have been assembled, latest first. Each is (pc step ...), where pc is the
;; machine's register, and a step is (instructions text label-above is-at-the-label).
(define %programs '())

(define (%register machine name) ((machine 'get-register) name))
(define (%attempt thunk otherwise) (%catch thunk (const otherwise)))

;; Notes which labels and instructions of a controller these assembled instructions stand for.
(define (note-program! machine controller instructions)
  (define (steps left instructions label is-at-the-label)
    (cond ((null? left) (list (list instructions #f label is-at-the-label)))
          ((symbol? (car left))
           (steps (cdr left) instructions (if is-at-the-label label (car left)) #t))
          (else (cons (list instructions (car left) label is-at-the-label)
                      (steps (cdr left) (cdr instructions) label #f)))))
  (when (and (list? instructions) (= (length instructions) (count (negate symbol?) controller)))
    (let ((program (cons (%register machine 'pc) (steps controller instructions #f #f))))
      (set! %programs (cons program (take %programs (min 100 (length %programs)))))
      (%note-calls-in! machine (cdr program))
      (when (assq (car program) %traced) (%add-tracing! machine (cdr program))))))

(define (%steps-of machine)
  (let ((pc (%register machine 'pc)))
    (append-map cdr (filter (lambda (program) (eq? (car program) pc)) %programs))))

;; The registers that some instructions name after this word, as in (reg n) or (assign n ...).
(define (%named-after words texts)
  (delete-duplicates
   (let gather ((part texts))
     (cond ((or (not (list? part)) (null? part) (eq? (car part) 'const)) '())
           ((and (memq (car part) words) (pair? (cdr part)) (symbol? (cadr part)))
            (cons (cadr part) (gather (cddr part))))
           (else (append-map gather part))))))

(define (%is-an-environment? value)
  (and (pair? value) (list? value) (pair? (car value))
       (eq? (last-pair value) (%attempt (lambda () (eval 'the-global-environment)) #f))))

;; The end of a controller is the empty list, so that is taken for a label only in a register that a
;; goto uses.
(define (%machine-value value name steps)
  (define (is-gone-to?) (any (lambda (step) (equal? (second step) `(goto (reg ,name)))) steps))
  (define step (and (or (pair? value) (and (null? value) (is-gone-to?))) (assq value steps)))
  (cond ((and step (fourth step)) (string "<label " (third step) ">"))
        ((eq? value '*unassigned*) "<no value>")
        ((%interpreted-procedure? value) "<procedure>")
        ((%is-an-environment? value) "<environment>")
        (else (%cut (%briefly value) 40))))

;; Calls thunk, which runs a machine. The report of an error shows the instruction, the registers
;; and the stack.
(define (while-running machine thunk)
  (set! %lines-traced 0)
  (set! %machine-calls '())
  (%explaining (lambda () (%machine-notes machine)) thunk))

(define (%machine-notes machine)
  (define steps (%steps-of machine))
  (define (contents name) (%attempt (lambda () ((%register machine name) 'get)) '*unassigned*))
  (define (described name) (string name " = " (%machine-value (contents name) name steps)))
  (define step (find (lambda (step) (and (second step) (eq? (car step) (contents 'pc)))) steps))
  (if step
      (let ((unset (find (lambda (name) (eq? (contents name) '*unassigned*))
                         (%named-after '(reg) (cdr (second step))))))
        `(,(and unset (string "the register `" unset "` has never been given a value"))
          ,(string "the machine was at " (%cut (%briefly (second step)) 90)
                   (if (third step) (string ", below the label " (third step)) ""))
          ,(string "registers: "
                   (string-join (map described
                                     (%named-after '(reg assign save restore)
                                                   (filter-map second steps)))
                                ", "))
          ,(%stack-note (machine 'stack) steps)))
      '(#f)))

(define (%stack-note stack steps)
  (define (taken most)
    (let ((top (and (> most 0) (%attempt (lambda () (list (stack 'pop))) #f))))
      (if top (cons (car top) (taken (- most 1))) '())))
  (define top
    (fluid-let ((%most-stack-items +inf.0))
      (let ((items (taken 5)))
        (for-each (stack 'push) (reverse items))
        items)))
  (if (null? top)
      "the stack is empty"
      (string "the stack, from its top: "
              (string-join (map (lambda (it) (%machine-value it 'continue steps))
                                (take top (min 4 (length top))))
                           ", ")
              (if (= (length top) 5) ", ..." ""))))

;;; Tracing

;; For each machine that has been traced, (pc is-on depth-of-the-stack).
(define %traced '())

;; Shows each instruction that a register machine carries out, with the register that it sets and
;; the stack's depth.
(define (trace-machine machine)
  (let ((entry (assq (%register machine 'pc) %traced)))
    (cond (entry (set-car! (cdr entry) #t))
          (else (set! %traced (cons (list (%register machine 'pc) #t 0) %traced))
                (%add-tracing! machine (%steps-of machine))))))

;; Stops showing them.
(define (untrace-machine machine)
  (let ((entry (assq (%register machine 'pc) %traced)))
    (when entry (set-car! (cdr entry) #f))))

;; Has an instruction do (wrap run) in the place of its own execution procedure, run.
(define (%wrap-instruction! step wrap)
  (let ((instruction (caar step))
        (procedure-of (%users 'instruction-execution-proc cdr))
        (set-procedure! (%users 'set-instruction-execution-proc! set-cdr!)))
    (set-procedure! instruction (wrap (procedure-of instruction)))))

(define (%add-tracing! machine steps)
  (define entry (assq (%register machine 'pc) %traced))
  (define (new-value name)
    (string name " = " (%machine-value ((%register machine name) 'get) name (%steps-of machine))))
  (define (effect text)
    (case (car text)
      ((assign) (new-value (cadr text)))
      ((test) (new-value 'flag))
      ((save) (string "stack " (third entry)))
      ((restore) (string (new-value (cadr text)) ", stack " (third entry)))
      (else "")))
  ;; A line must fit in the page's REPL, so a long effect goes under its instruction.
  (define (line step)
    (let* ((instruction (string "  " (%cut (%briefly (second step)) 66)))
           (effect (effect (second step)))
           (in-one-line (string (%padded instruction 40) effect)))
      (string (if (fourth step) (string (third step) "\n") "")
              (cond ((string-null? effect) instruction)
                    ((<= (string-length in-one-line) 68) in-one-line)
                    (else (string instruction "\n      " effect))))))
  (define (traced step run)
    (define text (second step))
    (lambda ()
      (run)
      (set-car! (cddr entry) (cond ((eq? (car text) 'save) (+ (third entry) 1))
                                   ((eq? (car text) 'restore) (- (third entry) 1))
                                   ((member '(op initialize-stack) text) 0)
                                   (else (third entry))))
      (when (member '(op read) text) (set! %lines-traced 0))
      (when (second entry) (%trace-line (lambda () (line step))))))
  (for-each (lambda (step)
              (when (second step) (%wrap-instruction! step (lambda (run) (traced step run)))))
            steps))

;; Prints a controller, or what compile gives, with an instruction on each line and the labels at
;; the margin.
(define (show-code code)
  (define is-a-sequence (and (list? code) (= (length code) 3) (every list? code)
                             (every symbol? (car code))
                             (not (memq (and (pair? (car code)) (caar code)) '(save restore)))))
  (define lines (if is-a-sequence (third code) code))
  (fresh-line)
  (for-each (lambda (line) (printf (if (symbol? line) "~s~n" "  ~s~n") line))
            (take lines (min 2000 (length lines))))
  (when (> (length lines) 2000) (printf "(~a more lines are left out.)~n" (- (length lines) 2000))))
