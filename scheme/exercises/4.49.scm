(version 5)

(exercise "4.49" "Generating sentences"
  (about "parse-word now ignores the input. It gives a list such as (noun cat), with a word from its
          word list. Show the first sentences in a comment.")
  (hints "A word list is its kind, followed by its words. Which procedure of the text chooses among
          the elements of a list?")

  (open-design)
  (try (car (interpret '(parse-sentence))) sentence)

  (given "4.3.2")
  (with "mining")
  (frame (interpret '(define (parse-word word-list) <??>)))
  (define (generated word-list)
    "the values of (parse-word {word-list})"
    (possible-values `(parse-word ',word-list)))
  ;; An answer may choose at random, and so give only some.
  (define (some-among got wanted) (and (pair? got) (every (lambda (it) (member it wanted)) got)))
  (expect (generated '(noun cat)) '((noun cat)) as-a-set)
  (expect (generated '(verb eats sleeps runs)) '((verb eats) (verb sleeps) (verb runs)) some-among)
  (expect (interpret '(car (parse-sentence))) 'sentence))

;;; The worked answer

(interpret '(define (parse-word word-list)
              (list (car word-list) (an-element-of (cdr word-list)))))

(define (words-of tree)
  (if (symbol? (cadr tree))
      (cdr tree)
      (flatmap words-of (cdr tree))))

(define (first-sentences n)
  (define (collect tree retry)
    (set! n (- n 1))
    (cons (words-of tree) (if (= n 0) '() (retry))))
  (ambeval '(parse-sentence) the-global-environment collect list))

(define sentences (first-sentences 6))

;; The latest choice is always whether to add a phrase, and that never runs out. So each
;; sentence is the one before it, with "for the student" at its end, and no other word is ever
;; tried.
(car sentences) ; => (the student studies)
(cadr sentences) ; => (the student studies for the student)
(caddr sentences) ; => (the student studies for the student for the student)
(map length sentences) ; => (3 6 9 12 15 18)
