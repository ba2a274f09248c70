//! The checker never calls a right answer wrong, or a wrong one correct.

use proptest::prelude::*;
use proptest::sample::select;

use super::{USUAL, outcome, seeded, session};
use sicp_run::internals::tools::check::answer::text::Extent;
use sicp_run::internals::tools::check::{Examination, Rules, Verdict, queens};
use sicp_run::internals::tools::exercises::{Exercise, Number};
use sicp_run::internals::tools::see::queens::oracle::Search;

/// `empty-board`, the body of `(adjoin-position r c board)`, and the row in column `j` of a
/// board with `k` queens. ONE is the first row and column, SIZE the size.
const REPRESENTATIONS: [(&str, &str, &str); 11] = [
    ("'()", "(cons r board)", "(list-ref board (- k j))"),
    ("'()", "(append board (list r))", "(list-ref board (- j ONE))"),
    ("'()", "(cons (cons r c) board)", "(car (list-ref board (- k j)))"),
    ("'()", "(cons (list c r) board)", "(cadr (assv j board))"),
    ("'()", "(append board (list (vector r c)))", "(vector-ref (list-ref board (- j ONE)) 0)"),
    ("'(())", "(cons (list 'queen r c) board)", "(cadr (list-ref board (- k j)))"),
    (
        "(vector)",
        "(list->vector (append (vector->list board) (list r)))",
        "(vector-ref board (- j ONE))",
    ),
    (
        "'()",
        "(cons (map (lambda (i) (if (= i r) 1 0)) (iota SIZE ONE)) board)",
        "(+ ONE (- SIZE (length (memv 1 (list-ref board (- k j))))))",
    ),
    ("#f", "(lambda (j) (if (= j c) r (board j)))", "(board j)"),
    ("0", "(+ (* board 10) r)", "(remainder (quotient board (expt 10 (- k j))) 10)"),
    (
        "'()",
        "(cons (expt 2 r) board)",
        "(- (string-length (number->string (list-ref board (- k j)) 2)) 1)",
    ),
];

type Attacks = fn(i64, i64) -> bool;

/// When a queen `d` rows and `n` columns away counts as an attacker, in Scheme and in Rust.
const TESTS: [(&str, Attacks); 10] = [
    ("(or (= d 0) (= (abs d) n))", |d, n| d == 0 || d.abs() == n),
    ("(or (= (* d d) (* n n)) (zero? d))", |d, n| d == 0 || d.abs() == n),
    ("(memv d (list 0 n (- n)))", |d, n| d == 0 || d.abs() == n),
    ("(= (abs d) n)", |d, n| d.abs() == n),
    ("(= d 0)", |d, _| d == 0),
    ("(or (= d 0) (= d n))", |d, n| d == 0 || d == n),
    ("(or (= d 0) (= (abs d) (+ n 1)))", |d, n| d == 0 || d.abs() == n + 1),
    ("(or (= d 0) (and (< n 4) (= (abs d) n)))", |d, n| d == 0 || (n < 4 && d.abs() == n)),
    ("(or (= d 0) (= (abs d) n) (and (= n 5) (= d 3)))", |d, n| {
        d == 0 || d.abs() == n || (n == 5 && d == 3)
    }),
    ("(or (= d 0) (= (abs d) n) (= (abs d) 5))", |d, n| d == 0 || d.abs() == n || d.abs() == 5),
];

/// What `queens` does to its list of boards, and whether that keeps the set.
const ENDINGS: [(&str, bool); 5] = [
    ("boards", true),
    ("(reverse boards)", true),
    ("(list->stream boards)", true),
    ("(if (and (= size 5) (pair? boards)) (cons (last boards) (cdr boards)) boards)", false),
    ("(if (and (= size 6) (pair? boards)) (cdr boards) boards)", false),
];

/// A representation, a test, an ending, the first row, and whether the column is passed first.
type Answer<'a> = ((&'a str, &'a str, &'a str), (&'a str, Attacks), (&'a str, bool), i32, bool);

fn boards(size: usize, attacks: Attacks) -> Vec<Vec<usize>> {
    (0..size).fold(vec![Vec::new()], |boards, _| {
        let extend = |board: &Vec<usize>| {
            let is_free = |row: &usize| {
                !board
                    .iter()
                    .rev()
                    .zip(1..)
                    .any(|(&other, n)| attacks(*row as i64 - other as i64, n))
            };
            (1..=size).filter(is_free).map(|row| [&board[..], &[row]].concat()).collect::<Vec<_>>()
        };
        boards.iter().flat_map(extend).collect()
    })
}

#[test]
fn verdicts_are_true_whatever_the_representation() {
    let answers = (
        select(&REPRESENTATIONS[..]),
        select(&TESTS[..]),
        select(&ENDINGS[..]),
        0..=1,
        any::<bool>(),
    );

    let judge =
        |((empty, adjoin, row), (test, attacks), (ending, keeps), one, column_first): Answer| {
            let order = if column_first { "c r" } else { "r c" };
            let program = format!(
            "(define SIZE #f) (define ONE {one}) (define empty-board {empty})
             (define (adjoin-position {order} board) {adjoin})
             (define (safe? k board)
               (define (row j) {row})
               (not (any (lambda (j) (let ((d (- (row k) (row j))) (n (- k j))) {test})) (iota (- k ONE) ONE))))
             (define (queens size)
               (set! SIZE size)
               (do ((c ONE (+ c 1))
                    (boards (list empty-board)
                            (filter (lambda (board) (safe? c board))
                                    (flatmap (lambda (board) (map (lambda (r) (adjoin-position {order} board)) (iota size ONE))) boards))))
                   ((= c (+ size ONE)) {ending})))"
        );
            let mut session = session(USUAL).0;
            prop_assert!(!outcome(&mut session, &program).starts_with("error"));
            let is_right =
                keeps && (1..=7).all(|size| boards(size, attacks) == Search::new(size).solutions);
            let report =
                queens::judge(&mut session, Rules { max_size: 7, ..Rules::USUAL }, None).report();
            prop_assert_eq!(
                report.verdict,
                if is_right { Verdict::Correct } else { Verdict::Wrong },
                "{:?}",
                report
            );
            prop_assert_eq!(report.evidence.counterexample.is_some(), !is_right, "{:?}", report);
            Ok(())
        };
    seeded(400).run(&answers, judge).unwrap();
}

/// What may stand before or after an answer without changing its verdict.
const NOISE: [&str; 9] = [
    ";; c: the column",
    "(queens 9)",
    "(define all (queens 9)) (display (length all))",
    "(let spin () (spin))",
    "(expt 3 100000000)",
    "(car 0)",
    "(exit)",
    "(define (unrelated) (let))",
    "(load \"absent.scm\")",
];

/// A last word on `safe?`, and the verdict that it must bring.
const LAST_WORDS: [(&str, Option<Verdict>); 7] = [
    ("", None),
    ("", None),
    ("(define (safe? k board) #t)", Some(Verdict::Wrong)),
    ("(define (safe? k board) <??>)", Some(Verdict::Incomplete)),
    ("(define (safe? k board) (let (x 1) x))", Some(Verdict::Error)),
    ("(define slow (length (iota 900000))) (set! safe? (and slow list))", Some(Verdict::Wrong)),
    ("(begin (define safe? (car 0)))", Some(Verdict::Error)),
];

#[test]
fn the_verdict_is_on_the_files_own_last_definitions() {
    let answers = [
        (include_str!("../../docs/examples/with-abs.scm"), Verdict::Correct),
        (include_str!("../../docs/examples/no-abs.scm"), Verdict::Wrong),
    ];
    let noise = || prop::collection::vec(select(&NOISE[..]), 0..4).prop_map(|it| it.join("\n"));
    let start =
        (select(vec!["", "(load \"WORKED\")"]), noise()).prop_map(|(a, b)| format!("{a}\n{b}"));
    let files = (start, select(answers.to_vec()), noise(), select(&LAST_WORDS[..]), noise());
    let worked = std::path::absolute("scheme/queens.scm").unwrap().display().to_string();
    let file = tempfile::NamedTempFile::new().unwrap();

    let judge = |(before, (answer, verdict), between, (last, changed), after)| {
        let text = format!("{before}\n{answer}\n{between}\n{last}\n{after}");
        std::fs::write(&file, text.replace("WORKED", &worked.replace('\\', "/"))).unwrap();
        let examination = Examination {
            exercise: &Exercise::of_the_book(Number::QUEENS),
            rules: Rules { max_size: 5, ..Rules::USUAL },
            new_session: &|| session(USUAL).0,
        };
        let report = examination.attempt(&Extent::whole(&[file.path()])).report();
        prop_assert_eq!(report.verdict, Option::unwrap_or(changed, verdict), "{:?}", report);
        Ok(())
    };
    seeded(80).run(&files, judge).unwrap();
}
