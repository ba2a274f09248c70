//! Exercises that a person marks, and the teacher's sheet.

use crate::classes::LAST;
use crate::common::{Folder, Ran, assert_has};

const SHEET: &str = include_str!("../files/sheet-version-1.csv");

fn class() -> Folder {
    Folder::with(&[
        (
            "class/doeann_1001_501_ex2.17.scm",
            &format!("{LAST}\n\n;; Exercise 2.43\n;; It is <b>slower</b>.\n"),
        ),
        ("class/doeann_1001_502_ex2.18.scm", "(define (reverse l) l)"),
        ("class/roebo_1002_503_ex2.43.txt", "</pre><script>alert(1)</script>\u{1b}[2J"),
        ("class/roebo_1002_504_scan.pdf", "%PDF\0\0\u{1}x"),
        (
            "book.csv",
            "Student,ID,Week 3 (41)\nPoints Possible,,6\n\"Doe, Ann\",1001,\n\"Roe, Bo\",1002,\n",
        ),
    ])
}

fn mark(folder: &Folder, more: &[&str]) -> Ran {
    let call = [
        "mark",
        "class",
        "--exercise",
        "2.17,2.18,2.43",
        "--by-hand",
        "2.43",
        "--sheet",
        "marks.csv",
    ];
    folder.run(&[&call, more].concat())
}

#[test]
fn the_first_run_writes_a_sheet_and_a_page_to_read() {
    let folder = class();
    assert_eq!(mark(&folder, &["--gradebook", "book.csv"]).status, 2);
    assert_has(&mark(&folder, &[]).out, &["2.43", "to mark"]);
    assert_eq!(folder.read("marks.csv"), SHEET);
    let page = folder.read("marks-answers.html");
    assert_has(
        &page,
        &[
            "<h2>Exercise 2.43</h2>\n<h3>doeann (1001)</h3>",
            "&lt;b&gt;slower",
            "&lt;script&gt;",
            "scan.pdf</code> cannot be shown",
        ],
    );
    assert!(!page.contains("<script") && !page.contains('\u{1b}') && !page.contains("last-pair"));
}

#[test]
fn the_gradebook_and_the_feedback_come_from_the_sheet() {
    let filled = SHEET.replace(r#""1","0","","""#, r#""1","0,5","1","Well argued.""#);
    let as_excel_saves_it =
        filled.replace("\",\"", "\";\"").replace("\"1001\"", "1001").replace('\n', "\r\n");
    for filled in [filled, as_excel_saves_it] {
        let folder = class();
        folder.write("marks.csv", filled.as_bytes());
        let ran = mark(&folder, &["--gradebook", "book.csv", "--feedback", "out"]);
        assert_has(
            &ran.err,
            &[
                "Still empty in the sheet:\n  roebo (1002)  2.43",
                "empty cell, so left alone: Roe, Bo",
            ],
        );
        assert_has(&folder.read("book-marked.csv"), &["1001,5\n", "1002,\n"]);
        assert_has(
            &folder.read("out/doeann_1001_501_feedback.txt"),
            &["2.5 of 3", "Well argued.", "has given 0.5 of 1"],
        );
        assert_has(&folder.read("out/roebo_1002_503_feedback.txt"), &["has not been marked yet"]);
        assert_eq!(folder.read("marks.csv"), filled);
    }
}

#[test]
fn a_slip_in_the_sheet_is_named_with_its_place() {
    for (old, new, words) in [
        (
            r#""1","0","""#,
            r#""1","0","1-Feb""#,
            "row 2 (doeann), `exercise 2.43`: `1-Feb` is not a number",
        ),
        (r#""1","0","""#, r#""5","0","""#, "from 0 to 1"),
        ("1002", "1009", "row 3 (roebo) is for nobody"),
        ("1002", "1001", "the second for that student"),
        ("exercise 2.18", "exercise 2.19", "no column `exercise 2.18`"),
        ("needs a look", "exercise 2.19", "neither --exercise nor --by-hand"),
    ] {
        let folder = class();
        folder.write("marks.csv", SHEET.replace(old, new).as_bytes());
        let ran = mark(&folder, &[]);
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}
