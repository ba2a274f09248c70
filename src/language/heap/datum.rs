//! Between syntax and values: `quote` and `read` go one way, `eval` the other.

use std::rc::Rc;

use super::{Allocated, Heap, Kind, Value};
use crate::language::number::Number;
use crate::language::read::{Datum, Name, Syntax};
use crate::language::source::{MAX_NESTING, Span, deeper};

impl Value {
    /// The value of a datum that needs no cell.
    pub fn of_simple(datum: &Datum) -> Option<Value> {
        match datum {
            Datum::Boolean(truth) => Some((*truth).into()),
            Datum::Char(character) => Some((*character).into()),
            Datum::Name(name) => Some(name.symbol.into()),
            Datum::List(items) if items.is_empty() => Some(Value::NIL),
            Datum::Number(number) if let Number::Int(n) = **number => Value::small(n),
            _ => None,
        }
    }
}

impl Heap {
    pub fn new_datum(&mut self, syntax: &Syntax, constants: &[Value]) -> Allocated {
        match &syntax.datum {
            Datum::Number(number) => self.new_number(Number::clone(number)),
            Datum::String(text) => self.new_string(text),
            Datum::Embedded(index) => Ok(constants[*index as usize]),
            Datum::List(items) | Datum::Dotted(items) | Datum::Vector(items) => {
                self.meter.charge(1)?;
                let parts = items.iter().map(|item| deeper(|| self.new_datum(item, constants)));
                let parts: Vec<Value> = parts.collect::<Result<_, _>>()?;
                match (&syntax.datum, parts.split_last()) {
                    (Datum::Vector(_), _) => self.object(Kind::Vector, &parts),
                    (Datum::Dotted(_), Some((&tail, front))) => self.list(front, tail),
                    _ => self.list(&parts, Value::NIL),
                }
            }
            simple => Ok(Value::of_simple(simple).unwrap_or_default()),
        }
    }

    /// `value` as code, all of it placed at `span`; `None` if it is circular, or too deep or
    /// large. Objects that have no written form are added to `constants`.
    pub fn to_syntax(
        &self,
        value: Value,
        span: Span,
        constants: &mut Vec<Value>,
    ) -> Option<Syntax> {
        let mut budget = (self.spare_bytes() / 256).min(1 << 22);
        self.syntax_within(value, span, constants, MAX_NESTING, &mut budget)
    }

    fn syntax_within(
        &self,
        value: Value,
        span: Span,
        constants: &mut Vec<Value>,
        depth: usize,
        budget: &mut usize,
    ) -> Option<Syntax> {
        *budget = budget.checked_sub(1)?;
        let datum = if let Some(symbol) = value.as_symbol() {
            Datum::Name(Name::plain(symbol))
        } else if let Some(number) = self.number(value) {
            Datum::Number(Rc::new(number))
        } else if value == Value::TRUE || value == Value::FALSE {
            Datum::Boolean(value.is_true())
        } else if value == Value::NIL || self.pair(value).is_some() {
            let depth = depth.checked_sub(1)?;
            let mut convert =
                |part: Value| deeper(|| self.syntax_within(part, span, constants, depth, budget));
            let mut items = Vec::new();
            let mut rest = value;
            while let Some([car, cdr]) = self.pair(rest) {
                items.push(convert(car)?);
                rest = cdr;
            }
            return Some(if rest == Value::NIL {
                Syntax::list(items, span)
            } else {
                Syntax::dotted(items, convert(rest)?, span)
            });
        } else if let Some(character) = value.as_char() {
            Datum::Char(character)
        } else {
            constants.push(value);
            Datum::Embedded(constants.len() as u32 - 1)
        };
        Some(Syntax::new(datum, span))
    }
}
