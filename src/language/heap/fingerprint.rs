//! A number that sums up everything that some values lead to: contents, shape and sharing, but not
//! addresses. If it is the same before and after a computation, that changed nothing.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::{Heap, Kind, Tag, Value};

pub struct Fingerprint {
    pub sum: u64,
    objects: FxHashMap<Value, u32>,
}

impl Fingerprint {
    /// Good until the next collection.
    pub fn covers(&self, object: Value) -> bool {
        self.objects.contains_key(&object)
    }
}

impl Heap {
    pub fn fingerprint(&self, mut pending: Vec<Value>) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        let mut numbers: FxHashMap<Value, u32> = FxHashMap::default();
        while let Some(value) = pending.pop() {
            if !value.is_pointer() {
                value.hash(&mut hasher);
                continue;
            }
            let next = numbers.len() as u32;
            let number = *numbers.entry(value).or_insert(next);
            number.hash(&mut hasher);
            if number != next {
                continue;
            }

            match self.kind(value) {
                Some(Kind::String | Kind::BigInteger) => {
                    (self.detail(value), self.fields(value)).hash(&mut hasher)
                }
                Some(Kind::Continuation) => {}
                _ if value.has(Tag::Float) || value.has(Tag::Long) => {
                    self.cells[value.address()].hash(&mut hasher)
                }
                _ => {
                    (self.closure(value).map(|closure| closure.code), self.parts(value).len())
                        .hash(&mut hasher);
                    pending.extend(self.parts(value));
                }
            }
        }
        Fingerprint { sum: hasher.finish(), objects: numbers }
    }
}
