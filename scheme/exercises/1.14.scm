(version 5)

(exercise "1.14" "The tree of calls in counting change"
  (about "Draw the tree of calls for (count-change 11), and make the prediction. Then give the
          orders of growth of the space and of the steps, as the amount grows.")
  (hints "For the space, what is the longest way from the top of the tree to a leaf? For the steps,
          start with only one kind of coin."
         "With one kind of coin the steps grow linearly. Each further kind starts a whole tree of
          the kinds before it, a number of times that is proportional to the amount.")

  (program "1.2.2")
  (try ",trace (count-change 6)")
  (predict ways
    "How many ways are there to change 11 cents?"
    (count-change 11)
    ",trace (count-change 11)"))

;;; The worked answer

;; Each call (cc amount kinds) branches in two: without the largest coin, or with one of it.
;; Here a call is written as its two numbers, and a call with a negative amount is left out.
;;
;;   11 5
;;     11 4
;;       11 3
;;         11 2
;;           11 1 -> 10 1 -> ... -> 0 1    eleven pennies
;;           6 2
;;             6 1 -> 5 1 -> ... -> 0 1    a nickel and six pennies
;;             1 2
;;               1 1 -> 0 1                two nickels and a penny
;;         1 3
;;           1 2
;;             1 1 -> 0 1                  a dime and a penny
;;
;; Each call with one kind of coin and a positive amount also has a leaf with no kinds. In all
;; there are 55 calls.
(define ways 4)

;; The space is the depth of the tree. The longest branch takes away one penny at a time, so
;; the space is Theta(n) for an amount n.
;;
;; With one kind of coin the steps are Theta(n). With k kinds, the process starts a tree for k
;; - 1 kinds each time that it takes away the largest coin, and that is Theta(n) times. So
;; each kind multiplies the steps by another n, and with five kinds they are Theta(n^5).
