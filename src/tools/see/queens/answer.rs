//! Running a student's answer, size by size, within a budget of steps.

use super::oracle::Search;
use super::spy::{Findings, Parameters, Spy, Task, Wanted};
use super::{PARTS, starter};
use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::source::similar::near_miss;
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol, listed, shared, thousands};

/// A size may take this many steps, plus `GROWTH` times as many as the size before it took.
const BASE_STEPS: u64 = 10_000_000;
const GROWTH: u64 = 100;
/// A size never gets more than this for each call of `safe?` that exercise 2.43's layout would
/// make.
const STEPS_PER_SLOW_CALL: u64 = 20;
const MAX_STEPS: u64 = 20_000_000_000;
/// A run that only looks for the cause of a verdict gets this many.
pub const TRIAL_STEPS: u64 = 3_000_000;

pub struct Answer<'a> {
    pub session: &'a mut Session,
    namespace: Namespace,
    entry: Symbol,
    /// The steps that the last size took.
    steps: u64,
}

/// What must still be defined before there is an answer to run. The book's `queens` stands in
/// only for one that the student has not tried to write.
pub fn missing<'a>(session: &Session, entry: &'a str) -> Vec<&'a str> {
    match session.value_of(entry) {
        Some(_) => Vec::new(),
        None if entry != "queens" || reach::is_own(session, Symbol::new(entry)) => vec![entry],
        None => PARTS.into_iter().filter(|name| session.value_of(name).is_none()).collect(),
    }
}

impl<'a> Answer<'a> {
    /// The procedure named `entry`, or else the book's `queens` over the student's three parts.
    pub fn find(session: &'a mut Session, entry: &str) -> Result<Answer<'a>> {
        let missing = missing(session, entry);
        if !missing.is_empty() {
            let verb = if missing.len() == 1 { "is" } else { "are" };
            let message = format!("{} {verb} not defined", listed(&missing));
            let mut error = Diagnostic::new(ErrorKind::Placeholder, message, None);
            error.undefined = missing.into_iter().map(Symbol::new).collect();
            return Err(error);
        }

        let mut namespace = Namespace::USER;
        if session.value_of(entry).is_none() {
            namespace = session.namespace_sharing(&PARTS);
            starter::supply(session, "queens.scm", namespace, |_, _| true)?;
        }
        Ok(Answer { session, namespace, entry: Symbol::new(entry), steps: 0 })
    }

    pub fn has_own_entry(&self) -> bool {
        self.namespace == Namespace::USER
    }

    /// The student's definitions that the answer is made of.
    pub fn reach(&self) -> Reach {
        match self.has_own_entry() {
            true => Reach::as_written(self.session, [self.entry]),
            false => Reach::as_written(self.session, PARTS.map(Symbol::new)),
        }
    }

    /// Runs the next size up. The value is good until something else runs.
    pub fn solve(&mut self, size: usize) -> Result<Value> {
        let (_, slow_calls) = Search::new(size).safe_calls();
        let most = slow_calls.saturating_mul(STEPS_PER_SLOW_CALL).min(MAX_STEPS);
        self.solve_within(size, BASE_STEPS + most.min(GROWTH * self.steps))
    }

    /// The same for any size, in this many steps.
    pub fn solve_within(&mut self, size: usize, steps: u64) -> Result<Value> {
        let before = self.session.steps();
        let boards = self.unobserved(size, steps);
        self.steps = self.session.steps() - before;
        boards.map_err(|error| self.with_advice(error, size))
    }

    /// Solves with no limit on steps, and shows what the program prints.
    #[cfg(feature = "playground")]
    pub fn solve_aloud(&mut self, size: usize) -> Result<Value> {
        let before = self.session.steps();
        let boards = call(self.session, self.namespace, self.entry, size);
        self.steps = self.session.steps() - before;
        boards.map_err(|error| self.with_advice(error, size))
    }

    /// An answer that keeps far too many boards meets a limit for that reason alone.
    fn with_advice(&mut self, error: Box<Diagnostic>, size: usize) -> Box<Diagnostic> {
        const SMALL: usize = 5;
        if error.kind != ErrorKind::Limit || size <= SMALL {
            return error;
        }
        let wanted = Search::new(SMALL).solutions.len();
        match self.trial(SMALL).map(|boards| boards.len()) {
            Some(kept) if kept >= 5 * wanted => error.with_help(format!(
                "size {size} is too large for a `safe?` that refuses so little: at size {SMALL} it keeps \
                 {} boards, where there are {wanted} solutions. Try a smaller size",
                thousands(kept as u64)
            )),
            _ => error,
        }
    }

    /// The boards at any size, if they come soon. They are good until something else runs.
    pub fn trial(&mut self, size: usize) -> Option<Vec<Value>> {
        let boards = self.unobserved(size, TRIAL_STEPS).ok()?;
        self.session.heap.items(boards).ok()?
    }

    fn unobserved(&mut self, size: usize, steps: u64) -> Result<Value> {
        let Answer { namespace, entry, .. } = *self;
        self.session.unobserved(|session| run(session, namespace, entry, size, steps))
    }

    /// Runs a size again as it is written, counting.
    pub fn count(&mut self, size: usize) -> (Result<Value>, Findings) {
        // Calls that were inlined before are steps now, and slow ones.
        self.watch(size, Task::Count, BASE_STEPS + 100 * self.steps)
    }

    /// Runs a size again, following how each board is built.
    pub fn follow(&mut self, size: usize) -> (Result<Value>, Findings) {
        let task = self.parameters().map_or(Task::Count, Task::Follow);
        self.watch(size, task, (BASE_STEPS + 100 * self.steps).min(10 * BASE_STEPS))
    }

    /// Runs the latest size again to its end, and only counts the candidates in each column.
    pub fn tally(&mut self, size: usize) -> (Result<Value>, Findings) {
        let task = self.parameters().map_or(Task::Count, Task::Tally);
        self.watch(size, task, BASE_STEPS + 100 * self.steps)
    }

    /// The same as `follow`, but only until `safe?` has been asked this many questions, and with what it prints.
    #[cfg(feature = "playground")]
    pub fn sample(&mut self, size: usize, questions: usize) -> (Result<Value>, Findings) {
        let task = self.parameters().map_or(Task::Count, |it| Task::Sample(it, questions));
        self.watch(size, task, 10 * BASE_STEPS)
    }

    /// Follows, but each time that `safe?` has answered, the true answer goes in its place.
    pub fn steer(&mut self, size: usize) -> (Result<Value>, Findings) {
        let task = self.parameters().map_or(Task::Count, Task::Steer);
        self.watch(size, task, 10 * TRIAL_STEPS)
    }

    fn parameters(&mut self) -> Option<Parameters> {
        Parameters::from_first_calls(&self.watch(2, Task::Count, TRIAL_STEPS).1.first_calls)
    }

    fn watch(&mut self, size: usize, task: Task, steps: u64) -> (Result<Value>, Findings) {
        let defined: Vec<Symbol> =
            reach::defined_along(self.session, &self.reach()).iter().map(|it| it.name).collect();
        let wanted = |name: &str| {
            let name = near_miss(name, defined.iter().copied())
                .filter(|_| !defined.contains(&Symbol::new(name)))
                .unwrap_or(Symbol::new(name));
            let value = self.session.value_in(Namespace::USER, name);
            let lambda = value.and_then(|value| self.session.lambda_of(value));
            Wanted { name, span: lambda.map(|lambda| lambda.span) }
        };
        let spy = Spy::new(wanted(PARTS[1]), wanted(PARTS[2]), task);

        let Answer { namespace, entry, .. } = *self;
        let watched = |session: &mut Session| match task {
            Task::Sample(..) => {
                session.within(steps, |session| call(session, namespace, entry, size))
            }
            _ => run(session, namespace, entry, size, steps),
        };
        match self.session.observing(spy, watched) {
            Ok((boards, spy)) => (boards, spy.findings),
            Err(error) => (Err(error), Findings::default()),
        }
    }
}

fn run(
    session: &mut Session,
    namespace: Namespace,
    entry: Symbol,
    size: usize,
    steps: u64,
) -> Result<Value> {
    session
        .quietly(|session| session.within(steps, |session| call(session, namespace, entry, size)))
}

fn call(session: &mut Session, namespace: Namespace, entry: Symbol, size: usize) -> Result<Value> {
    let solutions = session.library_value(shared::SOLUTIONS)?;
    let queens = session.value_in(namespace, entry).unwrap_or_default();
    session.apply(solutions, &[queens, Value::from_index(size)])
}
