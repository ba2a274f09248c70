//! Exercises that a person marks, the teacher's sheet, and what is handed back.

use crate::answers::worked_answer;
use crate::classes::{LAST, zip};
use crate::common::{Folder, Ran, assert_has};

const VERSION_1: &str = include_str!("../files/sheet-version-1.csv");
const VERSION_2: &str = include_str!("../files/sheet-version-2.csv");
const ANNS: &str = r#""1001","1","0","","""#;

fn class() -> Folder {
    let essay = ";; Exercise 2.43\n;; It is <b>slower</b>.\n\n;; Exercise 2.42 takes less.\n";
    let book =
        "Student,ID,Week 3 (41)\nPoints Possible,,6\n\"Doe, Ann\",1001,\n\"Roe, Bo\",1002,\n";
    Folder::with(&[
        ("class/doeann_1001_501_ex2.17.scm", &format!("{LAST}\n\n{essay}")),
        ("class/doeann_1001_502_ex2.18.scm", "(define (reverse l) l)"),
        ("class/roebo_1002_503_ex2.43.txt", "</pre><script>alert(1)</script>\u{1b}[2J"),
        ("class/roebo_1002_504_scan.pdf", "%PDF\0\0\u{1}x"),
        ("book.csv", book),
    ])
}

fn mark(folder: &Folder, more: &[&str]) -> Ran {
    let call = "mark class --exercise 2.17,2.18 --by-hand 2.43 --sheet marks.csv";
    folder.run(&[&Vec::from_iter(call.split(' ')), more].concat())
}

fn with_sheet(sheet: &str) -> Folder {
    let folder = class();
    folder.write("marks.csv", sheet.as_bytes());
    folder
}

#[test]
fn the_first_run_writes_a_sheet_and_a_page_that_passes_nothing_over() {
    let folder = class();
    assert_eq!(mark(&folder, &["--gradebook", "book.csv"]).status, 2);
    assert_has(&mark(&folder, &[]).out, &["2.43", "to mark"]);
    assert_eq!(folder.read("marks.csv"), VERSION_2);
    assert_has(VERSION_2, &[ANNS, r#""1002","","","","#]);

    let page = folder.read("marks-answers.html");
    let (by_exercise, whole) = page.split_once("All that each").unwrap();
    assert_has(by_exercise, &["Only a part of <code>ex2.17.scm", "&lt;b&gt;slower", "#all-0"]);
    assert_has(whole, &["2.42 takes less", "&lt;script&gt;", "scan.pdf</code> cannot be shown"]);
    assert!(!page.contains("<script") && !page.contains('\u{1b}'));

    mark(&folder, &[]);
    assert!(folder.read("marks.csv") == VERSION_2 && !folder.path("marks-previous.csv").exists());
}

#[test]
fn the_gradebook_and_the_feedback_come_from_the_sheet_however_it_is_saved() {
    let filled = VERSION_2.replace(ANNS, r#""1001","1","0,5","1","- Well argued.""#);
    let as_excel_saves_it = filled
        .replace("\",\"", "\";\"")
        .replace("\"1001\"", "1001.0")
        .replace("exercise", "Exercise")
        .replace('\n', "\r\n  \r\n");
    let with_a_line = as_excel_saves_it.replacen('\u{feff}', "sep=;\n", 1);
    for filled in [filled, as_excel_saves_it, with_a_line] {
        let folder = with_sheet(&filled);
        let ran = mark(&folder, &["--gradebook", "book.csv", "--feedback", "out"]);
        assert_has(&ran.err, &["roebo (1002)  2.17, 2.18, 2.43", "left alone: Roe, Bo"]);
        assert_has(&folder.read("book-marked.csv"), &["1001,5\n", "1002,\n"]);
        let anns = ["2.5 of 3", "\n- Well argued.", "has given 0.5 of 1"];
        assert_has(&folder.read("out/doeann_1001_501_feedback.txt"), &anns);
        assert_has(&folder.read("out/roebo_1002_503_feedback.txt"), &["has not been marked yet"]);
        assert_eq!(folder.read("marks-previous.csv"), filled);

        mark(&folder, &["--feedback", "out"]);
        assert_has(&folder.read("out/doeann_1001_501_feedback.txt"), &anns);
    }
}

#[test]
fn weights_count_and_a_mark_is_rounded_once() {
    let folder = with_sheet(&VERSION_2.replace(ANNS, r#""1001","0.875","0.875","0.875","""#));
    folder.write("book.csv", folder.read("book.csv").replace(",,6", ",,100").as_bytes());
    let ran = mark(&folder, &["--weights", "2.17=0.1,2.43=3", "--gradebook", "book.csv"]);
    assert_has(&ran.out, &["3.5875"]);
    assert_has(&folder.read("book-marked.csv"), &["1001,87.5\n"]);
    assert_eq!(mark(&folder, &["--weights", "2.19=2"]).status, 2);
}

#[test]
fn every_cell_of_version_1_is_the_teachers_and_a_disagreement_is_said() {
    let folder = with_sheet(&VERSION_1.replace(ANNS, r#""1001","0","0","0.5","Late.""#));
    for _ in 0..2 {
        let said = mark(&folder, &[]).out;
        assert_has(&said, &["doeann (1001)  0.5", "2.17: the sheet has 0, but the check gives 1"]);
        assert_has(&folder.read("marks.csv"), &[r#""1001","0","0","0.5","Late.""#, "version 2"]);
    }
}

#[test]
fn a_slip_in_the_sheet_is_named_with_its_place_and_changes_nothing() {
    for (old, new, words) in [
        (ANNS, r#""1001","1","0","1-Feb","""#, "row 2 (doeann), `exercise 2.43`: `1-Feb` is not"),
        (ANNS, r#""1001","5","0","","""#, "from 0 to 1"),
        (ANNS, r#""1001","1","0","","Good"#, "row 2 (doeann) has a quote that is not closed"),
        ("\"1002\"", "1009", "row 3 (roebo) should have the id 1002"),
        ("\"roebo\",\"1002\"", "doeann,1001", "the second for that student"),
        ("\"roebo\"", "doeann", "row 3 (doeann) has the id of roebo"),
        ("\"[", "\"x[", "row 2 (doeann): the cell under `kept by sicp-run` has been changed"),
        ("needs a look", "exercise 2.18", "two columns `exercise 2.18`"),
        ("version 2", "version 3", "did not write it"),
    ] {
        let sheet = VERSION_2.replacen(old, new, 1);
        let folder = with_sheet(&sheet);
        let ran = mark(&folder, &[]);
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
        assert_eq!(folder.read("marks.csv"), sheet);
    }
}

#[test]
fn a_name_is_the_same_however_its_accents_are_written() {
    let folder = Folder::with(&[("class/Jose\u{301}/ex2.17.scm", LAST)]);
    mark(&folder, &[]);
    let sheet = folder.read("marks.csv").replace("e\u{301}\",\"\",\"1\"", "é\",\"\",\"0.25\"");
    folder.write("marks.csv", sheet.as_bytes());
    assert_has(&mark(&folder, &[]).out, &["0.25"]);
    assert_eq!(folder.read("marks.csv").lines().count(), 2);
}

#[test]
fn feedback_that_was_changed_is_kept_and_stale_feedback_goes() {
    let folder = with_sheet(VERSION_2);
    let (anns, bos) = ("out/doeann_1001_501_feedback.txt", "out/roebo_1002_503_feedback.txt");
    folder.write("out/notes.txt", b"Mine.");
    mark(&folder, &["--feedback", "out"]);
    let written = folder.read(anns);
    folder.write(anns, written.replace("Points", "Well done. Points").as_bytes());
    assert_has(&mark(&folder, &["--feedback", "out"]).err, &["1001_501_feedback.txt exists"]);
    assert_has(&folder.read(anns), &["Well done."]);

    folder.write("edited.zip", &zip(&[("a.txt", &folder.read(anns))]));
    assert_eq!(mark(&folder, &["--feedback", "edited.zip"]).status, 2);

    folder.write(anns, written.as_bytes());
    for name in ["503_ex2.43.txt", "504_scan.pdf"] {
        std::fs::remove_file(folder.path(&format!("class/roebo_1002_{name}"))).unwrap();
    }
    assert_has(&mark(&folder, &["--feedback", "out"]).err, &["no work, so left alone: roebo"]);
    assert!(!folder.path(bos).exists() && folder.path("out/notes.txt").exists());
}

#[test]
fn only_the_sentences_of_a_worked_answer_ask_for_a_look() {
    let worked = worked_answer("2.17");
    let code = &worked[worked.find("(define").unwrap()..];
    let rewrapped = worked.replace(" as\n;; ", "\n; as ").replace(". Any", ".  any");
    let folder = Folder::with(&[("class/a/ex2.17.scm", code), ("class/b/ex2.17.scm", &rewrapped)]);
    let said = folder.run(&["mark", "class", "--exercise", "2.17"]).out;
    assert_has(&said, &["2 of 2 students", "look:\n  b  2.17: ex2.17.scm has a sentence from"]);
}

#[test]
fn a_file_that_was_handed_in_again_is_judged_as_the_first_was() {
    for name in ["hw3-1.scm", "ex2.17-1.scm", "2-17-1.scm", "ex2-1.scm", "ex2_17-2.rkt"] {
        let folder = Folder::with(&[(&format!("class/doeann_1001_501_{name}"), LAST)]);
        assert_has(&folder.run(&["mark", "class", "--exercise", "2.17"]).out, &["1 of 1 student"]);
    }
}

#[test]
fn a_student_in_the_zip_of_a_class_has_only_so_many_files() {
    let names: Vec<String> = (0..20_001).map(|at| format!("ann/{at}")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (&**name, "")).collect();
    let folder = Folder::with(&[]);
    folder.write("class.zip", &zip(&files));
    assert_has(&folder.run(&["mark", "class.zip"]).out, &["more than 20000 files"]);
}
