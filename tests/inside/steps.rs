//! Every line of the substitution model has the value of the first, in both orders.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;

use super::{PLAIN, outcome, seeded, session};
use sicp_run::internals::front::present;
use sicp_run::internals::language::read::parse;
use sicp_run::internals::language::source::Origin;
use sicp_run::internals::tools::see::steps::{self, Ending, Order};

/// The variables are also globals, so that a careless substitution captures them.
const VARIABLES: &[&str] = &["x", "y", "f", "list"];

const PRELUDE: &str = "(define x 1) (define y 2) (define (f n) (+ n x))
    (define (adder y) (lambda (x) (+ x y))) (define add3 (adder 3))
    (define-syntax-rule (quoting a) 'a)
    (define-syntax listed? (syntax-rules () ((_ (a ...)) #t) ((_ a) #f)))
    (define (count-up n) (define (loop i) (if (= i n) i (loop (+ i 1)))) loop) (define to-2 (count-up 2))
    (define (my-map p items) (if (null? items) '() (cons (p (car items)) (my-map p (cdr items)))))";

/// Expressions that give numbers. A variable that holds a procedure is read through `n`.
fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        select(&["x", "y", "(n f)", "(n list)"][..]).prop_map(String::from),
        (0..4).prop_map(|n: i32| n.to_string())
    ];
    let shapes = [
        "(+ $0 $1)",
        "(if (< $0 2) $1 $2)",
        "(cond ((= $0 1) $1) ((memv $2 '(0 2)) => car) (else (n V)))",
        "(or (and (> $0 1) $1) $2)",
        "(let ((V $0)) $1)",
        "(let* ((V $0) (W $1)) $2)",
        "((lambda (V) $0) $1)",
        "(((lambda (g) (lambda (V) (g $0))) (lambda (W) $1)) $2)",
        "((adder $0) (add3 $1))",
        "(+ (to-2 0) ((count-up 1) 0) $0)",
        "(let () (define (g V) $0) (define z (g $1)) (define (h) (+ z $2)) (h))",
        "(let () (define V (add3 1)) (define (g W) $0) (g $1))",
        "(let loop ((i 2) (V $0)) (if (= i 0) $1 (+ 1 (loop (- i 1) $2))))",
        "(letrec ((g (lambda (i) (if (= i 0) $0 (g 0))))) (g 1))",
        "(cadr (my-map (lambda (V) $0) (cons $1 '(5))))",
        "((car (map (lambda (V) (lambda (W) $0)) (cons $1 '()))) $2)",
        "((cdr (cons 'V (lambda (W) $0))) $1)",
        "((lambda all (apply + all)) $0 $1)",
        "(do ((V $0 $1) (i 0 (+ i 1))) ((= i 1) $2))",
        "(case $0 ((1 V) $1) (else (cadr `(V ,$2))))",
        "(when (n V) $0 $1)",
        "((lambda () (unless (not $0) (define z $1) (begin (define g z) (+ g $2)))))",
        "(begin $0 ((λ (V) $1) $2))",
        "(letrec* ((g $0) (h (lambda (V) (+ g $1)))) (h 1))",
        "(force (delay $0))",
        "(car (vector->list `#(,$0 V)))",
        "(stream-car (stream-cdr (cons-stream $0 (cons-stream $1 '()))))",
        "(let () (define (V V) (+ (n V) z)) (define z 1) (V 2))",
        "(let-values (((V g) (values $0 1))) $1)",
        "(guard (V (#t $0)) (raise $1))",
        "(let () (define-values (V g) (values 1 2)) $0)",
        "(string-length (symbol->string (quoting V)))",
        "(if (listed? V) 1 $0)",
        "(let () (define-syntax m (syntax-rules () ((_) V))) (+ (n (m)) $0))",
        "(let-syntax ((m (syntax-rules () ((_ a) (+ a (n W)))))) (m $0))",
        "(letrec-syntax ((m (syntax-rules () ((_) 1) ((_ a) (+ a (m)))))) (m $0))",
        "(let () (struct box (V)) (box-V (box $0)))",
        "(let () (define-struct box (V)) (box-V (make-box $0)))",
        "((lambda (begin if) (+ begin 1) (+ if begin)) $0 $1)",
        "((lambda (g #!optional V) g) $0)",
        "(let ((g $0)) (set! g $1) g)",
        "((lambda (g) (if (memq g (cons g '())) $0 9)) (cons 1 '()))",
        "((lambda (g) (set-car! g $0) (car g)) (cons 9 '()))",
    ];
    leaf.prop_recursive(3, 12, 3, move |inner| {
        let parts = [inner.clone(), inner.clone(), inner];
        (select(shapes.to_vec()), parts, select(VARIABLES), select(VARIABLES)).prop_map(
            |(shape, parts, v, w)| {
                let named = shape.replace('V', v).replace('W', w);
                named.replace("$0", &parts[0]).replace("$1", &parts[1]).replace("$2", &parts[2])
            },
        )
    })
}

#[test]
fn every_line_has_the_value_of_the_first() {
    let finished = Cell::new(0);
    let check = |(text, is_normal): (String, bool)| {
        let mut session = session(PLAIN).0;
        outcome(&mut session, &format!("{PRELUDE} (define (n v) (if (number? v) v 7))"));
        let wanted = outcome(&mut session, &text);
        prop_assert!(wanted.parse::<i64>().is_ok(), "{}", wanted);

        let source = session.add_source("test", &text, Origin::Typed);
        let order = if is_normal { Order::Normal } else { Order::Applicative };
        let run =
            steps::run(&mut session, &parse(&text, source).unwrap()[0], order, false).unwrap();
        for line in &run.lines {
            prop_assert_eq!(&outcome(&mut session, &line.whole), &wanted, "{}", line.whole);
        }
        let has = |word: &str| text.contains(word);
        let is_explained = match run.ending {
            Ending::Reads(_) => false,
            Ending::Value | Ending::TooLong | Ending::TooLarge => true,
            Ending::Changes(_) => has("set"),
            Ending::Sameness => has("memq"),
            Ending::Unwritable(_) => {
                has("delay") || has("stream") || has("define-") || has("struct")
            }
            Ending::Repeats | Ending::Failed(_) => false,
        };
        prop_assert!(is_explained, "{}", present::steps::as_text(&run, false));
        finished.set(finished.get() + usize::from(run.lines.last().unwrap().text == wanted));
        Ok(())
    };
    seeded(400).run(&(expression(), any::<bool>()), check).unwrap();
    assert!(finished.get() > 200, "{}", finished.get());
}
