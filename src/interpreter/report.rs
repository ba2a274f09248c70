//! Puts a fault into words, at the user's own code, with the calls that led there.

use super::engine::Engine;
use super::{Session, library};
use crate::heap::Stop;
use crate::runtime::{Call, Caller, Cause, Fault};
use crate::source::{Diagnostic, ErrorKind, Span, Symbol, thousands};

const MAX_CALLS_SHOWN: usize = 12;

fn roughly(count: u64) -> String {
    if count < 1_000_000 {
        thousands(count)
    } else {
        format!("about {} million", (count + 500_000) / 1_000_000)
    }
}

impl Session {
    pub fn report(&mut self, fault: &Fault) -> Box<Diagnostic> {
        let kind = match &fault.cause {
            Cause::Reported(error) => return error.clone(),
            Cause::Exit(status) => ErrorKind::Exit(*status),
            Cause::Stop(Stop::Interrupted) => ErrorKind::Interrupted,
            Cause::Stop(_) => ErrorKind::Limit,
            _ => ErrorKind::Runtime,
        };
        let called = (kind == ErrorKind::Runtime)
            .then(|| self.users_place())
            .flatten()
            .and_then(|span| self.syntax_at(span));
        let called = called.and_then(|call| call.items()?.first()?.symbol());
        let mut error = Diagnostic::new(kind, self.runtime.describe(fault, called), None);
        if let Cause::Unbound(name) = fault.cause {
            error.undefined.push(name);
        }
        if kind == ErrorKind::Interrupted {
            // Walking a deep stack would keep the user waiting.
            return error;
        }

        let mut calls = self.calls_by_place();
        let in_library = calls.first().is_some_and(|call| !self.is_users(call));
        let entered = calls.iter().take_while(|call| !self.is_users(call)).last().copied();
        let depth = calls.iter().map(|call| call.count).max().unwrap_or(0);
        calls.retain(|call| self.is_users(call));
        if let Cause::Stop(stop) = fault.cause {
            self.explain_limit(stop, fault, depth, &mut calls, &mut error);
        }
        error.span = calls.first().map(|call| call.span);

        if let Cause::NeedsMachine(_) | Cause::Escape { .. } = fault.cause {
            error.help = Some("run without --no-compile".into());
        } else if kind == ErrorKind::Runtime {
            error.help = self.hint(fault, &calls, in_library);
            if in_library && !matches!(fault.cause, Cause::Raised(_)) {
                // The call may have been made through a variable, or by `apply`.
                let is_named = |name: &Symbol| library::entry(&name.text()).is_some();
                let name =
                    called.filter(is_named).or_else(|| self.library_definition_at(entered?.span));
                error.notes.extend(name.map(|name| format!("inside `{name}`, which is built in")));
            }
        }
        self.add_trail(&mut error, &calls);

        if fault.is_out_of_memory() {
            self.release_memory();
        }
        error
    }

    fn is_users(&self, call: &Call) -> bool {
        !self.runtime.sources.is_library(call.span.source)
    }

    /// The innermost expression of the user's that is being evaluated.
    pub fn users_place(&self) -> Option<Span> {
        self.find_call(|call| self.is_users(call)).map(|call| call.span)
    }

    /// Adds the calls in progress to an error that the expander has found.
    pub(super) fn with_calls(&self, mut error: Box<Diagnostic>) -> Box<Diagnostic> {
        let mut calls = self.calls_by_place();
        calls.retain(|call| self.is_users(call));
        self.add_trail(&mut error, &calls);
        error
    }

    /// If the top-level form at `span` was a tail call, nothing on the stack remembers it.
    pub(super) fn called_from_top_level(
        &self,
        mut error: Box<Diagnostic>,
        span: Span,
    ) -> Box<Diagnostic> {
        let is_elsewhere = !span.contains(*error.span.get_or_insert(span));
        if is_elsewhere && std::mem::take(&mut error.lacks_caller) {
            let place = self.runtime.sources.line_of(span);
            error.notes.push(format!("called from the top level ({place})"));
        }
        error
    }

    /// "in f", "called from g (file:3)", and so on outwards.
    fn add_trail(&self, error: &mut Diagnostic, calls: &[Call]) {
        let Some((innermost, callers)) = calls.split_first() else { return };
        let times = |call: &Call| match call.count {
            1 => String::new(),
            count => format!(", {} times", roughly(count)),
        };
        let called_from = |call: &Call| {
            let place = self.runtime.sources.line_of(call.span);
            format!("called from {} ({place}){}", call.caller, times(call))
        };

        let notes = &mut error.notes;
        if innermost.caller != Caller::TopLevel {
            notes.push(format!("in {}{}", innermost.caller, times(innermost)));
        }
        if callers.len() <= MAX_CALLS_SHOWN {
            notes.extend(callers.iter().map(called_from));
        } else {
            notes.extend(callers[..MAX_CALLS_SHOWN - 3].iter().map(called_from));
            notes.push(format!("... and {} other places ...", callers.len() - MAX_CALLS_SHOWN));
            notes.extend(callers[callers.len() - 3..].iter().map(called_from));
        }
        error.lacks_caller = callers.last().unwrap_or(innermost).caller != Caller::TopLevel;
    }

    /// `depth` is the most calls that are in progress at any one place.
    fn explain_limit(
        &self,
        stop: Stop,
        fault: &Fault,
        depth: u64,
        calls: &mut Vec<Call>,
        error: &mut Diagnostic,
    ) {
        let heap = &self.runtime.heap;
        let is_recursion =
            stop == Stop::Memory && depth > 1000 && self.stack_bytes() > heap.bytes() / 16;
        if is_recursion {
            // The call that met the limit is by chance; the one that fills the stack is to blame.
            let most = calls.iter().map(|call| call.count).max().unwrap_or(0);
            calls.drain(..calls.iter().position(|call| call.count > most / 2).unwrap_or(0));
        }

        let culprit = calls.iter().find_map(|call| call.caller.name());
        let culprit = culprit.map_or(String::new(), |name| format!(" in `{name}`"));
        let primitive = fault
            .primitive
            .as_ref()
            .map(|call| self.runtime.primitives[call.number].name)
            .filter(|name| !name.starts_with('%'));
        let is_one_request = heap.bytes_in_use() < (heap.limit / 4).min(32 << 20);

        // What happened, what to look for, and what to do if the program is right.
        let (what, help, remedy) = match (stop, primitive) {
            (Stop::Memory, _) if is_recursion => (
                format!(": the recursion{culprit} is {} calls deep", roughly(depth)),
                Some("is there a base case, and does each call move towards it?"),
                Some("If it really goes this deep, raise --max-memory"),
            ),
            (Stop::Memory, Some(name)) if is_one_request => (
                format!(": the result of `{name}`{culprit} would not fit"),
                None,
                Some("the limit is set by --max-memory"),
            ),
            (Stop::Memory, _) if matches!(self.engine, Engine::Plain { .. }) => (
                culprit,
                None,
                Some(
                    "the plain evaluator collects garbage only between top-level forms: run \
                     without --no-compile",
                ),
            ),
            (Stop::Memory, _) => (
                format!(": the data made{culprit} keeps growing"),
                Some("does a loop allocate without ever ending?"),
                Some("If it really needs this much, raise --max-memory"),
            ),
            _ => (culprit, Some("does each loop move towards its end?"), None),
        };
        let remedy = remedy.filter(|_| self.runtime.host.has_flags());
        let help: Vec<&str> = help.into_iter().chain(remedy).collect();
        error.message += &what;
        error.help = self.endless(calls).or((!help.is_empty()).then(|| help.join(" ")));
    }
}
