//! The stretches that have been made, and when to make another.

use super::assemble::assemble;
use super::link::Procedure;
use super::profile::Profile;
use crate::fast::compile::code::Code;

/// Holds the execution procedures to about ten megabytes.
const MAX_INSTRUCTIONS: usize = 200_000;

/// Any stretch can be forgotten at any time: its instructions are then done one by one again.
pub struct Stretches {
    /// Each is at the address that it starts from.
    pub(super) procedures: Vec<Option<Procedure>>,
    /// One for each instruction.
    pub(super) profiles: Vec<Profile>,
    /// How many visits make an address worth a stretch.
    pub visits_needed: u8,
    starts: Vec<usize>,
    instructions: usize,
}

impl Stretches {
    pub fn new(visits_needed: u8) -> Stretches {
        Stretches {
            procedures: Vec::new(),
            profiles: Vec::new(),
            visits_needed,
            starts: Vec::new(),
            instructions: 0,
        }
    }

    /// Makes room for the instructions that have been added.
    pub(super) fn keep_up_with(&mut self, code: &Code) {
        self.profiles.resize(code.ops.len(), Profile::default());
        self.procedures.resize_with(code.ops.len(), || None);
    }

    /// Call this when instructions are patched, or routines stop using those that they had.
    pub fn forget_all(&mut self) {
        for address in std::mem::take(&mut self.starts) {
            self.forget(address);
        }
        self.instructions = 0;
    }

    pub(super) fn forget(&mut self, address: usize) {
        self.procedures[address] = None;
        self.profiles[address].visits = 0;
    }

    pub(super) fn visit(&mut self, code: &Code, address: usize) {
        let visits = &mut self.profiles[address].visits;
        *visits = visits.saturating_add(1);
        if *visits != self.visits_needed {
            return;
        }

        if self.instructions > MAX_INSTRUCTIONS {
            self.forget_all();
        }
        let (procedure, size) = assemble(code, &self.profiles, address as u32);
        self.procedures[address] = Some(procedure);
        self.starts.push(address);
        self.instructions += size;
    }
}
