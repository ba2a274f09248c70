;;; What the evaluators and machines of chapters 4 and 5 use, and the ways to watch them.

(list (predefined-apply + '(1 2)) (predefined-eval '(* 2 3))) ; => (3 6)
(define later (late-bound 'not-yet))
(define (not-yet x) (* x 2))
(later 4)                                               ; => 8
((late-bound 'car) '(1))                                ; => 1
(begin (after-an-error #f) (note-call! '(f 1) '() '(1)) (in-noted-call #f (lambda () 5))) ; => 5
(environment-of-noted-call (lambda () 'frames))         ; => frames
(error-in-environment '() "no" 'x)                      ; error: no x
(show-code '(here (goto (label here))))                 ; prints: here\n  (goto (label here))\n
(begin (put 'area 'disc 1) (show-table))                ; prints:       disc\narea  *\n

(load-section "5.2")
(define m (make-machine '(a) '() '((assign a (const 1)))))
(begin (note-program! m '() '()) (while-running m (lambda () 'ran))) ; => ran
(string-join (string-split (with-output-to-string (lambda () (trace-machine m) (start m)))) " ")
; => "(assign a (const 1)) a = 1"
(with-output-to-string (lambda () (untrace-machine m) (start m) (display 'quiet))) ; => "quiet"

(load-section "4.4")
(define (asked) (with-output-to-string (lambda () (query-results '(salary (Fect Cy D) ?pay)))))
(begin (trace-queries) (string-contains? (asked) "?pay = 35000")) ; => #t
(begin (untrace-queries) (check-relations '(job) '((job))) (string-length (asked))) ; => 0
(begin (note-stack-depth! 1) (note-rule! '(p) '() '(rule (p))) 'shallow) ; => shallow
