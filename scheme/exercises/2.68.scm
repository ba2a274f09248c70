(version 5)

(exercise "2.68" "The Huffman code of a symbol"
  (about "List the bits on the way to the symbol's leaf. Signal an error if it is not in the tree.")
  (hints "At a node, how can you tell which branch holds the symbol without going down it?"
         "Each branch has a list of its symbols. If neither list has this one, that is the error. At
          a leaf there are no more bits.")

  (ask (encode-symbol symbol tree))
  (given "2.3.4")
  ;; A plan is a symbol, or a list of two plans.
  (define (a-plan symbols)
    (if (null? (cdr symbols))
        (car symbols)
        (let ((cut (+ 1 (pick (- (length symbols) 1)))))
          (list (a-plan (take symbols cut)) (a-plan (drop symbols cut))))))
  (define (built plan)
    (if (symbol? plan) `(make-leaf ',plan 1) `(make-code-tree ,@(map built plan))))
  (define (bits symbol plan)
    (cond ((symbol? plan) '())
          ((memq symbol (flatten (list (car plan)))) (cons 0 (bits symbol (car plan))))
          (else (cons 1 (bits symbol (cadr plan))))))
  (for-any ((all (take '(a b c d e f) (between 2 6))) (plan (a-plan all))
            (tree (code (built plan))) (symbol (apply one-of all)))
    (expect (encode-symbol symbol tree) (bits symbol plan)
      (mistake "the bits are in the opposite order" (reverse (bits symbol plan))))
    (expect (refuses? (encode-symbol 'z tree)) #t))
  (example (encode-symbol 'b (make-code-tree (make-leaf 'a 2) (make-leaf 'b 1))) '(1)))

;;; The worked answer

;; Each node lists the symbols below it, so the way down never has to be taken back.
(define (encode-symbol symbol tree)
  (define (is-in? branch)
    (memq symbol (symbols branch)))
  (cond ((and (leaf? tree) (is-in? tree)) '())
        ((leaf? tree) (error "the tree has no symbol" symbol))
        ((is-in? (left-branch tree)) (cons 0 (encode-symbol symbol (left-branch tree))))
        ((is-in? (right-branch tree)) (cons 1 (encode-symbol symbol (right-branch tree))))
        (else (error "the tree has no symbol" symbol))))
