(version 5)

(exercise "2.82" "Coerce any number of arguments"
  (about "Try to coerce all the arguments to the type of the first, then of the second, and so on.
          In a comment, give a case that this strategy misses.")
  (hints "For one target type, what must be true of every argument? Does an argument that has that
          type already need a coercion?"
         "Write a helper that gives the list of coerced arguments, or false. Then go down the types
          until one of them gives arguments for which there is a method.")

  (ask (apply-generic op . arguments))
  (given put put-coercion attach-tag contents
         ;; Here are two types to try it on. Yards can be coerced to feet.
         (define (feet n) (attach-tag 'feet (list n)))
         (define (yards n) (attach-tag 'yards (list n)))
         (define (install-lengths)
           (define (in-feet . lengths) (map car lengths))
           (for-each (lambda (n) (put 'in-feet (make-list n 'feet) in-feet)) '(2 3 4))
           (put-coercion 'yards 'feet (lambda (x) (feet (* 3 (car (contents x)))))))
         (install-lengths))
  ;; The student may have a table of their own.
  (guard (problem (#t 'the-first-case-will-fail))
    (install-lengths))
  (guess "use the predefined put, get, put-coercion and get-coercion"
    (expect (apply-generic 'in-feet (feet 1) (feet 2) (feet 4)) '(1 2 4)))
  (example (apply-generic 'in-feet (feet 1) (yards 2) (yards 4)) '(1 6 12))
  (for-any ((others (list-of 1 3 (list (one-of 'yards 'feet) (between 2 9))))
            (at (pick (+ 1 (length others))))
            (lengths (append (take others at) '((feet 1)) (drop others at)))
            (call (code `(apply-generic 'in-feet ,@lengths))))
    (expect call (map (lambda (it) (* (cadr it) (if (eq? (car it) 'yards) 3 1))) lengths))))

;;; The worked answer

;; All the arguments as that type, or false if one of them cannot be coerced.
(define (all-as type arguments)
  (if (null? arguments)
      nil
      (let ((from (type-tag (car arguments))))
        (let ((coerce (if (eq? from type) identity (get-coercion from type)))
              (rest (all-as type (cdr arguments))))
          (and coerce rest (cons (coerce (car arguments)) rest))))))

(define (apply-generic op . arguments)
  (define (method-for arguments)
    (and arguments (get op (map type-tag arguments))))
  (define (try attempt types)
    (cond ((method-for attempt) (apply (method-for attempt) (map contents attempt)))
          ((null? types) (error "there is no method for" op (map type-tag arguments)))
          (else (try (all-as (car types) arguments) (cdr types)))))
  (try arguments (map type-tag arguments)))

;; This tries only lists of one type. Suppose the table has a method for (complex rational),
;; and the arguments are a complex number and an integer. Coercing the integer to a rational
;; would do, but that is never tried. Nor is any type that none of the arguments has.
