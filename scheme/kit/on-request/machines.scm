;;; Starting the student's register machines. It needs the kit "mining", and section 5.2 as given.

(define (has-register? machine name) (attempt (lambda () (get-register machine name))))

(define (is-preset? register)
  (define (sets-it? form)
    (and (starts-with? form 'set-register-contents!) (member `',register form)))
  (pair? (parts-that sets-it? (written))))

(define (output-of machine name)
  (define usual '(val product result guess))
  (define found
    (or (find (lambda (name) (has-register? machine name)) (cons name usual)) name))
  (unless (and (eq? found name) (has-register? machine name))
    (doubt (string "the machine has no register `" name "` for its result")
           "use the registers of the stub"))
  (when (is-preset? found)
    (doubt (string "the file gives `" found "` a value before it starts the machine")
           "give it that value in the controller"))
  found)

;; inputs has a (register value) for each input.
(define (start-with machine inputs)
  (define (put-in register value)
    (unless (has-register? machine register)
      (doubt (string "the machine has no register `" register "` for its input")
             "use the registers of the stub"))
    (set-register-contents! machine register value))
  (for-each (lambda (input) (apply* put-in input)) inputs)
  (start machine))

;; What an earlier run left in the output must not be taken for the result of this one.
(define (result-of machine inputs output)
  (define register (output-of machine output))
  (set-register-contents! machine register '*unassigned*)
  (start-with machine inputs)
  (get-register-contents machine register))

(define (uses-the-stack? machine inputs)
  (define has-pushed #f)
  (watching 'push (lambda (arguments) (set! has-pushed #t)) (lambda () (start-with machine inputs)))
  has-pushed)

;;; What `otherwise` offers for a file that does not have the stub's name for its machine

(define (other-machines)
  (define (candidate name)
    (define value (attempt (lambda () (theirs name))))
    (and (procedure? value)
         (not (parameters-defined (or (definition-of name (definitions-in (written))) '(_ (_)))))
         (has-register? value 'pc)
         (cons (string "`" name "`") value)))
  (define machines (filter-map candidate (reverse (defined))))
  (if (pair? machines) machines (machines-for-the-controllers)))

(define (an-instruction? form)
  (and (pair? form) (memq (car form) '(assign test branch goto save restore perform))))

;; The book writes a controller as (controller ...), which cannot be run.
(define (machines-for-the-controllers)
  (define (a-controller? form) (>= (count an-instruction? form) 3))
  (define controllers (parts-that a-controller? (map list (written))))
  (define (candidate controller number)
    ;; It is assembled when it is first used, so that a report can show an error in that.
    (define-once machine (machine-for-text controller))
    (cons (string "controller " number " of the text") (lambda (message) ((machine) message))))
  (map candidate controllers (iota (length controllers) 1)))

(define (machine-for-text controller)
  (define (names-after . words)
    (define (names-one? form) (and (pair? (cdr form)) (memq (car form) words)))
    (delete-duplicates (map cadr (parts-that names-one? controller))))
  (make-machine (delete-duplicates (append (names-after 'assign 'save 'restore) (names-after 'reg)))
                (map (lambda (name) (list name (operation-called name))) (names-after 'op))
                controller))

(define (operation-called name)
  (case name
    ((add) +)
    ((sub) -)
    ((mul) *)
    ((div) /)
    ((rem) remainder)
    (else (theirs name))))
