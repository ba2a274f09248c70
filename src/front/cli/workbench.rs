//! `compare` and `explain`.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

use super::arguments::{Compare, Explain, Settings, TableFormat};
use super::sandbox::Sandbox;
use super::status::{Outcome, Status, refuse_missing, succeed_if};
use super::timer::{Timer, stopwatch};
use super::{console, diagram};
use crate::front::present::measurements;
use crate::interpreter::{Options, Session};
use crate::language::heap::Signals;
use crate::language::source::Result;
use crate::tools::check::answer::load::{self, Loaded};
use crate::tools::check::answer::text::Extent;
use crate::tools::see::queens::{self, compare, explain};

/// Does some work on the answer in a file, or with none on the supplied one.
fn work_on<T>(
    file: Option<&Path>,
    options: Options,
    work: impl Fn(&mut Session) -> Result<T>,
) -> Loaded<T> {
    let new_session = || Sandbox::open(file.unwrap_or(Path::new(""))).session(options.clone());
    let work = |session: &mut Session, _| {
        queens::starter::supply_board(session)?;
        if file.is_none() {
            queens::starter::supply_safe(session)?;
        }
        work(session)
    };
    load::load(&new_session, &Extent::whole(file.as_slice()), &work, |_| Vec::new())
}

pub fn compare(arguments: &Compare, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.files)?;
    let mut rows = Vec::new();
    // One at a time, so that the times are fair.
    for path in &arguments.files {
        let _timer = Timer::start(signals, None, console::can_show_status());
        let measure =
            |session: &mut Session| compare::measure(session, arguments.size, &stopwatch());
        let Loaded { session, result, .. } =
            work_on(Some(path), settings.options(signals), measure);
        let row = compare::Row::new(path.display().to_string(), result, &session.sources);
        rows.push(row.map_err(|error| Status::of(&error, &session.sources))?);
    }

    console::say(&match arguments.format {
        TableFormat::Text => {
            let width = std::io::stdout().is_terminal().then(|| console::screen().width);
            measurements::as_text(&rows, arguments.size, width)
        }
        TableFormat::Json => measurements::as_json(&rows, arguments.size),
    });
    succeed_if(rows.iter().all(|row| !matches!(row.outcome, compare::Outcome::Failed(_))))
}

pub fn explain(arguments: &Explain, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.file)?;
    let size = arguments.size.unwrap_or(if arguments.svg.is_some() { 4 } else { 8 });
    let medium = diagram::medium(arguments.svg.as_deref())?;
    let timer = Timer::start(signals, None, console::can_show_status());
    let explain = |session: &mut Session| explain::explain(session, size, medium);
    let Loaded { session, result, .. } =
        work_on(arguments.file.as_deref(), settings.options(signals), explain);
    drop(timer);
    let drawn = result.map_err(|error| Status::of(&error.contained(), &session.sources))?;
    diagram::deliver(arguments.svg.as_deref(), &drawn)
}
