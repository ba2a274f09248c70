(version 5)

(exercise "4.43" "The yachts"
  (about "Give Lorna's father, or a list of (daughter father) lists. Here Mary Ann is Mr Moore's.
          Then say in a comment how many solutions there are if we are not told that.")
  (hints "Four of the yachts are given. Whose is the fifth, and what is it called?"
         "Choose a father for each daughter. To use the last clue, you need a table from each father
          to the name of his yacht.")

  (parts)
  (try (lornas-father))
  (with "mining" "searches")
  (find (lornas-father))
  (otherwise lornas-father (searches-in-the-text))
  (define fathers '("moore" "downing" "hall" "barnacle" "hood" "parker"))
  (define (father-in solution)
    (define (is-lornas? part)
      (and (= (length part) 2) (any (lambda (it) (is-named? it "lorna")) part)))
    (define pairs (parts-that is-lornas? (list solution)))
    (define atoms (atoms-in (if (pair? pairs) (car pairs) solution)))
    (define named
      (filter (lambda (father) (any (lambda (atom) (is-named? atom father)) atoms)) fathers))
    (cond ((= (length named) 1) (string->symbol (car named)))
          (else (doubt "it is not clear how a solution is to be read" "give only Lorna's father")
                solution)))
  (define (possible-fathers)
    "the fathers that Lorna has in the solutions"
    (define found (map father-in (all-values lornas-father)))
    (when (in-any-order found '(downing parker))
      (doubt "this may be the second part, where Mary Ann's name is not known"
             "keep the first part too"))
    found)
  (expect (possible-fathers) '(downing) as-a-set))

;;; The worked answer

;; The one yacht that is left must be Dr Parker's.
(define yachts
  '((moore lorna) (downing melissa) (hall rosalind) (barnacle gabrielle) (parker mary-ann)))

(define (yacht-of father) (cadr (assq father yachts)))

;; He is none of those who are taken, and his yacht is not named after her.
(define (a-father-for daughter taken)
  (let ((father (an-element-of (map car yachts))))
    (require (not (memq father taken)))
    (require (not (eq? (yacht-of father) daughter)))
    father))

(define (lornas-father-given mary-anns)
  (let* ((gabrielles (a-father-for 'gabrielle (list 'barnacle mary-anns)))
         (lornas (a-father-for 'lorna (list 'barnacle mary-anns gabrielles)))
         (rosalinds (a-father-for 'rosalind (list 'barnacle mary-anns gabrielles lornas)))
         (daughters (map list
                         (list 'barnacle mary-anns gabrielles lornas rosalinds)
                         '(melissa mary-ann gabrielle lorna rosalind))))
    (require (eq? (yacht-of gabrielles) (cadr (assq 'parker daughters))))
    lornas))

(define (lornas-father) (lornas-father-given 'moore))

(lornas-father) ; => downing

;; If Mary Ann's father is not known, there are 2 solutions. Lorna's father is Colonel Downing
;; in one, and Dr Parker in the other.
(define (lornas-father-without-moore)
  (lornas-father-given (a-father-for 'mary-ann '(barnacle))))
