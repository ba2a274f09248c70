;;; Macros whose expansion does not end.

(define-syntax again (syntax-rules () ((_ x) (again (x)))))
(again 1)                          ; error: does not end
(define-syntax twice (syntax-rules () ((_ x ...) (twice x ... x ...))))
(twice 1)                          ; error: does not end
