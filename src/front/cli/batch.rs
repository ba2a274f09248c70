//! Many pieces of work at once, with a progress bar. Ctrl-C keeps those that are finished.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};

use super::console;
use super::status::{Outcome, Status};
use crate::language::heap::Signals;
use crate::language::source::{counted, printable};

pub struct Batch<T> {
    pub finished: Vec<T>,
    /// What to say if it was interrupted.
    interruption: Option<String>,
}

impl<T> Batch<T> {
    /// Call this once the finished ones have been shown.
    pub fn outcome(&self) -> Outcome {
        let Some(message) = &self.interruption else { return Ok(()) };
        console::to_standard_error(message);
        Err(Status::INTERRUPTED)
    }
}

/// Calls `work` with the index of each name.
pub fn on_all_cores<T: Send + Sync>(
    names: &[String],
    signals: &Signals,
    work: impl Fn(usize) -> T + Sync,
) -> Batch<T> {
    let bar = progress_bar(names.len());
    let next = AtomicUsize::new(0);
    // `None` for one that was cut off.
    let results: Vec<OnceLock<Option<T>>> = names.iter().map(|_| OnceLock::new()).collect();
    let worker = || {
        while signals.poll().is_ok()
            && let index = next.fetch_add(1, Relaxed)
            && let Some(result) = results.get(index)
        {
            // A new thread has a new table of symbols, so not even that is shared.
            let run = || drop(result.set(Some(work(index)).filter(|_| signals.poll().is_ok())));
            std::thread::scope(|scope| drop(scope.spawn(run)));
            bar.inc(1);
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(names.len());
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(worker))));
    bar.finish_and_clear();

    let cut_off =
        names.iter().zip(&results).filter(|(_, result)| matches!(result.get(), Some(None)));
    let running: Vec<String> = cut_off.map(|(name, _)| printable(name)).collect();
    let waiting = results.iter().filter(|result| result.get().is_none()).count();
    let interruption = (running.len() + waiting > 0).then(|| {
        let others = counted(waiting, "other");
        format!("interrupted while checking {}; {others} not begun\n", running.join(", "))
    });
    Batch {
        finished: results.into_iter().filter_map(OnceLock::into_inner).flatten().collect(),
        interruption,
    }
}

fn progress_bar(length: usize) -> ProgressBar {
    let bar = if length > 1 { ProgressBar::new(length as u64) } else { ProgressBar::hidden() };
    let style = ProgressStyle::with_template("checking {bar:40} {pos}/{len}");
    bar.with_style(style.unwrap_or(ProgressStyle::default_bar()))
}
