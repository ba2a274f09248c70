//! Finding a student's answer among a file's definitions, and running it.

use std::path::Path;

use super::spy::{Findings, Parameters, Spy, Wanted};
use crate::heap::Value;
use crate::interpreter::{Echo, Lenience, Session};
use crate::read::{Namespace, Syntax};
use crate::source::{Diagnostic, ErrorKind, Origin, Result, Symbol};

macro_rules! embedded {
    ($($path:literal),*) => { &[$(($path, include_str!(concat!("../../../scheme/", $path)))),*] };
}

/// What `sicp-run init` writes.
pub static STARTER_FILES: &[(&str, &str)] = embedded![
    "exercise.scm",
    "queens.scm",
    "sequences.scm",
    "board.scm",
    "safe.scm",
    "safe/accumulate.scm",
    "safe/diagonals.scm",
    "safe/kth-queen.scm",
    "safe/sums.scm",
    "variants/backtracking.scm",
    "variants/fundamental.scm",
    "variants/interchanged.scm",
    "variants/permutations.scm",
    "variants/rows-only.scm"
];

pub const PARTS: [&str; 3] = ["empty-board", "adjoin-position", "safe?"];

/// A size may take this many steps, plus `GROWTH` times as many as the size before it took.
/// Exercise 2.43's version takes about 20 times as many.
const BASE_STEPS: u64 = 10_000_000;
const GROWTH: u64 = 100;
const MAX_STEPS: u64 = 20_000_000_000;

pub type Skipped = Vec<(Option<Symbol>, Box<Diagnostic>)>;

/// Runs a file for its definitions, and gives the forms that failed or took too long.
pub fn load_leniently(session: &mut Session, path: &Path, steps_per_form: u64) -> Result<Skipped> {
    session.runtime.allow_steps(None);
    let last_step = session.runtime.steps() + 500_000_000;
    session.lenience = Some(Lenience { steps_per_form, last_step, skipped: Vec::new() });
    let result = session.run_file(path, Echo::Never);
    session.runtime.allow_steps(None);
    let skipped = session.lenience.take().map(|lenience| lenience.skipped).unwrap_or_default();
    result.map(|()| skipped)
}

/// Evaluates the definitions in a starter file that `is_wanted` picks by name.
fn supply(
    session: &mut Session,
    file: &str,
    namespace: Namespace,
    is_wanted: impl Fn(&Session, Symbol) -> bool,
) -> Result<()> {
    let text = STARTER_FILES.iter().find(|(path, _)| *path == file).map_or("", |(_, text)| text);
    let source = session.runtime.sources.add(&format!("the supplied {file}"), text, Origin::Typed);
    let forms: Vec<Syntax> = crate::read::parse(text, source)?;
    for form in forms {
        if form.defined_name().is_some_and(|name| is_wanted(session, name)) {
            session.evaluate_in(&form, namespace)?;
        }
    }
    Ok(())
}

fn is_undefined(session: &Session, name: Symbol) -> bool {
    session.value_in(Namespace::USER, name).is_none()
}

/// Puts `board.scm` under a file that has a `safe?` and no boards of its own.
pub fn supply_board(session: &mut Session) -> Result<()> {
    let has_boards =
        ["queens", PARTS[0], PARTS[1]].iter().any(|name| session.value_of(name).is_some());
    supply(session, "board.scm", Namespace::USER, |session, name| {
        !has_boards && is_undefined(session, name)
    })
}

pub fn supply_safe(session: &mut Session) -> Result<()> {
    supply(session, "safe.scm", Namespace::USER, is_undefined)
}

pub struct Answer<'a> {
    pub session: &'a mut Session,
    namespace: Namespace,
    entry: Symbol,
    /// The steps that the last size took.
    steps: u64,
}

impl<'a> Answer<'a> {
    /// The procedure named `entry`, or else the book's `queens` over the student's three parts.
    pub fn find(session: &'a mut Session, entry: &str) -> Result<Answer<'a>> {
        let mut namespace = Namespace::USER;
        let missing = missing(session, entry);
        if !missing.is_empty() {
            let (last, others) = missing.split_last().unwrap_or((&entry, &[]));
            let names = if others.is_empty() {
                format!("`{last}` is")
            } else {
                format!("`{}` and `{last}` are", others.join("`, `"))
            };
            let mut error =
                Diagnostic::new(ErrorKind::Placeholder, format!("{names} not defined"), None);
            error.undefined = missing.into_iter().map(Symbol::new).collect();
            return Err(error);
        }

        if session.value_of(entry).is_none() {
            namespace = session.namespace_sharing(&PARTS);
            supply(session, "queens.scm", namespace, |_, _| true)?;
        }
        Ok(Answer { session, namespace, entry: Symbol::new(entry), steps: 0 })
    }

    /// Runs the next size up. The value is good until something else runs.
    pub fn solve(&mut self, size: usize) -> Result<Value> {
        let before = self.session.runtime.steps();
        let steps = (BASE_STEPS + GROWTH * self.steps).min(MAX_STEPS);
        let Answer { namespace, entry, .. } = *self;
        let boards = self.session.unobserved(|session| run(session, namespace, entry, size, steps));
        self.steps = self.session.runtime.steps() - before;
        boards
    }

    /// Runs a size again as it is written, counting. With `parameters`, follows the boards too.
    pub fn watch(
        &mut self,
        size: usize,
        parameters: Option<Parameters>,
    ) -> (Result<Value>, Findings) {
        let wanted = |name: &str| {
            let lambda =
                self.session.value_of(name).and_then(|value| self.session.runtime.lambda_of(value));
            Wanted(Symbol::new(name), lambda.map(|lambda| lambda.span))
        };
        let spy = Spy::new(wanted(PARTS[1]), wanted(PARTS[2]), parameters);
        // Calls that were inlined before are steps now.
        let steps = BASE_STEPS + 20 * self.steps;
        let Answer { namespace, entry, .. } = *self;
        match self.session.observing(spy, |session| run(session, namespace, entry, size, steps)) {
            Ok((boards, spy)) => (boards, spy.findings),
            Err(error) => (Err(error), Findings::default()),
        }
    }

    /// Runs a size again, following how each board is built.
    pub fn follow(&mut self, size: usize) -> (Result<Value>, Findings) {
        let parameters = Parameters::from_first_calls(&self.watch(2, None).1.first_calls);
        self.watch(size, parameters)
    }
}

/// What must still be defined before there is an answer to run.
pub fn missing<'a>(session: &Session, entry: &'a str) -> Vec<&'a str> {
    let lacking: Vec<&str> =
        PARTS.into_iter().filter(|name| session.value_of(name).is_none()).collect();
    match session.value_of(entry) {
        Some(_) => Vec::new(),
        None if entry != "queens" => vec![entry],
        None => lacking,
    }
}

fn run(
    session: &mut Session,
    namespace: Namespace,
    entry: Symbol,
    size: usize,
    steps: u64,
) -> Result<Value> {
    let solutions = session.library_value("%solutions")?;
    let queens = session.value_in(namespace, entry).unwrap_or_default();

    let was_muted = std::mem::replace(&mut session.runtime.ports.is_muted, true);
    session.runtime.allow_steps(Some(steps));
    let boards = session.apply(solutions, &[queens, Value::from_index(size)]);
    session.runtime.allow_steps(None);
    session.runtime.ports.is_muted = was_muted;
    boards
}
