//! `mark` loses no work in silence.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::json;

use crate::answers::results;
use crate::classes::{LAST, REVERSE, column, sheet, zip};
use crate::common::{Folder, assert_has};

#[test]
fn a_right_answer_under_any_name_gets_the_point_or_a_look() {
    let folders = ["", "work/", "2.19/", "ch3/", "week2.17/old/", ".history/", "a.zip/"];
    let stems = [
        "ex2.18",
        "hw1-2.18",
        "README",
        "ex2.17",
        "1.5",
        "2.39",
        "section-4.1",
        "queens",
        ".answer",
        "2.43",
    ];
    let ends = [".scm", "", ".rkt~", ".bak", ".md", ".tex", ".webp", ".txt", ".pdf"];
    let texts = [
        REVERSE.into(),
        REVERSE.replace("(reverse l)", "(f l)"),
        format!(";; Exercise 2.27\n{REVERSE}"),
        format!("{LAST}\n{REVERSE}"),
    ];
    let beside = [None, Some(("2.17.scm", LAST)), Some(("ex2.18.ss", "(define (reverse l) l)"))];
    let students = (
        select(folders.to_vec()),
        select(stems.to_vec()),
        select(ends.to_vec()),
        select(texts.to_vec()),
        select(beside.to_vec()),
    );
    let students = prop::collection::vec(students, 400)
        .new_tree(&mut TestRunner::deterministic())
        .unwrap()
        .current();

    let class = Folder::with(&[]);
    for (at, (folder, stem, end, text, beside)) in students.iter().enumerate() {
        let name = format!("{stem}{end}");
        match *folder {
            "a.zip/" => class.write(&format!("class/{at:03}/a.zip"), &zip(&[(&name, text)])),
            _ => class.write(&format!("class/{at:03}/{folder}{name}"), text.as_bytes()),
        }
        beside.iter().for_each(|(name, text)| {
            class.write(&format!("class/{at:03}/{name}"), text.as_bytes())
        });
    }
    let mut points = 0;
    for (row, student) in
        sheet(&class, "class", &[])["students"].as_array().unwrap().iter().zip(&students)
    {
        let has_point = row["results"][1]["verdict"] == "correct";
        let looks = row["needs_a_look"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let has_look = looks.filter_map(|it| it.split_once(": ")).any(|it| it.0.contains("2.18"));
        // Only its name or its heading could say that it is not the other exercise's answer.
        let is_anothers =
            student.3.contains("(f l)") && [student.0, student.1].concat().contains('.');
        assert!(has_point || has_look || is_anothers, "{student:?}: {row}");
        points += usize::from(has_point);
    }
    assert!((40..400).contains(&points), "{points}");
}

#[test]
fn files_that_are_accounted_for_need_no_look() {
    let folder = Folder::with(&[
        ("class/a/2.17.scm", "(load \"tools.scm\") (define (last-pair l) (end l))"),
        ("class/a/tools.scm", "(define (end l) (list (last l)))"),
        ("class/a/2.20.scm", "(define (same-parity a . b) b)"),
        ("class/a/.DS_Store", "\0"),
        ("class/a/.git/x.scm", REVERSE),
        ("class/b/2.17.scm", LAST),
        ("class/b/scan.webp", "RIFF\0"),
        ("class/b/misc.scm", "(define (g a b c d) a)"),
    ]);
    folder.run(&["init", "class/a"]);
    assert_eq!(
        column(&sheet(&folder, "class", &[]), "needs_a_look"),
        json!([[], ["2.18: misc.scm was not judged for any exercise; scan.webp was not read"]])
    );
}

#[test]
fn only_the_students_own_folder_is_evidence() {
    let folder = Folder::with(&[("week2.19/ann.scm", LAST)]);
    let whole = folder.path("week2.19").display().to_string();
    assert_eq!(column(&sheet(&folder, &whole, &[]), "points"), json!([1]));
}

#[test]
fn the_books_own_code_is_neither_credited_nor_blamed() {
    let table = "(define (lookup k t) (let ((r (assoc k (cdr t)))) (and r (cdr r))))
                 (define (insert! k v t) (set-cdr! t (cons (cons k v) (cdr t))))";
    let publishers = format!(
        ";;;;CODE FROM CHAPTER 2 OF STRUCTURE AND INTERPRETATION OF COMPUTER PROGRAMS\n{LAST}\n;; EXERCISE 2.18\n(define (reverse l) l)"
    );
    let folder = Folder::with(&[("support.scm", table), ("ch2.scm", &publishers)]);
    for result in results(&folder, &["--exercise", "2.17,2.18,3.25", "."]) {
        assert_has(&result.to_string(), &["no answer was found"]);
    }
    folder.write("3.25.scm", table.as_bytes());
    assert_eq!(results(&folder, &["--exercise", "3.25", "."])[0]["verdict"], "correct");
}

#[test]
fn a_pasted_worked_answer_is_named_as_that() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "starter"]);
    folder.write(
        "class/a/ex2.42.scm",
        (folder.read("starter/board.scm") + &folder.read("starter/safe.scm")).as_bytes(),
    );
    assert_has(
        &folder.run(&["mark", "class"]).out,
        &["0 of 1", "ex2.42.scm has the worked answer"],
    );
}

#[test]
fn the_pages_zip_is_marked_as_the_page_would() {
    let safe = "(load \"board.scm\")\n(define (safe? k b) (not (any (lambda (q) (or (= (position-row q) (position-row (car b))) \
        (= (abs (- (position-row q) (position-row (car b)))) (- k (position-column q))))) (cdr b))))";
    let record =
        |exercise: &str| json!({"version": 2, "exercise": exercise, "isDone": true}).to_string();
    let records = json!({"version": 1, "records": {"a.scm": record("2.42"), "b.scm": record("1.3"), "c.scm": record("2.18")}});
    let files = [
        ("programs/a.scm", safe),
        (
            "programs/b.scm",
            "(define (f a b c) (- (+ (* a a) (* b b) (* c c)) (square (min a b c))))",
        ),
        ("programs/c.scm", "(define (reverse l) l)"),
        ("programs/.records.json", &records.to_string()),
    ];
    let folder = Folder::with(&[]);
    folder.write("class/ann.zip", &zip(&files));
    files
        .iter()
        .for_each(|(name, text)| folder.write(&format!("class/bob/{name}"), text.as_bytes()));
    let out = folder.run(&["mark", "class", "--exercise", "1.3,2.18,2.42"]).out;
    assert_eq!(out.matches("correct  wrong  correct").count(), 2, "{out}");
}

#[test]
fn a_huge_file_costs_only_its_own_row() {
    let folder = Folder::with(&[("class/b/2.17.scm", LAST)]);
    for name in ["output.txt", "2.18.scm"] {
        folder.write(&format!("class/a/{name}"), "1\n".repeat(200_000).as_bytes());
    }
    let sheet = sheet(&folder, "class", &["--max-memory", "20M"]);
    assert_eq!(column(&sheet, "points"), json!([0, 1]));
    assert_has(
        &sheet["students"][0].to_string(),
        &["output.txt is too large", "2.18.scm is too large"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_sheet_that_cannot_be_written_is_an_error() {
    let folder = Folder::with(&[("class/a/2.17.scm", LAST)]);
    for format in ["csv", "text", "json"] {
        let mut command =
            crate::common::command(&folder.path(""), &["mark", "class", "--format", format]);
        let ran =
            crate::common::finish(command.stdout(std::fs::File::create("/dev/full").unwrap()), "");
        assert!(ran.status == 1 && ran.err.contains("cannot write the output"), "{ran:?}");
    }
}
