//! The limit on the depth of a recursion.
//!
//! No call is counted as it is made. Instead the user's calls on the stack are counted whenever it
//! passes a mark, and the mark is then moved to where calls like those would reach the limit.

use super::Machine;
use crate::language::heap::Stop;
use crate::language::runtime::{Result, Runtime};

impl Machine {
    /// The number of words that the stack may have before its calls are next counted.
    pub(super) fn words_allowed(&self, runtime: &Runtime) -> usize {
        // Every call takes at least one word.
        self.depth_mark.max(runtime.max_depth)
    }

    pub(super) fn check_depth(&mut self, runtime: &mut Runtime) -> Result<()> {
        let words = self.depth(&runtime.heap);
        runtime.stack_depth = words;
        if words <= self.words_allowed(runtime) {
            return Ok(());
        }
        let calls = self.count_users_calls(&runtime.heap);
        if calls > runtime.max_depth {
            return Err(Stop::Depth.into());
        }
        let at_the_limit =
            (words as u64).saturating_mul(runtime.max_depth as u64 + 1) / (calls as u64).max(1);
        let at_the_limit = usize::try_from(at_the_limit).unwrap_or(usize::MAX);
        self.depth_mark = at_the_limit.clamp(words + words / 64 + 1, words.saturating_mul(4) + 1);
        Ok(())
    }
}
