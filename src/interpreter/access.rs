//! What the folders after this one may ask of an interpreter. Its runtime is its own.

use std::rc::Rc;
use std::sync::Arc;

use super::Session;
use super::engine::Engine;
use super::outlines::Outlines;
use super::top_level::Supervisor;
use crate::language::expand::core::{Block, GlobalId, Lambda};
use crate::language::expand::outline::Outline;
use crate::language::expand::{Globals, Meaning, Use, rehearse};
use crate::language::heap::{Heap, Kind, Names, Signals, Style, Value};
use crate::language::read::{Dialect, Namespace, Parser, Syntax, parse};
use crate::language::runtime::{
    Body, Call, Fault, GlobalCell, Host, Place, Ports, Primitive, Root,
};
use crate::language::source::{Diagnostic, Origin, Result, SourceId, Sources, Span, Symbol};

/// Names.
impl Session {
    /// That of the top-level form that is running.
    pub fn namespace(&self) -> Namespace {
        self.namespaces.current
    }

    pub fn dialect(&self) -> Dialect {
        self.runtime.dialect
    }

    pub fn is_bare(&self) -> bool {
        self.namespaces.is_bare
    }

    /// The value of one of the user's globals, if it has one.
    pub fn value_of(&self, name: &str) -> Option<Value> {
        self.value_in(Namespace::USER, Symbol::new(name))
    }

    /// What is known of where a variable's value came from.
    pub fn provenance(&self, namespace: Namespace, name: Symbol) -> Option<&GlobalCell> {
        Some(self.runtime.globals.cell(self.cell_in(namespace, name)?))
    }

    /// Whether the namespace's own code defined the name.
    pub fn defines(&self, namespace: Namespace, name: Symbol) -> bool {
        match self.provenance(namespace, name) {
            Some(cell) => cell.is_defined,
            None => self.namespaces[namespace].meanings.contains_key(&name),
        }
    }

    pub fn is_from_module(&self, name: Symbol) -> bool {
        let original = self.provenance(self.namespace(), name).and_then(|it| it.imported_from);
        original.is_some() && original != self.cell_in(Namespace::LIBRARY, name)
    }

    /// The names that mean something in a namespace, as far as they have been mentioned there.
    pub fn names_in(&self, namespace: Namespace) -> impl Iterator<Item = Symbol> {
        self.namespaces[namespace].meanings.iter().filter_map(|(&name, meaning)| match meaning {
            Meaning::Global(cell) => self.runtime.globals.get(*cell).and(Some(name)),
            _ => Some(name),
        })
    }

    /// What the user's own code has defined, in the order of first mention.
    pub fn defined_by_user(&self) -> Vec<(Symbol, Value)> {
        self.runtime.globals.defined_by_user()
    }

    pub fn cell(&self, id: GlobalId) -> (&GlobalCell, Option<Value>) {
        (self.runtime.globals.cell(id), self.runtime.globals.get(id))
    }

    /// Gives a variable another value, as `set!` does, and gives back the one that it had.
    pub fn replace(&mut self, namespace: Namespace, name: Symbol, value: Value) -> Option<Value> {
        let cell = self.cell_in(namespace, name)?;
        let before = self.runtime.globals.get(cell);
        self.runtime.globals.store(cell, value);
        before
    }

    /// Leaves a name with no value, as if a definition of it had begun and never ended.
    pub fn spoil(&mut self, name: Symbol) {
        let cell = self.define(self.namespace(), name);
        self.runtime.globals.define(cell, Value::UNASSIGNED);
    }

    /// Leaves the user without a predefined name, unless they have mentioned it already.
    pub fn withhold(&mut self, name: Symbol) {
        self.define(Namespace::USER, name);
    }

    /// A new namespace, in which these names mean what the user means by them.
    pub fn namespace_sharing(&mut self, names: &[&str]) -> Namespace {
        let namespace = self.namespaces.add();
        for name in names.iter().map(|name| Symbol::new(name)) {
            self.share((Namespace::USER, name), (namespace, name));
        }
        namespace
    }

    /// Has a name in one namespace mean what a name in another does.
    pub fn share(&mut self, from: (Namespace, Symbol), to: (Namespace, Symbol)) {
        let meaning = self.meaning(from.0, from.1);
        self.import(to.0, to.1, meaning);
    }

    pub(super) fn meaning(&mut self, namespace: Namespace, name: Symbol) -> Meaning {
        let keyword = self.keyword(namespace, name, Use::AtTopLevel);
        keyword.unwrap_or_else(|| Meaning::Global(self.variable(namespace, name)))
    }

    /// Gives `name` a meaning from elsewhere. A variable gets a cell that follows the original.
    pub(super) fn import(&mut self, namespace: Namespace, name: Symbol, meaning: Meaning) {
        if let Meaning::Global(original) = meaning {
            let cell = self.define(namespace, name);
            self.runtime.globals.import(cell, original);
        } else {
            self.namespaces[namespace].meanings.insert(name, meaning);
        }
    }
}

/// Text.
impl Session {
    pub fn sources(&self) -> &Sources {
        &self.runtime.sources
    }

    pub fn outlines(&self) -> &Outlines {
        &self.outlines
    }

    /// The outline that a form would have if it were the next to run.
    pub fn outline(&mut self, form: &Syntax) -> Outline {
        rehearse(std::slice::from_ref(form), self.namespace(), self).remove(0)
    }

    pub fn add_source(&mut self, name: &str, text: &str, origin: Origin) -> SourceId {
        self.runtime.sources.add(name, text, origin)
    }

    /// The forms of a text that the user did not write.
    pub fn parse(&mut self, name: &str, text: &str, origin: Origin) -> Result<Vec<Syntax>> {
        parse(text, self.add_source(name, text, origin))
    }

    /// The form at `span`, in any text.
    pub fn syntax_at(&self, span: Span) -> Option<Syntax> {
        let text = &self.runtime.sources.get(span.source).text;
        Parser::new(text, span.source, span.range().start).form().ok()?
    }
}

/// Values.
impl Session {
    pub fn heap(&self) -> &Heap {
        &self.runtime.heap
    }

    pub fn lambda_of(&self, procedure: Value) -> Option<&Rc<Lambda>> {
        self.runtime.lambda_of(procedure)
    }

    pub fn block_of(&self, frame: Value) -> Option<&Rc<Block>> {
        self.runtime.block_of(frame)
    }

    pub fn procedure_name(&self, procedure: Value) -> Option<Symbol> {
        self.runtime.procedure_name(procedure)
    }

    pub fn primitives(&self) -> &[&'static Primitive] {
        &self.runtime.primitives
    }

    /// Whether a primitive that changes nothing takes these arguments.
    pub fn accepts(&mut self, primitive: &Primitive, arguments: &[Value]) -> bool {
        let Body::Pure(body) = primitive.body else { return false };
        !primitive.changes_data() && body(&mut self.runtime.heap, arguments).is_ok()
    }

    /// Keeps some values in a vector, as a variable of the library's, until others take their place.
    pub fn keep(&mut self, name: &str, values: &[Value]) -> crate::language::runtime::Result<()> {
        let vector = self.runtime.heap.object(Kind::Vector, values)?;
        let cell = self.define(Namespace::LIBRARY, Symbol::new(name));
        self.runtime.globals.store(cell, vector);
        Ok(())
    }

    pub fn kept(&self, name: &str) -> Option<Value> {
        self.value_in(Namespace::LIBRARY, Symbol::new(name))
    }

    /// An expression whose value is this very object.
    pub fn embedded(&mut self, object: Value, span: Span) -> Syntax {
        self.runtime.as_code(object, span).expect("only pairs can be too large")
    }

    /// Keeps a value through collections, until it is released.
    pub fn hold(&mut self, value: Value) -> Root {
        self.runtime.hold(value)
    }

    pub fn held(&self, root: Root) -> Value {
        self.runtime.held(root)
    }

    pub fn release(&mut self, root: Root) -> Value {
        self.runtime.release(root)
    }

    /// Keeps a value through whatever `run` does, and gives it back as it is afterwards.
    pub fn holding<T>(&mut self, value: Value, run: impl FnOnce(&mut Session) -> T) -> (T, Value) {
        let root = self.hold(value);
        let result = run(self);
        (result, self.release(root))
    }

    /// The values to show for an expression's result: none if it is unspecified.
    pub fn results(&self, value: Value) -> Vec<Value> {
        let several = self.runtime.heap.fields_of(value, Kind::Values);
        let mut values = several.map_or(vec![value], Vec::from);
        values.retain(|&value| value != Value::UNSPECIFIED);
        values
    }

    /// A value as the top level shows it, cut to about `room` bytes.
    pub fn shown(&mut self, value: Value, room: usize) -> Result<String> {
        let is_racket = self.runtime.dialect == Dialect::Racket;
        self.printed(value, if is_racket { Style::Expression } else { Style::Write }, room)
    }

    pub fn printed(&mut self, value: Value, style: Style, room: usize) -> Result<String> {
        let printed = self.runtime.printer(style, room).print(value);
        printed.map_err(|stop| self.report(&stop.into()))
    }

    /// A value as `write` shows it, cut to about `room` bytes.
    pub fn brief(&self, value: Value, room: usize) -> String {
        self.runtime.brief(value, room)
    }

    /// A fault's cause in one sentence. `called` is what the user called.
    pub fn describe(&self, fault: &Fault, called: Option<Symbol>) -> String {
        self.runtime.describe(fault, called)
    }
}

/// Running, and the world outside.
impl Session {
    pub fn supervisor(&self) -> Rc<dyn Supervisor> {
        self.supervisor.clone()
    }

    /// Gives the supervisor that there was.
    pub fn supervise(&mut self, supervisor: Rc<dyn Supervisor>) -> Rc<dyn Supervisor> {
        std::mem::replace(&mut self.supervisor, supervisor)
    }

    /// Allows this many steps from now on, or with `None` any number.
    pub fn allow_steps(&mut self, steps: Option<u64>) {
        self.runtime.allow_steps(steps);
    }

    pub fn within<T>(&mut self, steps: u64, run: impl FnOnce(&mut Session) -> T) -> T {
        self.allow_steps(Some(steps));
        let result = run(self);
        self.allow_steps(None);
        result
    }

    /// Throws away what is printed meanwhile.
    pub fn quietly<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> T {
        let was_muted = std::mem::replace(&mut self.runtime.ports.is_muted, true);
        let result = run(self);
        self.runtime.ports.is_muted = was_muted;
        result
    }

    pub fn steps(&self) -> u64 {
        self.runtime.steps()
    }

    /// Counts work that is done on the program's behalf.
    pub fn charge(&self, steps: usize) -> crate::language::runtime::Result<()> {
        Ok(self.runtime.heap.meter.charge(steps)?)
    }

    /// Counts the uses of random numbers, the clock and input.
    pub fn surprises(&self) -> u64 {
        self.runtime.surprises
    }

    pub fn signals(&self) -> &Arc<Signals> {
        self.runtime.signals()
    }

    /// Fails if the program has been told to stop.
    pub fn poll(&mut self) -> Result<()> {
        self.signals().poll().map_err(|stop| self.report(&stop.into()))
    }

    pub fn host(&self) -> &dyn Host {
        &*self.runtime.host
    }

    pub fn host_mut(&mut self) -> &mut dyn Host {
        &mut *self.runtime.host
    }

    /// For a copy, which is otherwise not heard.
    #[cfg(feature = "playground")]
    pub fn with_host(mut self, host: Box<dyn Host>) -> Session {
        (self.runtime.host, self.runtime.ports.is_muted) = (host, false);
        self
    }

    /// Whether what the program prints now reaches the host.
    pub fn is_heard(&self) -> bool {
        !self.runtime.ports.output.is_true() && !self.runtime.ports.is_muted
    }

    pub fn ports(&mut self) -> &mut Ports {
        &mut self.runtime.ports
    }

    /// Prints as the program would, starting on a new line.
    pub fn write_lines(&mut self, text: &str) -> crate::language::runtime::Result<()> {
        self.runtime.write_lines(text)
    }

    #[cfg(test)]
    pub fn runtime(&mut self) -> &mut crate::language::runtime::Runtime {
        &mut self.runtime
    }

    pub fn warn(&mut self, warning: &Diagnostic) {
        self.runtime.host.warn(warning, &self.runtime.sources);
    }
}

/// The calls in progress.
impl Session {
    /// Innermost first, with those at one place counted together.
    pub fn calls_by_place(&self) -> Vec<Place> {
        match &self.engine {
            Engine::Plain(calls) => calls.by_place(&self.runtime),
            Engine::Machine(machine) => machine.calls_by_place(&self.runtime),
        }
    }

    /// The user's own, one by one, as far as there is room.
    pub fn users_calls(&self, room: usize) -> Vec<Call> {
        let is_users = |call: &Call| !self.runtime.sources.is_library(call.span.source);
        match &self.engine {
            Engine::Plain(calls) => calls.each(&self.runtime).filter(is_users).take(room).collect(),
            Engine::Machine(machine) => {
                machine.users_calls(&self.runtime).filter(is_users).take(room).collect()
            }
        }
    }

    /// The first frame of each call in progress, innermost first, as far as there is room.
    pub fn frames_in_progress(&self, room: usize) -> Vec<Value> {
        match &self.engine {
            Engine::Plain(calls) => {
                calls.each(&self.runtime).filter_map(|call| call.frame).take(room).collect()
            }
            Engine::Machine(machine) => machine.frames(&self.runtime.heap).take(room).collect(),
        }
    }

    /// What the calls in progress take.
    pub fn stack_bytes(&self) -> usize {
        match &self.engine {
            Engine::Plain(_) => self.runtime.heap.stack_bytes,
            Engine::Machine(machine) => machine.depth(&self.runtime.heap) * size_of::<Value>(),
        }
    }

    /// The innermost expression of the user's that is being evaluated.
    pub fn users_place(&self) -> Option<Span> {
        let is_users = |span: &Span| !self.runtime.sources.is_library(span.source);
        match &self.engine {
            Engine::Plain(calls) => calls.spans().find(is_users),
            Engine::Machine(machine) => machine.spans(&self.runtime.heap).find(is_users),
        }
    }
}
