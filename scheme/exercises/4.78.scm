(version 5)

(exercise "4.78" "The query system as a search with amb"
  (about "Write the query system as a search with amb, so that try-again gives the next answer. You
          can use the predefined amb, and the matcher and the unifier of section 4.4.")
  (hints "What takes the place of a stream of frames, if there is only one answer at a time?"
         "qeval takes one frame and gives one frame. Where the text appends or interleaves streams,
          choose with amb. The hard case is not.")

  (given "4.4")
  (try (pattern-match (query-syntax-process '(job ?who)) '(job Ben) '())))

;;; The worked answer

;; This is an outline of the project, with its core. It leaves out the driver loop, and uses
;; the predefined amb and the section's data base.

(define (unless-failed frame)
  (require (not (eq? frame 'failed)))
  frame)

;; It takes one frame, and gives one extension of it.
(define (solve query frame)
  (cond ((eq? (type query) 'and) (solve-all (contents query) frame))
        ((eq? (type query) 'or) (solve (an-element-of (contents query)) frame))
        ((eq? (type query) 'not) (solve-not (negated-query (contents query)) frame))
        ((eq? (type query) 'always-true) frame)
        ((eq? (type query) 'lisp-value)
         (require (execute (instantiate (contents query) frame error)))
         frame)
        (else (amb (by-assertion query frame) (by-rule query frame)))))

(define (solve-all queries frame)
  (if (null? queries)
      frame
      (solve-all (cdr queries) (solve (car queries) frame))))

;; It needs to know that a search has failed, which takes permanent-set!.
(define (solve-not query frame)
  (define found false)
  (amb (begin (solve query frame) (permanent-set! found true) (amb))
       (begin (require (not found)) frame)))

(define (by-assertion query frame)
  (let ((assertion (an-element-of (stream->list (fetch-assertions query frame)))))
    (unless-failed (pattern-match query assertion frame))))

(define (by-rule query frame)
  (let ((rule (rename-variables-in (an-element-of (stream->list (fetch-rules query frame))))))
    (solve (rule-body rule) (unless-failed (unify-match query (conclusion rule) frame)))))

(define (an-answer input)
  (let ((query (query-syntax-process input)))
    (instantiate query (solve query '()) (lambda (variable frame) variable))))

(an-answer '(lives-near ?who (Hacker Alyssa P))) ; => (lives-near (Fect Cy D) (Hacker Alyssa P))

;; The main difference is that amb searches depth first, and never interleaves. So the answers
;; come in another order, and a clause with infinitely many answers hides those after it, as
;; in exercise 4.72.
