;;; Where to start the exercises of chapter 3 that have no check.

(version 4)

(exercise "3.9" "The environments of two factorials"
  (about "Draw them yourself. Then pause inside a call, and compare.")
  (try ",break factorial (= n 1)"
       "(factorial 6)"
       ",env"))

(exercise "3.10" "The frame that let adds"
  (about "Draw the environments of both versions of make-withdraw, and then compare.")
  (try "(define W1 (make-withdraw 100))"
       ",env"))

(exercise "3.11" "The environments of two bank accounts"
  (about "Say where each account's state is kept, and what the accounts share.")
  (try "(define acc (make-account 50))"
       ",env"))

(exercise "3.12" "append and append!"
  (about "Say what (cdr x) is after each, and draw the pairs.")
  (try ",pairs x y z w"))

(exercise "3.13" "A list that goes round"
  (about "Draw the structure, and say what last-pair does with it. Ctrl-C stops a run.")
  (try ",pairs (make-cycle (list 'a 'b 'c))"))

(exercise "3.14" "A mysterious procedure"
  (about "Say what it does, and draw the lists before and after.")
  (try ",pairs v w"))

(exercise "3.15" "Changing a pair that is shared"
  (about "Draw both structures after set-to-wow!.")
  (try ",pairs z1 z2"))

(exercise "3.16" "Counting pairs wrongly"
  (about "Build structures of three pairs for which the count is 3, 4, 7, or never comes.")
  (try ",pairs (let ((x (list 'a))) (cons x x))"))

(exercise "3.20" "The environments of pairs that are procedures"
  (about "Draw them yourself, and then compare.")
  (try "(define x (cons 1 2))"
       ",env"))

(exercise "3.27" "Fibonacci numbers that are remembered"
  (about "Draw the environments, and say why the steps grow in proportion to n.")
  (try "(memo-fib 3)"
       ",env"))

(exercise "3.31" "Why a new action is run at once"
  (about "Take that call out of your copy of make-wire, and see what changes.")
  (edits "3.3.4")
  (try (let ((in (make-wire)) (out (make-wire))) (inverter in out) (propagate) (get-signal out))))

(exercise "3.32" "The order of the actions in a time segment"
  (about "Make your copy's agenda run them last in, first out, and see what changes.")
  (edits "3.3.4")
  (try (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
         (and-gate a b out)
         (set-signal! b 1)
         (propagate)
         (set-signal! a 1)
         (set-signal! b 0)
         (propagate)
         (get-signal out))))

(exercise "3.34" "A squarer made of one multiplier"
  (about "Say what is wrong with it.")
  (given "3.3.5")
  (try (let ((a (make-connector)) (b (make-connector)))
         (multiplier a a b)
         (set-value! b 9 'user)
         (has-value? a))))

(exercise "3.36" "The environments of a connector"
  (about "Draw the environment in which a connector tells its constraints of a new value.")
  (edits "3.3.5")
  (try "(define a (make-connector))"
       ",env"))

(exercise "3.38" "Three people and one account"
  (about "List the possible balances, with and without interleaving. Each run may differ.")
  (try (let ((balance 100))
         (parallel-execute (lambda () (set! balance (+ balance 10)))
                           (lambda () (set! balance (/ balance 2))))
         balance)))

(exercise "3.39" "A serializer around only a part"
  (about "Say which results remain. Run the exercise's program many times to see them.")
  (try (let ((x 10))
         (parallel-execute (lambda () (set! x (* x x))) (lambda () (set! x (+ x 1))))
         x)))

(exercise "3.40" "A square and a cube at the same time"
  (about "List the possible values, without a serializer and with one.")
  (try (let ((x 10))
         (parallel-execute (lambda () (set! x (* x x))) (lambda () (set! x (+ x 1))))
         x)))

(exercise "3.41" "Must reading a balance be serialized?"
  (about "Say whether Ben's worry is justified.")
  (given "3.4.2")
  (try (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
         (parallel-execute (lambda () (exchange a b)) (lambda () (exchange a b)))
         (list (a 'balance) (b 'balance)))))

(exercise "3.42" "Serializing once, when the account is made"
  (about "Say whether the change allows any other interleavings.")
  (given "3.4.2")
  (try (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
         (parallel-execute (lambda () (exchange a b)) (lambda () (exchange a b)))
         (list (a 'balance) (b 'balance)))))

(exercise "3.43" "Exchanges among three accounts"
  (about "Say what is preserved with each amount of serializing, and what is not.")
  (given "3.4.2")
  (try (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
         (parallel-execute (lambda () (exchange a b)) (lambda () (exchange a b)))
         (list (a 'balance) (b 'balance)))))

(exercise "3.44" "A transfer between accounts"
  (about "Say whether a transfer needs as much care as an exchange.")
  (given "3.4.2")
  (try (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
         (parallel-execute (lambda () (exchange a b)) (lambda () (exchange a b)))
         (list (a 'balance) (b 'balance)))))

(exercise "3.45" "A serializer that is used twice"
  (about "Change your copy's accounts as Louis does, and say what happens.")
  (edits "3.4.2")
  (try (serialized-exchange (make-account-and-serializer 10) (make-account-and-serializer 20))))

(exercise "3.46" "A test-and-set! that is not atomic"
  (about "Draw a timing diagram in which two processes get the mutex.")
  (try (let ((x 10))
         (parallel-execute (lambda () (set! x (* x x))) (lambda () (set! x (+ x 1))))
         x)))

(exercise "3.49" "A deadlock that numbering cannot prevent"
  (about "Describe a case in which a process does not know in advance what it will need.")
  (given "3.4.2")
  (try (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
         (parallel-execute (lambda () (exchange a b)) (lambda () (exchange a b)))
         (list (a 'balance) (b 'balance)))))

(exercise "3.51" "When the elements of a stream are computed"
  (about "Say what is printed, and then compare.")
  (try (stream-ref (stream-map show (stream-enumerate-interval 0 10)) 5)))

(exercise "3.52" "Streams and assignment together"
  (about "Give the value of sum after each expression, with and without memoization.")
  (try "sum"))

(exercise "3.53" "A stream that is added to itself"
  (about "Describe its elements before you look.")
  (try (stream-head s 8)))

(exercise "3.57" "The additions in the stream of Fibonacci numbers"
  (about "Count them, with and without memoization.")
  (try ",time (stream-ref fibs 25)"))

(exercise "3.58" "A stream of quotients and remainders"
  (about "Say what the stream stands for.")
  (try (stream-head (expand 1 7 10) 12)))

(exercise "3.63" "A stream of guesses that is made again and again"
  (about "Say why the version with no local variable is slower.")
  (given "3.5.3")
  (try ",time (stream-ref (sqrt-stream 2) 1000)"))

(exercise "3.66" "The order of the pairs of integers"
  (about "Find a rule for the place of each pair.")
  (given "3.5.3")
  (try (stream-head (pairs integers integers) 16)))

(exercise "3.68" "Pairs from two parts"
  (about "Define pairs as Louis does, and say what happens. Ctrl-C stops a run.")
  (given "3.5.3")
  (try (stream-head (pairs integers integers) 5)))
