(version 2)

(exercise "2.42" "The eight queens"
  ;; This one has a judge of its own, which reads boards in any representation. Its stub is ../exercise.scm.
  (ask empty-board (adjoin-position new-row k rest-of-queens) (safe? k positions)))
