(version 5)

(exercise "2.81" "Do not coerce arguments that have the same type"
  (about "Answer parts a and b in comments. For part c, write apply-generic so that, if there is no
          method for two arguments of one type, it signals an error and tries no coercion.")
  (hints "After Louis's coercion, what are the arguments of the next call of apply-generic? How do
          they differ from the first?"
         "Compare the two types before you look for any coercion.")

  (parts)
  (ask (apply-generic op . arguments))
  (given
    put
    put-coercion
    attach-tag
    contents
    ;; Here are some types to try it on. Yards can be coerced to feet, and miles have no
    ;; methods.
    (define (feet n) (attach-tag 'feet (list n)))
    (define (yards n) (attach-tag 'yards (list n)))
    (define (miles n) (attach-tag 'miles (list n)))
    (define (install-lengths)
      (put 'minus '(feet feet) (lambda (a b) (- (car a) (car b))))
      (put 'per '(feet yards) (lambda (a b) (/ (car a) (car b))))
      (put-coercion 'yards 'feet (lambda (x) (feet (* 3 (car (contents x)))))))
    (install-lengths))
  ;; The student may have a table of their own.
  (guard (problem (#t 'the-first-case-will-fail))
    (install-lengths)
    (put-coercion 'miles
                  'miles
                  (lambda (x) (complain "it tries to coerce arguments that have the same type"))))
  (guess "use the predefined put, get, put-coercion and get-coercion"
    (expect (apply-generic 'minus (feet 1) (feet 1)) 0)
    (example (apply-generic 'minus (yards 1) (feet 3)) 0))
  (for-any 10 ((a (between 1 9)) (b (between 10 19)))
    (expect (apply-generic 'minus (feet a) (feet b)) (- a b))
    (expect (apply-generic 'minus (yards a) (feet b)) (- (* 3 a) b))
    (expect (apply-generic 'minus (feet a) (yards b)) (- a (* 3 b))))
  (expect (apply-generic 'per (feet 6) (yards 2)) 3)
  (beyond-the-text
    (expect (refuses? (apply-generic 'minus (miles 1) (miles 2))) #t)))

;;; The worked answer

;; Part a: the coercion succeeds and changes nothing, so apply-generic calls itself with the
;; same arguments, for ever.
;;
;; Part b: Louis is wrong. Without his procedures, the two lookups find nothing and the right
;; error is signalled. They only waste a little time.
(define (apply-generic op . arguments)
  (let ((types (map type-tag arguments)))
    (define (no-method)
      (error "there is no method for" op types))
    (cond ((get op types) (apply (get op types) (map contents arguments)))
          ((not (= (length types) 2)) (no-method))
          ((eq? (car types) (cadr types)) (no-method))
          (else
           (let ((forwards (get-coercion (car types) (cadr types)))
                 (backwards (get-coercion (cadr types) (car types))))
             (cond (forwards (apply-generic op (forwards (car arguments)) (cadr arguments)))
                   (backwards (apply-generic op (car arguments) (backwards (cadr arguments))))
                   (else (no-method))))))))
