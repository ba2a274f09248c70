;;; Every way in which some processes can take turns with one shared variable.
;;;
;;; A process is a list of steps. A step is read, lock or unlock, or else a procedure, which is
;;; given the values that the process has read and gives the value that it writes.

(define (reading times compute) (append (make-list times 'read) (list compute)))
(define (serialized steps) (append '(lock) steps '(unlock)))

;; A process that is under way also has the values that it has read.
(define (make-process steps seen) (cons steps seen))
(define (steps-left process) (car process))
(define (values-seen process) (cdr process))

;; The values that the variable can be left with.
(define (outcomes initial . processes)
  (define (from value is-locked running)
    (define (after-a-step-of process)
      (let* ((step (car (steps-left process)))
             (seen (values-seen process))
             (with (lambda (seen)
                     (cons (make-process (cdr (steps-left process)) seen)
                           (filter-not (lambda (other) (eq? other process)) running)))))
        (case step
          ((read) (from value is-locked (with (append seen (list value)))))
          ((lock) (if is-locked '() (from value #t (with seen))))
          ((unlock) (from value #f (with seen)))
          (else (from (apply step seen) is-locked (with seen))))))
    (let ((unfinished (filter (lambda (process) (pair? (steps-left process))) running)))
      (if (null? unfinished)
          (list value)
          (delete-duplicates (append-map after-a-step-of unfinished)))))
  (from initial #f (map (lambda (steps) (make-process steps '())) processes)))
