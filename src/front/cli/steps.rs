//! `steps`: runs the files quietly, and then shows how an expression is rewritten.

use std::sync::Arc;

use super::arguments::{EvaluationOrder, Settings, Steps, TableFormat};
use super::status::{Outcome, Status, refuse_missing};
use super::timer::Timer;
use super::{console, host};
use crate::front::present;
use crate::interpreter::{Echo, Session};
use crate::language::heap::Signals;
use crate::language::source::{Diagnostic, Result};
use crate::tools::see::steps::{self, Ending, Order};

pub fn steps(arguments: &Steps, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&arguments.files)?;
    let mut session = host::session(settings.options(signals), settings.seed);
    let _timer = Timer::start(signals, arguments.timeout, false);
    session.quietly(|it| show(it, arguments)).map_err(|error| Status::of(&error, &session.sources))
}

fn show(session: &mut Session, arguments: &Steps) -> Result<()> {
    arguments.files.iter().try_for_each(|file| session.run_file(file, Echo::Never))?;
    let forms = session.read_text("<-e>", &arguments.expression)?;
    let (expression, earlier) =
        forms.split_last().ok_or_else(|| Diagnostic::unplaced("-e has no expression"))?;
    earlier.iter().try_for_each(|form| session.evaluate(form).map(drop))?;

    let order = match arguments.order {
        EvaluationOrder::Applicative => Order::Applicative,
        EvaluationOrder::Normal => Order::Normal,
    };
    let run = steps::run(session, expression, order, arguments.brief)?;
    console::say(&match arguments.format {
        TableFormat::Text => present::steps::as_text(&run, arguments.brief),
        TableFormat::Json => present::steps::as_json(&run),
    });
    if let Ending::Failed(error) = run.ending { Err(error) } else { Ok(()) }
}
