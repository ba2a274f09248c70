//! What the library builds procedures, promises, errors and processes from.

use super::{DONE, truth};
use crate::machine::Control::{Apply, Ask, Capture};
use crate::machine::{Body, Cause, Machine, Primitive as P, Request, Result};
use crate::heap::{Heap, Kind, Value};
use crate::source::Symbol;

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::new("apply", "procedure x ... list", "Calls the procedure with the xs and the elements of the list as its arguments.", Body::Control(Apply)),
    P::new("eval", "expression [environment]", "Evaluates data as code, in the global environment.", Body::Control(Ask(Request::Eval))),
    P::new("load", "file", "Runs a file, looked for beside this one, in the working folder, and in the folders above.", Body::Control(Ask(Request::Load))),
    P::new("%capture", "receiver", "", Body::Control(Capture)),
    P::pure("procedure?", "x", "Whether x can be called.", |h, a| truth(h.is_procedure(a[0]))),
    P::pure("values", "x ...", "Several values at once, for call-with-values.", |h, a| if let [only] = a { Ok(*only) } else { Ok(h.object(Kind::Values, a)?) }),
    P::pure("%values->list", "values", "", |h, a| Ok(if h.kind(a[0]) == Some(Kind::Values) { h.list_of_fields(a[0]) } else { h.list(a, Value::NIL) }?)),
    P::pure("void", "x ...", "Nothing in particular: a value that is never shown.", |_, _| DONE),
    P::pure("promise?", "x", "Whether x is a promise.", |h, a| truth(h.kind(a[0]) == Some(Kind::Promise))),
    P::pure("%promise", "thunk", "", |h, a| Ok(h.object(Kind::Promise, &[Value::FALSE, a[0]])?)),
    P::pure("%promise-thunk", "x", "", |h, a| Ok(if let Some(&[Value::FALSE, thunk]) = h.fields_of(a[0], Kind::Promise) { thunk } else { Value::FALSE })),
    P::pure("%promise-value", "x", "", |h, a| Ok(h.fields_of(a[0], Kind::Promise).map_or(a[0], |promise| promise[1]))),
    P::pure("%keep-promise", "promise value", "", keep_promise),
    P::pure("%fail", "message", "", |h, a| Err(Cause::Raised(h.string(a[0]).unwrap_or_default()).into())),
    P::effect("exit", "[status]", "Ends the program, with status 0 unless a number or #f says otherwise.", exit),
    P::effect("%dialect", "", "", |m, _| Ok(Symbol::new(m.dialect.name()).into())),
    P::effect("%clock", "since-1970?", "", clock),
    P::effect("%schedule!", "scheduler", "", |m, a| m.schedule(a[0]).and(DONE)),
];

/// Forcing a promise may have forced it again inside, and then the first value stands.
fn keep_promise(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let promise = heap.fields_mut(arguments[0]);
    if !promise[0].is_true() {
        promise.copy_from_slice(&[Value::TRUE, arguments[1]]);
    }
    Ok(promise[1])
}

fn exit(machine: &mut Machine, arguments: &[Value]) -> Result<Value> {
    let status = arguments
        .first()
        .map(|&status| machine.heap.integer(status).unwrap_or((!status.is_true()).into()));
    Err(Cause::Exit(status.unwrap_or(0) as u8).into())
}

/// Without a clock, time goes by steps, which every machine agrees on.
fn clock(machine: &mut Machine, arguments: &[Value]) -> Result<Value> {
    let by_steps = machine.heap.meter.steps() as f64 / 1e8;
    let (running, calendar) = machine.host.clock().unwrap_or((by_steps, by_steps));
    Ok(machine.heap.new_number(crate::number::Number::Real(if arguments[0].is_true() {
        calendar
    } else {
        running
    }))?)
}
