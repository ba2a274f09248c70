(load "inner")
(define outer (list (quote outer) inner))
