//! `check`, `compare` and `explain`. Each answer is untrusted, and gets an interpreter of its own.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Check, Settings, TableFormat};
use super::files::{self, Sandbox};
use super::{FAILURE, INTERRUPTED, WRONG_CALL, complain, console, reports, status_of};
use crate::heap::Signals;
use crate::interpreter::Session;
use crate::source::{ErrorKind, Result};
use crate::teach::queens::check::{self, Report, Verdict};
use crate::teach::queens::compare::{self, Measurement};
use crate::teach::queens::{self, explain};

fn sandboxed(
    file: &Path,
    root: Option<&Path>,
    settings: Settings,
    signals: &Arc<Signals>,
) -> Session {
    let host = Sandbox { submission: file.into(), root: root.map(Path::to_owned) };
    // The same file must always get the same verdict.
    Settings { seed: settings.seed.or(Some(0)), ..settings }
        .session(Box::new(host), signals.clone())
}

pub fn check(arguments: &Check, settings: Settings, signals: &Arc<Signals>) -> u8 {
    if let Some(status) =
        files::refuse_missing(&[&arguments.paths[..], arguments.root.as_slice()].concat())
    {
        return status;
    }
    let root = arguments.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
    let mut paths = Vec::new();
    for path in &arguments.paths {
        match files::scheme_files(path) {
            Ok(found) if found.is_empty() => {
                return complain(
                    format!("there is no .scm, .rkt or .ss file in {}", path.display()),
                    WRONG_CALL,
                );
            }
            Ok(found) => paths.extend(found),
            Err(error) => {
                return complain(format!("cannot search {}: {error}", path.display()), WRONG_CALL);
            }
        }
    }
    let rules = check::Settings { entry: &arguments.entry, max_size: arguments.max_size };
    let reports = on_all_cores(&paths, |path| {
        check::check_file(|| sandboxed(path, root.as_deref(), settings, signals), path, &rules)
    });
    if signals.interrupt.load(Relaxed) {
        console::to_standard_error("interrupted\n");
        return INTERRUPTED;
    }
    let named: Vec<(String, Report)> =
        paths.iter().map(|path| path.display().to_string()).zip(reports).collect();
    reports::verdicts(&named, arguments.format);
    if named.iter().all(|(_, report)| report.verdict == Verdict::Correct) { 0 } else { FAILURE }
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

/// A measurement, or in one line why there is none.
pub fn measure(
    session: &mut Session,
    prepared: Result<()>,
    size: usize,
) -> Result<std::result::Result<Measurement, String>> {
    let started = Instant::now();
    match prepared
        .and_then(|()| compare::measure(session, size, || started.elapsed().as_secs_f64()))
    {
        Err(error) if error.kind == ErrorKind::Interrupted => Err(error),
        other => Ok(other.map_err(|error| error.headline(&session.machine.sources))),
    }
}

pub fn compare(
    paths: &[PathBuf],
    size: usize,
    format: TableFormat,
    settings: Settings,
    signals: &Arc<Signals>,
) -> u8 {
    if let Some(status) = files::refuse_missing(paths) {
        return status;
    }
    let mut rows = Vec::new();
    // One at a time, so that the times are fair.
    for path in paths {
        let mut session = sandboxed(path, None, settings, signals);
        let loaded = load(&mut session, path);
        match measure(&mut session, loaded, size) {
            Ok(row) => rows.push((path.display().to_string(), row)),
            Err(error) => return status_of(Err(error), &session.machine.sources),
        }
    }
    reports::measurements(&rows, size, format);
    if rows.iter().all(|(_, row)| row.is_ok()) { 0 } else { FAILURE }
}

pub fn explain(file: Option<&Path>, size: usize, settings: Settings, signals: &Arc<Signals>) -> u8 {
    if let Some(status) = files::refuse_missing(file.as_slice()) {
        return status;
    }
    let mut session = sandboxed(file.unwrap_or(Path::new("")), None, settings, signals);
    let loaded = match file {
        Some(file) => load(&mut session, file),
        None => queens::supply_board(&mut session).and_then(|()| queens::supply_safe(&mut session)),
    };
    let explained = loaded.and_then(|()| explain::explain(&mut session, size, console::screen()));
    status_of(explained.map(|text| console::say(&text)), &session.machine.sources)
}
