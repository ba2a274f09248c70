//! Pairs and lists, and sameness.

use super::{DONE, count, natural, truth};
use crate::language::heap::{Heap, Tag, Value};
use crate::language::runtime::Effect::ChangesData;
use crate::language::runtime::Operation::{Compare, Cons, Is, List, Not, Select};
use crate::language::runtime::{Fault, Predicate, Primitive as P, Relation, Result, Wanted};
use crate::language::source::counted;

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::heap("cons", "a b", "A new pair.", |h, a| Ok(h.cons(a[0], a[1])?))
        .does(Cons),
    P::heap("car", "pair", "The first part of a pair: the first element of a list.",
        |h, a| select(h, a[0], "a"))
        .does(Select("a")),
    P::heap("cdr", "pair", "The second part of a pair: the rest of a list.",
        |h, a| select(h, a[0], "d"))
        .does(Select("d")),
    P::heap("set-car!", "pair x", "Replaces the first part.", |h, a| replace(h, a, 0))
        .with(ChangesData),
    P::heap("set-cdr!", "pair x", "Replaces the second part.", |h, a| replace(h, a, 1))
        .with(ChangesData),
    P::heap("pair?", "x", "Whether x is a pair.", |_, a| truth(a[0].has(Tag::Pair)))
        .does(Is(Predicate::Pair)),
    P::heap("null?", "x", "Whether x is the empty list.", |_, a| truth(a[0] == Value::NIL))
        .does(Is(Predicate::Null)),
    P::heap("list?", "x", "Whether x is a chain of pairs that ends in the empty list.",
        |h, a| truth(h.length(a[0])?.is_some())),
    P::heap("list", "x ...", "A new list.", |h, a| Ok(h.list(a, Value::NIL)?))
        .does(List),
    P::heap("length", "list", "The number of elements.", |h, a| count(h, length(h, a[0])?)),
    P::heap("append", "list ...", "The lists joined. The last is shared, not copied.", append),
    P::heap("reverse", "list", "A new list in the opposite order.", reverse),
    P::heap("list-ref", "list k", "The element at index k, counting from 0.", list_ref),
    P::heap("list-tail", "list k", "The list without its first k elements.", |h, a| tail(h, a, 0)),
    P::heap("memq", "x list", "The rest of the list from x on, going by eq?, or #f.", memq),
    P::heap("memv", "x list", "The same, going by eqv?.", memv),
    P::heap("%member", "x list", "", member),
    P::heap("assq", "key list",
        "The first pair in the list whose car is the key, going by eq?, or #f.",
        assq),
    P::heap("assv", "key list", "The same, going by eqv?.", assv),
    P::heap("%assoc", "key list", "", assoc),
    P::heap("eq?", "a b", "Whether a and b are the same object.",
        |h, a| truth(h.identical(a[0], a[1])))
        .does(Compare(Relation::Same)),
    P::heap("eqv?", "a b", "Whether they are the same object, or the same number.",
        |h, a| truth(h.eqv(a[0], a[1])))
        .does(Compare(Relation::Equivalent)),
    P::heap("equal?", "a b", "Whether they have the same structure and contents.",
        |h, a| truth(h.equal(a[0], a[1])?)),
    P::heap("not", "x", "Whether x is #f.", |_, a| truth(!a[0].is_true()))
        .does(Not),
];

const SELECTOR: &str = "Cars (a) and cdrs (d), from right to left.";

macro_rules! selectors {
    ($($path:literal)*) => {
        &[$(
            P::heap(concat!("c", $path, "r"), "pair", SELECTOR, |h, a| select(h, a[0], $path))
                .does(Select($path))
        ),*]
    };
}

pub static SELECTORS: &[P] = selectors! {
    "aa" "ad" "da" "dd" "aaa" "aad" "ada" "add" "daa" "dad" "dda" "ddd"
    "aaaa" "aaad" "aada" "aadd" "adaa" "adad" "adda" "addd"
    "daaa" "daad" "dada" "dadd" "ddaa" "ddad" "ddda" "dddd"
};

fn select(heap: &Heap, value: Value, path: &'static str) -> Result<Value> {
    let selected = path.bytes().rev().try_fold(value, |pair, step| heap.select(pair, step == b'd'));
    selected.ok_or_else(|| match value.has(Tag::Pair) {
        true => Fault::needs("a longer or deeper list", value),
        false => Fault::needs(Wanted::Pair, value),
    })
}

fn replace(heap: &mut Heap, arguments: &[Value], part: usize) -> Result<Value> {
    heap.pair_mut(arguments[0]).ok_or_else(|| Fault::needs(Wanted::Pair, arguments[0]))?[part] =
        arguments[1];
    DONE
}

#[inline(always)]
fn length(heap: &Heap, list: Value) -> Result<usize> {
    heap.length(list)?.ok_or_else(|| Fault::needs(Wanted::List, list))
}

fn append(heap: &mut Heap, lists: &[Value]) -> Result<Value> {
    let Some((&last, front)) = lists.split_last() else { return Ok(Value::NIL) };
    front
        .iter()
        .rev()
        .try_fold(last, |tail, &list| Ok(heap.copy_onto(list, length(heap, list)?, tail)?))
}

fn reverse(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    heap.reserve(length(heap, arguments[0])?)?;
    let mut rest = arguments[0];
    let mut reversed = Value::NIL;
    while let Some([car, cdr]) = heap.pair(rest) {
        (rest, reversed) = (cdr, heap.cons(car, reversed)?);
    }
    Ok(reversed)
}

fn list_ref(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    select(heap, tail(heap, arguments, 1)?, "a")
}

/// The tail at an index, which must have at least `elements` elements, 0 or 1.
fn tail(heap: &Heap, arguments: &[Value], elements: usize) -> Result<Value> {
    let list = arguments[0];
    let index = natural(heap, arguments[1])?;
    let too_short = || match length(heap, list) {
        Ok(length) => Fault::complaint(format!(
            "got index {index}, but the list has {} and indexes start at 0",
            counted(length, "element")
        )),
        Err(fault) => fault,
    };

    let mut rest = list;
    for _ in 0..index {
        heap.meter.charge(1)?;
        rest = heap.cdr(rest).ok_or_else(too_short)?;
    }
    if elements == 1 && !rest.has(Tag::Pair) { Err(too_short()) } else { Ok(rest) }
}

fn memq(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    tail_from(heap, arguments[1], |item| Ok(heap.identical(arguments[0], item)))
}

fn memv(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    tail_from(heap, arguments[1], |item| Ok(heap.eqv(arguments[0], item)))
}

fn member(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    tail_from(heap, arguments[1], |item| Ok(heap.equal(arguments[0], item)?))
}

fn assq(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    entry_for(heap, arguments[1], |key| Ok(heap.identical(arguments[0], key)))
}

fn assv(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    entry_for(heap, arguments[1], |key| Ok(heap.eqv(arguments[0], key)))
}

fn assoc(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    entry_for(heap, arguments[1], |key| Ok(heap.equal(arguments[0], key)?))
}

#[inline(always)]
fn tail_from(heap: &Heap, list: Value, is_it: impl Fn(Value) -> Result<bool>) -> Result<Value> {
    search(heap, list, |rest, item| Ok(is_it(item)?.then_some(rest)))
}

#[inline(always)]
fn entry_for(heap: &Heap, list: Value, is_it: impl Fn(Value) -> Result<bool>) -> Result<Value> {
    search(heap, list, |_, entry| Ok(is_it(key(heap, entry)?)?.then_some(entry)))
}

#[inline(always)]
fn key(heap: &Heap, entry: Value) -> Result<Value> {
    heap.car(entry).ok_or_else(|| Fault::needs("each element to be a pair", entry))
}

/// What `found` first makes of a tail and its first element, or `#f`.
#[inline(always)]
fn search(
    heap: &Heap,
    list: Value,
    found: impl Fn(Value, Value) -> Result<Option<Value>>,
) -> Result<Value> {
    let mut rest = list;
    let mut seen = 0;
    while let Some([item, next]) = heap.pair(rest) {
        if let Some(result) = found(rest, item)? {
            heap.meter.charge(seen / 4)?;
            return Ok(result);
        }
        (rest, seen) = (next, seen + 1);
        // Only a cycle can be longer than the heap.
        if seen > heap.bytes() / 8 {
            break;
        }
    }
    heap.meter.charge(seen / 4)?;
    if rest == Value::NIL { Ok(Value::FALSE) } else { Err(Fault::needs(Wanted::List, list)) }
}
