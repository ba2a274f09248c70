//! Generated programs, with redefinition in mid-call, must do on the machine, however it is
//! run, what they do on the plain evaluator.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;

use super::{MACHINES, PLAIN, PLAIN_STRESSED, outcome, seeded, session};
use sicp_run::internals::interpreter::Session;
use sicp_run::internals::interpreter::hooks::Debugger;
use sicp_run::internals::language::heap::Value;
use sicp_run::internals::language::runtime::{Call, Fault};
use sicp_run::internals::language::source::{ErrorKind, Span};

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

const PRELUDE: &str = "(define a 1) (define b 2) (define x 3) (define y 4) (define count 0) (define depth 0) (define old+ +)
                   (define (f a b) a) (define (g a b) (- (f b a) 1)) (define (h a b) (g a (f a b)))
                   (define (redefine! change) (change) 0)";

fn program() -> impl Strategy<Value = Vec<String>> {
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
    prop::collection::vec(prop_oneof![definition(), call(), call(), calls], 3..9)
}

#[test]
fn the_machine_agrees_with_the_plain_evaluator() {
    let run = |evaluator, steps, forms: &[String]| {
        let (mut session, output) = session(evaluator);
        outcome(&mut session, PRELUDE);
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
    seeded(1500).run(&program(), check).unwrap();
    assert!(numbers.get() > 1000, "only {} forms gave a number", numbers.get());
}

/// A call's place, and each argument as it is written, if it is known.
type Seen = (Span, Vec<Option<String>>);

/// Notes the user's calls at each fault.
#[derive(Default)]
struct Witness(RefCell<Vec<Vec<Seen>>>);

impl Debugger for Witness {
    fn failing(&self, session: &mut Session, _: &Fault) {
        let written = |value: &Value| value.if_assigned().map(|value| session.brief(value, 200));
        let seen = |call: &Call| (call.span, call.arguments.iter().map(written).collect());
        self.0.borrow_mut().push(session.users_calls(100).iter().map(seen).collect());
    }
}

#[test]
fn an_argument_that_is_shown_is_the_one_that_was_given() {
    // With these, `h` fails when it has been called often, and where a tail call is half made.
    let failing = "(define (first p) (car p)) (define (next p) (+ (cdr p) 1))
        (define (last-step a b) (if (< a 0) (first b) (last-step (- a 1) (next (first (list (cons a b)))))))
        (define (trap a b) (if (< count 3) a (last-step (- a 9) (first (cons b (next (first (list (cons a '())))))))))
        (define (h a b) (set! count (old+ count 1)) (list (make-vector 9 a)) (+ (trap (g a b) b) (last-step 1 b)))";
    let run = |way, steps, forms: &[String], is_late: bool| {
        let mut session = session(way).0;
        // The library's files get their numbers as they are needed, so the program is one text.
        let trap = if is_late { failing.replace("(first b)", "b") } else { failing.into() };
        let forms =
            session.read_text("test", &format!("{PRELUDE} {trap} {}", forms.join(" "))).unwrap();
        let witness = Rc::new(Witness::default());
        session.hooks.debugger = Some(witness.clone());
        session.allow_steps(Some(steps));
        let is_limit = |form| session.evaluate(form).is_err_and(|it| it.kind == ErrorKind::Limit);
        (forms.iter().map(is_limit).filter(|&it| it).count() == 0).then(|| witness.0.take())
    };

    let (known, unknown) = (Cell::new(0), Cell::new(0));
    let check = |(forms, is_late): (Vec<String>, bool)| {
        let Some(truths) = run(PLAIN, 10_000, &forms, is_late) else { return Ok(()) };
        for machine in MACHINES {
            let faults = run(machine, 1_000_000, &forms, is_late).unwrap();
            prop_assert_eq!(faults.len(), truths.len());
            for (calls, truth) in faults.iter().zip(&truths) {
                // Inlining keeps a call that has ended in a tail call, and the plain evaluator does not.
                let mut truth = truth.iter().peekable();
                for (span, arguments) in calls {
                    let Some((_, given)) = truth.next_if(|(place, _)| place == span) else {
                        continue;
                    };
                    for (shown, given) in arguments.iter().zip(given) {
                        prop_assert!(
                            shown.is_none() || shown == given,
                            "{:?}: {:?} for {:?}",
                            machine,
                            shown,
                            given
                        );
                        if shown.is_some() { &known } else { &unknown }.update(|count| count + 1);
                    }
                }
            }
        }
        Ok(())
    };
    seeded(400).run(&(program(), any::<bool>()), check).unwrap();
    assert!(known.get() > 3_000 && known.get() > 4 * unknown.get(), "{known:?} {unknown:?}");
}
