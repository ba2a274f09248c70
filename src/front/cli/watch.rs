//! `--watch`: notices when a file that was read has changed, and stops whatever is running.
//!
//! It looks at each path ten times a second, so it does not matter how an editor saves.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use super::console;
use super::status::{Outcome, Status};
use crate::language::heap::Signals;

const TICK: Duration = Duration::from_millis(100);

/// `None` for a file that is not there.
type Stamp = Option<(SystemTime, u64)>;

/// `None` unless we are watching.
static READ: Mutex<Option<HashMap<PathBuf, Stamp>>> = Mutex::new(None);
static HAS_CHANGED: AtomicBool = AtomicBool::new(false);

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

fn with_files<T>(look: impl FnOnce(&mut HashMap<PathBuf, Stamp>) -> T) -> Option<T> {
    READ.lock().ok()?.as_mut().map(look)
}

/// Call this just before a file or a folder is read.
pub fn note(path: &Path) {
    with_files(|files| {
        files.entry(path.into()).or_insert_with(|| stamp(path));
    });
}

pub fn start(signals: &Arc<Signals>) {
    READ.lock().into_iter().for_each(|mut read| *read = Some(HashMap::new()));
    let signals = signals.clone();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(TICK);
            with_files(|files| {
                if files.iter().any(|(path, before)| stamp(path) != *before) {
                    HAS_CHANGED.store(true, Relaxed);
                    signals.interrupt();
                    console::wake_editor();
                }
            });
        }
    });
}

pub fn has_changed() -> bool {
    HAS_CHANGED.load(Relaxed)
}

/// Whether it is time to run again. If so, the next run starts with a clean slate.
pub fn take_change(signals: &Signals) -> bool {
    if !has_changed() {
        return false;
    }
    // The editor may be in the middle of saving.
    with_files(HashMap::clear);
    std::thread::sleep(TICK);
    HAS_CHANGED.store(false, Relaxed);
    signals.clear_interrupt();
    console::to_standard_error("--- a file has changed, so again\n");
    true
}

/// Runs after each change, until Ctrl-C. `paths` are watched even if they are missing for a while.
pub fn again_and_again(
    paths: &[PathBuf],
    signals: &Arc<Signals>,
    run: impl Fn() -> Outcome,
) -> Outcome {
    start(signals);
    loop {
        paths.iter().for_each(|path| note(path));
        // It has said what went wrong, and the next save may mend that.
        let _ = run();
        let _ = console::flush();
        while signals.poll().is_ok() {
            std::thread::sleep(TICK / 5);
        }
        if !take_change(signals) {
            return Err(Status::INTERRUPTED);
        }
    }
}
