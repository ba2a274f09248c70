//! The loop of editing and running: `,save`, `,restart`, `--watch`, checks, and output for editors.

use std::io::{BufRead, BufReader};

use crate::common::{Folder, assert_has, command, run};

#[test]
fn save_leaves_out_what_changed_nothing_and_names_what_it_cannot_keep() {
    let folder = Folder::with(&[
        ("lib/m.scm", "(define far 7)"),
        ("lib/use.scm", "(require \"m.scm\")"),
        ("out/keep", ""),
    ]);
    let typed = ",load lib/use.scm\n(define (slow n) (let ((i 0)) (set! i n) (iota i)))\n(length (slow 9))\n\
                 (define v (list -1))\n(set-car! v (random 9))\n,save out/s.scm\n";
    assert_has(
        &folder.pipe(&[], typed).out,
        &["Not kept: (set-car! v (random 9)) (it used random"],
    );
    assert!(!folder.read("out/s.scm").contains("(slow 9)"));
    assert_eq!(folder.run(&["out/s.scm", "-e", "far"]).out, "7\n");
}

#[test]
fn restart_forgets_everything_but_the_files() {
    let evaluator = "(define host-apply apply) (define (apply f xs) (list (host-apply f xs)))";
    let typed = "(define mine 1)\n,restart\n(apply + '(1 2))\nmine\n";
    let ran = Folder::with(&[("e.scm", evaluator)]).pipe(&["-i", "e.scm"], typed);
    assert_eq!(ran.out, "; running e.scm\n(3)\n");
    assert_has(&ran.err, &["`mine` is not defined"]);
}

#[test]
fn watch_runs_again_when_what_is_loaded_is_renamed_into_place() {
    let right = include_str!("../../docs/examples/with-abs.scm");
    let endless = "(displayln 'first) (flush-output) (let spin () (spin))";
    for (arguments, before, first, after, then) in [
        (&["--watch", "main.scm"][..], endless, "first", "(displayln 'second)", "second"),
        (&["check", "--watch", "main.scm"], "(define (queens n) 0)", "wrong", right, "correct"),
    ] {
        let folder = Folder::with(&[
            ("main.scm", "(load \"part.scm\")"),
            ("part.scm", before),
            ("new", after),
        ]);
        let mut child = command(&folder.path(""), arguments).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains(first)));
        std::fs::rename(folder.path("new"), folder.path("part.scm")).unwrap();
        assert!(lines.any(|line| line.contains(then)));
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn checks_survive_an_error_and_end_with_a_tally() {
    let ran =
        run(&["-e", "(check-equal? (car 0) 1) (check-true #t) (check-eqv? 1 2) (display 'on)"]);
    assert_eq!(ran.out, "on");
    assert_has(
        &ran.err,
        &["met an error: `car`", "expected 2, but got 1", "3 checks: 1 passed, 2 failed"],
    );
}

#[test]
fn errors_can_be_given_as_editors_parse_them() {
    let ran = run(&["--error-format", "short", "docs/examples/mistake.scm"]);
    assert!(ran.err.starts_with(
        "docs/examples/mistake.scm:2:3: error: `car` needs a pair, but got ()\n  in (newest '())\n"
    ));
}

#[test]
fn options_work_before_a_subcommand_or_say_where_they_go() {
    let file = "docs/examples/with-abs.scm";
    assert_eq!(run(&["--seed", "1", "check", file]).status, 0);
    assert_has(&run(&["--timeout", "5", "check", file]).err, &["go after it"]);
    assert!(!run(&["init", "--help"]).out.contains("--max-memory"));
    assert_has(&run(&["completions", "bash"]).out, &["--exercise"]);
    assert_has(&run(&["man"]).out, &[".TH sicp-run", "watch"]);
}
