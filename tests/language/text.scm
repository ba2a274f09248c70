;;; Symbols, characters and strings; input and output.

(list (symbol? 'a) (symbol? "a") (symbol->string 'ab) (symbol<? 'a 'b) (symbol<? 'b 'a))
; => (#t #f "ab" #t #f)
(list (eq? (gensym) (gensym)) (symbol? (generate-uninterned-symbol))) ; => (#f #t)
(list (char? #\a) (char? "a") (char->integer #\A) (integer->char 955)) ; => (#t #f 65 #\λ)
(list (char-upcase #\é) (char-downcase #\Q))            ; => (#\É #\q)
(define (passing test?) (list->string (filter test? (string->list "aB 1"))))
(map passing
     (list char-alphabetic? char-numeric? char-whitespace? char-upper-case? char-lower-case?))
; => ("aB" "1" " " "B" "a")

(define (table a b . relations) (map (lambda (holds?) (holds? a b)) relations))
(table #\a #\b char=? char<? char>? char<=? char>=?)    ; => (#f #t #f #t #f)
(table #\a #\a char=? char<? char>? char<=? char>=?)    ; => (#t #f #f #t #t)
(table #\a #\B char-ci=? char-ci<? char-ci>? char-ci<=? char-ci>=?) ; => (#f #t #f #t #f)
(table #\a #\A char-ci=? char-ci<? char-ci>? char-ci<=? char-ci>=?) ; => (#t #f #f #t #t)
(table "ab" "a" string=? string>? string<=? string>=?)  ; => (#f #t #f #t)
(table "a" "a" string=? string>? string<=? string>=?)   ; => (#t #f #t #t)
(table "a" "B" string-ci=? string-ci<? string-ci>? string-ci<=? string-ci>=?) ; => (#f #t #f #t #f)
(table "a" "A" string-ci=? string-ci<? string-ci>? string-ci<=? string-ci>=?) ; => (#t #f #f #t #t)

(let* ((s (make-string 2 #\a)) (t (string-copy s)))
  (string-set! s 0 #\b)
  (string-fill! t #\c)
  (string-append s t)) ; => "bacc"
(list (string->list "ab") (list->string '(#\c)))        ; => ((#\a #\b) "c")
(list (string-upcase "aB") (string-downcase "aB") (string-null? "") (string-null? " "))
; => ("AB" "ab" #t #f)
(list (string-join '("a" "b") ", ") (string-pad-right "abc" 2) (string-pad-right "a" 2) (~a 1 "b"))
; => ("a, b" "ab" "a " "1b")

(begin (displayln "a") (write-line "b") (writeln 'c) (println "d") (pretty-print '(e)) (pp '(f)))
; prints: a\n"b"\nc\n"d"\n(e)\n(f)\n
(begin (write-string "a") (write-char #\b) (flush-output) (fresh-line) (fresh-line)) ; prints: ab\n
(printf "~a is ~s~n" "x" "x")                           ; prints: x is "x"\n
(let ((port (open-output-string))) (write "a" port) (get-output-string port)) ; => "\"a\""
(call-with-output-string (lambda (port) (display 1 port))) ; => "1"
(map output-port? (list (current-output-port) (current-input-port))) ; => (#t #f)
(list (input-port? (current-input-port)) (char-ready?)) ; => (#t #t)
(map eof-object? (list (eof-object) (read) (read-char) (peek-char) (read-line) ""))
; => (#t #t #t #t #t #f)
