//! The `sicp-run` command: the only folder that touches files, terminal, clock or signals.

mod arguments;
mod console;
mod files;
mod marking;
mod render;
mod repl;
mod reports;
mod watch;

use std::hash::BuildHasher;
use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use clap::Parser;

use crate::compile::Mode;
use crate::draw::{Medium, frames};
use crate::machine::Host;
use crate::heap::Signals;
use crate::interpreter::{Echo, Session};
use crate::source::{Diagnostic, ErrorKind, Result, Sources, Symbol};
use crate::teach::queens::STARTER_FILES;
use crate::teach::{self, snapshot, trace};
use arguments::{Arguments, Command, Run, Settings};
use console::Console;
use watch::Watch;

const FAILURE: u8 = 1;
const WRONG_CALL: u8 = 2;
const INTERRUPTED: u8 = 130;

pub fn main() -> ExitCode {
    let Arguments { command, run, settings } = Arguments::parse();
    let signals = Arc::new(Signals::default());
    let interrupter = signals.clone();
    // Without a handler Ctrl-C still ends the program, only less politely.
    let _ = ctrlc::set_handler(move || interrupter.interrupt.store(true, Relaxed));
    let new_session = || settings.session(Box::new(Console::new(signals.clone())), signals.clone());
    let status = match command {
        None => run_program(&mut new_session(), &run),
        Some(Command::Init { dir }) => init(&dir),
        Some(Command::Check(check)) => marking::check(&check, settings, &signals),
        Some(Command::Compare { files, size, format }) => {
            marking::compare(&files, size, format, settings, &signals)
        }
        Some(Command::Explain { file, size }) => {
            marking::explain(file.as_deref(), size, settings, &signals)
        }
        Some(Command::Env { file, svg, all }) => {
            let mut session = new_session();
            let drawn = environment_diagram(&mut session, &file, svg.as_deref(), all);
            status_of(drawn, &session.machine.sources)
        }
    };
    match console::flush() {
        Err(error) if status == 0 && error.kind() != std::io::ErrorKind::BrokenPipe => {
            complain(format!("cannot write the output: {error}"), FAILURE)
        }
        _ => status,
    }
    .into()
}

impl Settings {
    fn session(self, host: Box<dyn Host>, signals: Arc<Signals>) -> Session {
        let mut session = teach::session(host, self.max_memory, signals);
        session.bare = self.bare;
        session
            .machine
            .seed(self.seed.unwrap_or_else(|| std::hash::RandomState::new().hash_one(0)));
        session
    }
}

/// An error that has no place in any program.
fn problem(message: impl Into<String>) -> Box<Diagnostic> {
    Diagnostic::new(ErrorKind::Runtime, message, None)
}

fn complain(message: String, status: u8) -> u8 {
    render::error(&problem(message), &Sources::new());
    status
}

/// Shows the error, if there is one to show.
fn status_of(result: Result<()>, sources: &Sources) -> u8 {
    let Err(error) = result else { return 0 };
    match error.kind {
        ErrorKind::Exit(status) => status,
        ErrorKind::Interrupted => {
            console::to_standard_error("interrupted\n");
            INTERRUPTED
        }
        _ => {
            render::error(&error, sources);
            FAILURE
        }
    }
}

fn run_program(session: &mut Session, run: &Run) -> u8 {
    if let Some(status) = files::refuse_missing(&run.files) {
        return status;
    }
    let watch = Watch::start(session, run.timeout, false);
    let result = run_files_and_expressions(session, run);
    drop(watch);
    let has_exited = result.as_ref().is_err_and(|error| matches!(error.kind, ErrorKind::Exit(_)));
    let status = status_of(result, &session.machine.sources);
    if !has_exited && (run.interactive || (run.files.is_empty() && run.expressions.is_empty())) {
        return repl::run(session, run, status);
    }
    if status == 0
        && session.value_went_unseen
        && std::io::stdout().is_terminal()
        && !console::has_printed()
    {
        console::to_standard_error(
            "(nothing was printed; --echo shows the value of each top-level expression)\n",
        );
    }
    for name in trace::never_called(&session.machine)
        .into_iter()
        .filter(|name| status == 0 && run.trace.iter().any(|traced| name.is(traced)))
    {
        session.warn(&problem(format!(
            "no procedure named `{name}` was called, so there was none to trace"
        )));
    }
    console::end_line_on_terminal();
    status
}

fn run_files_and_expressions(session: &mut Session, run: &Run) -> Result<()> {
    for name in &run.trace {
        trace::set(&mut session.machine, Symbol::new(name), true)
            .map_err(|fault| session.report(&fault))?;
    }
    for file in &run.files {
        session.run_file(file, if run.echo { Echo::OnItsOwnLine } else { Echo::Never })?;
    }
    run.expressions.iter().try_for_each(|expression| {
        session.run_text("<-e>", expression, Echo::OnItsOwnLine).map(drop)
    })
}

fn init(folder: &Path) -> u8 {
    let mut kept = Vec::new();
    for (name, text) in STARTER_FILES {
        let path = folder.join(name);
        let parent = std::fs::create_dir_all(path.parent().unwrap_or(folder));
        match parent.and_then(|()| {
            files::write_whole(&path, text, false)
                .map(|is_new| kept.extend((!is_new).then_some(*name)))
        }) {
            Ok(()) => {}
            Err(error) => {
                return complain(format!("cannot write {}: {error}", path.display()), FAILURE);
            }
        }
    }
    let written = crate::source::counted(STARTER_FILES.len() - kept.len(), "file");
    let kept = if kept.is_empty() {
        String::new()
    } else {
        format!("Already there, and left alone: {}\n", kept.join(", "))
    };
    let [queens, exercise] =
        ["queens.scm", "exercise.scm"].map(|name| folder.join(name).display().to_string());
    console::say(&format!(
        "Wrote {written} to {}\n{kept}Run the program:  sicp-run {queens}\nDo the exercise:  sicp-run check {exercise}\n",
        folder.display()
    ));
    0
}

fn environment_diagram(
    session: &mut Session,
    file: &Path,
    svg: Option<&Path>,
    all: bool,
) -> Result<()> {
    if let Some(status) = files::refuse_missing(&[file]) {
        return Err(Diagnostic::new(ErrorKind::Exit(status), "", None));
    }
    session.machine.all_frames = all.then(Vec::new);
    session.machine.set_mode(Mode::Reference).map_err(|fault| session.report(&fault))?;
    session
        .run_file(file, Echo::Never)
        .or_else(|error| if error.kind == ErrorKind::Exit(0) { Ok(()) } else { Err(error) })?;
    let diagram = snapshot::environments(&session.machine, false);
    match svg {
        Some(path) => files::write(path, &frames::draw(&diagram, Medium::Svg))
            .map_err(|why| problem(format!("cannot write {}: {why}", path.display())))?,
        None => console::say(&frames::draw(&diagram, Medium::Text(console::screen()))),
    }
    Ok(())
}
