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
    assert_has(
        &folder.run(&["init"]).out,
        &[&format!("Your file is .{}exercise.scm", std::path::MAIN_SEPARATOR), "worked answers"],
    );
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
    let code = |text: &str| text.split_once("\n\n").unwrap().1.to_owned();
    assert_eq!(code(&folder.read("ex2.42.scm")), code(&stub));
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

/// The name, the count and the agreement in each row that `,compare` gives after some entries.
fn compared(entries: &str, size: usize) -> Vec<String> {
    let folder = filled(RIGHT);
    let ran = folder.pipe(&["-i", "queens.scm"], &format!("{entries}\n,compare {size}\n"));
    let table = ran.out.rsplit("deepest").next().unwrap();
    let row = |line: &str| {
        let cells = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        cells.take(3).collect::<Vec<_>>().join(" | ")
    };
    table.lines().skip(1).map(row).collect()
}

const WORKED: &str = "1. safe? at safe.scm:10 | 4 | yes";

#[test]
fn a_changed_helper_makes_a_new_row_and_changes_no_old_one() {
    let entries = "(define (clash? a b) (= (car a) (car b)))
        (define (safe? k ps) (not (any (lambda (p) (clash? (car ps) p)) (cdr ps))))
        (define (clash? a b) (attacks? a b))
        (define (unrelated) 0)
        (define (attacks? a b) #t)";
    let rows = [
        WORKED,
        "2. safe?: (not (any (lambda (p) (c... | 720 | no",
        "3. clash?: (attacks? a b) | 4 | yes",
        "4. attacks?: #t | 0 | no",
    ];
    assert_eq!(compared(entries, 6), rows);
}

#[test]
fn the_definitions_that_finish_an_attempt_are_part_of_it() {
    let helper_last = "(define (safe? k ps) (fine? ps))\n(define (fine? ps) #f)";
    assert_eq!(compared(helper_last, 6), [WORKED, "2. safe?: (fine? ps) | 0 | no"]);
    assert_eq!(compared(",reload\n(length (queens 5))", 6), [WORKED]);
    let rows = compared(",load rules/rooks.scm\n,load rules/torus.scm", 6);
    assert_eq!(rows[1], "2. safe? at rules/rooks.scm:5 | 720 | no");
    assert_eq!((rows.len(), &rows[2][..27]), (3, "3. safe? at rules/torus.scm"));
}

#[test]
fn an_attempt_keeps_the_data_that_it_had() {
    let entries = "(define calls 0) (define answer (list #f))
        (define (safe? k ps) (set! calls (+ calls 1)) (car answer))
        (queens 2)
        (set-car! answer #t)";
    let rows = compared(entries, 4);
    assert_eq!(
        rows[1..],
        ["2. safe?: (car answer) | 0 | no", "3. (set-car! answer #t) | 256 | no"]
    );
}

#[test]
fn an_attempt_that_is_about_to_explode_is_stopped() {
    let folder = filled("#t");
    let ran = folder.run(&["compare", "exercise.scm", "rules/rooks.scm"]);
    assert_has(&ran.out, &["no  stopped: it keeps 46,656 boards at size 6", "40,320"]);
    assert_eq!(ran.status, 0);
}

#[test]
fn explain_gives_only_a_reason_that_the_program_had() {
    let explained = filled(ROWS_ONLY).run(&["explain", "exercise.scm", "--size", "3"]).out;
    assert_has(&explained, &["same row", "kept, unlike", "the queens"]);
    assert!(!explained.contains("diagonal") && !explained.contains("wrong"), "{explained}");
}

#[test]
fn the_tree_fits_a_slide_or_is_declined() {
    let folder = filled(ROWS_ONLY);
    folder.run(&["explain", "--size", "5", "--svg", "tree.svg"]);
    let svg = folder.read("tree.svg");
    let sides: Vec<f64> = svg.split('"').take(6).filter_map(|it| it.parse().ok()).collect();
    assert!(sides[0] <= 1920.0 && sides[1] <= 1080.0, "{sides:?}");
    // Of the 220 candidates, 53 are kept.
    assert_eq!(svg.matches("class=\"refused\"").count(), 167);

    let ran = folder.run(&["explain", "exercise.scm", "--size", "5", "--svg", "rooks.svg"]);
    assert_has(&ran.err, &["120 boards in column 5", "too many"]);
    assert!(ran.status == 1 && !folder.path("rooks.svg").exists());
}
