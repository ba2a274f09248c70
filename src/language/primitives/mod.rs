//! The procedures that are written in Rust, one table to a topic. Whatever is natural in Scheme
//! is in `scheme/lib/` instead. A name that starts with `%` is for the library alone.
//!
//! In the tables, `h` is the heap, `r` the runtime and `a` the arguments, already counted.

mod containers;
mod control;
mod io;
mod lists;
mod numbers;
mod patterns;
mod text;

use crate::language::heap::{Heap, Kind, Value};
use crate::language::runtime::{Fault, Primitive, Result, Wanted};

/// A table of primitives, under its heading in the reference page.
pub struct Topic {
    pub title: &'static str,
    pub primitives: &'static [Primitive],
}

pub static TOPICS: &[Topic] = &[
    Topic { title: "Numbers", primitives: numbers::PRIMITIVES },
    Topic { title: "Lists", primitives: lists::PRIMITIVES },
    Topic { title: "Lists", primitives: lists::SELECTORS },
    Topic { title: "Text", primitives: text::PRIMITIVES },
    Topic { title: "Text", primitives: patterns::PRIMITIVES },
    Topic { title: "Vectors, tables and records", primitives: containers::PRIMITIVES },
    Topic { title: "Control", primitives: control::PRIMITIVES },
    Topic { title: "Input and output", primitives: io::PRIMITIVES },
];

pub fn string(heap: &Heap, value: Value) -> Result<String> {
    heap.meter.charge(fields(heap, value, Kind::String)?.len() / 8)?;
    Ok(heap.string(value).unwrap_or_default())
}

pub fn items(heap: &Heap, list: Value) -> Result<Vec<Value>> {
    heap.items(list)?.ok_or_else(|| Fault::needs(Wanted::List, list))
}

fn fields(heap: &Heap, value: Value, kind: Kind) -> Result<&[Value]> {
    let needs = match kind {
        Kind::String => "a string",
        Kind::Vector => "a vector",
        Kind::Table => "a hash table",
        Kind::Port => "a string port",
        _ => "a record",
    };
    heap.fields_of(value, kind).ok_or_else(|| Fault::needs(needs, value))
}

/// A count or a position. One too large for memory stays too large.
fn natural(heap: &Heap, value: Value) -> Result<usize> {
    const HUGE: usize = usize::MAX / 2;
    match heap.integer(value) {
        Some(natural @ 0..) => Ok(usize::try_from(natural).map_or(HUGE, |it| it.min(HUGE))),
        _ if heap.kind(value) == Some(Kind::BigInteger) && heap.detail(value) == 0 => Ok(HUGE),
        _ => Err(Fault::needs("an exact integer that is 0 or more", value)),
    }
}

fn index(heap: &Heap, value: Value, length: usize) -> Result<usize> {
    match natural(heap, value)? {
        index if index < length => Ok(index),
        index => Err(Fault::complaint(format!(
            "got index {index}, but the length is {length} and indexes start at 0"
        ))),
    }
}

fn count(heap: &mut Heap, count: usize) -> Result<Value> {
    Ok(heap.new_integer(count as i64)?)
}

fn truth(truth: bool) -> Result<Value> {
    Ok(truth.into())
}

const DONE: Result<Value> = Ok(Value::UNSPECIFIED);
