//! Ten times the input must not take a hundred times the steps.

use super::{USUAL, outcome, session};

/// N is the size, and the value.
const PROGRAMS: [&str; 4] = [
    "(define serialized (make-serializer)) (define total 0)
     (apply parallel-execute (make-list N (serialized (lambda () (set! total (+ total 1))))))
     total",
    "(define table (make-hash))
     (for ((k N)) (hash-set! table (append (iota 50) (list k)) k))
     (hash-count table)",
    "(length (remove-duplicates (iota N)))",
    "(define (nest n) (if (= n 0) (raise N) (guard (x ((string? x) 0)) (nest (- n 1)))))
     (guard (x (#t x)) (nest N))",
];

#[test]
fn steps_grow_about_as_the_input_does() {
    for program in PROGRAMS {
        let [small, large] = ["100", "1000"].map(|size| {
            let mut session = session(USUAL).0;
            assert_eq!(outcome(&mut session, &program.replace('N', size)), size);
            session.steps()
        });
        assert!(large < 20 * small, "{small} steps, then {large}: {program}");
    }
}
