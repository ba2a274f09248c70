;;; Lists, text, vectors and tables.

(list (append) (append '(1) 2) (append '() '(1) '(2)))  ; => (() (1 . 2) (1 2))
(map + '(1 2 3) '(10 20))                               ; => (11 22)
(apply map list '((1 2) (3 4) (5 6)))                   ; => ((1 3 5) (2 4 6))
(list (fold-left list 0 '(1 2)) (fold-right list 0 '(1 2)) (fold list 0 '(1 2)))
; => (((0 1) 2) (1 (2 0)) (2 (1 0)))
(list (remove odd? '(1 2 3)) (remove 1 '(1 2 1)))       ; => ((2) (2))
(sort '((2 a) (1 b) (2 c)) (lambda (a b) (< (car a) (car b)))) ; => ((1 b) (2 a) (2 c))
(permutations '(1 2 3)) ; => ((1 2 3) (1 3 2) (2 1 3) (2 3 1) (3 1 2) (3 2 1))
(list (enumerate-interval 2 4) (enumerate-interval 3 2) (range 1 10 4)) ; => ((2 3 4) () (1 5 9))
(list (assoc "b" '(("b" . 1))) (member '(1) '((1) 2)) (memq 'z '(a))) ; => (("b" . 1) ((1) 2) #f)
(list (list-index even? '(1 2)) (list-index even? '(1)) (named-lambda (f) 1))
; => (1 #f #[compound-procedure f])
(list-ref '(a b) 2)                                     ; error: index 2 ... 2 elements

(define (ring . items) (set-cdr! (last-pair items) items) items)
(ring 1 2)                                              ; => #0=(1 2 . #0#)
(let ((v (vector 1 2))) (vector-set! v 0 v) v)          ; => #0=#(#0# 2)
(let ((shared (list 1))) (list shared shared))          ; => ((1) (1))
(list (list? (ring 1)) (equal? (ring 1 2) (ring 1 2 1 2)) (equal? (ring 1) (ring 1 2)))
; => (#f #t #f)
(length (ring 1 2 3))                                   ; error: needs a list
(memq 0 (ring 1 2 3))                                   ; error: needs a list
(eval (ring 'list))                                     ; error: circular

(display (list "a" #\b 'C))                             ; prints: (a b C)
(list "a\"\n" #\space #\λ '|a b| (string->symbol "1"))  ; => ("a\"\n" #\space #\λ |a b| |1|)
(list (string-length "ферзь") (substring "queens" 1 3) (string<? "a" "b" "c")) ; => (5 "ue" #t)
(list (string-pad-left "42" 4) (symbol-append 'a 'b) (format "~a ~s" "x" "y"))
; => ("  42" ab "x \"y\"")
(with-output-to-string (lambda () (write 'a) (newline))) ; => "a\n"
(print 1 "a")                                           ; prints: 1a\n
(vector-ref (vector 1) 1)                               ; error: index 1 ... length is 1

;; Keys are found again after the collector has moved them.
(define keys (map (lambda (i) (iota 50) (list i)) (iota 200)))
(define by-identity (make-strong-eqv-hash-table))
(define by-content (make-equal-hash-table))
(for-each (lambda (key) (hash-set! by-identity key 1) (hash-set! by-content key (car key))) keys)
(length (iota 300000))
(list (apply + (map (lambda (key) (hash-ref by-identity key)) keys))
      (hash-ref by-identity (list 7) #f)) ; => (200 #f)
(hash-remove! by-content '(8))
(list (hash-ref by-content (list 7)) (hash-has-key? by-content '(8)) (hash-count by-content))
; => (7 #f 199)
(put 'add '(a b) 1)
(list (get 'add '(a b)) (get 'add '(b a)) (get-coercion 'add '(a b))) ; => (1 #f #f)

;; Data that is deep in its cars survives collections, though the collector's own stack is small.
(define (nest n inner) (if (= n 0) inner (nest (- n 1) (cons inner (list n (* 1.5 n))))))
(define (total nested) (if (null? nested) 0 (+ (cadr nested) (caddr nested) (total (car nested)))))
(total (car (list (nest 6000 '()) (length (iota 40000))))) ; => 45007500.
