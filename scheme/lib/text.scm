;;; Text

(define (%in-order? holds? compare items)
  (or (null? (cdr items))
      (and (holds? (compare (car items) (cadr items)) 0)
           (%in-order? holds? compare (cdr items)))))
(define (%compare-chars a b) (- (char->integer a) (char->integer b)))
(define (%compare-chars-ci a b) (%compare-chars (char-downcase a) (char-downcase b)))
(define (%compare-strings-ci a b) (%compare-strings (string-downcase a) (string-downcase b)))

;; Whether the characters are the same.
(define (char=? . chars) (%in-order? = %compare-chars chars))
;; Whether the characters increase.
(define (char<? . chars) (%in-order? < %compare-chars chars))
;; Whether the characters decrease.
(define (char>? . chars) (%in-order? > %compare-chars chars))
;; Whether the characters never decrease.
(define (char<=? . chars) (%in-order? <= %compare-chars chars))
;; Whether the characters never increase.
(define (char>=? . chars) (%in-order? >= %compare-chars chars))
;; Whether the characters are the same, ignoring case.
(define (char-ci=? . chars) (%in-order? = %compare-chars-ci chars))
;; Whether the characters increase, ignoring case.
(define (char-ci<? . chars) (%in-order? < %compare-chars-ci chars))
;; Whether the characters decrease, ignoring case.
(define (char-ci>? . chars) (%in-order? > %compare-chars-ci chars))
;; Whether the characters never decrease, ignoring case.
(define (char-ci<=? . chars) (%in-order? <= %compare-chars-ci chars))
;; Whether the characters never increase, ignoring case.
(define (char-ci>=? . chars) (%in-order? >= %compare-chars-ci chars))
;; Whether the strings are the same.
(define (string=? . strings) (%in-order? = %compare-strings strings))
;; Whether the strings increase.
(define (string<? . strings) (%in-order? < %compare-strings strings))
;; Whether the strings decrease.
(define (string>? . strings) (%in-order? > %compare-strings strings))
;; Whether the strings never decrease.
(define (string<=? . strings) (%in-order? <= %compare-strings strings))
;; Whether the strings never increase.
(define (string>=? . strings) (%in-order? >= %compare-strings strings))
;; Whether the strings are the same, ignoring case.
(define (string-ci=? . strings) (%in-order? = %compare-strings-ci strings))
;; Whether the strings increase, ignoring case.
(define (string-ci<? . strings) (%in-order? < %compare-strings-ci strings))
;; Whether the strings decrease, ignoring case.
(define (string-ci>? . strings) (%in-order? > %compare-strings-ci strings))
;; Whether the strings never decrease, ignoring case.
(define (string-ci<=? . strings) (%in-order? <= %compare-strings-ci strings))
;; Whether the strings never increase, ignoring case.
(define (string-ci>=? . strings) (%in-order? >= %compare-strings-ci strings))

;; Whether it is a capital letter.
(define (char-upper-case? char) (not (char=? char (char-downcase char))))
;; Whether it is a small letter.
(define (char-lower-case? char) (not (char=? char (char-upcase char))))
;; The string in capitals.
(define (string-upcase string) (list->string (map char-upcase (string->list string))))
;; The string in small letters.
(define (string-downcase string) (list->string (map char-downcase (string->list string))))
;; A new string with the same characters, or those from a start up to but not including an end.
(define (string-copy string . bounds) (apply substring string (if (null? bounds) '(0) bounds)))
;; The index at which the pattern first stands in the string, from a start on, or #f.
(define (string-search-forward pattern string . start)
  (let from ((k (%optional start 0 0)))
    (let ((end (+ k (string-length pattern))))
      (cond ((> end (string-length string)) #f)
            ((string=? pattern (substring string k end)) k)
            (else (from (+ k 1)))))))
;; Whether the part stands somewhere in the string.
(define (string-contains? string part) (and (string-search-forward part string) #t))

;; What stands before, between and after the separators.
(define (%pieces string separator)
  (let from ((start 0))
    (let ((end (string-search-forward separator string start)))
      (if end
          (cons (substring string start end) (from (+ end (string-length separator))))
          (list (substring string start))))))

;; The words of the string, or its parts between separators.
(define (string-split text . separator)
  (define (without-empty-first parts)
    (if (and (pair? parts) (string-null? (car parts))) (cdr parts) parts))
  (define (as-space char) (if (char-whitespace? char) #\space char))
  (cond ((null? separator)
         (delete "" (%pieces (list->string (map as-space (string->list text))) " ")))
        ((string-null? (car separator)) `("" ,@(map string (string->list text)) ""))
        (else (reverse (without-empty-first
                        (reverse (without-empty-first (%pieces text (car separator)))))))))
;; The string with each old part replaced by the new one.
(define (string-replace string old new)
  (string-join (if (string-null? old) (string-split string old) (%pieces string old)) new))
;; The string without the white space at its ends.
(define (string-trim string)
  (define (trim-and-turn chars) (reverse (drop-while char-whitespace? chars)))
  (list->string (trim-and-turn (trim-and-turn (string->list string)))))
;; Whether the string is empty.
(define (string-null? string) (= (string-length string) 0))
;; Replaces every character.
(define (string-fill! string char)
  (do ((k 0 (+ k 1))) ((= k (string-length string))) (string-set! string k char)))
;; The strings joined, with a space or a given separator between them.
(define (string-join strings . separator)
  (let ((separated (flatmap (lambda (s) (list (%optional separator 0 " ") s)) strings)))
    (if (null? strings) "" (apply string-append (cdr separated)))))
;; The last k characters, with spaces or a given character in front if there are too few.
(define (string-pad-left string k . char)
  (let ((padded (string-append (apply make-string k char) string)))
    (substring padded (string-length string))))
;; The first k characters, with spaces or a given character behind if there are too few.
(define (string-pad-right string k . char)
  (substring (string-append string (apply make-string k char)) 0 k))
;; What display prints for the values, as one string.
(define (string . values) (with-output-to-string (lambda () (for-each display values))))
(define ~a string)
;; The symbol spelled by these, one after the other.
(define (symbol-append . symbols)
  (string->symbol (apply string-append (map symbol->string symbols))))
;; Whether a comes before b in the alphabet.
(define (symbol<? a b) (string<? (symbol->string a) (symbol->string b)))

(define %symbols-made 0)
;; A symbol that is like no other, not even one with its spelling.
(define (gensym . prefix)
  (set! %symbols-made (+ %symbols-made 1))
  (string->uninterned-symbol (string (%optional prefix 0 "g") %symbols-made)))
(define generate-uninterned-symbol gensym)

(define %regexp-type '(regexp pattern perl?))
;; A regular expression, as in Racket. Also written #rx"pattern".
(define (regexp pattern) (%record #f %regexp-type pattern #f))
;; The same with Perl's classes and counts. Also written #px"pattern".
(define (pregexp pattern) (%record #f %regexp-type pattern #t))
;; Whether x is a regular expression.
(define (regexp? x) (%record? x %regexp-type))
;; Whether the regular expression matches some part of the text.
(define (regexp-match? pattern text)
  (if (regexp? pattern)
      (%matches? (%record-ref pattern %regexp-type 1) (%record-ref pattern %regexp-type 2) text)
      (%matches? pattern #f text)))
