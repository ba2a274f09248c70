//! Registers, and sets of them.

pub type Register = u16;

/// How many registers an instruction can name.
pub const WINDOW_SIZE: usize = 1 << Register::BITS;

/// In a call's window, this holds the address to return to, and afterwards the result.
pub const RETURN_ADDRESS: Register = 0;

/// Register 0 never holds a frame, so as an environment it stands for the global one.
pub const GLOBAL_ENVIRONMENT: Register = 0;

/// Only the first few registers are tracked. The others count as members of every set.
#[derive(Clone, Copy, Default)]
pub struct RegisterSet(u64);

impl RegisterSet {
    pub const TRACKED: usize = u64::BITS as usize;

    /// `count` registers in a row.
    pub fn run(first: Register, count: u16) -> RegisterSet {
        let ones = !u64::MAX.checked_shl(count.into()).unwrap_or(0);
        RegisterSet(ones.checked_shl(first.into()).unwrap_or(0))
    }

    pub fn with(self, register: Register) -> RegisterSet {
        self.union(RegisterSet::run(register, 1))
    }

    pub fn without(self, register: Option<Register>) -> RegisterSet {
        register.map_or(self, |register| RegisterSet(self.0 & !RegisterSet::run(register, 1).0))
    }

    pub fn union(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(self.0 | other.0)
    }

    #[inline(always)]
    pub fn contains(self, register: Register) -> bool {
        self.0.checked_shr(register.into()).is_none_or(|bits| bits & 1 == 1)
    }
}
