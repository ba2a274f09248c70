//! An endless recursion is named, in Scheme itself and in the programs of chapters 4 and 5.

use crate::common::{Folder, assert_has, run};

#[test]
fn each_endless_recursion_is_named_with_its_first_call() {
    for (name, culprit, first) in [
        ("recursion", "`f`", "was (f 0)"),
        ("new-if", "`root-from`", "was (root-from 1. 2)"),
        ("drop", "`drop`", "was (drop '(rational 1 . 1))"),
        ("streams", "`from`", "was (from 1)"),
        ("in-evaluator", "`climb`", "was (climb 1)"),
        ("in-analyser", "`climb`", "was (climb 1)"),
        ("in-lazy", "`climb`", "was (climb 1)"),
        ("in-amb", "`climb`", "was (climb 1)"),
        ("in-machine", "`climb`", "was (climb 1)"),
        ("in-compiled-code", "`climb`", "was (climb 1)"),
        ("rule", "`above`", "was (above (Bitdiddle Ben) ?who)"),
    ] {
        let ran = run(&["--max-depth", "20,000", &format!("benches/runaways/{name}.scm")]);
        assert_has(ran.err.lines().next().unwrap(), &["recursion", culprit]);
        assert_has(&ran.err, &[first, "raise --max-depth"]);
    }
}

#[test]
fn the_limit_is_on_the_users_calls_in_progress() {
    let count = "(define (count n) (if (= n 0) 0 (+ 1 (count (- n 1)))))";
    assert_eq!(run(&["-e", count, "-e", "(count 2000000)"]).out, "2000000\n");
    for evaluator in [&[][..], &["--no-compile"]] {
        let value =
            |call| run(&[evaluator, &["--max-depth", "1000", "-e", count, "-e", call]].concat());
        assert_eq!(value("(count 990)").out, "990\n");
        assert_has(&value("(count 1100)").err, &["in `count` is more than 1,000 calls deep"]);
        assert_eq!(value("(length (map (lambda (n) (count 3)) (iota 9000)))").out, "9000\n");
        assert_has(&value("(guard (e (#t 0)) (count -1))").err, &["calls deep"]);
    }
}

#[test]
fn a_long_loop_in_an_evaluator_is_no_recursion() {
    let program =
        "(interpret '(begin (define (spin n) (if (= n 0) 'done (spin (- n 1)))) (spin 900)))";
    for section in ["4.1", "4.1.7", "4.2", "4.3", "5.4"] {
        let load = format!("(load-section \"{section}\")");
        let ran = run(&["--max-depth", "2000", "-e", &load, "-e", program]);
        assert_eq!(ran.out, "done\n", "{section}: {}", ran.err);
    }
}

#[test]
fn a_machine_shows_its_registers_and_a_driver_loop_goes_on() {
    let program = "(load-section \"5.1\") (set-register-contents! factorial-machine 'n 0)
        (start factorial-machine)";
    let ran = run(&["--max-depth", "2000", "-e", program]);
    assert_has(&ran.err, &["more than 100 items on its stack", "n = -50"]);

    let input = "(define (f) (+ 1 (f)))\n(f)\n(* 6 7)\n";
    let flags = ["--max-depth", "2000", "-e", "(load-section \"4.1\") (driver-loop)"];
    let ran = Folder::with(&[]).pipe(&flags, input);
    assert!(ran.err.contains("recursion in `f`") && ran.out.contains("42"), "{ran:?}");
}

#[test]
fn a_long_search_takes_constant_space() {
    for choice in ["(an-integer-between 1 2000000000)", "(from 1)", "(+ (amb 0 1) (from 1))"] {
        let program = format!(
            "(define tries 0) (define (from n) (amb n (from (+ n 1))))
             (let ((n {choice})) (set! tries (+ tries 1)) (require (= n 200000)) (list n tries))"
        );
        let ran = run(&["--max-memory", "4M", "--max-depth", "100", "-e", &program]);
        assert_eq!(ran.out, "(200000 1)\n", "{choice}: {}", ran.err);
    }
}
