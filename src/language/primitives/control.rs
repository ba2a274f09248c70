//! What the library builds procedures, promises and errors from.

use super::{DONE, count, truth};
use crate::language::heap::{Heap, Kind, Value};
use crate::language::number::Number;
use crate::language::runtime::Effect::{ChangesData, Reads, RunsCode};
use crate::language::runtime::Outside::Clock;
use crate::language::runtime::{Body, Cause, Primitive as P, Result, Runtime};
use crate::language::source::Symbol;

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::new("apply", "procedure x ... list",
        "Calls the procedure with the xs and the elements of the list as its arguments.",
        Body::Apply),
    P::new("%capture", "receiver", "", Body::Capture),
    P::heap("procedure?", "x", "Whether x can be called.", |h, a| truth(h.is_procedure(a[0]))),
    P::heap("values", "x ...", "Several values at once, for call-with-values.", values),
    P::heap("%values->list", "values", "", values_to_list),
    P::heap("void", "x ...", "Nothing in particular: a value that is never shown.", |_, _| DONE),
    P::heap("promise?", "x", "Whether x is a promise.",
        |h, a| truth(h.kind(a[0]) == Some(Kind::Promise))),
    P::heap("%promise", "thunk", "", |h, a| Ok(h.object(Kind::Promise, &[Value::FALSE, a[0]])?)),
    P::heap("%promise-thunk", "x", "", promise_thunk),
    P::heap("%promise-value", "x", "", promise_value),
    P::heap("%keep-promise!", "promise value", "", keep_promise),
    P::heap("%variable", "frame field name", "", variable),
    P::heap("%assign!", "frame field name value", "", assign).with(ChangesData),
    P::heap("%fail", "message", "", fail),
    P::heap("%too-deep", "message", "",
        |h, a| Err(Cause::TooDeep(h.string(a[0]).unwrap_or_default()).into())),
    P::runtime("%max-depth", "", "", |r, _| count(&mut r.heap, r.max_depth)),
    P::runtime("%stack-depth", "", "", |r, _| count(&mut r.heap, r.stack_depth)),
    P::runtime("%mark-trail!", "", "", |r, _| r.mark_trail()),
    P::runtime("%record-assignments!", "on?", "",
        |r, a| truth(std::mem::replace(&mut r.trail.is_recording, a[0].is_true()))),
    P::runtime("exit", "[status]",
        "Ends the program, with status 0 unless a number or #f says otherwise.",
        exit),
    P::runtime("%dialect", "", "", |r, _| Ok(Symbol::new(r.dialect.name()).into())),
    P::runtime("%clock", "since-1970?", "", clock).with(Reads(Clock)),
    P::runtime("%pause", "", "", pause),
    P::runtime("%source", "x", "", source),
    P::runtime("%name", "x", "", name),
    P::runtime("%required", "procedure", "", required),
    P::runtime("%users", "name default", "", users).with(RunsCode),
];

fn values(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    match values {
        [only] => Ok(*only),
        _ => Ok(heap.object(Kind::Values, values)?),
    }
}

fn values_to_list(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    match heap.kind(arguments[0]) {
        Some(Kind::Values) => Ok(heap.list_of_fields(arguments[0])?),
        _ => Ok(heap.list(arguments, Value::NIL)?),
    }
}

/// The procedure of a promise that has not been forced, or else `#f`.
fn promise_thunk(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    match heap.fields_of(arguments[0], Kind::Promise) {
        Some(&[Value::FALSE, thunk]) => Ok(thunk),
        _ => Ok(Value::FALSE),
    }
}

/// What is not a promise is its own value.
fn promise_value(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    match heap.fields_of(arguments[0], Kind::Promise) {
        Some(&[_, value]) => Ok(value),
        _ => Ok(arguments[0]),
    }
}

/// Forcing a promise may have forced it again inside, and then the first value stands. The promise
/// means what it did before, so this is not declared as a change.
fn keep_promise(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let promise = heap.fields_mut(arguments[0]);
    if !promise[0].is_true() {
        promise.copy_from_slice(&[Value::TRUE, arguments[1]]);
    }
    Ok(promise[1])
}

/// A variable of a paused call is a field of its frame. With no frame, its value is not known.
fn variable(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let &[frame, field, name] = arguments else { return DONE };
    let name = name.as_symbol().expect("the debugger gives the name");
    if !frame.is_true() {
        return Err(Cause::Raised(format!("the value of `{name}` was not kept")).into());
    }
    heap.fields(frame)[field.index()].if_assigned().ok_or(Cause::Unassigned(name).into())
}

fn assign(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    variable(heap, &arguments[..3])?;
    *heap.field(arguments[0], arguments[1].index()) = arguments[3];
    DONE
}

fn fail(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    Err(Cause::Raised(heap.string(arguments[0]).unwrap_or_default()).into())
}

/// What a name means to the user, for the few library procedures that prefer the user's own.
fn users(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let cell = arguments[0].as_symbol().and_then(|name| runtime.globals.users(name));
    let own = cell.and_then(|cell| runtime.globals.get(cell));
    Ok(own.filter(|&own| runtime.heap.is_procedure(own)).unwrap_or(arguments[1]))
}

fn exit(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let status = arguments
        .first()
        .map(|&status| runtime.heap.integer(status).unwrap_or((!status.is_true()).into()));
    Err(Cause::Exit(status.unwrap_or(0) as u8).into())
}

/// Lets about a millisecond go by.
fn pause(runtime: &mut Runtime, _: &[Value]) -> Result<Value> {
    runtime.host.flush()?;
    runtime.host.pause();
    runtime.heap.meter.poll()?;
    DONE
}

/// The text of a compound procedure, or else `#f`.
fn source(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    match runtime.lambda_of(arguments[0]).map(|lambda| lambda.span) {
        Some(span) => Ok(runtime.heap.new_string(runtime.sources.text(span))?),
        None => Ok(Value::FALSE),
    }
}

fn name(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let name = runtime.procedure_name(arguments[0]);
    Ok(name.map_or(Value::FALSE, Value::from))
}

/// The fewest arguments that a procedure takes.
fn required(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let count = match arguments[0].as_primitive() {
        Some(number) => runtime.primitives[number].arity.least,
        None => runtime.lambda_of(arguments[0]).map_or(0, |lambda| lambda.required()),
    };
    Ok(Value::from_index(count))
}

/// Without a clock, time goes by steps, which every machine agrees on.
fn clock(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let by_steps = runtime.heap.meter.steps() as f64 / 1e8;
    let (running, calendar) = runtime.host.clock().unwrap_or((by_steps, by_steps));
    let seconds = if arguments[0].is_true() { calendar } else { running };
    Ok(runtime.heap.new_number(Number::Real(seconds))?)
}
