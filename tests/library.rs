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
