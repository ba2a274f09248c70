//! Vectors, hash tables and records.

use super::{DONE, count, fields, index, items, natural, truth};
use crate::machine::{Fault, Primitive as P, Result};
use crate::heap::{Heap, Kind, Value};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::pure("vector?", "x", "Whether x is a vector.", |h, a| truth(h.kind(a[0]) == Some(Kind::Vector))),
    P::pure("vector", "x ...", "A new vector.", |h, a| Ok(h.object(Kind::Vector, a)?)),
    P::pure("make-vector", "k [x]", "A vector of k copies of x, or of 0.", |h, a| Ok(h.filled(Kind::Vector, 0, natural(h, a[0])?, a.get(1).copied().unwrap_or(Value::ZERO))?)),
    P::pure("vector-length", "vector", "The number of elements.", |h, a| count(h, elements(h, a[0])?.len())),
    P::pure("vector-ref", "vector k", "The element at index k, counting from 0.", |h, a| place(h, a).copied()),
    P::pure("vector-set!", "vector k x", "Replaces the element at index k.", |h, a| place(h, a).map(|place| *place = a[2]).and(DONE)),
    P::pure("vector->list", "vector", "The elements, as a list.", |h, a| elements(h, a[0]).map(drop).and_then(|()| Ok(h.list_of_fields(a[0])?))),
    P::pure("list->vector", "list", "The elements, as a vector.", |h, a| Ok(h.object(Kind::Vector, &items(h, a[0])?)?)),

    P::pure("make-equal-hash-table", "[size]", "An empty table whose keys are compared by equal?.", |h, _| Ok(h.new_table(true)?)),
    P::pure("make-strong-eqv-hash-table", "[size]", "An empty table whose keys are compared by eqv?.", |h, _| Ok(h.new_table(false)?)),
    P::pure("hash-table?", "x", "Whether x is a hash table.", |h, a| truth(h.kind(a[0]) == Some(Kind::Table))),
    P::pure("hash-table-set!", "table key value", "Stores a value under a key.", |h, a| Ok(h.table_set(table(h, a)?, a[1], a[2]).map(|()| Value::UNSPECIFIED)?)),
    P::pure("hash-table-ref/default", "table key default", "The value under the key, or the default.", |h, a| Ok(h.table_get(table(h, a)?, a[1])?.unwrap_or(a[2]))),
    P::pure("hash-table-delete!", "table key", "Removes a key.", |h, a| Ok(h.table_remove(table(h, a)?, a[1]).map(|()| Value::UNSPECIFIED)?)),
    P::pure("hash-table-count", "table", "The number of keys.", |h, a| Ok(h.table_count(table(h, a)?))),
    P::pure("%table-entries", "table", "", |h, a| Ok(h.list(&h.table_entries(table(h, a)?), Value::NIL)?)),

    P::pure("%record", "transparent? type field ...", "", record),
    P::pure("%record?", "x type", "", |h, a| truth(is_record(h, a))),
    P::pure("%record-ref", "record type k", "", |h, a| record_field(h, a).copied()),
    P::pure("%record-set!", "record type k x", "", |h, a| record_field(h, a).map(|place| *place = a[3]).and(DONE)),
];

fn elements(heap: &Heap, vector: Value) -> Result<&[Value]> {
    fields(heap, vector, Kind::Vector)
}

fn place<'a>(heap: &'a mut Heap, arguments: &[Value]) -> Result<&'a mut Value> {
    let index = index(heap, arguments[1], elements(heap, arguments[0])?.len())?;
    Ok(heap.field(arguments[0], index))
}

fn table(heap: &Heap, arguments: &[Value]) -> Result<Value> {
    fields(heap, arguments[0], Kind::Table).and(Ok(arguments[0]))
}

fn record(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let record =
        heap.filled(Kind::Record, arguments[0].is_true().into(), arguments.len() - 1, Value::ZERO)?;
    heap.fields_mut(record).copy_from_slice(&arguments[1..]);
    Ok(record)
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
