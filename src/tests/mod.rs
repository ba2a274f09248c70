//! Tests that need to choose the evaluator's mode, or to see inside it.

mod checker;
mod language;
mod programs;
mod properties;
mod reference;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::compile::Mode;
use crate::machine::{Capture, FileError, Host};
use crate::interpreter::{Echo, Session};
use crate::teach;

#[derive(Clone, Copy, Debug)]
struct Way {
    mode: Mode,
    stress: bool,
    /// The visits before an execution procedure is made, if not the usual number.
    often: Option<u8>,
}

const USUAL: Way = Way { mode: Mode::Optimised, stress: false, often: None };
const EAGER: Way = Way { often: Some(1), ..USUAL };
const PLAIN: Way = Way { mode: Mode::Reference, often: Some(0), ..USUAL };

/// The ways that every program must give the same result.
const WAYS: [Way; 7] = [
    PLAIN,
    Way { mode: Mode::Reference, stress: true, often: Some(2) },
    Way { mode: Mode::Counted, ..EAGER },
    Way { stress: true, often: Some(2), ..USUAL },
    Way { often: Some(3), ..USUAL },
    EAGER,
    USUAL,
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

fn session(Way { mode, stress, often }: Way) -> (Session, Capture) {
    let output = Capture::default();
    let mut session =
        teach::session(Box::new(TestHost(output.clone())), 64 << 20, Default::default());
    session.machine.set_mode(mode).unwrap();
    session.machine.stress = stress.then_some(0);
    often.into_iter().for_each(|often| session.machine.stretches.often = often);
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
