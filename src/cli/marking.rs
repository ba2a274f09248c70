//! `check`, `compare` and `explain`. Each answer is untrusted, and gets an interpreter of its own.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Check, Compare, Explain, ReportFormat, Settings, TableFormat};
use super::sandbox::Sandbox;
use super::status::{Outcome, Status, refuse_missing, succeed_if};
use super::timer::stopwatch;
use super::{console, files};
use crate::heap::Signals;
use crate::interpreter::Session;
use crate::present::{measurements, verdicts};
use crate::source::Result;
use crate::teach;
use crate::teach::queens::check::{self, Report, Verdict};
use crate::teach::queens::{self, compare, explain};

fn sandboxed(
    file: &Path,
    root: Option<&Path>,
    settings: Settings,
    signals: &Arc<Signals>,
) -> Session {
    let host = Sandbox { submission: file.into(), root: root.map(Path::to_owned) };
    teach::session(Box::new(host), settings.options(signals))
}

pub fn check(arguments: &Check, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(arguments.paths.iter().chain(&arguments.root))?;
    let root = arguments.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
    let mut paths = Vec::new();
    for path in &arguments.paths {
        let refuse = |message: String| Err(Status::WRONG_CALL.because(message));
        match files::scheme_files(path) {
            Ok(found) if found.is_empty() => {
                return refuse(format!("there is no .scm, .rkt or .ss file in {}", path.display()));
            }
            Ok(found) => paths.extend(found),
            Err(error) => return refuse(format!("cannot search {}: {error}", path.display())),
        }
    }

    let rules = check::Settings { entry: &arguments.entry, max_size: arguments.max_size };
    let reports = on_all_cores(&paths, |path| {
        check::check_file(|| sandboxed(path, root.as_deref(), settings, signals), path, &rules)
    });
    if signals.poll().is_err() {
        console::to_standard_error("interrupted\n");
        return Err(Status::INTERRUPTED);
    }

    let named: Vec<(String, Report)> =
        paths.iter().map(|path| path.display().to_string()).zip(reports).collect();
    console::say(&match arguments.format {
        ReportFormat::Text => verdicts::as_text(&named, console::screen()),
        ReportFormat::Json => verdicts::as_json(&named),
        ReportFormat::Csv => verdicts::as_csv(&named),
        ReportFormat::Gradescope => verdicts::as_gradescope(&named),
    });
    succeed_if(named.iter().all(|(_, report)| report.verdict == Verdict::Correct))
}

fn on_all_cores(paths: &[PathBuf], check: impl Fn(&Path) -> Report + Sync) -> Vec<Report> {
    let bar =
        if paths.len() > 1 { ProgressBar::new(paths.len() as u64) } else { ProgressBar::hidden() };
    bar.set_style(
        ProgressStyle::with_template("checking {bar:40} {pos}/{len}")
            .unwrap_or(ProgressStyle::default_bar()),
    );

    let (next, reports): (AtomicUsize, Vec<OnceLock<Report>>) =
        (AtomicUsize::new(0), paths.iter().map(|_| OnceLock::new()).collect());
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(path) = paths.get(index)
        {
            // A new thread has a new table of symbols, so not even that is shared.
            std::thread::scope(|scope| {
                drop(scope.spawn(|| reports[index].get_or_init(|| check(path)).verdict))
            });
            bar.inc(1);
        }
    };

    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(paths.len());
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    bar.finish_and_clear();
    reports.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn load(session: &mut Session, file: &Path) -> Result<()> {
    queens::load_leniently(session, file, 5_000_000)?;
    queens::supply_board(session)
}

pub fn compare(arguments: &Compare, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.files)?;
    let mut rows = Vec::new();
    // One at a time, so that the times are fair.
    for path in &arguments.files {
        let mut session = sandboxed(path, None, settings, signals);
        let name = path.display().to_string();
        let row = compare::row(
            &mut session,
            name,
            |session| load(session, path),
            arguments.size,
            &stopwatch(),
        );
        rows.push(row.map_err(|error| Status::of(&error, &session.runtime.sources))?);
    }

    console::say(&match arguments.format {
        TableFormat::Text => measurements::as_text(&rows, arguments.size),
        TableFormat::Json => measurements::as_json(&rows, arguments.size),
    });
    succeed_if(rows.iter().all(|row| matches!(row.outcome, compare::Outcome::Measured(_))))
}

pub fn explain(arguments: &Explain, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.file)?;
    let file = arguments.file.as_deref();
    let mut session = sandboxed(file.unwrap_or(Path::new("")), None, settings, signals);
    let loaded = match file {
        Some(file) => load(&mut session, file),
        None => queens::supply_board(&mut session).and_then(|()| queens::supply_safe(&mut session)),
    };
    let explained =
        loaded.and_then(|()| explain::explain(&mut session, arguments.size, console::screen()));
    console::say(&explained.map_err(|error| Status::of(&error, &session.runtime.sources))?);
    Ok(())
}
