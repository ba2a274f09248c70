//! The text of a value that is printed without its parts.

use super::{Printer, Style};
use crate::language::heap::{Cost, Kind, Stop, Tag, Value};
use crate::language::read::{CHARACTER_NAMES, Dialect, is_written_as_a_code, quoted, written_name};
use crate::language::source::thousands;

/// With less room than this, a value is only being pointed out.
const GLIMPSE: usize = 1000;

impl Printer<'_> {
    pub(super) fn record_name(&self, record: Value) -> String {
        let name = self.heap.car(self.heap.fields(record)[0]).and_then(Value::as_symbol);
        name.map_or(String::new(), |name| name.text().trim_matches(['<', '>']).to_owned())
    }

    pub(super) fn atom(&self, value: Value, style: Style) -> Result<String, Stop> {
        let heap = self.heap;
        let plain = style == Style::Display;
        let opaque = |what: &str| match self.dialect {
            Dialect::Book => format!("#[{what}]"),
            _ => format!(
                "#<{}>",
                what.replacen("compound-", "", 1)
                    .replacen("compiled-", "", 1)
                    .replacen(' ', ":", 1)
            ),
        };

        Ok(if let Some(number) = heap.number(value) {
            let floats = self.dialect.float_style();
            match number.bits() {
                // A glimpse, as in a report, must be had even when the steps have run out.
                ..=64 if self.room < GLIMPSE => number.to_text(10, floats),
                bits @ 0x1_0000.. if self.room < GLIMPSE => opaque(&format!(
                    "number of about {} digits",
                    thousands(bits * 30_103 / 100_000)
                )),
                bits => {
                    heap.calculate(bits, Cost::Quadratic, move || number.to_text(10, floats))?
                }
            }
        } else if let Some(symbol) = value.as_symbol() {
            let name = symbol.text();
            if plain { name.to_string() } else { written_name(&name) }
        } else if let Some(string) = heap.string(value) {
            if plain { string } else { quoted(&string, '"') }
        } else if let Some(character) = value.as_char() {
            match CHARACTER_NAMES.iter().find(|(_, named)| *named == character) {
                _ if plain => character.into(),
                Some((name, _)) => format!("#\\{name}"),
                None if is_written_as_a_code(character) => {
                    format!("#\\x{:x}", u32::from(character))
                }
                None => format!("#\\{character}"),
            }
        } else if value.has(Tag::Closure) || value.as_primitive().is_some() {
            let sort =
                if value.has(Tag::Closure) { "compound-procedure" } else { "compiled-procedure" };
            opaque(
                &self
                    .names
                    .procedure_name(value)
                    .map_or(sort.into(), |name| format!("{sort} {name}")),
            )
        } else {
            match (value, heap.kind(value)) {
                (Value::TRUE, _) => "#t".into(),
                (Value::FALSE, _) => "#f".into(),
                (Value::NIL, _) => "()".into(),
                (Value::END_OF_FILE, _) => opaque("eof"),
                (_, Some(Kind::Record)) => opaque(&self.record_name(value)),
                (_, Some(Kind::Table)) => opaque("hash-table"),
                (_, Some(kind)) => opaque(&format!("{kind:?}").to_lowercase()),
                _ if self.dialect == Dialect::Book => "#!unspecific".into(),
                _ => "#<void>".into(),
            }
        })
    }
}
