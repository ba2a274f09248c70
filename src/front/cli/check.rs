//! `check`: a verdict on each file, or for Gradescope a score for all of them together.

use std::path::PathBuf;
use std::sync::Arc;

use super::arguments::{Check, ErrorFormat, ReportFormat, Settings};
use super::batch::{Batch, on_all_cores};
use super::examiner::Examiner;
use super::sandbox::Sandbox;
use super::status::{Outcome, Status, refuse_missing, succeed_if};
use super::submission::{Gathering, Submission};
use super::{console, files, watch};
use crate::front::present::{marks, verdicts};
use crate::interpreter::decode::decode;
use crate::language::heap::Signals;
use crate::tools::check::marking::Student;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::file_names;
use crate::tools::check::{Authorship, Report, Verdict, cases};

pub fn check(arguments: &Check, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    // A teacher's description may be what has changed.
    let run = || {
        once(arguments, &Examiner::new(&arguments.rules, settings, signals)?, settings.error_format)
    };
    if arguments.watch {
        refuse_missing(&arguments.paths)?;
        return watch::again_and_again(&arguments.paths, signals, run);
    }
    run()
}

fn once(arguments: &Check, examiner: &Examiner, errors: ErrorFormat) -> Outcome {
    if let ReportFormat::Gradescope = arguments.format {
        return for_gradescope(arguments, examiner);
    }
    refuse_missing(arguments.paths.iter().chain(&arguments.root))?;
    let has_folder = arguments.paths.iter().any(|path| path.is_dir());
    let has_zip = arguments.paths.iter().any(|path| files::is_zip(path));
    let is_by_exercise = examiner.exercises.len() > 1
        || has_zip
        || (has_folder && arguments.rules.exercise.is_some());
    let batch = if is_by_exercise {
        by_exercise(arguments, examiner)
    } else {
        by_file(arguments, examiner)?
    };

    let reports = &batch.finished;
    console::say(&match (arguments.format, &reports[..]) {
        (ReportFormat::Json, _) => verdicts::as_json(reports),
        (ReportFormat::Csv, _) => verdicts::as_csv(reports, arguments.rules.exercise.is_some()),
        (_, []) => String::new(),
        _ if errors == ErrorFormat::Short => verdicts::for_editors(reports),
        (_, [_, _, ..]) if is_by_exercise => verdicts::exercise_table(reports),
        _ => verdicts::as_text(reports, console::screen()),
    });
    batch.outcome()?;
    succeed_if(reports.iter().all(|report| report.verdict == Verdict::Correct))
}

fn by_file(arguments: &Check, examiner: &Examiner) -> Outcome<Batch<Report>> {
    let root = arguments.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
    let paths = source_files(&arguments.paths)?;
    let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    Ok(on_all_cores(&names, examiner.signals, |index| {
        let path = &paths[index];
        let sandbox = Sandbox { root: root.clone(), ..Sandbox::open(path) };
        let text = files::read(path).ok().and_then(|(_, bytes)| decode(&bytes).ok());
        let file = File::new(path, path, text);
        let report = examiner.check_file(&file, &examiner.exercises[0], &sandbox);
        let is_astray = report.authorship == Authorship::Unrelated
            && arguments.rules.exercise.is_none()
            && arguments.paths.contains(path);
        let named_for = file.other_exercise(examiner.exercises[0].number()).filter(|_| is_astray);
        match named_for.and_then(|number| cases::select(&number.to_string()).ok()) {
            Some(exercises) => examiner.check_file(&file, &exercises[0], &sandbox),
            None => report,
        }
    }))
}

fn by_exercise(arguments: &Check, examiner: &Examiner) -> Batch<Report> {
    let submission = submission(arguments, examiner, arguments.root.clone());
    let names: Vec<String> =
        examiner.exercises.iter().map(|it| format!("exercise {}", it.id)).collect();
    on_all_cores(&names, examiner.signals, |index| {
        examiner.answer(&submission, &examiner.exercises[index])
    })
}

fn submission(arguments: &Check, examiner: &Examiner, root: Option<PathBuf>) -> Submission {
    let mut gathering = Gathering::default();
    for path in &arguments.paths {
        // A file that is named is not hidden, wherever it lies.
        let hidden = path.ancestors().skip(1).find(|it| files::is_hidden(it));
        gathering.search(path, hidden.and_then(|it| path.strip_prefix(it).ok()).unwrap_or(path));
    }
    gathering.finish(
        &arguments.paths[0].display().to_string(),
        root.as_deref(),
        examiner.max_memory(),
    )
}

fn source_files(paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        let refuse = |message: String| Status::WRONG_CALL.because(message);
        let mut found = files::below(path)
            .map_err(|error| refuse(format!("cannot search {}: {error}", path.display())))?;
        found.retain(|file| file == path || file_names::is_scheme(file));
        if found.is_empty() {
            return Err(refuse(format!(
                "there is no .scm, .rkt or .ss file in {}",
                path.display()
            )));
        }
        all.extend(found);
    }
    Ok(all)
}

/// Whatever is found or not, the output is a result that Gradescope can show.
fn for_gradescope(arguments: &Check, examiner: &Examiner) -> Outcome {
    let own_folder = match &arguments.paths[..] {
        [only] if only.is_dir() => Some(only.clone()),
        _ => None,
    };
    let submission = submission(arguments, examiner, arguments.root.clone().or(own_folder));
    let names = [submission.contents.name.clone()];
    let batch = on_all_cores(&names, examiner.signals, |_| {
        examiner.mark(&Student::default(), &submission, false)
    });
    batch.outcome()?;

    let mark = &batch.finished[0];
    console::say(&marks::as_gradescope(mark));
    succeed_if(mark.points() == mark.most_points())
}
