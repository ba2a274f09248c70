//! Which calls the debugger is to stop at: those of some procedures, and the next one after a step.

use crate::language::expand::core::Lambda;
use crate::language::heap::Value;
use crate::language::runtime::{Result, Runtime};
use crate::language::source::{Symbol, printable};

#[derive(Default)]
pub struct Stops {
    pub names: Vec<Symbol>,
    pub motion: Motion,
    /// The user's call that was entered last.
    pub latest: Option<Entry>,
    is_due: bool,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub name: Option<Symbol>,
    pub depth: usize,
}

#[derive(Clone, Copy, Default)]
pub enum Motion {
    /// Stop only for one of the names.
    #[default]
    Run,
    /// Stop at the next call.
    Step,
    /// Let the next call run to its end, and then step.
    OverNext,
    /// The same for this call.
    Over(Entry),
}

impl Stops {
    pub fn is_idle(&self) -> bool {
        self.names.is_empty() && matches!(self.motion, Motion::Run)
    }

    /// Whether the call that was just entered is to stop.
    pub fn is_due(&mut self) -> bool {
        std::mem::take(&mut self.is_due)
    }

    pub fn entered(&mut self, lambda: &Lambda, depth: usize) {
        if lambda.block.in_library {
            return;
        }
        let entry = Entry { name: lambda.name.get(), depth };
        self.latest = Some(entry);
        match self.motion {
            Motion::OverNext => self.motion = Motion::Over(entry),
            // A continuation has jumped out of it.
            Motion::Over(call) if depth < call.depth => self.motion = Motion::Step,
            _ => {}
        }
        self.is_due = matches!(self.motion, Motion::Step)
            || entry.name.is_some_and(|it| self.names.contains(&it));
    }

    pub fn leaving(&mut self, runtime: &mut Runtime, value: Value, depth: usize) -> Result<()> {
        let Motion::Over(call) = self.motion else { return Ok(()) };
        if depth <= call.depth {
            self.motion = Motion::Step;
        }
        if depth == call.depth {
            let who = call.name.map_or("The lambda".into(), |name| format!("`{name}`"));
            let gave = if value == Value::UNSPECIFIED {
                "no value".into()
            } else {
                runtime.brief(value, 200)
            };
            let start = if runtime.host.is_mid_line() { "\n" } else { "" };
            runtime
                .host
                .write(&format!("{start}{}\n", printable(&format!("{who} gave {gave}"))))?;
        }
        Ok(())
    }
}
