//! Numbers into and out of cells.

use num_bigint::{BigInt, BigUint, Sign};
use num_rational::BigRational;

use super::{Allocated, Cell, Heap, Kind, Stop, Tag, Value};
use crate::language::number::Number;

/// A number that the processor can work on as it is.
#[derive(Clone, Copy)]
pub enum Unboxed {
    Int(i64),
    Real(f64),
}

/// How the time for an operation grows with the digits of its operands.
#[derive(Clone, Copy)]
pub enum Cost {
    Linear,
    /// The cost of multiplication grows like this.
    Superlinear,
    /// The cost of long division grows like this.
    Quadratic,
    /// The cost of a GCD is quadratic too, but it goes one bit at a time.
    Bitwise,
}

#[inline(always)]
fn to_cell(bits: u64) -> Cell {
    [Value(bits as u32), Value((bits >> 32) as u32)]
}

#[inline(always)]
fn from_cell([low, high]: &Cell) -> u64 {
    u64::from(high.0) << 32 | u64::from(low.0)
}

impl Heap {
    #[inline(always)]
    pub fn float(&self, value: Value) -> Option<f64> {
        self.cells.get(value.address_if(Tag::Float)).map(|cell| f64::from_bits(from_cell(cell)))
    }

    /// An exact integer that fits 64 bits.
    #[inline(always)]
    pub fn integer(&self, value: Value) -> Option<i64> {
        match value.as_small() {
            Some(small) => Some(small.into()),
            None => self.cells.get(value.address_if(Tag::Long)).map(|cell| from_cell(cell) as i64),
        }
    }

    #[inline(always)]
    pub fn unboxed(&self, value: Value) -> Option<Unboxed> {
        self.float(value).map(Unboxed::Real).or_else(|| self.integer(value).map(Unboxed::Int))
    }

    #[inline(always)]
    pub fn try_float(&mut self, x: f64) -> Option<Value> {
        self.try_cell(Tag::Float, to_cell(x.to_bits()))
    }

    #[inline(always)]
    pub fn try_integer(&mut self, n: i64) -> Option<Value> {
        Value::small(n).or_else(|| self.try_cell(Tag::Long, to_cell(n as u64)))
    }

    #[inline]
    pub fn new_integer(&mut self, n: i64) -> Allocated {
        Value::small(n).map_or_else(|| self.cell(Tag::Long, to_cell(n as u64)), Ok)
    }

    #[inline(always)]
    pub fn is_number(&self, value: Value) -> bool {
        self.unboxed(value).is_some()
            || matches!(self.kind(value), Some(Kind::BigInteger | Kind::Ratio))
    }

    pub fn number(&self, value: Value) -> Option<Number> {
        Some(match (self.unboxed(value), self.kind(value)) {
            (Some(Unboxed::Int(n)), _) => Number::Int(n),
            (Some(Unboxed::Real(x)), _) => Number::Real(x),
            (_, Some(Kind::BigInteger)) => {
                let sign = if self.detail(value) == 1 { Sign::Minus } else { Sign::Plus };
                let digits = self.fields(value).iter().map(|digit| digit.0).collect();
                Number::Big(BigInt::from_biguint(sign, BigUint::new(digits)))
            }
            (_, Some(Kind::Ratio)) => {
                let part =
                    |index: usize| self.number(self.fields(value)[index]).map(Number::into_big);
                Number::Ratio(Box::new(BigRational::new_raw(part(0)?, part(1)?)))
            }
            _ => return None,
        })
    }

    pub fn new_number(&mut self, number: Number) -> Allocated {
        match number {
            Number::Int(n) => self.new_integer(n),
            Number::Real(x) => self.cell(Tag::Float, to_cell(x.to_bits())),
            Number::Big(n) => {
                let negative = n.sign() == Sign::Minus;
                let digits = n.iter_u32_digits();
                let object =
                    self.filled(Kind::BigInteger, negative.into(), digits.len(), Value::ZERO)?;
                self.fields_mut(object)
                    .iter_mut()
                    .zip(digits)
                    .for_each(|(field, digit)| field.0 = digit);
                Ok(object)
            }
            Number::Ratio(ratio) => {
                let (top, bottom) = ratio.into_raw();
                let parts = [self.new_number(top.into())?, self.new_number(bottom.into())?];
                self.object(Kind::Ratio, &parts)
            }
        }
    }

    /// Does arithmetic on numbers of about this many bits, within the limits on memory, steps
    /// and time.
    #[inline]
    pub fn calculate<T: Send + 'static>(
        &self,
        bits: u64,
        cost: Cost,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stop> {
        let words = bits / 64 + 1;
        // Even to begin, numbers that do not fit the processor are copied out of the heap.
        let start = if bits > 64 || !matches!(cost, Cost::Linear) { 12 } else { 1 };
        let steps = match cost {
            Cost::Linear => words.div_ceil(4),
            Cost::Superlinear => words.saturating_mul(words.isqrt()),
            Cost::Quadratic => words.saturating_mul(words / 16 + 2),
            Cost::Bitwise => words.saturating_mul(4 * words + 32),
        };
        let steps = usize::try_from(start + steps.min(1 << 48)).unwrap_or(usize::MAX);
        if bits < 1 << 16 {
            self.meter.charge(steps)?;
            return Ok(work());
        }

        // Operands, result and working space: several times the bits / 8 bytes of one number.
        self.afford(usize::try_from(bits).unwrap_or(usize::MAX))?;
        self.meter.charge(steps)?;
        match cost {
            Cost::Linear => Ok(work()),
            _ => self.meter.await_work(work),
        }
    }
}
