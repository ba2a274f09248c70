//! What makes the machine give up some of its speed. The mode follows from who is watching, and
//! can change in the middle of a program, because closures hold the same frames in every mode.

use super::{Machine, Observer};
use crate::fast::compile::Mode;
use crate::language::heap::Value;
use crate::language::runtime::Result;

impl Machine {
    /// Gives the observer that there was.
    pub fn set_observer(
        &mut self,
        observer: Option<Box<dyn Observer>>,
    ) -> Result<Option<Box<dyn Observer>>> {
        let before = std::mem::replace(&mut self.observer, observer);
        self.choose_mode()?;
        Ok(before)
    }

    /// Says whether every call must make its frame, and gives what was said before.
    pub fn set_needs_frames(&mut self, needs_frames: bool) -> Result<bool> {
        let before = std::mem::replace(&mut self.needs_frames, needs_frames);
        self.choose_mode()?;
        Ok(before)
    }

    /// Lets a procedure switch between processes, or with `#f` ends that. Gives the one that there was.
    pub fn schedule(&mut self, scheduler: Value) -> Result<Value> {
        let before = std::mem::replace(&mut self.scheduler, scheduler);
        self.choose_mode().and(Ok(before))
    }

    fn choose_mode(&mut self) -> Result<()> {
        let needed = if self.scheduler.is_true() {
            Mode::Interleaved
        } else if self.observer.as_ref().is_some_and(|it| it.may_interrupt()) {
            Mode::Debugged
        } else if self.needs_frames {
            Mode::Reference
        } else if self.observer.is_some() {
            Mode::Counted
        } else {
            Mode::Optimised
        };
        let mode = needed.max(self.least_mode);
        if std::mem::replace(&mut self.mode, mode) == mode {
            return Ok(());
        }

        // A stretch may have followed a call into the old mode's instructions.
        self.stretches.forget_all();
        // An observer should see the calls that optimised code in progress would leave out.
        if self.observer.is_some() {
            (0..self.assumptions.len()).try_for_each(|index| self.retract(index))?;
        }
        for (entry, routine) in self.code.entries.iter_mut().zip(&self.code.routines) {
            entry.address = routine.addresses[mode as usize];
        }
        Ok(())
    }
}
