//! The procedures that cannot be written in Scheme. `prelude.scm` has those that can.

use std::io::Write;
use std::rc::Rc;

use crate::error::{Error, Result};
use crate::value::{Pair, Primitive, Value};

pub const PRIMITIVES: &[Primitive] = &[
    ("cons", |args| exactly(args).map(|[car, cdr]| Value::cons(car.clone(), cdr.clone()))),
    ("car", |args| Ok(pair(args)?.car.clone())),
    ("cdr", |args| Ok(pair(args)?.cdr.clone())),
    ("list", |args| Ok(Value::list(args))),
    ("pair?", |args| exactly(args).map(|[it]| Value::Boolean(matches!(it, Value::Pair(_))))),
    ("eqv?", |args| exactly(args).map(|[a, b]| Value::Boolean(is_same(a, b)))),
    ("+", |args| fold(0, i64::checked_add, args)),
    ("*", |args| fold(1, i64::checked_mul, args)),
    ("-", subtract),
    ("remainder", remainder),
    ("=", |args| two_integers(args).map(|(a, b)| Value::Boolean(a == b))),
    ("<", |args| two_integers(args).map(|(a, b)| Value::Boolean(a < b))),
    ("display", |args| print(&exactly::<1>(args)?[0].to_string())),
    ("newline", |args| exactly::<0>(args).and_then(|_| print("\n"))),
];

/// The arguments, if there are `N` of them. Rust finds `N` from the way that they are used.
fn exactly<const N: usize>(args: &[Value]) -> Result<&[Value; N]> {
    args.try_into().map_err(|_| Error::Count(N))
}

fn pair(args: &[Value]) -> Result<&Pair> {
    if let [Value::Pair(pair)] = exactly(args)? { Ok(pair) } else { Err(Error::Needs("a pair")) }
}

fn integer(value: &Value) -> Result<i64> {
    if let Value::Integer(number) = value { Ok(*number) } else { Err(Error::Needs("numbers")) }
}

fn two_integers(args: &[Value]) -> Result<(i64, i64)> {
    let [a, b] = exactly(args)?;
    Ok((integer(a)?, integer(b)?))
}

/// `operation` gives `None` when its result does not fit.
fn fold(mut total: i64, operation: fn(i64, i64) -> Option<i64>, args: &[Value]) -> Result<Value> {
    for arg in args {
        total = operation(total, integer(arg)?).ok_or(Error::Overflow)?;
    }
    Ok(Value::Integer(total))
}

/// `(- 5)` is -5, and `(- 5 1 2)` is 2.
fn subtract(args: &[Value]) -> Result<Value> {
    match args {
        [] => Err(Error::Needs("a number")),
        [_] => fold(0, i64::checked_sub, args),
        [first, rest @ ..] => fold(integer(first)?, i64::checked_sub, rest),
    }
}

fn remainder(args: &[Value]) -> Result<Value> {
    match two_integers(args)? {
        (_, 0) => Err(Error::DivisionByZero),
        (a, b) => Ok(Value::Integer(a.wrapping_rem(b))),
    }
}

/// Two pairs are the same only if they are one pair. `equal?`, in the prelude, looks inside them.
fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::EmptyList, Value::EmptyList) | (Value::Unspecified, Value::Unspecified) => true,
        (Value::Boolean(a), Value::Boolean(b)) => a == b,
        (Value::Integer(a), Value::Integer(b)) => a == b,
        (Value::Symbol(a), Value::Symbol(b)) | (Value::String(a), Value::String(b)) => a == b,
        (Value::Primitive((a, _)), Value::Primitive((b, _))) => a == b,
        (Value::Pair(a), Value::Pair(b)) => Rc::ptr_eq(a, b),
        (Value::Procedure(a), Value::Procedure(b)) => Rc::ptr_eq(a, b),
        _ => false,
    }
}

pub fn print(text: &str) -> Result<Value> {
    let mut output = std::io::stdout();
    output.write_all(text.as_bytes())?;
    output.flush()?;
    Ok(Value::Unspecified)
}
