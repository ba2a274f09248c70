(version 5)

(exercise "1.9" "Two ways to add, and their processes"
  (about "The book calls both procedures +. Here they are add-1 and add-2, so that + keeps its
          meaning. Write out the process of each for 4 and 5, in a comment, and then make the
          predictions.")
  (hints "When a procedure calls itself, is there anything left to do after that call has given its
          value?"
         "Look at where the inc stands. In one procedure it is around the inner call, and in the
          other it is in an operand.")

  (with "counting")
  (try ",steps brief (add-1 2 3)")
  (program (define (add-1 m n)
             (if (zero? m) n (inc (add-1 (dec m) n))))
           (define (add-2 m n)
             (if (zero? m) n (add-2 (dec m) (inc n)))))
  ;; A process is recursive if some of its work waits until the innermost call has been made.
  (define-syntax-rule (kind-of add)
    (let ((is-innermost #f) (has-waited #f) (plain-add add) (plain-inc inc))
      (fluid-let ((add (lambda (m n) (set! is-innermost (zero? m)) (plain-add m n)))
                  (inc (lambda (n) (set! has-waited is-innermost) (plain-inc n))))
        (add 4 5))
      (if has-waited 'recursive 'iterative)))
  (predict first-process
    "Is the process of add-1 'iterative or 'recursive?"
    (kind-of add-1)
    ",steps brief (add-1 4 5)")
  (predict second-process
    "Is the process of add-2 'iterative or 'recursive?"
    (kind-of add-2)
    ",steps brief (add-2 4 5)"))

;;; The worked answer

;; In add-1 each call leaves an inc waiting, so the expression grows and then shrinks:
;;
;;   (add-1 4 5)
;;   (inc (add-1 3 5))
;;   (inc (inc (add-1 2 5)))
;;   (inc (inc (inc (add-1 1 5))))
;;   (inc (inc (inc (inc (add-1 0 5)))))
;;   (inc (inc (inc (inc 5))))
;;   ...
;;   9
(define first-process 'recursive)

;; In add-2 nothing waits. The two arguments are the whole state:
;;
;;   (add-2 4 5)
;;   (add-2 3 6)
;;   (add-2 2 7)
;;   (add-2 1 8)
;;   (add-2 0 9)
;;   9
(define second-process 'iterative)

(add-1 4 5) ; => 9
(add-2 4 5) ; => 9
