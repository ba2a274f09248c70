//! What a primitive procedure is.

use super::{Machine, Result};
use crate::heap::{Heap, Value};

/// One declaration feeds arity errors, `,help`, completion and the reference page.
pub struct Primitive {
    pub name: &'static str,
    /// `list k`, `x [radix]` or `number ...`: brackets for optional, dots for any number.
    pub parameters: &'static str,
    pub help: &'static str,
    pub body: Body,
    pub least: usize,
    pub most: usize,
}

#[derive(Clone, Copy)]
pub enum Body {
    /// Needs only the heap. If it fails it is tried again, so it must fail before it changes anything.
    Pure(fn(&mut Heap, &[Value]) -> Result<Value>),
    Effect(fn(&mut Machine, &[Value]) -> Result<Value>),
    /// Primitives never call procedures, which would take native stack. They ask the machine to.
    Control(Control),
}

#[derive(Clone, Copy)]
pub enum Control {
    Apply,
    Capture,
    Ask(Request),
}

#[derive(Clone, Copy)]
pub enum Request {
    Eval,
    Load,
}

impl Primitive {
    pub const fn new(
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        body: Body,
    ) -> Primitive {
        let letters = parameters.as_bytes();
        let (mut least, mut most, mut at) = (0, 0, 0);
        while at < letters.len() {
            if at == 0 || letters[at - 1] == b' ' {
                (least, most) = match letters[at] {
                    b'[' => (least, most + 1),
                    b'.' => (least - 1, usize::MAX),
                    _ if most == usize::MAX => (least + 1, most),
                    _ => (least + 1, most + 1),
                };
            }
            at += 1;
        }
        Primitive { name, parameters, help, body, least, most }
    }

    pub const fn pure(
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        body: fn(&mut Heap, &[Value]) -> Result<Value>,
    ) -> Primitive {
        Primitive::new(name, parameters, help, Body::Pure(body))
    }

    pub const fn effect(
        name: &'static str,
        parameters: &'static str,
        help: &'static str,
        body: fn(&mut Machine, &[Value]) -> Result<Value>,
    ) -> Primitive {
        Primitive::new(name, parameters, help, Body::Effect(body))
    }

    #[inline(always)]
    pub fn accepts(&self, count: usize) -> bool {
        self.least <= count && count <= self.most
    }
}
