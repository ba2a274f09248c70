(version 5)

(exercise "3.13" "A list that goes round"
  (about "Draw z, and predict what last-pair does with it. Ctrl-C stops a run.")
  (hints "What does last-pair look for, and does z have such a pair?")

  (with "counting")
  (try ",pairs z")
  (program (define (last-pair items)
             (if (pair? (cdr items)) (last-pair (cdr items)) items))
           (define (make-cycle items)
             (set-cdr! (last-pair items) items)
             items)
           (define z (make-cycle (list 'a 'b 'c))))
  (predict result "What does (last-pair z) give? Write 'never if it never gives a value."
    (value-or-never last-pair (last-pair z))
    ",pairs z"))

;;; The worked answer

;; The last cdr now leads back to the first pair.
;;
;;   z -> [a|*]->[b|*]->[c|*]
;;         ^               |
;;         +---------------+
;;
;; So no pair ends the list, and last-pair goes round for ever.
(define result 'never)
