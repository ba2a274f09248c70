//! Tests that need to choose the evaluator's mode, or to see inside it.

mod checker;
mod language;
mod programs;
mod properties;
mod reference;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::analyze::Mode;
use crate::eval::{Capture, FileError, Host};
use crate::interpreter::{Echo, Session};
use crate::teach;

/// The ways that every program must give the same result.
const WAYS: [(Mode, bool); 5] = [
    (Mode::Optimised, false),
    (Mode::Optimised, true),
    (Mode::Counted, false),
    (Mode::Reference, false),
    (Mode::Reference, true),
];

/// Keeps the output, and reads real files.
struct TestHost(Capture);

impl Host for TestHost {
    fn write(&mut self, text: &str) -> std::io::Result<()> {
        self.0.write(text)
    }

    fn read_file(&mut self, path: &Path) -> Result<(PathBuf, Vec<u8>), FileError> {
        std::fs::read(path)
            .map(|bytes| (path.canonicalize().unwrap(), bytes))
            .map_err(|_| FileError::Missing)
    }
}

fn session((mode, stress): (Mode, bool)) -> (Session, Capture) {
    let output = Capture::default();
    let mut session =
        teach::session(Box::new(TestHost(output.clone())), 64 << 20, Default::default());
    session.machine.set_mode(mode).unwrap();
    session.machine.stress = stress.then_some(0);
    (session, output)
}

/// The value of some text as `write` shows it, or the error's message.
fn outcome(session: &mut Session, text: &str) -> String {
    match session.run_text("test", text, Echo::Never) {
        Ok(value) => session.machine.brief(value, 1 << 20),
        Err(error) => format!("error: {}", error.headline(&session.machine.sources)),
    }
}

/// Always tries the same cases.
fn seeded(cases: u32) -> TestRunner {
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 300, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
