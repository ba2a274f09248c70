(version 5)

(exercise "3.14" "A mysterious procedure"
  (about "v is (list 'a 'b 'c 'd), and w is (mystery v). Predict both after that call, and draw
          them. Say what mystery does in general.")
  (hints "Follow the first round of the loop. What is the cdr of the first pair afterwards?"
         "Each round turns one pointer round. The variable v is never assigned, so it still names
          the same pair.")

  (try ",trace (mystery (list 1 2))")
  (program (define (mystery items)
             (define (loop here behind)
               (if (null? here)
                   behind
                   (let ((ahead (cdr here)))
                     (set-cdr! here behind)
                     (loop ahead here))))
             (loop items '())))
  (predict v-afterwards (let ((v (list 'a 'b 'c 'd))) (mystery v) v)
    ",trace (mystery (list 'a 'b 'c 'd))")
  (predict w-afterwards (mystery (list 'a 'b 'c 'd))
    ",trace (mystery (list 'a 'b 'c 'd))"))

;;; The worked answer

;; mystery reverses a list in place. It makes no new pair, but turns each cdr round to point
;; at the pair before.
;;
;;   before:  v -> [a|*]->[b|*]->[c|*]->[d|/]
;;   after:   w -> [d|*]->[c|*]->[b|*]->[a|/] <- v
;;
;; v still names the pair that holds a, which is now the last.
(define v-afterwards '(a))
(define w-afterwards '(d c b a))
