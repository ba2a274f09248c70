//! `--watch`: notices when a file that was read has changed, and stops whatever is running.
//!
//! It keeps looking at each path, so it does not matter how an editor saves.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use super::console;
use super::status::{Outcome, Status};
use crate::language::heap::Signals;

const TICK: Duration = Duration::from_millis(10);
/// With many files, it looks less often.
const FILES_PER_TICK: usize = 150;

/// `None` for a file that is not there.
type Stamp = Option<(SystemTime, u64)>;

/// `None` unless we are watching.
static READ: Mutex<Option<HashMap<PathBuf, Stamp>>> = Mutex::new(None);
static HAS_CHANGED: AtomicBool = AtomicBool::new(false);

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// The files that one piece of work has read, as they were then.
#[derive(Clone, Default)]
pub struct Readings(Arc<Mutex<HashMap<PathBuf, Stamp>>>);

impl Readings {
    pub fn note(&self, path: &Path) {
        note(path);
        if let Ok(mut files) = self.0.lock() {
            files.entry(path.into()).or_insert_with(|| stamp(path));
        }
    }

    /// The files are watched from now on, as if they had been read again.
    pub fn are_current(&self) -> bool {
        let is_current = |(path, before): (&PathBuf, &Stamp)| {
            note(path);
            stamp(path) == *before
        };
        self.0.lock().is_ok_and(|files| files.iter().all(is_current))
    }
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
        let mut listed = Vec::new();
        loop {
            let count = with_files(|files| files.len()).unwrap_or(0).max(listed.len());
            std::thread::sleep(TICK * (1 + count / FILES_PER_TICK) as u32);
            if cfg!(windows) {
                let now = listings(with_files(folders_of).unwrap_or_default());
                if std::mem::replace(&mut listed, now) == listed {
                    continue;
                }
            }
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

/// The folders that hold some of the paths, and those paths that may be folders themselves.
fn folders_of(files: &mut HashMap<PathBuf, Stamp>) -> BTreeSet<PathBuf> {
    let around = files.keys().filter_map(|path| path.parent());
    let own = files.keys().filter(|path| path.extension().is_none()).map(PathBuf::as_path);
    around.chain(own).map(|folder| Path::new(".").join(folder)).collect()
}

/// On Windows, to ask about a file is to open it, and an editor cannot replace a file that is open.
/// So a file is asked about only once the listing of its folder has changed.
fn listings(folders: BTreeSet<PathBuf>) -> Vec<(PathBuf, Stamp)> {
    let listed = |entry: std::fs::DirEntry| match entry.metadata() {
        Ok(file) if file.is_file() => (entry.path(), file.modified().ok().zip(Some(file.len()))),
        _ => (entry.path(), stamp(&entry.path())),
    };
    folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten().map(listed).collect()
}

pub fn has_changed() -> bool {
    HAS_CHANGED.load(Relaxed)
}

/// Whether it is time to run again. If so, the next run starts with a clean slate.
pub fn take_change(signals: &Signals) -> bool {
    if !has_changed() {
        return false;
    }
    begin_again(signals);
    console::to_standard_error("--- a file has changed, so again\n");
    true
}

/// Forgets which files have been read, and any change or Ctrl-C so far.
pub fn begin_again(signals: &Signals) {
    with_files(HashMap::clear);
    if has_changed() {
        // The editor may be in the middle of saving.
        std::thread::sleep(TICK);
    }
    HAS_CHANGED.store(false, Relaxed);
    signals.clear_interrupt();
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
            std::thread::sleep(TICK);
        }
        if !take_change(signals) {
            return Err(Status::INTERRUPTED);
        }
    }
}
