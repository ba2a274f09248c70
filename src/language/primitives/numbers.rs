//! Arithmetic.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use num_bigint::BigUint;
use rand_core::Rng;

use super::{DONE, natural, string, truth};
use crate::language::heap::Cost::{self, Bitwise, Linear, Quadratic, Superlinear};
use crate::language::heap::{Heap, Value};
use crate::language::number::Number::{self, Int, Ratio, Real};
use crate::language::number::{Computed, Division, NumberError, Rounding};
use crate::language::runtime::Effect::{ChangesData, Reads};
use crate::language::runtime::Operation::{
    Abs, Add, Compare, Divide, DivideWhole, Is, Multiply, Subtract,
};
use crate::language::runtime::Outside::Chance;
use crate::language::runtime::{
    Fault, Predicate, Primitive as P, Relation, Result, Runtime, Wanted, arithmetic,
};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::heap("+", "number ...", "The sum.", add)
        .does(Add),
    P::heap("*", "number ...", "The product.", multiply)
        .does(Multiply),
    P::heap("-", "first number ...", "The first less the others; of one number, its negative.",
        subtract)
        .does(Subtract),
    P::heap("/", "first number ...",
        "The first divided by the others, exactly if they are exact; of one number, its reciprocal.",
        divide)
        .does(Divide),
    P::heap("=", "first number ...", "Whether the numbers are all equal.",
        |h, a| ordered(h, a, Ordering::is_eq))
        .does(Compare(Relation::Equal)),
    P::heap("<", "first number ...", "Whether the numbers increase.",
        |h, a| ordered(h, a, Ordering::is_lt))
        .does(Compare(Relation::Less)),
    P::heap(">", "first number ...", "Whether the numbers decrease.",
        |h, a| ordered(h, a, Ordering::is_gt))
        .does(Compare(Relation::Greater)),
    P::heap("<=", "first number ...", "Whether the numbers never decrease.",
        |h, a| ordered(h, a, Ordering::is_le))
        .does(Compare(Relation::AtMost)),
    P::heap(">=", "first number ...", "Whether the numbers never increase.",
        |h, a| ordered(h, a, Ordering::is_ge))
        .does(Compare(Relation::AtLeast)),
    P::heap("max", "first number ...", "The largest.", max),
    P::heap("min", "first number ...", "The smallest.", min),
    P::heap("abs", "x", "The absolute value.", |h, a| unary(h, a, Linear, |x| Ok(x.abs())))
        .does(Abs),
    P::heap("quotient", "n d", "Integer division, rounded towards zero.", quotient)
        .does(DivideWhole(Division::Quotient)),
    P::heap("remainder", "n d", "What integer division leaves, with the sign of n.", remainder)
        .does(DivideWhole(Division::Remainder)),
    P::heap("modulo", "n d", "What integer division leaves, with the sign of d.", modulo)
        .does(DivideWhole(Division::Modulo)),
    P::heap("gcd", "n ...", "The greatest common divisor, of integers or fractions.", gcd),
    P::heap("numerator", "q", "The numerator in lowest terms.",
        |h, a| unary(h, a, Superlinear, |q| term(q, 0))),
    P::heap("denominator", "q", "The denominator in lowest terms.",
        |h, a| unary(h, a, Superlinear, |q| term(q, 1))),
    P::heap("floor", "x", "The nearest integer that is not above x.",
        |h, a| round(h, a[0], Rounding::Floor)),
    P::heap("ceiling", "x", "The nearest integer that is not below x.",
        |h, a| round(h, a[0], Rounding::Ceiling)),
    P::heap("truncate", "x", "The nearest integer towards zero.",
        |h, a| round(h, a[0], Rounding::Truncate)),
    P::heap("round", "x", "The nearest integer; a half goes to the even one.",
        |h, a| round(h, a[0], Rounding::Nearest)),
    P::heap("sqrt", "x", "The square root, exact if there is an exact one.",
        |h, a| unary(h, a, Quadratic, Number::sqrt)),
    P::heap("expt", "base power", "The base to the power.", expt),
    P::heap("exp", "x", "e to the power x.", |h, a| real(h, a, f64::exp, 0)),
    P::heap("log", "x [base]", "The logarithm, natural unless a base is given.", log),
    P::heap("sin", "x", "The sine of an angle in radians.", |h, a| real(h, a, f64::sin, 0)),
    P::heap("cos", "x", "The cosine.", |h, a| real(h, a, f64::cos, 0)),
    P::heap("tan", "x", "The tangent.", |h, a| real(h, a, f64::tan, 0)),
    P::heap("asin", "x", "The inverse sine.", |h, a| real(h, a, f64::asin, 0)),
    P::heap("acos", "x", "The inverse cosine.", |h, a| real(h, a, f64::acos, 1)),
    P::heap("atan", "y [x]", "The inverse tangent of y, or the angle of the point (x, y).", atan),
    P::heap("exact->inexact", "x", "The nearest float.", to_inexact),
    P::heap("inexact->exact", "x", "The same number, exact.",
        |h, a| unary(h, a, Linear, Number::into_exact)),
    P::heap("number?", "x", "Whether x is a number.", |h, a| truth(h.is_number(a[0])))
        .does(Is(Predicate::Number)),
    P::heap("rational?", "x", "Whether x is a finite number.", is_rational),
    P::heap("integer?", "x", "Whether x is a whole number, exact or not.", is_integer),
    P::heap("exact?", "x", "Whether the number is not a float.",
        |h, a| truth(number(h, a[0])?.is_exact())),
    P::heap("zero?", "x", "Whether x is 0.", |h, a| truth(number(h, a[0])?.sign() == Some(Equal)))
        .does(Is(Predicate::Zero)),
    P::heap("even?", "n", "Whether 2 divides n.", |h, a| truth(is_even(h, a[0])?)),
    P::heap("odd?", "n", "Whether 2 does not divide n.", |h, a| truth(!is_even(h, a[0])?)),
    P::heap("string->number", "string [radix]", "The number that the string spells, or #f.",
        string_to_number),
    P::runtime("number->string", "x [radix]", "The number's digits.", number_to_string),
    P::runtime("random-seed", "n", "Makes random repeat itself, as --seed does.", seed)
        .with(ChangesData),
    P::runtime("random", "[low] [bound]",
        "A number from 0 or low, up to but not including the bound, and as exact as it is.",
        random).with(Reads(Chance)),
];

fn number(heap: &Heap, value: Value) -> Result<Number> {
    heap.number(value).ok_or_else(|| Fault::needs(Wanted::Number, value))
}

/// Combines the numbers from left to right. `cost` is that for two large integers.
fn fold(
    heap: &mut Heap,
    numbers: &[Value],
    none: i64,
    cost: Cost,
    combine: fn(Number, Number) -> Computed,
) -> Result<Value> {
    let mut result = numbers.first().map_or(Ok(Int(none)), |&first| number(heap, first))?;
    for &next in numbers.iter().skip(1) {
        let next = number(heap, next)?;
        let has_small_operand = next.bits().min(result.bits()) <= 64;
        let cost = match (&result, &next) {
            (Ratio(_), _) | (_, Ratio(_)) if has_small_operand => Superlinear,
            (Ratio(_), _) | (_, Ratio(_)) => Bitwise,
            _ if has_small_operand => Linear,
            _ => cost,
        };
        result =
            heap.calculate(result.bits() + next.bits(), cost, move || combine(result, next))??;
    }
    Ok(heap.new_number(result)?)
}

fn integers(
    heap: &mut Heap,
    numbers: &[Value],
    cost: Cost,
    combine: fn(Number, Number) -> Computed,
) -> Result<Value> {
    match numbers.iter().find(|&&n| !heap.number(n).is_some_and(|n| n.is_integer())) {
        Some(&other) => Err(Fault::needs(Wanted::Integer, other)),
        None => fold(heap, numbers, 0, cost, combine),
    }
}

fn unary(
    heap: &mut Heap,
    arguments: &[Value],
    cost: Cost,
    function: fn(Number) -> Computed,
) -> Result<Value> {
    let x = number(heap, arguments[0])?;
    let result = heap.calculate(x.bits(), cost, move || function(x))??;
    Ok(heap.new_number(result)?)
}

/// A function of floats, whose value is a whole number, and so exact, at just one exact point.
fn real(
    heap: &mut Heap,
    arguments: &[Value],
    function: fn(f64) -> f64,
    exact_at: i64,
) -> Result<Value> {
    let x = number(heap, arguments[0])?;
    let y = function(x.to_f64());
    if y.is_nan() && x.to_f64().is_finite() {
        return Err(NumberError::Complex.into());
    }
    Ok(heap.new_number(if x == Int(exact_at) { Int(y as i64) } else { Real(y) })?)
}

fn add(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    match *numbers {
        [a, b] if let Some(sum) = arithmetic::add(heap, a, b) => Ok(sum),
        _ => fold(heap, numbers, 0, Linear, |x, y| Ok(x.plus(y))),
    }
}

fn multiply(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    match *numbers {
        [a, b] if let Some(product) = arithmetic::multiply(heap, a, b) => Ok(product),
        _ => fold(heap, numbers, 1, Superlinear, |x, y| Ok(x.times(y))),
    }
}

fn subtract(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    match *numbers {
        [a, b] if let Some(difference) = arithmetic::subtract(heap, a, b) => Ok(difference),
        [_] => unary(heap, numbers, Linear, |x| Ok(x.negated())),
        _ => fold(heap, numbers, 0, Linear, |x, y| Ok(x.minus(y))),
    }
}

fn divide(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    match numbers {
        [_] => unary(heap, numbers, Superlinear, |x| Int(1).over(x)),
        _ => fold(heap, numbers, 1, Bitwise, Number::over),
    }
}

fn quotient(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    integers(heap, numbers, Quadratic, |n, d| n.divide(d, Division::Quotient))
}

fn remainder(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    integers(heap, numbers, Quadratic, |n, d| n.divide(d, Division::Remainder))
}

fn modulo(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    integers(heap, numbers, Quadratic, |n, d| n.divide(d, Division::Modulo))
}

fn gcd(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    let has_divisors = |&n: &Value| heap.number(n).is_some_and(|n| n.is_exact() || n.is_integer());
    if let Some(&other) = numbers.iter().find(|n| !has_divisors(n)) {
        return Err(Fault::needs(Wanted::Integer, other));
    }
    // With the zero, one number alone loses its sign too.
    fold(heap, &[numbers, &[Value::ZERO]].concat(), 0, Bitwise, |m, n| Ok(m.gcd(n)))
}

fn max(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    fold(heap, numbers, 0, Linear, |x, y| extreme(x, y, Greater))
}

fn min(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    fold(heap, numbers, 0, Linear, |x, y| extreme(x, y, Less))
}

fn to_inexact(heap: &mut Heap, numbers: &[Value]) -> Result<Value> {
    unary(heap, numbers, Superlinear, |x| Ok(x.exact_only_if(false)))
}

fn round(heap: &mut Heap, x: Value, how: Rounding) -> Result<Value> {
    let x = number(heap, x)?;
    let rounded = heap.calculate(x.bits(), Quadratic, move || x.round(how))?;
    Ok(heap.new_number(rounded)?)
}

fn is_rational(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    truth(heap.is_number(arguments[0]) && heap.float(arguments[0]).is_none_or(f64::is_finite))
}

fn is_integer(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    truth(heap.number(arguments[0]).is_some_and(|x| x.is_integer()))
}

fn ordered(heap: &mut Heap, numbers: &[Value], holds: fn(Ordering) -> bool) -> Result<Value> {
    if let [a, b] = *numbers
        && let Some((m, n)) = a.both_scaled(b)
    {
        return truth(holds(m.cmp(&n)));
    }

    let mut previous = number(heap, numbers[0])?;
    let mut in_order = true;
    for &next in &numbers[1..] {
        let next = number(heap, next)?;
        heap.meter.charge((next.bits() + previous.bits()) as usize / 256)?;
        in_order &= previous.compare(&next).is_some_and(holds);
        previous = next;
    }
    truth(in_order)
}

fn extreme(x: Number, y: Number, wanted: Ordering) -> Computed {
    let exact = x.is_exact() && y.is_exact();
    Ok(if y.compare(&x) == Some(wanted) { y } else { x }.exact_only_if(exact))
}

fn term(q: Number, which: usize) -> Computed {
    let exact = q.is_exact();
    let terms: [_; 2] = q.into_exact()?.into_ratio().into_raw().into();
    Ok(Number::from(terms[which].clone()).exact_only_if(exact))
}

fn is_even(heap: &Heap, n: Value) -> Result<bool> {
    match heap.number(n).filter(Number::is_integer) {
        Some(Int(n)) => Ok(n % 2 == 0),
        Some(n) => Ok(!n.into_big().bit(0)),
        None => Err(Fault::needs(Wanted::Integer, n)),
    }
}

fn expt(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let base = number(heap, arguments[0])?;
    let power = number(heap, arguments[1])?;
    let result =
        heap.calculate(base.bits_of_power(&power), Superlinear, move || base.expt(power))??;
    Ok(heap.new_number(result)?)
}

fn log(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    match arguments {
        [_] => unary(heap, arguments, Linear, Number::log),
        _ => fold(heap, arguments, 0, Linear, |x, base| x.log()?.over(base.log()?)),
    }
}

fn atan(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    match arguments {
        [_] => real(heap, arguments, f64::atan, 0),
        _ => fold(heap, arguments, 0, Linear, |y, x| match x.sign() {
            Some(Greater) if y == Int(0) => Ok(y),
            _ => Ok(Real(y.to_f64().atan2(x.to_f64()))),
        }),
    }
}

fn radix(heap: &Heap, arguments: &[Value]) -> Result<u32> {
    match arguments.get(1).map_or(Ok(10), |&radix| natural(heap, radix))? {
        radix @ 2..=36 => Ok(radix as u32),
        _ => Err(Fault::needs("a radix from 2 to 36", arguments[1])),
    }
}

fn string_to_number(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let text = string(heap, arguments[0])?;
    let radix = radix(heap, arguments)?;
    let number =
        heap.calculate(text.len() as u64 * 4, Quadratic, move || Number::parse(&text, radix))?;
    Ok(number.map_or(Ok(Value::FALSE), |number| heap.new_number(number))?)
}

fn number_to_string(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let heap = &mut runtime.heap;
    let style = runtime.dialect.float_style();
    let x = number(heap, arguments[0])?;
    let radix = radix(heap, arguments)?;
    let text = heap.calculate(x.bits(), Quadratic, move || x.to_text(radix, style))?;
    Ok(heap.new_string(&text)?)
}

fn seed(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    runtime.seed(natural(&runtime.heap, arguments[0])? as u64);
    DONE
}

/// What `--seed` gives depends on every detail here, and must not change between releases.
fn random(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let (low, bound) = match *arguments {
        [low, bound] => (number(&runtime.heap, low)?, number(&runtime.heap, bound)?),
        [bound] => (Int(0), number(&runtime.heap, bound)?),
        _ => (Int(0), Real(1.0)),
    };
    let bound = bound.minus(low.clone());
    let generator = &mut runtime.random;
    let result = match bound {
        _ if bound.sign() != Some(Greater) => {
            return Err(match *arguments {
                [_, bound] => Fault::needs("a bound above the low end", bound),
                _ => Fault::needs("a positive number", arguments[0]),
            });
        }
        Int(bound) => Int(((u128::from(generator.next_u64()) * bound as u128) >> 64) as i64),
        Real(bound) => Real((generator.next_u64() >> 11) as f64 / (1u64 << 53) as f64 * bound),
        // A fraction with 64 more bits than the bound has, times the bound.
        exact => {
            let digits = exact.bits().div_ceil(32) + 2;
            let top = BigUint::new((0..digits).map(|_| generator.next_u32()).collect());
            let scaled = Number::from(num_bigint::BigInt::from(top)).times(exact.clone());
            let unit = Int(2).expt(Int(32 * digits as i64))?;
            if exact.is_integer() {
                scaled.divide(unit, Division::Quotient)?
            } else {
                scaled.over(unit)?
            }
        }
    };
    Ok(runtime.heap.new_number(low.plus(result))?)
}
