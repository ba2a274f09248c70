//! A file for each student to read, in a folder or a zip, named as the course's site wants it.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::archive::{self, Archive};
use super::class::{Class, Member};
use super::status::{Outcome, Status, cannot_write};
use super::{console, files};
use crate::front::present::marks::FEEDBACK_HEADING;
use crate::language::runtime::Overwrite;
use crate::language::source::printable;
use crate::tools::class::sites::{Site, Upload};

/// A student's name may take this much of a file's name, which is limited to 255 bytes.
const MAX_NAME_BYTES: usize = 160;
/// This comment marks a zip as earlier feedback.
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
        if files::is_inside(place, download) {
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
        console::to_standard_error(&warnings(class));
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

fn is_feedback(path: &Path) -> bool {
    let Ok((_, bytes)) = files::read(path) else { return false };
    bytes.starts_with(FEEDBACK_HEADING.as_bytes())
        || Archive::open(std::io::Cursor::new(bytes)).is_ok_and(|zip| zip.has_comment(COMMENT))
}
