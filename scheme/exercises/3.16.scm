(version 5)

(exercise "3.16" "Counting pairs wrongly"
  (about "Build four structures, each of exactly three pairs, for which Ben's count-pairs gives 3,
          gives 4, gives 7, and never gives a value.")
  (hints "What does Ben's procedure do with a pair that can be reached in two ways?"
         "Use let to give a pair a name, and put it in two places. For the last structure you need
          set-cdr!.")

  (open-design)
  (with "counting")
  (try ",pairs (let ((x (list 'a))) (cons x x))")
  (program (define (count-pairs x)
             (if (pair? x)
                 (+ 1 (count-pairs (car x)) (count-pairs (cdr x)))
                 0)))
  (define (pairs-in x seen)
    (if (and (pair? x) (not (memq x seen)))
        (pairs-in (cdr x) (pairs-in (car x) (cons x seen)))
        seen))
  (define (true-count x) "the number of pairs in {x}" (length (pairs-in x '())))
  (define (bens-count x) "(count-pairs {x})" (value-or-never count-pairs (count-pairs x)))
  (define (never-ends? x) "whether (count-pairs {x}) goes on for ever" (eq? (bens-count x) 'never))
  (for (((name count) (counted-as-3 3) (counted-as-4 4) (counted-as-7 7)))
    (ask name)
    (expect (true-count name) 3)
    (expect (bens-count name) count))
  (ask never-counted)
  (expect (true-count never-counted) 3)
  (expect (never-ends? never-counted) #t))

;;; The worked answer

;; Ben counts a pair once for each way that leads to it.
(define counted-as-3 (list 'a 'b 'c))

;; The last pair can be reached in two ways.
(define counted-as-4
  (let ((last (list 'a)))
    (list last last)))

;; The middle pair can be reached in two ways, and the last in four.
(define counted-as-7
  (let ((last (list 'a)))
    (let ((middle (cons last last)))
      (cons middle middle))))

;; In a cycle there is no end to the ways.
(define never-counted
  (let ((items (list 'a 'b 'c)))
    (set-cdr! (cddr items) items)
    items))
