//! The errors and traces of chapters 4 and 5 speak of the student's program.

use sicp_run::internals::interpreter::sections;

use crate::common::{Folder, assert_has};

/// All that is printed by a program that follows a section, whether that is lent or is a copy.
fn after_section(section: &str, program: &str, input: &str) -> [String; 2] {
    let lent = format!("(load-section \"{section}\")");
    [lent, "(load \"copy.scm\")".into()].map(|load| {
        let copy = sections::copy_of(section).unwrap();
        let folder = Folder::with(&[("a.scm", &format!("{load}\n{program}")), ("copy.scm", copy)]);
        let ran = folder.pipe(&["a.scm"], input);
        ran.out + &ran.err
    })
}

#[track_caller]
fn assert_says(section: &str, program: &str, input: &str, wanted: &[&str]) {
    after_section(section, program, input).iter().for_each(|said| assert_has(said, wanted));
}

fn running(controller: &str) -> String {
    format!(
        "(define m (make-machine '(n val continue) (list (list '* *)) '({controller}))) (start m)"
    )
}

#[test]
fn an_open_design_is_wrong_only_in_the_form_of_the_stub() {
    let verdict =
        |text: &str| Folder::with(&[("ex2.83.scm", text)]).run(&["check", "ex2.83.scm"]).out;
    assert_has(&verdict("(load-section \"2.5.2\") (define (raise x) x)"), &[": wrong"]);
    assert_has(&verdict("(define (raise x) x)"), &[": unclear", "start from the exercise's stub"]);
    assert_has(&verdict("; to do"), &[": incomplete"]);
    assert_has(&verdict("(define (lift n) (cons n 1))"), &[": unclear"]);
}

#[test]
fn an_error_in_a_machine_shows_the_machine() {
    let too_many =
        "(assign continue (label end)) (assign n (const 7)) (save continue) (save n) (save n)
                    back (restore n) (restore continue) (goto (reg continue)) end";
    let wanted =
        ["(goto (reg continue)), below the label back", "continue = 7", "its top: <label end>"];
    assert_says("5.2", &running(too_many), "", &wanted);
    let unset = running("(assign val (op *) (reg n) (const 2))");
    assert_says("5.2", &unset, "", &["the register `n` has never been given a value"]);
    assert_says(
        "5.2",
        &running("again (goto again)"),
        "",
        &["(goto again)", "(goto (label name))"],
    );
    assert_says("5.2", &running("(assign n 1)"), "", &["(assign n 1)", "(const value)"]);
}

#[test]
fn an_error_in_an_interpreted_program_shows_its_calls() {
    let input = "(define (f x) (+ 1 (g 2))) (define (g y) (car y)) (f 1) (* 6 7)";
    for section in ["4.1", "4.1.7", "4.2", "4.3"] {
        assert_says(section, "(driver-loop)", input, &["in (g 2)", "called from (f 1)", "\n42\n"]);
    }
}

#[test]
fn a_slip_in_the_evaluator_itself_has_its_place() {
    let slip = "(define (eval-if exp env) (car 5))\n(driver-loop)";
    assert_says("4.1", slip, "(if 1 2 3) (* 6 7)", &["a.scm:2:27", "\n42\n"]);
}

#[test]
fn the_usual_slips_get_a_hint() {
    assert_says("4.1", "(interpret '(let ((x 1)) x))", "", &["no special form `let`", "4.6"]);
    assert_says("4.4", "(query-results '(superviser ?a ?b))", "", &["did you mean `supervisor`?"]);
    let twice = "(define apply-in-underlying-scheme apply)
        (define (apply p args) (if (pair? p) (apply-in-underlying-scheme (cadr p) args) (error \"Unknown procedure type\" p)))
        (define apply-in-underlying-scheme apply) (apply (list 'primitive +) '(1))";
    assert_has(&Folder::with(&[]).run(&["-e", twice]).err, &["loaded twice"]);
    let lacking = "(load-section \"2.5.1\") (add (make-scheme-number 1) (make-rational 1 2))";
    assert_has(
        &Folder::with(&[]).run(&["-e", lacking]).err,
        &["`add` only for", "(rational rational)"],
    );
}

#[test]
fn traces_are_bounded() {
    let endless = "(define m (make-machine '(n) (list (list '+ +) (list '< <))
        '((assign n (const 0)) again (assign n (op +) (reg n) (const 1)) (test (op <) (reg n) (const 999)) (branch (label again)))))
        (trace-machine m) (start m)";
    for said in after_section("5.2", endless, "") {
        assert_has(&said, &["n = 2\n", "The trace stops here"]);
        assert!(said.lines().count() < 410);
    }
    assert_says(
        "5.4",
        "(trace-machine eceval) (start eceval)",
        "(+ 1 2)",
        &["val = 3", "env = <environment>"],
    );
    assert_says(
        "4.4",
        "(trace-queries) (query-results '(wheel ?who))",
        "",
        &["?who = (Bitdiddle Ben)"],
    );
}

#[test]
fn a_section_follows_only_the_books_names_and_gives_way_to_the_students_rules() {
    let own = "(define (second x) 'mine) (define (last x) 'mine) (load-section \"2.3.4\") (weight (make-leaf 'a 4))";
    assert_eq!(Folder::with(&[]).run(&["-e", own]).out, "4\n");
    let rules = "(add-rules! '((rule (append-to-form () ?y ?y))
                               (rule (append-to-form (?u . ?v) ?y (?u . ?z)) (append-to-form ?v ?y ?z))))
                 (display (list (length (query-results '(append-to-form (a b) (c) ?z)))))";
    assert_says("4.4", rules, "", &["(1)"]);
    let anew = "(set! the-global-environment (setup-environment))
                (display (possible-values '(let ((n (an-element-of '(4 5 7)))) (require (prime? n)) n)))";
    assert_says("4.3", anew, "", &["(5 7)"]);
}

#[test]
fn under_lang_sicp_amb_is_rackets() {
    let program = "#lang sicp\n(define n 0)
        (let ((x (amb 1 2 3))) (set! n (+ n 1)) (if (< x 2) (amb) n))\n(if (< n 3) (amb))";
    assert_eq!(Folder::with(&[("a.rkt", program)]).run(&["a.rkt"]).out, "2\n3\n");
}
