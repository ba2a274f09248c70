//! Rationals in lowest terms (section 2.1.1), without ever taking the GCD of two whole results.
//!
//! A long sum or product joins a large fraction to a small one at each step. Cancelling first
//! leaves each GCD one small argument, so that a step takes linear time, not quadratic.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

/// The library's binary method removes a bit at a time, so Euclid's evens up the sizes first.
pub fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (larger, smaller) = if a.bits() < b.bits() { (b, a) } else { (a, b) };
    if smaller.is_zero() {
        return larger.abs();
    }
    let rest = larger % smaller;
    if rest.is_zero() { smaller.abs() } else { rest.gcd(&(smaller % &rest)) }
}

/// The two numbers without their common factors.
fn cancel(a: &BigInt, b: &BigInt) -> (BigInt, BigInt) {
    let common = gcd(a, b);
    (a / &common, b / &common)
}

pub fn fraction(top: &BigInt, bottom: &BigInt) -> BigRational {
    let (top, bottom) = cancel(top, bottom);
    BigRational::new_raw(top * bottom.signum(), bottom.abs())
}

pub fn sum(x: BigRational, y: BigRational) -> BigRational {
    let shared = gcd(x.denom(), y.denom());
    let x_only = x.denom() / &shared;
    let y_only = y.denom() / &shared;
    // Only a factor that the denominators share can also be one of the new numerator.
    let (top, shared) = cancel(&(x.numer() * &y_only + y.numer() * &x_only), &shared);
    BigRational::new_raw(top, x_only * y_only * shared)
}

pub fn product(x: BigRational, y: BigRational) -> BigRational {
    let (x_top, y_bottom) = cancel(x.numer(), y.denom());
    let (y_top, x_bottom) = cancel(y.numer(), x.denom());
    BigRational::new_raw(x_top * y_top, x_bottom * y_bottom)
}
