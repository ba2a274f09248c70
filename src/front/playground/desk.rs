//! The world that a program finds in the page: files in memory, and the REPL to print to.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::protocol::Event;
use super::{outside, replies};
use crate::front::present::diagnostic::Severity;
use crate::interpreter::{Options, Session};
use crate::language::heap::Signals;
use crate::language::runtime::{Capture, FileError, Host, Overwrite, Screen};
use crate::language::source::{Diagnostic, ErrorKind, Sources, plain_path};
use crate::tools::check::submission::supplied;
use crate::tools::see;

/// A browser's memory never shrinks, and may overshoot this by half.
pub const MAX_MEMORY: usize = 256 << 20;
/// The files that programs write may hold this much, all together.
const MAX_WRITTEN: usize = 32 << 20;

/// This much is shown of what a program prints while its boards are made.
const MAX_LINES_HEARD: usize = 200;
const BYTES_IN_A_LINE: usize = 100;

type Files = FxHashMap<PathBuf, String>;

/// What outlasts each interpreter.
#[derive(Default)]
pub struct Desk {
    /// The page's programs, as of the present request.
    programs: RefCell<Files>,
    /// What programs have written.
    written: RefCell<Files>,
    /// What the REPL has loaded, since the page was last told.
    pub loaded: RefCell<Vec<String>>,
    pub width: Cell<usize>,
    pub is_mid_line: Cell<bool>,
}

impl Desk {
    pub fn set_programs(&self, programs: Vec<(String, String)>) {
        self.programs.take();
        programs.into_iter().for_each(|(name, text)| self.put_program(name.as_ref(), text));
    }

    pub fn programs(&self) -> Vec<(String, String)> {
        let all = self.programs.borrow();
        all.iter().map(|(path, text)| (path.display().to_string(), text.clone())).collect()
    }

    pub fn put_program(&self, path: &Path, text: String) {
        self.programs.borrow_mut().insert(plain_path(path), text);
    }

    fn files_mentioning(&self, word: &str, program: &Path) -> Vec<(PathBuf, String)> {
        let all = self.programs.borrow();
        let beside = all.iter().filter(|(path, _)| path.parent() == plain_path(program).parent());
        let mentions = beside.filter(|(_, text)| text.contains(word));
        let mut found: Vec<_> = mentions.map(|(path, text)| (path.clone(), text.clone())).collect();
        found.sort();
        found
    }

    /// The files that `init` writes are here too, beneath the user's.
    pub fn text_of(&self, path: &Path) -> Option<String> {
        let path = plain_path(path);
        [&self.programs, &self.written]
            .iter()
            .find_map(|it| it.borrow().get(&path).cloned())
            .or_else(|| supplied::text_of(&path))
    }

    fn read_file(&self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        Ok((plain_path(path), self.text_of(path).ok_or(FileError::Missing)?.into()))
    }
}

fn options() -> Options {
    let signals = Signals::asking(outside::is_stopped);
    Options { max_memory: MAX_MEMORY, signals, ..Options::default() }
}

/// An interpreter that prints and draws in the page.
pub fn session(desk: &Rc<Desk>) -> Session {
    let host = Page { desk: desk.clone(), started: outside::seconds() };
    see::session(Box::new(host), Options { seed: outside::seed().into(), ..options() })
}

/// One that can only read files. What it prints is lost, unless there is a place for it.
pub fn quiet_session(desk: &Rc<Desk>, output: Option<Capture>) -> Session {
    see::session(Box::new(Quiet { desk: desk.clone(), output }), options())
}

/// The host for a copy of the REPL's interpreter. It reads files, and prints no more than a little.
pub fn brief_host(desk: &Rc<Desk>, is_heard: bool) -> Box<dyn Host> {
    Box::new(Brief {
        desk: desk.clone(),
        room: if is_heard { MAX_LINES_HEARD * BYTES_IN_A_LINE } else { 0 },
    })
}

struct Brief {
    desk: Rc<Desk>,
    room: usize,
}

impl Host for Brief {
    fn write(&mut self, text: &str) -> io::Result<()> {
        if self.room > 0 && !text.is_empty() {
            outside::print(&text[..text.floor_char_boundary(self.room)]);
            self.room =
                self.room.saturating_sub(text.len() + BYTES_IN_A_LINE * text.matches('\n').count());
            if self.room == 0 {
                outside::print(
                    "\n(No more is shown of what is printed while the boards are made.)\n",
                );
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        self.desk.read_file(path)
    }
}

struct Page {
    desk: Rc<Desk>,
    started: f64,
}

impl Host for Page {
    fn write(&mut self, text: &str) -> io::Result<()> {
        if !text.is_empty() {
            self.desk.is_mid_line.set(!text.ends_with('\n'));
            outside::print(text);
        }
        Ok(())
    }

    fn is_mid_line(&self) -> bool {
        self.desk.is_mid_line.get()
    }

    fn warn(&mut self, warning: &Diagnostic, sources: &Sources) {
        self.desk.is_mid_line.set(false);
        let problem = replies::problem(Severity::Warning, warning, sources);
        outside::emit(Event::Warning { problem });
    }

    fn may_go_on_after(&self, error: &Diagnostic) -> bool {
        match error.kind {
            ErrorKind::Interrupted => outside::take_interrupt(),
            _ => error.is_a_mistake(),
        }
    }

    fn show_error(&mut self, error: &Diagnostic, sources: &Sources) {
        self.desk.is_mid_line.set(false);
        outside::emit(Event::Warning {
            problem: replies::problem(Severity::Error, error, sources),
        });
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        let file = self.desk.read_file(path)?;
        self.desk.loaded.borrow_mut().push(file.0.display().to_string());
        Ok(file)
    }

    fn files_mentioning(&self, word: &str, program: &Path) -> Vec<(PathBuf, String)> {
        self.desk.files_mentioning(word, program)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.desk.read_file(path).is_ok()
    }

    fn write_file(
        &mut self,
        path: &Path,
        text: &str,
        overwrite: Overwrite,
    ) -> Result<(), FileError> {
        if overwrite == Overwrite::No && self.is_file(path) {
            return Err(FileError::Exists);
        }
        let held: usize = self.desk.written.borrow().values().map(String::len).sum();
        if held + text.len() > MAX_WRITTEN {
            return Err(FileError::Refused("the page has no room for more files".into()));
        }

        self.desk.written.borrow_mut().insert(plain_path(path), text.into());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        outside::emit(Event::File { name: name.into(), text: text.into() });
        Ok(())
    }

    fn clock(&self) -> Option<(f64, f64)> {
        let now = outside::seconds();
        Some((now - self.started, now))
    }

    fn screen(&self) -> Screen {
        Screen { width: self.desk.width.get().max(20), unicode: true }
    }

    fn shows_pictures(&self) -> bool {
        true
    }

    fn show_picture(&mut self, svg: &str, description: &str) {
        self.desk.is_mid_line.set(false);
        outside::emit(Event::Picture { svg: svg.into(), description: description.into() });
    }

    fn has_flags(&self) -> bool {
        false
    }
}

struct Quiet {
    desk: Rc<Desk>,
    output: Option<Capture>,
}

impl Host for Quiet {
    fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.as_mut().map_or(Ok(()), |output| output.write(text))
    }

    fn is_mid_line(&self) -> bool {
        self.output.as_ref().is_some_and(Capture::is_mid_line)
    }

    fn warn(&mut self, warning: &Diagnostic, _: &Sources) {
        let _ = self.write(&format!("warning: {warning}\n"));
    }

    fn files_mentioning(&self, word: &str, program: &Path) -> Vec<(PathBuf, String)> {
        self.desk.files_mentioning(word, program)
    }

    fn has_flags(&self) -> bool {
        false
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        self.desk.read_file(path)
    }
}
