#lang racket
;;; Names and forms borrowed from Racket. Each value is the one that Racket 8.7 gives.

(for/list ([x '(a b c)] [k (in-naturals 1)]) (cons k x)) ; => '((1 . a) (2 . b) (3 . c))
(for*/list ([i 3] [j (in-range i)]) (list i j))         ; => '((1 0) (2 0) (2 1))
(for/list ([i '(1 2 3)] #:when (odd? i) [j "ab"]) (list i j)) ; => '((1 #\a) (1 #\b) (3 #\a) (3 #\b))
(for/list ([i (in-naturals)] #:break (> i 2) #:unless (= i 1)) i) ; => '(0 2)
(for/list ([i (in-range 3 0 -1)]) i)                    ; => '(3 2 1)
(for/sum ([x #(1 2 3)]) (* x x))                        ; => 14
(for/product ([x '()]) x)                               ; => 1
(for/vector ([x 2]) x)                                  ; => '#(0 1)
(list (for/and ([x '()]) #f) (for/and ([x '(1 2)]) x) (for/or ([x (in-naturals)]) (and (> x 4) x))) ; => '(#t 2 5)
(for*/first ([i 3] [j 3] #:when (= (+ i j) 3)) (list i j)) ; => '(1 2)
(call-with-values (lambda () (for/fold ([a 0] [b 1]) ([k 5]) (values b (+ a b)))) list) ; => '(5 8)

(define (span from [to (+ from 2)] . more) (list from to more))
(list (span 1) (span 1 5) (span 1 5 6))                 ; => '((1 3 ()) (1 5 ()) (1 5 (6)))
(map object-name (list span car 1))                     ; => '(span car #f)
((lambda ([x 1]) x) 2 3)                                ; error: too many arguments

; Racket is not quite as lazy: its stream-map asks at once whether the stream is empty.
(define (loud x) (display x) x)
(define lazy (stream-map loud (stream-filter loud (stream-cons 1 (stream-cons 2 empty-stream)))))
(void (stream-rest (stream-cons (loud 1) (loud 2))) (stream-take lazy 1) (stream-append lazy lazy) (loud 0)) ; prints: 0
(void (stream-ref lazy 1))                              ; prints: 122
(stream->list (stream-append (stream-take (in-naturals) 2) (stream-rest (stream 1 2)))) ; => '(0 1 2)
(stream-empty? (stream-rest (stream-cons 1 empty-stream))) ; => #t
; Racket has no cons-stream. What it makes stays a pair.
(car (stream-rest (stream-map - (stream-filter odd? (cons-stream 1 integers))))) ; => -1

(format "~b ~o ~x ~c ~~" 5 8 255 #\a)                   ; => "101 10 ff a ~"
(with-handlers ([exn:fail? exn-message]) (error 'rate "bad ~a: ~s" 1 "x")) ; => "rate: bad 1: \"x\""
(hash-ref (make-hasheq '((a . 1))) 'a)                  ; => 1
(let ([made (gensym)]) (eq? made (string->symbol (symbol->string made)))) ; => #f
(list (string-split "  a b\tc ") (string-split ",a,,b," ",") (string-split "")) ; => '(("a" "b" "c") ("a" "" "b") ())
(list (string-replace "a-b--" "-" "+=") (string-trim " a b ") (string-contains? "abc" "bc")) ; => '("a+=b+=+=" "a b" #t)
(list (member 2. '(1 2) =) (assoc 2. '((2 . a)) =) (remove 2. '(1 2 2) =)) ; => '((2) (2 . a) (1 2))
(list (remove-duplicates '(1 (2) 1. (2) 1)) (remove-duplicates '(1 1. 2) =)) ; => '((1 (2) 1.0) (1 2))
(list (count < '(1 5) '(2 3)) (index-of '(a b) 'b) (argmin abs '(-2 1 -1)) (argmax abs '(-2 2))) ; => '(1 1 1 -2)
(list (take-right '(1 2 3) 1) (drop-right '(1 2 3) 1) (vector-copy #(1 2 3) 1 2)) ; => '((3) (1 2) #(2))
(list ((curry + 1) 2) (((curry (lambda (a b c) (list a b c)) 1) 2) 3) ((negate odd?) 1)) ; => '(3 (1 2 3) #f)
(list (random 5 6) (arithmetic-shift -5 -1) (exact-ceiling 1.5) 1d2) ; => '(5 -3 2 100.0)
(list (for*/sum ([i 3] [j i]) 1) (for*/and ([i 2] [j 2]) j) (for*/or ([i 2] [j i]) j)) ; => '(3 1 0)
(for*/fold ([n 0]) ([i (in-list '(1 2))] [j (in-vector #(3 4))]) (+ n (* i j))) ; => 21
(for/first ([c (in-string "ab")] [x (in-stream (stream 1))]) (list c x)) ; => '(#\a 1)
(for* ([i 2] [j 2]) (display (+ i j)))                  ; prints: 0112
(for ([i 2] [j '(a b c)]) (display j))                  ; prints: ab
(list (cons? '(1)) (boolean=? #f #f) (memf even? '(1 2 3)) (assf even? '((1) (2))) (filter-not odd? '(1 2))) ; => '(#t #t (2 3) (2) (2))
(let-values ([(a b) (partition odd? '(1 2 3))] [(c d) (split-at '(1 2) 1)]) (list a b c d)) ; => '((1 3) (2) (1) (2))
(map (lambda (select) (select (range 9))) (list sixth seventh eighth)) ; => '(5 6 7)
(list (exact-truncate -1.5) (exact-positive-integer? 0) ((const 1) 2 3)) ; => '(-1 #f 1)
(list (vector-append #(1) #(2)) (vector-filter odd? #(1 2)) (vector-count odd? #(1 3)) (vector-member 2 #(1 2))) ; => '(#(1 2) #(1) 2 1)
(list (vector-take #(1 2 3) 1) (vector-drop #(1 2 3) 1)) ; => '(#(1) #(2 3))
(define table (make-hasheqv '((1 . 2))))
(list (hash? (make-hasheqv)) (hash-map table +))                 ; => '(#t (3))
(begin (hash-for-each table (lambda (k v) (display v))) (hash-clear! table) (display (hash-count table))) ; prints: 20
(call-with-output-string (lambda (port) (fprintf port "~a" 1) (close-output-port port))) ; => "1"
(list (print-as-expression) (print-mpair-curly-braces)) ; => '(#t #t)
(for (x) x)                                             ; error: a part of this form
(match 1)                                               ; error: Racket has `match`, but sicp-run does not

(require srfi/1)
(remove odd? '(1 2 3))                                  ; => '(2)
(list (take-while odd? '(1 2 3)) (drop-while odd? '(1 2 3)) (find-tail even? '(1 2))) ; => '((1) (2 3) (2))

(require compatibility/mlist racket/exn racket/trace rackunit srfi/27)
(define items (list->mlist '(1 2)))
(list (mlist? items) (mlength (list->mlist '(1 2))) (mlist-ref (mlist-tail items 1) 0)) ; => '(#t 2 2)
(mlist->list (mmap - (mreverse (mappend! (mlist 0) (mappend items items))))) ; => '(-2 -1 -2 -1 0)
(mfor-each display (mmember 2 (mmemq 1 items)))         ; prints: 2
(map (lambda (find) (mcdr (find 1 (mlist (mcons 1 2))))) (list massq massv massoc)) ; => '(2 2 2)
(string-contains? (with-handlers ([exn:fail? exn->string]) (error "no")) "no") ; => #t
(begin (check-within '(1 #(2.)) '(1.01 #(2)) .1) (display "near")) ; prints: near
(begin (random-source-randomize! default-random-source) (random-integer 1)) ; => 0

(list (regexp? #rx"a") (regexp? "a") (regexp-match? #rx"^b(o|a)+m$" "boom") (regexp-match? "a.b" "a\nb")) ; => '(#t #f #t #t)
(map (lambda (it) (regexp-match? it "a11")) (list #px"\\d{2}" #rx"1{2}" #rx"\\d" (regexp "\\a") (pregexp "\\s"))) ; => '(#t #f #f #t #f)
(regexp-match? #rx"(" "a")              ; error: cannot use its pattern
(check-exn #rx"boom" (lambda () (error "a boom" 1)))
(check-exn #rx"bang" (lambda () (error "a boom" 1))) ; prints: warning: check-exn failed: the expected error did not come\n
(stream-first (stream 1 (car '())))                     ; => 1
(stream-ref (stream (car '()) 2) 1)                     ; => 2
