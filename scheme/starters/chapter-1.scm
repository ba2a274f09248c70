;;; Where to start the exercises of chapter 1 that have no check.

(version 4)

(exercise "1.1" "What does each expression give?"
  (about "Write down your answers first, and then let the REPL tell you.")
  (try ",steps (+ (* 2 4) (- 4 6))"))

(exercise "1.2" "A formula in prefix form"
  (about "Write the fraction as one expression. It can be worked out a step at a time.")
  (try ",steps (/ (+ 1 2) (* 3 (- 6 2)))"))

(exercise "1.4" "An operator that is a compound expression"
  (about "Say what the procedure does.")
  (try ",steps (a-plus-abs-b 3 -4)"))

(exercise "1.5" "A test for the order of evaluation"
  (about "Say what happens in applicative order, and in normal order.")
  (try ",steps (test 0 (p))"
       ",steps normal (test 0 (p))"))

(exercise "1.6" "Why if must be a special form"
  (about "You will need the text's procedures for square roots, and new-if. Ctrl-C stops a run.")
  (try ",steps (new-if (= 1 1) (+ 1 2) (+ 3 4))"))

(exercise "1.9" "Two ways to add, and their processes"
  (about "Give the two procedures the names add-1 and add-2, so that + keeps its meaning.")
  (try ",steps brief (add-1 4 5)"
       ",steps brief (add-2 4 5)"))

(exercise "1.10" "Ackermann's function"
  (about "Work out the values, and then describe f, g and h.")
  (try (map (lambda (n) (A 1 n)) '(1 2 3 4 5))))

(exercise "1.13" "Fibonacci numbers and the golden ratio"
  (about "This is a proof. The numbers may help you to see why it holds.")
  (try (list (fib 20) (/ (expt (/ (+ 1 (sqrt 5)) 2) 20) (sqrt 5)))))

(exercise "1.14" "The tree of calls in counting change"
  (about "Draw the tree, and give the orders of growth.")
  (given "1.2.2")
  (try ",trace (count-change 11)"))

(exercise "1.15" "How often the sine procedure reduces its angle"
  (about "Count the calls of p, and give the orders of growth.")
  (try ",trace (sine 12.15)"))

(exercise "1.20" "Euclid's algorithm in normal order"
  (about "Count the remainders in each order. Define gcd yourself, so that its steps can be shown.")
  (try ",steps normal (gcd 206 40)"
       ",steps (gcd 206 40)"))

(exercise "1.21" "Three smallest divisors"
  (about "Find the smallest divisor of each number.")
  (given "1.2.6")
  (try (smallest-divisor 199)))

(exercise "1.22" "Timing a search for primes"
  (about "Write search-for-primes. (runtime) is predefined. Use far larger numbers than the book's, or"
         "the times will be 0.")
  (given "1.2.6")
  (try ",time (prime? 1000000000039)"))

(exercise "1.24" "Timing the Fermat test"
  (about "Repeat the timings of exercise 1.22 with fast-prime?.")
  (given "1.2.6")
  (try ",time (fast-prime? 1000000000039 100)"))

(exercise "1.25" "expmod without the remainders on the way"
  (about "Say whether the simpler version would serve as well.")
  (given "1.2.6")
  (try ",time (expmod 12345 100003 100003)"))

(exercise "1.26" "expmod that calls itself twice"
  (about "Say why the process is no longer logarithmic.")
  (given "1.2.6")
  (try ",trace (expmod 2 8 5)"))

(exercise "1.34" "A procedure applied to itself"
  (about "Say what happens, and why.")
  (try ",steps (f f)"))

(exercise "1.35" "The golden ratio as a fixed point"
  (about "Show that it is one, and compute it. fixed-point is predefined.")
  (try (fixed-point cos 1.0)))

(exercise "1.36" "Watching a search for a fixed point"
  (about "Write a fixed-point that prints its guesses, and count them with and without damping.")
  (try (fixed-point (lambda (x) (/ (log 1000) (log x))) 2.0)))
