//! No tool of the REPL changes the session, or says of it what is not so.

use crate::common::{Folder, Ran, assert_has};

fn typed(entries: &str) -> Ran {
    Folder::with(&[]).pipe(&[], entries)
}

/// What `,save` says at the place of `SAVE`, and the value of an expression after the saved file.
fn saved(entries: &str, then: &str) -> (String, String) {
    let folder = Folder::with(&[]);
    let said = folder.pipe(&[], &entries.replace("SAVE", ",save saved.scm")).out;
    (said, folder.run(&["saved.scm", "-e", then]).out)
}

#[test]
fn what_a_section_or_eval_has_defined_is_saved() {
    assert_eq!(saved("(load-section \"3.3.4\")\nSAVE\n", "(get-signal (make-wire))").1, "0\n");
    assert_eq!(saved("(eval '(define z 1) system-global-environment)\nSAVE\n", "z").1, "1\n");
}

#[test]
fn a_save_in_a_pause_keeps_each_change_or_gives_the_true_reason() {
    let start = "(define n 0) (define p (list 0))
        (define (f) (set! n (+ n 1)) (breakpoint) (set-car! p n))\n(f)\n";
    assert_has(&saved(&format!("{start}SAVE\n"), "n").0, &["Not kept: (f) (it is paused"]);
    assert_eq!(saved(&format!("{start}(set! n (* n 7))\nSAVE\n"), "n").1, "7\n");

    let (said, _) = saved(&format!("{start}(set-car! p (+ n 5))\n,continue\nSAVE\n"), "n");
    assert_has(&said, &["(it was typed in a pause", "Not kept: (f) (what was typed while"]);
    assert!(!said.contains("random"), "{said}");
}

#[test]
fn a_local_that_was_not_kept_is_never_taken_for_the_global() {
    let start = "(define-syntax-rule (first-of e) (car e)) (define x 'global)";
    for call in [
        "(define (f x) (first-of x)) (f (random 1))",
        "(define (f y) (let ((x y)) (first-of x))) (f (random 1))",
        "(let ((x (random 1))) (first-of x))",
        "(eval '(define (f x) (car x)) system-global-environment) (f (random 1))",
        "(define-syntax-rule (make f v) (define (f v) (car v))) (make f x) (f (random 1))",
    ] {
        let ran = typed(&format!("{start}\n{call}\n,debug\n(list x)\n"));
        assert!(ran.out.ends_with("(0)\n") || ran.err.contains("was not kept"), "{call}: {ran:?}");
    }
}

#[test]
fn debug_is_about_the_last_error_or_none() {
    let entries = "(define (f x) (car x))\n(f 1)\n(define (g l) (g (cons l l)))\n(g 0)\n,debug\n";
    let ran = Folder::with(&[]).pipe(&["--max-memory", "20M"], entries);
    assert_has(&ran.err, &["out of memory", "has no calls to look at"]);
}

#[test]
fn a_search_in_a_pause_leaves_the_paused_search_alone() {
    let ran = typed(
        "(define (g) (let ((a (amb 1 2 3))) (breakpoint) (require (> a 1)) a))
         (g)\n(amb 7 8)\ntry-again\n,continue\n,continue\ntry-again\n",
    );
    assert_has(&ran.out, &["7\n8\n", "a = 2\n2\n", "a = 3"]);
}

#[test]
fn a_break_among_processes_pauses_once_in_its_procedure() {
    let entries = "(define n 0) (define (p) (set! n (+ n 1))) (define (q) (set! n (* n 2)))
        \n,break p\n(parallel-execute q p q)\n,continue\n,continue\n";
    for seed in 0..20 {
        let out = Folder::with(&[]).pipe(&["--seed", &seed.to_string()], entries).out;
        let pauses: Vec<&str> = out.lines().filter(|line| line.starts_with("Paused")).collect();
        assert!(matches!(pauses[..], [only] if only.contains("(p)")), "{seed}: {out}");
    }
}

#[test]
fn the_steps_stop_where_the_clock_or_the_input_is_read() {
    let waiting = "(define (wait) (if (< (real-time) 1e18) (wait) 0))\n,steps (wait)\n";
    assert_has(&typed(waiting).out, &["reads the clock"]);
    assert_has(&typed(",steps (+ 1 (read))\n(* 6 7)\n").out, &["reads the input", "42\n"]);
}

#[test]
fn help_knows_where_a_name_came_from() {
    let folder =
        Folder::with(&[("m.rkt", "#lang racket\n(provide half)\n(define (half n) (/ n 2))")]);
    let entries = ",help make-machine\n(load-section \"5.2\")\n,help make-machine\n\
        (load-section \"4.2\")\n,help eval\n(require \"m.rkt\")\n,help half\n";
    let ran = folder.pipe(&[], entries);
    assert_has(&ran.err, &["to get it, use (load-section \"5.2\")"]);
    assert_has(
        &ran.out,
        &["(make-machine register-names", "section 5.2", "section 4.2", "(half n)"],
    );
}

#[test]
fn garbage_is_collected_before_memory_is_refused() {
    let folder = Folder::with(&[
        ("part.scm", &"(define (one) 1)\n".repeat(50)),
        ("top.scm", &format!("(iota 20000) (length '({}))\n", "1 ".repeat(300)).repeat(60)),
    ]);
    let keep = "(define keep (iota 400000))";
    let again = |what| format!("{keep} (do ((i 0 (+ i 1))) ((= i 40) 'done) (iota 20000) {what})");
    for flags in [&[][..], &["--no-compile"]] {
        for program in [
            again("(eval (cons '+ (make-list 20 1)) system-global-environment)"),
            format!("{keep} (load \"top.scm\") 'done"),
            again("(if (= 0 (remainder i 8)) (load \"part.scm\"))"),
        ] {
            let ran = folder.run(&[flags, &["--max-memory", "8M", "-e", &program]].concat());
            assert_eq!(ran.out, "done\n", "{flags:?} {program}: {}", ran.err);
        }
    }
}

#[test]
fn a_macro_that_would_fill_the_memory_is_refused() {
    for (pattern, rest) in [("a . b", ". b"), ("a b ...", "b ...")] {
        let rules = format!("(syntax-rules () ((_) 0) ((_ {pattern}) (+ 1 (count {rest}))))");
        let text = format!("(define-syntax count {rules}) (count {})", "1 ".repeat(15_000));
        let ran = Folder::with(&[("p.scm", &text)]).run(&["--max-memory", "50M", "p.scm"]);
        assert_has(&ran.err, &["or is too large"]);
    }
}
