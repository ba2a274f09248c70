//! The small interpreter in `mini/`.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::common::{Folder, Ran, assert_has, finish, run};

/// `cargo test` has built it already, unless only some tests were asked for.
static MINI: LazyLock<PathBuf> = LazyLock::new(|| {
    let arguments = ["build", "--example", "mini", "--message-format", "json"];
    let built = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let program = |message: serde_json::Value| Some(message["executable"].as_str()?.into());
    messages.flatten().find_map(program).expect("mini builds")
});

fn mini(files: &[&str], input: &str) -> Ran {
    let mut command = Command::new(&*MINI);
    command.args(files).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(&mut command, input)
}

fn mini_on(program: &str) -> Ran {
    let folder = Folder::with(&[("a.scm", program)]);
    mini(&[folder.path("a.scm").to_str().unwrap()], "")
}

#[test]
fn it_finds_92_solutions() {
    let ran = mini(&["scheme/queens.scm"], "");
    assert_eq!((ran.status, ran.out.lines().last()), (0, Some("92 solutions")));
    assert_eq!(ran.out, run(&["scheme/queens.scm"]).out);
}

#[test]
fn it_agrees_with_sicp_run_on_every_other_safe() {
    let folder = Folder::with(&[("show.scm", "(display (map queens '(1 4 5 7)))")]);
    let show = folder.path("show.scm");
    let others = ["scheme/safe", "scheme/rules"].map(|it| std::fs::read_dir(it).unwrap());
    let others: Vec<PathBuf> = others.into_iter().flatten().map(|it| it.unwrap().path()).collect();
    assert_eq!(others.len(), 7);
    for other in others {
        let files = ["scheme/queens.scm", other.to_str().unwrap(), show.to_str().unwrap()];
        let (small, large) = (mini(&files, ""), run(&files));
        assert_eq!((small.status, small.err), (0, String::new()));
        assert!(small.out == large.out && small.out.ends_with(')'), "{other:?}");
    }
}

#[test]
fn a_mistake_is_an_error_with_its_cause_and_its_place() {
    let nested = "(".repeat(100_000);
    for (program, cause) in [
        ("(define (f) (+ 1 (f))) (f)", "the recursion is more than 100000 deep"),
        ("(define (f) (let ((x (cond ((and (f) 1) 2)))) x)) (f)", "the recursion is more"),
        (&nested, "nested more than 1000 deep"),
        ("(* 4611686018427387904 2)", "does not fit"),
        ("(- -9223372036854775808)", "does not fit"),
        ("99999999999999999999", "does not fit"),
        ("(remainder 1 0)", "division by zero"),
        ("(nowhere 1)", "`nowhere` is not defined"),
        ("(car '())", "`car` failed on the arguments (()): it needs a pair"),
        ("(abs 1 2)", "`abs` takes 1 argument(s), but got 2"),
        ("(1 2)", "1 is not a procedure"),
        ("(if)", "but found (if)"),
        ("(let (x 1) x)", "a list of bindings"),
        ("(lambda (1) 1)", "a list of names"),
        ("(define (f))", "a body"),
        ("(cond 1)", "a clause"),
        ("()", "but found ()"),
        ("#trouble", "cannot read \"#trouble\""),
        ("(if #false 0 (car #true))", "(#t): it needs a pair"),
        ("1.5", "cannot read \".\""),
        ("(list 1", "is a `)` missing?"),
        (")", "closes nothing"),
        ("(load \"absent.scm\")", "cannot load"),
        ("(load \"a.scm\")", "the recursion is more"),
    ] {
        let ran = mini_on(&format!("; first\n{program}"));
        assert_eq!(ran.status, 1, "{cause}");
        assert_has(&ran.err, &["a.scm:2: ", cause]);
    }
}

#[test]
fn long_chains_are_made_by_tail_calls_and_are_freed() {
    for link in ["(cons n chain)", "(list chain)", "(lambda () chain)"] {
        let ran = mini_on(&format!(
            "(define (grow n chain)
               (cond ((= n 0) chain)
                     (else (let ((m (- n 1))) (and #t (or #f (if #t (grow m {link}))))))))
             (display (null? (grow 300000 '())))"
        ));
        assert_eq!((ran.status, &*ran.out), (0, "#f"), "{}", ran.err);
    }
}

#[test]
fn the_repl_takes_several_lines_and_goes_on_after_an_error() {
    let ran = mini(
        &[],
        "\u{feff}(define (twice x)\r\n  (* 2 x))\r\n(twice y)\n(cons (twice 21) 'a)\n(car",
    );
    assert_eq!((ran.status, &*ran.out), (1, "(42 . a)\n"));
    assert_has(&ran.err, &["`y` is not defined", "is a `)` missing?"]);
}

#[test]
fn it_is_as_small_as_its_readme_says() {
    let files = std::fs::read_dir("mini").unwrap().map(|entry| entry.unwrap().path());
    let code = files.filter(|it| it.extension().is_some_and(|it| it == "rs" || it == "scm"));
    let lines: usize = code.map(|it| std::fs::read_to_string(it).unwrap().lines().count()).sum();
    assert!((700..=800).contains(&lines), "{lines}");
}
