;;; Section 2.3.4: Huffman trees.

(define (make-leaf symbol weight) `(leaf ,symbol ,weight))
(define (leaf? tree) (tagged-list? tree 'leaf))
(define (symbol-leaf leaf) (second leaf))
(define (weight-leaf leaf) (third leaf))

(define (make-code-tree left right)
  `(,left ,right ,(append (symbols left) (symbols right)) ,(+ (weight left) (weight right))))
(define (left-branch tree) (first tree))
(define (right-branch tree) (second tree))
(define (symbols tree) (if (leaf? tree) (list (symbol-leaf tree)) (third tree)))
(define (weight tree) (last tree))

(define (choose-branch bit tree)
  (case bit
    ((0) (left-branch tree))
    ((1) (right-branch tree))
    (else (error "a bit is 0 or 1, not" bit))))

(define (decode bits tree)
  (let walk ((bits bits) (here tree))
    (cond ((leaf? here) (cons (symbol-leaf here) (if (null? bits) '() (walk bits tree))))
          ((null? bits) '())
          (else (walk (cdr bits) (choose-branch (car bits) here))))))

(define (adjoin-set tree trees)
  (sort (append trees (list tree)) (lambda (a b) (< (weight a) (weight b)))))
(define (make-leaf-set pairs)
  (fold-right adjoin-set '() (map (lambda (pair) (apply make-leaf pair)) pairs)))

;; These wait for the answers to exercises 2.68 and 2.69.
(define (encode message tree) (flatmap (lambda (symbol) (encode-symbol symbol tree)) message))
(define (generate-huffman-tree pairs) (successive-merge (make-leaf-set pairs)))
