//! Primitives that need the whole interpreter, and not just the runtime.

use super::reach::{self, Reach};
use super::{Session, catalogue, sections};
use crate::language::eval::Reply;
use crate::language::expand::expand;
use crate::language::heap::Value;
use crate::language::primitives::string;
use crate::language::read::Syntax;
use crate::language::runtime::{Body, Cause, Effect, Fault, Primitive, Result};
use crate::language::source::similar::{self, Likeness};
use crate::language::source::{Diagnostic, ErrorKind, Span, Symbol};

type Answer = fn(&mut Session, &[Value]) -> Result<Reply>;

pub struct Service {
    /// Its heading in the reference page.
    pub(super) topic: &'static str,
    pub(super) primitive: Primitive,
    pub(super) answer: Answer,
    /// Whether it would show the frames of the calls that lead to it. If so, they must make them.
    pub(super) shows_frames: fn(&Session) -> bool,
}

impl Service {
    pub const fn new(
        topic: &'static str,
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        answer: Answer,
    ) -> Service {
        let primitive = Primitive::new(name, parameters, help, Body::Service);
        Service { topic, primitive, answer, shows_frames: |_| false }
    }

    /// One that is for the library alone.
    pub const fn private(name: &'static str, parameters: &'static str, answer: Answer) -> Service {
        Service::new("", name, parameters, "", answer)
    }

    pub const fn with(self, effect: Effect) -> Service {
        Service { primitive: self.primitive.with(effect), ..self }
    }

    pub const fn showing_frames(self, when: fn(&Session) -> bool) -> Service {
        Service { shows_frames: when, ..self }
    }
}

pub(super) static SERVICES: &[Service] = &[
    Service::new(
        "Control",
        "eval",
        "expression [environment]",
        "Evaluates data as code, in the global environment.",
        eval,
    ).with(Effect::RunsCode),
    Service::new(
        "Control",
        "load",
        "file",
        "Runs a file, looked for beside this one, in the working folder, and in the folders above.",
        load,
    ).with(Effect::RunsCode),
    Service::new(
        "The book's helpers",
        "load-section",
        "number",
        "Defines what a section of the book does, such as \"3.3.4\", but not what you have defined.",
        load_section,
    ).with(Effect::RunsCode),
    Service::private("%predefined", "name", predefined).with(Effect::RunsCode),
    Service::private("%warn", "text", warn),
    Service::private("%nearest", "name names", nearest),
    Service::private("%may-assign?", "", may_assign),
    Service::private("%schedule!", "scheduler", schedule),
];

fn eval(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let span = session.users_place().unwrap_or_default();
    let mut form = session.view.runtime.as_code(arguments[0], span);
    if form.is_none() {
        // Garbage may have left too little room.
        let expression = session.hold(arguments[0]);
        session.aside(Session::collect_garbage)?;
        let expression = session.release(expression);
        form = session.view.runtime.as_code(expression, span);
    }
    let form =
        form.ok_or_else(|| Fault::complaint("got an expression that is circular, or too large"))?;
    evaluate_in_its_place(session, &form)
}

/// Students' files also reach their own names this way, so a name that is not predefined is theirs.
fn predefined(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let span = session.users_place().unwrap_or_default();
    let name = arguments[0].as_symbol().ok_or_else(|| Fault::needs("a name", arguments[0]))?;
    let stand_in = session.namespaces.stand_ins.get(&name).and_then(|&it| session.globals.get(it));
    let form = if let Some(stand_in) = stand_in {
        session.embedded(stand_in, span)
    } else if catalogue::has(session, name) {
        Syntax::from_library(&name.text(), span)
    } else {
        Syntax::named(name, span)
    };
    evaluate_in_its_place(session, &form)
}

fn evaluate_in_its_place(session: &mut Session, form: &Syntax) -> Result<Reply> {
    let first_displaced = session.view.namespaces.displaced.len();
    let (expr, _) = expand(form, session.namespace(), session)
        .inspect_err(|_| session.restore_meanings(first_displaced, false))
        .map_err(Cause::Malformed)?;
    if session.lacks_room_for(&expr) {
        session.aside(Session::collect_garbage)?;
    }
    if !session.view.namespaces.unlinked.is_empty() {
        session.aside(Session::link)??;
    }
    Ok(Reply::Evaluate(expr))
}

fn load(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let name = session.view.runtime.heap.string(arguments[0]);
    let name = name.ok_or_else(|| Fault::needs("a file name in double quotes", arguments[0]))?;
    let at = session.users_place().unwrap_or_default();
    session.aside(|session| session.load(&name, at, super::Echo::Never))??;
    Ok(Reply::NOTHING)
}

fn load_section(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let number = session
        .view
        .runtime
        .heap
        .string(arguments[0])
        .or(arguments[0].as_symbol().map(|it| it.to_string()));
    let number =
        number.ok_or_else(|| Fault::needs("a section's number in double quotes", arguments[0]))?;
    session.aside(|session| sections::lend(session, &number, &[]))??;
    Ok(Reply::NOTHING)
}

fn warn(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let message = string(&session.view.runtime.heap, arguments[0])?;
    // A place in the student's copy of a section would say nothing of their program.
    let is_theirs = |span: &Span| {
        sections::copied_in(std::path::Path::new(&*session.sources.get(span.source).name)).is_none()
    };
    let place = session.users_place().filter(is_theirs);
    session.warn(&Diagnostic::new(ErrorKind::Runtime, message, place));
    Ok(Reply::NOTHING)
}

/// The one of some names that another is probably a misspelling of, or `#f`.
fn nearest(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let name = arguments[0].as_symbol().ok_or_else(|| Fault::needs("a name", arguments[0]))?;
    let names = session.heap.cars(arguments[1]).filter_map(Value::as_symbol).map(Symbol::text);
    let found = similar::nearest(&name.text(), names, Likeness::Extended);
    Ok(Reply::Value(found.map_or(Value::FALSE, |it| Symbol::new(&it).into())))
}

/// Whether the user's calls that are in progress lead to a `set!` of the user's.
fn may_assign(session: &mut Session, _: &[Value]) -> Result<Reply> {
    let places = session.calls_by_place().into_iter().map(|it| it.latest.span);
    let mut spans: Vec<Span> = places.filter(|it| !session.sources.is_library(it.source)).collect();
    let forms = spans.iter().filter_map(|&it| session.outlines.around(it));
    let reach =
        Reach::as_written(session, forms.flat_map(|it| reach::names_within(session, it.form.span)));
    spans.extend(reach.names().filter_map(|name| reach::place_of(session, name)));
    let mut forms = spans.iter().filter_map(|&it| session.outlines.around(it));
    let assigns = forms.any(|form| {
        form.mentions.iter().any(|it| it.is_assigned && form.form.span.contains(it.span))
    });
    Ok(Reply::Value(assigns.into()))
}

fn schedule(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let (machine, _) = session.machine("processes")?;
    machine.schedule(arguments[0])?;
    Ok(Reply::NOTHING)
}
