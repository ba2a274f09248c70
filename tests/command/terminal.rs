//! The REPL, on a real terminal.

use crate::common::Folder;
use rexpect::process::WaitStatus;
use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};

struct Terminal(PtySession);

impl Terminal {
    fn start(history: &std::path::Path, arguments: &[&str]) -> Terminal {
        Terminal::of("xterm", crate::common::BINARY, history, arguments)
    }

    fn of(kind: &str, program: &str, history: &std::path::Path, arguments: &[&str]) -> Terminal {
        let mut command = std::process::Command::new(program);
        command
            .args(arguments)
            .env("SICP_RUN_HISTORY", history)
            .env("TERM", kind)
            .env("NO_COLOR", "1")
            .env("COLUMNS", "80");
        Terminal(spawn_with_options(command, Options::new().timeout_ms(Some(30_000))).unwrap())
    }

    /// Types at the next prompt.
    fn enter(&mut self, keys: &str) -> &mut Terminal {
        // The editor turns on bracketed paste when it is ready.
        self.expect("\x1b[?2004h");
        self.press(keys)
    }

    fn press(&mut self, keys: &str) -> &mut Terminal {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    fn expect(&mut self, text: &str) -> &mut Terminal {
        self.0.exp_string(text).unwrap();
        self
    }

    fn status(&mut self) -> i32 {
        self.0.exp_eof().unwrap();
        match self.0.process().wait().unwrap() {
            WaitStatus::Exited(_, status) => status,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_new_safe_takes_effect_at_once_and_survives_errors_and_ctrl_c() {
    let folder = Folder::with(&[]);
    let mut repl = Terminal::start(&folder.path("history"), &["-i", "scheme/queens.scm"]);
    repl.expect("92 solutions");
    repl.enter("(define (safe? k positions)\r").expect("\n    ");
    repl.press("(not (assv (caar positions) (cdr positions))))\r");
    repl.enter("(length (queens 8))\r").expect("40320");
    repl.enter("(car 0)\r").expect("needs a pair");
    repl.enter("(let spin () (spin))\r")
        .expect("MB, in `spin` (Ctrl-C")
        .press("\x03")
        .expect("interrupted");
    repl.enter("(length (quee\t 5))\r").expect("120");
    repl.enter("(display (* 111 3))\r").expect("333\r\n");
    repl.enter("(iota 100000)\r").expect(" more])");
    repl.enter("\x1b[200~(define a 600)\n(define b\n 66)\n(+ a b)\x1b[201~\r").expect("666");
    repl.enter("(* 7 (read))\r").enter("111\r").expect("777");
    assert_eq!(repl.enter("\x04").status(), 0);
}

#[test]
fn ctrl_c_ends_a_program_with_130() {
    let mut program =
        Terminal::start("".as_ref(), &["-e", "(display 'started) (let spin () (spin))"]);
    assert_eq!(program.expect("started").press("\x03").expect("interrupted").status(), 130);
}

#[test]
fn a_silent_file_gets_a_hint() {
    let folder = Folder::with(&[("p.scm", "(+ 1 2)")]);
    assert_eq!(
        Terminal::start("".as_ref(), &[folder.path("p.scm").to_str().unwrap()])
            .expect("--echo")
            .status(),
        0
    );
}

#[test]
fn history_outlives_damage_and_other_repls() {
    const UP: &str = "\x1b[A";
    let folder = Folder::with(&[]);
    // The first line is in the first release's format, and must always open.
    folder.write("history", b"\n\"(* 1111\\n   2)\"\n\xff\xfe\0\n\"cut sho");
    let (mut first, mut second) = (
        Terminal::start(&folder.path("history"), &[]),
        Terminal::start(&folder.path("history"), &[]),
    );
    first.enter(&format!("{UP}\r")).expect("2222");
    second.enter("(* 1111 3)\r").expect("3333");
    first.enter("(* 1111 4)\r").expect("4444");
    let mut third = Terminal::start(&folder.path("history"), &[]);
    third.enter(&format!("{UP}{UP}\r")).expect("3333").enter(&format!("{UP}{UP}\r")).expect("4444");

    let mut unwritable = Terminal::start(&folder.path("history/under-a-file"), &[]);
    assert_eq!(unwritable.enter("(* 1111 5)\r").expect("5555").enter(",quit\r").status(), 0);
}

#[test]
fn ctrl_c_keeps_the_verdicts_so_far() {
    let files = ["docs/examples/no-abs.scm", "scheme/variants/interchanged.scm"];
    let mut check =
        Terminal::start("".as_ref(), &["check", files[0], files[1], "--max-size", "10"]);
    check.expect("checked 1 of 2").press("\x03").expect("no-abs.scm: wrong");
    assert_eq!(check.expect("while checking scheme/variants/interchanged.scm").status(), 130);
}

#[test]
fn read_keeps_lines_that_are_typed_ahead_and_ends_at_the_timeout() {
    let mut repl = Terminal::start("".as_ref(), &[]);
    repl.enter("(+ (read) (read) (read))\r1000\r200\r30\r").expect("1230");

    let mut program = Terminal::start("".as_ref(), &["--timeout", "0.3", "-e", "(read)"]);
    assert_eq!(program.expect("out of time").status(), 1);
}

#[test]
fn with_output_in_a_file_the_editor_stays_on_the_terminal() {
    let folder = Folder::with(&[]);
    let script = format!("{} > {}", crate::common::BINARY, folder.path("out").display());
    let mut repl = Terminal::of("xterm", "sh", "".as_ref(), &["-c", &script]);
    repl.enter("(* 111 3)").expect("111 3").press("\r");
    assert_eq!(repl.enter("\x04").status(), 0);
    assert_eq!(folder.read("out"), "333\n");
}

#[test]
fn a_dumb_terminal_gets_each_prompt_once_and_no_escapes() {
    let mut repl = Terminal::of("dumb", crate::common::BINARY, "".as_ref(), &[]);
    let mut seen = repl.0.exp_string("> ").unwrap();
    repl.press("(begin (display \"n? \") (sleep 1.2) (* 111 (read)))\n3\n");
    seen += &repl.0.exp_string("333").unwrap();
    assert!(seen.matches("n? ").count() == 1 && !seen.contains('\x1b'), "{seen:?}");

    repl.expect("> ").press("(display 'begun) (newline)\n(+ 1\n").expect("begun").expect("> ");
    std::thread::sleep(std::time::Duration::from_millis(200));
    repl.press("\x03").expect("interrupted").press("(* 111 4)\n").expect("444");
    assert_eq!(repl.press("\x04").status(), 0);
}

#[test]
fn watch_restarts_at_the_prompt_and_keeps_what_is_half_typed() {
    let folder = Folder::with(&[("p.scm", "(define n 1)")]);
    let mut repl =
        Terminal::start("".as_ref(), &["-i", "--watch", folder.path("p.scm").to_str().unwrap()]);
    repl.enter("(* 111 n)").expect("n)");
    folder.write("p.scm", b"(define n 5) (displayln 'again-now)");
    repl.expect("again-now").enter("\r").expect("555");

    // What was entered is not half typed.
    repl.enter("(set! n 0)\r").expect("0)").expect("> ");
    std::thread::sleep(std::time::Duration::from_millis(300));
    folder.write("p.scm", b"(define n 7) (displayln 'once-more)");
    repl.expect("once-more").enter("(* 111 n)\r").expect("777");
}

#[test]
fn a_file_that_runs_long_has_a_status_line_with_its_procedure_and_depth() {
    let text = "(define (spin) (spin)) (define (down n) (if (= n 0) (spin) (+ 1 (down (- n 1))))) (down 5000)";
    let folder = Folder::with(&[("deep.scm", text)]);
    let mut program = Terminal::start("".as_ref(), &[folder.path("deep.scm").to_str().unwrap()]);
    program.expect("in `spin`, ").expect(" calls deep");
    assert_eq!(program.press("\x03").expect("interrupted").status(), 130);
}

#[test]
fn study_answers_to_saves_and_to_single_keys() {
    let folder = Folder::with(&[]);
    let book = folder.path("book");
    let mut terminal =
        Terminal::start(&folder.path("history"), &["study", book.to_str().unwrap(), "2.17"]);
    terminal.expect("Exercise 2.17").expect("Chapter 2: 0 of 97").expect("quit");

    folder.write("book/ex2.17.scm", b"(define (last-pair l) l) (display 'begun) (let on () (on))");
    terminal.expect("begun").press("\x03").expect("interrupted").expect("wrong").expect("quit");
    folder.write("book/ex2.17.scm", b"(define (last-pair l) (list (last l)))");
    terminal.expect("correct").expect("Chapter 2: 1 of 97").expect("quit");

    terminal.press("r").enter("(last-pair '(1 2))\r").expect("(2)").enter("\x04").expect("quit");
    terminal.press("n").expect("Exercise 2.18").expect("quit");
    assert_eq!(terminal.press("q").status(), 0);
    assert!(book.join("ex2.18.scm").exists());
}
