;;; Programs with amb. They are run from their text, with the amb of this file, since a student's may
;;; be quoted for an evaluator, or use an amb of their own. It needs the kit "mining".

(define choices-made 0)
(define most-choices +inf.0)
(define when-too-many #f)
(define go-back #f)

(define (choose thunks)
  (define earlier go-back)
  (let ((left (call/cc (lambda (retry) (cons retry thunks)))))
    (when (null? (cdr left)) (earlier))
    (set! choices-made (+ choices-made 1))
    (when (> choices-made most-choices) (when-too-many))
    (set! go-back (lambda () ((car left) (cons (car left) (cddr left)))))
    ((cadr left))))

;; The values of thunk, until (enough? values) is true or there are no more.
(define (search thunk enough?)
  (define found '())
  (set! choices-made 0)
  (call/cc (lambda (end)
             (set! go-back (lambda () (end #f)))
             (let ((value (thunk)))
               (set! found (cons value found))
               (unless (enough? found) (go-back)))))
  (reverse found))

(define (all-values thunk) (search thunk (lambda (found) (> (length found) 200))))

(define search-helpers
  '((define (an-element-of items) (if (null? items) (amb) (amb (car items) (an-element-of (cdr items)))))
    (define (an-integer-starting-from n) (amb n (an-integer-starting-from (+ n 1))))
    (define (an-integer-between low high) (if (> low high) (amb) (amb low (an-integer-between (+ low 1) high))))
    (define (xor a b) (if a (not b) b))
    (define (distinct? items) (or (null? items) (and (not (member (car items) (cdr items))) (distinct? (cdr items)))))))

(define (their-definitions)
  (filter (lambda (form) (not (memq (name-defined form) '(amb require)))) (definitions-in (written))))

;; The procedure that a definition makes, beside those that it needs. One of no parameters ignores its arguments.
(define (made-from definition)
  (let ((procedure (evaluated definition)))
    (if (null? (parameters-defined definition)) (lambda arguments (procedure)) procedure)))

(define (evaluated definition)
  (define name (name-defined definition))
  (define all (append search-helpers (their-definitions) (list definition)))
  ((theirs `(lambda (|choose one| |list of|)
              (define-syntax amb (syntax-rules () ((_ choice ...) (|choose one| (|list of| (lambda () choice) ...)))))
              (define (require ok?) (if (not ok?) (amb)))
              ,@(needed-by name all)
              ,name))
   choose
   list))

(define (chooses? definition)
  (any (lambda (atom) (memq atom '(amb require an-element-of an-integer-between an-integer-starting-from)))
       (atoms-in (cons definition (needed-by (cddr definition) (their-definitions))))))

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

;; The procedure of the best of the definitions.
(define (entry-among definitions is-right? what-is-lacking)
  (define best
    (or (best-of definitions (lambda (form trial) (is-right? (made-from form))) '(once))
        (lacking what-is-lacking)))
  (remark "`" (name-defined best) "` was taken for the answer")
  (when (> (length (delete-duplicates definitions)) 1)
    (doubt "it is not clear which procedure is the answer" "leave only the answer and its helpers in the file"))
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
