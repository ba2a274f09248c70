//! What an instruction has met so far, as a guide to what it will meet.

/// A call with more callees than this is not worth guessing further.
const CALLEES: usize = 3;

/// The widest kind of number that has been met. The narrower, the less code it takes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Numbers {
    #[default]
    Small,
    /// Floats, and integers that fit the processor. Anything that went wrong counts as these.
    Boxed,
    Fractions,
}

#[derive(Clone, Copy, Default)]
pub struct Profile {
    /// How often the machine has come here without finding an execution procedure.
    pub visits: u8,
    pub numbers: Numbers,
    /// It has called something other than its `callees`.
    pub has_other_callees: bool,
    /// How often its test was false, and how often true.
    outcomes: [u8; 2],
    callees: [Option<u32>; CALLEES],
}

impl Profile {
    pub fn note_outcome(&mut self, truth: bool) {
        if self.outcomes[usize::from(truth)] == u8::MAX {
            self.outcomes = self.outcomes.map(|count| count / 2);
        }
        self.outcomes[usize::from(truth)] += 1;
    }

    pub fn chance_of_true(&self) -> f32 {
        let [if_false, if_true] = self.outcomes.map(|count| f32::from(count) + 1.0);
        if_true / (if_false + if_true)
    }

    /// `None` is a callee that a stretch cannot follow, such as a primitive.
    pub fn note_callee(&mut self, routine: Option<u32>) {
        match self.callees.iter_mut().find(|seen| seen.is_none() || **seen == routine) {
            Some(place) if routine.is_some() => *place = routine,
            _ => self.has_other_callees = true,
        }
    }

    /// The latest to appear comes first.
    pub fn callees(&self) -> impl Iterator<Item = u32> {
        self.callees.into_iter().flatten().rev()
    }
}
