//! `check`: a verdict on each file, or for Gradescope a score for all of them together.

use std::path::PathBuf;

use super::arguments::{Check, ReportFormat};
use super::batch::on_all_cores;
use super::examiner::{Examiner, Submission};
use super::sandbox::Sandbox;
use super::status::{Outcome, Status, refuse_missing, succeed_if};
use super::{console, files};
use crate::present::{marks, verdicts};
use crate::teach::check::Verdict;

pub fn check(arguments: &Check, examiner: &Examiner) -> Outcome {
    if let ReportFormat::Gradescope = arguments.format {
        return for_gradescope(arguments, examiner);
    }
    refuse_missing(arguments.paths.iter().chain(&arguments.root))?;
    let root = arguments.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
    let paths = source_files(&arguments.paths)?;

    let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    let batch = on_all_cores(&names, examiner.signals, |index| {
        examiner.check_file(&Sandbox { root: root.clone(), ..Sandbox::open(&paths[index]) })
    });

    let reports = &batch.finished;
    console::say(&match arguments.format {
        ReportFormat::Json => verdicts::as_json(reports),
        ReportFormat::Csv => verdicts::as_csv(reports),
        _ if reports.is_empty() => String::new(),
        _ => verdicts::as_text(reports, console::screen()),
    });
    batch.outcome()?;
    succeed_if(reports.iter().all(|report| report.verdict == Verdict::Correct))
}

fn source_files(paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        let refuse = |message: String| Status::WRONG_CALL.because(message);
        let mut found = files::below(path)
            .map_err(|error| refuse(format!("cannot search {}: {error}", path.display())))?;
        found.retain(|file| file == path || files::is_scheme(file));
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
    let submission = Submission {
        name: arguments.paths[0].display().to_string(),
        paths: arguments.paths.clone(),
        root: arguments.root.clone().or(own_folder),
    };
    let names = [submission.name.clone()];
    let batch = on_all_cores(&names, examiner.signals, |_| examiner.mark(&submission));
    batch.outcome()?;

    let mark = &batch.finished[0];
    console::say(&marks::as_gradescope(mark));
    succeed_if(mark.points() as usize == mark.reports.len())
}
