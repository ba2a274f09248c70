//! A view of a program: its names, its values and the calls in progress.
//!
//! No method here changes anything. A tool that only looks, as an error report does, takes a `&View`.
//! A `&Session` can stand wherever one is wanted, and a `&View` wherever a `&Runtime` is.

use super::engine::Engine;
use super::namespaces::Namespaces;
use super::outlines::Outlines;
use super::services::Service;
use crate::language::expand::Meaning;
use crate::language::expand::core::GlobalId;
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::runtime::{Call, GlobalCell, Place, Runtime};
use crate::language::source::{Span, Symbol};

pub struct View {
    pub(super) runtime: Runtime,
    pub(super) engine: Engine,
    pub(super) namespaces: Namespaces,
    pub outlines: Outlines,
    /// A service has the same number here as among the runtime's primitives.
    pub(super) services: Vec<&'static Service>,
}

impl std::ops::Deref for View {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        &self.runtime
    }
}

/// Names.
impl View {
    /// The namespace of the top-level form that is running.
    pub fn namespace(&self) -> Namespace {
        self.namespaces.current
    }

    pub fn is_bare(&self) -> bool {
        self.namespaces.is_bare
    }

    pub fn cell_in(&self, namespace: Namespace, name: Symbol) -> Option<GlobalId> {
        match self.namespaces[namespace].meanings.get(&name)? {
            Meaning::Global(cell) => Some(*cell),
            _ => None,
        }
    }

    pub fn value_in(&self, namespace: Namespace, name: Symbol) -> Option<Value> {
        self.runtime.globals.get(self.cell_in(namespace, name)?)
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
        let predefined =
            [self.cell_in(Namespace::LIBRARY, name), self.namespaces.stand_ins.get(&name).copied()];
        original.is_some() && !predefined.contains(&original)
    }

    /// The names that mean something in a namespace, as far as they have been mentioned there.
    pub fn names_in(&self, namespace: Namespace) -> impl Iterator<Item = Symbol> {
        self.namespaces[namespace].meanings.iter().filter_map(|(&name, meaning)| match meaning {
            Meaning::Global(cell) => self.runtime.globals.get(*cell).and(Some(name)),
            _ => Some(name),
        })
    }
}

/// The calls in progress.
impl View {
    /// The calls in progress, innermost first, with those at one place counted together.
    pub fn calls_by_place(&self) -> Vec<Place> {
        match &self.engine {
            Engine::Plain(calls) => calls.by_place(&self.runtime),
            Engine::Machine(machine) => machine.calls_by_place(&self.runtime),
        }
    }

    /// The user's own calls, one by one, as far as there is room.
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

    /// The memory that the calls in progress take.
    pub fn stack_bytes(&self) -> usize {
        match &self.engine {
            Engine::Plain(_) => self.runtime.heap.stack_bytes,
            Engine::Machine(machine) => machine.depth(&self.runtime.heap) * size_of::<Value>(),
        }
    }

    /// The innermost expression of the user's that is being evaluated.
    pub fn users_place(&self) -> Option<Span> {
        self.users_place_within(usize::MAX)
    }

    /// The same, for what may be asked at each level of a deep recursion in the library.
    pub fn users_place_nearby(&self) -> Option<Span> {
        self.users_place_within(100)
    }

    fn users_place_within(&self, calls_in_progress: usize) -> Option<Span> {
        let is_users = |span: &Span| !self.runtime.sources.is_library(span.source);
        match &self.engine {
            Engine::Plain(calls) => calls.spans().take(calls_in_progress).find(is_users),
            Engine::Machine(machine) => {
                machine.spans(&self.runtime.heap).take(calls_in_progress).find(is_users)
            }
        }
    }

    /// The frames that the machine has been asked to keep.
    pub fn kept_frames(&self) -> &[Value] {
        match &self.engine {
            Engine::Plain(_) => &[],
            Engine::Machine(machine) => machine.kept_frames(),
        }
    }

    /// Whether the last form has not ended, but waits for the page to give input or to end a pause.
    pub fn is_set_aside(&self) -> bool {
        matches!(&self.engine, Engine::Machine(machine) if machine.paused_in.is_some())
    }
}
