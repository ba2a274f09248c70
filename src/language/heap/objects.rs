//! Objects of more than one cell: a header, and then fields, two to a cell.

use super::{Allocated, Cell, Heap, Stop, Tag, Value};

/// What an object with a header is. The header holds the number of fields, the kind, and one
/// more number, the detail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Vector,
    /// One character a field.
    String,
    /// Raw digits; the detail is 1 if it is negative.
    BigInteger,
    /// Numerator and denominator.
    Ratio,
    /// The enclosing frame, then the variables. The detail says which block's frame it is.
    Frame,
    /// Whether it has been forced, then its value or the procedure that computes it.
    Promise,
    /// Its type, `(name field ...)`, then its fields.
    Record,
    Table,
    /// What has been written to it, as strings, newest first.
    Port,
    /// Several values, or none.
    Values,
    Continuation,
}

const KINDS: [Kind; 11] = {
    use Kind::*;
    [Vector, String, BigInteger, Ratio, Frame, Promise, Record, Table, Port, Values, Continuation]
};

impl Heap {
    /// A new object, if there is room without growing. `fill` gives its fields, two at a time.
    #[inline(always)]
    pub fn try_object(
        &mut self,
        kind: Kind,
        detail: u32,
        fields: usize,
        fill: impl Fn(usize) -> Cell,
    ) -> Option<Value> {
        let address = self.cells.len();
        let cells = fields.div_ceil(2);
        if !self.has_room(1 + cells) {
            return None;
        }
        let header = [fields, (detail as usize) << 4 | kind as usize].map(Value::from_index);
        self.try_cell(Tag::Object, header)?;
        for cell in 0..cells {
            self.try_cell(Tag::Object, fill(cell))?;
        }
        Some(Value::pointer(Tag::Object, address))
    }

    pub fn filled(&mut self, kind: Kind, detail: u32, fields: usize, fill: Value) -> Allocated {
        if fields > self.spare_bytes() {
            return Err(Stop::Memory);
        }
        self.meter.charge(fields / 8)?;
        self.reserve(1 + fields.div_ceil(2))?;
        self.try_object(kind, detail, fields, |_| [fill; 2]).ok_or(Stop::Memory)
    }

    pub fn object(&mut self, kind: Kind, fields: &[Value]) -> Allocated {
        let object = self.filled(kind, 0, fields.len(), Value::ZERO)?;
        self.fields_mut(object).copy_from_slice(fields);
        Ok(object)
    }

    #[inline(always)]
    pub fn kind(&self, value: Value) -> Option<Kind> {
        KINDS.get(self.cells.get(value.address_if(Tag::Object))?[1].index() & 15).copied()
    }

    pub fn detail(&self, object: Value) -> usize {
        self.cells[object.address()][1].index() >> 4
    }

    /// The fields of `value`, if it is an object of this kind.
    #[inline(always)]
    pub fn fields_of(&self, value: Value, kind: Kind) -> Option<&[Value]> {
        (self.kind(value)? == kind).then(|| self.fields(value))
    }

    #[inline(always)]
    pub fn fields(&self, object: Value) -> &[Value] {
        let length = self.cells[object.address()][0].index();
        &self.cells[object.address() + 1..].as_flattened()[..length]
    }

    #[inline(always)]
    pub fn fields_mut(&mut self, object: Value) -> &mut [Value] {
        let length = self.cells[object.address()][0].index();
        &mut self.cells[object.address() + 1..].as_flattened_mut()[..length]
    }

    /// One field of an object that is known to have it.
    #[inline(always)]
    pub fn field(&mut self, object: Value, index: usize) -> &mut Value {
        self.try_field(object, index).expect("the object has the field")
    }

    /// The same, for a caller that must not panic.
    #[inline(always)]
    pub fn try_field(&mut self, object: Value, index: usize) -> Option<&mut Value> {
        self.cells.as_flattened_mut().get_mut(2 * object.address() + 2 + index)
    }

    /// The values that this one holds directly.
    pub fn parts(&self, value: Value) -> &[Value] {
        match self.kind(value) {
            Some(Kind::String | Kind::BigInteger) => &[],
            Some(_) => self.fields(value),
            None if value.has(Tag::Pair) => &self.cells[value.address()],
            None if value.has(Tag::Closure) => &self.cells[value.address()][1..],
            None => &[],
        }
    }

    pub fn copy_fields(
        &mut self,
        from: Value,
        range: std::ops::Range<usize>,
        to: Value,
        at: usize,
    ) {
        let from = 2 * from.address() + 2;
        let to = 2 * to.address() + 2;
        self.cells.as_flattened_mut().copy_within(from + range.start..from + range.end, to + at);
    }

    pub fn new_string(&mut self, text: &str) -> Allocated {
        let string = self.filled(Kind::String, 0, text.chars().count(), Value::ZERO)?;
        self.fields_mut(string)
            .iter_mut()
            .zip(text.chars())
            .for_each(|(field, c)| *field = c.into());
        Ok(string)
    }

    pub fn string(&self, value: Value) -> Option<String> {
        Some(self.fields_of(value, Kind::String)?.iter().filter_map(|c| c.as_char()).collect())
    }
}
