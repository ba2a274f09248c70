;;; Register machines. A controller is taken from the text, and run by the small simulator here, so
;;; it needs no make-machine around it. It needs the kit "mining".

(define (an-instruction? form)
  (and (pair? form) (memq (car form) '(assign test branch goto save restore perform))))

(define (their-controllers)
  (define (a-controller? form) (>= (count an-instruction? form) 3))
  (define bare (filter (lambda (form) (or (symbol? form) (an-instruction? form))) (written)))
  (delete-duplicates (append (if (a-controller? bare) (list bare) '())
                             (append-map (lambda (form) (parts-that a-controller? form)) (written)))))

(define (names-after word controller)
  (delete-duplicates
   (map cadr (parts-that (lambda (form) (and (= (length form) 2) (eq? (car form) word))) controller))))

;;; Operations: those of the student's own list, or else the ones that go by such a name.

(define usual-operations
  `((add . ,+) (sum . ,+) (sub . ,-) (mul . ,*) (mult . ,*) (div . ,/) (rem . ,remainder) (eq . ,eq?)
    (avg . ,average) (lt . ,<) (gt . ,>) (not-pair? . ,(lambda (x) (not (pair? x))))
    (pointer-to-pair? . ,pair?) (pointer-to-null? . ,null?)))

;; (list 'name expression), or (name ,expression)
(define (listed-operation name)
  (define (entry? form)
    (or (and (= (length form) 3) (eq? (car form) 'list) (equal? (cadr form) `',name))
        (and (= (length form) 2) (eq? (car form) name) (starts-with? (cadr form) 'unquote))))
  (let ((entries (parts-that entry? (written))))
    (and (pair? entries)
         (let ((source (last (last entries))))
           (if (starts-with? source 'unquote) (cadr source) source)))))

(define operations-found '())
(define (operation-called name)
  (define (procedure-of expression)
    (let ((value (and expression (attempt (lambda () (theirs expression))))))
      (and (procedure? value) value)))
  (unless (assq name operations-found)
    (let ((usual (assq name usual-operations)))
      (set! operations-found
            `((,name . ,(or (procedure-of (listed-operation name)) (procedure-of name) (and usual (cdr usual))))
              . ,operations-found))))
  (cdr (assq name operations-found)))

;; The constant that the file puts in a register before it starts a machine, in a list; or #f.
(define (preset register)
  (define (sets-it? form)
    (and (= (length form) 4) (eq? (car form) 'set-register-contents!) (equal? (third form) `',register)
         (number? (fourth form))))
  (let ((forms (parts-that sets-it? (written))))
    (and (pair? forms) (cdddr (car forms)))))

;;; The simulator

(define most-instructions 3000)

;; Gives the registers at the end as (name . value)s, with what was printed.
;; inputs are (name . value)s. If the controller has other names, they go to the registers that are
;; used before they have a value, or to (op read), in this order.
(define (simulate controller inputs on-doubt)
  (define is-named (every (lambda (input) (memq (car input) (names-after 'reg controller))) inputs))
  (define reads (memq 'read (names-after 'op controller)))
  (define registers (if (and is-named (not reads)) (map (lambda (it) (cons (car it) (cdr it))) inputs) '()))
  (define unused (if (null? registers) (map cdr inputs) '()))
  (define stack '())
  (define (store! name value) (set! registers (cons (cons name value) (del-assq name registers))))
  (define (next-input!) (let ((value (car unused))) (set! unused (cdr unused)) value))
  (define (fetch name)
    (unless (assq name registers)
      (cond ((pair? unused)
             (on-doubt (string "`" name "` was taken for an input"))
             (store! name (next-input!)))
            ((preset name) => (lambda (value) (store! name (car value))))
            (else (on-doubt (string "nothing gives `" name "` its first value"))
                  (complain "the register `" name "` is used before it has a value"))))
    (cdr (assq name registers)))
  (define (place-of label)
    (or (memq label controller) (complain "the controller has no label `" label "`")))
  (call/cc
   (lambda (halt)
     (define (end) (halt registers))
     (define (input exp)
       (case (and (list? exp) (= (length exp) 2) (car exp))
         ((reg) (fetch (cadr exp)))
         ((const) (cadr exp))
         ((label) (vector (place-of (cadr exp))))
         (else (complain exp " is not (reg ...), (const ...) or (label ...)"))))
     (define (operate source)
       (define name (cadar source))
       (case name
         ((read) (if (pair? unused) (next-input!) (end)))
         ((print display) (store! '|what is printed| (input (cadr source))))
         (else (unless (operation-called name) (on-doubt (string "the operation `" name "` is not defined")))
               (apply* (or (operation-called name) (complain "the operation `" name "` is not known"))
                       (map input (cdr source))))))
     (define (operation? source) (and (pair? source) (starts-with? (car source) 'op)))
     (define (jump exp)
       (let ((place (input exp)))
         (if (vector? place) (vector-ref place 0) (complain "(goto " exp ") finds " place ", and not a label"))))
     (let run ((left controller) (fuel most-instructions))
       (define text (and (pair? left) (car left)))
       (define (on) (run (cdr left) (- fuel 1)))
       (define (malformed) (complain text " is not an instruction"))
       (when (= fuel 0) (complain "the machine has not stopped after " most-instructions " instructions"))
       (cond ((null? left)
              (unless (null? stack) (complain "the machine stops with " (length stack) " left on the stack"))
              (end))
             ((symbol? text) (on))
             ((not (and (list? text) (>= (length text) 2))) (malformed))
             (else
              (case (car text)
                ((assign) (cond ((operation? (cddr text)) (store! (cadr text) (operate (cddr text))))
                                ((= (length text) 3) (store! (cadr text) (input (third text))))
                                (else (malformed)))
                          (on))
                ((test) (store! 'flag (if (operation? (cdr text)) (operate (cdr text)) (malformed))) (on))
                ((perform) (if (operation? (cdr text)) (operate (cdr text)) (malformed)) (on))
                ((branch) (if (fetch 'flag) (run (jump (cadr text)) (- fuel 1)) (on)))
                ((goto) (run (jump (cadr text)) (- fuel 1)))
                ((save) (unless (symbol? (cadr text)) (malformed))
                        (when (pair? unused) (attempt (lambda () (or (eq? (cadr text) 'continue) (fetch (cadr text))))))
                        (set! stack (cons (assq (cadr text) registers) stack))
                        (on))
                ((restore) (when (null? stack) (complain text " finds the stack empty"))
                           (when (car stack) (store! (cadr text) (cdar stack)))
                           (set! stack (cdr stack))
                           (on))
                (else (malformed)))))))))

;;; Finding the machine. One that has been found is (controller names order output).

(define (registers-after machine values on-doubt)
  (simulate (first machine) ((third machine) (map cons (second machine) values)) on-doubt))

(define (run-machine machine . values)
  (define registers
    (registers-after machine values (lambda (why) (doubt why "use the book's names, and give every other register its value"))))
  (cond ((assq (fourth machine) registers) => cdr)
        ((preset (fourth machine)) => car)
        (else (doubt (string "nothing gives `" (fourth machine) "` a value") "give it one in the controller")
              'nothing)))

;; names are the book's for the inputs. A trial is (make-inputs . is-right?), since a machine may change its inputs.
(define (machine-among controllers names trials what-is-lacking)
  (define (outputs controller)
    (define assigned (map cadr (filter (lambda (text) (and (starts-with? text 'assign) (pair? (cdr text)))) controller)))
    (delete-duplicates (append (filter (lambda (name) (memq name assigned)) '(val product result guess))
                               (reverse (delete 'continue assigned))
                               (names-after 'reg controller)
                               '(|what is printed|))))
  (define (machines controller)
    (flatmap (lambda (order) (map (lambda (output) (list controller names order output)) (outputs controller)))
             (if (null? (cdr names)) (list values) (list values reverse))))
  (define (passes? machine trial)
    ((cdr trial) (cdr (assq (fourth machine) (registers-after machine ((car trial)) values)))))
  (define best (or (best-of (append-map machines controllers) passes? trials) (lacking what-is-lacking)))
  (define (sets-its-input? text)
    (and (starts-with? text 'assign) (= (length text) 3) (memq (cadr text) names) (starts-with? (third text) 'const)))
  (remark "the result was looked for in `" (fourth best) "`")
  (when (any sets-its-input? (take-while (lambda (text) (not (starts-with? text 'test))) (first best)))
    (doubt "the controller gives itself its input" "leave that to set-register-contents!"))
  (when (mentions? (written) 'buttons)
    (doubt "the buttons of data-paths are not simulated" "write each push of a button as an assign"))
  best)

(define (trial-of wanted . inputs) (cons (lambda () inputs) (lambda (got) (alike? got wanted))))
(define (saves? controller) (any (lambda (text) (starts-with? text 'save)) controller))
