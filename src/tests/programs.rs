//! Generated programs, with redefinition in mid-call, must do on the machine, however it is
//! run, what they do on the plain evaluator.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;

use super::{MACHINES, PLAIN, PLAIN_STRESSED, outcome, seeded, session};

const VARIABLES: &[&str] = &["a", "b", "x", "y"];
const PROCEDURES: &[&str] = &["f", "g", "h", "+", "-", "max", "*"];

/// Expressions that mostly give numbers, so that most programs run to their end.
fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        6 => select(VARIABLES).prop_map(String::from),
        3 => (-3..6).prop_map(|n: i32| n.to_string()),
        1 => select(&["536870911", "-536870912", "9223372036854775807", "1.5", "2/3", "count"][..]).prop_map(String::from),
    ];

    // $0, $1 and $2 are expressions, V and W variables, P and Q procedures.
    let shapes = [
        "(P $0 $1)",
        "(P $0 $1)",
        "(P $0 $1)",
        "(+ $0 $1 $2)",
        "(abs (- $0 $1))",
        "(if (< $0 $1) $2 V)",
        "(if (not (= $0 1)) $1 $2)",
        "(if (or (>= $0 2) (eqv? $1 V)) 1 $2)",
        "(if (and (<= $0 $1) (not (zero? V))) W $2)",
        "(or (and (> $0 0) $1) $2)",
        "(if (or (null? $0) (< $1 V)) $2 0)",
        "(let ((V $0)) $1)",
        "(let* ((V $0) (W $1)) $2)",
        "(begin (set! V $0) $1)",
        "(begin (display $0) $1)",
        "(car (cons $0 $1))",
        "(cadr (list $0 $1 $2))",
        "(cdr (car (cons (cons $0 $1) V)))",
        "((lambda (V) $0) $1)",
        "(apply P $0 (list $1))",
        "(car (map (lambda (V) $0) (list $1 $2)))",
        "(let () (define (inner V) $0) (define (outer W) (inner $1)) (+ (outer $2) (inner 1)))",
        "(let () (define (inner V . rest) $0) (define W $1) (inner $2 0))",
        "(let loop ((i 2) (a $0) (b $1)) (if (eq? i 0) $2 (loop (if (eq? i 2) 1 0) b (P a V))))",
        "(let loop ((i 2) (V $0)) (if (eq? i 0) V (+ $1 (loop (if (eq? i 2) 1 0) $2))))",
        "(call/cc (lambda (k) (+ $0 (if (< $1 1) (k $2) 1))))",
        "((if (< $0 2) P Q) $1 $2)",
        "((if (< V 2) (lambda (V) $0) (lambda (W) $1)) $2)",
        "(let ((p (cons $0 $1))) (cond ((< (car p) 1) (car p)) ((< (cdr p) 2) (cdr p)) (else (car p))))",
        "(let ((p (cons $0 V))) (if (< (car p) 2) (set-car! p $1)) (if (< (car p) 3) (car p) $2))",
        "(let loop ((p (list $0 $1 $2 1))) (if (< (car p) 2) (car p) (loop (cdr p))))",
        "(force (delay $0))",
        "(begin (set! count (+ count 1)) $0)",
        "(begin (set! P Q) $0)",
        "(+ $0 (redefine! (lambda () (set! P (lambda (x y) $1)))) $2)",
        "(begin (redefine! (lambda () (set! car cdr) (set! not values))) $0)",
        "(if (< depth 30) (begin (set! depth (old+ depth 1)) (h $0 $1)) $2)",
    ];

    leaf.prop_recursive(4, 24, 3, move |inner| {
        let names = (select(VARIABLES), select(VARIABLES), select(PROCEDURES), select(PROCEDURES));
        (select(shapes.to_vec()), [inner.clone(), inner.clone(), inner], names).prop_map(
            |(shape, parts, (v, w, p, q))| {
                let named = shape.replace('V', v).replace('W', w).replace('P', p).replace('Q', q);
                named.replace("$0", &parts[0]).replace("$1", &parts[1]).replace("$2", &parts[2])
            },
        )
    })
}

#[test]
fn the_machine_agrees_with_the_plain_evaluator() {
    let definition = || {
        (select(&PROCEDURES[..3]), expression())
            .prop_map(|(name, body)| format!("(define ({name} a b) {body})"))
    };
    let call = || expression().prop_map(|body| format!("((lambda (a x) {body}) 1 2)"));
    // The same code again and again, first on what it has seen and then on what it has not.
    let calls = expression().prop_map(|body| {
        format!(
            "(map (lambda (a x) {body}) '(1 1 1 1 3 0 2 536870911 1.5 1) '(2 2 2 2 0 5 1 2 2 2))"
        )
    });
    let program = prop::collection::vec(prop_oneof![definition(), call(), call(), calls], 3..9);
    let prelude = "(define a 1) (define b 2) (define x 3) (define y 4) (define count 0) (define depth 0) (define old+ +)
                   (define (f a b) a) (define (g a b) (- (f b a) 1)) (define (h a b) (g a (f a b)))
                   (define (redefine! change) (change) 0)";
    let run = |evaluator, steps, forms: &[String]| {
        let (mut session, output) = session(evaluator);
        outcome(&mut session, prelude);
        session.allow_steps(Some(steps));
        let results: Vec<String> = forms.iter().map(|form| outcome(&mut session, form)).collect();
        (results, output.take())
    };

    let numbers = Cell::new(0);
    let check = |forms: Vec<String>| {
        // A program that never ends tells nothing. But one that ends here must end everywhere:
        // the machine is allowed more steps, because it is charged for compiling.
        let meaning = run(PLAIN, 10_000, &forms);
        prop_assume!(!meaning.0.iter().any(|result| result.contains("out of")));
        for machine in MACHINES.into_iter().chain([PLAIN_STRESSED]) {
            prop_assert_eq!(&run(machine, 1_000_000, &forms), &meaning, "{:?}", machine);
        }
        let is_number = |result: &&String| result.parse::<i64>().is_ok();
        numbers.set(numbers.get() + meaning.0.iter().filter(is_number).count());
        Ok(())
    };
    seeded(1500).run(&program, check).unwrap();
    assert!(numbers.get() > 1000, "only {} forms gave a number", numbers.get());
}
