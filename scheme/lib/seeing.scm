;;; Tracing, and the checker's way in

;; (trace name ...) Shows each call of the procedures with these names, inner ones too.
(define-syntax trace
  (syntax-rules () ((_ name ...) (begin (%trace 'name #t) ...))))

;; (trace-define (name parameter ...) body ...) Defines a procedure, and traces it.
(define-syntax trace-define
  (syntax-rules ()
    ((_ (name . parameters) . body) (begin (define (name . parameters) . body) (trace name)))))

;; (untrace name ...) Stops showing them.
(define-syntax untrace
  (syntax-rules () ((_ name ...) (begin (%trace 'name #f) ...))))

;; (draw-shared expression ... [file]) Draws several values under their names, with what they share
;; drawn once.
(define-syntax draw-shared
  (syntax-rules () ((_ x ...) (%draw-shared '(x ...) (list x ...)))))

;; Draws the first of a list of boards, or prints it if it cannot be drawn, and says how many there
;; are.
(define (show-solutions boards)
  (when (pair? boards)
    (guard (problem (#t (write (car boards)) (newline)))
      (draw-board (if (%adjoins-at-the-front?) (reverse (car boards)) (car boards)))))
  (let ((count (length boards)))
    (printf "~a solution~a~n" count (if (= count 1) "" "s"))))

(define (%solutions queens size)
  (let ((boards (queens size)))
    (cond ((stream-pair? boards) (stream->list boards))
          ((vector? boards) (vector->list boards))
          (else boards))))

(define (%swapping procedure) (lambda (a b . rest) (apply procedure b a rest)))

;; A stand-in for a predefined procedure that an exercise is to write. A call on symbols alone, as
;; in comparing two leaves, does none of the work.
(define %called '())
(define (%watched name procedure)
  (lambda arguments
    (unless (or (memq name %called) (every (lambda (it) (or (symbol? it) (null? it))) arguments))
      (set! %called (cons name %called)))
    (apply procedure arguments)))
