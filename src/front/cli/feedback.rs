//! A file for each student to read, in a folder or a zip, named as the course's site wants it.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::archive::{self, Archive};
use super::class::{Class, Member};
use super::files;
use super::status::{Outcome, Status, cannot_write};
use crate::front::present::marks::FEEDBACK_HEADING;
use crate::language::runtime::Overwrite;
use crate::language::source::printable;

/// Of a student's name. A file's whole name may have 255.
const MAX_NAME_BYTES: usize = 160;
/// By which a zip of earlier feedback is known.
const COMMENT: &str = "Feedback from sicp-run";

pub struct Feedback {
    place: PathBuf,
    /// One for each student.
    names: Vec<String>,
}

impl Feedback {
    /// Makes sure, before any work is done, that it will replace only earlier feedback.
    pub fn prepare(place: &Path, class: &Class, download: &Path) -> Outcome<Feedback> {
        let refuse = |message: String| Err(Status::WRONG_CALL.because(message));
        let absolute = std::path::absolute(place).unwrap_or(place.into());
        let existing = absolute.ancestors().find_map(|path| path.canonicalize().ok());
        if existing
            .zip(download.canonicalize().ok())
            .is_some_and(|(place, class)| place.starts_with(class))
        {
            return refuse(format!("the feedback must be outside {}", download.display()));
        }

        let mut taken = FxHashSet::default();
        let mut unique = |member| {
            (1..).map(|copy| file_name(member, copy)).find(|it| taken.insert(it.to_lowercase()))
        };
        let names: Vec<String> = class.members.iter().filter_map(&mut unique).collect();
        let (folder, paths) = match files::is_zip(place) {
            true => (place.parent().unwrap_or(place), vec![place.into()]),
            false => (place, names.iter().map(|name| place.join(name)).collect()),
        };
        if let Some(other) =
            paths.iter().find(|path: &&PathBuf| path.exists() && !is_feedback(path))
        {
            return refuse(format!("{} exists, and is not earlier feedback", other.display()));
        }
        std::fs::create_dir_all(folder).map_err(|why| {
            Status::FAILURE.because(format!("cannot make {}: {why}", folder.display()))
        })?;
        Ok(Feedback { place: place.into(), names })
    }

    /// Each text comes with the number of its student.
    pub fn write(&self, texts: impl Iterator<Item = (usize, String)>) -> Outcome {
        let all: Vec<(String, String)> =
            texts.map(|(at, text)| (self.names[at].clone(), text)).collect();
        let write = |path: &Path, bytes: &[u8]| {
            files::write(path, bytes, Overwrite::Yes).map_err(|why| cannot_write(path, why))
        };
        if files::is_zip(&self.place) {
            let packed =
                archive::pack(&all, COMMENT).map_err(|why| cannot_write(&self.place, why))?;
            return write(&self.place, &packed);
        }
        all.iter().try_for_each(|(name, text)| write(&self.place.join(name), text.as_bytes()))
    }
}

fn file_name(member: &Member, copy: usize) -> String {
    let name = printable(&member.student.name)
        .replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "-");
    let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
    let copy = if copy == 1 { String::new() } else { format!("-{copy}") };
    match (&member.upload_key, &member.student.id) {
        (Some(key), _) | (None, Some(key)) => format!("{name}_{key}_feedback{copy}.txt"),
        (None, None) => format!("{name}{copy}.txt"),
    }
}

fn is_feedback(path: &Path) -> bool {
    let Ok((_, bytes)) = files::read(path) else { return false };
    bytes.starts_with(FEEDBACK_HEADING.as_bytes())
        || Archive::open(std::io::Cursor::new(bytes)).is_ok_and(|zip| zip.has_comment(COMMENT))
}
