//! Standard input and output, which the program, the REPL and the status line share.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use rustyline::error::ReadlineError;

use super::{files, render};
use crate::draw::Screen;
use crate::machine::{FileError, Host};
use crate::heap::Signals;
use crate::source::{Diagnostic, Sources};

#[derive(Default)]
struct Output {
    is_terminal: bool,
    unsent: String,
    /// The end of the line that the cursor is on.
    line: String,
    has_printed: bool,
    shows_status: bool,
    is_reading: bool,
}

fn output() -> MutexGuard<'static, Output> {
    static OUTPUT: LazyLock<Mutex<Output>> = LazyLock::new(|| {
        Mutex::new(Output { is_terminal: io::stdout().is_terminal(), ..Output::default() })
    });
    OUTPUT.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl Output {
    fn write(&mut self, text: &str) -> io::Result<()> {
        if text.contains('\n') || self.line.len() > 200 {
            self.line.clear();
        }
        let last_line = text.rsplit('\n').next().unwrap_or(text);
        self.line +=
            &last_line[last_line.floor_char_boundary(last_line.len().saturating_sub(200))..];
        self.has_printed |= !text.is_empty();
        self.unsent += text;
        if self.is_terminal || self.unsent.len() > 1 << 13 { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.unsent.is_empty() {
            return Ok(());
        }
        self.clear_status();
        let mut stdout = io::stdout().lock();
        stdout.write_all(std::mem::take(&mut self.unsent).as_bytes()).and_then(|()| stdout.flush())
    }

    fn clear_status(&mut self) {
        if std::mem::take(&mut self.shows_status) {
            let _ = io::stderr().write_all(b"\r\x1b[K");
        }
    }
}

/// Prints our own words, starting on a new line. `flush` reports whether that failed.
pub fn say(text: &str) {
    let mut output = output();
    let start = if output.line.is_empty() { "" } else { "\n" };
    output.line.clear();
    output.unsent += &format!("{start}{text}");
    if output.is_terminal {
        let _ = output.flush();
    }
}

/// The same, for text with colours, which are dropped where they are not wanted.
pub fn say_styled(text: &str) {
    let keeps_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    say(&if keeps_colour { text.into() } else { anstream::adapter::strip_str(text).to_string() });
}

pub fn flush() -> io::Result<()> {
    output().flush()
}

pub fn has_printed() -> bool {
    output().has_printed
}

/// So that a prompt does not erase the line, or run on from it.
pub fn end_line_on_terminal() {
    if output().is_terminal {
        say("");
    }
}

pub fn to_standard_error(text: &str) {
    end_line_on_terminal();
    let mut output = output();
    output.clear_status();
    let _ = output.flush();
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Shows a line that the next output replaces, or with `None` removes it.
pub fn status(text: Option<&str>) {
    let mut output = output();
    output.clear_status();
    if let Some(text) = text.filter(|_| output.line.is_empty() && !output.is_reading) {
        output.shows_status = io::stderr().write_all(text.as_bytes()).is_ok();
    }
}

pub fn screen() -> Screen {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let measured =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    let width =
        measured.or_else(|| variable("COLUMNS")?.parse().ok()).unwrap_or(80).clamp(20, 1000);
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
        .map(|locale| locale.to_lowercase());
    let unicode = locale.is_none_or(|locale| locale.contains("utf"))
        && variable("TERM").is_none_or(|term| term != "dumb");
    Screen { width, unicode }
}

/// The host of a program that the user has chosen to run.
pub struct Console {
    signals: Arc<Signals>,
    started: Instant,
    /// Piped input comes through a thread, so that waiting for it can be interrupted.
    piped: Option<Receiver<String>>,
}

impl Console {
    pub fn new(signals: Arc<Signals>) -> Console {
        Console { signals, started: Instant::now(), piped: None }
    }

    fn read_from_terminal(&self) -> Option<String> {
        output().is_reading = true;
        status(None);
        // The editor redraws the line, so what the program has put there is its prompt.
        let prompt = std::mem::take(&mut output().line);
        let line = rustyline::DefaultEditor::new().and_then(|mut editor| editor.readline(&prompt));
        output().is_reading = false;
        self.signals.interrupt.fetch_or(matches!(line, Err(ReadlineError::Interrupted)), Relaxed);
        line.ok().map(|line| line + "\n")
    }

    fn read_from_pipe(&mut self) -> Option<String> {
        let lines = self.piped.get_or_insert_with(|| {
            let (sender, receiver) = sync_channel(64);
            let as_text = |line: Vec<u8>| {
                String::from_utf8_lossy(&line).trim_end_matches('\r').to_owned() + "\n"
            };
            std::thread::spawn(move || {
                io::stdin()
                    .lock()
                    .split(b'\n')
                    .map_while(Result::ok)
                    .try_for_each(|line| sender.send(as_text(line)))
            });
            receiver
        });
        while !self.signals.interrupt.load(Relaxed) && !self.signals.time_is_up.load(Relaxed) {
            match lines.recv_timeout(Duration::from_millis(20)) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line.ok(),
            }
        }
        None
    }
}

impl Host for Console {
    fn write(&mut self, text: &str) -> io::Result<()> {
        output().write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        flush()
    }

    fn is_mid_line(&self) -> bool {
        !output().line.is_empty()
    }

    fn warn(&mut self, warning: &Diagnostic, sources: &Sources) {
        render::warning(warning, sources);
    }

    fn read_line(&mut self) -> Option<String> {
        if io::stdin().is_terminal() { self.read_from_terminal() } else { self.read_from_pipe() }
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        files::read(path)
    }

    fn write_file(&mut self, path: &Path, text: &str) -> Result<(), FileError> {
        files::write(path, text)
    }

    fn clock(&self) -> Option<(f64, f64)> {
        Some((
            self.started.elapsed().as_secs_f64(),
            SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs_f64(),
        ))
    }

    fn screen(&self) -> Screen {
        screen()
    }
}
