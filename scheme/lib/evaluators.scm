;;; What lets an error speak of an interpreted program. The sections of chapter 4 call these.

;; The predefined apply, for a program that defines its own.
(define predefined-apply apply)
;; The predefined eval, for a program that defines its own.
(define predefined-eval eval)

;; A procedure that calls whatever procedure has this global name at the time of the call.
(define (late-bound name)
  (define (look-up)
    (set! look-up (eval `(lambda () ,name)))
    (look-up))
  (lambda arguments (apply (look-up) arguments)))

;; What an error is to be explained by, or #f. It gives a list of a hint, or #f, and then some
;; notes.
(define %context #f)

(define (%explaining explain thunk)
  (let ((outer %context))
    (set! %context explain)
    (let ((value (thunk)))
      (set! %context outer)
      value)))

;; The interpreter calls this after an error that nothing has handled.
(define (%explain explain message)
  (let ((said (if explain (explain) '(#f))))
    (cons (or (%hint-for message) (car said)) (cdr said))))

;; What the interpreter is to call after it has reported an error, or #f.
(define %restart #f)

;; Has the interpreter report the next error or Ctrl-C as usual, and then call thunk, as a driver
;; loop needs.
(define (after-an-error thunk) (set! %restart thunk))

;;; Hints that the message alone is enough for. They serve the book's own evaluators too.

(define %forms-left-to-exercises
  '((and . "4.4") (or . "4.4") (let . "4.6, or 4.22 or 5.23") (let* . "4.7") (letrec . "4.20")
    (unless . "4.26")
    (make-unbound! . "4.13") (while . "4.9") (do . "4.9") (cond . "5.23") (ramb . "4.50")
    (permanent-set! . "4.51") (if-fail . "4.52")))

(define (%hint-for message)
  (define words
    (map string->symbol (string-split (string-replace (string-replace message "(" " ") ")" " "))))
  (define saved (%users 'apply-in-underlying-scheme #f))
  (cond ((and (string-contains? message "nbound variable")
              (assq (last words) %forms-left-to-exercises))
         => (lambda (entry)
              (string "this evaluator has no special form `" (car entry)
                      "`, so it took that for a variable. Exercise " (cdr entry) " adds it")))
        ((and (string-contains? message "nknown procedure type")
              saved
              (eq? (%name saved) 'apply)
              (not (eq? saved apply)))
         (string "`apply-in-underlying-scheme` is your own `apply`, as it is when the evaluator "
                 "has been loaded twice. "
                 "Write (define apply-in-underlying-scheme predefined-apply), or start again"))
        ((string-contains? message "o method") (%keys-in-words words))
        (else #f)))

;;; The interpreted calls that are in progress, innermost first. A call's caller is the entry for
;;; the environment that it was made in, so no return needs to be noted, and a tail call stays one.

(define %calls '())
(define %most-calls 200)

;; An entry is (environment call place depth waiting first-call). place counts the entries beneath
;; it, and depth those of its callers that wait for a value. waiting stands for what waits for its
;; own.
(define (%entry-call entry) (second entry))
(define (%entry-place entry) (third entry))
(define (%entry-depth entry) (fourth entry))
(define (%entry-waiting entry) (fifth entry))
(define (%entry-first-call entry) (sixth entry))

;; The call that is about to be made, as (expression call waiting . callers), or #f.
(define %noted #f)

(define (%calls-from env)
  (let search ((calls %calls))
    (if (or (null? calls) (eq? (caar calls) env)) calls (search (cdr calls)))))

;; Notes that the interpreted expression exp, in env, is about to call its operator with these
;; arguments. An evaluator that passes continuations also gives the one that waits for the value.
(define (note-call! exp env arguments . continuation)
  (let ((waiting (if (pair? continuation) (car continuation) (%stack-depth))))
    (set! %calls (%calls-from env))
    (set! %noted (cons exp (cons (cons (car exp) (list-copy arguments)) (cons waiting %calls))))))

;; Calls thunk, which applies a primitive procedure. An error in it is reported as one in the noted
;; call.
(define (in-noted-call procedure thunk)
  (let ((noted %noted))
    (set! %noted #f)
    (if noted
        (%explaining (lambda ()
                       (cons (%hint-on-call procedure (cadr noted))
                             (%call-notes (car noted) (cdddr noted))))
                     thunk)
        (thunk))))

;; Calls thunk, which makes the environment for the noted call, and gives that environment.
(define (environment-of-noted-call thunk)
  (let* ((noted %noted) (env (in-noted-call #f thunk)))
    (when noted
      (set! %calls (%with-call env (cadr noted) (caddr noted) (cdddr noted)))
      (%check-interpreted-depth %calls))
    env))

(define (%with-call env call waiting callers)
  (if (null? callers)
      (list (list env call 1 1 waiting call))
      (let* ((caller (car callers))
             (before (%entry-waiting caller))
             (is-deeper (if (number? waiting) (> waiting before) (not (eq? waiting before))))
             (kept (if (< (%entry-place caller) %most-calls) callers (%latest-half callers))))
        (cons (list env
                    call
                    (+ (%entry-place (car kept)) 1)
                    (if is-deeper (+ (%entry-depth caller) 1) (%entry-depth caller))
                    waiting
                    (%entry-first-call caller))
              kept))))

(define (%latest-half entries)
  (define half (quotient %most-calls 2))
  (map (lambda (entry place) (cons (car entry) (cons (cadr entry) (cons place (cdddr entry)))))
       (take entries half)
       (iota half half -1)))

;; Like error, but the report also lists the interpreted calls that led to the environment env.
(define (error-in-environment env . message-and-irritants)
  (%explaining (lambda () (cons #f (%call-notes #f (%calls-from env))))
               (lambda () (apply error message-and-irritants))))

(define (%hint-on-call procedure call)
  (and (pair? procedure)
       (eq? (car procedure) 'primitive)
       (any %interpreted-procedure? (cdr call))
       (memq (%name (cadr procedure))
             '(map for-each filter accumulate apply sort reduce fold fold-left fold-right))
       (string "`" (%name (cadr procedure))
               "` belongs to the underlying Scheme, so it cannot call a procedure of "
               "this evaluator. Define it in the interpreted program, as exercise 4.14 explains")))

(define (%interpreted-procedure? x) (and (list? x) (= (length x) 4) (eq? (car x) 'procedure)))

(define (%call-notes exp calls)
  (define shown (take calls (min 8 (length calls))))
  (append (if exp (list (string "the interpreted program failed at " (%cut (%briefly exp) 60))) '())
          (map (lambda (entry at)
                 (string (if (= at 0) "interpreted: in " "interpreted: called from ")
                         (%call-text (%entry-call entry))))
               shown
               (iota (length shown)))
          (if (> (length calls) 8)
              (list (string "interpreted: ... and earlier calls, of which the first was "
                            (%call-text (%entry-first-call (car calls)))))
              '())))

(define (%call-text call)
  (define (operand x) (if (%interpreted-procedure? x) "<procedure>" (%cut (%briefly x) 30)))
  (%cut (string "("
                (string-join (cons (if (symbol? (car call)) (string (car call)) "<procedure>")
                                   (map operand (cdr call)))
                             " ") ")")
        70))

(define (%cut text room)
  (if (> (string-length text) room) (string (substring text 0 (- room 3)) "...") text))

;;; Traces

(define %most-lines 400)
(define %lines-traced 0)

;; Prints the lines that thunk gives, unless the trace is already long.
(define (%trace-line thunk)
  (when (<= %lines-traced %most-lines)
    (let ((text (thunk)))
      (set! %lines-traced
            (+ %lines-traced 1 (count (lambda (it) (char=? it #\newline)) (string->list text))))
      (fresh-line)
      (display (if (> %lines-traced %most-lines)
                   (string "(The trace stops here, after " %most-lines " lines.)")
                   text))
      (newline))))

(define (%padded text width)
  (string text (make-string (max 1 (- width (string-length text))) #\space)))
