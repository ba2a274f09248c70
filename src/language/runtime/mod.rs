//! What any evaluator needs: memory, global variables, primitives and the world outside.
//!
//! Nothing here evaluates. The plain evaluator and the register machine each bring their own
//! way of keeping track of calls, and share the rest.

pub mod arithmetic;
mod calls;
mod describe;
mod fault;
pub mod fractions;
mod globals;
mod host;
mod ports;
mod primitive;
mod program;
mod roots;
mod trail;

use std::sync::Arc;

use rand_core::SeedableRng;
use rand_pcg::Pcg64;

use crate::language::expand::core::GlobalId;
use crate::language::heap::{Heap, Kind, Meter, Names, Printer, Signals, Style, Value};
use crate::language::read::{Dialect, Parser, Syntax};
use crate::language::source::{Sources, Span, Symbol};
pub use calls::{Call, Place};
pub use fault::{Cause, FailedCall, Fault, Result, Wanted};
pub use globals::{GlobalCell, Globals};
pub use host::{Capture, FileError, Host, Overwrite, Screen};
pub use ports::Ports;
pub use primitive::{Arity, Body, Effect, Operation, Outside, Predicate, Primitive, Relation};
pub use program::Program;
pub use roots::Root;
pub use trail::{Location, Trail};

/// The most calls of the user's procedures that may be in progress, unless the user says otherwise.
/// It leaves room for a recursion 2,000,000 deep, and for the book's queens at size 13.
pub const MAX_DEPTH: usize = 2_200_000;

pub struct Runtime {
    pub heap: Heap,
    pub sources: Sources,
    pub globals: Globals,
    pub program: Program,
    /// A primitive procedure, as a value, is its place in this list.
    pub primitives: Vec<&'static Primitive>,
    pub host: Box<dyn Host>,
    pub ports: Ports,
    pub dialect: Dialect,
    pub random: Pcg64,
    pub max_depth: usize,
    /// How deep the evaluator's stack was at its last safe point, in a unit of its own.
    pub stack_depth: usize,
    pub trail: Trail,
    /// The library's `force`, once a program can make a promise. To call a promise is to force it.
    pub force: Option<GlobalId>,
    /// How often each thing outside has been read.
    readings: [u64; 3],
    held: Vec<Value>,
}

impl Runtime {
    pub fn new(host: Box<dyn Host>, max_memory: usize, signals: Arc<Signals>) -> Runtime {
        Runtime {
            heap: Heap::new(max_memory, Meter::new(signals)),
            sources: Sources::new(),
            globals: Globals::default(),
            program: Program::default(),
            primitives: Vec::new(),
            host,
            ports: Ports::new(),
            dialect: Dialect::default(),
            random: Pcg64::seed_from_u64(0),
            max_depth: MAX_DEPTH,
            stack_depth: 0,
            trail: Trail::EMPTY,
            force: None,
            readings: [0; 3],
            held: Vec::new(),
        }
    }

    /// One with the same values, whose programs cannot be seen or heard.
    pub fn copy(&self) -> Runtime {
        let mut ports = Ports::new();
        ports.is_muted = true;
        ports.expects_end = self.ports.expects_end;
        Runtime {
            heap: self.heap.copy(),
            sources: self.sources.clone(),
            globals: self.globals.clone(),
            program: self.program.clone(),
            primitives: self.primitives.clone(),
            host: Box::new(Capture::default()),
            ports,
            random: self.random.clone(),
            held: Vec::new(),
            ..*self
        }
    }

    pub fn seed(&mut self, seed: u64) {
        self.random = Pcg64::seed_from_u64(seed);
    }

    pub fn readings_of(&self, outside: Outside) -> u64 {
        self.readings[outside as usize]
    }

    /// Counts the uses of random numbers, the clock and input, which would not go the same way again.
    pub fn surprises(&self) -> u64 {
        self.readings.iter().sum()
    }

    pub fn signals(&self) -> &Arc<Signals> {
        self.heap.meter.signals()
    }

    pub fn steps(&self) -> u64 {
        self.heap.meter.steps()
    }

    /// Allows this many steps from now on, or with `None` any number.
    pub fn allow_steps(&mut self, steps: Option<u64>) {
        self.heap.meter.allow(steps);
    }

    /// Counts one step. Whenever the fuel runs out, it also sends on what has been printed.
    pub fn take_step(&mut self) -> Result<()> {
        self.heap.meter.burn(1);
        if self.heap.meter.is_empty() {
            self.heap.meter.refuel()?;
            self.heap.publish_size();
            self.host.flush()?;
        }
        Ok(())
    }

    /// The values to show for an expression's result: none if it is unspecified.
    pub fn results(&self, value: Value) -> Vec<Value> {
        let several = self.heap.fields_of(value, Kind::Values);
        let mut values = several.map_or(vec![value], Vec::from);
        values.retain(|&value| value != Value::UNSPECIFIED);
        values
    }

    /// The form at `span`, in any text.
    pub fn syntax_at(&self, span: Span) -> Option<Syntax> {
        self.parser_at(span, |mut parser| parser.form().ok()?)
    }

    /// Lends a parser that stands at the start of `span`.
    pub fn parser_at<T>(&self, span: Span, read: impl FnOnce(Parser) -> T) -> T {
        let source = self.sources.get(span.source);
        read(Parser::folding(&source.text, span.source, span.range().start, source.starts_folded))
    }

    /// The text of a form, which means the same wherever it is put.
    pub fn portable_text(&self, span: Span) -> String {
        let text = self.sources.text(span);
        let is_folded =
            || self.dialect != Dialect::R5rs && self.parser_at(span, |it| it.folds_case);
        match text.contains(char::is_uppercase) && is_folded() {
            true => format!("#!fold-case\n{text}\n#!no-fold-case"),
            false => text.into(),
        }
    }

    pub fn printer(&self, style: Style, room: usize) -> Printer<'_> {
        Printer { heap: &self.heap, names: self, dialect: self.dialect, style, room }
    }

    /// A value as `write` shows it, cut to about `room` bytes.
    pub fn brief(&self, value: Value, room: usize) -> String {
        self.printer(Style::Write, room).print(value).unwrap_or_else(|_| "...".into())
    }

    /// The procedure to call with this one argument, if a promise is called with none.
    pub fn forcing(&self, callee: Value, count: usize) -> Option<Value> {
        let is_promise = count == 0 && self.heap.kind(callee) == Some(Kind::Promise);
        self.globals.get(self.force.filter(|_| is_promise)?)
    }

    pub fn procedure_name(&self, procedure: Value) -> Option<Symbol> {
        match procedure.as_primitive() {
            Some(number) => Some(Symbol::new(self.primitives[number].name)),
            None => self.lambda_of(procedure)?.name.get(),
        }
    }
}

impl Names for Runtime {
    fn procedure_name(&self, procedure: Value) -> Option<Symbol> {
        Runtime::procedure_name(self, procedure)
    }
}
