;;; Chapter 3. docs/exercises.md describes this format.

(version 1)

(exercise "3.1" "An accumulator that keeps its own sum"
  (ask (make-accumulator initial))
  (expect ((make-accumulator 5) 10) 15)
  (expect (let ((a (make-accumulator 5))) (a 10) (a 10)) 25
    (mistake "the sum is not kept from one call to the next" 15))
  (expect (let* ((a (make-accumulator 1)) (b (make-accumulator 100))) (b 10) (a 1)) 2
    (mistake "all accumulators share one sum" 111)))

(exercise "3.2" "Count the calls of a procedure"
  (ask (make-monitored f))
  (expect ((make-monitored square) 3) 9)
  (expect ((make-monitored square) 'how-many-calls?) 0)
  (expect (let ((m (make-monitored square))) (m 1) (m 2) (m 'how-many-calls?) (m 'how-many-calls?)) 2)
  (expect (let ((m (make-monitored square))) (m 1) (m 'reset-count) (m 2) (m 'how-many-calls?)) 1)
  (expect (let* ((m (make-monitored square)) (n (make-monitored cube))) (n 1) (m 'how-many-calls?)) 0))

(exercise "3.3" "A bank account with a password"
  (ask (make-account balance password))
  (expect (((make-account 100 'key) 'key 'withdraw) 40) 60)
  (expect (let ((a (make-account 100 'key))) ((a 'key 'deposit) 5) ((a 'key 'withdraw) 40)) 65)
  (expect (let ((a (make-account 100 'key))) (fails? ((a 'guess 'withdraw) 40)) ((a 'key 'withdraw) 1)) 99
    (mistake "a wrong password is accepted" 59)))

(exercise "3.4" "Call the police after more than seven wrong passwords in a row"
  (ask (make-account balance password))
  (given (define (call-the-cops . details) "The police are on their way"))
  ;; Whether one more wrong password, after n of them, gets another reply than the first did.
  (define (reply account)
    (with-output-to-string
     (lambda () (guard (e (#t (display (exn-message e)))) (display ((account 'guess 'withdraw) 1))))))
  (define (words text) (filter char-alphabetic? (string->list text)))
  (define (alarmed-after? n account)
    (let ((usual (words (reply (make-account 100 'key)))))
      (for-each (lambda (i) (reply account)) (iota n))
      (not (equal? (words (reply account)) usual))))
  (expect (((make-account 100 'key) 'key 'withdraw) 40) 60)
  (expect (alarmed-after? 4 (make-account 100 'key)) #f)
  ;; The seventh or the eighth may be the one.
  (expect (any (lambda (n) (alarmed-after? n (make-account 100 'key))) '(6 7)) #t)
  (expect (let ((a (make-account 100 'key)))
            (alarmed-after? 4 a)
            ((a 'key 'deposit) 1)
            (any (lambda (i) (alarmed-after? 0 a)) (iota 4)))
          #f
    (mistake "the right password does not start the count again" #t)))

(exercise "3.5" "Estimate an area by random points"
  (ask (estimate-integral inside? x1 x2 y1 y2 trials))
  (given "3.1.2")
  (define (under-the-diagonal? x y) (< (- y 10) (* 2 (- x 1))))
  (either ((call (estimate-integral under-the-diagonal? 1. 4. 10. 16. 3000)
                 (estimate-integral under-the-diagonal? 1. 10. 4. 16. 3000)
                 (estimate-integral under-the-diagonal? 4. 1. 16. 10. 3000)))
    (expect call 9 (within-percent 10)
      (mistake "the fraction is not multiplied by the area of the rectangle" .5))))

(exercise "3.6" "Random numbers that can be reset"
  (ask rand)
  (given "3.1.2")
  (define (three-after-reset seed)
    ((rand 'reset) seed)
    (map (lambda (i) (rand 'generate)) '(1 2 3)))
  (expect (equal? (three-after-reset 7) (three-after-reset 7)) #t)
  (expect (equal? (three-after-reset 7) (three-after-reset 8)) #f)
  (expect (apply = (three-after-reset 7)) #f))

(exercise "3.7" "A second password for the same account"
  (ask (make-joint account password new-password))
  (given (define (make-account balance password)
           (lambda (given message)
             (lambda (amount)
               (cond ((not (eq? given password)) "Incorrect password")
                     (else (set! balance ((if (eq? message 'deposit) + -) balance amount))
                           balance))))))
  (define-syntax-rule (with-joint a b . body)
    (let* ((a (make-account 100 'first)) (b (make-joint a 'first 'second))) . body))
  (expect (with-joint a b ((b 'second 'withdraw) 10)) 90)
  (expect (with-joint a b ((b 'second 'withdraw) 10) ((a 'first 'deposit) 1)) 91)
  (expect (with-joint a b ((a 'first 'withdraw) 10) ((b 'second 'deposit) 1)) 91)
  (expect (with-joint a b (fails? ((b 'guess 'withdraw) 10)) ((a 'first 'deposit) 1)) 101))

(exercise "3.17" "Count the distinct pairs in a structure"
  (ask (count-pairs x))
  (for (((x distinct visits)
         ((list 1) 1 1) ((list 1 2 3) 3 3) ((list (list 1) (list 1)) 4 4)
         ((let ((a (list 1))) (list a a)) 3 4) ((let* ((a (list 1)) (b (cons a a))) (cons b b)) 3 7)))
    (expect (count-pairs x) distinct
      (mistake "a pair that is shared is counted each time that it is reached" visits)))
  (expect (let ((x (list 1 2 3))) (set-cdr! (cddr x) x) (count-pairs x)) 3)
  (expect (let ((x (list 1 2))) (count-pairs x) (count-pairs x)) 2
    (mistake "what it has seen is remembered from one call to the next" 0)))

(exercise "3.18" "Whether a list has a cycle"
  (find (cycle? items))
  ;; A list of n elements, whose last cdr leads back to the pair at index k.
  (define (ring n k) (let ((x (make-list n 'a))) (set-cdr! (last-pair x) (list-tail x k)) x))
  (for (((x loops) ((list 'a) #f) ((ring 3 0) #t) ((list 'a 'b 'c) #f) ((list 'a 'a) #f) ((ring 1 0) #t)
                   ((ring 5 2) #t) ((ring 4 3) #t) ((let ((x (list 'a))) (list x x)) #f)))
    (expect (cycle? x) loops)))

(exercise "3.19" "Whether a list has a cycle, in constant space"
  (find (cycle? items))
  (define (ring n k) (let ((x (make-list n 'a))) (set-cdr! (last-pair x) (list-tail x k)) x))
  (for (((x loops) ((list 'a) #f) ((ring 3 0) #t) ((list 'a 'b 'c) #f) ((list 'a 'a) #f) ((ring 1 0) #t)
                   ((ring 5 2) #t) ((ring 4 3) #t) ((iota 4) #f)))
    (expect (cycle? x) loops))
  (grows space constant (n 20 200) (cycle? (iota n))))

(exercise "3.21" "Print a queue"
  (ask (print-queue queue))
  (given "3.3.2")
  (define (queue-of . items)
    (let ((q (make-queue))) (for-each (lambda (x) (insert-queue! q x)) items) q))
  (define (after-deleting q) (delete-queue! q) q)
  ;; It may print the items, or give them for the top level to print.
  (define (shown q)
    (let* ((value #f) (printed (numbers-printed (set! value (print-queue q)))))
      (if (null? printed) (numbers-in (string value)) printed)))
  (expect (shown (queue-of 1)) '(1))
  (expect (shown (queue-of 1 2 3)) '(1 2 3))
  (expect (shown (after-deleting (queue-of 1 2))) '(2))
  (expect (shown (after-deleting (queue-of 1))) '()))

(exercise "3.22" "A queue as a procedure with local state"
  (ask (make-queue))
  (either (((operations insert! delete! front)
            ((ask (insert-queue! q item) (delete-queue! q) (front-queue q))
             (insert-queue! q x) (delete-queue! q) (front-queue q))
            ((ask)
             (send q '(insert-queue! insert! insert-queue insert) x)
             (send q '(delete-queue! delete! delete-queue delete))
             (send q '(front-queue front)))))
    operations
    (define (queue-of . items) (let ((q (make-queue))) (for-each (lambda (x) insert!) items) q))
    (define (without-front q) delete! q)
    (expect (procedure? (make-queue)) #t)
    (expect (let ((q (queue-of 1 2))) front) 1)
    (expect (let ((q (without-front (queue-of 1 2 3)))) front) 2)
    (expect (let ((q (without-front (queue-of 1))) (x 2)) insert! front) 2)))

(exercise "3.23" "A queue with two ends, and every operation in constant time"
  (ask (make-deque) (empty-deque? d) (front-deque d) (rear-deque d)
       (front-insert-deque! d item) (rear-insert-deque! d item) (front-delete-deque! d) (rear-delete-deque! d))
  (given "3.3.2")
  (define (deque-of items) (let ((d (make-deque))) (for-each (lambda (x) (rear-insert-deque! d x)) items) d))
  (define (ends d) (if (empty-deque? d) 'empty (list (front-deque d) (rear-deque d))))
  (for (((items change wanted)
         ('() 0 'empty) ('(1) 0 '(1 1)) ('(1 2 3) 0 '(1 3))
         ('() (front-insert-deque! d 0) '(0 0)) ('(1 2) (front-insert-deque! d 0) '(0 2))
         ('(1 2 3) (front-delete-deque! d) '(2 3)) ('(1 2 3) (rear-delete-deque! d) '(1 2))
         ('(1) (front-delete-deque! d) 'empty) ('(1) (rear-delete-deque! d) 'empty)
         ('(1) (begin (front-insert-deque! d 0) (rear-delete-deque! d)) '(0 0))
         ('(1 2) (begin (front-delete-deque! d) (rear-delete-deque! d)) 'empty)
         ('(1 2) (begin (rear-delete-deque! d) (front-delete-deque! d)) 'empty)))
    (expect (let ((d (deque-of items))) change (ends d)) wanted))
  (grows steps constant (n 10 300) (rear-delete-deque! (deque-of (iota n)))))

(exercise "3.24" "A table with its own test for the same key"
  (ask (make-table same-key?))
  (define (near? a b) (and (number? a) (number? b) (< (abs (- a b)) .1)))
  (either (((put! get) ((send t inserting k k v) (send t looking k k)) ((send t inserting k v) (send t looking k))))
    (define inserting '(insert-proc! insert! insert-proc insert))
    (define looking '(lookup-proc lookup))
    (define (table-of same? . entries)
      (let ((t (make-table same?))) (for-each (lambda (e) (let ((k (car e)) (v (cadr e))) put!)) entries) t))
    (define (look-up k t) get)
    (expect (look-up 1 (table-of near? '(1 a) '(2 b))) 'a)
    (expect (look-up 2.01 (table-of near? '(1 a) '(2 b))) 'b)
    (expect (look-up 2.01 (table-of = '(1 a) '(2 b))) #f)
    (expect (look-up 1 (table-of near? '(1 a) '(1.01 b))) 'b)))

(exercise "3.25" "A table with any number of keys"
  (given (define (make-table) (list '*table*)))
  (either (((operations make put! get)
            ((ask (lookup keys table) (insert! keys value table)) (make-table) (insert! k v t) (lookup k t))
            ((ask (lookup table keys) (insert! table keys value)) (make-table) (insert! t k v) (lookup t k))
            ((ask (make-table)) (make-table) (send t inserting k v) (send t looking k))
            ((ask (make-table)) (make-table) (send t inserting v k) (send t looking k))
            ((ask (make-table)) (make-table) (apply send t inserting v k) (apply send t looking k))
            ((ask (make-table same-key?)) (make-table equal?) (send t inserting k v) (send t looking k))))
    operations
    (define inserting '(insert-proc! insert! insert-proc insert))
    (define looking '(lookup-proc lookup))
    (define (table-of . entries)
      (let ((t make)) (for-each (lambda (e) (let ((k (car e)) (v (cadr e))) put!)) entries) t))
    (define (look-up k t) get)
    (for (((keys value) ('(a b) 1) ('(c) 4) ('(a d e) 3) ('(a z) #f) ('(z) #f)))
      (expect (look-up keys (table-of '((a b) 1) '((c) 2) '((a d e) 3) '((c) 4))) value))))

(exercise "3.28" "An or-gate"
  (ask (or-gate a b output))
  (given "3.3.4")
  (define (output-after . inputs)
    (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
      (or-gate a b out)
      (for-each (lambda (two) (set-signal! a (car two)) (set-signal! b (cadr two)) (propagate)) inputs)
      (get-signal out)))
  (for ((a 0 1) (b 0 1))
    (expect (output-after (list a b)) (max a b))
    (expect (output-after '(1 1) (list a b)) (max a b))))

(exercise "3.29" "An or-gate made of and-gates and inverters"
  (ask (or-gate a b output))
  (given "3.3.4")
  (define (output-after . inputs)
    (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
      (or-gate a b out)
      (for-each (lambda (two) (set-signal! a (car two)) (set-signal! b (cadr two)) (propagate)) inputs)
      (get-signal out)))
  (for ((a 0 1) (b 0 1))
    (expect (output-after (list a b)) (max a b))
    (expect (output-after '(1 1) (list a b)) (max a b))))

(exercise "3.30" "A ripple-carry adder"
  (given "3.3.4")
  ;; The most significant bit may be first or last.
  (either (((header connect) ((ripple-carry-adder as bs sums carry)
                              (ripple-carry-adder (order as) (order bs) (order sums) carry))
                             ((ripple-carry-adder as bs carry-in sums carry)
                              (ripple-carry-adder (order as) (order bs) (make-wire) (order sums) carry)))
           (order reverse identity))
    (ask header)
    (define (three-bit-sum m n)
      (define (wires) (build-list 3 (lambda (i) (make-wire))))
      (define (set-number! wires n)
        (for-each (lambda (wire place) (set-signal! wire (remainder (quotient n place) 2))) wires '(1 2 4)))
      (let ((as (wires)) (bs (wires)) (sums (wires)) (carry (make-wire)))
        connect
        (set-number! as m)
        (set-number! bs n)
        (propagate)
        (apply + (map * (map get-signal (append sums (list carry))) '(1 2 4 8)))))
    (for (((m n) (1 0) (2 4) (1 1) (3 1) (3 3) (5 6) (7 7)))
      (expect (three-bit-sum m n) (+ m n)))))

(exercise "3.33" "A constraint that averages"
  (ask (averager a b c))
  (given "3.3.5")
  ;; The values of the three connectors, once those that are not #f have been set.
  (define (solved . known)
    (let ((connectors (map (lambda (x) (make-connector)) known)))
      (apply averager connectors)
      (for-each (lambda (c x) (if x (set-value! c x 'user))) connectors known)
      (map (lambda (c) (and (has-value? c) (get-value c))) connectors)))
  (for ((call (solved 2 8 #f) (solved 2 #f 5) (solved #f 8 5)))
    (expect call '(2 8 5))))

(exercise "3.35" "A constraint that squares"
  (ask (squarer a b))
  (given "3.3.5")
  (define-syntax-rule (with-squarer a b . body) (let ((a (make-connector)) (b (make-connector))) (squarer a b) . body))
  (expect (with-squarer a b (set-value! a 3 'user) (get-value b)) 9)
  (expect (with-squarer a b (set-value! b 16 'user) (get-value a)) 4 (within .001))
  (expect (with-squarer a b (set-value! a 3 'user) (forget-value! a 'user) (has-value? b)) #f))

(exercise "3.37" "Constraints written as expressions"
  (ask (c- x y) (c* x y) (c/ x y) (cv value))
  (given "3.3.5" (define (c+ x y) (let ((sum (make-connector))) (adder x y sum) sum)))
  (expect (get-value (cv 5)) 5)
  (for (((op value) (c- 9) (c* 36) (c/ 4)))
    (expect (get-value (op (cv 12) (cv 3))) value)
    (expect (let ((x (make-connector))) (set-value! (op x (cv 3)) value 'user) (get-value x)) 12)))

(exercise "3.50" "Map over several streams"
  (ask (stream-map proc . streams))
  (expect (first-of 3 (stream-map square (counting-from 1))) '(1 4 9))
  (expect (first-of 2 (stream-map list (counting-from 1) (counting-from 5) (counting-from 8))) '((1 5 8) (2 6 9)))
  (expect (first-of 5 (stream-map + (stream-of 1 2) (stream-of 10 20))) '(11 22)))

(exercise "3.54" "Multiply streams, and the stream of factorials"
  (ask (mul-streams a b) factorials)
  (expect (first-of 3 (mul-streams (counting-from 1) (counting-from 5))) '(5 12 21))
  (expect (first-of 5 factorials) '(1 2 6 24 120)
    (mistake "element 0 should be the factorial of 1, not of 0" '(1 1 2 6 24))))

(exercise "3.55" "The running totals of a stream"
  (ask (partial-sums stream))
  (expect (first-of 5 (partial-sums (counting-from 1))) '(1 3 6 10 15))
  (expect (first-of 4 (partial-sums (series 5 -1 2))) '(5 4 6 6)))

(exercise "3.56" "The numbers with no prime factors but 2, 3 and 5"
  (find S)
  (given "3.5.3")
  (expect (first-of 15 (value-of S)) '(1 2 3 4 5 6 8 9 10 12 15 16 18 20 24)))

(exercise "3.59" "Integrate a power series; the series for sine and cosine"
  (ask (integrate-series series) cosine-series sine-series)
  (expect (first-of 4 (integrate-series (series 1 4 9 2))) '(1 2 3 1/2))
  (expect (first-of 6 cosine-series) '(1 0 -1/2 0 1/24 0)
    (mistake "the derivative of the cosine is the negative of the sine" '(1 0 1/2 0 1/24 0)))
  (expect (first-of 6 sine-series) '(0 1 0 -1/6 0 1/120)))

(exercise "3.60" "Multiply power series"
  (ask (mul-series a b))
  (expect (first-of 3 (mul-series (series 2) (series 3 1))) '(6 2 0))
  (expect (first-of 5 (mul-series (series 1 2 3) (series 4 5))) '(4 13 22 15 0)))

(exercise "3.61" "The reciprocal of a power series that starts with 1"
  (find (invert-unit-series series))
  (given (define (mul-series a b)
           (let from ((n 0))
             (cons-stream (apply + (map (lambda (i) (* (stream-ref a i) (stream-ref b (- n i)))) (iota (+ n 1))))
                          (from (+ n 1))))))
  (expect (first-of 4 (invert-unit-series (series 1 -1))) '(1 1 1 1))
  (expect (first-of 5 (invert-unit-series (series 1 2 3))) '(1 -2 1 4 -11)))

(exercise "3.62" "Divide power series"
  (ask (div-series a b))
  (given (define (mul-series a b)
           (let from ((n 0))
             (cons-stream (apply + (map (lambda (i) (* (stream-ref a i) (stream-ref b (- n i)))) (iota (+ n 1))))
                          (from (+ n 1)))))
         (define (invert-unit-series s)
           (letrec ((x (cons-stream 1 (stream-map - (mul-series (stream-cdr s) x))))) x)))
  (expect (first-of 4 (div-series (series 1 1) (series 1 -1))) '(1 2 2 2))
  (expect (first-of 4 (div-series (series 4 13 22 15) (series 4 5))) '(1 2 3 0))
  (expect (fails? (first-of 2 (div-series (series 1) (series 0 1)))) #t))

(exercise "3.64" "Follow a stream until two elements are close"
  (ask (stream-limit stream tolerance))
  (for (((tolerance before value) (10 9 5) (3 5 3) (.5 2 1.75)))
    (expect (stream-limit (series 9 5 3 2 1.75 1.7) tolerance) value
      (mistake "it gives the first of the two close elements, not the second" before)))
  (expect (stream-limit (series 1 5 7 7.25) .5) 7.25))

(exercise "3.65" "A stream that converges to the logarithm of 2"
  (find ln2-stream)
  (given "3.5.3")
  ;; The plain series, with or without a first 0, or an accelerated one.
  (either ((wanted .6345 .7595 .693))
    (expect (last (first-of 8 (value-of ln2-stream))) wanted (within .002))))

(exercise "3.67" "All pairs from two streams"
  (find (all-pairs s t))
  (given "3.5.3")
  (define (small-ones pairs) (filter (lambda (pair) (<= (apply max pair) 3)) (map flatten pairs)))
  (expect (small-ones (first-of 300 (all-pairs (counting-from 1) (counting-from 1))))
          '((1 1) (1 2) (1 3) (2 1) (2 2) (2 3) (3 1) (3 2) (3 3))
          in-any-order))

(exercise "3.69" "The ordered triples from three streams"
  (ask (triples s t u))
  (given "3.5.3")
  (define (small-ones triples) (filter (lambda (triple) (<= (apply max triple) 3)) (map flatten triples)))
  (expect (small-ones (first-of 300 (triples (counting-from 1) (counting-from 1) (counting-from 1))))
          '((1 1 1) (1 1 2) (1 1 3) (1 2 2) (1 2 3) (1 3 3) (2 2 2) (2 2 3) (2 3 3) (3 3 3))
          in-any-order))

(exercise "3.70" "Pairs in the order of their weight"
  (ask (weighted-pairs s t weight))
  (given "3.5.3")
  ;; It may be given a pair, or the two numbers.
  (define (total . pair) (apply + (flatten pair)))
  (either ((call (weighted-pairs (counting-from 1) (counting-from 1) total)
                 (weighted-pairs total (counting-from 1) (counting-from 1))))
    (expect (map total (first-of 9 call)) '(2 3 4 4 5 5 6 6 6)
      (mistake "of two pairs with the same weight, one is dropped" '(2 3 4 5 6 7 8 9 10)))
    (expect (map flatten (first-of 6 call)) '((1 1) (1 2) (1 3) (2 2) (1 4) (2 3)) in-any-order)))

(exercise "3.71" "Sums of two cubes in two ways"
  (find ramanujan-numbers)
  (given "3.5.3"
         (define (merge-weighted a b weight)
           (if (> (weight (stream-car a)) (weight (stream-car b)))
               (cons-stream (stream-car b) (merge-weighted a (stream-cdr b) weight))
               (cons-stream (stream-car a) (merge-weighted (stream-cdr a) b weight))))
         (define (weighted-pairs s t weight)
           (let ((row (stream-map (lambda (y) (list (stream-car s) y)) t)))
             (cons-stream (stream-car row)
                          (merge-weighted (stream-cdr row) (weighted-pairs (stream-cdr s) (stream-cdr t) weight) weight)))))
  ;; An element may have the pairs beside the number, or in its place.
  (define (number-in x)
    (let ((parts (filter number? (flatten x))))
      (if (> (apply max parts) 100) (apply max parts) (apply + (map cube (take parts 2))))))
  (expect (map number-in (first-of 4 (value-of ramanujan-numbers))) '(1729 4104 13832 20683)))

(exercise "3.72" "Sums of two squares in three ways"
  (find sums-of-squares)
  (given "3.5.3"
         (define (merge-weighted a b weight)
           (if (> (weight (stream-car a)) (weight (stream-car b)))
               (cons-stream (stream-car b) (merge-weighted a (stream-cdr b) weight))
               (cons-stream (stream-car a) (merge-weighted (stream-cdr a) b weight))))
         (define (weighted-pairs s t weight)
           (let ((row (stream-map (lambda (y) (list (stream-car s) y)) t)))
             (cons-stream (stream-car row)
                          (merge-weighted (stream-cdr row) (weighted-pairs (stream-cdr s) (stream-cdr t) weight) weight)))))
  (define (number-in x)
    (let ((parts (filter number? (flatten x))))
      (if (> (apply max parts) 100) (apply max parts) (apply + (map square (take parts 2))))))
  (expect (map number-in (first-of 4 (value-of sums-of-squares))) '(325 425 650 725)))

(exercise "3.73" "The voltage across a resistor and a capacitor"
  (ask (RC R C dt))
  (given "3.5.3")
  (expect (first-of 4 ((RC 5 1 .5) (series 1 1 1 1) 0)) '(5 5.5 6 6.5))
  (expect (first-of 3 ((RC 3 2 .5) (series 4 8) 1)) '(13 26 4)))

(exercise "3.74" "Zero crossings, by mapping over a signal and its past"
  (ask zero-crossings)
  (given "3.5.3" (define sense-data (list->stream '(1 2 -1 -2 0 3 -1 1 2 2))))
  (define (changes signal) (map sign-change-detector signal (cons 0 signal)))
  (expect (first-of 8 zero-crossings) (changes (first-of 8 sense-data))
    (mistake "the signal and its past are exchanged" (map - (changes (first-of 8 sense-data))))))

(exercise "3.75" "Zero crossings of a signal that is averaged with its past"
  (ask (make-zero-crossings signal last-value last-average))
  (given "3.5.3")
  (define averages '(4 7 -.5 -4 .5 .5 -2.5))
  (expect (first-of 7 (make-zero-crossings (series 8 6 -7 -1 2 -1 -4) 0 0))
          (map sign-change-detector averages (cons 0 averages))
    (mistake "the new average is compared with the last value, and not with the last average"
             (map sign-change-detector averages '(0 8 6 -7 -1 2 -1)))))

(exercise "3.76" "Smooth a signal"
  (ask (smooth signal))
  (either ((wanted '(3 6 5 1) '(1 3 6 5) '(2 3 6 5)))
    (expect (first-of 4 (smooth (series 2 4 8 2))) wanted)))

(exercise "3.77" "An integral whose integrand is delayed"
  (ask (integral delayed-integrand initial dt))
  (expect (first-of 4 (integral (delay (counting-from 1)) 10 2)) '(10 12 16 22))
  (expect (letrec ((y (integral (delay y) 1 1))) (first-of 5 y)) '(1 2 4 8 16)))

(exercise "3.78" "Solve a linear differential equation of the second order"
  (ask (solve-2nd a b dt y0 dy0))
  (given "3.5.4")
  (either ((call (solve-2nd 2 3 .5 1 4) (solve-2nd 2 3 1 4 .5) (solve-2nd 1 4 .5 2 3) (solve-2nd 1 4 2 3 .5)))
    (expect (first-of 4 call) '(1 3 7.75 19.5))))

(exercise "3.79" "Solve any differential equation of the second order"
  (ask (solve-2nd f dt y0 dy0))
  (given "3.5.4")
  (either ((call (solve-2nd f .5 1 4) (solve-2nd f 1 4 .5))
           (f (lambda (dy y) (+ (* 2 dy) (* 3 y))) (lambda (y dy) (+ (* 2 dy) (* 3 y)))))
    (expect (first-of 4 call) '(1 3 7.75 19.5))))

(exercise "3.80" "The voltage and the current in a series RLC circuit"
  (ask (RLC R L C dt))
  (given "3.5.4")
  ;; The two streams, in a pair or in a list.
  (define (both n result)
    (let ((second (if (list? result) (cadr result) (cdr result))))
      (list (first-of n (car result)) (first-of n second))))
  (expect (fails? (first-of 2 (car ((RLC 3 2 .25 .5) 10 1)))) #f
    (mistake "the result should be a pair of two streams" #t))
  (expect (both 4 ((RLC 3 2 .25 .5) 10 1)) '((10 8 2.5 -2.875) (1 2.75 2.6875 1.296875)) in-any-order))

(exercise "3.82" "A stream of ever better estimates of an area"
  (ask (estimate-integral inside? x1 x2 y1 y2))
  (given (define (random-in-range low high) (+ low (random (- high low))))
         (define (monte-carlo outcomes passed failed)
           (let ((passed (if (stream-car outcomes) (+ passed 1) passed)) (trials (+ passed failed 1)))
             (cons-stream (/ passed trials) (monte-carlo (stream-cdr outcomes) passed (- trials passed))))))
  (define (under-the-diagonal? . point)
    (apply (lambda (x y) (< (- y 10) (* 2 (- x 1)))) (flatten point)))
  (expect (last (first-of 1500 (estimate-integral under-the-diagonal? 1. 4. 10. 16.))) 9 (within-percent 12)))
