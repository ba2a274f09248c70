//! The values that a program computes with. The program itself is made of them too.
//!
//! `Rc` counts the references to a value, so a clone shares the value and does not copy it.

use std::fmt;
use std::mem::take;
use std::rc::Rc;

use crate::environment::Environment;
use crate::error::Result;

/// Reading and showing a list recurse for each list inside it, so they must stop somewhere.
pub const MAX_NESTING: usize = 1000;

#[derive(Clone, Default)]
pub enum Value {
    /// The value of an expression that has nothing useful to give, such as a definition.
    #[default]
    Unspecified,
    EmptyList,
    Boolean(bool),
    Integer(i64),
    String(Rc<str>),
    Symbol(Rc<str>),
    Pair(Rc<Pair>),
    Primitive(&'static Primitive),
    Procedure(Rc<Procedure>),
}

pub struct Pair {
    pub car: Value,
    pub cdr: Value,
}

/// A procedure that is written in Rust: its name, and the function that does its work.
pub type Primitive = (&'static str, fn(&[Value]) -> Result<Value>);

/// A procedure that is written in Scheme: its code, and the environment in which it was made.
pub struct Procedure {
    pub name: Rc<str>,
    pub parameters: Vec<Rc<str>>,
    pub body: Vec<Value>,
    pub environment: Environment,
}

impl Value {
    pub fn cons(car: Value, cdr: Value) -> Value {
        Value::Pair(Rc::new(Pair { car, cdr }))
    }

    pub fn list(items: &[Value]) -> Value {
        items.iter().rfold(Value::EmptyList, |rest, item| Value::cons(item.clone(), rest))
    }

    /// The items of a list, or `None` if this value is not a list.
    pub fn items(&self) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        let mut rest = self;
        while let Value::Pair(pair) = rest {
            items.push(pair.car.clone());
            rest = &pair.cdr;
        }
        matches!(rest, Value::EmptyList).then_some(items)
    }

    /// Only `#f` is false. Even the empty list is true.
    pub fn is_true(&self) -> bool {
        !matches!(self, Value::Boolean(false))
    }
}

/// Shows a value as `display` does.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        show(out, self, 0)
    }
}

fn show(out: &mut fmt::Formatter, value: &Value, nesting: usize) -> fmt::Result {
    match value {
        Value::Unspecified => Ok(()),
        Value::EmptyList => write!(out, "()"),
        Value::Boolean(truth) => write!(out, "{}", if *truth { "#t" } else { "#f" }),
        Value::Integer(number) => write!(out, "{number}"),
        Value::String(text) | Value::Symbol(text) => write!(out, "{text}"),
        Value::Primitive((name, _)) => write!(out, "#<procedure {name}>"),
        Value::Procedure(procedure) => write!(out, "#<procedure {}>", procedure.name),
        Value::Pair(_) if nesting > MAX_NESTING => write!(out, "(...)"),
        Value::Pair(_) => {
            let (mut rest, mut before) = (value, "(");
            while let Value::Pair(pair) = rest {
                write!(out, "{before}")?;
                show(out, &pair.car, nesting + 1)?;
                (rest, before) = (&pair.cdr, " ");
            }
            if let Value::EmptyList = rest { write!(out, ")") } else { write!(out, " . {rest})") }
        }
    }
}

// Rust would free a list by a recursion as deep as the list is long. So a pair that is no longer
// used hands its parts to the loop in `free`. A procedure may be a link in such a chain too.

impl Drop for Pair {
    fn drop(&mut self) {
        free(vec![take(&mut self.car), take(&mut self.cdr)]);
    }
}

impl Drop for Procedure {
    fn drop(&mut self) {
        free(self.environment.take_unshared_values());
    }
}

/// Takes the parts out of each value before it is dropped, unless something else still uses it.
fn free(mut garbage: Vec<Value>) {
    while let Some(mut value) = garbage.pop() {
        if let Value::Pair(pair) = &mut value
            && let Some(pair) = Rc::get_mut(pair)
        {
            garbage.extend([take(&mut pair.car), take(&mut pair.cdr)]);
        } else if let Value::Procedure(procedure) = &mut value
            && let Some(procedure) = Rc::get_mut(procedure)
        {
            garbage.extend(procedure.environment.take_unshared_values());
        }
    }
}
