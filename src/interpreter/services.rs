//! Primitives that need the whole interpreter, and not just the runtime.

use super::{Session, catalogue, sections};
use crate::language::eval::Reply;
use crate::language::expand::expand;
use crate::language::expand::outline::Referent;
use crate::language::heap::Value;
use crate::language::primitives::string;
use crate::language::read::Syntax;
use crate::language::runtime::{Body, Cause, Effect, Fault, Primitive, Result, Trail};
use crate::language::source::similar::{self, Likeness};
use crate::language::source::{Diagnostic, ErrorKind, Span, Symbol, shared};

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
    Service::private("%undo-to!", "mark", undo_to).with(Effect::ChangesData),
    Service::private("%schedule!", "scheduler", schedule),
];

fn eval(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let locals = local_names(session, arguments.get(1).copied())?;
    let span = session.users_place_nearby().unwrap_or_default();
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
    if let Some(locals) = locals {
        let outline = session.outline(&form);
        let used = outline.mentions.iter().filter(|it| !matches!(it.means, Referent::Local(_)));
        let mut names = used
            .map(|it| it.name)
            .filter(|name| locals.contains(name))
            .chain(outline.defined_names());
        if let Some(name) = names.next() {
            return Err(Cause::OutOfReach(name).into());
        }
    }
    evaluate_in_its_place(session, &form)
}

/// The variables of an environment that `the-environment` gave inside a procedure or a `let`.
fn local_names(session: &Session, environment: Option<Value>) -> Result<Option<Vec<Symbol>>> {
    let Some(environment) = environment.filter(|it| it.is_pointer()) else { return Ok(None) };
    let mut names = session.heap.cars(environment).map_while(Value::as_symbol);
    match names.next().is_some_and(|tag| tag.is(shared::LOCAL_ENVIRONMENT)) {
        true => Ok(Some(names.collect())),
        false => {
            Err(Fault::needs("an environment, such as system-global-environment", environment))
        }
    }
}

/// Students' files also reach their own names this way, so a name that is not predefined is theirs.
fn predefined(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let span = session.users_place_nearby().unwrap_or_default();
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

/// With `#f`, it forgets the trail and undoes nothing. It is a service because the machine must
/// then see whether a global that it relies on has changed.
fn undo_to(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    match arguments[0] {
        Value::FALSE => session.view.runtime.trail = Trail::EMPTY,
        mark => session.view.runtime.undo_to(mark),
    }
    Ok(Reply::NOTHING)
}

fn schedule(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let (machine, _) = session.machine("processes")?;
    machine.schedule(arguments[0])?;
    Ok(Reply::NOTHING)
}
