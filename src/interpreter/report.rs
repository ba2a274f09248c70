//! Puts a fault into words, at the user's own code, with the calls that led there.

use rustc_hash::FxHashMap;

use super::Session;
use crate::machine::{Cause, Fault};
use crate::heap::Stop;
use crate::source::{Diagnostic, ErrorKind, Span, Symbol, thousands};

const MAX_CALLS_SHOWN: usize = 12;
/// Walking every call of a runaway recursion would take seconds.
const MAX_CALLS_COUNTED: u64 = 10_000_000;

fn roughly(count: u64) -> String {
    if count < 1_000_000 {
        thousands(count)
    } else {
        format!("about {} million", (count + 500_000) / 1_000_000)
    }
}

/// A call in progress, or many that are all at the same place.
pub(super) struct Call {
    /// `None` at top level.
    pub procedure: Option<Option<Symbol>>,
    pub span: Span,
    pub count: u64,
}

impl Call {
    fn title(&self) -> String {
        match self.procedure {
            Some(Some(name)) => name.to_string(),
            Some(None) => "a lambda".into(),
            None => "the top level".into(),
        }
    }
}

impl Session {
    /// The calls that an instruction stands for, innermost first: its routine's, and any inlined.
    fn calls_at(&self, address: usize, count: u64) -> Vec<Call> {
        let site = &self.machine.code.sites[address];
        let (mut calls, mut span, mut inlined) = (Vec::new(), site.span, site.inlined.as_deref());
        while let Some(call) = inlined {
            calls.push(Call { procedure: Some(call.name), span, count });
            (span, inlined) = (call.call, call.outer.as_deref());
        }
        let lambda = &self.machine.code.routines[site.routine as usize].lambda;
        calls.push(Call {
            procedure: (lambda.block.level > 0).then(|| lambda.name.get()),
            span,
            count,
        });
        calls
    }

    /// Every place at which calls are in progress, once each, innermost first.
    fn calls(&self) -> Vec<Call> {
        let (mut counts, mut places) =
            (Vec::<(usize, u64)>::new(), FxHashMap::<usize, usize>::default());
        let mut previous = (0, 0);
        let (mut activations, mut words) = (self.machine.activations(), 0);
        for activation in activations.by_ref().take(MAX_CALLS_COUNTED as usize) {
            words += self.machine.code.frame_before(activation.address + 1);
            if activation.address != previous.0 {
                let place = *places.entry(activation.address).or_insert_with(|| {
                    counts.push((activation.address, 0));
                    counts.len() - 1
                });
                previous = (activation.address, place);
            }
            counts[previous.1].1 += 1;
        }
        if activations.next().is_some() {
            // The rest of such a stack is surely more of the same.
            let repeated = counts.iter_mut().filter(|(_, count)| *count > 1000);
            repeated.for_each(|(_, count)| {
                *count = *count * self.machine.depth() as u64 / words as u64
            });
        }
        counts.into_iter().flat_map(|(address, count)| self.calls_at(address, count)).collect()
    }

    fn is_users(&self, call: &Call) -> bool {
        !self.machine.sources.is_library(call.span.source)
    }

    /// The innermost expression of the user's that is being evaluated.
    pub(super) fn users_place(&self) -> Option<Span> {
        let mut calls =
            self.machine.activations().flat_map(|activation| self.calls_at(activation.address, 1));
        calls.find(|call| self.is_users(call)).map(|call| call.span)
    }

    pub(super) fn with_calls(&self, mut error: Box<Diagnostic>) -> Box<Diagnostic> {
        let calls: Vec<Call> =
            self.calls().into_iter().filter(|call| self.is_users(call)).collect();
        self.add_trail(&mut error, &calls);
        error
    }

    fn add_trail(&self, error: &mut Diagnostic, calls: &[Call]) {
        if let Some(outermost) = calls.last() {
            error.notes.extend(self.trail(calls));
            error.lacks_caller = outermost.procedure.is_some();
        }
    }

    fn trail(&self, calls: &[Call]) -> Vec<String> {
        let times = |call: &Call| {
            if call.count > 1 { format!(", {} times", roughly(call.count)) } else { String::new() }
        };
        let caller = |call: &Call| {
            format!(
                "called from {} ({}){}",
                call.title(),
                self.machine.sources.line_of(call.span),
                times(call)
            )
        };
        let Some((innermost, callers)) = calls.split_first() else { return Vec::new() };
        let mut lines: Vec<String> = innermost
            .procedure
            .map(|_| format!("in {}{}", innermost.title(), times(innermost)))
            .into_iter()
            .collect();
        if callers.len() <= MAX_CALLS_SHOWN {
            lines.extend(callers.iter().map(caller));
        } else {
            lines.extend(callers[..MAX_CALLS_SHOWN - 3].iter().map(caller));
            lines.push(format!("... and {} other places ...", callers.len() - MAX_CALLS_SHOWN));
            lines.extend(callers[callers.len() - 3..].iter().map(caller));
        }
        lines
    }

    pub fn report(&mut self, fault: &Fault) -> Box<Diagnostic> {
        let kind = match fault.cause {
            Cause::Exit(status) => ErrorKind::Exit(status),
            Cause::Stop(Stop::Interrupted) => ErrorKind::Interrupted,
            Cause::Stop(_) => ErrorKind::Limit,
            _ => ErrorKind::Runtime,
        };
        let mut error = Diagnostic::new(kind, fault.describe(&self.machine), None);
        if let Cause::Unbound(name) = fault.cause {
            error.undefined.push(name);
        }
        if kind == ErrorKind::Interrupted {
            // Walking a deep stack would keep the user waiting.
            return error;
        }
        let mut calls = self.calls();
        let in_library = calls.first().is_some_and(|call| !self.is_users(call));
        let depth: u64 = calls.iter().map(|call| call.count).max().unwrap_or(0);
        calls.retain(|call| self.is_users(call));
        if let Cause::Stop(stop) = fault.cause {
            self.explain_limit(stop, fault, depth, &mut calls, &mut error);
        }
        error.span = calls.first().map(|call| call.span);
        if let Some(span) = error.span.filter(|_| kind == ErrorKind::Runtime) {
            error.help = self.hint(fault, span, in_library);
            let callee = self.syntax_at(span).and_then(|call| call.items()?.first()?.symbol());
            if let Some(callee) =
                callee.filter(|_| in_library && !matches!(fault.cause, Cause::Raised(_)))
            {
                error.notes.push(format!("inside {callee}, which is built in"));
            }
        }
        self.add_trail(&mut error, &calls);
        if let Cause::Stop(Stop::Memory) = fault.cause {
            self.machine.release_memory();
        }
        error
    }

    fn explain_limit(
        &self,
        stop: Stop,
        fault: &Fault,
        depth: u64,
        calls: &mut Vec<Call>,
        error: &mut Diagnostic,
    ) {
        let stack_bytes = 4 * self.machine.depth();
        let is_recursion =
            stop == Stop::Memory && depth > 1000 && stack_bytes > self.machine.heap.bytes() / 16;
        if is_recursion {
            // The call that met the limit is by chance; the one that fills the stack is to blame.
            let most = calls.iter().map(|call| call.count).max().unwrap_or(0);
            calls.drain(..calls.iter().position(|call| call.count > most / 2).unwrap_or(0));
        }
        let culprit = calls
            .iter()
            .find_map(|call| call.procedure?)
            .map_or(String::new(), |name| format!(" in `{name}`"));
        let primitive =
            fault.primitive.as_ref().map(|(number, _)| self.machine.primitives[*number].name);
        let in_use = self.machine.heap.limit - self.machine.heap.spare_bytes();
        let is_request = in_use < (self.machine.heap.limit / 4).min(32 << 20);
        let (what, help) = match (stop, primitive) {
            (Stop::Memory, _) if is_recursion => (
                format!(": the recursion{culprit} is {} calls deep", roughly(depth)),
                "is there a base case, and does each call move towards it? If \
                     it really goes this deep, raise --max-memory",
            ),
            (Stop::Memory, Some(name)) if is_request => (
                format!(": the result of `{name}`{culprit} would not fit"),
                "the limit is set by --max-memory",
            ),
            (Stop::Memory, _) => (
                format!(": the data made{culprit} keeps growing"),
                "does a loop allocate without ever ending? If it really needs \
                     this much, raise --max-memory",
            ),
            _ => (culprit, "does each loop move towards its end?"),
        };
        error.message += &what;
        error.help = Some(self.eager_special_form().unwrap_or(help.into()));
    }
}
