//! Flags, exit statuses, piped input, limits, and files as people save them.

use std::io::Read;

use crate::common::{Folder, assert_has, command, finish, run};

#[test]
fn exit_statuses() {
    let status = |arguments: &[&str]| run(arguments).status;
    assert_eq!(
        [status(&["-e", "1"]), status(&["-e", "(car 1)"]), status(&["-e", "(exit 7)"])],
        [0, 1, 7]
    );
    assert_eq!(
        [status(&["--nonsense"]), status(&["absent.scm"]), status(&["--max-memory", "x"])],
        [2, 2, 2]
    );
}

#[test]
fn files_share_one_environment_and_are_parsed_before_they_run() {
    let folder = Folder::with(&[
        ("a.scm", "(define x 1) (display 'a) (+ x 1)"),
        ("b.scm", "(display x)"),
        ("bad.scm", "(display 1) ("),
    ]);
    assert_eq!(
        folder.run(&["a.scm", "b.scm", "-e", "(define y 5)", "-e", "\"s\"", "-e", "-3"]).out,
        "a1\n\"s\"\n-3\n"
    );
    assert_eq!(folder.run(&["--echo", "a.scm"]).out, "a\n2\n");
    assert_eq!(folder.run(&["bad.scm"]).out, "");
}

#[test]
fn init_never_overwrites() {
    let folder = Folder::with(&[("work/exercise.scm", "mine")]);
    assert_has(&folder.run(&["init", "work"]).out, &["left alone: exercise.scm"]);
    assert_eq!(folder.read("work/exercise.scm"), "mine");
    assert_has(&folder.run(&["work/queens.scm"]).out, &["92 solutions"]);
    for part in ["safe", "variants"] {
        let count = |path| std::fs::read_dir(path).unwrap().count();
        assert_eq!(count(folder.path("work").join(part)), count(format!("scheme/{part}").into()));
    }
}

#[test]
fn piped_input_goes_on_after_an_error() {
    let ran = Folder::with(&[])
        .pipe(&[], "(define x\n 2)\n(car x) x\n(display x)\n(list (read)\n 1)\nfrom-input\n(+ 1");
    assert_eq!((ran.status, ran.out.as_str()), (1, "2\n2\n(from-input 1)\n"));
    assert_has(&ran.err, &["needs a pair", "is missing"]);
}

#[test]
fn a_driver_loop_ends_with_its_input() {
    let ran = Folder::with(&[])
        .pipe(&["-e", "(let loop () (display (eval (read) 0)) (loop))"], "(+ 1\n2) 4");
    assert_eq!((ran.status, ran.out.as_str()), (0, "34"));
    assert_eq!(run(&["-e", "(eof-object? (read))"]).out, "#t\n");
    assert_eq!(run(&["-e", "(define eof-objection 1) (read) 'not-reached"]).out, "");
}

#[test]
fn saved_definitions_load_and_replace_nothing() {
    let folder = Folder::with(&[]);
    let input = "(define (f) 'old)\n(define x 1)\n(define y (+ x 1))\n(define x 5)\n(set! y (* y 2))\n(define (f) (list x y))\n(check-equal? 5 5 \"old\")\n,save s.scm\n";
    assert_eq!(folder.pipe(&[], input).status, 0);
    assert_eq!(folder.run(&["s.scm", "-e", "(f)"]).out, "(5 4)\n");
    let saved = folder.read("s.scm");
    assert!(!saved.contains("old"));
    assert_has(&folder.pipe(&[], ",save s.scm\n").err, &["already exists"]);
    assert_eq!(folder.read("s.scm"), saved);
    folder.pipe(&[], "(define z 1)\n,save! s.scm\n");
    assert_eq!(folder.read("s.scm"), "(define z 1)\n");
}

#[test]
fn commands() {
    let folder =
        Folder::with(&[("f.scm", "(display \"loading\\n\")\n(define (f x) ; why\n  (+ x 1))")]);
    let ran = folder.pipe(&[], ",load f.scm\n,reload\n,source f\n,help f\n,help car\n,help provide\n,code f\n,time (f\n 41)\n,trace (f 1)\n,quit\n(car 0)\n");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert_has(
        &ran.out,
        &[
            "loading\n; running f.scm\nloading\n(define (f x) ; why\n",
            "Defined at f.scm:2",
            "(car pair)",
            "(provide name ...)",
            "AddTo",
            "42\n; 0.",
            "(f 1)\n2\n; 1 call of f\n2\n",
        ],
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child =
        command(".".as_ref(), &["-e", "(let loop () (display 1) (loop))"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_seed_gives_the_same_numbers_in_every_release() {
    assert_eq!(
        run(&["--seed", "1", "-e", "(list (random 1000) (random 1.) (random (expt 10 20)))"]).out,
        "(839 1.7298675035571365e-2 90058824166561439509)\n"
    );
}

#[test]
fn bare_leaves_out_what_the_book_defines() {
    assert_has(
        &run(&["--bare", "-e", "(accumulate + 0 nil)"]).err,
        &["`accumulate` is not defined", "--bare"],
    );
    assert_eq!(
        run(&["--bare", "-e", "(fold-right + 0 (list 1 2))", "-e", "#lang sicp\n(inc 1)"]).out,
        "3\n2\n"
    );
}

#[test]
fn limits_say_which_was_met_and_where() {
    let limited =
        |program: &str| run(&["--max-memory", "64M", "--timeout", "60", "-e", program]).err;
    assert_has(&limited("(define (f n) (+ 1 (f n))) (f 1)"), &["recursion in `f`"]);
    assert_has(&limited("(define (grow l) (grow (cons l l))) (grow 1)"), &["data made in `grow`"]);
    assert_has(
        &limited("(define (grow s) (grow (string-append s s))) (grow \"a\")"),
        &["out of memory", "`grow`"],
    );
    assert_has(
        &limited("(define (f n) (string->symbol (number->string n)) (f (+ n 1))) (f 0)"),
        &["out of memory"],
    );
    assert_has(&limited("(define (f) (eval '(lambda () 1) 0) (f)) (f)"), &["out of memory"]);
    assert_has(
        &limited(
            "(define (cons-stream a b) (cons a (delay b))) (define (f) (cons-stream 1 (f))) (f)",
        ),
        &["special form"],
    );
    assert_has(
        &run(&["--timeout", "0.2", "-e", "(define (spin) (spin)) (spin)"]).err,
        &["out of time in `spin`"],
    );
    assert_has(
        &run(&["--timeout", "0.2", "-e", "(let spin () (apply spin '()))"]).err,
        &["out of time"],
    );
    assert_has(
        &limited("(define (cons-stream a b) (cons a b)) (define s (cons-stream 1 s))"),
        &["special form"],
    );
    assert_has(
        &run(&["--timeout", "0.2", "-e", "(odd? (expt 7 200000000))"]).err,
        &["out of time"],
    );
    let survived = Folder::with(&[]).pipe(
        &["--max-memory", "64M"],
        "(define (f n) (+ 1 (f n)))\n(f 1)\n(length (iota 3000000))\nf\n",
    );
    assert_eq!(survived.out, "3000000\n#[compound-procedure f]\n");
}

#[test]
fn garbage_is_collected_with_its_cycles_and_dead_variables() {
    let rings =
        "(do ((i 0 (+ i 1))) ((= i 5000000) 'done) (let ((ring (list i))) (set-cdr! ring ring)))";
    let walk = "(define (walk s) (+ 1 (stream-ref s 3000000))) (walk (integers-starting-from 0))";
    assert_eq!(run(&["--max-memory", "8M", "-e", rings, "-e", walk]).out, "done\n3000001\n");
    let gap = "(define (rare? n) (= 0 (remainder n 500000))) (stream-ref (stream-filter rare? (integers-starting-from 1)) 1)";
    assert_eq!(run(&["--max-memory", "8M", "-e", gap]).out, "1000000\n");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_is_the_same_error() {
    for (program, what) in [
        ("(define (f n) (+ 1 (f n))) (f 1)", "recursion in `f`"),
        ("(define (f l) (f (cons 1 l))) (f 1)", "data made in `f`"),
    ] {
        let output = std::process::Command::new("sh")
            .args(["-c", "ulimit -v 400000; exec \"$0\" -e \"$1\"", crate::common::BINARY, program])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_has(&String::from_utf8_lossy(&output.stderr), &[what]);
    }
}

#[test]
fn large_programs_run() {
    let numbered =
        |count: usize, part: &dyn Fn(usize) -> String| (0..count).map(part).collect::<String>();
    let programs = [
        format!(
            "(define (f x) (+ {})) (display (f 1))",
            numbered(10_000, &|_| "(car (list x)) ".into())
        ),
        format!(
            "(define (f) (let* ((v0 0) {}) v10000)) (display (f))",
            numbered(10_000, &|i| format!("(v{} (+ v{i} 1))", i + 1))
        ),
        format!(
            "(define (f) (define v0 0) {} (lambda () v10000)) (display ((f)))",
            numbered(10_000, &|i| format!("(define v{} (+ v{i} 1))", i + 1))
        ),
        format!(
            "(define (f0) 0) {} (display (f10000))",
            numbered(10_000, &|i| format!("(define (f{}) (+ (f{i}) 1))", i + 1))
        ),
        format!(
            "(define (f x) (cond {})) (display (f 9999))",
            numbered(10_000, &|i| format!("((= x {i}) {})", i + 1))
        ),
        format!("(define (f x) {}x{}) (display (f 0))", "(+ 1 ".repeat(10_000), ")".repeat(10_000)),
        format!(
            "(define (f n {}) (if (= n 0) v0 (f 0 10000 {}))) (display (apply f 1 (iota 5000)))",
            numbered(5000, &|i| format!("v{i} ")),
            numbered(4999, &|i| format!("v{i} "))
        ),
        format!("{}(display 10000)", "; comment\n".repeat(100_000)),
    ];
    for program in programs {
        let ran = Folder::with(&[("big.scm", &program)]).run(&["big.scm"]);
        assert_eq!((ran.out.as_str(), ran.err.as_str()), ("10000", ""), "{program:.60}");
    }
    assert_has(
        &Folder::with(&[("deep.scm", &"(".repeat(1_000_000))]).run(&["deep.scm"]).err,
        &["nested more than"],
    );
}

#[test]
fn unbalanced_text_is_located() {
    let error = |text: &str| Folder::with(&[("p.scm", text)]).run(&["p.scm"]).err;
    assert_has(
        &error("(define (f x)\n  (let ((y 1)\n    (+ x y)))\n\n(define (g) 1)\n"),
        &["p.scm:2:8", "definition of `f`", "end of line 2"],
    );
    assert_has(
        &error("(define (f x)\n  (display x))\n  (newline))\n"),
        &["p.scm:3:12", "`f` ends on line 2"],
    );
    assert_has(
        &error("(display \"a)\n(display \"b\")\n"),
        &["p.scm:1:10", "string is never closed"],
    );
    assert_has(&error("1\n#| a #| b |#\n"), &["p.scm:2:1", "comment is never closed"]);
    assert_has(&error("(let ([x 1)) x)"), &["does not match the `[`"]);
    assert_has(&error("#lang typed/racket\n1"), &["`#lang typed/racket` is not supported", "sicp"]);
    assert_has(
        &error("(list\t\"八\" (car 1))"),
        &["p.scm:1:11", "1 | (list    \"八\" (car 1))\n  |               ^^^^^^^\n"],
    );
}

#[test]
fn files_as_people_save_them() {
    let text = "; größe\n(define (first-of xs) (car xs))\n(display (list (first-of '(a)) (- 7 -1) \"é\"))\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let typeset = text
        .replace('\'', "’")
        .replace("\"é\"", "“é”")
        .replace("- 7 -1", "−\u{a0}7\u{3000}−1")
        .replace("first", "ﬁrst");
    let files: [(Vec<u8>, usize); 10] = [
        (format!("#!/usr/bin/guile \\\n-s\n!#\n{text}").into(), 0),
        (format!("\u{feff}{text}").into(), 0),
        (utf16(u16::to_le_bytes, &format!("\u{feff}{text}")), 0),
        (utf16(u16::to_be_bytes, &format!("\u{feff}{text}")), 0),
        (text.replace('\n', "\r\n").into(), 0),
        (text.replace('\n', "\r").into(), 0),
        (format!("#!/usr/bin/env sicp-run\n\x0c{text}").into(), 0),
        (format!(";; one\n;; two\n#reader(lib \"htdp-advanced-reader.ss\" \"lang\")((modname q))\n{text}").into(), 0),
        ([b"; \xef\xf0\n#|\xe8|# #;(\"\xe2\")", text.as_bytes()].concat(), 0),
        (typeset.into(), 1),
    ];
    let folder = Folder::with(&[]);
    for (bytes, warnings) in files {
        folder.write("p.scm", &bytes);
        let ran = folder.run(&["p.scm"]);
        assert_eq!(
            (ran.out.as_str(), ran.err.matches("warning").count()),
            ("(a 8 é)", warnings),
            "{bytes:?}"
        );
    }
    for (bytes, why) in [
        (&b"\x7fELF\0\0\x01\x02\x03"[..], "binary"),
        (&utf16(u16::to_le_bytes, text), "Save it as UTF-8"),
        (b"(display \"\xef\xf0\")", "save the file as UTF-8"),
        (b"\n(define caf\xe9 1)", "p.scm:2:9"),
        (b"#reader(lib\"read.ss\"\"wxme\")WXME0109 ##", "As Text"),
    ] {
        folder.write("p.scm", bytes);
        assert_has(&folder.run(&["p.scm"]).err, &[why]);
    }
    assert_has(&folder.run(&["."]).err, &["a folder"]);
}

#[test]
fn drawings_fit_the_screen_and_keep_text_as_text() {
    let folder = Folder::with(&[]);
    let all = "(define (f x) (lambda (a-long-parameter another) (list x a-long-parameter another))) (define g (f (iota 99)))
               (draw-env) (draw-pairs (map iota (iota 30))) (paint wave) (draw-boards (permutations (iota 6))) (trace f) (f (iota 99)) 0";
    let ran = finish(
        command(&folder.path(""), &["-e", &all.replace("(f (iota 99)) 0", "(void (f (iota 99)))")])
            .env("LC_ALL", "C")
            .env("COLUMNS", "40"),
        "",
    );
    assert!(ran.out.is_ascii() && ran.out.lines().all(|line| line.len() <= 40), "{}", ran.out);
    assert_has(&ran.out, &["more pairs not shown", "620 more boards not shown"]);
    folder.run(&["-e", "(draw-pairs (list \"<b>&\") \"p.svg\")"]);
    assert_has(&folder.read("p.svg"), &["\"&lt;b&gt;&amp;\""]);
    assert_has(&folder.run(&["-e", "(paint wave \"no/p.svg\")"]).err, &["cannot write no/p.svg"]);
}

#[test]
fn painters_work_with_a_students_own_vectors_and_frames() {
    let own = "(define (make-vect x y) (lambda (pick) (pick x y)))
               (define (xcor-vect v) (v (lambda (x y) x))) (define (ycor-vect v) (v (lambda (x y) y)))
               (define (make-frame o a b) (vector b a o)) (define (origin-frame f) (vector-ref f 2))
               (define (edge1-frame f) (vector-ref f 1)) (define (edge2-frame f) (vector-ref f 0))";
    let picture = "(paint (square-limit wave 1))";
    let usual = run(&["-e", picture]).out;
    assert_eq!(usual.lines().count(), 32);
    assert_eq!(run(&["-e", own, "-e", picture]).out, usual);
}

#[test]
fn diagrams_of_an_optimised_run_are_those_of_the_environment_model() {
    let program = "(define (make-withdraw initial) (let ((balance initial)) (lambda (amount) (set! balance (- balance amount)))))
                   (define w (make-withdraw 100)) (w 50)\n";
    let folder = Folder::with(&[("p.scm", program)]);
    let reference = folder.run(&["env", "p.scm"]).out;
    assert_has(&reference, &["initial: 100", "balance: 50"]);
    assert_eq!(folder.pipe(&["-i", "p.scm"], ",env\n").out, reference);
    assert!(!reference.contains("amount: 50"));
    assert_has(&folder.run(&["env", "p.scm", "--all"]).out, &["E3 (dead)", "amount: 50"]);
}

#[test]
fn drrackets_own_format_is_read_as_its_text() {
    let ran = run(&["tests/files/drracket.rkt"]);
    assert_eq!((ran.status, ran.out.matches("größe").count(), ran.err.as_str()), (0, 2, ""));
    assert_has(&ran.out, &["a picture"]);
}

#[test]
fn a_fraction_in_drrackets_format_does_not_join_the_name_before_it() {
    let file = std::fs::read("tests/files/drracket.rkt").unwrap();
    let spaced = br#"22 #"(define (half x) (* x ""#;
    let touching = br#"21 #"(define (half x) (* x""#;
    let at = file.windows(spaced.len()).position(|it| it == spaced).unwrap();
    let folder = Folder::with(&[]);
    folder.write("p.rkt", &[&file[..at], touching, &file[at + spaced.len()..]].concat());
    let ran = folder.run(&["p.rkt"]);
    assert_eq!((ran.status, ran.out), (0, run(&["tests/files/drracket.rkt"]).out), "{}", ran.err);
}
