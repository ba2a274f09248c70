//! How an answer to an exercise is found and judged, and what a teacher's own description may say.

use serde_json::Value;

use crate::answers::{another_answer, results, worked_answer};
use crate::common::{Folder, assert_has};

#[test]
fn the_stub_of_the_queens_runs_once_it_is_filled_in() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "--exercise", "2.42", "work"]);
    let filled = folder
        .read("work/ex2.42.scm")
        .replacen("<??>)", "'())", 1)
        .replacen("<??>)", "(cons new-row rest-of-queens))", 1)
        .replacen("<??>)", "(not (memv (car positions) (cdr positions))))", 1);
    folder.write("filled.scm", filled.as_bytes());
    assert_eq!(
        folder.run(&["filled.scm", "-e", "(length (queens 4))"]).out.lines().last(),
        Some("24")
    );
}

#[test]
fn one_file_may_answer_several_exercises_under_one_name() {
    let headed = |number| format!(";; Exercise {number}\n{}", another_answer(number));
    let chapter = ["2.59", "2.62", "2.17"].map(headed).concat();
    let folder = Folder::with(&[("notes.scm", &chapter)]);
    let verdicts: Vec<Value> = results(&folder, &["--exercise", "2.17-2.18,2.59,2.62", "."])
        .iter()
        .map(|result| result["verdict"].clone())
        .collect();
    assert_eq!(verdicts, ["correct", "incomplete", "correct", "correct"]);

    folder.write("notes.scm", (chapter + "(define (last-pair x) x)").as_bytes());
    assert_eq!(results(&folder, &["--exercise", "2.17", "notes.scm"])[0]["verdict"], "wrong");
}

#[test]
fn the_parts_of_an_answer_may_have_a_file_each() {
    let folder = Folder::with(&[
        ("2.7a.scm", "(define (lower-bound i) (car i))"),
        ("2.7b.scm", "(define (upper-bound i) (cdr i))"),
    ]);
    assert_eq!(results(&folder, &["--exercise", "2.7", "."])[0]["verdict"], "correct");
}

#[test]
fn only_the_students_own_definitions_count() {
    assert_verdicts(&[
        ("2.18", "(define (revrese l) l)", "incomplete", "`revrese`"),
        ("1.8", "(define (half x) (/ x 3))", "unclear", "If it is `half`"),
        ("3.28", "(load-section \"3.3.4\")", "incomplete", "`or-gate` is not defined"),
        ("2.17", "(define (length l) 0) (define (last-pair l) l)", "wrong", "(last-pair '(1 2))"),
    ]);
}

#[test]
fn the_repl_checks_and_entry_chooses() {
    let typed =
        "(define (fringe t) t)\n,check 2.28\n(define fringe flatten)\n,check 2.28\n,check 9\n";
    let ran = Folder::with(&[]).pipe(&[], typed);
    assert_has(&ran.out, &["wrong\n(fringe '((2))) gave", "your answer: correct"]);
    assert_has(&ran.err, &["not an exercise's number"]);

    let folder = Folder::with(&[("2.28.scm", "(define leaves flatten)")]);
    assert_eq!(
        folder.run(&["check", "--exercise", "2.28", "--entry", "leaves", "2.28.scm"]).status,
        0
    );
    folder.write("2.28.scm", b"(define (safe? k board) #t)");
    assert_has(&folder.run(&["check", "2.28.scm"]).out, &["`fringe` is not defined"]);
}

#[test]
fn a_sheet_has_a_column_for_each_exercise() {
    let folder = Folder::with(&[
        ("class/a/ex2_17.scm", "(define (last-pair l) (list (last l)))"),
        ("class/b/18.scm", "(define (reverse l) l)"),
    ]);
    let sheet = folder.run(&["mark", "class", "--exercise", "2.17-2.19", "--format", "csv"]).out;
    assert_has(&sheet, &["\"exercise 2.17\",\"exercise 2.18\"", "\"a\",\"1\",\"1\",\"0\",\"0\""]);
}

#[test]
fn version_3_of_a_description_reads_the_answers_text() {
    let folder = Folder::with(&[("own.scm", include_str!("../files/version-3.scm"))]);
    for (text, verdict) in
        [("(greeting hello)", "correct"), ("(greeting bye)", "wrong"), ("1", "incomplete")]
    {
        folder.write("a.scm", text.as_bytes());
        assert_eq!(results(&folder, &["--exercise", "own.scm", "a.scm"])[0]["verdict"], verdict);
    }
}

#[test]
fn a_teachers_mistakes_in_a_description_are_placed() {
    for (text, words) in [
        ("(exercise \"a\" \"b\")", "(version 1)"),
        ("(version 3) (exercise \"2.42\" \"x\" (reads))", "and a case"),
        ("(version 5) (exercise \"2.42\" \"x\" (the-queens))", "and a case"),
        ("(version 9) (exercise \"a\" \"b\")", "(version 1)"),
        ("(version 1) (exercise \"a\" \"b\" (ask (f x)))", "and a case"),
        ("(version 1) (exercise \"a\" \"b\" (ask (f x)) (for (x) (expect 1 1)))", "own.scm:1:49"),
        (
            "(version 1) (exercise \"a\" \"b\" (ask (f x)) (expect (f (tow)) 1))",
            "`tow` is not defined",
        ),
        ("(version 1) (exercise \"a\" \"b\" (ask (f x)) (expect (f 1) (car 1)))", "own.scm:1:57"),
        (
            "(version 1) (exercise \"a\" \"b\" (ask (f x)) (expect (f 1) 1 .1))",
            "should be a procedure",
        ),
        (
            "(version 1) (exercise \"a\" \"b\" (ask (f x)) (grows depth constant (n 1 2) ()))",
            "(grows steps",
        ),
        (
            "(version 2) (exercise \"a\" \"b\" (ask (f x)) (for-any ((x (pick 0))) (expect (f x) 1)))",
            "own.scm:1:",
        ),
    ] {
        let ran =
            Folder::with(&[("own.scm", text)]).run(&["check", "--exercise", "own.scm", "own.scm"]);
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, &[words]);
    }
}

/// Checks each text as the answer to its exercise.
#[track_caller]
pub fn assert_verdicts(cases: &[(&str, &str, &str, &str)]) {
    for &(number, text, verdict, words) in cases {
        let result =
            &results(&Folder::with(&[("a.scm", text)]), &["--exercise", number, "a.scm"])[0];
        assert_eq!(result["verdict"], verdict, "{result}");
        assert_has(&result.to_string(), &[words]);
    }
}

#[test]
fn a_guess_is_never_blamed() {
    let slow = "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))";
    assert_verdicts(&[
        (
            "2.17",
            "(define (last-pair l) l) (define (old-last-pair l) (list (last l)))",
            "wrong",
            "`old-last-pair` passes",
        ),
        ("2.17", "(define (tail l) (list (last l)))", "correct", "`tail` was taken"),
        ("2.17", "(define (tail l) l)", "incomplete", "`last-pair` is not defined"),
        ("2.17", "(define (my-last-pair l) l)", "unclear", "(my-last-pair '(1 2))"),
        ("3.76", "(define (smooth s before) s)", "unclear", "`(smooth signal)`"),
        (
            "2.44",
            "(define (make-frame a b c canvas) a) (define (up-split p n) p)",
            "unclear",
            "use the predefined",
        ),
        (
            "3.28",
            "(define (after-delay t f) (f)) (define (or-gate a b out) (make-gate max 1 out a b))",
            "correct",
            "or-gate",
        ),
        ("1.12", "(define (p a b) 7)", "unclear", "to settle it"),
        ("1.3", "(define (f a b c) 8) (define (g a b c) 8)", "unclear", "which is the answer"),
        ("1.3", "(define (f a b c) 8)", "unclear", "(f 1 1 1) gave 8"),
        ("1.19", slow, "wrong", "too many steps"),
        (
            "1.19",
            &format!("{slow} (define (fast-fib n) n)"),
            "unclear",
            "or `fast-fib` is the answer",
        ),
        (
            "1.31",
            "(define (product term next a b) (if (> a b) 1 2))",
            "unclear",
            "(product term a next b)",
        ),
        (
            "2.10",
            "(define (div-interval x y) (if (< (car y) 0 (cdr y)) (eror) (mul-interval x (cons (/ (car y)) (/ (cdr y))))))",
            "error",
            "`eror`",
        ),
        ("2.39", "(define (reverse s) (fold cons '() s))", "incomplete", "two versions"),
        (
            "2.42",
            "(define (queens n) (list (safe? (adjoin-position empty-board))))",
            "incomplete",
            "`empty-board`, `adjoin-position` and `safe?`",
        ),
    ]);
}

#[test]
fn a_failure_is_shrunk_and_the_seed_chooses_the_inputs() {
    assert_verdicts(&[(
        "2.18",
        "(define (reverse l) (if (> (length l) 3) l (fold cons '() l)))",
        "wrong",
        "(reverse '(1 2 3 4))",
    )]);

    let description = "(version 2) (exercise \"a\" \"b\" (ask (f n)) (for-any 1 ((n (pick 1000))) (expect (f n) #t)))";
    let folder = Folder::with(&[("own.scm", description), ("a.scm", "(define (f n) (< n 500))")]);
    let status = |seed: u32| {
        folder.run(&["check", "--exercise", "own.scm", "--seed", &seed.to_string(), "a.scm"]).status
    };
    let statuses: Vec<_> = (0..12).map(status).collect();
    assert!(statuses.contains(&0) && statuses.contains(&1), "{statuses:?}");
    assert_eq!(statuses, (0..12).map(status).collect::<Vec<_>>());
}

#[test]
fn a_stub_that_is_filled_in_passes_and_runs() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "--exercise", "1.39,2.34"]);
    assert_has(
        &folder.read("ex2.34.scm"),
        &["(horner-eval 10 '(3 2 1)) gives 123", "(accumulate (lambda"],
    );
    folder.write("ex1.37.scm", worked_answer("1.37").as_bytes());
    let body = "(cont-frac (lambda (i) (if (= i 1) x (- (* x x)))) (lambda (i) (+ i i -1)) k))";
    folder.write("ex1.39.scm", folder.read("ex1.39.scm").replace("<??>)", body).as_bytes());
    assert_has(&folder.run(&["check", "ex1.39.scm"]).out, &["correct", "`tan-cf`"]);
    assert_eq!(folder.run(&["ex1.39.scm", "-e", "(tan-cf 0 5)"]).out, "0\n");
}

#[test]
fn a_verdict_has_a_form_for_editors() {
    let folder = Folder::with(&[("ex2.17.scm", "\n(define (last-pair l) l)")]);
    let ran = folder.run(&["check", "--error-format", "short", "ex2.17.scm"]);
    assert!(ran.out.starts_with("ex2.17.scm:2:1: error: wrong: (last-pair '(1 2))"), "{}", ran.out);
}

#[test]
fn a_description_in_version_1_still_works() {
    let description = include_str!("../files/exercise-version-1.scm");
    // The words of version 2 are still free there.
    let with_helper = description.replace("(ask", "(define (about . x) x) (about 1) (ask");
    for (answer, status) in [
        (include_str!("../../docs/examples/digit-sum-right.scm"), 0),
        ("(define (digit-sum n) n)", 1),
    ] {
        for description in [description, &with_helper] {
            let folder = Folder::with(&[("own.scm", description), ("a.scm", answer)]);
            assert_eq!(folder.run(&["check", "--exercise", "own.scm", "a.scm"]).status, status);
        }
    }
}
