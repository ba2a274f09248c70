//! A check judges the program that runs: what it says of a file is what running the file shows.

use crate::answers::{Answer, answers, assert_no_fault, judged, results, worked_answer};
use crate::common::{Folder, assert_has};
use crate::exercises::assert_verdicts;

fn worked() -> Vec<&'static Answer> {
    answers().iter().filter(|it| it.is_worked && it.is_right()).collect()
}

fn if_it_passes(answer: &Answer) -> Option<String> {
    let judged = judged(answer, "0");
    (judged.verdict == "correct").then(|| format!("{}: {}", answer.exercise, judged.report))
}

#[test]
fn a_wrong_later_definition_rule_or_machine_changes_the_verdict() {
    assert_no_fault(&worked(), |right| {
        let is_wrong = |it: &&Answer| {
            it.exercise == right.exercise
                && it.is_worked
                && !it.is_right()
                && it.verdict != "incomplete"
        };
        // A rule does not replace another, so its exercises have a wrong one that is only added.
        let mut wrong = answers().iter().filter(is_wrong);
        let both = match wrong.clone().find(|it| it.text.starts_with(&right.text)) {
            Some(added) => added.text.clone(),
            None => format!("{}\n{}", right.text, wrong.next().unwrap().text),
        };
        if_it_passes(&right.with_text(both))
    });
}

#[test]
fn taking_out_the_calls_that_install_an_answer_changes_the_verdict() {
    let installers = ["install-", "put ", "put-coercion ", "add-rules! ", "insert-after! "];
    let without = |right: &&Answer| {
        let silence =
            |text: String, call: &&str| text.replace(&format!("\n({call}"), &format!("\n'({call}"));
        let text = installers.iter().fold(right.text.clone(), silence);
        // A rule that is only quoted is taken from the text, with a note.
        let text = text.replace("\n'(add-rules! ", "\n#;(add-rules! ");
        (text != right.text).then(|| right.with_text(text))
    };
    let mut all: Vec<Answer> = worked().iter().filter_map(without).collect();
    // These calls only set up examples, and the check brings its own.
    all.retain(|it| !["2.74", "2.81", "2.82", "4.61"].contains(&&*it.exercise));
    assert!(all.len() >= 20);
    assert_no_fault(&all, if_it_passes);
}

#[test]
fn the_students_own_evaluator_is_what_is_judged() {
    let right = "((tagged-list? exp 'let) (eval (let->combination exp) env))";
    for (clause, verdict, words) in [
        ("", "incomplete", "no clause for `let`"),
        ("((tagged-list? exp 'lett) (eval (let->combination exp) env))", "incomplete", "no clause"),
        ("((lett? exp) (eval (let->combination exp) env))", "error", "`lett?` is not defined"),
        ("((tagged-list? exp 'let) (let->combination exp))", "wrong", "into ((lambda (x) x) 1)"),
        ("((tagged-list? exp 'let) (eval (cond->if exp) env))", "wrong", "running (let ((x 1)) x)"),
    ] {
        let folder = Folder::with(&[("ex4.6.scm", &worked_answer("4.6").replace(right, clause))]);
        let result = &results(&folder, &["ex4.6.scm"])[0];
        assert_eq!(result["verdict"], verdict, "{result}");
        assert_has(&result.to_string(), &[words]);
        assert!(!result.to_string().contains("show"), "{result}");
    }
}

#[test]
fn an_answer_fails_once_the_evaluator_that_it_loads_is_broken() {
    let broken = worked_answer("4.6").replace("(lambda-body exp) env", "(lambda-body exp) '()");
    for exercise in ["4.8", "4.16"] {
        let name = format!("ex{exercise}.scm");
        let folder = Folder::with(&[("ex4.6.scm", &broken), (&name, &worked_answer(exercise))]);
        assert_ne!(results(&folder, &[&name])[0]["verdict"], "correct", "{exercise}");
    }
}

#[test]
fn what_the_book_leaves_open_or_a_file_has_rearranged_is_not_blamed() {
    let from_the_right = worked_answer("4.6")
        + "(define (list-of-values exps env) (reverse (map (lambda (it) (eval it env)) (reverse exps))))";
    let sum = "(define (sum term a b next) (do ((a a (next a)) (s 0 (+ s (term a)))) ((> a b) s)))";
    let frames = "(define (extend-environment bindings env) (cons bindings env))";
    assert_verdicts(&[
        ("4.6", &from_the_right, "correct", ""),
        ("1.30", sum, "unclear", "(sum term a next b)"),
        ("4.20", &format!("{frames} (define (letrec->let exp) exp)"), "unclear", ""),
    ]);
}

#[test]
fn a_form_that_is_rewritten_into_itself_is_stopped() {
    let endless = "(define (and->if exp) (list 'list exp)) (define or->if and->if)";
    let folder = Folder::with(&[("ex4.4.scm", endless)]);
    assert_has(&results(&folder, &["ex4.4.scm"])[0]["verdict"].to_string(), &["limit"]);
}

/// Its stubs loaded a copy of the section, and the student changed that.
#[test]
fn a_folder_of_an_earlier_release_still_runs_and_checks() {
    let section = include_str!("../../scheme/sections/4.1.scm").split(";;; Not in").next().unwrap();
    let clause = "((tagged-list? exp 'let) (eval (let->combination exp) env))";
    let section = section.replace(";; A new special form goes above this line.", clause);
    let answer = ";;; Exercise 4.6: let, as a derived expression.\n(load \"section-4.1.scm\")\n\
        (define (let->combination exp)\n\
          (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))";
    let folder = Folder::with(&[("section-4.1.scm", &section), ("ex4.6.scm", answer)]);
    assert_eq!(folder.run(&["ex4.6.scm", "-e", "(interpret '(let ((x 7)) x))"]).out, "7\n");
    let all = results(&folder, &[]);
    assert_eq!(all.len(), 1);
    assert_has(&all[0].to_string(), &["\"correct\"", "\"notes\":[]"]);
}

#[test]
fn version_5_of_a_description_has_predictions_parts_and_hints() {
    let folder = Folder::with(&[("own.scm", include_str!("../files/version-5.scm"))]);
    for (text, verdict, words) in [
        ("(define doubled 42) (define (half n) (/ n 2))", "correct", "not checked: `(a-third n)`"),
        ("(define doubled 41) (define (half n) (/ n 2))", "wrong", ",steps (twice 21)"),
        ("(define doubled 42) (define (half n) n)", "wrong", "part a: (half 8) gave 8"),
    ] {
        folder.write("a.scm", format!(";;; Halve a number\n{text}").as_bytes());
        let result = &results(&folder, &["--exercise", "own.scm", "a.scm"])[0];
        assert_eq!(result["verdict"], verdict, "{result}");
        assert_has(&result.to_string(), &[words]);
        assert!(!result.to_string().contains("give 42"));
    }
}

#[test]
fn the_predefined_procedure_may_not_do_the_work() {
    assert_verdicts(&[
        ("2.17", "(define old last-pair) (define (last-pair l) (old l))", "wrong", "predefined"),
        ("2.18", "(define reverse reverse)", "wrong", "the predefined `reverse` does the work"),
        ("2.18", "(define (my-reverse l) (reverse l))", "unclear", "predefined"),
        (
            "2.18",
            "(define (reverse l) ((access reverse system-global-environment) l))",
            "wrong",
            "predefined",
        ),
        ("3.55", "(define (my-partial-sums s) (partial-sums s))", "unclear", "predefined"),
        (
            "2.54",
            "(define (same? a b) (if (and (pair? a) (pair? b)) (and (same? (car a) (car b)) (same? (cdr a) (cdr b))) (eqv? a b)))",
            "correct",
            "`same?`",
        ),
    ]);
    let typed = "(define old last-pair)\n(define (last-pair l) (old l))\n,check 2.17\n";
    assert_has(&Folder::with(&[]).pipe(&[], typed).out, &["the predefined `last-pair`"]);
}

#[test]
fn a_failure_is_unclear_under_any_other_name_or_interface() {
    let horner = "(define (horner-eval x terms)";
    assert_verdicts(&[
        ("2.17", "(define (last-pair? l) (null? (cdr l)))", "unclear", "`(last-pair items)`"),
        ("3.30", "(define (ripple-carry a b s c) (if a b s c))", "unclear", "cannot be run"),
        (
            "3.23",
            "(define (make-deque) (lambda (m) (case m ((empty-deque?) #t))))",
            "unclear",
            "as a message",
        ),
        (
            "4.6",
            "(define (let->combination e) (cons (make-lambda (map car (cadr e)) (cddr e)) (map cdr (cadr e))))",
            "wrong",
            "turns it into",
        ),
        (
            "3.79",
            "(define (solve-2nd f dt y0 dy0) (define y (integral dy y0 dt)) (define dy (integral y dy0 dt)) y)",
            "error",
            "`dy`",
        ),
        (
            "2.34",
            &format!(
                "{horner} (define accumulated 0) (if (null? terms) accumulated (+ (car terms) (* x (horner-eval x (cdr terms))))))"
            ),
            "wrong",
            "with `accumulate`",
        ),
        (
            "2.34",
            &format!(
                "{horner} (define (go f l) (if (null? l) 0 (f (car l) (go f (cdr l))))) (go (lambda (a b) (+ a (* x b))) terms))"
            ),
            "unclear",
            "whether `go`",
        ),
    ]);
}

#[test]
fn a_later_part_is_left_out_only_where_the_exercise_has_parts() {
    let text = "(define (twice n) (+ n n))\n;; b.\n(define (twice n) n)";
    let description = include_str!("../files/version-4.scm");
    for (description, verdict) in
        [(description, "correct"), (&description.replace("(parts)", ""), "wrong")]
    {
        let folder = Folder::with(&[("own.scm", description), ("a.scm", text)]);
        assert_eq!(results(&folder, &["--exercise", "own.scm", "a.scm"])[0]["verdict"], verdict);
    }
    let [right, wrong] =
        [include_str!("../../docs/examples/with-abs.scm"), "(define (safe? k board) #t)"];
    let folder = Folder::with(&[("ex2.42.scm", &format!("{right}\n;; c: the column\n{wrong}"))]);
    assert_eq!(results(&folder, &["ex2.42.scm"])[0]["verdict"], "wrong");
}

#[test]
fn a_passage_that_cannot_be_read_fails_only_its_own_exercise() {
    let text = ";; Exercise 2.17\n(define (last-pair l) (list (last l)))\n(display (last-pair '(é))\n\n\
                ;; Exercise 2.18\n(define (reverse l) (fold cons '() l))\n";
    let all = results(&Folder::with(&[("notes.scm", text)]), &["--exercise", "2.17,2.18", "."]);
    assert_has(&all[0].to_string(), &["\"error\"", "notes.scm:3"]);
    assert_has(&all[1].to_string(), &["\"correct\"", "as a whole cannot be read"]);
}

#[test]
fn what_is_supplied_comes_with_the_line_that_loads_it() {
    let gate = "(define (or-gate a b out) (define (f) (after-delay or-gate-delay (lambda () (set-signal! out (max (get-signal a) (get-signal b)))))) (add-action! a f) (add-action! b f))";
    assert_verdicts(&[
        ("3.28", gate, "correct", "start it with (load-section \\\"3.3.4\\\")"),
        (
            "4.62",
            "(rule (last-pair (?x) (?x))) (rule (last-pair (?a . ?b) ?c) (last-pair ?b ?c))",
            "correct",
            "add-rules!",
        ),
    ]);
}

#[test]
fn each_of_several_files_is_checked_for_its_own_exercise() {
    let folder = Folder::with(&[
        ("ex2.17.scm", "(define (last-pair l) (list (last l)))"),
        ("ex2.18.scm", "(define (reverse l) (fold cons '() l))"),
    ]);
    assert_eq!(folder.run(&["check", "ex2.17.scm", "ex2.18.scm"]).status, 0);
}
