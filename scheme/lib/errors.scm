;;; Errors and tests

;; The procedures that are waiting for an error, innermost first. The interpreter hands
;; its own errors to %signal when there are any.
(define %handlers '())
(define %condition-type '(condition message irritants text))

;; Stops with a message, followed by the values that it is about.
(define (error . message-and-irritants)
  (let* ((parts (if (null? message-and-irritants) '("error") message-and-irritants))
         (named? (and (symbol? (car parts)) (pair? (cdr parts)) (string? (cadr parts))))
         (template? (and named?
                         (not (eq? (%dialect) 'book))
                         (memv #\~ (string->list (cadr parts)))))
         (message (cond (template? (string (car parts) ": " (apply format (cdr parts))))
                        (named? (string (car parts) ": " (cadr parts)))
                        (else (car parts))))
         (irritants (cond (template? '()) (named? (cddr parts)) (else (cdr parts)))))
    (raise (%record #f %condition-type message irritants (%error-text message irritants)))))

(define (%error-text message irritants)
  (with-output-to-string
   (lambda ()
     (if (string? message) (display message) (%write-briefly message))
     (for-each (lambda (irritant) (display " ") (%write-briefly irritant)) irritants))))

(define (%signal text) (raise (%record #f %condition-type text '() text)))

;; Hands x to the innermost handler, which must not return.
(define (raise x)
  (if (pair? %handlers)
      (let ((handler (car %handlers)))
        ;; The handler may leave, and then a later error would be explained as this one.
        (set! %context #f)
        (fluid-let ((%handlers (cdr %handlers)))
          (handler x)
          (raise x)))
      (%fail (if (error? x)
                 (exn-message x)
                 (%error-text "nothing handles the raised value" (list x))))))

;; Calls thunk; if there is an error, calls handler with it.
(define (with-exception-handler handler thunk)
  (fluid-let ((%handlers (cons handler %handlers))) (thunk)))

(define (%catch thunk recover)
  ((%call/cc
    (lambda (leave)
      (with-exception-handler
       (lambda (x) (leave (lambda () (recover x))))
       (lambda () (let ((value (thunk))) (lambda () value))))))))

;; (guard (name clause ...) body ...) If the body fails, names the error and goes on as cond does.
(define-syntax guard
  (syntax-rules (else)
    ((_ (name clause ... (else . result)) . body)
     (%catch (lambda () . body) (lambda (name) (cond clause ... (else . result)))))
    ((_ (name clause ...) . body) (guard (name clause ... (else (raise name))) . body))))

;; (with-handlers ((test? handler) ...) body ...) Racket's way to write guard.
(define-syntax with-handlers
  (syntax-rules ()
    ((_ ((test? handler) ...) . body) (guard (x ((test? x) (handler x)) ...) . body))))

;; Whether x is what an error hands to a handler.
(define (error? x) (%record? x %condition-type))
(define error-object? error?)
(define exn? error?)
(define exn:fail? error?)
;; Whether x is an error that the interpreter found, such as the car of a number, and not one
;; that a program signalled.
(define (exn:fail:contract? x) (and (error? x) (eq? (error-object-message x) (exn-message x))))
;; The message that error was given.
(define (error-object-message error) (%record-ref error %condition-type 1))
;; The values that error was given after its message.
(define (error-object-irritants error) (%record-ref error %condition-type 2))
;; The message and the values, as one string.
(define (condition/report-string error) (%record-ref error %condition-type 3))
(define exn-message condition/report-string)
;; The same, as a line.
(define (exn->string error) (string (exn-message error) "\n"))

;; Stops with an error unless x is true.
(define (assert x . irritants) (if (not x) (apply error "assertion failed" irritants)))

;; As in rackunit, a failed check outside a test is reported and the program goes on.
(define %failure-type '(failure text))
(define %in-test? #f)

;; An error in an operand of one of these, at top level, is only a failed check.
(define %checks
  '(check check-equal? check-not-equal? check-eq? check-eqv? check-true check-false check-not-false
    check-pred check-= check-within check-exn check-not-exn))

;; How the checks outside run-tests have gone.
(define %checks-passed 0)
(define %checks-failed 0)
(define %in-suite? #f)

(define (%tally! passed?)
  ;; Naming the list here has it fetched along with any check.
  %checks
  (cond (%in-suite?)
        (passed? (set! %checks-passed (+ %checks-passed 1)))
        (else (set! %checks-failed (+ %checks-failed 1)))))

;; message is the list of the check's last operands: empty, or the student's own words.
(define (%check passed? name message explain)
  (%tally! passed?)
  (if (not passed?)
      (let ((text (string name " failed" (explain)
                          (if (pair? message) (string " (" (car message) ")") ""))))
        (if %in-test? (raise (%record #f %failure-type text)) (%warn text)))))

(define (%briefly x) (with-output-to-string (lambda () (%write-briefly x))))
(define ((%expected wanted got)) (string ": expected " wanted ", but got " (%briefly got)))
(define ((%failed-on . values)) (%error-text " on" values))

(define (%alike? a b tolerance)
  (cond ((and (pair? a) (pair? b))
         (and (%alike? (car a) (car b) tolerance) (%alike? (cdr a) (cdr b) tolerance)))
        ((and (vector? a) (vector? b)) (%alike? (vector->list a) (vector->list b) tolerance))
        ((and (number? a) (number? b)) (or (= a b) (<= (abs (- a b)) tolerance)))
        (else (equal? a b))))

(define (%check-same same? name actual expected message)
  (define (explain)
    (string ((%expected (%briefly expected) actual))
            (cond ((equal? actual expected) "; they look alike, but are not the same object")
                  ((and (or (number? actual) (list? actual)) (%alike? actual expected 0))
                   "; the numbers are equal, but one is exact and the other a float")
                  (else ""))))
  (%check (same? actual expected) name message explain))

;; Reports a failure unless the values are equal?.
(define (check-equal? actual expected . message)
  (%check-same equal? "check-equal?" actual expected message))
;; Reports a failure if the values are equal?.
(define (check-not-equal? a b . message)
  (%check (not (equal? a b)) "check-not-equal?" message (%expected "some other value" a)))
;; Reports a failure unless the values are eq?.
(define (check-eq? actual expected . message) (%check-same eq? "check-eq?" actual expected message))
;; Reports a failure unless the values are eqv?.
(define (check-eqv? actual expected . message)
  (%check-same eqv? "check-eqv?" actual expected message))
;; Reports a failure unless x is #t.
(define (check-true x . message) (%check (eq? x #t) "check-true" message (%expected "#t" x)))
;; Reports a failure unless x is #f.
(define (check-false x . message) (%check (not x) "check-false" message (%expected "#f" x)))
;; Reports a failure if x is #f.
(define (check-not-false x . message)
  (%check x "check-not-false" message (%expected "a true value" x)))
;; Reports a failure unless x passes the test.
(define (check-pred test? x . message) (%check (test? x) "check-pred" message (%failed-on x)))
;; Reports a failure unless the relation holds between a and b.
(define (check holds? a b . message) (%check (holds? a b) "check" message (%failed-on a b)))
;; Reports a failure unless the numbers are within the tolerance of each other.
(define (check-= actual expected tolerance . message)
  (%check (<= (abs (- actual expected)) tolerance) "check-=" message
          (%expected (string expected " to within " tolerance) actual)))
;; Like check-=, but for lists and vectors of numbers too.
(define (check-within actual expected tolerance . message)
  (%check (%alike? actual expected tolerance) "check-within" message
          (%expected (string (%briefly expected) " to within " tolerance) actual)))
;; Reports a failure unless the thunk fails with an error that passes the test, or whose message
;; matches it.
(define (check-exn test? thunk . message)
  (define (expected? x)
    (if (regexp? test?) (and (error? x) (regexp-match? test? (exn-message x))) (test? x)))
  (%check (%catch (lambda () (thunk) #f) expected?)
          "check-exn"
          message
          (lambda () ": the expected error did not come")))
;; Reports a failure if the thunk fails.
(define (check-not-exn thunk . message)
  (%check (%catch (lambda () (thunk) #t) not)
          "check-not-exn"
          message
          (lambda () ": there was an error")))

;; (define-check (name parameter ...) body ...) A check of your own, which fails by calling
;; fail-check.
(define-syntax define-check
  (syntax-rules ()
    ((_ (name parameter ...) . body)
     (define (name parameter ... . message) (let () . body) (void)))))
;; Reports a failure.
(define (fail-check . message) (%check #f "a check" message string))

;; The outcomes of the tests so far, while run-tests is at work.
(define %outcomes '())

(define (%run-test name thunk)
  (define (report outcome text) (%warn (string name ": " text)) outcome)
  (let* ((before %outcomes)
         (outcome (%catch (lambda () (fluid-let ((%in-test? #t)) (thunk)) 'success)
                          (lambda (x)
                            (cond ((%record? x %failure-type)
                                   (report 'failure (%record-ref x %failure-type 1)))
                                  (else (report 'error (if (error? x) (exn-message x) x))))))))
    (if (eq? before %outcomes) (set! %outcomes (cons outcome %outcomes)))))

;; (test-case name body ...) Runs checks until one fails.
(define-syntax test-case
  (syntax-rules () ((_ name . body) (%run-test name (lambda () (void) . body)))))

;; (test-suite name test ...) Tests for run-tests to run later.
(define-syntax test-suite
  (syntax-rules ()
    ((_ name test ...) (%record #f %suite-type (lambda () (%suite-item name test) ... (void))))))

(define %suite-type '(test-suite run))
(define-syntax %suite-item
  (syntax-rules (define)
    ((_ name (define . definition)) (define . definition))
    ((_ name test) (%run-test name (lambda () (%run-suite test))))))
(define (%run-suite x) (if (%record? x %suite-type) ((%record-ref x %suite-type 1))))

;; Runs a suite, prints a summary, and gives the number of tests that did not pass.
(define (run-tests suite . verbosity)
  (set! %outcomes '())
  (fluid-let ((%in-suite? #t)) (%run-suite suite))
  (let* ((tally (lambda (outcome) (count (lambda (x) (eq? x outcome)) %outcomes)))
         (total (length %outcomes)))
    (printf "~a success(es) ~a failure(s) ~a error(s) ~a test(s) run~n"
            (tally 'success) (tally 'failure) (tally 'error) total)
    (- total (tally 'success))))
