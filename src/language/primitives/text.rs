//! Symbols, characters and strings.

use super::{DONE, count, fields, index, items, natural, string, truth};
use crate::language::heap::{Heap, Kind, Value};
use crate::language::runtime::Effect::ChangesData;
use crate::language::runtime::{Fault, Operation, Predicate, Primitive as P, Result};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::heap("symbol?", "x", "Whether x is a symbol.", |_, a| truth(a[0].as_symbol().is_some()))
        .does(Operation::Is(Predicate::Symbol)),
    P::heap("symbol->string", "symbol", "The symbol's spelling.", symbol_to_string),
    P::heap("string->symbol", "string", "The symbol with this spelling.",
        |h, a| Ok(h.intern(&string(h, a[0])?)?)),
    P::heap("string->uninterned-symbol", "string", "A new symbol, which no other is eq? to.",
        uninterned),
    P::heap("char?", "x", "Whether x is a character.", |_, a| truth(a[0].as_char().is_some())),
    P::heap("char->integer", "char", "The character's Unicode number.",
        |h, a| count(h, character(a[0])? as usize)),
    P::heap("integer->char", "n", "The character with this Unicode number.", integer_to_char),
    P::heap("char-upcase", "char", "The capital letter.", upcase),
    P::heap("char-downcase", "char", "The small letter.", downcase),
    P::heap("char-alphabetic?", "char", "Whether it is a letter.",
        |_, a| truth(character(a[0])?.is_alphabetic())),
    P::heap("char-numeric?", "char", "Whether it is a digit.",
        |_, a| truth(character(a[0])?.is_numeric())),
    P::heap("char-whitespace?", "char", "Whether it is a space, a newline or the like.",
        |_, a| truth(character(a[0])?.is_whitespace())),
    P::heap("string?", "x", "Whether x is a string.",
        |h, a| truth(h.kind(a[0]) == Some(Kind::String))),
    P::heap("make-string", "k [char]", "A string of k copies of a character.", make_string),
    P::heap("string-length", "string", "The number of characters.",
        |h, a| count(h, characters(h, a[0])?.len())),
    P::heap("string-ref", "string k", "The character at index k, counting from 0.", string_ref),
    P::heap("string-set!", "string k char", "Replaces the character at index k.", string_set)
        .with(ChangesData),
    P::heap("substring", "string start [end]",
        "The characters from index start up to but not including end.",
        substring),
    P::heap("string-append", "string ...", "The strings joined.", string_append),
    P::heap("string->list", "string", "The characters, as a list.", string_to_list),
    P::heap("list->string", "list", "The string of these characters.", list_to_string),
    P::heap("%compare-strings", "a b", "", compare_strings),
];

fn character(value: Value) -> Result<char> {
    value.as_char().ok_or_else(|| Fault::needs("a character", value))
}

fn characters(heap: &Heap, value: Value) -> Result<&[Value]> {
    fields(heap, value, Kind::String)
}

fn symbol_to_string(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let symbol = arguments[0].as_symbol().ok_or_else(|| Fault::needs("a symbol", arguments[0]))?;
    Ok(heap.new_string(&symbol.text())?)
}

fn upcase(_: &mut Heap, arguments: &[Value]) -> Result<Value> {
    Ok(character(arguments[0])?.to_uppercase().next().map_or(arguments[0], Value::from))
}

fn downcase(_: &mut Heap, arguments: &[Value]) -> Result<Value> {
    Ok(character(arguments[0])?.to_lowercase().next().map_or(arguments[0], Value::from))
}

fn integer_to_char(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let character = u32::try_from(natural(heap, arguments[0])?).ok().and_then(char::from_u32);
    character.map(Value::from).ok_or_else(|| Fault::needs("a Unicode number", arguments[0]))
}

fn make_string(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let length = natural(heap, arguments[0])?;
    let fill = arguments.get(1).map_or(Ok(' '), |&fill| character(fill))?;
    Ok(heap.filled(Kind::String, 0, length, fill.into())?)
}

fn string_ref(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let characters = characters(heap, arguments[0])?;
    Ok(characters[index(heap, arguments[1], characters.len())?])
}

fn string_to_list(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    characters(heap, arguments[0])?;
    Ok(heap.list_of_fields(arguments[0])?)
}

/// -1, 0 or 1.
fn compare_strings(heap: &mut Heap, strings: &[Value]) -> Result<Value> {
    let order = string(heap, strings[0])?.cmp(&string(heap, strings[1])?);
    Ok(heap.new_integer(order as i64)?)
}

fn string_set(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let index = index(heap, arguments[1], characters(heap, arguments[0])?.len())?;
    *heap.field(arguments[0], index) = character(arguments[2])?.into();
    DONE
}

fn substring(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let length = characters(heap, arguments[0])?.len();
    let start = natural(heap, arguments[1])?;
    let end = arguments.get(2).map_or(Ok(length), |&end| natural(heap, end))?;
    if start > end || end > length {
        return Err(Fault::complaint(format!(
            "got indexes {start} to {end}, but the length is {length}"
        )));
    }
    let part = heap.filled(Kind::String, 0, end - start, Value::ZERO)?;
    heap.copy_fields(arguments[0], start..end, part, 0);
    Ok(part)
}

fn string_append(heap: &mut Heap, strings: &[Value]) -> Result<Value> {
    let lengths = strings
        .iter()
        .map(|&string| Ok(characters(heap, string)?.len()))
        .collect::<Result<Vec<usize>>>()?;
    let joined = heap.filled(Kind::String, 0, lengths.iter().sum(), Value::ZERO)?;
    let mut at = 0;
    for (&string, length) in strings.iter().zip(lengths) {
        heap.copy_fields(string, 0..length, joined, at);
        at += length;
    }
    Ok(joined)
}

fn list_to_string(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let items = items(heap, arguments[0])?;
    items.iter().try_for_each(|&item| character(item).map(drop))?;
    Ok(heap.object(Kind::String, &items)?)
}

fn uninterned(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let spelling = string(heap, arguments[0])?;
    heap.count_elsewhere(spelling.len() + 64)?;
    Ok(crate::language::source::Symbol::uninterned(&spelling).into())
}
