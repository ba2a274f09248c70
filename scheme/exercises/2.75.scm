(version 5)

(exercise "2.75" "A complex number in polar form, as a procedure that takes messages"
  (about "It answers real-part, imag-part, magnitude and angle.")
  (hints "Which of the four messages can be answered with no arithmetic?")

  (ask (make-from-mag-ang r a))
  (example ((make-from-mag-ang 2 .5) 'magnitude) 2)
  (for-any 10 ((r (between 2 9)) (a (* .25 (between 1 12))))
    (expect ((make-from-mag-ang r a) 'angle) a)
    (expect ((make-from-mag-ang r a) 'real-part) (* r (cos a)))
    (expect ((make-from-mag-ang r a) 'imag-part) (* r (sin a)))))

;;; The worked answer

;; The object is the procedure dispatch, which remembers r and a.
(define (make-from-mag-ang r a)
  (define (dispatch op)
    (cond ((eq? op 'magnitude) r)
          ((eq? op 'angle) a)
          ((eq? op 'real-part) (* r (cos a)))
          ((eq? op 'imag-part) (* r (sin a)))
          (else (error "a complex number does not take the message" op))))
  dispatch)
