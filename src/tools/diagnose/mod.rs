//! Puts a fault into words: what went wrong, at the user's own code, with the calls that led there
//! and what to try. It only looks at the program, and changes nothing.

mod hints;
mod limits;
pub mod trail;

use crate::interpreter::{Inquiry, View, catalogue, library};
use crate::language::runtime::{Cause, Place};
use crate::language::source::{Diagnostic, ErrorKind, Span, Symbol};

pub fn diagnose(view: &View, inquiry: Inquiry) -> Box<Diagnostic> {
    let Inquiry { fault, wants_hint, takes_them_swapped } = inquiry;
    if let Cause::Reported(error) = &fault.cause {
        return error.clone();
    }
    let kind = fault.kind();
    let called = if kind == ErrorKind::Runtime { users_operator(view) } else { None };
    let mut error = match &fault.cause {
        Cause::Malformed(error) => error.clone(),
        Cause::Unbound(name) if name.is_blank() => Diagnostic::blank(*name, None),
        _ => Diagnostic::new(kind, view.describe(fault, called), None),
    };
    if kind == ErrorKind::Interrupted {
        // Walking a deep stack would keep the user waiting.
        return error;
    }
    if let Cause::Unbound(name) = fault.cause {
        error.undefined.push(name);
    }

    let is_users = |place: &Place| !view.sources.is_library(place.latest.span.source);
    let mut calls = view.calls_by_place();
    let entered = calls.iter().take_while(|place| !is_users(place)).last().map(|it| it.latest.span);
    let depth = calls.iter().map(|place| place.count).max().unwrap_or(0);
    calls.retain(is_users);

    match fault.cause {
        Cause::Stop(stop) => limits::explain(view, stop, fault, depth, &mut calls, &mut error),
        Cause::NeedsMachine(_) | Cause::Escape { .. } => {
            error.help = Some("run without --no-compile".into())
        }
        Cause::Raised(_) | Cause::Malformed(_) | Cause::Exit(_) | Cause::EndOfInput => {}
        _ if kind == ErrorKind::Placeholder => {}
        _ => {
            if wants_hint {
                let in_library = entered.is_some();
                error.help = hints::hint(view, fault, &calls, in_library, takes_them_swapped);
            }
            error.notes.extend(entered.and_then(|entered| built_in_note(view, called, entered)));
        }
    }
    error.span = error.span.or(calls.first().map(|place| place.latest.span));
    trail::add(view, &mut error, &calls);
    error
}

/// The name that the user's innermost call starts with.
fn users_operator(view: &View) -> Option<Symbol> {
    view.syntax_at(view.users_place()?)?.items()?.first()?.symbol()
}

/// `entered` is the library's outermost call. It may have been made through a variable, or by `apply`.
fn built_in_note(view: &View, called: Option<Symbol>, entered: Span) -> Option<String> {
    let called = called.filter(|name| library::entry(&name.text()).is_some());
    let name = called.or_else(|| catalogue::definition_at(view, entered))?;
    Some(format!("inside `{name}`, which is built in"))
}
