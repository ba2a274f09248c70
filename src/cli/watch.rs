//! Keeps the time while a program runs: ends it at the timeout, and shows that it is working.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::console;
use crate::interpreter::Session;

/// Watches until it is dropped.
pub struct Watch(Option<(Sender<()>, JoinHandle<()>)>);

impl Watch {
    pub fn start(session: &Session, timeout: Option<Duration>, shows_status: bool) -> Watch {
        if timeout.is_none() && !shows_status {
            return Watch(None);
        }
        let (signals, started) = (session.machine.heap.meter.signals.clone(), Instant::now());
        let (sender, ending) = channel();
        let thread = std::thread::spawn(move || {
            while ending.recv_timeout(Duration::from_millis(50)) == Err(RecvTimeoutError::Timeout) {
                let elapsed = started.elapsed();
                signals
                    .time_is_up
                    .store(timeout.is_some_and(|timeout| elapsed >= timeout), Relaxed);
                if shows_status && elapsed.as_secs() >= 1 {
                    let megabytes = signals.bytes_in_use.load(Relaxed).div_ceil(1 << 20);
                    console::status(Some(&format!(
                        "{:.1} s, {megabytes} MB (Ctrl-C stops it)",
                        elapsed.as_secs_f64()
                    )));
                }
            }
            signals.time_is_up.store(false, Relaxed);
            console::status(None);
        });
        Watch(Some((sender, thread)))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
