//! The one counter behind Ctrl-C, time limits and step limits.
//!
//! Calls, loops and long primitives burn fuel, a step at a time. Only when it runs out does
//! anyone look at the clock's or the keyboard's wishes.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A reason to stop that is not a mistake in any one expression.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Stop {
    #[error("out of memory")]
    Memory,
    #[error("too deep")]
    Depth,
    #[error("out of steps")]
    Steps,
    #[error("out of time")]
    Time,
    #[error("interrupted")]
    Interrupted,
}

/// Where a running program has got to.
#[derive(Clone)]
pub struct Progress {
    /// The innermost of the user's procedures that has a name.
    pub procedure: String,
    /// About how many calls are in progress.
    pub depth: u64,
}

/// What other threads can say to a running program, and learn about it.
#[derive(Default)]
pub struct Signals {
    interrupted: AtomicBool,
    time_is_up: AtomicBool,
    bytes_in_use: AtomicUsize,
    is_progress_wanted: AtomicBool,
    progress: Mutex<Option<Progress>>,
    parent: Option<Arc<Signals>>,
    is_interrupted: Option<fn() -> bool>,
}

impl Signals {
    /// Makes signals for a program that has its own time limit. It also stops when `parent` is told
    /// to.
    pub fn under(parent: &Arc<Signals>) -> Arc<Signals> {
        Arc::new(Signals { parent: Some(parent.clone()), ..Signals::default() })
    }

    /// Makes signals that the program must ask for, where there is no other thread to give them.
    #[cfg(feature = "playground")]
    pub fn asking(is_interrupted: fn() -> bool) -> Arc<Signals> {
        Arc::new(Signals { is_interrupted: Some(is_interrupted), ..Signals::default() })
    }

    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    pub fn clear_interrupt(&self) {
        self.interrupted.store(false, Relaxed);
    }

    pub fn set_time_is_up(&self, is_up: bool) {
        self.time_is_up.store(is_up, Relaxed);
    }

    /// Fails if the program has been told to stop.
    pub fn poll(&self) -> Result<(), Stop> {
        if self.interrupted.load(Relaxed) || self.is_interrupted.is_some_and(|ask| ask()) {
            return Err(Stop::Interrupted);
        }
        if self.time_is_up.load(Relaxed) {
            return Err(Stop::Time);
        }
        self.parent.as_ref().map_or(Ok(()), |parent| parent.poll())
    }

    /// The last report of progress, if there has been one since this was last called. It also asks
    /// for another.
    pub fn take_progress(&self) -> Option<Progress> {
        self.is_progress_wanted.store(true, Relaxed);
        self.progress.lock().ok()?.take()
    }

    /// `find` is called only if a report has been asked for.
    pub fn report_progress(&self, find: impl FnOnce() -> Option<Progress>) {
        if self.is_progress_wanted.load(Relaxed)
            && let Ok(mut progress) = self.progress.lock()
        {
            self.is_progress_wanted.store(false, Relaxed);
            *progress = find();
        }
    }

    pub fn bytes_in_use(&self) -> usize {
        self.bytes_in_use.load(Relaxed)
    }

    pub(super) fn set_bytes_in_use(&self, bytes: usize) {
        self.bytes_in_use.store(bytes, Relaxed);
    }
}

pub struct Meter {
    fuel: Cell<i64>,
    /// All the fuel that has been handed out.
    issued: Cell<u64>,
    step_limit: u64,
    signals: Arc<Signals>,
}

/// Steps between looks at the signals: well under a millisecond.
const TANK: i64 = 1 << 14;

impl Meter {
    pub fn new(signals: Arc<Signals>) -> Meter {
        Meter { fuel: Cell::new(0), issued: Cell::new(0), step_limit: u64::MAX, signals }
    }

    pub fn steps(&self) -> u64 {
        self.issued.get().wrapping_sub(self.fuel.get() as u64)
    }

    /// Allows this many steps from now on.
    pub fn allow(&mut self, steps: Option<u64>) {
        self.step_limit = self.steps().saturating_add(steps.unwrap_or(u64::MAX));
        self.fill(0);
    }

    /// Takes steps that are paid for later, by whoever finds the tank empty.
    #[inline(always)]
    pub fn burn(&self, steps: usize) {
        self.fuel.set(self.fuel.get() - steps as i64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.fuel.get() < 0
    }

    #[inline(always)]
    pub fn charge(&self, steps: usize) -> Result<(), Stop> {
        self.burn(steps);
        if self.is_empty() { self.refuel() } else { Ok(()) }
    }

    #[cold]
    pub fn refuel(&self) -> Result<(), Stop> {
        self.poll()?;
        let left = self.step_limit.checked_sub(self.steps()).ok_or(Stop::Steps)?;
        self.fill(left.min(TANK as u64) as i64);
        Ok(())
    }

    pub fn fill_up(&self) {
        self.fill(TANK);
    }

    pub fn fill(&self, fuel: i64) {
        self.issued.set(self.steps().wrapping_add_signed(fuel));
        self.fuel.set(fuel);
    }

    pub fn poll(&self) -> Result<(), Stop> {
        self.signals.poll()
    }

    pub fn signals(&self) -> &Arc<Signals> {
        &self.signals
    }

    /// Waits for work that cannot poll, such as one huge multiplication. If we are told to
    /// stop, its thread is left to finish alone.
    pub fn await_work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stop> {
        self.poll()?;
        if cfg!(target_family = "wasm") {
            // A browser has no thread to give it to.
            return Ok(work());
        }
        let worker = std::thread::Builder::new().spawn(work).map_err(|_| Stop::Memory)?;
        while !worker.is_finished() {
            self.poll()?;
            std::thread::sleep(Duration::from_micros(200));
        }
        worker.join().map_err(|_| Stop::Memory)
    }
}
