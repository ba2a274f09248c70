;;; Concurrency

;; Processes take turns on one thread. A process that is not running is a thunk that resumes it.
;; The machine calls %switch before each use of a variable that can change, but never inside
;; the library, whose procedures are therefore indivisible.

;; A pool is a table whose keys are 0, 1, 2 and so on, so that a random draw takes one step.
(define (%make-pool) (make-strong-eqv-hash-table))
(define (%pool-empty? pool) (= (hash-count pool) 0))
(define (%put-in! pool x) (hash-set! pool (hash-count pool) x))
(define (%draw-from! pool)
  (let* ((last (- (hash-count pool) 1)) (k (random (+ last 1))) (x (hash-ref pool k)))
    (hash-set! pool k (hash-ref pool last))
    (hash-remove! pool last)
    x))

;; The pool of the processes that could run, or () outside parallel-execute.
(define %ready '())
(define (%alone?) (or (null? %ready) (%pool-empty? %ready)))

(define (%check-for-deadlock)
  (if (%alone?) (error "deadlock: every process is waiting for a mutex that is held")))
(define (%run-another) (%check-for-deadlock) ((%draw-from! %ready)))

;; Hands the running process to keep!, and lets another run.
(define (%suspend keep!)
  (%capture
   (lambda (resume)
     (let ((winds %winds))
       (keep! (lambda () (set! %winds winds) (resume #t)))
       (%run-another)))))

(define (%make-ready! process) (%put-in! %ready process))
(define (%switch) (unless (%alone?) (%suspend %make-ready!)))

;; Runs the thunks interleaved at random (section 3.4), and returns when all have finished.
(define (parallel-execute . thunks)
  (define unfinished (length thunks))
  (define outermost? (null? %ready))
  (define (process thunk finish)
    (lambda ()
      (thunk)
      (set! unfinished (- unfinished 1))
      (if (= unfinished 0) (finish #t) (%run-another))))
  (if outermost? (set! %ready (%make-pool)))
  (%schedule! %switch)
  (%capture
   (lambda (finish)
     (for-each (lambda (thunk) (%make-ready! (process thunk finish))) thunks)
     (if (pair? thunks) (%run-another))))
  (when outermost?
    (set! %ready '())
    (%schedule! #f)))

;; Calls thunk, and lets no other process run meanwhile.
(define (without-interrupts thunk)
  (fluid-let ((%ready '())) (thunk)))

(define %sleepers 0)

;; Waits, and lets other processes run meanwhile.
(define (sleep seconds)
  (let ((end (+ (%clock #f) seconds)))
    (set! %sleepers (+ %sleepers 1))
    (do () ((>= (%clock #f) end))
      (if (or (%alone?) (> %sleepers (hash-count %ready))) (%pause))
      (%switch))
    (set! %sleepers (- %sleepers 1))))

;; Gives the car of the cell, and sets it to true, in one indivisible step.
(define (test-and-set! cell)
  (or (car cell) (begin (set-car! cell #t) #f)))

;; A procedure that takes the messages acquire and release.
(define (make-mutex)
  (define cell (list #f))
  ;; Each waiting process, with the pool that it left: an error may have ended that run since.
  (define waiting (%make-pool))
  (define (acquire)
    (when (test-and-set! cell)
      (%check-for-deadlock)
      (%suspend (lambda (process) (%put-in! waiting (cons %ready process))))
      (acquire)))
  (define (wake-one)
    (unless (%pool-empty? waiting)
      (let ((waiter (%draw-from! waiting)))
        (%put-in! (car waiter) (cdr waiter))
        (unless (eq? (car waiter) %ready) (wake-one)))))
  (lambda (message)
    (case message
      ((acquire) (acquire))
      ((release) (set-car! cell #f) (wake-one))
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
