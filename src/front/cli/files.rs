//! Reading and writing files.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::status::{Outcome, Status};
use super::{console, watch};
use crate::interpreter::decode::decode;
use crate::language::runtime::{FileError, Overwrite};
use crate::tools::check::submission::file_names::{has_extension, is_debris, is_scheme, numbers};

/// This limit also ends the reading of an endless device.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// A hint looks at no more of a folder's files than this.
const MAX_NEIGHBOURS: usize = 2000;

pub fn file_error(error: io::Error) -> FileError {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => FileError::Missing,
        io::ErrorKind::IsADirectory => FileError::Folder,
        io::ErrorKind::AlreadyExists => FileError::Exists,
        kind => FileError::Refused(kind.to_string()),
    }
}

pub fn read(path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
    watch::note(path);
    // Windows would only say that permission is denied.
    if path.is_dir() {
        return Err(FileError::Folder);
    }
    let bytes = std::fs::File::open(path).and_then(|file| read_at_most(0, file, MAX_FILE_BYTES));
    let Bytes::All(bytes) = bytes.map_err(file_error)? else {
        return Err(FileError::Refused("it is larger than 64 MB".into()));
    };
    Ok((path.canonicalize().unwrap_or(path.into()), bytes))
}

pub enum Bytes {
    All(Vec<u8>),
    /// There is no room for them. The file is said to have so many.
    TooMany(u64),
}

pub fn read_at_most(said: u64, reader: impl Read, room: u64) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    if said <= room {
        reader.take(room + 1).read_to_end(&mut bytes)?;
    }
    let fits = said.max(bytes.len() as u64) <= room;
    Ok(if fits { Bytes::All(bytes) } else { Bytes::TooMany(said) })
}

/// Writes beside the file and then renames, so that there is never half a file.
pub fn write(
    path: &Path,
    contents: impl AsRef<[u8]>,
    overwrite: Overwrite,
) -> Result<(), FileError> {
    write_whole(path, contents.as_ref(), overwrite).map_err(|error| match file_error(error) {
        FileError::Missing => FileError::Refused("its folder does not exist".into()),
        other => other,
    })
}

fn write_whole(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    // Renaming would take away the file that a standard stream has been redirected to.
    if is_same_file(path, "/dev/stdout") {
        return console::write(&String::from_utf8_lossy(bytes));
    } else if is_same_file(path, "/dev/stderr") {
        return io::stderr().write_all(bytes);
    }

    let path = path.canonicalize().unwrap_or(path.into());
    let existing = path.metadata().ok();
    match &existing {
        Some(_) if overwrite == Overwrite::No => return Err(io::ErrorKind::AlreadyExists.into()),
        Some(file) if file.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // Renaming would put a file in the place of a device, such as /dev/null.
        Some(other) if !other.is_file() => return std::fs::write(&path, bytes),
        _ => {}
    }

    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |draft| std::fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Some(file) = existing {
        draft.as_file().set_permissions(file.permissions())?;
    }

    match overwrite {
        Overwrite::Yes => draft.persist(&path)?,
        Overwrite::No => draft.persist_noclobber(&path)?,
    };
    Ok(())
}

fn is_same_file(path: &Path, other: &str) -> bool {
    let resolved = path.canonicalize().ok();
    path == Path::new(other)
        || (resolved.is_some() && resolved == Path::new(other).canonicalize().ok())
}

/// Whether a path, which need not exist, is in a folder.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let existing = absolute.ancestors().find_map(|path| path.canonicalize().ok());
    existing.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub fn is_hidden(path: &Path) -> bool {
    name_of(path).starts_with('.')
}

/// `marks.csv` and `-answers.html` give `marks-answers.html`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!("{}{ending}", path.file_stem().unwrap_or_default().display()))
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What is in a folder, in order, less the debris.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    watch::note(folder);
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !is_debris(&entry.file_name()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The file itself, or the files in and below a folder, in order, less those that are hidden.
pub fn below(path: &Path) -> io::Result<Vec<PathBuf>> {
    below_that(path, &|entry| !is_hidden(entry))
}

/// The same, with the files and the folders that are wanted.
pub fn below_that(path: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut found = Vec::new();
    for entry in entries(path)? {
        // Links to folders are not followed: they could lead anywhere, or in a circle.
        if is_wanted(&entry) && !(entry.is_symlink() && entry.is_dir()) {
            found.extend(below_that(&entry, is_wanted)?);
        }
    }
    Ok(found)
}

/// The files beside a program that are named for an exercise and have a word in them, with their texts.
pub fn answers_mentioning(word: &str, program: &Path) -> Vec<(PathBuf, String)> {
    let folder = program.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    let entries = folder.read_dir().into_iter().flatten().flatten().take(MAX_NEIGHBOURS);
    let mentioning = |entry: std::fs::DirEntry| {
        let path = program.with_file_name(entry.file_name());
        let is_an_answer = is_scheme(&path) && !numbers(entry.file_name().as_ref()).is_empty();
        let is_small = || path.metadata().is_ok_and(|it| it.is_file() && it.len() < 1 << 20);
        let bytes = (is_an_answer && is_small()).then(|| std::fs::read(&path).ok())??;
        Some((path, decode(&bytes).ok().filter(|text| text.contains(word))?))
    };
    entries.filter_map(mentioning).collect()
}

/// `None` if the file cannot be read as text, for whatever reason.
pub fn text_of(path: &Path) -> Option<String> {
    decode(&read(path).ok()?.1).ok()
}

/// A file that the call names. It is a wrong call if that cannot be read.
pub fn read_text(path: &Path) -> Outcome<String> {
    let refuse =
        |why: String| Status::WRONG_CALL.because(format!("cannot read {}: {why}", path.display()));
    let (_, bytes) = read(path).map_err(|why| refuse(why.to_string()))?;
    decode(&bytes).map_err(|why| refuse(why.to_string()))
}
