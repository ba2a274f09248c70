//! Roots, powers, logarithms and rounding.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, Signed};

use super::Number::{Big, Int, Ratio, Real};
use super::{Computed, Number, NumberError};

#[derive(Clone, Copy)]
pub enum Rounding {
    Floor,
    Ceiling,
    Truncate,
    /// Halves go to the even neighbour.
    Nearest,
}

impl Number {
    pub fn round(self, how: Rounding) -> Number {
        match (self, how) {
            (Real(x), Rounding::Floor) => Real(x.floor()),
            (Real(x), Rounding::Ceiling) => Real(x.ceil()),
            (Real(x), Rounding::Truncate) => Real(x.trunc()),
            (Real(x), Rounding::Nearest) => Real(x.round_ties_even()),
            (Ratio(r), Rounding::Floor) => r.floor().into(),
            (Ratio(r), Rounding::Ceiling) => r.ceil().into(),
            (Ratio(r), Rounding::Truncate) => r.trunc().into(),
            (Ratio(r), Rounding::Nearest) => {
                let away = r.round();
                let odd_half = *r.denom() == BigInt::from(2) && away.numer().is_odd();
                if odd_half { r.trunc().into() } else { away.into() }
            }
            (whole, _) => whole,
        }
    }

    /// Both numbers must be integers, but they need not be exact.
    pub fn gcd(self, other: Number) -> Number {
        let exact = self.is_exact() && other.is_exact();
        match (self, other) {
            (Int(a), Int(b)) if a != i64::MIN && b != i64::MIN => Int(a.gcd(&b)),
            (a, b) if a.is_integer() && b.is_integer() => {
                Number::from(super::ratio::gcd(&a.into_big(), &b.into_big())).exact_only_if(exact)
            }
            (a, b) => {
                let (a, b) = (a.into_ratio(), b.into_ratio());
                let top = super::ratio::gcd(a.numer(), b.numer());
                Number::from(BigRational::new(top, a.denom().lcm(b.denom()))).exact_only_if(exact)
            }
        }
    }

    /// The root of this degree, if it is exact.
    fn exact_root(&self, degree: u32) -> Option<Number> {
        if !self.is_exact() || self.sign() == Some(Ordering::Less) {
            return None;
        }
        let root = |n: &BigInt| Some(n.nth_root(degree)).filter(|r| Pow::pow(r, degree) == *n);
        let ratio = self.clone().into_ratio();
        Some(BigRational::new_raw(root(ratio.numer())?, root(ratio.denom())?).into())
    }

    pub fn sqrt(self) -> Computed {
        match self {
            _ if self.sign() == Some(Ordering::Less) => Err(NumberError::Complex),
            Int(n) if n.isqrt().pow(2) == n => Ok(Int(n.isqrt())),
            Int(_) | Real(_) => Ok(Real(self.to_f64().sqrt())),
            _ => Ok(self.exact_root(2).unwrap_or_else(|| match &self {
                Big(n) if n.bits() > 1000 => Real(Number::from(n.sqrt()).to_f64()),
                _ => Real(self.to_f64().sqrt()),
            })),
        }
    }

    pub fn log(self) -> Computed {
        match self {
            _ if self.sign() == Some(Ordering::Less) => Err(NumberError::Complex),
            Int(1) => Ok(Int(0)),
            // Too large for a float, though its logarithm is not.
            Big(n) if n.bits() > 1000 => {
                let shift = n.bits() - 64;
                Ok(Real(Number::from(n >> shift).to_f64().ln() + shift as f64 * 2f64.ln()))
            }
            _ => Ok(Real(self.to_f64().ln())),
        }
    }

    /// About how many bits `self` to the power `exponent` takes.
    pub fn bits_of_power(&self, exponent: &Number) -> u64 {
        if self.bits() <= 1 || !exponent.is_exact() {
            return 0;
        }
        (self.bits() as f64 * exponent.to_f64().abs()) as u64
    }

    /// The caller makes sure that the result fits in memory.
    pub fn expt(self, exponent: Number) -> Computed {
        match (self, exponent) {
            (_, Int(0)) | (Int(1), _) => Ok(Int(1)),
            (Int(base), Int(power @ 1..64)) if base.checked_pow(power as u32).is_some() => {
                Ok(Int(base.pow(power as u32)))
            }
            (base, power @ (Int(_) | Big(_))) if base.is_exact() => {
                let power = power.into_big();
                let (top, bottom) = base.into_ratio().into_raw();
                let raise = |n: BigInt| Pow::pow(n, power.magnitude());
                let result = Number::from(BigRational::new_raw(raise(top), raise(bottom)));
                if power.is_negative() { Int(1).over(result) } else { Ok(result) }
            }
            (base, power) => {
                if let Ratio(fraction) = &power
                    && let Ok(degree @ ..=64) = u32::try_from(fraction.denom())
                    && let Some(root) = base.exact_root(degree)
                {
                    return root.expt(fraction.numer().clone().into());
                }
                if base.sign() == Some(Ordering::Less) && !power.is_integer() {
                    return Err(NumberError::Complex);
                }
                Ok(Real(base.to_f64().powf(power.to_f64())))
            }
        }
    }
}
