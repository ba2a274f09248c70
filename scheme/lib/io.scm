;;; Input and output

;; Displays x, then ends the line.
(define (displayln x . port) (apply display x port) (apply newline port))
;; Writes x, then ends the line.
(define (write-line x . port) (apply write x port) (apply newline port))
(define writeln write-line)
;; Shows the source of a procedure, or writes any other value in lines that fit the screen.
(define (pp x . port)
  (if (%source x) (apply displayln (%source x) port) (apply %write-in-lines x port)))
(define write-string display)
(define write-char display)

;; Displays the values and ends the line; under a #lang line, shows one as the top level does.
(define (print . values)
  (case (%dialect)
    ((book) (for-each display values) (newline))
    ((sicp r5rs scheme) (apply write values))
    (else (apply %write-expression values))))

;; Shows x as the top level does, then ends the line.
(define (pretty-print x)
  (if (eq? (%dialect) 'racket) (%write-expression x) (write x))
  (newline))
(define println pretty-print)

;; Prints the template, with a value displayed for each ~a and written for each ~s; ~b, ~o and ~x
;; are bases.
(define (printf template . values)
  (define ((in-base radix) n) (display (number->string n radix)))
  (let loop ((chars (string->list template)) (values values))
    (define (insert show)
      (if (null? values) (error "too few values for the template" template))
      (show (car values))
      (loop (cddr chars) (cdr values)))
    (cond ((null? chars) (void))
          ((and (eq? (car chars) #\~) (pair? (cdr chars)))
           (case (char-downcase (cadr chars))
             ((#\a #\c #\d) (insert display))
             ((#\b) (insert (in-base 2)))
             ((#\o) (insert (in-base 8)))
             ((#\x) (insert (in-base 16)))
             ((#\s) (insert write))
             ((#\v #\e) (insert %write-expression))
             ((#\n #\%) (newline) (loop (cddr chars) values))
             (else (display (cadr chars)) (loop (cddr chars) values))))
          (else (display (car chars)) (loop (cdr chars) values)))))

;; What printf would print, as a string. With #t before the template, prints it.
(define (format template . values)
  (case template
    ((#t) (apply printf values))
    ((#f) (apply format values))
    (else (with-output-to-string (lambda () (apply printf template values))))))

;; Like printf, but to a port.
(define (fprintf port template . values) (display (apply format template values) port))

;; Does nothing: a string port needs no closing.
(define (close-output-port port) (void))
;; What has been printed to a string port.
(define (get-output-string port) (apply string-append (reverse (%port-strings port))))
;; What proc prints to the port that it is given.
(define (call-with-output-string proc)
  (let ((port (open-output-string)))
    (proc port)
    (get-output-string port)))
;; What the thunk prints.
(define (with-output-to-string thunk)
  (call-with-output-string
   (lambda (port) (%with-swapped current-output-port %set-output-port! port thunk))))

;; Naming this, through the next two, tells read that the program can recognise the end.
(define %end-of-input (%expect-end-of-input))
;; The end-of-file object.
(define (eof-object) %end-of-input)
;; Whether x is what reading gives at the end of the input.
(define (eof-object? x) (eq? x %end-of-input))
;; Standard input, the only input port.
(define (current-input-port) 'keyboard)
;; Whether x is standard input.
(define (input-port? x) (eq? x 'keyboard))
;; Always true: reading waits for input if it must.
(define (char-ready? . port) #t)
;; The next line on standard input, without its newline.
(define (read-line . port)
  (if (eof-object? (peek-char))
      (eof-object)
      (do ((char (read-char) (read-char)) (chars '() (cons char chars)))
          ((or (eof-object? char) (eq? char #\newline)) (list->string (reverse chars))))))
