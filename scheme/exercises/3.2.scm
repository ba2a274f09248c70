(version 5)

(exercise "3.2" "Count the calls of a procedure"
  (about "The result does what f does, but also takes the symbols how-many-calls? and reset-count.")
  (hints "The result must look at its argument before it decides what to do. What are the three
          cases?"
         "Put a let for the counter around the lambda, and not inside it.")

  (ask (make-monitored f))
  (define (model f)
    (define calls 0)
    (lambda (x)
      (case x
        ((how-many-calls?) calls)
        ((reset-count) (set! calls 0))
        (else (set! calls (+ calls 1)) (f x)))))
  (define (a-call) (list (one-of 'm 'm 'n) (one-of 3 4 ''how-many-calls? ''reset-count)))
  (example ((make-monitored square) 3) 9)
  (for-any 60 ((calls (script '((m (make-monitored square)) (n (make-monitored cube)))
                              (list-of 0 7 (a-call))
                              (one-of '((m 'how-many-calls?)) '((m 'how-many-calls?)) '((m 5))))))
    (expect calls (let ((make-monitored model)) calls))))

;;; The worked answer

;; The let is outside the lambda, so the counter is made once for each monitored procedure.
(define (make-monitored f)
  (let ((calls 0))
    (lambda (x)
      (cond ((eq? x 'how-many-calls?) calls)
            ((eq? x 'reset-count) (set! calls 0))
            (else (set! calls (+ calls 1))
                  (f x))))))
