(version 2)

(exercise "3.33" "A constraint that averages"
  (about "c is the mean of a and b. Any two of them settle the third.")
  (ask (averager a b c))
  (given "3.3.5")
  (define (solved . known)
    "reading a, b and c after setting those that are not #f in ({known})"
    (let ((connectors (map (lambda (x) (make-connector)) known)))
      (apply averager connectors)
      (for-each (lambda (c x) (if x (set-value! c x 'user))) connectors known)
      (map (lambda (c) (and (has-value? c) (get-value c))) connectors)))
  (example (solved 2 8 #f) '(2 8 5))
  (for-any 12 ((a (between -9 9)) (b (between -9 9)) (c (average a b)))
    (expect (solved a b #f) (list a b c))
    (expect (solved a #f c) (list a b c))
    (expect (solved #f b c) (list a b c))))
