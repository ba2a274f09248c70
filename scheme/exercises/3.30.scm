(version 2)

(exercise "3.30" "A ripple-carry adder"
  (about "Chain full-adders. The three lists of wires start with the most significant bit.")
  (given "3.3.4")
  (either (((header connect) ((ripple-carry-adder as bs sums carry)
                              (ripple-carry-adder (order as) (order bs) (order sums) carry))
                             ((ripple-carry-adder as bs carry-in sums carry)
                              (ripple-carry-adder (order as) (order bs) (make-wire) (order sums) carry)))
           (order reverse identity))
    (ask header)
    (define (added m n bits)
      "adding {m} and {n} with an adder of {bits} bits"
      (define places (build-list (+ bits 1) (lambda (k) (expt 2 k))))
      (define (wires) (build-list bits (lambda (i) (make-wire))))
      (define (set-number! wires n)
        (for-each (lambda (wire place) (set-signal! wire (remainder (quotient n place) 2))) wires (take places bits)))
      (let ((as (wires)) (bs (wires)) (sums (wires)) (carry (make-wire)))
        connect
        (set-number! as m)
        (set-number! bs n)
        (propagate)
        (apply + (map * (map get-signal (append sums (list carry))) places))))
    (guess "take the lists for A, B and S and then the wire for the carry out, and use a working simulator"
      (expect (added 1 2 3) 3)
      (expect (added 4 4 3) 8))
    (example (added 3 1 3) 4)
    (for-any 25 ((bits (between 1 4)) (m (pick (expt 2 bits))) (n (pick (expt 2 bits))))
      (expect (added m n bits) (+ m n)))))
