//! The stack: the windows of the calls in progress, one above another.
//!
//! ```text
//!   BENEATH   OLDEST_WINDOW             base
//!   ▼         ▼                         ▼
//! [ rest    | UNDERFLOW  a  b  ... | return  x  ... | stale words ... ]
//! ```
//!
//! `rest` is a continuation that holds still older calls, or `()`. Every word is always a valid
//! value, if perhaps a stale one: return addresses are small integers, and a collection wipes
//! everything above the top.

use std::ops::{Deref, DerefMut};

use crate::fast::compile::code::{Code, RegisterSet, UNDERFLOW, WINDOW_SIZE};
use crate::language::heap::{Heap, Stop, Value, try_grow};

pub const BENEATH: usize = 0;
pub const OLDEST_WINDOW: usize = 1;

/// The smallest stack has this many words: a whole window, and room for it to move up a little.
const SMALLEST: usize = WINDOW_SIZE + (1 << 12);

pub struct Stack(Vec<Value>);

impl Deref for Stack {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.0
    }
}

impl DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut [Value] {
        &mut self.0
    }
}

impl Stack {
    pub fn new() -> Stack {
        Stack(vec![Value::ZERO; SMALLEST])
    }

    /// Makes sure that a window fits at `base`, within the limit that the heap shares.
    pub fn make_room(&mut self, heap: &mut Heap, base: usize) -> Result<(), Stop> {
        let words = &mut self.0;
        if base + WINDOW_SIZE < words.len() {
            return Ok(());
        }

        let length = base + SMALLEST;
        if length > words.capacity() {
            // Leaving the heap a little saves a pointless collection, with a vast stack to scan.
            let spare = heap.spare_bytes().saturating_sub(1 << 18) / size_of::<Value>();
            let wanted = (length + length / 4).min(words.capacity() + spare).min(1 << 30);
            if wanted < length || !try_grow(words, wanted - words.len()) {
                return Err(Stop::Memory);
            }
            heap.stack_bytes = words.capacity() * size_of::<Value>();
            heap.fit();
            heap.publish_size();
        }

        // A good deal at a time, since each time takes the slow way.
        words.resize((length + base / 32).min(words.capacity()), Value::ZERO);
        Ok(())
    }

    /// Forgets the words from `top` on, and gives back their memory if that is worth while.
    pub fn wipe_above(&mut self, heap: &mut Heap, top: usize) {
        let words = &mut self.0;
        words.truncate(top + SMALLEST);
        words[top..].fill(Value::ZERO);
        if words.capacity() > 4 * words.len() && heap.stack_bytes > heap.limit / 64 {
            words.shrink_to_fit();
        }
        heap.stack_bytes = words.capacity() * size_of::<Value>();
    }
}

/// Forgets what the calls below `window` will not use again. The last goes on at `resume`.
pub fn clear_dead_registers(
    code: &Code,
    words: &mut [Value],
    mut window: usize,
    mut resume: usize,
) {
    while resume != UNDERFLOW {
        let base = window - code.window_before(resume);
        keep_only(code.sites[resume].live, &mut words[base..window]);
        window = base;
        resume = words[base].index();
    }
}

/// What takes no memory is left, for an error to show. The rest is marked as no longer known.
pub fn keep_only(live: RegisterSet, registers: &mut [Value]) {
    for (number, register) in registers.iter_mut().take(RegisterSet::TRACKED).enumerate() {
        let is_kept = live.contains(number as u16) || !register.is_pointer();
        *register = if is_kept { *register } else { Value::UNASSIGNED };
    }
}
