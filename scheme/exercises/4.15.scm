(version 5)

(exercise "4.15" "No procedure can tell whether another halts"
  (about "This is a proof. Suppose that halts? exists, and think about (try try). You can try out
          any halts? of your own on the program below.")
  (hints "There are only two things that (halts? try try) can say. Follow each through the body of
          try.")

  (try "(define (halts? p a) #f)" "(try try)")
  (program (define (run-forever) (run-forever))
           (define (try p) (if (halts? p p) (run-forever) 'halted))))

;;; The worked answer

;; Suppose that halts? always answers, and is always right. The first thing that (try try)
;; does is to ask (halts? try try).
;;
;; If the answer is true, try calls run-forever. So (try try) does not halt, and the answer
;; was wrong.
;;
;; If the answer is false, try gives halted. So (try try) halts, and the answer was wrong
;; again.
;;
;; There is no third answer, so there can be no such halts?. Here is one that fails in the
;; second way.
(define (halts? p a) false)

(try try) ; => halted
