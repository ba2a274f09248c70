//! `steps`, and how it ends. That its lines are true is a property in `tests/inside/`.

use crate::common::{Folder, Ran, assert_has, run};

fn steps(text: &str, options: &[&str]) -> Ran {
    run(&[&["steps", "-e", text], options].concat())
}

#[test]
fn exercise_1_20_counts_its_remainders() {
    let gcd = "(define (gcd a b) (if (= b 0) a (gcd b (remainder a b)))) (gcd 206 40)";
    for (order, count) in [("applicative", 4), ("normal", 18)] {
        let ran = steps(gcd, &["--order", order, "--format", "json"]);
        let json: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(json["calls"]["remainder"], count);
        assert_eq!(json["steps"][0], "(gcd 206 40)");
    }
}

#[test]
fn it_says_why_it_ends() {
    for (text, words) in [
        ("(define (p) (p)) (list 0 (p))", "come back to itself"),
        ("(define (up n) (up (+ n 1))) (up 0)", "more steps not shown"),
        ("(define (big l) (big (append l l))) (big '(1))", "too large"),
        ("(define n 0) (define (f) (set! n 1)) (f)", "`set!` changes something"),
        ("(define n 0) (define (f x) (set! n x)) (for-each f '(1))", "`set!` changes something"),
        ("(set-car! (list 1) 2)", "sicp-run env"),
        ("(let ((p (list 1))) (eq? p p))", "the same object"),
        ("(cons-stream 1 2)", "cannot be written"),
        ("(length (iota 500))", "more characters]"),
    ] {
        let ran = steps(text, &[]);
        assert_eq!(ran.status, 0, "{ran:?}");
        assert_has(&ran.out, &[words]);
    }
}

#[test]
fn an_error_comes_after_the_steps_so_far() {
    let ran = steps("(+ 1 (car (cdr '(1))))", &[]);
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, &["(+ 1 (car [cdr '(1)]))", "(+ 1 (car '()))"]);
    assert_has(&ran.err, &["needs a pair"]);

    let ran = Folder::with(&[])
        .pipe(&[], "(define (f x) 0)\n,steps normal (f (car 0))\n,steps (f 1 2)\n");
    assert_has(&ran.out, &["apply f\n0\n", "(f 1 2)"]);
    assert_has(&ran.err, &["takes 1 argument"]);
}

#[test]
fn a_line_is_never_false_and_a_number_cannot_grow_for_ever() {
    let steps = |text: &str| crate::common::run(&["steps", "-e", text, "--timeout", "60"]).out;
    let copied = steps("(define (f x) (memq x (list x))) (f (list 1))");
    assert_has(&copied, &["(f '(1))\n; the substitution model ends here", "the same object"]);
    assert_has(&steps("(define (f x) (f (* x x))) (f 2)"), &["; stopped here"]);
    assert_has(&steps("(define (f x) (f (string-append x x))) (f \"a\")"), &["; stopped here"]);
    let slow = crate::common::run(&["steps", "-e", "(let spin () (spin)) 1", "--timeout", "0.1"]);
    assert_has(&slow.err, &["out of time"]);
}
