//! Checks files and whole submissions. Each answer is untrusted, and gets an interpreter of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::{Rules, Settings};
use super::files;
use super::sandbox::Sandbox;
use super::timer::Timer;
use crate::heap::Signals;
use crate::interpreter::Options;
use crate::present::marks::Mark;
use crate::source::{counted, decode};
use crate::teach::check::choosing::{Naming, choose};
use crate::teach::check::{Report, Standing, Verdict, file_names};
use crate::teach::queens;

/// Unless --max-memory or a larger --max-size asks for more. Gradescope allows a run 768 MB, and
/// the collector may need half as much again as the heap.
const MAX_MEMORY: usize = 400 << 20;

pub struct Examiner<'a> {
    pub rules: &'a Rules,
    pub settings: Settings,
    pub signals: &'a Arc<Signals>,
}

/// What one student has handed in.
pub struct Submission {
    pub name: String,
    /// Files, or folders to search.
    pub paths: Vec<PathBuf>,
    /// All that their answers may read.
    pub root: Option<PathBuf>,
}

impl Examiner<'_> {
    pub fn check_file(&self, sandbox: &Sandbox) -> Report {
        let signals = Signals::under(self.signals);
        let _timer = Timer::start(&signals, self.rules.timeout, false);
        let mut options: Options = self.settings.options(&signals);
        if self.settings.max_memory.is_none() && self.rules.max_size <= 8 {
            options.max_memory = MAX_MEMORY;
        }

        let path = &sandbox.submission;
        let new_session = || sandbox.clone().session(options.clone());
        let settings =
            queens::check::Settings { entry: &self.rules.entry, max_size: self.rules.max_size };
        let mut report = queens::check::check_file(&new_session, path, &settings);
        if report.standing == Standing::Unrelated && naming(path) <= Naming::ByWord {
            report.standing = Standing::Own;
        }
        Report { file: path.display().to_string(), ..report }
    }

    pub fn mark(&self, submission: &Submission) -> Mark {
        let search = |path: &PathBuf| path.metadata().and_then(|_| files::below(path));
        let found: Result<Vec<_>, _> = submission.paths.iter().map(search).collect();
        let report = match found {
            Ok(found) => self.best_of(submission, &found.concat()),
            Err(error) => nothing(submission, format!("it cannot be searched: {error}")),
        };
        Mark { name: submission.name.clone(), reports: vec![report] }
    }

    fn best_of(&self, submission: &Submission, found: &[PathBuf]) -> Report {
        let root = submission.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
        let check = |path: &PathBuf| {
            let sandbox = Sandbox {
                submission: path.clone(),
                root: root.clone(),
                reads_text: root.is_some() && files::is_text(path),
            };
            (naming(path), self.check_file(&sandbox))
        };
        let sources = found.iter().filter(|path| may_hold_an_answer(path));
        let (others, likely): (Vec<_>, Vec<_>) =
            sources.partition(|it| naming(it) == Naming::ForAnother);

        let mut reports: Vec<(Naming, Report)> = likely.into_iter().map(check).collect();
        if reports.iter().all(|(_, report)| report.standing == Standing::Unrelated) {
            reports.extend(others.into_iter().map(check));
        }
        choose(reports).unwrap_or_else(|| nothing(submission, contents(found)))
    }
}

fn naming(path: &Path) -> Naming {
    let numbers = file_names::numbers(path);
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match () {
        _ if numbers.iter().any(|number| number.to_string() == "2.42") => Naming::ByNumber,
        _ if numbers.iter().any(|number| !number.could_be_a_section()) => Naming::ForAnother,
        _ if name.starts_with("exercise.") || name.contains("queens") => Naming::ByWord,
        _ => Naming::Neutral,
    }
}

fn may_hold_an_answer(path: &Path) -> bool {
    if !path.is_file() || !(files::is_scheme(path) || files::is_text(path)) {
        return false;
    }
    let text = files::read(path).ok().and_then(|(_, bytes)| decode(&bytes).ok()).map(|it| it.text);
    let has_definitions =
        |text: &str| text.lines().any(|line| line.trim_start().starts_with("(def"));
    match text {
        Some(text) if queens::is_worked_file(&text) => false,
        Some(text) => files::is_scheme(path) || has_definitions(&text),
        None => files::is_scheme(path),
    }
}

/// The report on a submission with no answer in it.
fn nothing(submission: &Submission, reason: String) -> Report {
    let report = Report::new(Verdict::Incomplete, format!("no answer was found: {reason}"));
    Report { file: submission.name.clone(), ..report }
}

fn contents(found: &[PathBuf]) -> String {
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
