//! Checks files and whole submissions. Each answer is untrusted, and gets an interpreter of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::{Rules, Settings};
use super::sandbox::Sandbox;
use super::status::Outcome;
use super::timer::Timer;
use super::{exercises, files};
use crate::check::cases::{self, Exercise};

use crate::check::finding::File;

use crate::check::Report;
use crate::check::marking::{self, Contents, Mark};
use crate::heap::Signals;
use crate::source::{counted, decode};

/// Unless --max-memory or a larger --max-size asks for more. Gradescope allows a run 768 MB, and
/// the collector may need half as much again as the heap.
const MAX_MEMORY: usize = 400 << 20;

pub struct Examiner<'a> {
    pub exercises: Vec<Exercise>,
    pub signals: &'a Arc<Signals>,
    rules: &'a Rules,
    settings: Settings,
}

/// What one student has handed in.
pub struct Submission {
    pub name: String,
    /// Files, or folders to search.
    pub paths: Vec<PathBuf>,
    /// All that their answers may read.
    pub root: Option<PathBuf>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        rules: &'a Rules,
        settings: Settings,
        signals: &'a Arc<Signals>,
    ) -> Outcome<Examiner<'a>> {
        let exercises = match &rules.exercise {
            Some(choice) => exercises::chosen(choice)?,
            None => vec![cases::queens()],
        };
        Ok(Examiner { exercises, signals, rules, settings })
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(0)
    }

    pub fn check(&self, parts: &[&File], exercise: &Exercise, sandbox: Sandbox) -> Report {
        let file = parts[0];

        let signals = Signals::under(self.signals);
        let _timer = Timer::start(&signals, self.rules.timeout, false);
        let mut options = self.settings.options(&signals);
        if self.settings.max_memory.is_none() && self.rules.max_size <= 8 {
            options.max_memory = MAX_MEMORY;
        }

        let new_session = || sandbox.clone().session(options.clone());
        let rules = cases::Rules {
            entry: self.rules.entry.as_deref(),
            max_size: self.rules.max_size,
            seed: self.seed(),
        };
        let mut report = marking::check(&new_session, parts, exercise, rules);
        if let (None, Some(number)) = (&self.rules.exercise, file.other_exercise(exercise))
            && exercise.is_queens
        {
            let note = format!(
                "this checked exercise 2.42; the file is named for {number} (see --exercise)"
            );
            report.notes.insert(0, note);
        }
        report
    }

    pub fn mark(&self, submission: &Submission) -> Mark {
        let contents = submission.contents();
        let answer = |exercise| self.answer(submission, &contents, exercise);
        Mark { name: submission.name.clone(), reports: self.exercises.iter().map(answer).collect() }
    }

    pub fn answer(
        &self,
        submission: &Submission,
        contents: &Contents,
        exercise: &Exercise,
    ) -> Report {
        let root = submission.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
        let check = |parts: &[&File]| {
            let file = parts[0];
            let reads_text = root.is_some() && files::is_text(&file.path);
            let sandbox = Sandbox {
                submission: file.path.clone(),
                root: root.clone(),
                reads_text,
                edited: None,
            };
            self.check(parts, exercise, sandbox)
        };

        contents.answer(exercise, self.exercises.len() == 1, &check)
    }
}

impl Submission {
    pub fn contents(&self) -> Contents {
        let mut sources = Vec::new();
        let mut all = Vec::new();
        for top in &self.paths {
            match top.metadata().and_then(|_| files::below(top)) {
                Ok(found) => {
                    sources.extend(found.iter().filter_map(|path| source(path, top)));
                    all.extend(found);
                }
                Err(error) => {
                    return Contents {
                        name: self.name.clone(),
                        sources,
                        summary: format!("it cannot be searched: {error}"),
                    };
                }
            }
        }
        Contents { name: self.name.clone(), sources, summary: summary(&all) }
    }
}

/// The file at `path`, in or at `top`, if it may hold an answer of the student's own.
fn source(path: &Path, top: &Path) -> Option<File> {
    if !path.is_file() || !(files::is_scheme(path) || files::is_text(path) || path == top) {
        return None;
    }
    let decoded = files::read(path).ok().and_then(|(_, bytes)| decode(&bytes).ok());
    let text = decoded.map(|decoded| decoded.text).unwrap_or_default();

    let within = path.strip_prefix(top).ok().filter(|it| *it != Path::new("")).unwrap_or(path);

    marking::may_be_an_answer(&text, files::is_scheme(path)).then(|| File::new(path, within, &text))
}

fn summary(found: &[PathBuf]) -> String {
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let names: Vec<String> = found.iter().take(5).map(name).collect();
    let mut text = match found.len() - names.len() {
        _ if found.is_empty() => "the folder is empty".into(),
        0 => format!("there is only {}", names.join(", ")),
        more => format!("there is only {} and {}", names.join(", "), counted(more, "other file")),
    };
    if found.iter().any(|path| files::is_archive(path)) {
        text += " (an archive must be unpacked first)";
    }
    text
}
