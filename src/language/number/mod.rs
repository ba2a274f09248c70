//! Integers of any size, exact rationals and floats.
//!
//! A number is always in its simplest form: a `Big` does not fit an `Int`, and a `Ratio`
//! is not whole. Exact operands give an exact result wherever one exists.

mod functions;
mod ratio;
mod text;

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{FromPrimitive, One, Signed, ToPrimitive, Zero};

pub use functions::Rounding;
pub use text::FloatStyle;

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Int(i64),
    Big(BigInt),
    Ratio(Box<BigRational>),
    Real(f64),
}
use Number::{Big, Int, Ratio, Real};

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum NumberError {
    #[error("cannot divide by zero")]
    DivisionByZero,
    #[error("would give a complex number, and there are none here (section 2.4 builds its own)")]
    Complex,
    #[error("needs a finite number")]
    NotFinite,
}

pub type Computed = Result<Number, NumberError>;

impl From<BigInt> for Number {
    fn from(integer: BigInt) -> Number {
        integer.to_i64().map_or(Big(integer), Int)
    }
}

impl From<BigRational> for Number {
    fn from(ratio: BigRational) -> Number {
        if ratio.denom().is_one() { ratio.into_raw().0.into() } else { Ratio(Box::new(ratio)) }
    }
}

/// The three ways to divide integers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Division {
    Quotient,
    Remainder,
    Modulo,
}

impl Division {
    /// `None` for a zero divisor, or a result that does not fit.
    #[inline(always)]
    pub fn of_small(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Division::Quotient => a.checked_div(b),
            Division::Remainder => a.checked_rem(b),
            Division::Modulo => {
                a.checked_rem(b).map(|r| if r != 0 && (r < 0) != (b < 0) { r + b } else { r })
            }
        }
    }
}

impl Number {
    pub fn is_exact(&self) -> bool {
        !matches!(self, Real(_))
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Int(_) | Big(_)) || matches!(self, Real(x) if x.fract() == 0.0)
    }

    /// How it compares with zero; `None` for a NaN.
    pub fn sign(&self) -> Option<Ordering> {
        self.compare(&Int(0))
    }

    /// The size of an exact number, which decides what work on it will cost.
    pub fn bits(&self) -> u64 {
        match self {
            Int(n) => (64 - n.unsigned_abs().leading_zeros()).into(),
            Big(n) => n.bits(),
            Ratio(r) => r.numer().bits() + r.denom().bits(),
            Real(_) => 0,
        }
    }

    pub fn to_f64(&self) -> f64 {
        match self {
            Int(n) => *n as f64,
            Big(n) => n.to_f64().unwrap_or(f64::NAN),
            Ratio(r) => r.to_f64().unwrap_or(f64::NAN),
            Real(x) => *x,
        }
    }

    pub fn into_exact(self) -> Computed {
        match self {
            Real(x) => BigRational::from_float(x).map(Number::from).ok_or(NumberError::NotFinite),
            exact => Ok(exact),
        }
    }

    /// Inexactness spreads from operands to results.
    pub fn exact_only_if(self, exact: bool) -> Number {
        if exact { self } else { Real(self.to_f64()) }
    }

    /// The whole part.
    pub fn into_big(self) -> BigInt {
        match self {
            Int(n) => n.into(),
            Big(n) => n,
            Ratio(r) => r.to_integer(),
            Real(x) => BigInt::from_f64(x).unwrap_or_default(),
        }
    }

    pub fn into_ratio(self) -> BigRational {
        match self {
            Ratio(r) => *r,
            Real(x) => BigRational::from_float(x).unwrap_or_default(),
            whole => whole.into_big().into(),
        }
    }

    /// Carries out an operation in the narrowest type that holds both operands and the result.
    fn combine(
        self,
        other: Number,
        small: fn(i64, i64) -> Option<i64>,
        big: fn(BigInt, BigInt) -> Number,
        ratio: fn(BigRational, BigRational) -> BigRational,
        real: fn(f64, f64) -> f64,
    ) -> Number {
        match (self, other) {
            (Int(a), Int(b)) => small(a, b).map_or_else(|| big(a.into(), b.into()), Int),
            (a @ Real(_), b) | (a, b @ Real(_)) => Real(real(a.to_f64(), b.to_f64())),
            (a @ Ratio(_), b) | (a, b @ Ratio(_)) => ratio(a.into_ratio(), b.into_ratio()).into(),
            (a, b) => big(a.into_big(), b.into_big()),
        }
    }

    pub fn plus(self, other: Number) -> Number {
        self.combine(other, i64::checked_add, |a, b| (a + b).into(), ratio::sum, |a, b| a + b)
    }

    pub fn minus(self, other: Number) -> Number {
        self.combine(
            other,
            i64::checked_sub,
            |a, b| (a - b).into(),
            |a, b| ratio::sum(a, -b),
            |a, b| a - b,
        )
    }

    /// An exact zero times anything is exactly zero, as in MIT Scheme and Racket.
    pub fn times(self, other: Number) -> Number {
        if self == Int(0) || other == Int(0) {
            return Int(0);
        }
        self.combine(other, i64::checked_mul, |a, b| (a * b).into(), ratio::product, |a, b| a * b)
    }

    pub fn over(self, divisor: Number) -> Computed {
        if divisor == Int(0) {
            return Err(NumberError::DivisionByZero);
        }
        if self == Int(0) && divisor != Real(0.0) {
            return Ok(self);
        }
        let evenly = |a: i64, b: i64| a.checked_rem(b).filter(|&rest| rest == 0).map(|_| a / b);
        let fraction = |a: BigInt, b: BigInt| ratio::fraction(&a, &b).into();

        Ok(self.combine(
            divisor,
            evenly,
            fraction,
            |a, b| ratio::product(a, b.recip()),
            |a, b| a / b,
        ))
    }

    pub fn negated(self) -> Number {
        if let Real(x) = self { Real(-x) } else { Int(0).minus(self) }
    }

    pub fn abs(self) -> Number {
        match self {
            Real(x) => Real(x.abs()),
            _ if self.sign() == Some(Ordering::Less) => self.negated(),
            _ => self,
        }
    }

    /// Both numbers must be integers, exact or not.
    pub fn divide(self, divisor: Number, how: Division) -> Computed {
        if let (Int(a), Int(b)) = (&self, &divisor)
            && let Some(result) = how.of_small(*a, *b)
        {
            return Ok(Int(result));
        }

        let exact = self.is_exact() && divisor.is_exact();
        let a = self.into_big();
        let b = divisor.into_big();
        let result = match how {
            _ if b.is_zero() => return Err(NumberError::DivisionByZero),
            Division::Quotient => a / b,
            Division::Remainder => a % b,
            Division::Modulo => a.mod_floor(&b),
        };
        Ok(Number::from(result).exact_only_if(exact))
    }

    /// Compares true values, so that order is transitive even between floats and big integers.
    pub fn compare(&self, other: &Number) -> Option<Ordering> {
        match (self, other) {
            (Int(a), Int(b)) => Some(a.cmp(b)),
            (Real(a), Real(b)) => a.partial_cmp(b),
            (Big(a), Big(b)) => Some(a.cmp(b)),
            (Big(a), Int(_)) => Some(a.signum().cmp(&BigInt::ZERO)),
            (Real(a), Int(b)) if other.bits() <= 53 => a.partial_cmp(&(*b as f64)),
            (Real(a), _) if !a.is_finite() => a.partial_cmp(&0.0),
            (Int(_), Big(_)) | (_, Real(_)) => other.compare(self).map(Ordering::reverse),
            _ => {
                let a = self.clone().into_ratio();
                let b = other.clone().into_ratio();
                Some((a.numer() * b.denom()).cmp(&(b.numer() * a.denom())))
            }
        }
    }
}
