(version 5)

(exercise "4.63" "Grandsons"
  (about "The facts are (son father son) and (wife husband wife). A wife's son is also her
          husband's. Find the grandson of Cain, the sons of Lamech and the grandsons of
          Methushael.")
  (hints "Each sentence has the form \"if this and that, then the other\". Which part is the
          conclusion of the rule?"
         "A rule may have the same relation as some assertions. The rule for grandson then finds
          both kinds of son.")

  (try (query-results '(grandson Cain ?who)) ((grandson Cain Irad)))
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((son Adam Cain) (son Cain Enoch) (son Enoch Irad) (son Irad Mehujael)
                       (son Mehujael Methushael) (son Methushael Lamech)
                       (wife Lamech Ada) (son Ada Jabal) (son Ada Jubal)))
         (add-rules! '((rule (grandson ?grandfather ?grandson) <??>)
                       (rule (son ?man ?son) <??>))))
  (define (pairs-by query facts) (asking facts (query '?a '?b) '(?a ?b) 99))
  (define-once the-query
    (relation-like 'grandson "grand"
                   (lambda (query) (member '(Al Cy) (pairs-by query '((son Al Bo) (son Bo Cy)))))))
  (define (grandsons facts)
    "the pairs of a grandfather and a grandson in {facts}"
    (pairs-by (the-query) facts))
  (for-any 20 ((facts (a-family)))
    (expect (grandsons facts) (descents 2 facts) as-a-set
      (mistake "the sons of a wife are not counted as her husband's"
               (descents 2 (filter (lambda (fact) (eq? (car fact) 'son)) facts))))))

;;; The worked answer

(load-section "4.4")

(add-rules! '((son Adam Cain) (son Cain Enoch) (son Enoch Irad) (son Irad Mehujael)
              (son Mehujael Methushael) (son Methushael Lamech)
              (wife Lamech Ada) (son Ada Jabal) (son Ada Jubal)))

;; The second rule uses its own relation. It ends, because it looks for the wife first, and
;; she has no wife.
(add-rules! '((rule (grandson ?grandfather ?grandson)
                    (and (son ?grandfather ?father) (son ?father ?grandson)))
              (rule (son ?man ?son)
                    (and (wife ?man ?woman) (son ?woman ?son)))))

(map caddr (query-results '(grandson Cain ?who))) ; => (Irad)
(map caddr (query-results '(son Lamech ?who))) ; => (Jabal Jubal)
(map caddr (query-results '(grandson Methushael ?who))) ; => (Jabal Jubal)
