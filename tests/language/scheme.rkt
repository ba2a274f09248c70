#lang scheme
;;; Racket under its old name shows values without a quote.

(list (quote a) .5)                                     ; => (a 0.5)
(remove 2 (list 1 2 2))                                 ; => (1 2)
