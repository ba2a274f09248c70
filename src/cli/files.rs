//! Reading and writing files, for trusted programs and for submissions.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::machine::{FileError, Host};

/// Also what ends the reading of an endless device.
const MAX_FILE_BYTES: u64 = 64 << 20;

fn file_error(error: io::Error) -> FileError {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => FileError::Missing,
        io::ErrorKind::IsADirectory => FileError::Folder,
        kind => FileError::Refused(kind.to_string()),
    }
}

/// Naming a file that is not there is a wrong call, and is found before anything runs.
pub fn refuse_missing(paths: &[impl AsRef<Path>]) -> Option<u8> {
    let missing =
        paths.iter().map(AsRef::as_ref).find(|path| matches!(path.try_exists(), Ok(false)))?;
    Some(super::complain(
        format!("cannot open {}: {}", missing.display(), FileError::Missing),
        super::WRONG_CALL,
    ))
}

pub fn read(path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(file_error)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FileError::Refused("it is larger than 64 MB".into()));
    }
    Ok((path.canonicalize().unwrap_or(path.into()), bytes))
}

pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    write_whole(path, text, true).map(drop).map_err(|error| match file_error(error) {
        FileError::Missing => FileError::Refused("its folder does not exist".into()),
        other => other,
    })
}

/// Writes beside the file and then renames, so that there is never half a file. Says whether it
/// wrote: a file that exists is left alone unless `replace`.
pub fn write_whole(path: &Path, text: &str, replace: bool) -> io::Result<bool> {
    let path = path.canonicalize().unwrap_or(path.into());
    let existing = path.metadata().ok();
    match &existing {
        Some(_) if !replace => return Ok(false),
        Some(file) if file.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // Renaming would put a file in the place of a device, such as /dev/stdout.
        Some(other) if !other.is_file() => return std::fs::write(&path, text).map(|()| true),
        _ => {}
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft =
        tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    existing.map_or(Ok(()), |file| draft.as_file().set_permissions(file.permissions()))?;
    if replace { draft.persist(&path) } else { draft.persist_noclobber(&path) }?;
    Ok(true)
}

fn is_scheme(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["scm", "rkt", "ss"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// The file itself, or the Scheme files in and below a folder, in order.
pub fn scheme_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut found = Vec::new();
    for entry in path.read_dir()? {
        let entry = entry?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        // Links to folders are not followed: they could lead anywhere, or in a circle.
        if !is_hidden
            && (entry.file_type()?.is_dir() || (is_scheme(&entry.path()) && !entry.path().is_dir()))
        {
            found.extend(scheme_files(&entry.path())?);
        }
    }
    found.sort();
    Ok(found)
}

/// The host of a submission: it may read Scheme source, and nothing else that it does is felt.
pub struct Sandbox {
    /// Readable whatever it is called, since the user named it.
    pub submission: PathBuf,
    /// In canonical form.
    pub root: Option<PathBuf>,
}

impl Host for Sandbox {
    fn write(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        let is_named = path == self.submission && !path.is_symlink();
        let not_source =
            || FileError::Refused("an answer may read only .scm, .rkt and .ss files".into());
        if !is_named && !is_scheme(path) {
            return Err(if path.extension().is_some() { not_source() } else { FileError::Missing });
        }
        let real = path.canonicalize().map_err(file_error)?;
        if self.root.as_ref().is_some_and(|root| !real.starts_with(root)) {
            return Err(FileError::Refused("it is outside the folder given by --root".into()));
        }
        if real.is_file() && (is_named || is_scheme(&real)) {
            read(&real)
        } else {
            Err(not_source())
        }
    }
}
