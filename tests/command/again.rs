//! The REPL is still right after a second definition, a second rule and a second save.

use std::io::{BufRead, BufReader, Write};

use crate::common::{Folder, assert_has, command};

fn started() -> Folder {
    let folder = Folder::with(&[]);
    folder.run(&["init", "work"]);
    folder
}

#[test]
fn there_is_a_way_to_a_rule_and_back() {
    let entries = ",load rules/torus.scm\n(map (lambda (n) (length (queens n))) '(5 6))
        ,load rules/rooks.scm\n(length (queens 5))\n,restart nowhere.scm\n(length (queens 4))
        ,restart\n,restart queens.scm\n(length (queens 6))\n";
    let ran = started().pipe(&["-i", "work/queens.scm"], entries);
    let out = ran.out.replace('\\', "/");
    assert_has(&out, &["(10 0)\n120\n24\n; running work/queens.scm\n"]);
    assert_eq!(out.matches("; running work/rules/rooks.scm").count(), 1);
    assert!(out.ends_with("92 solutions\n4\n"), "{out}");
    assert_has(&ran.err, &["cannot load nowhere.scm"]);
}

#[test]
fn reloading_repeats_no_row() {
    let entries = ",load rules/rooks.scm\n,reload\n,reload\n,compare 4\n";
    let out = started().pipe(&["-i", "work/queens.scm"], entries).out;
    assert_eq!(out.rsplit("deepest").next().unwrap().lines().count(), 3, "{out}");
}

#[test]
fn attempts_are_dropped_and_that_is_said() {
    let many = |body: &str| -> String {
        (0..30).map(|n| format!("(define (safe? k board) (and {body} {n}))\n")).collect()
    };
    let rows = |entries: String, memory| {
        let flags = ["--max-memory", memory, "-i", "work/queens.scm"];
        let ran = started().pipe(&flags, &format!("{entries},compare 2\n"));
        assert_has(&ran.out, &["Older attempts that were dropped"]);
        assert_eq!(ran.err, "");
        ran.out.matches("safe?: ").count()
    };
    assert_eq!(rows(many("#t"), "200M"), 21);
    // Each of these holds 4 MB.
    assert_eq!(rows("(define long (iota 500000))".to_owned() + &many("long"), "40M"), 3);
}

#[test]
fn a_loaded_file_is_only_added_to() {
    let own = ";; Mine.\r\n(define (f) 1) ; why";
    let folder = Folder::with(&[("own.scm", own), ("fails.scm", "(car 0) (define g 1)")]);
    let entries =
        "(define a 2)\n,save own.scm\n,save! own.scm\n(define b 3)\n,reload\n,save! own.scm\n";
    assert_has(&folder.pipe(&["-i", "own.scm"], entries).err, &["to add what you have typed"]);
    let extended = format!("{own}\r\n\r\n(define a 2)\r\n\r\n(define b 3)\r\n");
    assert_eq!(folder.read("own.scm"), extended);

    for (entries, why) in [
        (",load fails.scm\n,save! fails.scm\n", "stops at an error"),
        (",load own.scm\n,load fails.scm\n,save! own.scm\n", "may need other files"),
        ("(load \"own.scm\")\n,restart\n,save! ./own.scm\n", "has been loaded here"),
    ] {
        assert_has(&folder.pipe(&[], &format!("(define c 4)\n{entries}")).err, &[why]);
        assert_eq!(folder.read("own.scm"), extended);
        assert_eq!(folder.read("fails.scm"), "(car 0) (define g 1)");
    }
}

#[test]
fn typed_definitions_outlast_a_change_of_the_watched_file() {
    let folder = Folder::with(&[("f.scm", "(define (f) 1)")]);
    let mut child = command(&folder.path(""), &["-i", "--watch", "f.scm"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "(define (g) 'typed) (define (f) 2) (define n (f)) 'ready").unwrap();
    assert!(lines.any(|line| line == "ready"));

    folder.write("f.scm", b"(define (f) 30) (define (h) 4)");
    assert!(lines.any(|line| line == "; the files replace what you typed for `f`"));
    writeln!(input, "(list (g) (f) n (h))").unwrap();
    drop(input);
    assert_eq!(lines.last().unwrap(), "(typed 30 30 4)");
    child.wait().unwrap();
}

#[test]
fn a_program_that_ends_inside_a_command_ends_only_that() {
    for ending in ["(exit 7)", "(read)"] {
        let entries = format!(
            "(define (safe? k board) {ending})\n,explain 2\n,steps (safe? 1 2)\n,compare 2\n\
             ,steps (map safe? '(1) '(2))\n,check\n'still-here\n"
        );
        let ran = started().pipe(&["-i", "work/queens.scm"], &entries);
        assert!(ran.out.ends_with("still-here\n"), "{ran:?}");
    }
}

#[test]
fn an_editor_gets_a_prompt_after_each_entry() {
    let ran =
        Folder::with(&[]).pipe(&["--prompt"], "(define a\n 1)\n(display a)\n(car a)\n(+ a 1)\n");
    assert_eq!((ran.out.as_str(), ran.status), ("> > 1\n> > 2\n> ", 0));
    assert!(ran.err.starts_with("error: `car`"), "{ran:?}");
}

#[test]
fn explain_reaches_the_first_size_at_which_knights_have_solutions() {
    let ran = started().run(&["explain", "work/rules/knights.scm", "--size", "10"]);
    let last: Vec<&str> = ran.out.lines().last().unwrap().split_whitespace().collect();
    assert_eq!((last[0], last[3]), ("10", "4"));
}

#[test]
fn the_stub_draws_column_1_at_the_left_whichever_end_is_newest() {
    for (adjoin, board) in [("(cons row rest)", "3 1 4 2"), ("(append rest (list row))", "2 4 1 3")]
    {
        let program = format!(
            "(define empty-board '()) (define (adjoin-position row k rest) (display 0) {adjoin})
             (show-solutions '(({board})))"
        );
        let folder = Folder::with(&[]);
        let wanted = folder.run(&["-e", "(draw-board '(2 4 1 3))"]).out + "1 solution\n";
        assert_eq!(folder.run(&["-e", &program]).out, wanted);
    }
}
