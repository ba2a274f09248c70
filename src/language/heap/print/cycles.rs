//! Finds the objects that need a label, because they contain themselves.

use rustc_hash::FxHashMap;

use super::Printer;
use crate::language::heap::{Kind, Stop, Value};

/// For each object that a cycle returns to, its label once it has been printed.
type Labels = FxHashMap<Value, Option<usize>>;

impl Printer<'_> {
    /// The parts of a value that are printed with it.
    fn part(&self, value: Value, index: usize) -> Option<Value> {
        match (self.heap.pair(value), self.heap.kind(value)) {
            (Some(pair), _) => pair.get(index).copied(),
            (_, Some(Kind::Vector | Kind::Record)) => self.heap.fields(value).get(index).copied(),
            _ => None,
        }
    }

    /// A depth-first walk, which meets such an object while it is still inside it.
    pub(super) fn cycles(&self, root: Value) -> Result<Labels, Stop> {
        let mut labels = Labels::default();
        if self.part(root, 0).is_none() || self.ends(root)? {
            return Ok(labels);
        }
        let mut is_open: FxHashMap<Value, bool> = [(root, true)].into_iter().collect();
        let mut path = vec![(root, 0)];

        while let Some((value, index)) = path.pop().filter(|_| is_open.len() / 4 < self.room) {
            self.heap.meter.poll()?;
            is_open.try_reserve(1).map_err(|_| Stop::Memory)?;
            let Some(part) = self.part(value, index) else {
                is_open.insert(value, false);
                continue;
            };
            path.push((value, index + 1));
            match is_open.get(&part) {
                Some(true) => drop(labels.insert(part, None)),
                None if part.is_pointer() => {
                    is_open.insert(part, true);
                    path.push((part, 0));
                }
                _ => {}
            }
        }
        Ok(labels)
    }

    /// A quick way to rule out cycles: a walk that remembers nothing comes to an end.
    fn ends(&self, root: Value) -> Result<bool, Stop> {
        let mut pending = vec![root];
        let mut patience = (2 * self.heap.cells.len()).min(self.room);
        while let Some(value) = pending.pop() {
            self.heap.meter.poll()?;
            for part in (0..).map_while(|index| self.part(value, index)) {
                if patience == 0 || pending.len() > 1 << 20 {
                    return Ok(false);
                }
                patience -= 1;
                pending.extend(Some(part).filter(|part| part.is_pointer()));
            }
            // Cars first, so that a long list of lists leaves little pending.
            if let (Some([car, cdr]), [.., below, top]) = (self.heap.pair(value), &mut pending[..])
                && (car, cdr) == (*below, *top)
            {
                std::mem::swap(below, top);
            }
        }
        Ok(true)
    }
}
