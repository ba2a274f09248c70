//! Vectors, hash tables and records.

use super::{DONE, count, fields, index, items, natural, truth};
use crate::language::heap::{Heap, Kind, Value};
use crate::language::runtime::Effect::ChangesData;
use crate::language::runtime::{Fault, Operation, Primitive as P, Result};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::heap("vector?", "x", "Whether x is a vector.", is_vector),
    P::heap("vector", "x ...", "A new vector.", |h, a| Ok(h.object(Kind::Vector, a)?)),
    P::heap("make-vector", "k [x]", "A vector of k copies of x, or of 0.", make_vector),
    P::heap("vector-length", "vector", "The number of elements.",
        |h, a| count(h, elements(h, a[0])?.len())),
    P::heap("vector-ref", "vector k", "The element at index k, counting from 0.",
        |h, a| place(h, a).copied())
        .does(Operation::VectorRef),
    P::heap("vector-set!", "vector k x", "Replaces the element at index k.", vector_set)
        .with(ChangesData),
    P::heap("vector->list", "vector", "The elements, as a list.", vector_to_list),
    P::heap("list->vector", "list", "The elements, as a vector.",
        |h, a| Ok(h.object(Kind::Vector, &items(h, a[0])?)?)),

    P::heap("make-equal-hash-table", "[size]", "An empty table whose keys are compared by equal?.",
        |h, _| Ok(h.new_table(true)?)),
    P::heap("make-strong-eqv-hash-table", "[size]",
        "An empty table whose keys are compared by eqv?.",
        |h, _| Ok(h.new_table(false)?)),
    P::heap("hash-table?", "x", "Whether x is a hash table.", is_table),
    P::heap("hash-table-set!", "table key value", "Stores a value under a key.", table_set)
        .with(ChangesData),
    P::heap("hash-table-ref/default", "table key default",
        "The value under the key, or the default.",
        table_ref),
    P::heap("hash-table-delete!", "table key", "Removes a key.", table_delete).with(ChangesData),
    P::heap("hash-table-count", "table", "The number of keys.",
        |h, a| Ok(h.table_count(table(h, a)?))),
    // The library fills a table that it has just made with this. No program can see that as a change.
    P::heap("%table-fill!", "table key value", "", table_set),
    P::heap("%table-entries", "table", "", table_entries),

    P::heap("%record", "transparent? type field ...", "", record),
    P::heap("%record?", "x type", "", |h, a| truth(is_record(h, a))),
    P::heap("%record-ref", "record type k", "", |h, a| record_field(h, a).copied()),
    P::heap("%record-set!", "record type k x", "", record_set).with(ChangesData),
];

fn is_vector(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    truth(heap.kind(arguments[0]) == Some(Kind::Vector))
}

fn make_vector(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let length = natural(heap, arguments[0])?;
    let fill = arguments.get(1).copied().unwrap_or(Value::ZERO);
    Ok(heap.filled(Kind::Vector, 0, length, fill)?)
}

fn vector_set(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    *place(heap, arguments)? = arguments[2];
    DONE
}

fn vector_to_list(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    elements(heap, arguments[0])?;
    Ok(heap.list_of_fields(arguments[0])?)
}

fn elements(heap: &Heap, vector: Value) -> Result<&[Value]> {
    fields(heap, vector, Kind::Vector)
}

fn place<'a>(heap: &'a mut Heap, arguments: &[Value]) -> Result<&'a mut Value> {
    let index = index(heap, arguments[1], elements(heap, arguments[0])?.len())?;
    Ok(heap.field(arguments[0], index))
}

fn is_table(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    truth(heap.kind(arguments[0]) == Some(Kind::Table))
}

fn table_set(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    heap.table_set(table(heap, arguments)?, arguments[1], arguments[2])?;
    DONE
}

fn table_ref(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let found = heap.table_get(table(heap, arguments)?, arguments[1])?;
    Ok(found.unwrap_or(arguments[2]))
}

fn table_delete(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    heap.table_remove(table(heap, arguments)?, arguments[1])?;
    DONE
}

fn table_entries(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let entries = heap.table_entries(table(heap, arguments)?);
    Ok(heap.list(&entries, Value::NIL)?)
}

/// The first argument, which must be a table.
fn table(heap: &Heap, arguments: &[Value]) -> Result<Value> {
    fields(heap, arguments[0], Kind::Table).and(Ok(arguments[0]))
}

fn record(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let record =
        heap.filled(Kind::Record, arguments[0].is_true().into(), arguments.len() - 1, Value::ZERO)?;
    heap.fields_mut(record).copy_from_slice(&arguments[1..]);
    Ok(record)
}

fn record_set(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    *record_field(heap, arguments)? = arguments[3];
    DONE
}

fn is_record(heap: &Heap, arguments: &[Value]) -> bool {
    heap.fields_of(arguments[0], Kind::Record).is_some_and(|fields| fields[0] == arguments[1])
}

fn record_field<'a>(heap: &'a mut Heap, arguments: &[Value]) -> Result<&'a mut Value> {
    if !is_record(heap, arguments) {
        return Err(Fault::needs("a record of its own type", arguments[0]));
    }
    Ok(heap.field(arguments[0], arguments[2].index()))
}
