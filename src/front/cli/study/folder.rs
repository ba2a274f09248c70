//! A reader's folder, and how far each exercise in it has come.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::front::cli::batch::on_all_cores;
use crate::front::cli::examiner::Examiner;
use crate::front::cli::files;
use crate::front::cli::sandbox::Sandbox;
use crate::front::cli::status::{Outcome, Status, cannot_write};
use crate::front::cli::watch::Readings;
use crate::front::present::course::Standing;
use crate::interpreter::decode::decode;
use crate::language::runtime::Overwrite;
use crate::tools::check::Report;
use crate::tools::check::submission::file::File;
use crate::tools::exercises::bookmark::{self, Bookmark};
use crate::tools::exercises::{Exercise, Number};

pub struct Folder<'a> {
    pub path: &'a Path,
    examiner: Examiner<'a>,
    looks: HashMap<Number, Look>,
}

/// What was found of one exercise. It holds until a file that was read for it changes.
struct Look {
    is_written: bool,
    report: Option<Report>,
    readings: Readings,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path, examiner: Examiner<'a>) -> Folder<'a> {
        Folder { path, examiner, looks: HashMap::new() }
    }

    pub fn file_of(&self, number: Number) -> PathBuf {
        let path = self.path.join(number.file_name());
        path.strip_prefix(".").unwrap_or(&path).into()
    }

    /// It is read each time, since another `study` may be at work in the same folder.
    pub fn bookmark(&self) -> Outcome<Bookmark> {
        let path = self.path.join(bookmark::FILE_NAME);
        let refuse = |why: String| {
            let path = path.display();
            Status::FAILURE.because(format!(
                "cannot read {path}: {why}. It holds only your place, and which of the exercises \
                 with no check are done, so your answers are safe if you remove it"
            ))
        };
        match std::fs::read(&path) {
            Ok(bytes) => {
                let text = decode(&bytes).map_err(|why| refuse(why.to_string()))?;
                Bookmark::read(&text).map_err(|why| refuse(why.to_string()))
            }
            Err(_) if !path.exists() => Ok(Bookmark::default()),
            Err(why) => Err(refuse(why.to_string())),
        }
    }

    pub fn change_bookmark(&self, change: impl FnOnce(&mut Bookmark)) -> Outcome {
        let (path, mut bookmark) = (self.path.join(bookmark::FILE_NAME), self.bookmark()?);
        change(&mut bookmark);
        let written = files::write(&path, bookmark.to_string(), Overwrite::Yes);
        written.map_err(|why| cannot_write(&path, why))
    }

    /// Whether the file is there, and is more than its stub.
    pub fn is_written(&self, exercise: &Exercise, number: Number) -> bool {
        let path = self.file_of(number);
        let is_blank = |text: &str| text.trim().is_empty() || exercise.is_untouched_stub(text);
        path.exists() && !text_of(&path).is_some_and(|it| is_blank(&it))
    }

    /// `None` if there is nothing to check, or the check was interrupted.
    pub fn report(&mut self, number: Number) -> Option<&Report> {
        self.look_at(&[number]);
        self.looks.get(&number)?.report.as_ref()
    }

    pub fn standings(&mut self, numbers: &[Number]) -> Outcome<Vec<(Number, Standing)>> {
        self.look_at(numbers);
        let done = self.bookmark()?.done;
        let standing = |number: &Number| match self.looks.get(number) {
            Some(look) => {
                Standing::of(look.is_written, look.report.as_ref(), done.contains(number))
            }
            None => Standing::NotLookedAt,
        };
        Ok(numbers.iter().map(|number| (*number, standing(number))).collect())
    }

    fn look_at(&mut self, numbers: &[Number]) {
        let holds = |it: &Number| self.looks.get(it).is_some_and(|it| it.readings.are_current());
        let stale: Vec<Number> = numbers.iter().copied().filter(|it| !holds(it)).collect();
        stale.iter().for_each(|number| drop(self.looks.remove(number)));

        let names: Vec<String> = stale.iter().map(|it| it.file_name()).collect();
        let look = |at: usize| (stale[at], self.look(stale[at]));
        let batch = on_all_cores(&names, self.examiner.signals, look);
        self.looks.extend(batch.finished);
    }

    fn look(&self, number: Number) -> Look {
        let path = self.file_of(number);
        let sandbox = Sandbox::open(&path);
        sandbox.readings.note(&path);
        let exercise = path.exists().then(|| Exercise::of_the_book(number));
        let written = exercise.filter(|it| self.is_written(it, number));

        let check = |exercise: &Exercise| {
            self.examiner.check_file(&File::new(&path, &path, text_of(&path)), exercise, &sandbox)
        };
        let report = written.as_ref().filter(|it| it.has_check).map(check);
        Look { is_written: written.is_some(), report, readings: sandbox.readings }
    }
}

fn text_of(path: &Path) -> Option<String> {
    decode(&files::read(path).ok()?.1).ok()
}
