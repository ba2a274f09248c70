//! The outside world, for a program that the user has chosen to run.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::status::{self, Status};
use super::{console, files, input, watch};
use crate::front::present::diagnostic::Severity;
use crate::interpreter::{Options, Session};
use crate::language::heap::Signals;
use crate::language::runtime::{FileError, Host, Overwrite, Screen};
use crate::language::source::{Diagnostic, ErrorKind, Sources};
use crate::tools::see;

/// An interpreter that may use the terminal and the user's files.
pub fn session(options: Options, seed: Option<u64>) -> Session {
    with_room(options, seed, None)
}

/// One that gets no input, and of whose output only so many lines are shown.
pub fn glancing(options: Options, seed: Option<u64>, lines: usize) -> Session {
    with_room(options, seed, Some(Room { lines, column: 0, width: console::screen().width }))
}

fn with_room(options: Options, seed: Option<u64>, room: Option<Room>) -> Session {
    let host = Console { signals: options.signals.clone(), started: Instant::now(), room };
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    see::session(Box::new(host), Options { seed, ..options })
}

struct Console {
    signals: Arc<Signals>,
    started: Instant,
    room: Option<Room>,
}

/// What is left of the lines that a program may fill.
struct Room {
    lines: usize,
    column: usize,
    width: usize,
}

impl Room {
    /// Uses up the room for a character, and says whether there was any.
    fn takes(&mut self, character: char) -> bool {
        let has_room = self.lines > 0;
        self.column += 1;
        if character == '\n' || self.column > self.width {
            (self.lines, self.column) = (self.lines.saturating_sub(1), 0);
        }
        has_room
    }
}

impl Host for Console {
    fn write(&mut self, text: &str) -> io::Result<()> {
        let Some(room) = &mut self.room else { return console::write(text) };
        let shown: String = text.chars().take_while(|&it| room.takes(it)).collect();
        console::write(&shown)?;
        if shown.len() < text.len() && std::mem::take(&mut room.width) > 0 {
            console::say("(It prints more. Press r to see it all in the REPL.)\n");
        }
        Ok(())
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

    fn may_go_on_after(&self, error: &Diagnostic) -> bool {
        match error.kind {
            // With nobody at a prompt, Ctrl-C is the only way to end the loop.
            _ if self.room.is_some() => false,
            ErrorKind::Interrupted => input::is_attended() && !watch::has_changed(),
            _ => error.is_a_mistake(),
        }
    }

    fn show_error(&mut self, error: &Diagnostic, sources: &Sources) {
        Status::of(error, sources);
    }

    fn read_line(&mut self) -> Option<String> {
        self.room.is_none().then(|| input::line(&self.signals))?
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        files::read(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn files_mentioning(&self, word: &str, program: &Path) -> Vec<(PathBuf, String)> {
        files::answers_mentioning(word, program)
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

    fn pause(&self) {
        std::thread::sleep(Duration::from_millis(1));
    }

    fn screen(&self) -> Screen {
        console::screen()
    }
}
