;;; Searching with amb

;; (amb choice ...) One of the choices; (amb) goes back to try the next, and undoes each set! since
;; then, as in section 4.3.
(define-syntax amb
  (syntax-rules ()
    ((_) (%go-back))
    ((_ choice ... last) (cond ((%choose) choice) ... (else (%note-choice) last)))))

;; (permanent-set! name value) Like set!, but amb does not undo it when it goes back.
(define-syntax permanent-set!
  (syntax-rules ()
    ((_ name value)
     (let* ((new value) (was-recording (%record-assignments! #f)))
       (set! name new)
       (%record-assignments! was-recording)
       (void)))))

;; The way back to the latest choice, or #f.
(define %backtrack #f)

;; Whether the next amb is the first of a top-level form, and so starts a new problem.
(define %is-new-problem #t)

;; What a check has asked to be called at each choice, or #f.
(define %at-each-choice #f)
(define (%on-each-choice! thunk) (set! %at-each-choice thunk))

;; Racket's amb has one search for the whole program, and undoes nothing.
(define (%is-rackets-amb?) (eq? (%dialect) 'sicp))

(define (%start-any-new-problem)
  (when %is-new-problem
    (set! %is-new-problem #f)
    (unless (%is-rackets-amb?)
      (set! %backtrack #f)
      (%undo-to! #f))))

(define (%note-choice)
  (%start-any-new-problem)
  (when %at-each-choice (%at-each-choice)))

;; Gives #t, and when the search comes back here gives #f. The last choice of an amb does not call
;; this, so a search that goes on from there takes no more room.
(define (%choose)
  (%note-choice)
  (let* ((earlier %backtrack)
         (mark (and (not (%is-rackets-amb?)) (%mark-trail!)))
         (retry (%call/cc (lambda (retry) retry))))
    (cond (retry (set! %backtrack retry) #t)
          (else (set! %backtrack earlier)
                (when mark (%undo-to! mark))
                #f))))

(define (%go-back)
  (%start-any-new-problem)
  (if %backtrack
      (%backtrack #f)
      (error "amb tree exhausted: there are no more values")))
