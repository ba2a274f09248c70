//! What one student has handed in: their files, on the disk or out of archives.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::Archive;
use super::files::{self, Bytes};
use super::sandbox::{Held, Sandbox};
use super::watch;
use crate::interpreter::decode::{decode, is_damaged};
use crate::language::source::{counted, plain_path};
use crate::tools::check::submission::contents::{Contents, Item};
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::file_names::{is_scheme, is_text};
use crate::tools::exercises::Number;

/// This much of one student's Scheme, text and zips may be held in memory.
const MAX_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_NESTING: usize = 3;
/// A larger file is read only if its name says that it is Scheme or text.
const MAX_OTHER_BYTES: u64 = 1 << 20;
const MAX_ALL_OTHER_BYTES: u64 = 32 << 20;

/// The page puts this beside the files that it hands out. In version 1 it has the exercise of each.
const RECORDS: &str = ".records.json";

/// Gives the bytes of a file, unless there are more than so many.
pub type Reader<'a> = &'a mut dyn FnMut(u64) -> Result<Bytes, String>;

pub struct Submission {
    pub contents: Contents,
    /// All that its answers may read on the disk.
    root: Option<PathBuf>,
    held: Arc<Held>,
    sources: Arc<Vec<(PathBuf, String)>>,
    /// The folders that came from the page.
    from_page: Vec<PathBuf>,
}

impl Submission {
    pub fn sandbox(&self, file: &File) -> Sandbox {
        Sandbox {
            readings: Default::default(),
            submission: file.path.clone(),
            root: self.root.clone(),
            reads_text: self.root.is_some() && !is_scheme(&file.path),
            held: self.held.clone(),
            sources: Some(self.sources.clone()),
            from_page: self
                .from_page
                .iter()
                .find(|it| plain_path(&file.path).starts_with(it))
                .cloned(),
        }
    }
}

/// A submission whose files are still being collected.
#[derive(Default)]
pub struct Gathering {
    items: Vec<Item>,
    names: Vec<String>,
    held: Held,
    bytes_held: u64,
    other_bytes: u64,
    /// Why some of it could not be read.
    trouble: Option<String>,
}

impl Gathering {
    /// A file, or the files below a folder. `name` is what counts of the path, if it is one file.
    pub fn search(&mut self, top: &Path, name: &Path) {
        let found = top.metadata().and_then(|_| files::below_that(top, &|_| true));
        let found =
            found.inspect_err(|why| self.trouble = Some(format!("it cannot be searched: {why}")));
        for path in found.unwrap_or_default() {
            let within =
                path.strip_prefix(top).ok().filter(|it| *it != Path::new("")).unwrap_or(name);
            let read = &mut |room| from_disk(&path, room);
            watch::note(&path);
            // A link may lead out of the student's folder, and only the sandbox can tell.
            if !path.is_file() || (path.is_symlink() && !is_scheme(&path) && path != top) {
                self.note(&path, within, None, 0);
            } else if files::is_zip(&path) {
                self.hold(&path, within, 0, read);
            } else if let Err(why) = self.add(&path, within, read) {
                self.note_trouble(&path, why);
            }
        }
    }

    /// A file that is not at `path` on the disk. `depth` is how many of the student's zips it is in.
    pub fn hold(&mut self, path: &Path, within: &Path, depth: usize, read: Reader) {
        let result = match files::is_zip(path) {
            true => self.unzip(path, within, depth, read),
            false => self.add(path, within, read).map(|bytes| {
                self.held.extend(bytes.map(|bytes| (plain_path(path), bytes)));
            }),
        };
        if let Err(why) = result {
            self.note_trouble(path, why);
        }
    }

    /// Lets a held file be loaded by a second name, unless another has that.
    pub fn alias(&mut self, path: &Path, second: &Path) {
        if let Some(bytes) = self.held.get(&plain_path(path)).cloned() {
            self.held.entry(plain_path(second)).or_insert(bytes);
        }
    }

    /// Reading a file may take `max_memory`.
    pub fn finish(mut self, name: &str, root: Option<&Path>, max_memory: usize) -> Submission {
        self.items.sort_by(|a, b| a.path.cmp(&b.path));
        let records: Vec<Item> =
            self.items.extract_if(.., |it| it.path.ends_with(RECORDS)).collect();
        let summary = self.trouble.clone().unwrap_or_else(|| summary(&self.names));
        let mut contents =
            Contents { name: name.into(), summary, trouble: self.trouble, ..Contents::default() };
        let exercises: Vec<(PathBuf, Number)> = records.iter().flat_map(exercises_in).collect();
        for item in self.items {
            let exercise = exercises.iter().find(|it| it.0 == item.path).map(|it| it.1);
            contents.add(Item { exercise, ..item }, max_memory);
        }
        let sources = contents.sources.iter().map(|file| (file.path.clone(), file.text.clone()));
        Submission {
            sources: Arc::new(sources.collect()),
            contents,
            root: root.map(|root| root.canonicalize().unwrap_or(root.into())),
            held: Arc::new(self.held),
            from_page: records
                .iter()
                .filter_map(|it| Some(plain_path(it.path.parent()?)))
                .collect(),
        }
    }

    fn unzip(
        &mut self,
        path: &Path,
        within: &Path,
        depth: usize,
        read: Reader,
    ) -> Result<(), String> {
        self.names.push(files::name_of(path));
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
        let Bytes::All(bytes) = read(room)? else {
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

    fn note_trouble(&mut self, path: &Path, why: String) {
        self.trouble.get_or_insert(format!("{} cannot be read: {why}", files::name_of(path)));
    }

    fn note(&mut self, path: &Path, within: &Path, text: Option<String>, checksum: u32) {
        self.names.extend((!files::is_hidden(path)).then(|| files::name_of(path)));
        self.items.push(Item {
            path: path.into(),
            within: within.into(),
            text,
            checksum,
            exercise: None,
        });
    }

    /// Gives the file's bytes, if a program may want them.
    fn add(&mut self, path: &Path, within: &Path, read: Reader) -> Result<Option<Vec<u8>>, String> {
        if self.items.len() >= MAX_ENTRIES {
            return Err(format!("with it there are more than {MAX_ENTRIES} files"));
        }
        let (bytes, checksum) = match is_scheme(path) || is_text(path) || path.ends_with(RECORDS) {
            true => (Some(self.take(read, files::MAX_FILE_BYTES)?), 0),
            false => match read(MAX_OTHER_BYTES.min(MAX_ALL_OTHER_BYTES - self.other_bytes))? {
                Bytes::All(bytes) => {
                    self.other_bytes += bytes.len() as u64;
                    (Some(bytes), 0)
                }
                // Its size must do, since reading every large scan would take long.
                Bytes::TooMany(size) => (None, crc32fast::hash(&size.to_le_bytes())),
            },
        };
        let checksum = bytes.as_deref().map_or(checksum, crc32fast::hash);
        // The bytes of a picture can be taken for damaged text too.
        let text = bytes.as_ref().and_then(|bytes| decode(bytes).ok()).filter(|text| {
            !is_damaged(text) || is_scheme(path) || is_text(path) || text.contains("(def")
        });
        let bytes = bytes.filter(|_| text.is_some() || is_scheme(path));
        self.note(path, within, text, checksum);
        Ok(bytes)
    }
}

/// Each file that the page's records name, with its exercise. Their ticks are not to be trusted.
fn exercises_in(records: &Item) -> Vec<(PathBuf, Number)> {
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).ok();
    let all = records.text.as_deref().and_then(parse).unwrap_or_default();
    let exercise = |(name, record): (&String, &serde_json::Value)| {
        let number = Number::parse(parse(record.as_str()?)?["exercise"].as_str()?)?;
        Some((records.path.with_file_name(name), number))
    };
    all["records"].as_object().into_iter().flatten().filter_map(exercise).collect()
}

pub fn from_disk(path: &Path, room: u64) -> Result<Bytes, String> {
    let read = |file: std::fs::File| files::read_at_most(file.metadata()?.len(), file, room);
    std::fs::File::open(path).and_then(read).map_err(|why| why.to_string())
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
