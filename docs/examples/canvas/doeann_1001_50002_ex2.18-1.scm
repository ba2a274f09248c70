(define (reverse items)
  (fold-left (lambda (so-far item) (cons item so-far)) '() items))
