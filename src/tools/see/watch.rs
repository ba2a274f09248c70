//! The one observer that a user's program has: it traces calls, and stops them for the debugger.

use std::any::Any;

use super::stops::Stops;
use super::trace::Tracer;
use crate::fast::machine::Observer;
use crate::interpreter::Session;
use crate::language::eval::Reply;
use crate::language::expand::Globals;
use crate::language::expand::core::Lambda;
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::runtime::{Fault, Result, Runtime};
use crate::language::source::{Origin, Symbol};

pub struct Watcher {
    pub tracer: Tracer,
    pub stops: Stops,
    /// The primitive that a call is to call, in order to pause.
    pause: Value,
}

/// Changes what is watched. The optimiser is off for just as long as anything is.
pub fn adjust<T>(
    session: &mut Session,
    change: impl FnOnce(&mut Watcher) -> T,
) -> Result<Option<T>> {
    let pause = session.primitives.iter().position(|primitive| primitive.name == "%stopped");
    let pause = Value::primitive(pause.expect("it is one of the services"));
    session.change_observer("watching calls, which tracing and stepping need", |observer| {
        let new =
            || Box::new(Watcher { tracer: Tracer::default(), stops: Stops::default(), pause }) as _;
        let any: &mut dyn Any = &mut **observer.get_or_insert_with(new);
        // If the checker is watching instead, nobody would see a trace.
        let watcher: &mut Watcher = any.downcast_mut()?;
        let result = change(watcher);
        if watcher.tracer.is_idle() && watcher.stops.is_idle() {
            *observer = None;
        }
        Some(result)
    })
}

impl Observer for Watcher {
    fn entered(
        &mut self,
        runtime: &mut Runtime,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()> {
        self.stops.entered(lambda, depth);
        self.tracer.entered(runtime, lambda, arguments, depth)
    }

    fn leaving(&mut self, runtime: &mut Runtime, value: Value, depth: usize) -> Result<Value> {
        self.stops.leaving(runtime, value, depth)?;
        self.tracer.leaving(runtime, value, depth)
    }

    fn may_interrupt(&self) -> bool {
        !self.stops.is_idle()
    }

    fn interruption(&mut self) -> Option<Value> {
        self.stops.is_due().then_some(self.pause)
    }

    fn finished(&mut self, runtime: &mut Runtime) {
        self.tracer.finished(runtime);
    }
}

pub fn trace(session: &mut Session, name: Symbol, on: bool) -> Result<()> {
    adjust(session, |Watcher { tracer, .. }| {
        tracer.names.remove(&name);
        tracer.names.extend(on.then_some((name, false)));
    })?;
    wrap_primitive(session, name, on)
}

/// Only compound procedures report their calls. So while a primitive is traced, the user's name
/// for it means a procedure of the same name that calls it.
fn wrap_primitive(session: &mut Session, name: Symbol, on: bool) -> Result<()> {
    let is_primitive = session.primitives.iter().any(|primitive| name.is(primitive.name));
    if !is_primitive || session.defines(Namespace::USER, name) {
        return Ok(());
    }
    let wrapper = format!(
        "(let ((%original {name}) (%apply apply)) (let () (define ({name} . xs) (%apply %original xs)) {name}))"
    );
    let text = if on { wrapper } else { name.to_string() };
    let form = &session.parse("library", &text, Origin::Library)?[0];

    let value = session.evaluate_in(form, Namespace::LIBRARY)?;
    session.variable(Namespace::USER, name);
    session.replace(Namespace::USER, name, value);
    Ok(())
}

pub(super) fn switch_trace(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let name = arguments[0].as_symbol().ok_or_else(|| Fault::needs("a name", arguments[0]))?;
    session.aside(|session| trace(session, name, arguments[1].is_true()))??;
    Ok(Reply::NOTHING)
}

/// The traced names that no call has had: perhaps they are misspelled.
pub fn never_called(session: &mut Session) -> Vec<Symbol> {
    let names = adjust(session, |it| it.tracer.names.clone()).ok().flatten().unwrap_or_default();
    names.into_iter().filter(|(_, was_called)| !was_called).map(|(name, _)| name).collect()
}
