//! The outside world, for a submission: it may read Scheme source, and nothing else that it does
//! is felt.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::files::{answers_mentioning, file_error, read};
use super::watch::Readings;
use crate::interpreter::{Options, Session};
use crate::language::runtime::{FileError, Host};
use crate::language::source::plain_path;
use crate::tools::check::submission::file_names::{is_scheme, is_text};
use crate::tools::check::submission::supplied;
use crate::tools::see;

/// The contents of files, by their plain paths.
pub type Held = FxHashMap<PathBuf, Vec<u8>>;

#[derive(Clone)]
pub struct Sandbox {
    /// Readable whatever it is called, since the user named it.
    pub submission: PathBuf,
    /// This path is in canonical form.
    pub root: Option<PathBuf>,
    /// This student saves Scheme as text, and the root holds only their files.
    pub reads_text: bool,
    /// Files that are not on the disk, or are to be taken to hold something else.
    pub held: Arc<Held>,
    /// The student's files of Scheme. With none, those that lie beside the file are looked at.
    pub sources: Option<Arc<Vec<(PathBuf, String)>>>,
    /// The folder that came from the page. As there, its files may load the page's own programs.
    pub from_page: Option<PathBuf>,
    pub readings: Readings,
}

impl Sandbox {
    /// One that may read source from anywhere.
    pub fn open(submission: &Path) -> Sandbox {
        Sandbox {
            submission: submission.into(),
            root: None,
            reads_text: false,
            held: Arc::default(),
            sources: None,
            from_page: None,
            readings: Readings::default(),
        }
    }

    pub fn session(self, options: Options) -> Session {
        see::session(Box::new(self), options)
    }

    fn is_source(&self, path: &Path) -> bool {
        is_scheme(path) || (self.reads_text && is_text(path))
    }
}

impl Host for Sandbox {
    fn write(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn files_mentioning(&self, word: &str, program: &Path) -> Vec<(PathBuf, String)> {
        match &self.sources {
            Some(all) => all.iter().filter(|(_, text)| text.contains(word)).cloned().collect(),
            None if self.root.is_some() => Vec::new(),
            None => answers_mentioning(word, program),
        }
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        self.readings.note(path);
        let is_named = path == self.submission && !path.is_symlink();
        let not_source =
            || FileError::Refused("an answer may read only .scm, .rkt and .ss files".into());
        let is_pages = self.from_page.as_ref().is_some_and(|it| plain_path(path).starts_with(it));
        if !is_named && !is_pages && !self.is_source(path) {
            return Err(if path.extension().is_some() { not_source() } else { FileError::Missing });
        }
        if let Some(bytes) = self.held.get(&plain_path(path)) {
            return Ok((plain_path(path), bytes.clone()));
        }
        let plain = plain_path(path);
        let in_page = self.from_page.as_ref().and_then(|folder| plain.strip_prefix(folder).ok());
        if let Some(text) = in_page.filter(|_| !path.exists()).and_then(supplied::text_of) {
            return Ok((plain, text.into()));
        }
        let real = path.canonicalize().map_err(file_error)?;
        if self.root.as_ref().is_some_and(|root| !real.starts_with(root)) {
            return Err(FileError::Refused(
                "it is outside the folder that this answer may read".into(),
            ));
        }

        if real.is_file() && (is_named || is_pages || self.is_source(&real)) {
            read(&real)
        } else {
            Err(not_source())
        }
    }
}
