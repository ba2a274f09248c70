//! Whatever has been entered, the saved forms make the same state in a new interpreter.

use proptest::prelude::*;
use proptest::sample::select;

use super::{USUAL, enter, outcome, seeded, session, workspace};

const START: &str = "(define a 1) (define b 2) (define p (list 1 2)) (define q (list 3))
    (define (f) a) (define (g) 0) (define-syntax-rule (m) 0)
    (define (counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n))) (define c (counter))
    (define (roll) (set! b (+ b 1)) (random 1000)) (define (constant) '(1))
    (define-syntax-rule (name x value) (define x value))";

/// V is a variable that holds a number, and E an expression that gives one.
const ENTRIES: &[&str] = &[
    "(define V E)",
    "(define V E)",
    "(set! V E)",
    "E",
    "(begin (define V E) (define b E))",
    "(name V E)",
    "(define (g) E)",
    "(define (f) (+ 1 a (m)))",
    "(define-syntax-rule (m) (+ b 5))",
    "(define-syntax-rule (m) 7)",
    "(begin (define-syntax-rule (m) 9))",
    "(set-car! p E)",
    "(define q p)",
    "(define p (list E E))",
    "(set-cdr! q p)",
    "(put 'k 'V E)",
    "(define c (counter))",
    "(begin (set! V E) (car 0))",
    "(define V (begin (c) (car 0)))",
    "(define V (random 1000))",
    "(define V (roll))",
    "(roll)",
    "(define V (amb 1 2 3))",
    "try-again",
    "(let ((x (amb 1 2))) (require (> x 5)) x)",
    "(set-car! (constant) E)",
    "(define-values (a b) (values b E))",
    "(eval '(define V E))",
];
const EXPRESSIONS: &[&str] =
    &["3", "(+ a b)", "(f)", "(c)", "(m)", "(car q)", "(or (get 'k 'a) 0)", "(* 1.5 b)"];

const STATE: &str =
    "(list a b p q (eq? p q) (eq? (cdr q) p) (f) (g) (m) (c) (constant) (get 'k 'a) (get 'k 'b))";

#[test]
fn the_saved_forms_make_the_same_state() {
    let entry = (select(ENTRIES), select(&["a", "b"][..]), select(EXPRESSIONS)).prop_map(
        |(entry, variable, expression)| entry.replace('V', variable).replace('E', expression),
    );
    let check = |entries: Vec<String>| {
        let mut repl = workspace();
        for entry in [START].into_iter().chain(entries.iter().map(String::as_str)) {
            enter(&mut repl, entry);
        }
        let mut first = repl.session;
        let saved = repl.overseer.journal.saved(&mut first, "".as_ref());
        prop_assert!(saved.lost.is_empty());

        let mut second = session(USUAL).0;
        second.runtime().seed(1);
        let file = saved.forms.join("\n");
        prop_assert!(!outcome(&mut second, &file).starts_with("error"), "{}", file);
        prop_assert_eq!(outcome(&mut second, STATE), outcome(&mut first, STATE), "{}", file);
        Ok(())
    };
    seeded(400).run(&prop::collection::vec(entry, 1..12), check).unwrap();
}
