//! `env`: runs a file, and draws its environments.

use std::path::Path;
use std::sync::Arc;

use super::arguments::{Env, Settings};
use super::status::{Outcome, Status, cannot_write, refuse_missing};
use super::{console, files, host};
use crate::interpreter::{Echo, Options, Session};
use crate::language::heap::Signals;
use crate::language::runtime::Overwrite;
use crate::tools::draw::Medium;
use crate::tools::see::drawing;

use crate::language::source::{ErrorKind, Result};

pub fn environments(arguments: &Env, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing([&arguments.file])?;
    let medium = medium(arguments.svg.as_deref())?;
    let options = Options { keeps_frames: arguments.all, ..settings.options(signals) };
    let mut session = host::session(options, settings.seed);
    run(&mut session, arguments).map_err(|error| Status::of(&error, &session.sources))?;

    let drawn = drawing::environment_diagram(&session, Vec::new(), medium);
    deliver(arguments.svg.as_deref(), drawn.content())
}

fn run(session: &mut Session, arguments: &Env) -> Result<()> {
    match session.with_frames(|session| session.run_file(&arguments.file, Echo::Never)) {
        Err(error) if error.kind == ErrorKind::Exit(0) => Ok(()),
        result => result,
    }
}

/// SVG if there is a file for it, and otherwise the terminal.
pub fn medium(svg: Option<&Path>) -> Outcome<Medium> {
    let Some(path) = svg else { return Ok(Medium::Text(console::screen())) };
    Medium::for_file(path).map_err(|why| Status::WRONG_CALL.because(why))
}

pub fn deliver(svg: Option<&Path>, drawn: &str) -> Outcome {
    let Some(path) = svg else {
        console::say(drawn);
        return Ok(());
    };
    files::write(path, drawn, Overwrite::Yes).map_err(|why| cannot_write(path, why))
}
