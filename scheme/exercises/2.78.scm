(version 5)

(exercise "2.78" "Let ordinary numbers go without a tag"
  (about "A Scheme number stands for itself, and its type is scheme-number. Other data keeps its
          tag.")
  (hints "A number already says what it is, through number?. Which of the three procedures must know
          that?"
         "All three. One leaves the tag off, one supplies it when asked, and one has nothing to take
          off.")

  (ask (attach-tag tag contents) (type-tag datum) (contents datum))
  (example (type-tag 5) 'scheme-number)
  (for-any 8 ((n (* (between -9 9) (one-of 1 .5 1/3))))
    (expect (attach-tag 'scheme-number n) n)
    (expect (type-tag n) 'scheme-number)
    (expect (contents n) n))
  (for (((tag datum) ('rational '(1 . 2)) ('complex '(polar 1 . 2))))
    (expect (type-tag (attach-tag tag datum)) tag)
    (expect (contents (attach-tag tag datum)) datum)))

;;; The worked answer

;; These three are the only procedures that know what a tag looks like, so no package has to
;; change.
(define (attach-tag tag contents)
  (if (eq? tag 'scheme-number)
      contents
      (cons tag contents)))

(define (type-tag datum)
  (cond ((number? datum) 'scheme-number)
        ((pair? datum) (car datum))
        (else (error "this has no type tag:" datum))))

(define (contents datum)
  (cond ((number? datum) datum)
        ((pair? datum) (cdr datum))
        (else (error "this has no type tag:" datum))))
