(version 5)

(exercise "3.9" "The environments of two factorials"
  (about "Draw the environments that (factorial 6) makes, with each version. Then pause inside a
          call, and compare.")
  (hints "A call makes a new frame. Which environment encloses that frame: the caller's, or the one
          in which the procedure was made?"
         "All the procedures here were made in the global environment. So the frames stand side by
          side, and not one inside another.")

  (try ",break factorial (= n 1)"
       "(factorial 6)"
       ",env")
  (given (define (factorial n)
           (if (> n 1) (* n (factorial (- n 1))) 1))
         (define (factorial-iterative n)
           (fact-iter 1 1 n))
         (define (fact-iter product counter last)
           (if (<= counter last)
               (fact-iter (* product counter) (+ counter 1) last)
               product))))

;;; The worked answer

;; Every frame is enclosed by the global environment, since that is where the procedures were
;; made. The recursive version makes six frames:
;;
;;   [n: 6]  [n: 5]  [n: 4]  [n: 3]  [n: 2]  [n: 1]
;;
;; The iterative version makes one for itself, [n: 6], and seven for fact-iter:
;;
;;   product:   1   1   2   6   24   120   720
;;   counter:   1   2   3   4    5     6     7
;;   last:      6   6   6   6    6     6     6
;;
;; So the environment model does not show that one process needs less space than the other.
;; That depends on which frames are still needed, which is the subject of section 5.4.
(factorial-iterative 6) ; => 720
