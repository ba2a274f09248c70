//! `study`, `hint` and `answer`, with keys that come as lines. `terminal.rs` has real keys.

use crate::answers::worked_answer;
use crate::common::{Folder, assert_has};

const LAST_PAIR: &str = "(define (last-pair l) (if (null? (cdr l)) l (last-pair (cdr l))))";

#[test]
fn it_starts_at_the_beginning_and_goes_on_where_the_reader_left_off() {
    let folder = Folder::with(&[]);
    let ran = folder.pipe(&["study", "book"], "n\ns\nq\n");
    assert_has(&ran.out, &["Exercise 1.1:", "ex1.1.scm", "not done yet", "Exercise 1.2:"]);
    assert!(!ran.out.contains('\x1b') && ran.status == 0, "{ran:?}");

    folder.write("book/ex1.1.scm", worked_answer("1.1").as_bytes());
    let ran = folder.pipe(&["study", "book"], "");
    assert_has(&ran.out, &["Exercise 1.2:", "Chapter 1: 1 of 46 done"]);
    folder.write("book/ex1.1.scm", b"(define value-1 0)");
    assert_has(&folder.pipe(&["study", "book"], "").out, &["Chapter 1: 0 of 46 done"]);
}

#[test]
fn an_answer_counts_under_any_name_that_the_check_knows_but_a_worked_program_does_not() {
    let folder = Folder::with(&[("lists.scm", LAST_PAIR)]);
    assert_eq!(folder.run(&["init", "."]).status, 0);
    folder.write("copy.scm", folder.read("queens.scm").as_bytes());
    let ran = folder.pipe(&["study", "2.17"], "");
    assert_has(&ran.out, &["Your file is lists.scm", "lists.scm: correct", "2: 1 of 97 done"]);

    folder.write("ex2.17.scm", b"(define (last-pair l) l)");
    let ran = folder.pipe(&["study"], "");
    assert_has(&ran.out, &["ex2.17.scm: wrong", "lists.scm is correct", "2: 0 of 97 done"]);
}

#[test]
fn it_shows_what_the_file_prints_and_keeps_the_keys_from_the_program() {
    let text = format!("{LAST_PAIR} (for-each display-line (iota 100)) (read)");
    let ran = Folder::with(&[("ex2.17.scm", &text)]).pipe(&["study", "2.17"], "h\nq\n");
    assert_has(&ran.out, &["\n3\n", "It prints more", "waits for input", "correct", "Hint 1"]);
    assert!(!ran.out.contains("\n50\n"));
}

#[test]
fn the_list_leads_to_any_exercise_and_its_stub_comes_with_those_that_it_loads() {
    let folder = Folder::with(&[]);
    let ran = folder.pipe(&["study"], "l\n9.9\n4\n4.8\nr\n(+ 20 22)\n,quit\nq\n");
    assert_has(&ran.out, &["1.46", "no `9.9`", "4.79", "builds on 4.6", "\n42\n"]);
    assert_has(&folder.read("ex4.8.scm"), &["(load \"ex4.6.scm\")"]);
    assert_eq!(folder.read(".sicp-study"), "sicp-run study 1\nat 4.8\n");
}

#[test]
fn a_worked_answer_is_shown_only_to_one_who_has_done_the_exercise() {
    let folder = Folder::with(&[("ex2.17.scm", "(define (last-pair l) l)")]);
    let is_shown = |number: &str| {
        let answer = worked_answer(number);
        let ran = folder.run(&["answer", number]);
        let by_key = folder.pipe(&["study", number], "a\n").out.contains(&answer);
        assert_eq!((ran.status == 0, ran.out.contains(&answer)), (by_key, by_key), "{ran:?}");
        by_key
    };
    assert!(!is_shown("2.17"));
    folder.write("ex2.17.scm", LAST_PAIR.as_bytes());
    assert!(is_shown("2.17"));

    assert_has(&folder.pipe(&["study", "1.13"], "d\n").out, &["Write your answer"]);
    folder.write("ex1.13.scm", b";; By induction.");
    assert!(!is_shown("1.13"));
    folder.pipe(&["study", "1.13"], "d\n");
    assert!(is_shown("1.13"));
    folder.write("ex1.13.scm", b"");
    assert!(!is_shown("1.13"));
}

#[test]
fn hints_come_one_at_a_time() {
    let folder = Folder::with(&[]);
    let first = folder.run(&["hint", "1.16"]).out;
    assert_has(&first, &["Hint 1 of 2", "sicp-run hint 1.16 2"]);
    assert!(!first.contains("Hint 2"));
    assert_has(&folder.run(&["hint", "1.16", "2"]).out, &["Hint 2 of 2"]);
    assert_has(&folder.pipe(&[], ",hint 1.16\n,hint 1.16\n").out, &["Hint 1 of 2", "Hint 2 of 2"]);
    assert_eq!(folder.run(&["hint", "2"]).status, 2);
}

#[test]
fn a_bookmark_of_version_1_is_read_and_one_that_cannot_be_is_left_alone() {
    let stored = include_str!("../files/study-version-1.txt");
    let folder = Folder::with(&[(".sicp-study", stored), ("ex2.9.scm", ";; The widths add.")]);
    assert_has(&folder.pipe(&["study"], "s\n").out, &["Exercise 2.40:", "2: 1 of 97 done"]);
    assert_eq!(folder.read(".sicp-study"), stored.replace("2.40", "2.41"));

    for (text, why) in [("sicp-run study 2\nnew", "a later sicp-run"), ("at 1.1", "line 1")] {
        folder.write(".sicp-study", text.as_bytes());
        assert_has(&folder.pipe(&["study", "1.3"], "").err, &[".sicp-study", why]);
        assert_eq!(folder.read(".sicp-study"), text);
    }
}
