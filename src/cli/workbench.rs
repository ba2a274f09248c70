//! `compare` and `explain`.

use std::path::Path;
use std::sync::Arc;

use super::arguments::{Compare, Explain, Settings, TableFormat};
use super::sandbox::Sandbox;
use super::status::{Outcome, Status, refuse_missing, succeed_if};
use super::timer::{Timer, stopwatch};
use super::{console, diagram};
use crate::check::loading;
use crate::check::queens::{self, compare, explain};
use crate::heap::Signals;
use crate::interpreter::{Lenience, Session};
use crate::present::measurements;
use crate::source::Result;

fn load(session: &mut Session, file: &Path) -> Result<()> {
    loading::load(session, &[file], Lenience::unhurried())?;
    queens::supply_board(session)
}

pub fn compare(arguments: &Compare, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.files)?;
    let mut rows = Vec::new();
    // One at a time, so that the times are fair.
    for path in &arguments.files {
        let mut session = Sandbox::open(path).session(settings.options(signals));
        let name = path.display().to_string();
        let _timer = Timer::start(signals, None, console::can_show_status());
        let row = compare::row(
            &mut session,
            name,
            |session| load(session, path),
            arguments.size,
            &stopwatch(),
        );
        rows.push(row.map_err(|error| Status::of(&error, &session.runtime.sources))?);
    }

    console::say(&match arguments.format {
        TableFormat::Text => measurements::as_text(&rows, arguments.size),
        TableFormat::Json => measurements::as_json(&rows, arguments.size),
    });
    succeed_if(rows.iter().all(|row| matches!(row.outcome, compare::Outcome::Measured(_))))
}

pub fn explain(arguments: &Explain, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.file)?;
    let file = arguments.file.as_deref();
    let mut session =
        Sandbox::open(file.unwrap_or(Path::new(""))).session(settings.options(signals));
    let loaded = match file {
        Some(file) => load(&mut session, file),
        None => queens::supply_board(&mut session).and_then(|()| queens::supply_safe(&mut session)),
    };
    let size = arguments.size.unwrap_or(if arguments.svg.is_some() { 4 } else { 8 });
    let medium = diagram::medium(arguments.svg.as_deref())?;
    let explained = loaded.and_then(|()| explain::explain(&mut session, size, medium));
    let drawn = explained.map_err(|error| Status::of(&error, &session.runtime.sources))?;
    diagram::deliver(arguments.svg.as_deref(), &drawn)
}
