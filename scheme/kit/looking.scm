;;; Ways to look at a result. The string that a helper starts with is shown in the place of its
;;; call.

;; Ends the case as wrong, with these words.
(define %complaint #f)
(define (complain . parts)
  (set! %complaint (apply string parts))
  (error %complaint))

(define-syntax-rule (fails? expression)
  (begin "whether {expression} signals an error"
         (guard (problem (#t #t)) expression #f)))

;; It signals an error, or gives or prints a complaint in the place of a result. An error that it
;; does not mean, such as a name that is not defined, is no refusal.
(define-syntax-rule (refuses? expression)
  (begin "whether {expression} is refused"
         (%refuses? (lambda () expression))))

(define (%refuses? thunk)
  (call/cc
   (lambda (answer)
     (with-exception-handler
      (lambda (problem) (unless (or %complaint (exn:fail:contract? problem)) (answer #t)))
      (lambda ()
        (let* ((value #f) (printed (with-output-to-string (lambda () (set! value (thunk))))))
          (or (string? value)
              (symbol? value)
              (not (or (string-null? printed) (number? value) (pair? value))))))))))

(define-syntax-rule (perhaps-refused expression)
  (begin "{expression}"
         (%refuses? (lambda () expression))))

(define-syntax-rule (numbers-printed expression)
  (begin "the numbers that {expression} prints"
         (numbers-in (with-output-to-string (lambda () expression)))))

(define (numbers-in text)
  (define (in-number? char) (or (char-numeric? char) (memv char '(#\. #\/ #\-))))
  (let gather ((chars (string->list (string-append text " "))) (word '()))
    (cond ((null? chars) '())
          ((in-number? (car chars)) (gather (cdr chars) (cons (car chars) word)))
          ((string->number (list->string (reverse word)))
           =>
           (lambda (n) (cons n (gather (cdr chars) '()))))
          (else (gather (cdr chars) '())))))

;; A value, or what it gives if it has been written as a procedure of no arguments.
(define (value-of x) "{x}" (if (procedure? x) (x) x))

;; Calls thunk, and has note told the arguments of each call of one of the student's names.
(define (watching name note thunk)
  (let ((real (eval name)))
    (eval `(set! ,name ,(lambda arguments (note arguments) (apply real arguments))))
    (let ((value (thunk)))
      (eval `(set! ,name ,real))
      value)))

;; Sends the first of the messages that the object takes, with the arguments then or afterwards.
(define (send object messages . arguments)
  (define (reply message)
    (guard (problem (#t (apply object message arguments))) (object message)))
  (define (reply-if-any message) (guard (problem (#t 'not-taken)) (reply message)))
  (let ((answer ((if (pair? (cdr messages)) reply-if-any reply) (car messages))))
    (cond ((procedure? answer) (apply answer arguments))
          ((null? (cdr messages)) answer)
          ((not (or (eq? answer 'not-taken) (equal? answer (reply-if-any 'no-such-message))))
           answer)
          ;; It may have done its work, and have had nothing to say.
          (else (guard (problem ((not (eq? answer 'not-taken)) answer))
                  (apply send object (cdr messages) arguments))))))

;; Recognisers for uses: accumulate and the folds, under any name.
(define (folds-left? fold) (member (fold list 0 '(1 2)) '(((0 1) 2) (2 (1 0)))))
(define (folds? fold) (or (equal? (fold list 0 '(1 2)) '(1 (2 0))) (folds-left? fold)))

;; A student whose Scheme lacks something often writes a stand-in for it. The probe is true of the
;; book's own, and if it is not true here, the cases cannot be trusted.
(define-syntax-rule (allow-for-own what probe)
  (unless (attempt (lambda () probe))
    (doubt (string "the file has " what " of its own, which do not work as the book's do")
           (string "use the predefined " what))))
