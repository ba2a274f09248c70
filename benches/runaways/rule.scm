;; Exercise 4.64: the rule asks about itself before anything is known.
(load-section "4.4")
(add-rules! '((rule (above ?low ?high)
                    (or (supervisor ?low ?high)
                        (and (above ?middle ?high) (supervisor ?low ?middle))))))
(query-results '(above (Bitdiddle Ben) ?who))
