#lang planet dyoo/simply-scheme:2

(list (first 'queen) (last 'queen) (bf 'queen) (bl 'queen) (item 2 'queen)) ; => '(q n ueen quee u)
(list (first '(a b)) (last '(a b)) (butfirst '(a b)) (butlast '(a b))) ; => '(a b (b) (a))
(list (word 'a 1) (word 1 2) (bf 105) (bf 'a) (word)) ; => '(a1 12 "05" "" "")
(list (+ 1 (bf 105)) (number? (bf 105)) (round 2.6)) ; => '(6 #t 3)
(se 'a '(b c) '() 4) ; => '(a b c 4)
(map empty? (list "" '() 'a)) ; => '(#t #t #f)
(list (word? "a") (sentence? '(a 1)) (sentence? '((a))) (count 'four)) ; => '(#t #t #f 4)
(list (member? 'e 'tree) (member? "b" '(a b)) (member? 'z '(a b))) ; => '(#t #t #f)
(list (appearances 'e 'tree) (before? 'a 'b) (equal? "a" 'a) (equal? 1 1.)) ; => '(2 #t #t #t)
(every (lambda (letter) (word letter letter)) 'ab) ; => '(aa bb)
(every (lambda (w) (se w w)) '(a b)) ; => '(a a b b)
(list (keep even? 1234) (keep even? '(1 2))) ; => '(24 (2))
(list (accumulate + '()) (accumulate word '(a b)) (accumulate + 1 '(2 3))) ; => '(0 ab 6)
(list (reduce - '(9 3 1)) ((repeated bf 2) 'abc)) ; => '(7 c)
(let ((tree (make-node 1 '()))) (list (datum tree) (children tree))) ; => '(1 ())
(begin (show 'a) (show-line '(b c))) ; prints: a\nb c\n
(first '()) ; error: `first` needs a word or a sentence that is not empty ... @(first '())@
(item 4 'abc) ; error: there is no item 4
