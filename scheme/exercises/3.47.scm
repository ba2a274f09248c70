(version 4)

(exercise "3.47" "Semaphores"
  (about "A semaphore takes the messages acquire and release, as a mutex does. Up to n processes may hold it."
         "make-mutex and test-and-set! are predefined.")
  (open-design)
  (ask (semaphore-by-mutex n) (semaphore-by-test-and-set n))
  (define (holds-all? semaphore n)
    "acquiring {semaphore} {n} times, releasing it as often, and doing both again"
    (for-each (lambda (message) (for-each (lambda (time) (semaphore message)) (iota n))) '(acquire release acquire release))
    #t)
  (define (excess semaphore n)
    "counting how many more than {n} of six processes hold {semaphore} at once"
    (define inside 0)
    (define most 0)
    (define (enter! change) (without-interrupts (lambda () (set! inside (+ inside change)) (set! most (max most inside)))))
    (define (process)
      (semaphore 'acquire)
      (enter! 1)
      (for-each values (iota 40))
      (enter! -1)
      (semaphore 'release))
    (for-each (lambda (round) (apply parallel-execute (make-list 6 process))) (iota 20))
    (and (holds-all? semaphore n) (max 0 (- most n))))
  (for ((make semaphore-by-mutex semaphore-by-test-and-set) (n 1 2 3))
    (expect (holds-all? (make n) n) #t)
    (expect (excess (make n) n) 0)))
