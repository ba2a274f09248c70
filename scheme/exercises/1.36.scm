(version 5)

(exercise "1.36" "Watching a search for a fixed point"
  (about "Write a fixed-point that prints each guess on a line, and stops when two in a row are
          within .00001. Use it to solve x^x = 1000, with and without average damping, and compare
          the numbers of steps in a comment.")
  (hints "Through which procedure does every guess pass?"
         "A body may have several expressions, so the loop can print before it tests. To damp,
          average x with the old function's value at x.")

  (open-design)
  (try (fixed-point (lambda (x) (/ (log 1000) (log x))) 2.))
  (ask (fixed-point f first-guess))
  (define (prints-in-order? . guesses)
    (let ((printed (numbers-printed (fixed-point (lambda (x) (/ (+ x 1) 2.)) 9.))))
      (or (alike? (filter (lambda (x) (member x guesses =)) printed) guesses)
          (complain "from 9, the guesses for x -> (x + 1) / 2 include " guesses ", but it prints "
                    (take printed (min 5 (length printed)))))))
  (example (fixed-point cos 1.) .739 (within .001))
  (expect (fixed-point (lambda (x) (/ (log 1000) (log x))) 2.) 4.5555 (within .001))
  (expect (prints-in-order? 5 3 2 1.5) #t))

;;; The worked answer

(define (fixed-point f first-guess)
  (define (try guess)
    (display guess)
    (newline)
    (let ((next (f guess)))
      (if (< (abs (- next guess)) .00001)
          next
          (try next))))
  (try first-guess))

(define (toward-solution x)
  (/ (log 1000) (log x)))

(define (damped x)
  (average x (toward-solution x)))

;; From the guess 2, (fixed-point toward-solution 2.) prints 34 guesses, and
;; (fixed-point damped 2.) prints 9. Both find about 4.5555. Without damping the guesses jump
;; from one side of the solution to the other, and the average of two such guesses is much
;; closer than either.
