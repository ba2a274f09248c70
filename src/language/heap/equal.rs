//! The three kinds of sameness. All of them end, even on circular structures.

use rustc_hash::FxHashSet;

use super::{Heap, Kind, Stop, Tag, Value};

impl Heap {
    /// `eq?`: the same object. Programs count on it for integers of a machine word, as other
    /// Schemes allow, though here the larger ones have cells.
    #[inline(always)]
    pub fn identical(&self, a: Value, b: Value) -> bool {
        a == b || (a.has(Tag::Long) && self.integer(a) == self.integer(b))
    }

    /// `eqv?`: the same object, or numbers of the same exactness and value.
    #[inline(always)]
    pub fn eqv(&self, a: Value, b: Value) -> bool {
        a == b || (a.is_pointer() && !a.has(Tag::Pair) && self.are_one_number(a, b))
    }

    #[cold]
    fn are_one_number(&self, a: Value, b: Value) -> bool {
        match (self.number(a), self.number(b)) {
            (Some(x), Some(y)) if x.is_exact() || y.is_exact() => x == y,
            (Some(x), Some(y)) => x.to_f64().to_bits() == y.to_f64().to_bits(),
            _ => false,
        }
    }

    pub fn equal(&self, mut a: Value, mut b: Value) -> Result<bool, Stop> {
        let mut pending: Vec<(Value, Value)> = Vec::new();
        // Comparisons that are under way may be assumed to succeed. Remembering them is slow,
        // so it starts only after more of them than data without sharing could need.
        let mut assumed: FxHashSet<(Value, Value)> = FxHashSet::default();
        let mut patience = self.cells.len();

        loop {
            self.meter.charge(1)?;
            patience = patience.saturating_sub(1);
            if patience == 0 {
                assumed.try_reserve(1).map_err(|_| Stop::Memory)?;
            }
            if !self.eqv(a, b) && (patience > 0 || assumed.insert((a, b))) {
                if let (Some(x), Some(y)) = (self.pair(a), self.pair(b)) {
                    if !x[0].is_pointer() {
                        if x[0] != y[0] {
                            return Ok(false);
                        }
                        (a, b) = (x[1], y[1]);
                        continue;
                    }
                    pending.try_reserve(2).map_err(|_| Stop::Memory)?;
                    pending.extend([(x[1], y[1]), (x[0], y[0])]);
                } else {
                    let comparable = self.kind(a).filter(|&kind| {
                        matches!(kind, Kind::String | Kind::Vector) || self.is_transparent(a)
                    });
                    let Some(y) = comparable.and_then(|kind| self.fields_of(b, kind)) else {
                        return Ok(false);
                    };
                    let x = self.fields(a);
                    self.meter.charge(x.len() / 8)?;
                    if x.len() != y.len() || (self.kind(a) == Some(Kind::String) && x != y) {
                        return Ok(false);
                    }
                    patience = patience.saturating_sub(x.len() / 2);
                    pending.try_reserve(x.len()).map_err(|_| Stop::Memory)?;
                    pending
                        .extend(x.iter().copied().zip(y.iter().copied()).filter(|(x, y)| x != y));
                }
            }
            let Some(next) = pending.pop() else { return Ok(true) };
            (a, b) = next;
        }
    }

    /// Whether this is a record that is compared and printed by its fields.
    pub(super) fn is_transparent(&self, value: Value) -> bool {
        self.kind(value) == Some(Kind::Record) && self.detail(value) == 1
    }
}
