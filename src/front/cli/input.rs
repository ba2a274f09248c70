//! Standard input. The REPL and `read` take their lines from one place, so none is lost between them.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use super::console;
use super::editor::{Editor, Typed};
use crate::language::heap::Signals;

thread_local!(static EDITOR: RefCell<Option<Editor>> = RefCell::new(open_editor()));

static IS_FROM_AN_EDITOR: AtomicBool = AtomicBool::new(false);

/// Takes the input for a person's, though it comes through a pipe from their editor.
pub fn expect_a_person() {
    IS_FROM_AN_EDITOR.store(true, Relaxed);
}

/// Whether somebody is there to see a prompt, and to go on after an error or Ctrl-C.
pub fn is_attended() -> bool {
    IS_FROM_AN_EDITOR.load(Relaxed) || io::stdin().is_terminal()
}

fn open_editor() -> Option<Editor> {
    (io::stdin().is_terminal() && !console::is_dumb()).then(Editor::new)?.ok()
}

/// `None` if there is no editor: input is not a terminal, or the terminal cannot have one.
pub fn edit<T>(edit: impl FnOnce(&mut Editor) -> T) -> Option<T> {
    EDITOR.with_borrow_mut(|editor| editor.as_mut().map(edit))
}

/// Gives a line with its newline, or `None` if the input has ended or the program is told to stop.
pub fn line(signals: &Signals) -> Option<String> {
    match edit(|editor| console::with_prompt(|prompt| editor.line(prompt))) {
        Some(Typed::Text(line)) => Some(line + "\n"),
        Some(Typed::Interrupt) if signals.poll().is_ok() => {
            signals.interrupt();
            None
        }
        Some(_) => None,
        None => unedited_line(signals),
    }
}

fn unedited_line(signals: &Signals) -> Option<String> {
    // They come through a thread, so that waiting for one can be interrupted.
    static LINES: LazyLock<Mutex<Receiver<String>>> = LazyLock::new(|| {
        let (sender, receiver) = sync_channel(64);
        let as_text =
            |line: Vec<u8>| String::from_utf8_lossy(&line).trim_end_matches('\r').to_owned() + "\n";
        let lines = || io::stdin().lock().split(b'\n').map_while(Result::ok);
        std::thread::spawn(move || lines().try_for_each(|line| sender.send(as_text(line))));
        Mutex::new(receiver)
    });

    let lines = LINES.lock().ok()?;
    while signals.poll().is_ok() {
        match lines.recv_timeout(Duration::from_millis(20)) {
            Err(RecvTimeoutError::Timeout) => {}
            line if io::stdin().is_terminal() => {
                return line.ok().inspect(|_| console::note_echo());
            }
            line => return line.ok(),
        }
    }
    None
}
