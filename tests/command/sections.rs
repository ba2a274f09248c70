//! The evaluators and machines of chapters 4 and 5, as a student starts and changes them.

use crate::common::{Folder, assert_has};

const FACTORIAL: &str = "(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n)))";

/// What a section prints, with the reports of any errors, for some input, after a program has started its loop.
fn session(section: &str, program: &str, input: &str) -> String {
    let ran =
        Folder::with(&[]).pipe(&["-e", &format!("(load-section \"{section}\") {program}")], input);
    assert_eq!(ran.status, 0, "{section}: {}", ran.err);
    ran.out + &ran.err
}

#[test]
fn each_loop_goes_on_after_an_error_and_prints_no_environment() {
    let input = format!("{FACTORIAL} (car 0) unknown (list factorial) (factorial 5)");
    for (section, start) in [
        ("4.1", "(driver-loop)"),
        ("4.1.7", "(driver-loop)"),
        ("4.2", "(driver-loop)"),
        ("4.3", "(driver-loop)"),
        ("5.4", "(start eceval)"),
    ] {
        let said = session(section, start, &input);
        assert_has(
            &said,
            &["needs a pair", "Unbound variable unknown", "<procedure-env>", "\n120\n"],
        );
    }
}

#[test]
fn the_lazy_evaluator_waits_and_remembers() {
    let input = "((lambda (a b) (+ a a)) (begin (display 'once) 2) (car 0))";
    assert_has(&session("4.2", "(driver-loop)", input), &["\nonce\n", "\n4\n"]);
}

#[test]
fn amb_tries_again_and_undoes_assignments() {
    let input = "(define n 0) (let ((x (an-element-of '(1 2 3)))) (set! n (+ n x)) (require (or (= x 1) (> x 2))) n) \
                 try-again try-again try-again";
    assert_has(
        &session("4.3", "(driver-loop)", input),
        &["\n1\n", "\n3\n", "no more values", "no current problem"],
    );
}

#[test]
fn the_query_system_has_a_data_base() {
    let input = "(lisp-value > ?x 1) (assert! (rule (rich ?p) (and (salary ?p ?a) (lisp-value > ?a 100000)))) \
                 (rich ?who) (lives-near ?x (Bitdiddle Ben)) (append-to-form ?x (b) (a b))";
    assert_has(
        &session("4.4", "(query-driver-loop)", input),
        &[
            "needs a value for ?x",
            "(rich (Warbucks Oliver))",
            "(Reasoner Louis)",
            "(append-to-form (a) (b) (a b))",
        ],
    );
}

#[test]
fn the_stack_has_the_figures_that_the_book_prints() {
    let interpreted = session("5.4", "(start eceval)", &format!("{FACTORIAL} (factorial 5)"));
    assert_has(&interpreted, &["(total-pushes = 144 maximum-depth = 28)"]);
    let compiled =
        session("5.5", &format!("(compile-and-go '{FACTORIAL})"), "(factorial 'x) (factorial 5)");
    assert_has(&compiled, &["needs a number", "(total-pushes = 31 maximum-depth = 14)"]);
}

#[test]
fn compiled_code_means_what_the_evaluator_does() {
    let program = "(begin (define n 1) (define (pick) (set! n (+ n 1)) (lambda (a b c) (list a b c n))) \
                   (cons (cond ((< n 1) 'no) (else 'yes)) ((pick) ((lambda () 1)) \"two\" (if false 0))))";
    let wanted = "(yes 1 two #f 2)";
    assert_has(&session("5.5", &format!("(compile-and-go '{program})"), ""), &[wanted]);
    assert_has(
        &session("5.4", "(start eceval)", "(begin (define n 1) (set! n 2) (list n (if false 0)))"),
        &["(2 #f)"],
    );
}

#[test]
fn a_students_definition_is_used_and_nothing_else_breaks() {
    let program = "(define (true? x) (eq? x 'yes)) (define apply-in-underlying-scheme apply)
        (display (list (eval '(if 'no (+ 1 1) (+ 1 2)) the-global-environment)
                       (apply + 1 '(2)) (eval '(sqrt 16) user-initial-environment)))";
    assert_eq!(session("4.1", program, "").trim(), "(3 3 4)");
    assert_has(
        &session("5.4", "(define (false? x) #t) (start eceval)", "(if 1 2 3)"),
        &["value:\n3"],
    );
}

#[test]
fn a_missing_name_says_where_it_is_from() {
    for (name, place) in [
        ("make-machine", "5.2"),
        ("setup-environment", "4.1"),
        ("qeval", "4.4"),
        ("if-fail", "4.52"),
    ] {
        assert_has(&Folder::with(&[]).run(&["-e", &format!("({name} 1)")]).err, &[place]);
    }
}

#[test]
fn a_stub_holds_what_its_exercise_changes_and_that_is_the_answer() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "--exercise", "4.6", "work"]);
    let call = "(cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))";
    let clause = "((tagged-list? exp 'let) (eval (let->combination exp) env))";
    let stub = folder.read("work/ex4.6.scm").replace("<??>)", call);
    let filled = stub.replace(";; A new special form goes above this line.", clause);
    folder.write("work/ex4.6.scm", (filled + "(driver-loop)").as_bytes());
    assert_eq!(folder.path("work").read_dir().unwrap().count(), 1);
    assert_has(&folder.pipe(&["work/ex4.6.scm"], "(let ((x 6)) (* x 7))").out, &["\n42\n"]);
    assert_has(&folder.run(&["check", "--exercise", "4.1-4.21", "work"]).out, &["1 of 15 correct"]);
}

fn report_on(exercise: &str, answer: &str) -> String {
    Folder::with(&[("a.scm", answer)]).run(&["check", "--exercise", exercise, "a.scm"]).out
}

#[test]
fn what_may_not_be_a_mistake_is_not_blamed() {
    let with_defines = "(define (f x) (define (even? n) (or (= n 0) (odd? (- n 1))))
        (define (odd? n) (and (> n 0) (even? (- n 1)))) (even? x))";
    assert_has(&report_on("4.21", with_defines), &["incomplete"]);
    let own_trial = "(define machine (error \"a label is used twice\"))";
    assert_has(&report_on("5.8", own_trial), &["incomplete"]);

    let two_dwellings = "(define (dwelling) (let ((floor (amb 1 2))) (list (list 'baker floor))))
        (define (dwelling) (amb (1 2)))";
    let two_queens = "(define (queens n) (amb (safe? n 1))) (define (queens n) (amb '(1)))";
    let with_buttons = "(data-paths (registers ((name p) (buttons ((name p<-1))))))
        (controller (p<-1) again (test (op =) (reg n) (const 0)) (branch (label end))
                    (p<-*) (goto (label again)) end)";
    let unchanged = "(define (lookup-label labels name)
        (cdr (or (assoc name labels) (error \"no such label\" name))))";
    assert_has(&report_on("5.8", unchanged), &["incomplete"]);
    let factory = "(define (make-list-of-values evaluator syntax) (syntax 'no-operands?))";
    for (exercise, answer) in
        [("4.40", two_dwellings), ("4.44", two_queens), ("5.2", with_buttons), ("4.1", factory)]
    {
        assert_has(&report_on(exercise, answer), &["unclear"]);
    }
}

#[test]
fn an_error_of_ones_own_that_only_prints_is_not_blamed() {
    let right = crate::answers::another_answer("4.12");
    let answer = format!("(define (error . words) (display words)) {right}");
    assert_has(&report_on("4.12", &answer), &["unclear", "an `error` of its own"]);
}
