//! The changes that a tool may make to an interpreter. What it may only look at is in `view.rs`.

use super::Session;
use crate::language::expand::outline::Outline;
use crate::language::expand::{Globals, Meaning, Use, rehearse};
use crate::language::heap::{Kind, Style, Value};
use crate::language::read::{Dialect, Namespace, Syntax, parse};
use crate::language::runtime::{Host, Root};
use crate::language::source::{Diagnostic, Origin, Result, SourceId, Span, Symbol, shared};

/// Names.
impl Session {
    /// Gives a variable another value, as `set!` does, and gives back the one that it had.
    pub fn replace(&mut self, namespace: Namespace, name: Symbol, value: Value) -> Option<Value> {
        let cell = self.cell_in(namespace, name)?;
        let before = self.view.runtime.globals.get(cell);
        self.view.runtime.globals.store(cell, value);
        before
    }

    pub fn give_user(&mut self, name: Symbol, value: Value) {
        let cell = self.own_cell(Namespace::USER, name);
        self.view.runtime.globals.store(cell, value);
    }

    /// Leaves a name with no value, as if a definition of it had begun and never ended.
    pub fn unbind(&mut self, name: Symbol) {
        let cell = self.own_cell(self.namespace(), name);
        self.view.runtime.globals.define(cell, Value::UNASSIGNED);
    }

    /// If a name is that of a predefined procedure, gives the user a stand-in for it, which notes
    /// each call.
    pub fn watch_predefined(&mut self, name: Symbol) -> Result<()> {
        let Some(cell) = self.predefined_variable(name) else { return Ok(()) };
        let watched = self.library_value(shared::WATCHED)?;
        let is_procedure =
            |it: &Value| it.as_primitive().is_some() || self.lambda_of(*it).is_some();
        let Some(original) = self.globals.get(cell).filter(is_procedure) else { return Ok(()) };
        let stand_in = self.apply(watched, &[name.into(), original])?;

        // At the REPL, some of the user's variables may hold the original already.
        let original = self.globals.get(cell);
        let holds_it = |it: &Symbol| self.value_in(Namespace::USER, *it) == original;
        for holder in self.names_in(Namespace::USER).filter(holds_it).collect::<Vec<_>>() {
            self.replace(Namespace::USER, holder, stand_in);
        }
        let cell = self.view.runtime.globals.add(name);
        self.view.runtime.globals.store(cell, stand_in);
        self.view.namespaces.stand_ins.insert(name, cell);
        Ok(())
    }

    /// A new namespace, in which these names mean what the user means by them.
    pub fn namespace_sharing(&mut self, names: &[&str]) -> Namespace {
        let namespace = self.view.namespaces.add();
        self.view.namespaces[namespace].is_for_a_check = true;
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
            let cell = self.own_cell(namespace, name);
            self.view.runtime.globals.import(cell, original);
        } else {
            self.view.namespaces[namespace].meanings.insert(name, meaning);
        }
    }
}

/// Text.
impl Session {
    /// The outline that a form would have if it were the next to run.
    pub fn outline(&mut self, form: &Syntax) -> Outline {
        rehearse(std::slice::from_ref(form), self.namespace(), self).remove(0)
    }

    pub fn add_source(&mut self, name: &str, text: &str, origin: Origin) -> SourceId {
        self.view.runtime.sources.add(name, text, origin)
    }

    /// A place for a form that nobody wrote.
    pub fn nowhere(&mut self) -> Span {
        Span::new(self.add_source("library", "", Origin::Library), 0..0)
    }

    /// The forms of a text that the user did not write.
    pub fn parse(&mut self, name: &str, text: &str, origin: Origin) -> Result<Vec<Syntax>> {
        parse(text, self.add_source(name, text, origin))
    }
}

/// Values.
impl Session {
    /// Keeps some values in a vector, as a variable of the library's, until others take their place.
    pub fn keep(&mut self, name: &str, values: &[Value]) -> crate::language::runtime::Result<()> {
        let vector = self.view.runtime.heap.object(Kind::Vector, values)?;
        let cell = self.own_cell(Namespace::LIBRARY, Symbol::new(name));
        self.view.runtime.globals.store(cell, vector);
        Ok(())
    }

    /// An expression whose value is this very object.
    pub fn embedded(&mut self, object: Value, span: Span) -> Syntax {
        self.view.runtime.as_code(object, span).expect("only pairs can be too large")
    }

    /// Keeps a value through collections, until it is released.
    pub fn hold(&mut self, value: Value) -> Root {
        self.view.runtime.hold(value)
    }

    /// Holds a pair that is newer than all else in the heap, or `()` if there is no room for one.
    pub fn hold_new_pair(&mut self) -> Root {
        let pair = self.view.runtime.heap.cons(Value::NIL, Value::NIL);
        self.hold(pair.unwrap_or(Value::NIL))
    }

    /// Counts the copies of this interpreter that are being kept against its limit on memory.
    pub fn set_snapshot_bytes(&mut self, bytes: usize) {
        self.view.runtime.heap.snapshot_bytes = bytes;
        self.view.runtime.heap.fit();
    }

    pub fn release(&mut self, root: Root) -> Value {
        self.view.runtime.release(root)
    }

    /// A value as the top level shows it, cut to about `room` bytes.
    pub fn shown(&mut self, value: Value, room: usize) -> Result<String> {
        let is_racket = self.view.runtime.dialect == Dialect::Racket;
        self.printed(value, if is_racket { Style::Expression } else { Style::Write }, room)
    }

    pub fn printed(&mut self, value: Value, style: Style, room: usize) -> Result<String> {
        let printed = self.view.runtime.printer(style, room).print(value);
        printed.map_err(|stop| self.report(&stop.into()))
    }
}

/// Running, and the world outside.
impl Session {
    /// Allows this many steps from now on, or with `None` any number.
    pub fn allow_steps(&mut self, steps: Option<u64>) {
        self.view.runtime.allow_steps(steps);
    }

    pub fn within<T>(&mut self, steps: u64, run: impl FnOnce(&mut Session) -> T) -> T {
        self.allow_steps(Some(steps));
        let result = run(self);
        self.allow_steps(None);
        result
    }

    /// Throws away what is printed meanwhile.
    pub fn quietly<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> T {
        let was_muted = std::mem::replace(&mut self.view.runtime.ports.is_muted, true);
        let result = run(self);
        self.view.runtime.ports.is_muted = was_muted;
        result
    }

    /// Fails if the program has been told to stop.
    pub fn poll(&mut self) -> Result<()> {
        self.signals().poll().map_err(|stop| self.report(&stop.into()))
    }

    pub fn host_mut(&mut self) -> &mut dyn Host {
        &mut *self.view.runtime.host
    }

    /// Gives a copy a host, without which it is not heard.
    #[cfg(feature = "playground")]
    pub fn with_host(mut self, host: Box<dyn Host>) -> Session {
        (self.view.runtime.host, self.view.runtime.ports.is_muted) = (host, false);
        self
    }

    /// Prints as the program would, starting on a new line.
    pub fn write_lines(&mut self, text: &str) -> crate::language::runtime::Result<()> {
        self.view.runtime.write_lines(text)
    }

    #[cfg(feature = "internals")]
    pub fn runtime(&mut self) -> &mut crate::language::runtime::Runtime {
        &mut self.view.runtime
    }

    pub fn warn(&mut self, warning: &Diagnostic) {
        self.view.runtime.host.warn(warning, &self.view.runtime.sources);
    }
}
