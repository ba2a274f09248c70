//! What a primitive procedure is.

use super::{Cause, Fault, Result, Runtime, Wanted};
use crate::language::expand::core::Lambda;
use crate::language::heap::{Heap, Tag, Value};
use crate::language::number::Division;

/// One declaration feeds arity errors, the compiler, `,help`, completion and the reference page.
pub struct Primitive {
    pub name: &'static str,
    /// `list k`, `x [radix]` or `number ...`: brackets for optional, dots for any number.
    pub parameters: &'static str,
    pub help: &'static str,
    pub body: Body,
    pub arity: Arity,
    pub operation: Option<Operation>,
    pub effect: Option<Effect>,
}

/// What a primitive does besides giving a value. The stepper, the hints and `,save` all go by this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    ChangesData,
    Prints,
    Reads(Outside),
    /// It runs or fetches code that the program's text does not name, as `eval` does.
    RunsCode,
}

/// What a program can read, and find different each time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outside {
    Chance,
    Clock,
    Input,
}

/// No primitive calls a procedure, which would take native stack. It has the evaluator do so.
#[derive(Clone, Copy)]
pub enum Body {
    /// Needs only the heap. If it fails it is tried again, so it must fail before it changes
    /// anything.
    OnHeap(fn(&mut Heap, &[Value]) -> Result<Value>),
    OnRuntime(fn(&mut Runtime, &[Value]) -> Result<Value>),
    /// Calls its first argument with the others.
    Apply,
    /// Calls its argument with the continuation of this call.
    Capture,
    /// Needs more than an evaluator has, as `load` does. The interpreter answers it.
    Service,
}

/// What a primitive does, if the compiler has instructions for that (exercise 5.38).
#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Not,
    Is(Predicate),
    Compare(Relation),
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideWhole(Division),
    Abs,
    Cons,
    List,
    /// The letters between `c` and `r`.
    Select(&'static str),
    VectorRef,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Predicate {
    Null,
    Pair,
    Symbol,
    Number,
    Zero,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Same,
    Equivalent,
    Equal,
    Less,
    Greater,
    AtMost,
    AtLeast,
}

/// How many arguments a procedure takes. `most` is `usize::MAX` if there is no limit.
#[derive(Clone, Copy, Default)]
pub struct Arity {
    pub least: usize,
    pub most: usize,
}

impl Arity {
    pub fn of(lambda: &Lambda) -> Arity {
        let least = lambda.required();
        Arity { least, most: if lambda.variadic { usize::MAX } else { least } }
    }

    /// Goes by the first letter of each word.
    const fn of_parameters(parameters: &str) -> Arity {
        let letters = parameters.as_bytes();
        let mut arity = Arity { least: 0, most: 0 };
        let mut at = 0;

        while at < letters.len() {
            if at == 0 || letters[at - 1] == b' ' {
                let Arity { least, most } = arity;
                arity = match letters[at] {
                    b'[' => Arity { least, most: most + 1 },
                    b'.' => Arity { least: least - 1, most: usize::MAX },
                    _ => Arity { least: least + 1, most: most.saturating_add(1) },
                };
            }
            at += 1;
        }
        arity
    }

    #[inline(always)]
    pub fn accepts(self, count: usize) -> bool {
        self.least <= count && count <= self.most
    }
}

impl Primitive {
    pub const fn new(
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        body: Body,
    ) -> Primitive {
        let arity = Arity::of_parameters(parameters);
        Primitive { name, parameters, help, body, arity, operation: None, effect: None }
    }

    pub const fn heap(
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        body: fn(&mut Heap, &[Value]) -> Result<Value>,
    ) -> Primitive {
        Primitive::new(name, parameters, help, Body::OnHeap(body))
    }

    pub const fn runtime(
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        body: fn(&mut Runtime, &[Value]) -> Result<Value>,
    ) -> Primitive {
        Primitive::new(name, parameters, help, Body::OnRuntime(body))
    }

    pub const fn with(self, effect: Effect) -> Primitive {
        Primitive { effect: Some(effect), ..self }
    }

    pub fn changes_data(&self) -> bool {
        self.effect == Some(Effect::ChangesData)
    }

    pub const fn does(self, operation: Operation) -> Primitive {
        Primitive { operation: Some(operation), ..self }
    }
}

impl Runtime {
    /// Whether the primitive that failed takes its first two arguments if they are exchanged.
    pub fn takes_them_swapped(&mut self, fault: &Fault) -> bool {
        let (Cause::WrongType { needs, .. }, Some(call)) = (&fault.cause, &fault.primitive) else {
            return false;
        };
        let primitive = self.primitives[call.number];
        let mut swapped = call.arguments.clone();
        let Some(first_two) = swapped.get_mut(..2).filter(|_| primitive.arity.most <= 3) else {
            return false;
        };
        first_two.reverse();
        match primitive.body {
            // A primitive that changes data cannot be tried.
            _ if primitive.changes_data() => *needs == Wanted::Pair && swapped[0].has(Tag::Pair),
            Body::OnHeap(body) => body(&mut self.heap, &swapped).is_ok(),
            _ => false,
        }
    }

    /// Runs a primitive that is written as a function, on as many arguments as it takes.
    pub fn run_primitive(&mut self, number: usize, arguments: &[Value]) -> Result<Value> {
        let primitive = self.primitives[number];
        if let Some(Effect::Reads(outside)) = primitive.effect {
            self.readings[outside as usize] += 1;
        }
        let result = match primitive.body {
            Body::OnHeap(body) => body(&mut self.heap, arguments),
            Body::OnRuntime(body) => body(self, arguments),
            Body::Apply | Body::Capture | Body::Service => {
                unreachable!("evaluators carry these out")
            }
        };
        result.map_err(|fault| fault.in_primitive(number, arguments))
    }
}
