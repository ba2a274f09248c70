;;; Changes to the simulator of section 5.2. It needs the kit "mining".

(define (machine-for controller)
  (let-errors-stop!)
  (make-machine '(a b) (list (list 'list list) (list '+ +) (list '< <)) controller))

(define (a-after controller)
  "running the controller {controller}, and looking at the register a"
  (let ((machine (machine-for controller)))
    (start machine)
    (get-register-contents machine 'a)))

(define (is-refused? controller)
  "asking whether the controller {controller} is refused with an error"
  (guard (problem ((not (exn:fail:contract? problem)) #t))
    (a-after controller)
    #f))

;; The change may be in a file that is loaded. But then the text's own simulator may be all that there is.
(define (has-changed? . pieces)
  "looking for a change to the simulator"
  (define changed (filter (lambda (name) (procedure? (theirs name))) (apply* their-names pieces)))
  (when (null? changed) (lacking "the file changes nothing in the simulator"))
  (unless (any (lambda (form) (memq (name-defined form) changed)) (definitions-in (written)))
    (doubt "the simulator is only loaded, and may not have the change" "put the changed procedure in this file"))
  #t)

;; It counts a up to the limit, in three instructions a time.
(define (counting-to limit)
  "that counts to {limit}"
  `((assign a (const 0))
    again (assign a (op +) (reg a) (const 1)) (test (op <) (reg a) (const ,limit)) (branch (label again))
    done))

;; Those of some symbols and numbers that thunk prints, in the order in which it does.
(define (words-printed wanted thunk)
  (define (spaced char) (if (or (char-alphabetic? char) (char-numeric? char)) char #\space))
  (define text (list->string (map spaced (string->list (with-output-to-string thunk)))))
  (filter-map (lambda (word) (find (lambda (it) (string=? (string it) word)) wanted)) (string-split text)))

(define (printed-after messages controller wanted)
  "sending {messages} to a machine for {controller}, starting it, and picking {wanted} out of what it prints"
  (let ((machine (machine-for controller)))
    (for-each (lambda (message) (value-of (machine message))) messages)
    (words-printed wanted (lambda () (start machine)))))
