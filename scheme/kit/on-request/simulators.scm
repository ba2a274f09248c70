;;; Changes to the simulator of section 5.2. It needs the kit "mining".

(allow-for-own-error)

(define (machine-for controller)
  (make-machine '(a b) (list (list 'list list) (list '+ +) (list '< <)) controller))

(define (a-after controller)
  "the register a, after the controller {controller},"
  (let ((machine (machine-for controller)))
    (start machine)
    (get-register-contents machine 'a)))

(define (is-refused? controller)
  "whether the controller {controller} is refused with an error"
  (guard (problem ((not (exn:fail:contract? problem)) #t))
    (a-after controller)
    #f))

(define (takes-message? message)
  "whether a machine takes the message {'message}"
  (define (is-mentioned?) (mentions? (written) message))
  (or (attempt (lambda () (with-output-to-string (lambda () ((machine-for '()) message)))))
      (is-mentioned?)
      (lacking "a machine does not take the message `" message "` yet")))

;; It counts a up to the limit, in three instructions a time.
(define (counting-to limit)
  "that counts to {limit}"
  `((assign a (const 0))
    again
    (assign a (op +) (reg a) (const 1))
    (test (op <) (reg a) (const ,limit))
    (branch (label again))
    done))

;; Those of some symbols and numbers that thunk prints, in the order in which it does.
(define (words-printed wanted thunk)
  (define (spaced char) (if (or (char-alphabetic? char) (char-numeric? char)) char #\space))
  (define text (list->string (map spaced (string->list (with-output-to-string thunk)))))
  (filter-map (lambda (word) (find (lambda (it) (string=? (string it) word)) wanted))
              (string-split text)))

(define (printed-after messages controller wanted)
  "the labels and kinds of instruction that a machine for {controller} prints, after the messages
   {messages},"
  (let ((machine (machine-for controller)))
    (for-each (lambda (message) (value-of (machine message))) messages)
    (words-printed wanted (lambda () (start machine)))))
