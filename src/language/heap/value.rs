//! A value is one 32-bit word. Its low three bits are a tag:
//!
//! | Tag | The other bits |
//! |---|---|
//! | `x00` | a 30-bit integer |
//! | `001` | the cell of a pair |
//! | `010` | the cell of a compound procedure: its code and its environment |
//! | `011` | the first cell of an object with a header |
//! | `101` | the cell of a float |
//! | `110` | the cell of a 64-bit integer |
//! | `111` | a symbol, a character, a primitive procedure or a constant |
//!
//! Narrow words halve the memory of list programs, which also makes them faster. The price is
//! a heap of at most 4 GB, and a cell for each float.

use std::hint::cold_path;

use crate::language::source::Symbol;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value(pub(super) u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Pair = 1,
    Closure = 2,
    Object = 3,
    Float = 5,
    Long = 6,
}

/// The low five bits of the values that are not pointers or integers.
const CONSTANT: u32 = 0b00_111;
const SYMBOL: u32 = 0b01_111;
const CHAR: u32 = 0b10_111;
const PRIMITIVE: u32 = 0b11_111;

/// A set of values that can be told by the word alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern {
    mask: u8,
    bits: u8,
}

impl Pattern {
    pub const PAIR: Pattern = Pattern { mask: 7, bits: Tag::Pair as u8 };
    pub const SYMBOL: Pattern = Pattern { mask: 31, bits: SYMBOL as u8 };

    #[inline(always)]
    pub fn matches(self, value: Value) -> bool {
        value.0 as u8 & self.mask == self.bits
    }
}

impl Value {
    pub const FALSE: Value = Value(CONSTANT);
    pub const TRUE: Value = Value(1 << 5 | CONSTANT);
    pub const NIL: Value = Value(2 << 5 | CONSTANT);
    pub const UNSPECIFIED: Value = Value(3 << 5 | CONSTANT);
    pub const END_OF_FILE: Value = Value(4 << 5 | CONSTANT);
    /// A variable holds this until it has a value. No program ever gets it.
    pub const UNASSIGNED: Value = Value(5 << 5 | CONSTANT);
    pub const ZERO: Value = Value(0);
    /// Where a chain of frames ends, in the global environment. Any other non-pointer would do.
    pub const NO_FRAME: Value = Value::ZERO;

    pub(super) const MAX_CELLS: usize = 1 << 29;

    /// An integer that needs no cell, if `n` is small enough.
    #[inline(always)]
    pub fn small(n: i64) -> Option<Value> {
        (-1 << 29..1 << 29).contains(&n).then_some(Value((n as u32) << 2))
    }

    /// A count or an address of the machine's own, below 2^30.
    #[inline(always)]
    pub fn from_index(index: usize) -> Value {
        Value((index as u32) << 2)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    #[inline(always)]
    pub fn as_small(self) -> Option<i32> {
        (self.0 & 3 == 0).then_some(self.0 as i32 >> 2)
    }

    /// Whether it is a number, if it is a small integer, a pair or no pointer at all.
    #[inline(always)]
    pub fn is_plainly_a_number(self) -> Option<bool> {
        match self.0 & 7 {
            0 | 4 => Some(true),
            1 | 7 => Some(false),
            _ => None,
        }
    }

    /// Two small integers, each times four. Sums, differences, remainders and comparisons
    /// can work on them as they are, and overflow just when a result is not small.
    #[inline(always)]
    pub fn both_scaled(self, other: Value) -> Option<(i32, i32)> {
        if (self.0 | other.0) & 3 != 0 {
            cold_path();
            return None;
        }
        Some((self.0 as i32, other.0 as i32))
    }

    #[inline(always)]
    pub fn from_scaled(scaled: i32) -> Value {
        Value(scaled as u32)
    }

    fn immediate(self, kind: u32) -> Option<u32> {
        (self.0 & 31 == kind).then_some(self.0 >> 5)
    }

    pub fn as_symbol(self) -> Option<Symbol> {
        self.immediate(SYMBOL).map(Symbol)
    }

    pub fn as_char(self) -> Option<char> {
        self.immediate(CHAR).and_then(char::from_u32)
    }

    pub fn primitive(number: usize) -> Value {
        Value((number as u32) << 5 | PRIMITIVE)
    }

    pub fn as_primitive(self) -> Option<usize> {
        self.immediate(PRIMITIVE).map(|number| number as usize)
    }

    #[inline(always)]
    pub fn if_assigned(self) -> Option<Value> {
        (self != Value::UNASSIGNED).then_some(self)
    }

    pub fn is_true(self) -> bool {
        self != Value::FALSE
    }

    #[inline(always)]
    pub fn has(self, tag: Tag) -> bool {
        self.0 & 7 == tag as u32
    }

    #[inline(always)]
    pub(super) fn pointer(tag: Tag, cell: usize) -> Value {
        Value((cell as u32) << 3 | tag as u32)
    }

    #[inline(always)]
    pub fn is_pointer(self) -> bool {
        0b0110_1110 >> (self.0 & 7) & 1 != 0
    }

    /// The cell that a pointer points to. Older objects have lower addresses.
    #[inline(always)]
    pub fn address(self) -> usize {
        (self.0 >> 3) as usize
    }

    /// The address if the tag is right, and otherwise one beyond any heap, so that a single
    /// bounds check also checks the type.
    #[inline(always)]
    pub(super) fn address_if(self, tag: Tag) -> usize {
        self.0.wrapping_sub(tag as u32).rotate_right(3) as usize
    }

    #[inline(always)]
    pub(super) fn moved_to(self, cell: usize) -> Value {
        Value((cell as u32) << 3 | self.0 & 7)
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(truth: bool) -> Value {
        if truth { Value::TRUE } else { Value::FALSE }
    }
}

impl From<Symbol> for Value {
    fn from(symbol: Symbol) -> Value {
        Value(symbol.0 << 5 | SYMBOL)
    }
}

impl From<char> for Value {
    fn from(character: char) -> Value {
        Value(u32::from(character) << 5 | CHAR)
    }
}
