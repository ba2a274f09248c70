(version 5)

(exercise "3.47" "Semaphores"
  (about "A semaphore takes the messages acquire and release, as a mutex does. Up to n processes may
          hold it. Write one with make-mutex, and one with test-and-set! and no mutex. Both are
          predefined.")
  (hints "A semaphore keeps a count. What could go wrong if two processes test and change it at
          once?"
         "Hold a lock only while you look at the count. If there is no room, release the lock before
          you try again, or nobody can ever leave.")

  (open-design)

  (define (holds-all? semaphore n)
    "whether {semaphore} can be acquired {n} times, released as often, and then acquired again"
    (for-each (lambda (message) (for-each (lambda (time) (semaphore message)) (iota n)))
              '(acquire release acquire release))
    #t)
  (define (excess semaphore n)
    "the number of processes beyond {n} that hold {semaphore} at once, when six of them try,"
    (define inside 0)
    (define most 0)
    (define (enter! change)
      (without-interrupts (lambda ()
                            (set! inside (+ inside change))
                            (set! most (max most inside)))))
    (define (process)
      (semaphore 'acquire)
      (enter! 1)
      (for-each values (iota 40))
      (enter! -1)
      (semaphore 'release))
    (for-each (lambda (round) (apply parallel-execute (make-list 6 process))) (iota 20))
    (and (holds-all? semaphore n) (max 0 (- most n))))
  (for (((name make tool) ("part a" semaphore-by-mutex make-mutex)
         ("part b" semaphore-by-test-and-set test-and-set!)))
    (part name
      (ask (make n))
      (for ((size 1 2 3))
        (expect (holds-all? (make size) size) #t)
        (expect (excess (make size) size) 0))
      (uses make tool))))

;;; The worked answer

;; The lock guards only the count, and is never held while waiting. Otherwise no process could
;; get at the count in order to release the semaphore.
(define (make-semaphore n lock! unlock!)
  (define (acquire)
    (lock!)
    (cond ((> n 0) (set! n (- n 1))
                   (unlock!))
          (else (unlock!)
                (acquire))))
  (define (release)
    (lock!)
    (set! n (+ n 1))
    (unlock!))
  (lambda (message)
    (cond ((eq? message 'acquire) (acquire))
          ((eq? message 'release) (release))
          (else (error "a semaphore does not take the message" message)))))

(define (semaphore-by-mutex n)
  (let ((mutex (make-mutex)))
    (make-semaphore n (lambda () (mutex 'acquire)) (lambda () (mutex 'release)))))

(define (semaphore-by-test-and-set n)
  (let ((cell (list false)))
    (define (lock!)
      (if (test-and-set! cell) (lock!)))
    (make-semaphore n lock! (lambda () (set-car! cell false)))))
