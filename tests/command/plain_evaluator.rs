//! `--no-compile`. What programs mean there is tested with the language.

use crate::common::{Folder, Ran, assert_has, run};

fn plain(arguments: &[&str]) -> Ran {
    run(&[&["--no-compile"], arguments].concat())
}

#[test]
fn it_runs_the_queens_and_a_repl() {
    assert_eq!(plain(&["scheme/queens.scm"]).out, run(&["scheme/queens.scm"]).out);
    let ran = Folder::with(&[])
        .pipe(&["--no-compile"], "(define (f x) (car x))\n(f 1)\n(f '(2))\n,env\n");
    assert_has(&ran.err, &["<entry 1>:1:15", "in (f 1)"]);
    assert_has(&ran.out, &["2\n", "parameters: x"]);
}

#[test]
fn an_error_reads_as_it_does_on_the_machine() {
    let file = "docs/examples/mistake.scm";
    assert_has(&plain(&[file]).err, &["called from (safe? 1 '(4))", &run(&[file]).err]);
}

#[test]
fn tail_calls_take_no_stack() {
    let ping_pong = "(define (ping n) (cond ((= n 0) 'done) (else (let ((m (- n 1))) (pong m)))))
                     (define (pong n) (and #t (or #f (apply ping (list n)))))
                     (ping 300000)";
    assert_eq!(plain(&["--max-memory", "32M", "-e", ping_pong]).out, "done\n");
}

#[test]
fn the_limits_hold_and_memory_comes_back() {
    let typed = "(define (f n) (+ 1 (f n)))\n(f 1)\n(let grow ((l 0)) (grow (cons 1 l)))\n(length (iota 300000))\n";
    let ran = Folder::with(&[]).pipe(&["--no-compile", "--max-memory", "32M"], typed);
    assert_has(&ran.err, &["recursion in `f`", "keeps growing"]);
    assert_eq!(ran.out, "300000\n");
    assert_has(&plain(&["--timeout", "0.2", "-e", "(let spin () (spin))"]).err, &["out of time"]);
}

#[test]
fn garbage_is_collected_inside_a_form() {
    let churn = "(do ((i 0 (+ i 1)) (p 0 (make-vector 100 i))) ((= i 100000) (vector-ref p 0)))";
    assert_eq!(plain(&["--max-memory", "8M", "-e", churn]).out, "99999\n");
    let halves = "(begin (make-vector 1400000) (vector-length (make-vector 1400000)))";
    assert_eq!(plain(&["--max-memory", "8M", "-e", halves]).out, "1400000\n");
}

#[test]
fn what_it_leaves_out_is_named() {
    for (program, what) in [
        ("(parallel-execute void)", "processes"),
        ("(begin (amb 1 2) (amb))", "continuation"),
        ("(trace car)", "tracing"),
    ] {
        let ran = plain(&["-e", program]);
        assert_eq!(ran.status, 1);
        assert_has(&ran.err, &["leaves out", what, "<-e>:1", "without --no-compile"]);
    }
}
