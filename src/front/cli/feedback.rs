//! A file for each student to read, in a folder or a zip, named as the course's site wants it.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::archive::{self, Archive};
use super::class::{Class, Member};
use super::console;
use super::files::{self, Bytes};
use super::status::{Outcome, Status, cannot_write};
use crate::front::present::marks::FEEDBACK_HEADING;
use crate::language::runtime::Overwrite;
use crate::language::source::printable;
use crate::tools::class::sites::{Site, Upload};

/// A student's name may take this much of a file's name, which is limited to 255 bytes.
const MAX_NAME_BYTES: usize = 160;

const SEAL: &str = "\n(sicp-run ";

pub struct Feedback {
    place: PathBuf,
    /// One for each student.
    names: Vec<String>,
    /// Earlier feedback in the folder, for students who are no longer in the class.
    stale: Vec<PathBuf>,
}

impl Feedback {
    /// Makes sure, before any work is done, that it will replace only feedback that nobody has changed.
    pub fn prepare(place: &Path, class: &Class, download: &Path) -> Outcome<Feedback> {
        let refuse = |message: String| Err(Status::WRONG_CALL.because(message));
        if files::is_inside(place, download) {
            return refuse(format!("the feedback must be outside {}", download.display()));
        }

        let mut taken = FxHashSet::default();
        let mut unique = |member| {
            (1..).map(|copy| file_name(member, copy)).find(|it| taken.insert(it.to_lowercase()))
        };
        let names: Vec<String> = class.members.iter().filter_map(&mut unique).collect();
        let is_ours = |path: &PathBuf| names.contains(&files::name_of(path));
        let (folder, earlier, stale) = match files::is_zip(place) {
            true => (place.parent().unwrap_or(place), vec![place.to_owned()], Vec::new()),
            false => {
                let entries = files::entries(place).unwrap_or_default();
                let (earlier, mut stale): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_ours);
                stale.retain(|path| texts_in(path).is_some_and(|it| starts_as_feedback(&it)));
                (place, earlier, stale)
            }
        };
        let is_replaceable = |path: &&PathBuf| {
            !path.exists()
                || texts_in(path).is_some_and(|all| all.iter().all(|it| is_as_written(it)))
        };
        if let Some(other) = earlier.iter().chain(&stale).find(|path| !is_replaceable(path)) {
            return refuse(format!(
                "{} exists, and is not earlier feedback just as `mark` wrote it; move it, and put \
                 any words of your own in the sheet's comment",
                other.display()
            ));
        }
        std::fs::create_dir_all(folder).map_err(|why| {
            Status::FAILURE.because(format!("cannot make {}: {why}", folder.display()))
        })?;
        console::to_standard_error(&warnings(class));
        Ok(Feedback { place: place.into(), names, stale })
    }

    /// There is a text for each student, in order.
    pub fn write(&self, texts: impl Iterator<Item = String>) -> Outcome {
        let all: Vec<(String, String)> =
            self.names.iter().cloned().zip(texts.map(sealed)).collect();
        let write = |path: &Path, bytes: &[u8]| {
            files::write(path, bytes, Overwrite::Yes).map_err(|why| cannot_write(path, why))
        };
        if files::is_zip(&self.place) {
            let packed = archive::pack(&all).map_err(|why| cannot_write(&self.place, why))?;
            return write(&self.place, &packed);
        }
        all.iter().try_for_each(|(name, text)| write(&self.place.join(name), text.as_bytes()))?;
        let remove =
            |path: &PathBuf| std::fs::remove_file(path).map_err(|why| cannot_write(path, why));
        self.stale.iter().try_for_each(remove)
    }
}

fn file_name(member: &Member, copy: usize) -> String {
    let tidy =
        |name: &str| printable(name).replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "-");
    let name = tidy(&member.student.name);
    let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
    let copy = if copy == 1 { String::new() } else { format!("-{copy}") };
    match (&member.upload, &member.student.id) {
        // The ids are at the end, so a name that is too long loses its start.
        (Some(Upload { start, .. }), _) => {
            let start = tidy(start);
            let start =
                &start[start.ceil_char_boundary(start.len().saturating_sub(MAX_NAME_BYTES + 40))..];
            format!("{start}_feedback{copy}.txt")
        }
        (None, Some(id)) => format!("{name}_{id}_feedback{copy}.txt"),
        (None, None) => format!("{name}{copy}.txt"),
    }
}

/// Says whose feedback Canvas will not attach, or will attach under a name that misleads.
fn warnings(class: &Class) -> String {
    let warning = |member: &Member| {
        let name = &member.student.name;
        Some(match &member.upload {
            None => {
                format!("Canvas will not attach the feedback for {name}, who handed in no file.")
            }
            Some(upload) => format!(
                "Canvas will call the feedback for {name} `{}`, though it is text.",
                upload.misleading_name.as_ref()?
            ),
        })
    };
    let members = class.members.iter().filter(|_| class.site == Some(Site::Canvas));
    members.filter_map(warning).map(|it| printable(&it) + "\n").collect()
}

/// The last line lets a later marking see whether the teacher has changed the text.
fn sealed(text: String) -> String {
    format!("{text}{SEAL}{:08x})\n", crc32fast::hash(text.as_bytes()))
}

fn is_as_written(text: &str) -> bool {
    text.rsplit_once(SEAL).is_some_and(|(body, _)| sealed(body.into()) == text)
}

fn starts_as_feedback(texts: &[String]) -> bool {
    matches!(texts, [only] if only.starts_with(FEEDBACK_HEADING))
}

/// The file's own text, or those of all the files in a zip.
fn texts_in(path: &Path) -> Option<Vec<String>> {
    let (_, bytes) = files::read(path).ok()?;
    if !files::is_zip(path) {
        return Some(vec![String::from_utf8(bytes).ok()?]);
    }
    let mut zip = Archive::open(std::io::Cursor::new(bytes)).ok()?;
    let entries = zip.entries();
    let text = |(index, _)| match zip.read(index, files::MAX_FILE_BYTES).ok()? {
        Bytes::All(bytes) => String::from_utf8(bytes).ok(),
        Bytes::TooMany(_) => None,
    };
    entries.into_iter().map(text).collect()
}
