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
;; A new string with the same characters.
(define (string-copy string) (substring string 0))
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
;; A symbol that has not been generated before.
(define (gensym . prefix)
  (set! %symbols-made (+ %symbols-made 1))
  (string->symbol (string (%optional prefix 0 "g") %symbols-made)))
(define generate-uninterned-symbol gensym)
