(version 2)

(exercise "2.78" "Let ordinary numbers go without a tag"
  (about "A Scheme number stands for itself, and its type is scheme-number. Other data keeps its tag.")
  (ask (attach-tag tag contents) (type-tag datum) (contents datum))
  (example (type-tag 5) 'scheme-number)
  (for-any 8 ((n (* (between -9 9) (one-of 1 .5 1/3))))
    (expect (attach-tag 'scheme-number n) n)
    (expect (type-tag n) 'scheme-number)
    (expect (contents n) n))
  (for (((tag datum) ('rational '(1 . 2)) ('complex '(polar 1 . 2))))
    (expect (type-tag (attach-tag tag datum)) tag)
    (expect (contents (attach-tag tag datum)) datum)))
