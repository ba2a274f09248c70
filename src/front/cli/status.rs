//! How the command ends, and what it says on standard error when that is not well.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::console;
use crate::front::present::diagnostic::{Severity, render, render_short};
use crate::language::runtime::FileError;
use crate::language::source::{Diagnostic, ErrorKind, Sources};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status(pub u8);

/// Whoever gives an `Err` has already said why.
pub type Outcome<T = ()> = Result<T, Status>;

impl Status {
    pub const SUCCESS: Status = Status(0);
    pub const FAILURE: Status = Status(1);
    pub const WRONG_CALL: Status = Status(2);
    pub const INTERRUPTED: Status = Status(130);

    /// Shows the message as an error.
    pub fn because(self, message: String) -> Status {
        show(Severity::Error, &Diagnostic::unplaced(message), &Sources::new());
        self
    }

    /// Shows a program's error, if there is anything to show.
    pub fn of(error: &Diagnostic, sources: &Sources) -> Status {
        match error.kind {
            ErrorKind::Exit(status) => Status(status),
            ErrorKind::Interrupted if error.is_shown => Status::INTERRUPTED,
            _ if error.is_shown => Status::FAILURE,
            ErrorKind::Interrupted => {
                console::to_standard_error("interrupted\n");
                Status::INTERRUPTED
            }
            _ => {
                show(Severity::Error, error, sources);
                Status::FAILURE
            }
        }
    }

    pub fn outcome(self) -> Outcome {
        if self == Status::SUCCESS { Ok(()) } else { Err(self) }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        status.0.into()
    }
}

pub fn show(severity: Severity, diagnostic: &Diagnostic, sources: &Sources) {
    console::to_standard_error(&match IS_FOR_EDITORS.load(Relaxed) {
        true => render_short(severity, diagnostic, sources),
        false => render(severity, diagnostic, sources, console::screen().width),
    });
}

static IS_FOR_EDITORS: AtomicBool = AtomicBool::new(false);

pub fn show_for_editors() {
    IS_FOR_EDITORS.store(true, Relaxed);
}

pub fn cannot_write(path: &Path, why: impl Display) -> Status {
    Status::FAILURE.because(format!("cannot write {}: {why}", path.display()))
}

pub fn succeed_if(all_is_well: bool) -> Outcome {
    if all_is_well { Ok(()) } else { Err(Status::FAILURE) }
}

/// Naming a file that is not there is a wrong call, and is found before anything runs.
pub fn refuse_missing<'a, P: AsRef<Path> + 'a>(paths: impl IntoIterator<Item = &'a P>) -> Outcome {
    let mut paths = paths.into_iter().map(AsRef::as_ref);
    let Some(missing) = paths.find(|path| matches!(path.try_exists(), Ok(false))) else {
        return Ok(());
    };
    let message = format!("cannot open {}: {}", missing.display(), FileError::Missing);
    Err(Status::WRONG_CALL.because(message))
}
