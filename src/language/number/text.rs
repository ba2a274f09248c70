//! Reading and printing numbers.

use num_bigint::BigInt;

use super::Number::{self, Big, Int, Ratio, Real};

/// The Schemes that students use print the same float differently.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FloatStyle {
    /// `.5` and `100.`, as MIT Scheme and the book have them.
    #[default]
    Book,
    /// `0.5` and `100.0`.
    Racket,
}

/// Past this, an exact literal such as `#e1e999999999` is no number.
const MAX_EXACT_EXPONENT: i64 = 100_000;

impl Number {
    pub fn parse(text: &str, mut radix: u32) -> Option<Number> {
        let mut rest = text;
        let mut exact = None;
        while let Some(prefixed) = rest.strip_prefix('#') {
            match prefixed.bytes().next()?.to_ascii_lowercase() {
                b'b' => radix = 2,
                b'o' => radix = 8,
                b'd' => radix = 10,
                b'x' => radix = 16,
                letter @ (b'e' | b'i') => exact = Some(letter == b'e'),
                _ => return None,
            }
            rest = &prefixed[1..];
        }

        let number = match rest.split_once('/') {
            Some((_, bottom)) if bottom.starts_with(['+', '-']) => return None,
            Some((top, bottom)) => integer(top, radix)?.over(integer(bottom, radix)?).ok()?,
            None => match integer(rest, radix) {
                Some(whole) => whole,
                None if radix != 10 => return None,
                None if exact == Some(true) => float(rest).and_then(|_| exact_decimal(rest))?,
                None => Real(float(rest)?),
            },
        };
        Some(number.exact_only_if(exact != Some(false)))
    }

    /// Floats are always printed in decimal.
    pub fn to_text(&self, radix: u32, style: FloatStyle) -> String {
        match self {
            Int(n) if radix == 10 => n.to_string(),
            Int(n) => BigInt::from(*n).to_str_radix(radix),
            Big(n) => n.to_str_radix(radix),
            Ratio(r) => {
                format!("{}/{}", r.numer().to_str_radix(radix), r.denom().to_str_radix(radix))
            }
            Real(x) if x.is_nan() => "+nan.0".into(),
            Real(x) if x.is_infinite() => if *x > 0.0 { "+inf.0" } else { "-inf.0" }.into(),
            Real(x) if x.is_sign_negative() => format!("-{}", float_text(-x, style)),
            Real(x) => float_text(*x, style),
        }
    }
}

fn integer(text: &str, radix: u32) -> Option<Number> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !digits.chars().all(|c| c.is_digit(radix)) {
        return None;
    }
    let big = || BigInt::parse_bytes(text.as_bytes(), radix).map(Number::from);
    i64::from_str_radix(text, radix).ok().map(Int).or_else(big)
}

fn float(text: &str) -> Option<f64> {
    match text {
        "+inf.0" => Some(f64::INFINITY),
        "-inf.0" => Some(f64::NEG_INFINITY),
        "+nan.0" | "-nan.0" => Some(f64::NAN),
        // Rust would also take the symbols `inf` and `nan`.
        _ if text.bytes().all(|b| b.is_ascii_digit() || b"+-.eEdD".contains(&b)) => {
            text.replace(['d', 'D'], "e").parse().ok()
        }
        _ => None,
    }
}

/// `#e1.1` is 11/10, not the float nearest to it.
fn exact_decimal(text: &str) -> Option<Number> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = i64::from(exponent.parse::<i32>().ok()?) - fraction.len() as i64;
    let digits = integer(&format!("{whole}{fraction}"), 10)?;
    let scale = (exponent.abs() <= MAX_EXACT_EXPONENT).then(|| Int(10).expt(Int(exponent)))?;
    Some(digits.times(scale.ok()?))
}

/// The shortest digits that read back as `x`, which is finite and not negative.
fn float_text(x: f64, style: FloatStyle) -> String {
    let scientific = format!("{x:e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let digits = mantissa.replace('.', "").len() as i32;
    let plain = x.to_string();
    let whole = !plain.contains('.');

    match style {
        FloatStyle::Book if exponent >= 18 => scientific,
        FloatStyle::Book if whole => plain + ".",
        FloatStyle::Book if exponent >= 0 => plain,
        FloatStyle::Book if digits - exponent <= 18 => plain[1..].into(),
        FloatStyle::Book => scientific,
        FloatStyle::Racket
            if exponent >= 21
                || (exponent >= 14 && mantissa.len() + 4 < plain.len() + 2 && whole) =>
        {
            format!("{mantissa}e+{exponent}")
        }
        FloatStyle::Racket if exponent <= -5 => scientific,
        FloatStyle::Racket if whole => plain + ".0",
        FloatStyle::Racket => plain,
    }
}
