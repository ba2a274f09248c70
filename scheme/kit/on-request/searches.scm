;;; Programs with amb. A definition that the file makes is run as it is, with the predefined amb. One
;;; that is quoted for an evaluator, or uses an amb of the student's own, is run from its text.
;;; It needs the kit "mining".

(define choices-made 0)
(define most-choices +inf.0)
(define when-too-many #f)

(%on-each-choice! (lambda ()
                    (permanent-set! choices-made (+ choices-made 1))
                    (when (> choices-made most-choices) (when-too-many))))

;; The values of thunk, until (enough? values) is true or there are no more.
(define (search thunk enough?)
  (define found '())
  (define (each-value)
    (let ((value (thunk)))
      (permanent-set! found (cons value found))
      (require (enough? found))))
  (permanent-set! choices-made 0)
  (amb (each-value) 'no-more)
  (reverse found))

(define (all-values thunk) (search thunk (lambda (found) (> (length found) 200))))

(define search-helpers
  '((define (an-element-of items) (if (null? items) (amb) (amb (car items) (an-element-of (cdr items)))))
    (define (an-integer-starting-from n) (amb n (an-integer-starting-from (+ n 1))))
    (define (an-integer-between low high) (if (> low high) (amb) (amb low (an-integer-between (+ low 1) high))))
    (define (xor a b) (if a (not b) b))
    (define (distinct? items) (or (null? items) (and (not (member (car items) (cdr items))) (distinct? (cdr items)))))))

(define (is-at-top-level? definition) (memq definition (written)))

;; Of the top-level definitions of one name, only the last counts.
(define (their-definitions)
  (define (is-replaced? form)
    (and (is-at-top-level? form) (definition-of (name-defined form) (filter a-definition? (cdr (memq form (written)))))))
  (filter-not (lambda (form) (or (memq (name-defined form) '(amb require)) (is-replaced? form)))
              (definitions-in (written))))

(define (is-in-force? definition)
  (and (is-at-top-level? definition)
       (memq (name-defined definition) (defined))
       (not (memq 'amb (defined)))))

;; The procedure that a definition makes. One of no parameters ignores its arguments.
(define (made-from definition)
  (let ((procedure (if (is-in-force? definition) (theirs (name-defined definition)) (evaluated definition))))
    (if (null? (parameters-defined definition)) (lambda arguments (procedure)) procedure)))

(define (evaluated definition)
  (define name (name-defined definition))
  (define all (append search-helpers (their-definitions) (list definition)))
  ((theirs `(lambda (|choose one| |list of|)
              (define-syntax amb
                (syntax-rules () ((_ choice ...) ((|choose one| (|list of| (lambda () choice) ...))))))
              (define (require ok?) (if (not ok?) (amb)))
              ,@(needed-by name all)
              ,name))
   an-element-of
   list))

(define (chooses? definition)
  (any (lambda (atom) (memq atom '(amb require an-element-of an-integer-between an-integer-starting-from)))
       (atoms-in (cons definition (needed-by (cddr definition) (their-definitions))))))

;; A definition with the stub's name may do its choosing in a file that it loads.
(define (may-choose? definition) (or (in-the-stub? (name-defined definition)) (chooses? definition)))

;; The definitions that take one of these numbers of arguments, and that no other of them calls. A
;; search that is only an expression counts as taking none.
(define (entries-taking . counts)
  (define (fits? form)
    (let ((parameters (parameters-defined form)))
      (and (list? parameters) (memv (length parameters) counts) (not (definition-of (name-defined form) search-helpers)))))
  (define bare (filter (lambda (form) (or (starts-with? form 'let) (starts-with? form 'let*))) (written)))
  (define all (filter fits? (append (their-definitions) (map (lambda (form) `(define (|the let|) ,form)) bare))))
  (define (is-called? form)
    (any (lambda (other) (and (not (eq? (name-defined other) (name-defined form)))
                              (mentions? (cddr other) (name-defined form))))
         all))
  (append (filter-not is-called? all) (filter is-called? all)))

;; Says how a definition came to be taken. The book's own multiple-dwelling is often copied beside the answer.
(define (take-for-the-answer definition rivals)
  (define name (name-defined definition))
  (cond ((not (is-in-force? definition))
         (remark "`" name "` was taken from the text, and run with the predefined amb. "
                 "At top level, and with no amb of your own, it would run in the same way"))
        ((not (in-the-stub? name)) (remark "`" name "` was taken for the answer")))
  (cond ((not (in-the-stub? name))
         (doubt (string "it is not clear that `" name "` is the answer") "give the answer the name that the stub has"))
        ((and (eq? name 'multiple-dwelling) (pair? (delete definition rivals)))
         (doubt "`multiple-dwelling` may be a copy from the book" "leave only the answer and its helpers in the file"))))

;; The procedure of the best of the definitions. One with the stub's name is tried first.
(define (entry-among definitions is-right? what-is-lacking)
  (define (is-asked? form) (in-the-stub? (name-defined form)))
  (define best
    (or (best-of (append (filter is-asked? definitions) (filter-not is-asked? definitions))
                 (lambda (form trial) (is-right? (made-from form)))
                 '(once))
        (lacking what-is-lacking)))
  (take-for-the-answer best definitions)
  (made-from best))

;; The number that stands after each name in a solution, or #f.
(define (numbers-after names solution)
  (define atoms (atoms-in solution))
  (define (after name)
    (let ((at (list-index (lambda (atom) (string-ci=? (string atom) (string name))) atoms)))
      (and at (find number? (list-tail atoms at)))))
  (and (every after names) (not (number? (car atoms))) (map after names)))

;; With no names, their order is a guess. That does not matter if there are not as many as are wanted.
(define (as-numbers names solutions count)
  (define (read solution)
    (or (numbers-after names solution)
        (let ((numbers (filter number? (atoms-in solution))))
          (when (or (= (length solutions) count) (null? numbers))
            (doubt "it is not clear how a solution is to be read" "give a list of (name number) lists"))
          (if (= (length numbers) (length names)) numbers solution))))
  (map read solutions))

(define dwellers '(baker cooper fletcher miller smith))
