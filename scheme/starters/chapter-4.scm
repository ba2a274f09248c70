;;; Where to start the exercises of chapter 4 that have no check.

(version 4)

(exercise "4.10" "A new syntax for the same evaluator"
  (about "Change only the procedures that take expressions apart.")
  (edits "4.1")
  (try (driver-loop)))

(exercise "4.14" "Why map cannot be a primitive"
  (about "Add map to the primitives of your copy, and say why it fails.")
  (edits "4.1")
  (try (interpret '(map (lambda (x) (* x x)) '(1 2 3)))))

(exercise "4.15" "No procedure can tell whether another halts"
  (about "This is a proof. Suppose that halts? exists, and think about (try try).")
  (try ",steps (try try)"))

(exercise "4.17" "The extra frame of scanned-out definitions"
  (about "Draw both environments, and find a way to do without the frame. It builds on exercise 4.16.")
  (edits "4.1")
  (try (interpret '((lambda () (define a 1) (define b (+ a 1)) b)))))

(exercise "4.18" "Another way to scan out definitions"
  (about "Say whether solve works with each of the two ways.")
  (given "3.5.4")
  (try (stream-ref (solve (lambda (y) y) 1 0.001) 1000)))

(exercise "4.19" "What an internal definition should see"
  (about "Say whose view you take, and how Eva's could be implemented.")
  (edits "4.1")
  (try (interpret '((lambda () (define a 1) (define b (+ a 1)) b)))))

(exercise "4.23" "Two ways to analyse a sequence"
  (about "Compare the work that each leaves for run time.")
  (edits "4.1.7")
  (try ",trace (analyze-sequence '(1 2))"))

(exercise "4.24" "How much analysis saves"
  (about "Time one program here, and again after you have changed the section's number to 4.1.")
  (given "4.1.7")
  (try "(interpret '(define (count n) (if (= n 0) 'done (count (- n 1)))))"
       ",time (interpret '(count 100000))"))

(exercise "4.25" "unless as a procedure"
  (about "Say what the factorial does in each order of evaluation.")
  (try ",steps (factorial 2)"
       ",steps normal (factorial 2)"))

(exercise "4.27" "Counting calls in the lazy evaluator"
  (about "Give the missing values, and explain them.")
  (given "4.2")
  (try (driver-loop)))

(exercise "4.28" "Why the operator is forced"
  (about "Find a program that fails if your copy does not force it.")
  (edits "4.2")
  (try (driver-loop)))

(exercise "4.29" "Thunks that do not remember"
  (about "Change force-it in your copy, and find a program that becomes much slower.")
  (edits "4.2")
  (try (driver-loop)))

(exercise "4.30" "Side effects in a lazy sequence"
  (about "Try Cy's eval-sequence in your copy, and compare the two.")
  (edits "4.2")
  (try (driver-loop)))

(exercise "4.32" "Lazy lists against streams"
  (about "Find uses for a list whose first element is delayed too.")
  (given "4.2.3")
  (try (interpret '(car (cdr (cons (/ 1 0) (cons 2 '())))))))

(exercise "4.34" "Printing lazy lists"
  (about "Mark the lazy pairs, and have the driver loop print some of their elements.")
  (edits "4.2")
  (edits "4.2.3")
  (try (driver-loop)))

(exercise "4.37" "A faster search for Pythagorean triples"
  (about "Count the possibilities that each method explores. amb is predefined.")
  (try ",time (a-pythagorean-triple-between 1 100)"))

(exercise "4.39" "The order of the restrictions"
  (about "Say whether it changes the answer, or the time. amb is predefined.")
  (try ",time (multiple-dwelling)"))

(exercise "4.45" "Five parses of one sentence"
  (about "List them, and say what each means.")
  (given "4.3.2")
  (try (possible-values '(parse '(the professor lectures to the student in the class with the cat)))))

(exercise "4.46" "Why the parser needs operands from left to right"
  (about "Change get-args in your copy, and see what becomes of a sentence.")
  (edits "4.3")
  (given "4.3.2")
  (try (possible-values '(parse '(the cat eats)))))

(exercise "4.47" "A verb phrase that starts with itself"
  (about "Give Louis's definition to the evaluator with (interpret '(define ...)). Ctrl-C stops a run.")
  (given "4.3.2")
  (try (possible-values '(parse '(the cat eats)))))

(exercise "4.48" "A richer grammar"
  (about "Add adjectives, adverbs or compound sentences to your copy of the parser.")
  (edits "4.3.2")
  (try (possible-values '(parse '(the cat eats)))))

(exercise "4.53" "permanent-set! and if-fail together"
  (about "Add the forms of exercises 4.51 and 4.52 to your copy. Say what the expression gives before"
         "you run it.")
  (edits "4.3")
  (try (driver-loop)))

(exercise "4.54" "require as a special form"
  (about "Write analyze-require, and give analyze a clause for it.")
  (edits "4.3")
  (try (possible-values '(let ((x (amb 1 2 3))) (require (odd? x)) x))))

(exercise "4.55" "Three simple queries"
  (about "The text's data base is loaded.")
  (given "4.4")
  (try (query-results '(job ?who (computer programmer)))))

(exercise "4.60" "Why each pair of neighbours appears twice"
  (about "Explain it, and say whether it can be prevented.")
  (given "4.4")
  (try (query-results '(lives-near ?one ?other))))

(exercise "4.61" "Elements that are next to each other"
  (about "Add the two rules with (add-rules! '((rule ...) ...)). Say what the queries give before you"
         "run them.")
  (given "4.4")
  (try (query-results '(?x next-to ?y in (1 (2 3) 4)))))

(exercise "4.64" "A rule that never ends"
  (about "Add Louis's rule with (add-rules! '((rule ...))). It takes the place of the text's. Ctrl-C"
         "stops a run.")
  (given "4.4")
  (try "(trace-queries)"
       "(query-results '(outranked-by (Bitdiddle Ben) ?who))"))

(exercise "4.65" "Why one wheel is listed four times"
  (about "Follow the frames that the rule finds.")
  (given "4.4")
  (try "(trace-queries)"
       "(query-results '(wheel ?who))"))

(exercise "4.66" "Adding up the results of a query"
  (about "Say what Ben has noticed, and how it can be mended.")
  (given "4.4")
  (try (query-results '(and (wheel ?who) (salary ?who ?amount)))))

(exercise "4.67" "A detector of loops"
  (about "Keep a history of the deductions, and notice a query that is already in progress.")
  (edits "4.4")
  (try (query-driver-loop)))

(exercise "4.70" "Why add-assertion! needs its let"
  (about "Say what goes wrong when a stream is assigned in terms of itself.")
  (edits "4.4")
  (try (let ((s (stream 1 2))) (set! s (cons-stream 0 s)) (stream-head s 4))))

(exercise "4.71" "Queries without explicit delays"
  (about "Remove the delays from your copy, and find a query that suffers.")
  (edits "4.4")
  (try (query-driver-loop)))

(exercise "4.72" "Why the streams are interleaved"
  (about "Append them in your copy, and find a query that suffers.")
  (edits "4.4")
  (try (query-driver-loop)))

(exercise "4.73" "Why flatten-stream delays"
  (about "Remove the delay from your copy, and say what goes wrong.")
  (edits "4.4")
  (try (query-driver-loop)))

(exercise "4.74" "A simpler stream-flatmap"
  (about "Write simple-stream-flatmap, and use it where each stream has at most one frame.")
  (edits "4.4")
  (try (query-results '(and (job ?who ?job) (not (supervisor ?who ?boss))))))

(exercise "4.75" "unique"
  (about "Write uniquely-asserted, and install it with (put 'unique 'qeval uniquely-asserted).")
  (edits "4.4")
  (try (query-results '(unique (job ?who (computer wizard))))))

(exercise "4.76" "A faster and"
  (about "Process the two clauses apart, and merge the frames that agree.")
  (edits "4.4")
  (try (query-results '(and (job ?who (computer . ?kind)) (salary ?who ?amount)))))

(exercise "4.77" "Filters that wait for their variables"
  (about "Delay not and lisp-value until their variables have values.")
  (edits "4.4")
  (try (query-results '(and (not (job ?who (computer . ?kind))) (supervisor ?who ?boss)))))

(exercise "4.78" "The query system as a search with amb"
  (about "Write it for the evaluator of section 4.3, so that try-again gives the next answer.")
  (edits "4.3")
  (try (driver-loop)))

(exercise "4.79" "Rules with environments"
  (about "Apply rules in local environments, where the text renames their variables.")
  (edits "4.4")
  (try (query-driver-loop)))
