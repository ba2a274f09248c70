(version 5)

(exercise "3.17" "Count the distinct pairs in a structure"
  (about "Count each pair once, however many ways lead to it.")
  (hints "How can you tell whether you have met this very pair before, and not just one like it?"
         "Keep a list of the pairs that you have seen, and search it with memq. Make that list
          afresh for each call of count-pairs.")

  (ask (count-pairs x))
  ;; Each pair's parts are an atom or an earlier pair.
  (define (a-structure)
    (let grow ((names (take '(a b c d e) (between 1 5))) (parts '(1)) (bindings '()))
      (if (null? names)
          `(let* ,(reverse bindings) ,(cadr parts))
          (grow (cdr names)
                (cons* 1 (car names) (cdr parts))
                (cons `(,(car names) (cons ,(apply one-of parts) ,(apply one-of parts)))
                      bindings)))))
  (define (pairs-in x seen)
    (if (and (pair? x) (not (memq x seen)))
        (pairs-in (cdr x) (pairs-in (car x) (cons x seen)))
        seen))
  (define (visits x) (if (pair? x) (+ 1 (visits (car x)) (visits (cdr x))) 0))
  (expect (count-pairs (list 1)) 1)
  (expect (let ((x (list 1 2))) (count-pairs x) (count-pairs x)) 2
    (mistake "what it has seen is remembered from one call to the next" 0))
  (expect (count-pairs (list (list 1) (list 1))) 4)
  (beyond-the-text
    (for-any ((x (code (a-structure))))
      (expect (count-pairs x) (length (pairs-in x '()))
        (mistake "a pair that is shared is counted each time that it is reached" (visits x)))))
  (example (let ((x (list 1))) (count-pairs (cons x x))) 2)
  (expect (let ((x (list 1 2 3))) (set-cdr! (cddr x) x) (count-pairs x)) 3))

;;; The worked answer

;; memq uses eq?, so it finds the same pair, and not one that merely looks the same. A pair is
;; noted before its parts are visited, which is what ends a cycle.
(define (count-pairs x)
  (let ((seen '()))
    (define (count x)
      (cond ((or (not (pair? x)) (memq x seen)) 0)
            (else (set! seen (cons x seen))
                  (+ 1 (count (car x)) (count (cdr x))))))
    (count x)))
