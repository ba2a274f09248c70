//! Tests that need to choose the evaluator's mode, or to see inside it.

mod checker;
mod file_names;
mod growth;
mod language;
mod programs;
mod properties;
mod reference;
mod saves;
mod spelling;
mod steps;
mod worked;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use sicp_run::internals::fast::compile::Mode;
use sicp_run::internals::fast::machine::Tuning;
use sicp_run::internals::front::repl::{Event, Reader, Setting, Workspace};
use sicp_run::internals::interpreter::{Echo, Evaluator, Options, Session};
use sicp_run::internals::language::runtime::{Capture, FileError, Host};
use sicp_run::internals::language::source::{Diagnostic, Sources};
use sicp_run::internals::tools::see;

/// An evaluator, and whether garbage is collected as often as can be.
type Way = (Evaluator, bool);

const fn machine(mode: Mode, visits: u8, stresses_collector: bool) -> Way {
    (Evaluator::Machine(Tuning { mode, visits }), stresses_collector)
}

const PLAIN: Way = (Evaluator::Plain, false);
const PLAIN_STRESSED: Way = (Evaluator::Plain, true);
const USUAL: Way = (Evaluator::USUAL, false);
const EAGER: Way = machine(Mode::Optimised, 1, false);

/// The ways of running the machine. Each must give what the plain evaluator gives.
const MACHINES: [Way; 9] = [
    machine(Mode::Reference, 0, false),
    machine(Mode::Reference, 2, true),
    machine(Mode::Counted, 1, false),
    machine(Mode::Debugged, 2, false),
    machine(Mode::Interleaved, 1, false),
    machine(Mode::Optimised, 2, true),
    machine(Mode::Optimised, 3, false),
    EAGER,
    USUAL,
];

/// Keeps the output and the warnings, and reads real files.
struct TestHost(Capture);

impl Host for TestHost {
    fn write(&mut self, text: &str) -> std::io::Result<()> {
        self.0.write(text)
    }

    fn is_mid_line(&self) -> bool {
        self.0.is_mid_line()
    }

    fn warn(&mut self, warning: &Diagnostic, _: &Sources) {
        self.0.write(&format!("warning: {warning}\n")).unwrap();
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        std::fs::read(path)
            .map(|bytes| (path.canonicalize().unwrap(), bytes))
            .map_err(|_| FileError::Missing)
    }
}

fn session((evaluator, stresses_collector): Way) -> (Session, Capture) {
    let output = Capture::default();
    let options =
        Options { evaluator, stresses_collector, max_memory: 64 << 20, ..Options::default() };
    (see::session(Box::new(TestHost(output.clone())), options), output)
}

/// The value of some text as `write` shows it, or the error's message.
fn outcome(session: &mut Session, text: &str) -> String {
    match session.run_text("test", text, Echo::Never) {
        Ok(value) => session.brief(value, 1 << 20),
        Err(error) => format!("error: {}", error.headline(&session.sources)),
    }
}

/// This runner always tries the same cases.
fn seeded(cases: u32) -> TestRunner {
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 300, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn workspace() -> Workspace {
    Workspace::new(Setting::new(Box::new(|| session(USUAL).0), Reader::Program, Box::new(|| 0.0)))
}

/// What the REPL says to an entry.
fn enter(workspace: &mut Workspace, text: &str) -> String {
    let mut repl = workspace.repl();
    let mut entry = repl.read(text).unwrap();
    let mut said = String::new();
    let _ = repl.run(&mut entry, |_, event| {
        match event {
            Event::Text(text) | Event::Tally(text) => said += &text,
            Event::Error(error) => said += &format!("{error} {:?}\n", error.help),
            Event::Quit => {}
        }
        std::ops::ControlFlow::<()>::Continue(())
    });
    said
}
