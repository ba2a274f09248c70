;;; What every description of an exercise may use. Streams, vectors and frames here are the
;;; student's own, if they have their own.

;;; Comparisons. Each takes what came and what was wanted.

;; The same structure, with numbers that pass close?. Any true value will do for #t.
(define ((alike-by close?) got wanted)
  (let same? ((got got) (wanted wanted))
    (cond ((number? wanted) (and (number? got) (close? got wanted)))
          ((boolean? wanted) (eq? (not got) (not wanted)))
          ((pair? wanted) (and (pair? got) (same? (car got) (car wanted)) (same? (cdr got) (cdr wanted))))
          (else (equal? got wanted)))))

;; The usual one: exact numbers are equal, and floats agree to six digits.
(define alike?
  (alike-by (lambda (a b)
              (if (and (exact? a) (exact? b)) (= a b) (<= (abs (- a b)) (+ 1e-9 (* 1e-6 (abs b))))))))

(define (within tolerance) (alike-by (lambda (a b) (<= (abs (- a b)) tolerance))))
(define (within-percent p) (alike-by (lambda (a b) (<= (abs (- a b)) (* p .01 (abs b))))))

(define ((matched-by same?) got wanted)
  (define (times x items) (count (lambda (item) (same? item x)) items))
  (and (list? got)
       (= (length got) (length wanted))
       (every (lambda (x) (= (times x got) (times x wanted))) wanted)))

(define in-any-order (matched-by alike?))
(define each-in-any-order (matched-by in-any-order))
(define (as-a-set got wanted)
  (and (list? got) (in-any-order (delete-duplicates got) (delete-duplicates wanted))))

;;; Ways to look at a result.

(define-syntax-rule (fails? expression) (guard (problem (#t #t)) expression #f))

;; The numbers that an expression prints.
(define-syntax-rule (numbers-printed expression) (numbers-in (with-output-to-string (lambda () expression))))

(define (numbers-in text)
  (define (in-number? char) (or (char-numeric? char) (memv char '(#\. #\/ #\-))))
  (let gather ((chars (string->list (string-append text " "))) (word '()))
    (cond ((null? chars) '())
          ((in-number? (car chars)) (gather (cdr chars) (cons (car chars) word)))
          ((string->number (list->string (reverse word))) => (lambda (n) (cons n (gather (cdr chars) '()))))
          (else (gather (cdr chars) '())))))

;; A value, or what it gives if it has been written as a procedure of no arguments.
(define (value-of x) (if (procedure? x) (x) x))

;; Sends the first of the messages that the object takes, with the arguments then or afterwards.
(define (send object messages . arguments)
  (define (reply message)
    (guard (problem (#t (apply object message arguments))) (object message)))
  (let ((answer (guard (problem ((pair? (cdr messages)) 'not-taken)) (reply (car messages)))))
    (cond ((eq? answer 'not-taken) (apply send object (cdr messages) arguments))
          ((procedure? answer) (apply answer arguments))
          (else answer))))

;;; Streams.

(define (first-of n stream)
  (cond ((stream-null? stream) '())
        ((= n 1) (list (stream-car stream)))
        (else (cons (stream-car stream) (first-of (- n 1) (stream-cdr stream))))))

(define (counting-from n) (cons-stream n (counting-from (+ n 1))))
(define (stream-of . items)
  (if (null? items) the-empty-stream (cons-stream (car items) (apply stream-of (cdr items)))))
;; These numbers, and then zeros for ever.
(define (series . items)
  (if (null? items) (cons-stream 0 (series)) (cons-stream (car items) (apply series (cdr items)))))

;;; Pictures.

(define (coordinates v) (list (xcor-vect v) (ycor-vect v)))
(define (frame-of-side n) (make-frame (make-vect 0 0) (make-vect n 0) (make-vect 0 n)))

;; A painter that only notes its frame.
(define noted '())
(define (marker frame)
  (set! noted (cons (map coordinates (list (origin-frame frame) (edge1-frame frame) (edge2-frame frame)))
                    noted)))

;; The origin and edges of each frame that marker gets, when the painter paints a square of side 4.
(define (frames painter)
  (set! noted '())
  (painter (frame-of-side 4))
  (reverse noted))
