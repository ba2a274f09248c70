(version 5)

(exercise "3.30" "A ripple-carry adder"
  (about "Chain full-adders. The three lists of wires start with the most significant bit. Give the
          delay of n bits in a comment.")
  (hints "The first full-adder gives the carry that comes out. Where does its carry in come from?"
         "It comes from a new wire, which is the carry out of an adder for all the other bits. The
          last such wire is left at 0.")

  (given "3.3.4")
  (either (((header connect) ((ripple-carry-adder as bs sums carry)
                              (ripple-carry-adder (order as) (order bs) (order sums) carry))
            ((ripple-carry-adder as bs carry-in sums carry)
             (ripple-carry-adder (order as) (order bs) (make-wire) (order sums) carry)))
           (order reverse identity))
    (ask header)
    (define (added m n bits)
      "the sum of {m} and {n} on an adder of {bits} bits"
      (define places (build-list (+ bits 1) (lambda (k) (expt 2 k))))
      (define (wires) (build-list bits (lambda (i) (make-wire))))
      (define (set-number! wires n)
        (for-each (lambda (wire place) (set-signal! wire (remainder (quotient n place) 2)))
                  wires
                  (take places bits)))
      (let ((as (wires)) (bs (wires)) (sums (wires)) (carry (make-wire)))
        connect
        (set-number! as m)
        (set-number! bs n)
        (propagate)
        (apply + (map * (map get-signal (append sums (list carry))) places))))
    (guess "take the lists for A, B and S and then the wire for the carry out, and use a working
            simulator"
      (expect (added 1 2 3) 3)
      (expect (added 4 4 3) 8))
    (example (added 3 1 3) 4)
    (for-any 25 ((bits (between 1 4)) (m (pick (expt 2 bits))) (n (pick (expt 2 bits))))
      (expect (added m n bits) (+ m n)))))

;;; The worked answer

;; The carry into the first bit is the carry out of the rest. Nothing drives the last of those
;; wires, so it stays 0.
(define (ripple-carry-adder as bs sums carry)
  (if (null? as)
      'ok
      (let ((carry-in (make-wire)))
        (full-adder (car as) (car bs) carry-in (car sums) carry)
        (ripple-carry-adder (cdr as) (cdr bs) (cdr sums) carry-in))))

;; The sum of a half-adder takes up to H = max(or, and + inverter) + and. A carry passes
;; through a full-adder in H + and + or, and its sum is ready in 2H. So the last carry takes
;; up to n (H + and + or), and the last sum up to (n - 1) (H + and + or) + 2H.
