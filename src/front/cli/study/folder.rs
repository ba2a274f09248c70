//! A reader's folder, and how far each exercise in it has come.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::front::cli::batch::on_all_cores;
use crate::front::cli::examiner::Examiner;
use crate::front::cli::files::{self, text_of};
use crate::front::cli::sandbox::Sandbox;
use crate::front::cli::status::{Outcome, Status, cannot_write};
use crate::front::cli::watch::{self, Readings};
use crate::front::present::course::Standing;
use crate::interpreter::decode::decode;
use crate::language::runtime::Overwrite;
use crate::tools::check::submission::evidence::exercises_of;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::file_names::is_scheme;
use crate::tools::check::submission::supplied;
use crate::tools::check::{Report, Verdict};
use crate::tools::exercises::bookmark::{self, Bookmark};
use crate::tools::exercises::{Exercise, Number};

pub struct Folder<'a> {
    pub path: &'a Path,
    examiner: Examiner<'a>,
    looks: HashMap<Number, Look>,
    /// For a file's name, the text that it last had, and the exercises that this is for.
    purposes: HashMap<String, (String, Vec<Number>)>,
}

/// What was found of one exercise. It holds until a file that was read for it changes.
struct Look {
    /// The files that are for it, with that of its stub first.
    paths: Vec<PathBuf>,
    is_written: bool,
    report: Option<Report>,
    readings: Readings,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path, examiner: Examiner<'a>) -> Folder<'a> {
        Folder { path, examiner, looks: HashMap::new(), purposes: HashMap::new() }
    }

    /// The file that the reader is working in, if they have begun.
    pub fn written_file(&mut self, number: Number) -> Option<PathBuf> {
        let exercise = Exercise::of_the_book(number);
        let others = self.other_files();
        let paths = self.paths_of(number, &others);
        paths.iter().for_each(|path| watch::note(path));
        paths.into_iter().find(|path| is_written(path, &exercise))
    }

    pub fn stub_of(&self, number: Number) -> PathBuf {
        self.shortly(&number.file_name())
    }

    fn shortly(&self, name: &str) -> PathBuf {
        let path = self.path.join(name);
        path.strip_prefix(".").unwrap_or(&path).into()
    }

    /// The reader's programs that do not have a stub's name, each with the exercises that it is for.
    fn other_files(&mut self) -> Vec<(PathBuf, Vec<Number>)> {
        let stubs: HashSet<String> = Number::all().map(Number::file_name).collect();
        let entries = files::entries(self.path).unwrap_or_default();
        let programs = entries.iter().filter(|path| is_scheme(path) && !files::is_hidden(path));
        let with_exercises = |name: String| {
            let path = self.shortly(&name);
            let text = text_of(&path).filter(|text| !supplied::is_given(&path, text))?;
            if self.purposes.get(&name).is_none_or(|(known, _)| *known != text) {
                let file = File::new(&path, name.as_ref(), Some(text));
                let numbers = exercises_of(&file);
                self.purposes.insert(name.clone(), (file.text, numbers));
            }
            Some((path, self.purposes[&name].1.clone()))
        };
        let names = programs.map(|path| files::name_of(path)).filter(|it| !stubs.contains(it));
        names.filter_map(with_exercises).collect()
    }

    fn paths_of(&self, number: Number, others: &[(PathBuf, Vec<Number>)]) -> Vec<PathBuf> {
        let others = others.iter().filter(|it| it.1.contains(&number)).map(|it| it.0.clone());
        [self.stub_of(number)].into_iter().chain(others).collect()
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

    /// `None` if there is nothing to check, or the check was interrupted.
    pub fn report(&mut self, number: Number) -> Option<&Report> {
        self.look_at(&[number]);
        self.looks.get(&number)?.report.as_ref()
    }

    pub fn standings(&mut self, numbers: &[Number]) -> Outcome<Vec<(Number, Standing)>> {
        self.look_at(numbers);
        let done = self.bookmark()?.done;
        let standing = |number: &Number| match self.looks.get(number) {
            // A copy of a worked program is right, but it is not the reader's.
            Some(Look { report: Some(report), .. })
                if report.verdict == Verdict::Correct && !report.earns_a_point() =>
            {
                Standing::NotBegun
            }
            Some(Look { is_written, report, .. }) => Standing::of(
                *is_written,
                report.as_ref().map(|it| it.verdict),
                done.contains(number),
            ),
            None => Standing::NotLookedAt,
        };
        Ok(numbers.iter().map(|number| (*number, standing(number))).collect())
    }

    fn look_at(&mut self, numbers: &[Number]) {
        let others = self.other_files();
        let holds = |number: &Number| {
            let look = self.looks.get(number);
            look.is_some_and(|it| {
                it.paths == self.paths_of(*number, &others) && it.readings.are_current()
            })
        };
        let stale: Vec<Number> = numbers.iter().copied().filter(|it| !holds(it)).collect();
        stale.iter().for_each(|number| drop(self.looks.remove(number)));

        let names: Vec<String> = stale.iter().map(|it| it.file_name()).collect();
        let look = |at: usize| (stale[at], self.look(stale[at], self.paths_of(stale[at], &others)));
        let batch = on_all_cores(&names, self.examiner.signals, look);
        self.looks.extend(batch.finished);
    }

    fn look(&self, number: Number, paths: Vec<PathBuf>) -> Look {
        let sandbox = Sandbox::open(&paths[0]);
        paths.iter().for_each(|path| sandbox.readings.note(path));
        let written =
            paths.iter().filter(|it| it.exists() && is_written(it, &Exercise::of_the_book(number)));
        let file = |path: &PathBuf| File::new(path, files::name_of(path).as_ref(), text_of(path));
        let written: Vec<File> = written.map(file).collect();

        let exercise = (!written.is_empty()).then(|| Exercise::of_the_book(number));
        let check = |exercise: Exercise| match &written[..] {
            [only] => self.examiner.check_file(only, &exercise, &sandbox),
            several => self.examiner.check_files(several, &exercise, &sandbox),
        };
        let report = exercise.filter(|it| it.has_check).map(check);
        Look { paths, is_written: !written.is_empty(), report, readings: sandbox.readings }
    }
}

/// Whether the file is there, and is more than its stub.
fn is_written(path: &Path, exercise: &Exercise) -> bool {
    let is_blank = |text: &str| text.trim().is_empty() || exercise.is_untouched_stub(text);
    path.exists() && !text_of(path).is_some_and(|it| is_blank(&it))
}
