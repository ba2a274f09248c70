//! A newcomer's way through exercise 2.42, from `init` to the experiments at the REPL.

use serde_json::Value;

use crate::common::{Folder, assert_has};

const RIGHT: &str =
    "(every (lambda (row gap) (not (memv (- (car positions) row) (list 0 gap (- gap)))))
    (cdr positions) (iota (- k 1) 1))";
const ROWS_ONLY: &str = "(not (memv (car positions) (cdr positions)))";

/// A folder from `init`, whose stub has been filled in with this body for `safe?`.
fn filled(safe: &str) -> Folder {
    let folder = Folder::with(&[]);
    assert_has(&folder.run(&["init"]).out, &["Your file is ./exercise.scm", "worked answers"]);
    let text =
        folder.read("exercise.scm").replace(" <??>)\n\n;; The board", " '())\n\n;; The board");
    let text = text.replacen("  <??>)", "  (cons new-row rest-of-queens))", 1);
    folder.write("exercise.scm", text.replace("  <??>)", &format!("  {safe})")).as_bytes());
    folder
}

fn result(folder: &Folder) -> Value {
    let ran = folder.run(&["check", "exercise.scm", "--format", "json"]);
    serde_json::from_str::<Value>(&ran.out).unwrap()["results"][0].take()
}

#[test]
fn the_filled_stub_runs_and_is_correct_with_no_note() {
    let folder = filled(RIGHT);
    let ran = folder.run(&["exercise.scm"]);
    assert_eq!((ran.out.matches('♛').count(), ran.out.lines().last()), (8, Some("92 solutions")));
    let result = result(&folder);
    assert_eq!(
        (result["verdict"].as_str(), result["notes"].to_string()),
        (Some("correct"), "[]".into())
    );
}

#[test]
fn there_is_one_stub_and_it_has_the_queens_of_the_worked_program() {
    let folder = Folder::with(&[]);
    folder.run(&["init"]);
    folder.run(&["init", "--exercise", "2.42"]);
    let stub = folder.read("exercise.scm");
    assert_eq!(folder.read("ex2.42.scm"), stub.replace("exercise.scm", "ex2.42.scm"));
    let worked = folder.read("queens.scm");
    assert_has(
        &stub,
        &[worked.split("\n\n").find(|it| it.starts_with("(define (queens")).unwrap()],
    );
    assert!(!stub.contains("queens.scm") && folder.path("rules/torus.scm").exists());
}

#[test]
fn the_advice_on_a_wrong_answer_pauses_in_the_call_that_it_names() {
    let folder = filled(ROWS_ONLY);
    let notes = result(&folder)["notes"].to_string();
    assert_has(
        &notes,
        &["(safe? 2 '(2 1)) gave #t", "`sicp-run -i exercise.scm`, enter `,break safe?`"],
    );
    assert!(!notes.contains("supplied") && !notes.contains("passed over"), "{notes}");
    let ran = folder.pipe(&["-i", "exercise.scm"], ",break safe?\n(safe? 2 '(2 1))\n");
    assert_has(&ran.out, &["40320 solutions", "Paused at the start of (safe? 2 '(2 1))"]);
}

#[test]
fn an_error_in_the_stub_is_reported_once() {
    assert!(!result(&filled("(cadr positions)"))["notes"].to_string().contains("skipped"));
}

#[test]
fn a_definition_that_is_replaced_by_way_of_a_third_file_is_pointed_out_once() {
    let folder = filled(ROWS_ONLY);
    let ran = folder.run(&["exercise.scm", "queens.scm"]);
    assert_has(&ran.err, &["`adjoin-position` and `safe?` from exercise.scm", "name it after"]);
    assert_eq!((ran.status, ran.err.matches("warning").count()), (0, 1));
    for later in ["exercise.scm", "safe/sums.scm", "variants/interchanged.scm"] {
        assert_eq!(folder.run(&["queens.scm", later]).err, "");
    }
}

#[test]
fn a_safe_that_is_never_called_gets_a_look() {
    let answer = include_str!("../answers/safe-is-never-called.scm");
    let ran = Folder::with(&[("class/ann/ex2.42.scm", answer)]).run(&["mark", "class"]);
    assert_has(&ran.out, &["Needs a look", "never calls `safe?`"]);
}
