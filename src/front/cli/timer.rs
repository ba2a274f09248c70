//! Keeps the time while a program runs: ends it at the timeout, and shows that it is working.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::console;
use crate::language::heap::{Progress, Signals};
use crate::tools::diagnose::trail::roughly;
use crate::tools::draw::cut;

const TICK: Duration = Duration::from_millis(50);
/// A depth below this is not worth mentioning.
const DEEP: u64 = 1000;

/// Ticks until it is dropped.
pub struct Timer(Option<Ticking>);

struct Ticking {
    /// Nothing is ever sent. Dropping this is what ends the thread.
    alive: Sender<()>,
    thread: JoinHandle<()>,
}

impl Timer {
    pub fn start(signals: &Arc<Signals>, timeout: Option<Duration>, shows_status: bool) -> Timer {
        if timeout.is_none() && !shows_status {
            return Timer(None);
        }
        let signals = signals.clone();
        let started = Instant::now();
        let (alive, ending) = channel();

        let thread = std::thread::spawn(move || {
            let mut progress = None;
            while ending.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let elapsed = started.elapsed();
                if timeout.is_some_and(|timeout| elapsed >= timeout) {
                    signals.set_time_is_up(true);
                    console::wake_editor();
                }
                if shows_status && elapsed.as_secs() >= 1 {
                    progress = signals.take_progress().or(progress);
                    console::status(Some(&status_line(elapsed, &signals, progress.as_ref())));
                }
            }
            signals.set_time_is_up(false);
            if shows_status {
                signals.take_progress();
                console::status(None);
            }
        });
        Timer(Some(Ticking { alive, thread }))
    }
}

/// "2.5 s, 900 MB, in `f`, about 50 million calls deep (Ctrl-C stops it)"
fn status_line(elapsed: Duration, signals: &Signals, progress: Option<&Progress>) -> String {
    let megabytes = signals.bytes_in_use().div_ceil(1 << 20);
    let mut line = format!("{:.1} s, {megabytes} MB", elapsed.as_secs_f64());
    if let Some(Progress { procedure, depth }) = progress {
        line += &format!(", in `{}`", cut(procedure, 24));
        if *depth >= DEEP {
            line += &format!(", {} calls deep", roughly(*depth));
        }
    }
    // A line that wraps could not be erased.
    cut(&(line + " (Ctrl-C stops it)"), console::screen().width - 1)
}

impl Drop for Timer {
    fn drop(&mut self) {
        if let Some(Ticking { alive, thread }) = self.0.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}

/// A way to tell the seconds since now.
pub fn stopwatch() -> impl Fn() -> f64 {
    let started = Instant::now();
    move || started.elapsed().as_secs_f64()
}
