//! The public Rust interface.

use sicp_run::{ErrorKind, Interpreter, Limits};

#[test]
fn errors_have_a_kind_and_a_place_and_keep_definitions() {
    let mut scheme = Interpreter::new(Limits::default().with_memory(16 << 20));
    assert_eq!(scheme.run("a", "(define (f x) (display x) (+ 1 (f x)))").unwrap(), None);
    let error = scheme.run("b", "\n (car 1)").unwrap_err();
    assert_eq!(
        (error.kind(), error.to_string().as_str()),
        (ErrorKind::Runtime, "b:2:2: `car` needs a pair, but got 1")
    );
    let mut kind = |text| scheme.run("c", text).unwrap_err().kind();
    assert_eq!(
        [kind("(f"), kind(")"), kind("(f \"\")"), kind("(exit 3)")],
        [ErrorKind::Unfinished, ErrorKind::Syntax, ErrorKind::Limit, ErrorKind::Exit(3)]
    );
    assert_eq!(kind("(load \"scheme/queens.scm\")"), ErrorKind::Runtime);
    scheme.run("d", "(display f)").unwrap();
    assert_eq!(scheme.take_output(), "#[compound-procedure f]");
}

#[test]
fn another_thread_can_interrupt() {
    let mut scheme = Interpreter::new(Limits::default());
    let interrupter = scheme.interrupter();
    let other = std::thread::spawn(move || interrupter.interrupt());
    assert_eq!(
        scheme.run("spin", "(let spin () (spin))").unwrap_err().kind(),
        ErrorKind::Interrupted
    );
    other.join().unwrap();
    assert_eq!(scheme.run("after", "(+ 1 2)").unwrap().as_deref(), Some("3"));
}

#[test]
fn a_step_is_about_one_call_however_it_is_made() {
    let mut scheme = Interpreter::new(Limits::default().with_steps(100_000));
    let loops = [
        "(define (f n) (if (= n 0) 0 (f (- n 1))))",
        "(define (f n) (if (= n 0) 0 (+ 1 (f (- n 1)))))",
        "(define (g self n) (if (= n 0) 0 (self self (- n 1)))) (define (f n) (g g n))",
    ];
    for definition in loops {
        scheme.run("loop", definition).unwrap();
        assert!(scheme.run("short", "(f 95000)").is_ok(), "{definition}");
        assert_eq!(scheme.run("long", "(f 105000)").unwrap_err().kind(), ErrorKind::Limit);
    }
}
