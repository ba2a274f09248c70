(version 2)

(exercise "2.42" "The eight queens"
  ;; This one has a judge of its own, which reads boards in any representation.
  (about "Represent boards as you like. safe? says whether the queen in column k is safe from the others."
         "For example, (length (queens 8)) gives 92.")
  (ask empty-board (adjoin-position new-row k rest-of-queens) (safe? k positions)))
