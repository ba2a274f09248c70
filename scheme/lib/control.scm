;;; Control

;; The global environment, for eval.
(define user-initial-environment 'user-initial-environment)
(define system-global-environment user-initial-environment)
;; The global environment, for eval.
(define (interaction-environment . version) user-initial-environment)
(define scheme-report-environment interaction-environment)
(define null-environment interaction-environment)
(define nearest-repl/environment interaction-environment)
(define make-base-namespace interaction-environment)
(define load-relative load)
;; Does nothing: MIT Scheme's options, such as format, are here already or not at all.
(define (load-option name . no-error?) (void))

;; (access name environment) The value of a global name. In system-global-environment it is the
;; predefined one, even if you have defined your own.
(define-syntax access
  (syntax-rules (system-global-environment)
    ((_ name system-global-environment) (%predefined 'name))
    ((_ name environment) (eval 'name environment))))

;; The procedure that applies these, the last one first.
(define (compose . procedures)
  (reduce-right (lambda (f g)
                  (lambda arguments (call-with-values (lambda () (apply g arguments)) f)))
                values
                procedures))

;; The procedure that gives x, whatever its arguments.
(define (const x) (lambda arguments x))
;; The procedure that gives the opposite answer.
(define (negate test?) (lambda arguments (not (apply test? arguments))))
;; The procedure with its first arguments given; with none given, one that waits for them.
(define (curry proc . firsts)
  (lambda rest
    (let ((all (append firsts rest)))
      (if (< (length all) (%required proc)) (apply curry proc all) (apply proc all)))))
;; The name of a procedure, or #f.
(define (object-name x) (%name x))

;; What a procedure with optional parameters becomes. given is the list of their arguments.
(define-syntax %optionals
  (syntax-rules ()
    ((_ given () () . body)
     (if (null? given) (let () . body) (error "too many arguments; these are left over:" given)))
    ((_ given () (rest) . body) (let ((rest given)) . body))
    ((_ given ((name default) . more) rest . body)
     (let ((name (if (pair? given) (car given) default))
           (later (if (pair? given) (cdr given) '())))
       (%optionals later more rest . body)))
    ((_ given (name . more) rest . body) (%optionals given ((name %default) . more) rest . body))))

(define %default (%record #f '(default)))
;; Whether a parameter after #!optional was given no argument.
(define (default-object? x) (eq? x %default))

;; Calls consumer with the values that producer gives.
(define (call-with-values producer consumer) (apply consumer (%values->list (producer))))

;; (define-values (name ...) expression) Names each of several values.
(define-syntax define-values
  (syntax-rules ()
    ((_ (name ...) expression)
     (begin (%hold! (call-with-values (lambda () expression) (lambda (name ...) (list name ...))))
            (define name (%next-held!)) ...))))

;; The values of a define-values, until they have their names.
(define %held '())
(define (%hold! values) (set! %held values))
(define (%next-held!) (let ((next (car %held))) (set! %held (cdr %held)) next))

;; (let*-values (((name ...) expression) ...) body ...) Like let*, for several values.
(define-syntax let*-values
  (syntax-rules ()
    ((_ () . body) (let () . body))
    ((_ ((names expression) . more) . body)
     (call-with-values (lambda () expression) (lambda names (let*-values more . body))))))

;; (let-values (((name ...) expression) ...) body ...) Like let, for several values.
(define-syntax let-values
  (syntax-rules ()
    ((_ () . body) (let () . body))
    ((_ ((names expression) . more) . body)
     (let ((all (call-with-values (lambda () expression) list)))
       (let-values more (apply (lambda names . body) all))))))

;; (named-lambda (name parameter ...) body ...) A procedure that prints with a name.
(define-syntax named-lambda
  (syntax-rules () ((_ (name . parameters) . body) (let ((name (lambda parameters . body))) name))))

;; (case-lambda (parameters body ...) ...) A procedure that goes by how many arguments it gets.
(define-syntax case-lambda
  (syntax-rules ()
    ((_ (parameters . body) ...)
     (lambda arguments
       (cond ((%fits? 'parameters arguments) (apply (lambda parameters . body) arguments))
             ...
             (else (error "no clause of this case-lambda takes" arguments)))))))

(define (%fits? parameters arguments)
  (if (pair? parameters)
      (and (pair? arguments) (%fits? (cdr parameters) (cdr arguments)))
      (or (symbol? parameters) (null? arguments))))

;; (define-syntax-rule (name . pattern) template) A macro with one rule.
(define-syntax define-syntax-rule
  (syntax-rules ()
    ((_ (name . pattern) template)
     (define-syntax name (syntax-rules () ((_ . pattern) template))))))

;; The (depth before . after) of each dynamic-wind that we are inside, innermost first.
(define %winds '())
(define (%depth winds) (if (null? winds) 0 (caar winds)))

;; Calls thunk, with before on every way in and after on every way out.
(define (dynamic-wind before thunk after)
  (before)
  (set! %winds (cons (cons (+ 1 (%depth %winds)) (cons before after)) %winds))
  (let ((result (thunk)))
    (%wind-to (cdr %winds))
    result))

(define (%wind-to target)
  (cond ((eq? %winds target))
        ((>= (%depth %winds) (%depth target))
         (let ((after (cddar %winds)))
           (set! %winds (cdr %winds))
           (after)
           (%wind-to target)))
        (else (%wind-to (cdr target))
              ((cadar target))
              (set! %winds target))))

;; Calls receiver with a procedure that returns from this call, however often it is used.
(define (call-with-current-continuation receiver) (%call/cc receiver))

;; The library never goes back to a continuation that it has abandoned. A program may, so the
;; machine must be told of one that names the procedure above.
(define (%call/cc receiver)
  (let ((winds %winds))
    (%capture
     (lambda (resume)
       (define (continuation . results)
         (%wind-to winds)
         (resume (apply values results)))
       (receiver continuation)))))
(define call/cc call-with-current-continuation)
(define call-with-escape-continuation call/cc)

;; Runs thunk while the place that get and set reach holds value.
(define (%with-swapped get set value thunk)
  (define (swap!) (let ((old (get))) (set value) (set! value old)))
  (dynamic-wind swap! thunk swap!))

;; (fluid-let ((name value) ...) body ...) Assigns the variables for as long as the body runs.
(define-syntax fluid-let
  (syntax-rules ()
    ((_ ((name value) ...) . body)
     (%with-swapped (lambda () (list name ...))
                    (lambda (new) (begin (set! name (car new)) (set! new (cdr new))) ... new)
                    (list value ...)
                    (lambda () . body)))))

;; A procedure that gives a value, which parameterize can change for a while.
(define (make-parameter value . converter)
  (define convert (%optional converter 0 values))
  (set! value (convert value))
  (case-lambda (() value)
               ((new) (set! value (convert new)))
               ((new converted) (set! value (if converted new (convert new))))))

;; Racket's settings for printing. They are accepted, and change nothing.
(define print-as-expression (make-parameter #t))
;; See print-as-expression.
(define print-mpair-curly-braces (make-parameter #t))

;; (parameterize ((parameter value) ...) body ...) Changes parameters for as long as the body runs.
(define-syntax parameterize
  (syntax-rules ()
    ((_ ((parameter value) ...) . body)
     (%parameterize (list parameter ...) (list value ...) (lambda () . body)))))

(define (%parameterize parameters values thunk)
  (define converted #f)
  (define (set parameter value)
    (if (eq? parameter current-output-port) (%set-output-port! value) (parameter value converted)))
  (%with-swapped (lambda () (map (lambda (parameter) (parameter)) parameters))
                 (lambda (values) (for-each set parameters values) (set! converted #t))
                 values
                 thunk))

;; (time expression) Gives the value, and prints how long that took.
(define-syntax time
  (syntax-rules () ((_ . body) (%time (lambda () . body)))))

(define (%time thunk)
  (let* ((start (%clock #f)) (value (thunk)) (taken (round->exact (* 1000 (- (%clock #f) start)))))
    (printf "cpu time: ~a real time: ~a gc time: 0~n" taken taken)
    value))
