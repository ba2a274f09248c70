//! Puts a fault into words: what went wrong, at the user's own code, with the calls that led there
//! and what to try. It only looks at the program, and changes nothing.

mod hints;
mod limits;
pub mod trail;

use std::path::Path;

use crate::interpreter::{Inquiry, View, catalogue, library, sections};
use crate::language::expand::outline::{Defined, Outline};
use crate::language::heap::{Stop, Value};
use crate::language::read::Namespace;
use crate::language::runtime::{Cause, Place};
use crate::language::source::{Diagnostic, ErrorKind, Span, Symbol, shared};

pub fn diagnose(view: &View, inquiry: Inquiry) -> Box<Diagnostic> {
    let Inquiry { fault, wants_hint, takes_them_swapped } = inquiry;
    if let Cause::Reported(error) = &fault.cause {
        return error.clone();
    }
    if let Cause::Unbound(name) = fault.cause
        && let Some(error) = still_blank(view, name)
    {
        return error;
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
    let is_interpreting =
        view.value_in(Namespace::LIBRARY, Symbol::new(shared::CONTEXT)).is_some_and(Value::is_true);
    let is_as_supplied = |place: &Place| {
        let form =
            view.outlines.around(place.latest.span).map(|it| view.sources.text(it.form.span));
        section_of(view, place).zip(form).is_some_and(|(section, form)| section.contains(form))
    };
    // The mistake is then the interpreted program's, and the evaluator's own calls would only hide it.
    if is_interpreting && calls.first().is_some_and(is_as_supplied) {
        calls.retain(|place| section_of(view, place).is_none());
    }

    match fault.cause {
        Cause::Stop(Stop::Depth) => limits::explain_depth(view, &mut calls, &mut error),
        Cause::TooDeep(_) => {
            // The interpreter's own calls, which repeat for each of its program's, would hide those.
            calls.retain(|place| place.count == 1 && section_of(view, place).is_none());
            error.help = Some(limits::help_with_depth(view, None));
        }
        Cause::OutOfReach(_) => {
            error.help =
                Some("put its value into the expression, as in (eval `(+ ,x 1) ...)".into())
        }
        Cause::Stop(stop) => limits::explain(view, stop, fault, depth, &mut calls, &mut error),
        Cause::NeedsMachine(_) | Cause::Escape { .. } => {
            error.help = Some("run without --no-compile".into())
        }
        Cause::Raised(_) | Cause::Malformed(_) | Cause::Exit(_) | Cause::EndOfInput => {}
        _ if kind == ErrorKind::Placeholder => {}
        _ if is_interpreting
            && calls.first().is_none_or(|it| {
                Some(it.latest.span) != view.users_place() || entered.is_some()
            }) => {}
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

/// The text that `init` wrote, if a call is in the student's copy of a section.
fn section_of(view: &View, place: &Place) -> Option<&'static str> {
    sections::copied_in(Path::new(&*view.sources.get(place.latest.span.source).name))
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

/// The error for a name whose definition has stopped at a blank.
fn still_blank(view: &View, name: Symbol) -> Option<Box<Diagnostic>> {
    let defines_it = |outline: &&Outline| outline.defined_names().any(|it| it == name);
    let outline = view.outlines.all(&view.sources).filter(defines_it).last()?;
    let is_a_value = outline.definition().is_some_and(|it| it.gives == Defined::Value);
    let blank = outline.blanks().next().filter(|_| is_a_value)?;
    let mut error = Diagnostic::blank(blank.name, Some(blank.span));
    error.undefined.push(name);
    Some(error)
}
