//! Arithmetic on numbers that fit the processor. `None` means that the general way must be
//! taken: for a big number, an error, or a full heap.

use std::cmp::Ordering;

use crate::language::heap::{Heap, Unboxed, Value};
use crate::language::number::Division;

/// An operation that is right for small integers as they are held, four times too large.
#[inline(always)]
pub fn small(a: Value, operation: impl Fn(i32, i32) -> Option<i32>, b: Value) -> Option<Value> {
    let (m, n) = a.both_scaled(b)?;
    operation(m, n).map(Value::from_scaled)
}

#[inline(always)]
fn boxed(
    heap: &mut Heap,
    a: Value,
    b: Value,
    whole: impl Fn(i64, i64) -> Option<i64>,
    real: impl Fn(f64, f64) -> f64,
) -> Option<Value> {
    match (heap.unboxed(a)?, heap.unboxed(b)?) {
        (Unboxed::Real(x), Unboxed::Real(y)) => heap.try_float(real(x, y)),
        (Unboxed::Int(m), Unboxed::Int(n)) => heap.try_integer(whole(m, n)?),
        // An exact zero can make a product exact, or a quotient an error.
        (Unboxed::Int(0), _) | (_, Unboxed::Int(0)) => None,
        (Unboxed::Int(m), Unboxed::Real(y)) => heap.try_float(real(m as f64, y)),
        (Unboxed::Real(x), Unboxed::Int(n)) => heap.try_float(real(x, n as f64)),
    }
}

#[inline(always)]
pub fn add(heap: &mut Heap, a: Value, b: Value) -> Option<Value> {
    match small(a, i32::checked_add, b) {
        None => boxed(heap, a, b, i64::checked_add, |x, y| x + y),
        result => result,
    }
}

#[inline(always)]
pub fn subtract(heap: &mut Heap, a: Value, b: Value) -> Option<Value> {
    match small(a, i32::checked_sub, b) {
        None => boxed(heap, a, b, i64::checked_sub, |x, y| x - y),
        result => result,
    }
}

#[inline(always)]
pub fn multiply(heap: &mut Heap, a: Value, b: Value) -> Option<Value> {
    match a.both_scaled(b) {
        Some((m, n)) => heap.try_integer(i64::from(m >> 2) * i64::from(n >> 2)),
        None => boxed(heap, a, b, i64::checked_mul, |x, y| x * y),
    }
}

#[inline(always)]
pub fn divide(heap: &mut Heap, a: Value, b: Value) -> Option<Value> {
    boxed(heap, a, b, |m, n| (m.checked_rem(n)? == 0).then(|| m / n), |x, y| x / y)
}

#[inline(always)]
pub fn divide_whole(heap: &mut Heap, a: Value, b: Value, how: Division) -> Option<Value> {
    heap.try_integer(how.of_small(heap.integer(a)?, heap.integer(b)?)?)
}

#[inline(always)]
pub fn abs(heap: &mut Heap, a: Value) -> Option<Value> {
    match a.as_small() {
        Some(n) => Value::small(n.abs().into()),
        None => heap.try_float(heap.float(a)?.abs()),
    }
}

/// `(abs (- a b))`.
#[inline(always)]
pub fn distance(heap: &mut Heap, a: Value, b: Value) -> Option<Value> {
    boxed(heap, a, b, |m, n| m.checked_sub(n)?.checked_abs(), |x, y| (x - y).abs())
}

/// Whether `a` compares with `b` as `wanted`.
#[inline(always)]
pub fn compares(heap: &Heap, a: Value, wanted: Ordering, b: Value) -> Option<bool> {
    if let Some((m, n)) = a.both_scaled(b) {
        return Some(m.cmp(&n) == wanted);
    }
    let order = match (heap.unboxed(a)?, heap.unboxed(b)?) {
        (Unboxed::Int(m), Unboxed::Int(n)) => m.cmp(&n),
        (Unboxed::Real(x), Unboxed::Real(y)) => x.partial_cmp(&y)?,
        (Unboxed::Real(x), _) => x.partial_cmp(&b.as_small()?.into())?,
        (_, Unboxed::Real(y)) => f64::from(a.as_small()?).partial_cmp(&y)?,
    };
    Some(order == wanted)
}
