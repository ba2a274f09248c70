(version 5)

(exercise "4.69" "Great-grandsons"
  (about "Write rules for ((great grandson) ?ancestor ?heir), with any number of greats. They build
          on your rules of exercise 4.63.")
  (hints "If someone is Adam's great-great-grandson, what is he to Adam's son?"
         "A variable can stand for the relation itself. You also need a rule that links the list
          (grandson) to the relation grandson.")

  (try (stream-car (query-stream '((great grandson) Adam ?who))) ((great grandson) Adam Irad))
  (continues "4.63")
  (with "mining" "4.4" "rules")
  (frame (add-rules! '((rule ((great . ?relation) ?ancestor ?heir) <??>))))
  (define (heirs relation facts)
    "the pairs of an ancestor and a {'relation} in {facts}"
    (unless (any (lambda (rule) (starts-with? (concluded rule) 'great)) (their-rules))
      (lacking "the data base has no rule whose conclusion starts with (great ...)"))
    (require-relations '(grandson ?a ?b))
    (unless (any (lambda (rule) (eq? (concluded rule) 'son)) (their-rules))
      (doubt "no rule makes a wife's son her husband's" "load your answer to exercise 4.63"))
    (asking facts (list relation '?a '?b) '(?a ?b) 99))
  (for-any 12 ((greats (between 1 3))
               (relation (append (make-list greats 'great) '(grandson)))
               (facts (a-family)))
    (expect (heirs relation facts) (descents (+ greats 2) facts) as-a-set)))

;;; The worked answer

;; Each great is one more step from father to son. The test of the relation comes last: if it
;; came first, it would generate endless lists when the relation is not known.
(add-rules! '((rule (ends-in-grandson (grandson)))
              (rule (ends-in-grandson (great . ?rest)) (ends-in-grandson ?rest))

              (rule ((grandson) ?ancestor ?heir) (grandson ?ancestor ?heir))
              (rule ((great . ?relation) ?ancestor ?heir)
                    (and (son ?ancestor ?son)
                         (?relation ?son ?heir)
                         (ends-in-grandson ?relation)))))

(query-results '(?relationship Adam Irad)) ; => (((great grandson) Adam Irad))

(define fifth '(great great great great great grandson))
(map caddr (query-results (list fifth 'Adam '?who))) ; => (Jabal Jubal)
