//! The outside world, for a program that the user has chosen to run.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant, SystemTime};

use rustyline::error::ReadlineError;

use super::{console, files, status};
use crate::draw::Screen;
use crate::heap::Signals;
use crate::interpreter::{Options, Session};
use crate::present::diagnostic::Severity;
use crate::runtime::{FileError, Host, Overwrite};
use crate::source::{Diagnostic, Sources};
use crate::teach;

/// An interpreter that may use the terminal and the user's files.
pub fn session(options: Options, seed: Option<u64>) -> Session {
    let host = Console { signals: options.signals.clone(), started: Instant::now(), piped: None };
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    teach::session(Box::new(host), Options { seed, ..options })
}

struct Console {
    signals: Arc<Signals>,
    started: Instant,
    /// Piped input comes through a thread, so that waiting for it can be interrupted.
    piped: Option<Receiver<String>>,
}

impl Console {
    fn read_from_terminal(&self) -> Option<String> {
        let line = console::with_prompt(|prompt| rustyline::DefaultEditor::new()?.readline(prompt));
        if let Err(ReadlineError::Interrupted) = line {
            self.signals.interrupt();
        }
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

        while self.signals.poll().is_ok() {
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
        console::write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        console::flush()
    }

    fn is_mid_line(&self) -> bool {
        console::is_mid_line()
    }

    fn warn(&mut self, warning: &Diagnostic, sources: &Sources) {
        status::show(Severity::Warning, warning, sources);
    }

    fn read_line(&mut self) -> Option<String> {
        if io::stdin().is_terminal() { self.read_from_terminal() } else { self.read_from_pipe() }
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        files::read(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn write_file(
        &mut self,
        path: &Path,
        text: &str,
        overwrite: Overwrite,
    ) -> Result<(), FileError> {
        files::write(path, text, overwrite)
    }

    fn clock(&self) -> Option<(f64, f64)> {
        Some((
            self.started.elapsed().as_secs_f64(),
            SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs_f64(),
        ))
    }

    fn screen(&self) -> Screen {
        console::screen()
    }
}
