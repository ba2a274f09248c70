//! The garbage collector: mark what the roots reach, then slide it down over the gaps.
//!
//! Sliding needs no second space and no write barrier, and keeps objects in order of age.
//! Marks are bits in a side table, so a cell's new address is the number of marks below it.

use super::{Cell, Heap, Kind, Stop, Tag, Value, try_grow};

/// A heap of this many cells fits the processor's cache, so small programs do too.
pub(super) const SMALLEST_HEAP: usize = 1 << 15;
/// Up to this many cells, 96 MB, time matters more than memory.
const ROOMY_HEAP: usize = 12 << 20;

/// The marks of 64 cells.
#[derive(Clone, Copy, Default)]
struct Page {
    live: u64,
    /// Cells that hold a number's bits, which must not be taken for pointers.
    raw: u64,
    live_below: u32,
}

/// Where a collection moved everything.
pub struct Forwarding {
    pages: Vec<Page>,
    /// No cell below this one moves.
    first_gap: usize,
}

impl Forwarding {
    /// Marks a cell, and says whether it was unmarked.
    #[inline(always)]
    fn mark(&mut self, cell: usize, raw: bool) -> bool {
        let page = &mut self.pages[cell / 64];
        let bit = 1 << (cell % 64);
        let fresh = page.live & bit == 0;
        page.live |= bit;
        if raw {
            page.raw |= bit;
        }
        fresh
    }

    #[inline(always)]
    fn forward(&self, value: Value) -> Value {
        let cell = value.address();
        if cell < self.first_gap || !value.is_pointer() {
            return value;
        }
        let page = &self.pages[cell / 64];
        let below = match page.live {
            u64::MAX => cell % 64,
            live => (live & !(u64::MAX << (cell % 64))).count_ones() as usize,
        };
        value.moved_to(page.live_below as usize + below)
    }

    /// What became of a value that was not a root: `None` if it was garbage.
    pub fn survivor(&self, value: Value) -> Option<Value> {
        let is_live = |cell: usize| self.pages[cell / 64].live >> (cell % 64) & 1 != 0;
        (!value.is_pointer() || is_live(value.address())).then(|| self.forward(value))
    }
}

/// The values that have been met and are yet to be marked. It has a fixed size, since some data
/// would otherwise need half as much memory again.
struct Pending {
    values: Vec<Value>,
    /// A value did not fit, so some marked cell may point to an unmarked one.
    has_overflowed: bool,
    marked: u32,
}

impl Pending {
    #[inline(always)]
    fn push(&mut self, value: Value) {
        match self.values.len() < self.values.capacity() {
            true => self.values.push(value),
            false => self.has_overflowed = true,
        }
    }
}

/// The tests collect garbage at every safe point, so that a missed root shows. This counts those
/// points.
#[derive(Clone, Copy, Default)]
pub struct Stress(Option<u64>);

impl Stress {
    pub fn new(is_on: bool) -> Stress {
        Stress(is_on.then_some(0))
    }

    pub fn is_on(self) -> bool {
        self.0.is_some()
    }

    pub fn restart(&mut self) {
        *self = Stress::new(self.is_on());
    }

    /// Each time at first, and then ever less often, or large tests would never end.
    fn wants_collection(&mut self) -> bool {
        let Some(count) = &mut self.0 else { return false };
        *count += 1;
        *count < 512 || count.trailing_zeros() + 6 > count.ilog2()
    }
}

impl Heap {
    /// Asked at a safe point, by an evaluator that may need this many cells before the next.
    pub fn wants_collection(&mut self, cells: usize) -> bool {
        self.stress.wants_collection() || self.collection_due || !self.has_room(cells)
    }

    /// Frees whatever `roots` do not reach, and updates them. If it fails, nothing has changed.
    pub fn collect(&mut self, roots: &mut [&mut [Value]]) -> Result<Forwarding, Stop> {
        let mut marks = self.mark(roots)?;
        let mut live = 0;
        for page in &mut marks.pages {
            page.live_below = live;
            live += page.live.count_ones();
        }
        let full_pages = marks.pages.iter().take_while(|page| page.live == u64::MAX).count();
        marks.first_gap = full_pages * 64 + marks.pages[full_pages].live.trailing_ones() as usize;
        let before = self.cells.len();
        let live = live as usize;
        if marks.first_gap < live {
            roots
                .iter_mut()
                .flat_map(|roots| roots.iter_mut())
                .for_each(|root| *root = marks.forward(*root));
            self.slide(&marks);
        }
        self.cells.truncate(live);
        self.meter.burn(live / 4);
        self.collections += 1;
        self.collection_due = false;
        self.plan(before, roots.iter().map(|roots| roots.len()).sum());
        Ok(marks)
    }

    fn mark(&self, roots: &[&mut [Value]]) -> Result<Forwarding, Stop> {
        let mut marks = Forwarding { pages: Vec::new(), first_gap: 0 };
        let pages = self.cells.len() / 64 + 1;
        marks.pages.try_reserve_exact(pages).map_err(|_| Stop::Memory)?;
        marks.pages.resize(pages, Page::default());
        let mut pending = Pending { values: Vec::new(), has_overflowed: false, marked: 0 };
        pending.values.try_reserve_exact(pages + 16).map_err(|_| Stop::Memory)?;

        for &root in roots.iter().flat_map(|roots| roots.iter()).filter(|root| root.is_pointer()) {
            self.mark_from(root, &mut marks, &mut pending)?;
        }
        while std::mem::take(&mut pending.has_overflowed) {
            for (address, cell) in self.cells.iter().enumerate().rev() {
                let Page { live, raw, .. } = marks.pages[address / 64];
                let may_point = (live & !raw) >> (address % 64) & 1 != 0;
                for &part in cell.iter().filter(|part| may_point && part.is_pointer()) {
                    self.mark_from(part, &mut marks, &mut pending)?;
                }
            }
        }
        Ok(marks)
    }

    #[inline(always)]
    fn mark_from(
        &self,
        root: Value,
        marks: &mut Forwarding,
        pending: &mut Pending,
    ) -> Result<(), Stop> {
        let mut value = root;
        loop {
            let address = value.address();
            let is_number = value.has(Tag::Float) || value.has(Tag::Long);
            if marks.mark(address, is_number) && !is_number {
                pending.marked = pending.marked.wrapping_add(1);
                if pending.marked.is_multiple_of(1 << 18) {
                    self.meter.poll()?;
                }
                if value.has(Tag::Object) {
                    self.mark_object(value, marks, pending);
                } else {
                    let [car, cdr]: Cell = self.cells[address];
                    if car.is_pointer() && cdr.is_pointer() && car != cdr {
                        pending.push(cdr);
                    }
                    value = if car.is_pointer() { car } else { cdr };
                    if value.is_pointer() {
                        continue;
                    }
                }
            }
            let Some(next) = pending.values.pop() else { return Ok(()) };
            value = next;
        }
    }

    #[inline(always)]
    fn mark_object(&self, object: Value, marks: &mut Forwarding, pending: &mut Pending) {
        let raw = self.kind(object) == Some(Kind::BigInteger);
        let first = object.address() + 1;
        // Whole cells, because the padding after an odd field is updated like any other word.
        for cell in first..first + self.fields(object).len().div_ceil(2) {
            marks.mark(cell, raw);
            for field in self.cells[cell] {
                if !raw && field.is_pointer() {
                    pending.push(field);
                }
            }
        }
    }

    fn slide(&mut self, marks: &Forwarding) {
        let cells = &mut self.cells[..];
        let first_to_move = marks.first_gap as u32;
        let mut free = 0;
        for (number, page) in marks.pages.iter().enumerate() {
            // Old data stays where it is, and seldom points to anything that does not.
            let stays =
                |value: &Value| !value.is_pointer() | ((value.address() as u32) < first_to_move);
            if free + 64 <= marks.first_gap
                && cells[free..free + 64]
                    .as_flattened()
                    .iter()
                    .fold(true, |all, it| all & stays(it))
            {
                free += 64;
                continue;
            }
            let mut live = page.live;
            while live != 0 {
                let bit = live.trailing_zeros() as usize;
                let [car, cdr] = cells[number * 64 + bit];
                let is_raw = page.raw >> bit & 1 != 0;
                cells[free] =
                    if is_raw { [car, cdr] } else { [marks.forward(car), marks.forward(cdr)] };
                free += 1;
                live &= live - 1;
            }
        }
    }

    /// Decides how much may be allocated before the next collection: enough to pay for this
    /// one, and more while memory is no concern, or if it found little garbage.
    fn plan(&mut self, before: usize, roots: usize) {
        let live = self.cells.len();
        let work = live + roots / 2;
        let room = match work {
            ..0x4_0000 => 6 * work,
            _ if before - live < (before + roots) / 8 => 3 * work,
            _ => ROOMY_HEAP.saturating_sub(work).clamp(work / 2, 3 * work),
        };

        // Some is left over for what cannot wait for a collection, such as compiling a procedure.
        let reserve = (self.spare_cells() / 8).min(SMALLEST_HEAP);
        let mut room = room.max(SMALLEST_HEAP).min(self.spare_cells() - reserve);
        if self.cells.capacity() - live > 4 * room {
            self.cells.shrink_to(live + room);
        }
        while !self.has_room(room) && !try_grow(&mut self.cells, room) {
            room /= 2;
        }
        self.fit();
    }

    /// Whether so little is free after a collection that going on would mean little but collecting.
    pub fn is_choked(&self) -> bool {
        !self.has_room(self.cells.len() / 16 + 64)
    }
}
