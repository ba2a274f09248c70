(version 5)

(exercise "3.73" "The voltage across a resistor and a capacitor"
  (about "RC gives a procedure of a stream of currents i and a first voltage v0. The voltage is v0,
          plus the integral of i / C, plus R i.")
  (hints "Follow the signal-flow diagram. Which stream operation does each of its boxes stand for?")

  (allow-for-own-streams)
  (ask (RC R C dt))
  (given "3.5.3")
  (define (model R C dt currents v)
    (if (null? currents)
        '()
        (cons (+ v (* R (car currents)))
              (model R C dt (cdr currents) (+ v (/ (* (car currents) dt) C))))))
  (guess "have the procedure that RC gives take the currents and then the first voltage"
    (expect (number? (car (first-of 1 ((RC 5 1 .5) (counting-from 1) 0)))) #t))
  (example (first-of 3 ((RC 5 1 .5) (counting-from 1) 0)) '(5 10.5 16.5))
  (for-any 15 ((R (between 1 5)) (C (between 1 5)) (dt (one-of .5 2)) (v0 (between 0 5))
               (currents (list-of 4 4 (between 1 9))))
    (expect (first-of 4 ((RC R C dt) (series-with currents) v0)) (model R C dt currents v0))))

;;; The worked answer

;; Each box of the diagram is one operation on streams: two scalings, an integral and an
;; adder.
(define (RC R C dt)
  (lambda (i v0)
    (add-streams (scale-stream i R)
                 (integral (scale-stream i (/ 1 C)) v0 dt))))
