//! Procedures and the frames of their environments, as they lie in the heap.
//!
//! ```text
//! closure:  [ code | environment ]
//! frame:    [ header, with the block's number ][ enclosing frame | variable 0 ][ variable 1 | ...
//! ```

use super::{Allocated, Heap, Kind, Stop, Tag, Value};

/// A compound procedure.
#[derive(Clone, Copy)]
pub struct Closure {
    /// The number of its `lambda`.
    pub code: usize,
    pub environment: Value,
}

/// Where the fields of a frame are.
const ENCLOSING: usize = 0;
pub const VARIABLES: usize = 1;

impl Heap {
    /// A new closure, if there is room without growing.
    #[inline(always)]
    pub fn try_closure(&mut self, code: u32, environment: Value) -> Option<Value> {
        self.try_cell(Tag::Closure, [Value::from_index(code as usize), environment])
    }

    pub fn new_closure(&mut self, code: u32, environment: Value) -> Allocated {
        self.reserve(1)?;
        self.try_closure(code, environment).ok_or(Stop::Memory)
    }

    #[inline(always)]
    pub fn closure(&self, value: Value) -> Option<Closure> {
        let cell = self.cells.get(value.address_if(Tag::Closure))?;
        Some(Closure { code: cell[0].index(), environment: cell[1] })
    }

    /// A frame of `size` variables, if there is room without growing. Those beyond the `initial`
    /// values are unassigned.
    #[inline(always)]
    pub fn try_frame(
        &mut self,
        block: u32,
        enclosing: Value,
        size: usize,
        initial: &[Value],
    ) -> Option<Value> {
        let value = |index: usize| initial.get(index).copied().unwrap_or(Value::UNASSIGNED);
        self.try_object(Kind::Frame, block, VARIABLES + size, |cell| {
            [if cell == 0 { enclosing } else { value(2 * cell - 1) }, value(2 * cell)]
        })
    }

    pub fn new_frame(
        &mut self,
        block: u32,
        enclosing: Value,
        size: usize,
        initial: &[Value],
    ) -> Allocated {
        self.reserve(size / 2 + 2)?;
        self.try_frame(block, enclosing, size, initial).ok_or(Stop::Memory)
    }

    pub fn enclosing_frame(&self, frame: Value) -> Value {
        self.fields(frame)[ENCLOSING]
    }

    pub fn variables(&self, frame: Value) -> &[Value] {
        &self.fields(frame)[VARIABLES..]
    }

    pub fn variables_mut(&mut self, frame: Value) -> &mut [Value] {
        &mut self.fields_mut(frame)[VARIABLES..]
    }

    /// The variable at a lexical address (section 5.5.6), for a caller that must not panic.
    #[inline(always)]
    pub fn try_variable(&mut self, frame: Value, depth: u32, index: u32) -> Option<&mut Value> {
        let frame =
            (0..depth).try_fold(frame, |frame, _| self.try_field(frame, ENCLOSING).copied())?;
        self.try_field(frame, VARIABLES + index as usize)
    }
}
