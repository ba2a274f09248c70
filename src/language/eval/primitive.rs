//! Applying a procedure that is not written in Scheme.

use super::{Reply, Tail, World};
use crate::language::heap::{Kind, Value};
use crate::language::runtime::{Body, Cause, Fault, Result, Runtime};

pub(super) fn apply(
    world: &mut dyn World,
    mut procedure: Value,
    mut arguments: Vec<Value>,
) -> Result<Tail> {
    let runtime = world.runtime();
    if let (Some(Kind::Continuation), &[value]) = (runtime.heap.kind(procedure), &arguments[..]) {
        return Err(Cause::Escape { continuation: procedure, value }.into());
    }

    if let Some(force) = runtime.forcing(procedure, arguments.len()) {
        return Ok(Tail::Call { procedure: force, arguments: vec![procedure] });
    }

    let number = procedure.as_primitive().ok_or(Cause::NotAProcedure(procedure))?;
    let primitive = runtime.primitives[number];
    if !primitive.arity.accepts(arguments.len()) {
        return Err(Cause::Arity { callee: procedure, given: arguments.len() }.into());
    }

    let value = match primitive.body {
        Body::OnHeap(_) => match runtime.run_primitive(number, &arguments) {
            // One that makes much at once gets a second chance.
            Err(fault) if fault.is_out_of_memory() => {
                super::collect(runtime, &mut procedure, &mut arguments)?;
                runtime.run_primitive(number, &arguments)?
            }
            result => result?,
        },
        Body::OnRuntime(_) => runtime.run_primitive(number, &arguments)?,
        Body::Apply => {
            runtime.take_step()?;
            return spread(runtime, &arguments)
                .map_err(|fault| fault.in_primitive(number, &arguments));
        }
        Body::Capture => call_with_escape(world, arguments[0])?,
        Body::Service => match world.serve(number, &arguments)? {
            Reply::Value(value) => value,
            Reply::Evaluate(form) => super::run(world, &form)?,
        },
    };
    Ok(Tail::Value(value))
}

/// `(apply f a b '(c d))` is the call `(f a b c d)`.
fn spread(runtime: &Runtime, given: &[Value]) -> Result<Tail> {
    let [procedure, leading @ .., list] = given else { unreachable!("the arity was checked") };
    let items = runtime.heap.items(*list)?;
    let items = items.ok_or_else(|| Fault::needs("a list as its last argument", *list))?;
    Ok(Tail::Call { procedure: *procedure, arguments: [leading, &items].concat() })
}

/// The calls in progress are Rust's, and cannot be saved. So a continuation here can only be used
/// to leave early, as `guard` uses one: calling it unwinds like an error, as far as this call.
fn call_with_escape(world: &mut dyn World, receiver: Value) -> Result<Value> {
    let ours = world.runtime().heap.object(Kind::Continuation, &[])?;
    let held = world.runtime().hold(ours);
    let depth = world.calls().depth();
    let result = super::apply(world, receiver, vec![ours]).map_err(|fault| world.signal(fault));
    let value = result.or_else(|fault| match fault.cause {
        Cause::Escape { continuation, value } if continuation == world.runtime().held(held) => {
            Ok(value)
        }
        _ => Err(fault),
    })?;
    super::return_to(world, depth);
    world.runtime().release(held);
    Ok(value)
}
