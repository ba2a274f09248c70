(version 2)

(exercise "1.8" "Cube roots by Newton's method"
  (about "If y is a guess at the cube root of x, a better one is a third of x/y^2 + 2y.")
  (either (((header call) ((cube-root x) (cube-root x)) ((cube-root-iter guess x) (cube-root-iter 1. x))))
    (find header)
    (for (((x root) (1 1) (8 2)))
      (expect call root (within-percent 2)))
    (for ((x 27)) (example call 3 (within-percent 2)))
    (for-any ((x (between 2 100000)))
      (expect call (expt x 1/3) (within-percent 2)))))
