//! Puts a fault into words: what went wrong, at the user's own code, with the calls that led there
//! and what to try. It only looks at the program, and changes nothing.

mod hints;
mod limits;
pub mod trail;

use crate::interpreter::{Session, catalogue, library};
use crate::language::runtime::{Cause, Fault, Place};
use crate::language::source::{Diagnostic, ErrorKind, Span, Symbol};

pub fn diagnose(session: &mut Session, fault: &Fault) -> Box<Diagnostic> {
    if let Cause::Reported(error) = &fault.cause {
        return error.clone();
    }
    let takes_them_swapped = hints::takes_them_swapped(session, fault);
    let session = &*session;
    let kind = fault.kind();
    let called = if kind == ErrorKind::Runtime { users_operator(session) } else { None };
    let mut error = match &fault.cause {
        Cause::Malformed(error) => error.clone(),
        Cause::Unbound(name) if name.is_blank() => Diagnostic::blank(*name, None),
        _ => Diagnostic::new(kind, session.describe(fault, called), None),
    };
    if kind == ErrorKind::Interrupted {
        // Walking a deep stack would keep the user waiting.
        return error;
    }
    if let Cause::Unbound(name) = fault.cause {
        error.undefined.push(name);
    }

    let is_users = |place: &Place| !session.sources().is_library(place.latest.span.source);
    let mut calls = session.calls_by_place();
    let entered = calls.iter().take_while(|place| !is_users(place)).last().map(|it| it.latest.span);
    let depth = calls.iter().map(|place| place.count).max().unwrap_or(0);
    calls.retain(is_users);

    match fault.cause {
        Cause::Stop(stop) => limits::explain(session, stop, fault, depth, &mut calls, &mut error),
        Cause::NeedsMachine(_) | Cause::Escape { .. } => {
            error.help = Some("run without --no-compile".into())
        }
        Cause::Raised(_) | Cause::Malformed(_) | Cause::Exit(_) => {}
        _ if kind == ErrorKind::Placeholder => {}
        _ => {
            if session.supervisor().shows_hints() {
                let in_library = entered.is_some();
                error.help = hints::hint(session, fault, &calls, in_library, takes_them_swapped);
            }
            error.notes.extend(entered.and_then(|entered| built_in_note(session, called, entered)));
        }
    }
    error.span = error.span.or(calls.first().map(|place| place.latest.span));
    trail::add(session, &mut error, &calls);
    error
}

/// The name that the user's innermost call starts with.
fn users_operator(session: &Session) -> Option<Symbol> {
    session.syntax_at(session.users_place()?)?.items()?.first()?.symbol()
}

/// `entered` is the library's outermost call. It may have been made through a variable, or by `apply`.
fn built_in_note(session: &Session, called: Option<Symbol>, entered: Span) -> Option<String> {
    let called = called.filter(|name| library::entry(&name.text()).is_some());
    let name = called.or_else(|| catalogue::definition_at(session, entered))?;
    Some(format!("inside `{name}`, which is built in"))
}
