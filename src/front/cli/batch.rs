//! Many pieces of work at once, counted in the status line. Ctrl-C keeps those that are finished.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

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
    let shows_status = names.len() > 1 && console::can_show_status();
    let [next, done] = [AtomicUsize::new(0), AtomicUsize::new(0)];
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
            let done = done.fetch_add(1, Relaxed) + 1;
            if shows_status {
                console::status(Some(&format!("checked {done} of {}", names.len())));
            }
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(names.len());
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(worker))));
    console::status(None);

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
