//! The world outside the interpreter. What a host does not provide, a program cannot do.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::language::source::{Diagnostic, Sources};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("there is no such file")]
    Missing,
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it already exists")]
    Exists,
    #[error("{0}")]
    Refused(String),
}

/// Whether a write may replace a file that exists.
#[derive(Clone, Copy, PartialEq)]
pub enum Overwrite {
    Yes,
    No,
}

/// What drawings in text may use.
#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    pub unicode: bool,
}

pub trait Host {
    fn write(&mut self, text: &str) -> io::Result<()>;

    /// Called often while a program runs.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn is_mid_line(&self) -> bool {
        false
    }

    fn warn(&mut self, _: &Diagnostic, _: &Sources) {}

    /// Whether a driver loop may go on after an error. Somebody must be there to see the error.
    fn may_go_on_after(&self, _: &Diagnostic) -> bool {
        false
    }

    fn show_error(&mut self, _: &Diagnostic, _: &Sources) {}

    /// `None` at the end of the input, or if the wait is interrupted.
    fn read_line(&mut self) -> Option<String> {
        None
    }

    /// The one path that stands for every way of naming the file, and its content.
    fn read_file(&mut self, _: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        Err(FileError::Refused("files cannot be read here".into()))
    }

    fn is_file(&self, _: &Path) -> bool {
        false
    }

    /// The user's files of Scheme around a program that have a word in them, each with its text.
    fn files_mentioning(&self, _word: &str, _program: &Path) -> Vec<(PathBuf, String)> {
        Vec::new()
    }

    /// What `~` stands for in a file's name.
    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// A file's name, with the home folder in the place of a `~` at its start.
    fn with_home(&self, name: &str) -> PathBuf {
        match name.strip_prefix("~/").zip(self.home()) {
            Some((rest, home)) => home.join(rest),
            None => name.into(),
        }
    }

    /// Writes all of it or none.
    fn write_file(&mut self, _: &Path, _: &str, _: Overwrite) -> Result<(), FileError> {
        Err(FileError::Refused("files cannot be written here".into()))
    }

    /// Seconds since the program started, and since 1970, if there is a clock.
    fn clock(&self) -> Option<(f64, f64)> {
        None
    }

    /// Waits for about a millisecond, if there is a clock.
    fn pause(&self) {}

    fn screen(&self) -> Screen {
        Screen { width: 80, unicode: true }
    }

    /// Whether `show_picture` works. If not, drawings are written as text.
    fn shows_pictures(&self) -> bool {
        false
    }

    /// `description` is for someone who cannot see it.
    fn show_picture(&mut self, _svg: &str, _description: &str) {}

    /// Whether the user has a command line, so that a hint may name a flag.
    fn has_flags(&self) -> bool {
        true
    }
}

/// A host that keeps the output, and offers nothing else.
#[derive(Clone, Default)]
pub struct Capture(Rc<RefCell<String>>);

impl Capture {
    pub fn take(&self) -> String {
        self.0.take()
    }
}

const MAX_CAPTURE: usize = 256 << 20;

impl Host for Capture {
    fn write(&mut self, text: &str) -> io::Result<()> {
        let mut output = self.0.borrow_mut();
        if output.len() > MAX_CAPTURE {
            return Err(io::Error::other("more than 256 MB has not been taken"));
        }
        output.push_str(text);
        Ok(())
    }

    fn is_mid_line(&self) -> bool {
        self.0.borrow().chars().next_back().is_some_and(|last| last != '\n')
    }
}
