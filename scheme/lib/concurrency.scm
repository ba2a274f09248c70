;;; Concurrency

;; Processes take turns on one thread. A process that is waiting is a thunk that resumes it.
;; The machine calls %switch before each use of a variable that can change, but never inside
;; the library, whose procedures are therefore indivisible.
(define %waiting '())

(define (%run-another)
  (let ((next (list-ref %waiting (random (length %waiting)))))
    (set! %waiting (filter (lambda (process) (not (eq? process next))) %waiting))
    (next)))

(define (%switch)
  (if (pair? %waiting)
      (%capture
       (lambda (resume)
         (let ((winds %winds))
           (set! %waiting (cons (lambda () (set! %winds winds) (resume #t)) %waiting))
           (%run-another))))))

;; Runs the thunks interleaved at random (section 3.4), and returns when all have finished.
(define (parallel-execute . thunks)
  (define unfinished (length thunks))
  (define outermost? (null? %waiting))
  (define (process thunk finish)
    (lambda ()
      (thunk)
      (set! unfinished (- unfinished 1))
      (if (= unfinished 0) (finish #t) (%run-another))))
  (%schedule! %switch)
  (%capture
   (lambda (finish)
     (set! %waiting (append (map (lambda (thunk) (process thunk finish)) thunks) %waiting))
     (if (pair? thunks) (%run-another))))
  (if outermost? (%schedule! #f)))

(define %sleepers 0)

;; Waits, and lets other processes run meanwhile.
(define (sleep seconds)
  (let ((end (+ (%clock #f) seconds)))
    (set! %sleepers (+ %sleepers 1))
    (do () ((>= (%clock #f) end))
      (if (> (+ %sleepers (length %wanted)) (length %waiting)) (%pause))
      (%switch))
    (set! %sleepers (- %sleepers 1))))

;; Gives the car of the cell, and sets it to true, in one indivisible step.
(define (test-and-set! cell)
  (or (car cell) (begin (set-car! cell #t) #f)))

;; The mutexes that processes are waiting for, one for each such process.
(define %wanted '())

;; A procedure that takes the messages acquire and release.
(define (make-mutex)
  (define cell (list #f))
  (define (acquire)
    (when (test-and-set! cell)
      (let ((wish (list cell)))
        (set! %wanted (cons wish %wanted))
        (if (and (> (length %wanted) (length %waiting)) (every caar %wanted))
            (error "deadlock: every process is waiting for a mutex that is held"))
        (%switch)
        (set! %wanted (filter (lambda (other) (not (eq? other wish))) %wanted))
        (acquire))))
  (lambda (message)
    (case message
      ((acquire) (acquire))
      ((release) (set-car! cell #f))
      (else (error "a mutex does not take the message" message)))))

;; A procedure that wraps procedures so that only one of them runs at a time.
(define (make-serializer)
  (define mutex (make-mutex))
  (lambda (procedure)
    (lambda arguments
      (mutex 'acquire)
      (let ((result (apply procedure arguments)))
        (mutex 'release)
        result))))
