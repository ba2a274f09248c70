;;; Programs that search with the predefined amb. It needs the kit "mining".

(when (is-theirs? 'amb)
  (doubt "the file has an `amb` of its own, whose values the check cannot list"
         "use the predefined one"))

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

;;; What `otherwise` offers for a file that does not define the answer

;; The procedures of so many parameters that are only quoted, for an evaluator of the student's.
(define (quoted-procedures count)
  (define all (filter-not (lambda (form) (memq (name-defined form) '(amb require)))
                          (definitions-in (written))))
  (define (fits? form)
    (and (not (memq form (written)))
         (list? (parameters-defined form))
         (= (length (parameters-defined form)) count)))
  (define (candidate form)
    (define name (name-defined form))
    (define procedure (attempt (lambda () (theirs `(let () ,@(needed-by name all) ,name)))))
    (and procedure (cons (string "the quoted `" name "`") procedure)))
  (filter-map candidate (reverse (filter fits? all))))

;; Each top-level form that starts with one of the words, as a procedure of no arguments.
(define (top-level-forms . words)
  (define (candidate form)
    (cons (string "the top-level (" (car form) " ...)") (lambda () (theirs form))))
  (map candidate (filter (lambda (form) (and (pair? form) (memq (car form) words))) (written))))

(define (searches-in-the-text) (append (quoted-procedures 0) (top-level-forms 'let 'let*)))

;;; Reading a solution

;; The number that stands after each name in a solution, or #f.
(define (numbers-after names solution)
  (define atoms (atoms-in solution))
  (define (after name)
    (let ((at (list-index (lambda (atom) (string-ci=? (string atom) (string name))) atoms)))
      (and at (find number? (list-tail atoms at)))))
  (and (every after names) (not (number? (car atoms))) (map after names)))

;; With no names, their order is a guess. It does not matter unless there are `count` solutions.
(define (as-numbers names solutions count)
  (define (read solution)
    (or (numbers-after names solution)
        (let ((numbers (filter number? (atoms-in solution))))
          (when (or (= (length solutions) count) (null? numbers))
            (doubt "it is not clear how a solution is to be read"
                   "give a list of (name number) lists"))
          (if (= (length numbers) (length names)) numbers solution))))
  (map read solutions))

(define dwellers '(baker cooper fletcher miller smith))
