//! Running files and expressions, and then perhaps the REPL.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

use super::arguments::{Run, Settings};
use super::status::{Outcome, Status, refuse_missing};
use super::timer::Timer;
use super::{console, host, input, repl, watch};
use crate::front::repl::Workspace;
use crate::interpreter::top_level::take_tally;
use crate::interpreter::{Echo, Evaluator, Options, Session};
use crate::language::heap::Signals;
use crate::language::read::words;
use crate::language::source::{Diagnostic, ErrorKind, Origin, Result, Span, Symbol, listed};
use crate::tools::see::watch::{never_called, trace};

pub fn run(run: &Run, settings: Settings, signals: &Arc<Signals>) -> Outcome {
    refuse_missing(&run.files)?;
    let is_idle = run.files.is_empty() && run.expressions.is_empty();
    let wants_repl = run.interactive || run.prompt || is_idle;
    if run.prompt {
        input::expect_a_person();
    }
    let evaluator = if run.no_compile { Evaluator::Plain } else { Evaluator::USUAL };
    let options = Options { evaluator, ..settings.options(signals) };
    let new_repl = || {
        let options = options.clone();
        repl::new(Box::new(move || host::session(options.clone(), settings.seed)), run, wants_repl)
    };

    match (wants_repl, run.watch) {
        (false, false) => without_repl(new_repl(), run),
        (false, true) => {
            watch::again_and_again(&run.files, signals, || without_repl(new_repl(), run))
        }
        (true, _) => {
            if run.watch {
                watch::start(signals);
            }
            let mut workspace = new_repl();
            match start(&mut workspace.session, run) {
                Ended::ByExit(status) => status.outcome(),
                Ended::With(status) => repl::run(workspace.repl(), run, status).outcome(),
            }
        }
    }
}

enum Ended {
    ByExit(Status),
    With(Status),
}

fn start(session: &mut Session, run: &Run) -> Ended {
    let timer = Timer::start(session.signals(), run.timeout, console::can_show_status());
    let result = files_and_expressions(session, run);
    drop(timer);

    let status =
        result.as_ref().err().map_or(Status::SUCCESS, |error| Status::of(error, &session.sources));
    take_tally(session).inspect(|tally| console::to_standard_error(tally));
    let has_exited = result.is_err_and(|error| matches!(error.kind, ErrorKind::Exit(_)));
    if has_exited { Ended::ByExit(status) } else { Ended::With(status) }
}

fn without_repl(Workspace { mut session, overseer }: Workspace, run: &Run) -> Outcome {
    let (Ended::ByExit(status) | Ended::With(status)) = start(&mut session, run);
    if status == Status::SUCCESS {
        explain_silence(&mut session, run, overseer.has_had_a_value.get());
    }
    console::end_line_on_terminal();
    status.outcome()
}

fn files_and_expressions(session: &mut Session, run: &Run) -> Result<()> {
    for name in &run.trace {
        trace(session, Symbol::new(name), true).map_err(|fault| session.report(&fault))?;
    }
    for file in &run.files {
        let earlier = places_of_definitions(session);
        let result =
            session.run_file(file, if run.echo { Echo::OnItsOwnLine } else { Echo::Never });
        warn_of_replacements(session, file, &earlier);
        result?;
    }
    for expression in &run.expressions {
        session.run_text("<-e>", expression, Echo::OnItsOwnLine)?;
    }
    Ok(())
}

fn places_of_definitions(session: &Session) -> Vec<(Symbol, Span)> {
    let place = |(name, _)| Some((name, *session.outlines.definitions_of(name).last()?));
    session.globals.defined_by_user().into_iter().filter_map(place).collect()
}

/// Whoever names two files expects the second to replace the first one's definitions. They do not
/// expect that of a third file, which the second loads.
fn warn_of_replacements(session: &mut Session, file: &Path, earlier: &[(Symbol, Span)]) {
    let sources = &session.sources;
    let replacement = |&(name, before): &(Symbol, Span)| {
        let now = *session.outlines.definitions_of(name).last()?;
        let is_loaded = sources.get(now.source).origin != Origin::File(file.into());
        let differs = !words(sources.text(before)).eq(words(sources.text(now)));
        (is_loaded && differs).then_some((name, before, now))
    };
    let replaced: Vec<_> = earlier.iter().filter_map(replacement).collect();
    let Some(&(_, before, now)) = replaced.first() else { return };

    let [first, third] = [before, now].map(|span| &sources.get(span.source).name);
    let names = listed(replaced.iter().map(|(name, ..)| name).take(12));
    let file = file.display();
    let warning = Diagnostic::unplaced(format!(
        "{file} loads other files, such as {third}, whose definitions have replaced {names} from {first}"
    ));
    session.warn(&warning.with_help(format!("to use those of {first}, name it after {file}")));
}

/// Says why the user saw less than they may have expected.
fn explain_silence(session: &mut Session, run: &Run, had_values: bool) {
    if had_values && std::io::stdout().is_terminal() && !console::has_printed() {
        console::to_standard_error(
            "(nothing was printed; --echo shows the value of each top-level expression)\n",
        );
    }
    for name in never_called(session) {
        if run.trace.iter().any(|traced| name.is(traced)) {
            let message =
                format!("no procedure named `{name}` was called, so there was none to trace");
            session.warn(&Diagnostic::unplaced(message));
        }
    }
}
