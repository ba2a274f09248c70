//! What one student has handed in: their files, on the disk or out of archives.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::Archive;
use super::files;
use super::sandbox::{Held, Sandbox};
use crate::language::source::{counted, decode, plain_path};
use crate::tools::check::file::File;
use crate::tools::check::marking::Contents;
use crate::tools::check::queens::is_worked_file;

/// For each student, of what is held in memory: Scheme, text and zips.
const MAX_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_NESTING: usize = 3;

/// Gives the bytes of a file, unless there are more than so many.
pub type Reader<'a> = &'a mut dyn FnMut(u64) -> Result<Option<Vec<u8>>, String>;

pub struct Submission {
    pub contents: Contents,
    /// All that its answers may read on the disk.
    root: Option<PathBuf>,
    held: Arc<Held>,
}

impl Submission {
    pub fn sandbox(&self, file: &File) -> Sandbox {
        Sandbox {
            submission: file.path.clone(),
            root: self.root.clone(),
            reads_text: self.root.is_some() && files::is_text(&file.path),
            held: self.held.clone(),
        }
    }
}

/// A submission whose files are still being collected.
#[derive(Default)]
pub struct Gathering {
    sources: Vec<File>,
    names: Vec<String>,
    held: Held,
    bytes_held: u64,
    /// Why some of it could not be read.
    trouble: Option<String>,
    /// The first file that a person could read, and we cannot.
    unread: Option<String>,
}

impl Gathering {
    /// A file, or the files below a folder.
    pub fn search(&mut self, top: &Path) {
        let found = top.metadata().and_then(|_| files::below(top));
        let found =
            found.inspect_err(|why| self.trouble = Some(format!("it cannot be searched: {why}")));
        for path in found.unwrap_or_default() {
            let within =
                path.strip_prefix(top).ok().filter(|it| *it != Path::new("")).unwrap_or(&path);
            if files::is_zip(&path) && path.is_file() {
                self.hold(&path, within, 0, &mut |room| from_disk(&path, room));
                continue;
            }
            self.note(&path);
            if path.is_file() && (is_source(&path) || path == top) {
                self.add(
                    &path,
                    within,
                    files::read(&path).ok().as_ref().map(|(_, bytes)| &bytes[..]),
                );
            }
        }
    }

    /// A file that is not at `path` on the disk. `depth` is how many of the student's zips it is in.
    pub fn hold(&mut self, path: &Path, within: &Path, depth: usize, read: Reader) {
        self.note(path);
        let result = match () {
            _ if files::is_zip(path) => self.unzip(path, within, depth, read),
            _ if is_source(path) => self.take(read, files::MAX_FILE_BYTES).map(|bytes| {
                self.add(path, within, Some(&bytes));
                self.held.insert(plain_path(path), bytes);
            }),
            _ => Ok(()),
        };
        if let Err(why) = result {
            self.trouble.get_or_insert(format!("{} cannot be read: {why}", files::name_of(path)));
        }
    }

    /// Lets a held file be loaded by a second name, unless another has that.
    pub fn alias(&mut self, path: &Path, second: &Path) {
        if let Some(bytes) = self.held.get(&plain_path(path)).cloned() {
            self.held.entry(plain_path(second)).or_insert(bytes);
        }
    }

    pub fn finish(mut self, name: &str, root: Option<&Path>) -> Submission {
        self.sources.sort_by(|a, b| a.path.cmp(&b.path));
        let summary = self.trouble.clone().unwrap_or_else(|| summary(&self.names));
        let unread = self.trouble.or(self.unread.map(|name| format!("{name} was not read")));
        Submission {
            contents: Contents { name: name.into(), sources: self.sources, summary, unread },
            root: root.map(|root| root.canonicalize().unwrap_or(root.into())),
            held: Arc::new(self.held),
        }
    }

    fn unzip(
        &mut self,
        path: &Path,
        within: &Path,
        depth: usize,
        read: Reader,
    ) -> Result<(), String> {
        if depth == MAX_NESTING {
            return Err(format!("it is inside {MAX_NESTING} other zips"));
        }
        let mut archive = Archive::open(Cursor::new(self.take(read, MAX_BYTES)?))?;
        let entries = archive.entries();
        if self.names.len() + entries.len() > MAX_ENTRIES {
            return Err(format!("with it there are more than {MAX_ENTRIES} files"));
        }
        for (index, inner) in entries {
            let read = &mut |room| archive.read(index, room);
            self.hold(&path.join(&inner), &within.join(&inner), depth + 1, read);
        }
        Ok(())
    }

    fn take(&mut self, read: Reader, most: u64) -> Result<Vec<u8>, String> {
        let room = most.min(MAX_BYTES - self.bytes_held);
        let Some(bytes) = read(room)? else {
            // Its size may have been a lie, which took time to find out.
            self.bytes_held += room;
            return Err(format!(
                "a file may have {} MB, and a submission {}",
                most >> 20,
                MAX_BYTES >> 20
            ));
        };
        self.bytes_held += bytes.len() as u64;
        Ok(bytes)
    }

    fn note(&mut self, path: &Path) {
        self.names.push(files::name_of(path));
        if files::is_for_people(path) {
            self.unread.get_or_insert(files::name_of(path));
        }
    }

    /// Keeps a file, if it may hold an answer of the student's own.
    fn add(&mut self, path: &Path, within: &Path, bytes: Option<&[u8]>) {
        let text = bytes.and_then(|bytes| Some(decode(bytes).ok()?.text));
        let file = File::new(path, within, text);
        let may_be_worked = file.definitions.len() < 100;
        if (files::is_scheme(path) || file.has_definitions())
            && !(may_be_worked && is_worked_file(&file.text))
        {
            self.sources.push(file);
        }
    }
}

pub fn from_disk(path: &Path, room: u64) -> Result<Option<Vec<u8>>, String> {
    let read = |file: std::fs::File| files::read_at_most(file.metadata()?.len(), file, room);
    std::fs::File::open(path).and_then(read).map_err(|why| why.to_string())
}

fn is_source(path: &Path) -> bool {
    files::is_scheme(path) || files::is_text(path)
}

fn summary(names: &[String]) -> String {
    match names.len() {
        0 => "the folder is empty".into(),
        1..=5 => format!("there is only {}", names.join(", ")),
        all => format!(
            "there is only {} and {}",
            names[..5].join(", "),
            counted(all - 5, "other file")
        ),
    }
}
