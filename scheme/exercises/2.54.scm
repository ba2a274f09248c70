(version 2)

(exercise "2.54" "Whether two lists of symbols are equal"
  (about "Two symbols are equal if they are eq?, and two lists if their cars and their cdrs are equal.")
  (ask (equal? a b))
  (define (symbols depth)
    (list-of 0 3 (if (and (> depth 0) (= (pick 3) 2)) (symbols (- depth 1)) (one-of 'a 'b))))
  ;; The same, or with one thing changed.
  (define (like x)
    (cond ((not (pair? x)) (one-of x 'c (list x)))
          ((= (pick 4) 3) (one-of (cdr x) (car x)))
          ((= (pick 2) 0) (cons (like (car x)) (cdr x)))
          (else (cons (car x) (like (cdr x))))))
  (example (equal? '(a (b c)) '(a (b c))) #t)
  (for (((a b same) ('a 'a #t) ('a 'b #f) ('() '() #t) ('(a) '(a b) #f) ('(a b) '(a) #f)))
    (expect (equal? a b) same))
  (for-any 60 ((a (cons 'a (symbols 2))) (b (like a)))
    (expect (equal? a b) (string=? (string a) (string b)))
    (expect (equal? b a) (string=? (string a) (string b)))))
