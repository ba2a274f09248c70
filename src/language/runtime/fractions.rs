//! The rational arithmetic of section 2.1.1, for numerators and denominators so small that no
//! product of two overflows. Other numbers are left to `arithmetic`.

use std::cmp::Ordering;

use num_integer::Integer;

use super::arithmetic;
use crate::language::heap::{Heap, Kind, Value};

#[inline(always)]
fn parts(heap: &Heap, value: Value) -> Option<(i64, i64)> {
    if let Some(whole) = value.as_small() {
        return Some((whole.into(), 1));
    }
    let &[top, bottom] = heap.fields_of(value, Kind::Ratio)? else { return None };
    Some((top.as_small()?.into(), bottom.as_small()?.into()))
}

/// The book's `make-rat`.
fn fraction(heap: &mut Heap, top: i64, bottom: i64) -> Option<Value> {
    if bottom == 0 {
        return None;
    }
    heap.meter.burn(1);
    let common = top.gcd(&bottom) * bottom.signum();
    let top = heap.try_integer(top / common)?;
    if bottom == common {
        return Some(top);
    }
    let bottom = heap.try_integer(bottom / common)?;
    heap.try_object(Kind::Ratio, 0, 2, |_| [top, bottom])
}

#[inline(never)]
pub fn add(heap: &mut Heap, x: Value, y: Value) -> Option<Value> {
    match parts(heap, x).zip(parts(heap, y)) {
        Some(((a, b), (c, d))) => fraction(heap, a * d + c * b, b * d),
        None => arithmetic::add(heap, x, y),
    }
}

#[inline(never)]
pub fn subtract(heap: &mut Heap, x: Value, y: Value) -> Option<Value> {
    match parts(heap, x).zip(parts(heap, y)) {
        Some(((a, b), (c, d))) => fraction(heap, a * d - c * b, b * d),
        None => arithmetic::subtract(heap, x, y),
    }
}

#[inline(never)]
pub fn multiply(heap: &mut Heap, x: Value, y: Value) -> Option<Value> {
    match parts(heap, x).zip(parts(heap, y)) {
        Some(((a, b), (c, d))) => fraction(heap, a * c, b * d),
        None => arithmetic::multiply(heap, x, y),
    }
}

#[inline(never)]
pub fn divide(heap: &mut Heap, x: Value, y: Value) -> Option<Value> {
    match parts(heap, x).zip(parts(heap, y)) {
        Some(((a, b), (c, d))) => fraction(heap, a * d, b * c),
        None => arithmetic::divide(heap, x, y),
    }
}

#[inline(never)]
pub fn compares(heap: &Heap, x: Value, wanted: Ordering, y: Value) -> Option<bool> {
    match parts(heap, x).zip(parts(heap, y)) {
        Some(((a, b), (c, d))) => Some((a * d).cmp(&(c * b)) == wanted),
        None => arithmetic::compares(heap, x, wanted, y),
    }
}
