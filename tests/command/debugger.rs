//! Pausing a program and looking at it, and what else the REPL's prompt promises.

use crate::common::{Folder, Ran, assert_has};

const QUEENS: &str = include_str!("../../docs/examples/no-abs.scm");
const TWICE: &str = "(define (twice n) (let ((m (+ n 1))) (breakpoint) (* 2 m)))\n";

fn typed(arguments: &[&str], entries: &str) -> Ran {
    Folder::with(&[("queens.scm", QUEENS), ("twice.scm", TWICE)]).pipe(arguments, entries)
}

#[test]
fn a_breakpoint_has_its_variables_and_they_can_be_changed() {
    for flags in [&[][..], &["--no-compile"]] {
        let entries = "(list (twice 4))\n(list n m)\n(car n)\n(set! m 50)\n(define kept (lambda () m))\n\
            ,env\n,continue\n(kept)\n";
        let ran = typed(flags, &format!("{TWICE}{entries}"));
        assert_has(
            &ran.out,
            &[
                "Paused in (twice 4), at <entry 1>:1",
                "  m = 5\n",
                "(4 5)\n",
                "(current)",
                "(100)\n50\n",
            ],
        );
        assert_has(&ran.err, &["`car` needs a pair, but got 4"]);
    }
}

#[test]
fn with_no_prompt_a_breakpoint_does_nothing() {
    assert_eq!(typed(&["twice.scm", "-e", "(twice 1)", "-e", "(read)"], "input").out, "4\ninput\n");
    assert!(typed(&["-i", "twice.scm"], "(map twice '(1 2))\n").out.ends_with("(4 6)\n"));
    let answer = "(define (last-pair l) (breakpoint) (if (null? (cdr l)) l (last-pair (cdr l))))\n,check 2.17\n";
    assert!(typed(&[], answer).out.starts_with("your answer: correct"));
}

#[test]
fn a_pause_leaves_the_programs_handlers_and_port_as_they_were() {
    let entry = "(guard (e (#t (list 'caught e))) (raise (with-output-to-string (lambda () (display (twice 1))))))";
    let ran = typed(
        &["-i", "twice.scm"],
        &format!("{entry}\n(display 'seen)\n(raise 'own)\n,continue\n"),
    );
    assert_has(&ran.out, &["seen", "(caught \"4\")"]);
    assert_has(&ran.err, &["nothing handles the raised value own"]);
}

#[test]
fn a_break_has_a_condition_and_steps_go_into_and_over_calls() {
    let entries = ",break safe? (= k 3)\n(safe? 2 '(1 3))\n(list (safe? 3 '(1 4 2)) (adjoin-position 1 1 '()))\n\
        ,step\n,next\n,continue\n,unbreak\n(safe? 3 '(1 1 1))\n";
    let ran = typed(&["-i", "queens.scm"], entries);
    let paused: Vec<&str> = ran.out.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(
        paused,
        [
            "Will pause at each call of safe? where (= k 3)",
            "#t",
            "Paused at the start of (safe? 3 '(1 4 2)), at queens.scm:4",
            "Paused at the start of (clear? '(4 2) 1), at queens.scm:5",
            "`clear?` gave #t",
            "Paused at the start of (adjoin-position 1 1 '()), at queens.scm:2",
            "(#t (1))",
            "There are no breaks.",
            "#f",
        ]
    );
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
fn a_break_that_could_never_be_met_is_refused_or_explained() {
    let entries = ",break sfae?\n(define fine? safe?)\n,break fine?\n,up\n,break clear? (= depth 1)\n(safe? 1 '(1))\n,leave\n(+ 1 2)\n";
    let ran = typed(&["-i", "queens.scm"], entries);
    assert_has(
        &ran.err,
        &[
            "not one of your procedures",
            "use `,break safe?`",
            "no program is paused",
            "`depth` is not defined",
        ],
    );
    assert_has(&ran.out, &["Paused at the start of (clear? '() 1)", "\n3\n"]);
}

#[test]
fn after_an_error_the_calls_can_be_walked() {
    let entries = "(list (safe? 2 '(1 x)))\n,debug\n(list k distance)\n,calls\n,up\n,up\n,env\n,step\n,leave\n,debug\nothers\n";
    let ran = typed(&["-i", "queens.scm"], entries);
    assert_has(
        &ran.out,
        &[
            "The error was in (clear? '(x) 1)",
            "(2 1)\n",
            ">   0  (clear? '(x) 1)",
            "In the top level",
            "distance: 1",
            "\n(x)\n",
        ],
    );
    assert_has(&ran.err, &["the outermost call", "cannot go on after an error"]);
}

#[test]
fn an_entry_that_changed_something_is_not_run_again_and_nothing_is_guessed() {
    let entries = "(define m 'global) (define calls 0)\n(define (f n) (set! calls (+ calls 1)) (let ((m 2)) (car n)))\n\
        (f 7)\n,debug\n(list n calls)\nm\n,env\n";
    let ran = typed(&[], entries);
    assert_has(&ran.out, &["(7 1)\n"]);
    assert!(!ran.out.contains("global"));
    assert_has(&ran.err, &["the value of `m` was not kept", "frames of these calls were not kept"]);
}

#[test]
fn with_the_flag_an_error_pauses_and_is_shown_once() {
    let ran = typed(
        &["--debug", "queens.scm", "-e", "(safe? 2 '(1 x))", "-e", "'after"],
        "positions\n,continue\n",
    );
    assert!(ran.out.ends_with("\n(1 x)\n"), "{}", ran.out);
    assert_eq!((ran.status, ran.err.matches("error:").count()), (1, 1));
}

#[test]
fn what_was_changed_in_a_pause_is_saved_or_named() {
    let folder = Folder::with(&[("twice.scm", TWICE)]);
    let ran = folder.pipe(
        &["-i", "twice.scm"],
        "(define y (twice 1))\n(set! m 7)\n(define z 3)\n,continue\n,save s.scm\n",
    );
    assert_has(&ran.out, &["Not kept: (set! m 7)"]);
    assert_eq!(folder.run(&["s.scm", "-e", "(list y z)"]).out, "(14 3)\n");
}

#[test]
fn a_search_starts_a_new_problem_unless_it_asks_for_more() {
    let entries = "(amb 11 22 33)\n(+ 1 2)\ntry-again\n(an-element-of '())\n(define x (amb 1 2 3))\n(require (> x 1))\n(amb)\nx\n(amb)\n";
    let ran = typed(&[], entries);
    assert_eq!(
        (ran.out.as_str(), ran.err.matches("no more values").count()),
        ("11\n3\n22\n3\n", 2)
    );
    assert_eq!(typed(&["-e", "(amb 11 22)", "-e", "(an-element-of '())"], "").out, "11\n");
    assert_eq!(typed(&["-e", "(amb 11 22)", "-e", "try-again"], "").out, "11\n22\n");
}

#[test]
fn checking_changes_nothing() {
    let entries = "(put 'add '(rational rational) 'mine)\n,check 1.32\n,check 2.56\n,check 2.79\n\
        (list (accumulate + 0 '(1 2)) (get 'add '(rational rational)))\nmake-sum\n";
    let ran = typed(&[], entries);
    assert!(ran.out.ends_with("(3 mine)\n"));
    assert_has(&ran.err, &["`make-sum` is not defined"]);
}

#[test]
fn a_blank_that_no_case_reaches_is_still_incomplete() {
    let answer = "(define (last-pair l) (cond ((null? l) <??>) ((null? (cdr l)) l) (else (last-pair (cdr l)))))\n";
    let folder = Folder::with(&[("a.scm", answer)]);
    let wanted = ["incomplete", "`last-pair` is still to be filled in"];
    assert_has(&folder.run(&["check", "--exercise", "2.17", "a.scm"]).out, &wanted);
    assert_has(&folder.pipe(&["-i", "a.scm"], ",check 2.17\n").out, &wanted);
}

#[test]
fn much_data_is_told_from_a_deep_stack() {
    let folder = Folder::with(&[("all.scm", "(define (safe? k board) #t)")]);
    let ran = folder.run(&["explain", "all.scm", "--size", "9", "--max-memory", "16M"]);
    assert_has(&ran.err, &["too large for a `safe?` that refuses so little", "3,125 boards"]);
    assert!(!ran.err.contains("base case"));

    let ran =
        folder.run(&["--max-memory", "16M", "-e", "(map (lambda (n) (iota 9)) (iota 500000))"]);
    assert_has(&ran.err, &["the data made", "more of it than you meant"]);
}

#[test]
fn help_lists_the_commands_of_a_pause_only_in_a_pause() {
    let help = |before: &str| Folder::with(&[]).pipe(&[], &format!("{before}\n,help\n")).out;
    assert!(help("1").contains("Files:\n  ,load") && !help("1").contains("  ,continue"));
    assert!(help("(define (f) (breakpoint) 1) (f)").contains("In this pause:\n  ,calls"));
}
