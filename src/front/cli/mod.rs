//! The `sicp-run` command: the only folder that touches files, terminal, clock or signals.

mod archive;
mod arguments;
mod batch;
mod check;
mod class;
mod console;
mod diagram;
mod editor;
mod examiner;
mod exercises;
mod feedback;
mod files;
mod history;
mod host;
mod init;
mod input;
mod manual;
mod mark;
mod mutate;
mod repl;
mod run;
mod sandbox;
mod sheet;
mod status;
mod steps;
mod study;
mod submission;
mod timer;
mod watch;
mod workbench;

use std::io::ErrorKind::BrokenPipe;
use std::process::ExitCode;
use std::sync::Arc;

use clap::FromArgMatches;

use crate::language::heap::Signals;
use arguments::{Arguments, Command, ErrorFormat, Run};
use examiner::Examiner;
use status::Status;

pub fn main() -> ExitCode {
    let matches = arguments::parse();
    let Arguments { command, run, settings } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some(name) = matches.subcommand_name().filter(|_| run != Run::default()) {
        return Status::WRONG_CALL
            .because(format!("the options of `{name}` go after it: see `sicp-run {name} --help`"))
            .into();
    }
    if settings.error_format == ErrorFormat::Short {
        status::show_for_editors();
    }

    let signals = Arc::new(Signals::default());
    let interrupter = signals.clone();
    // Without a handler Ctrl-C still ends the program, only less politely.
    let _ = ctrlc::set_handler(move || interrupter.interrupt());

    let examiner = |rules| Examiner { rules, settings, signals: &signals };
    let usual_rules = arguments::Rules::default();
    let outcome = match &command {
        None => run::run(&run, settings, &signals),
        Some(Command::Init { dir, exercise }) => init::init(dir, exercise.as_deref()),
        Some(Command::Study(study)) => study::study(study, examiner(&usual_rules)),
        Some(Command::Hint { exercise, which }) => study::asking::hint(exercise, *which),
        Some(Command::Answer { places }) => study::asking::answer(places, examiner(&usual_rules)),
        Some(Command::Completions { shell }) => manual::completions(*shell),
        Some(Command::Man) => manual::page(),
        Some(Command::Exercises) => exercises::list(),
        Some(Command::Check(check)) => check::check(check, examiner(&check.rules)),
        Some(Command::Mutate(mutate)) => mutate::mutate(mutate, examiner(&mutate.rules)),
        Some(Command::Mark(mark)) => mark::mark(mark, examiner(&mark.rules)),
        Some(Command::Compare(compare)) => workbench::compare(compare, settings, &signals),
        Some(Command::Explain(explain)) => workbench::explain(explain, settings, &signals),
        Some(Command::Steps(steps)) => steps::steps(steps, settings, &signals),
        Some(Command::Env(env)) => diagram::environments(env, settings, &signals),
    };
    let status = outcome.err().unwrap_or(Status::SUCCESS);

    match console::finish() {
        Err(error) if status == Status::SUCCESS && error.kind() != BrokenPipe => {
            Status::FAILURE.because(format!("cannot write the output: {error}")).into()
        }
        _ => status.into(),
    }
}
