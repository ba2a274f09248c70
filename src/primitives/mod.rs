//! The procedures that are written in Rust, one table to a topic. Whatever is natural in Scheme
//! is in `scheme/lib/` instead. A name that starts with `%` is for the library alone.

mod containers;
mod control;
mod io;
mod lists;
mod numbers;
mod text;

use crate::machine::{Fault, Primitive, Result};
use crate::heap::{Heap, Kind, Value};

pub type Topic = (&'static str, &'static [Primitive]);

pub static TOPICS: &[Topic] = &[
    ("Numbers", numbers::PRIMITIVES),
    ("Lists", lists::PRIMITIVES),
    ("Lists", lists::SELECTORS),
    ("Text", text::PRIMITIVES),
    ("Vectors, tables and records", containers::PRIMITIVES),
    ("Control", control::PRIMITIVES),
    ("Input and output", io::PRIMITIVES),
];

pub fn string(heap: &Heap, value: Value) -> Result<String> {
    heap.meter.charge(fields(heap, value, Kind::String)?.len() / 8)?;
    Ok(heap.string(value).unwrap_or_default())
}

pub fn items(heap: &Heap, list: Value) -> Result<Vec<Value>> {
    heap.items(list)?.ok_or_else(|| Fault::needs("a list", list))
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
    match heap.integer(value).map(usize::try_from) {
        Some(Ok(natural)) => Ok(natural),
        _ if heap.kind(value) == Some(Kind::BigInteger) && heap.detail(value) == 0 => {
            Ok(usize::MAX / 2)
        }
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
