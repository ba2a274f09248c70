//! Hash tables: a vector of buckets, each a list of `(key . value)` entries.
//!
//! A table that compares by identity hashes addresses, which a collection changes. It
//! remembers when it last did so, and sorts its entries afresh when that is out of date.

use std::hash::{Hash, Hasher};

use super::{Allocated, Heap, Kind, Stop, Tag, Value};

const BUCKETS: usize = 0;
const COUNT: usize = 1;
/// `#f`, or the number of collections when addresses were hashed.
const HASHED_AT: usize = 2;

/// How many parts of a key are looked at, which also ends the walk on a cycle.
const HASHED_PARTS: usize = 1 << 16;

impl Heap {
    pub fn new_table(&mut self, by_content: bool) -> Allocated {
        let buckets = self.filled(Kind::Vector, 0, 8, Value::NIL)?;
        let table = self.filled(Kind::Table, by_content.into(), 3, Value::FALSE)?;
        self.fields_mut(table)[..2].copy_from_slice(&[buckets, Value::ZERO]);
        Ok(table)
    }

    pub fn table_count(&self, table: Value) -> Value {
        self.fields(table)[COUNT]
    }

    pub fn table_entries(&self, table: Value) -> Vec<Value> {
        self.fields(self.fields(table)[BUCKETS])
            .iter()
            .flat_map(|&bucket| self.cars(bucket))
            .collect()
    }

    pub fn table_get(&mut self, table: Value, key: Value) -> Result<Option<Value>, Stop> {
        Ok(self.find(table, key)?.1.and_then(|entry| self.cdr(entry)))
    }

    pub fn table_set(&mut self, table: Value, key: Value, value: Value) -> Result<(), Stop> {
        let count = self.table_count(table).index();
        if count > self.fields(self.fields(table)[BUCKETS]).len() {
            self.rehash(table, 2 * count)?;
        }
        let (bucket, entry) = self.find(table, key)?;
        if let Some(entry) = entry.and_then(|entry| self.pair_mut(entry)) {
            entry[1] = value;
            return Ok(());
        }
        let entry = self.cons(key, value)?;
        self.push_entry(self.fields(table)[BUCKETS], bucket, entry)?;
        *self.field(table, COUNT) = Value::from_index(count + 1);
        Ok(())
    }

    pub fn table_remove(&mut self, table: Value, key: Value) -> Result<(), Stop> {
        let (bucket, Some(entry)) = self.find(table, key)? else { return Ok(()) };
        let buckets = self.fields(table)[BUCKETS];
        let others: Vec<Value> =
            self.cars(self.fields(buckets)[bucket]).filter(|&other| other != entry).collect();
        *self.field(buckets, bucket) = self.list(&others, Value::NIL)?;
        *self.field(table, COUNT) = Value::from_index(self.table_count(table).index() - 1);
        Ok(())
    }

    /// The key's bucket, and its entry there.
    fn find(&mut self, table: Value, key: Value) -> Result<(usize, Option<Value>), Stop> {
        let hashed_at = self.fields(table)[HASHED_AT];
        if hashed_at.is_true() && hashed_at != Value::from_index(self.collections) {
            self.rehash(table, self.table_count(table).index() + 8)?;
        }
        let buckets = self.fields(table)[BUCKETS];
        let bucket = self.hash(table, key) % self.fields(buckets).len();
        for entry in self.cars(self.fields(buckets)[bucket]) {
            let other = self.car(entry).unwrap_or_default();
            if self.eqv(key, other) || (self.detail(table) == 1 && self.equal(key, other)?) {
                return Ok((bucket, Some(entry)));
            }
        }
        Ok((bucket, None))
    }

    fn rehash(&mut self, table: Value, size: usize) -> Result<(), Stop> {
        // Once it starts it must finish, so it pays first.
        self.reserve(2 * size + self.table_count(table).index())?;
        let buckets = self.filled(Kind::Vector, 0, size, Value::NIL)?;
        *self.field(table, HASHED_AT) = Value::FALSE;
        for entry in self.table_entries(table) {
            let bucket = self.hash(table, self.car(entry).unwrap_or_default()) % size;
            self.push_entry(buckets, bucket, entry)?;
        }
        *self.field(table, BUCKETS) = buckets;
        Ok(())
    }

    fn push_entry(&mut self, buckets: Value, bucket: usize, entry: Value) -> Result<(), Stop> {
        *self.field(buckets, bucket) =
            self.cell(Tag::Pair, [entry, self.fields(buckets)[bucket]])?;
        Ok(())
    }

    fn hash(&mut self, table: Value, key: Value) -> usize {
        let by_content = self.detail(table) == 1;
        let mut hasher = rustc_hash::FxHasher::default();
        let mut next = Some(key);
        let mut pending = Vec::new();

        for seen in 0..HASHED_PARTS {
            let Some(part) = next.take().or_else(|| pending.pop()) else { break };
            self.meter.burn((seen % 8 == 7).into());
            match (self.kind(part), self.pair(part)) {
                _ if !part.is_pointer() => part.hash(&mut hasher),
                _ if part.has(Tag::Float) || part.has(Tag::Long) => {
                    self.cells[part.address()].hash(&mut hasher)
                }
                (Some(Kind::BigInteger), _) => self.fields(part).hash(&mut hasher),
                (Some(Kind::Ratio), _) => pending.extend(self.fields(part)),
                (_, Some(pair)) if by_content => pending.extend(pair.iter().rev()),
                (Some(Kind::String), _) if by_content => self.fields(part).hash(&mut hasher),
                (Some(kind), _)
                    if by_content && (kind == Kind::Vector || self.is_transparent(part)) =>
                {
                    let room = HASHED_PARTS.saturating_sub(pending.len());
                    pending.extend(self.fields(part).iter().take(room));
                }
                _ => {
                    part.hash(&mut hasher);
                    *self.field(table, HASHED_AT) = Value::from_index(self.collections);
                }
            }
        }
        hasher.finish() as usize
    }
}
