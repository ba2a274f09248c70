//! Calls and their results, indented by depth: the shapes of section 1.2.

use rustc_hash::FxHashMap;

use crate::tools::draw::cut;

use crate::language::expand::core::Lambda;
use crate::language::heap::Value;

use crate::fast::machine::Observer;

use crate::language::runtime::{Result, Runtime};
use crate::language::source::{Symbol, counted, printable};

/// Each top-level form may show this many.
const MAX_LINES: usize = 400;

#[derive(Default)]
pub struct Tracer {
    /// The names that are traced, and whether each has been called.
    pub names: FxHashMap<Symbol, bool>,
    /// Trace every procedure that the user has named.
    pub everything: bool,
    /// The depths of the traced calls in progress.
    open: Vec<usize>,
    lines: usize,
    /// This counts each procedure's calls in this top-level form, in the order of their first
    /// calls.
    calls: Vec<(Symbol, usize)>,
}

impl Tracer {
    pub fn is_idle(&self) -> bool {
        self.names.is_empty() && !self.everything
    }

    fn line(
        &mut self,
        runtime: &mut Runtime,
        text: impl FnOnce(&Runtime, usize) -> String,
    ) -> Result<()> {
        self.lines += 1;
        if self.lines > MAX_LINES {
            return Ok(());
        }
        let level = self.open.len() - 1;
        let width = runtime.host.screen().width;
        let deepest = width / 4;

        let indent = if level <= deepest {
            "| ".repeat(level)
        } else {
            format!("{}[{level}] ", "| ".repeat(deepest))
        };

        let start = if runtime.host.is_mid_line() { "\n" } else { "" };
        let room = width.saturating_sub(indent.len());
        Ok(runtime.host.write(&format!("{start}{indent}{}\n", cut(&text(runtime, room), room)))?)
    }

    /// A continuation may have jumped out of some calls.
    fn forget_deeper_than(&mut self, depth: usize) {
        while self.open.pop_if(|open| *open > depth).is_some() {}
    }
}

impl Observer for Tracer {
    fn entered(
        &mut self,
        runtime: &mut Runtime,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()> {
        let Some(name) = lambda.name.get() else { return Ok(()) };
        // Other library procedures may use one of the same name as the user's.
        let globals = &runtime.globals;
        let is_hidden = || globals.users(name).is_none_or(|cell| globals.cell(cell).is_defined);

        match self.names.get_mut(&name) {
            Some(_) if lambda.block.in_library && is_hidden() => return Ok(()),
            Some(was_called) => *was_called = true,
            None if self.everything && !lambda.block.in_library => {}
            None => return Ok(()),
        }

        match self.calls.iter_mut().find(|(other, _)| *other == name) {
            Some((_, count)) => *count += 1,
            None => self.calls.push((name, 1)),
        }

        self.forget_deeper_than(depth);
        if self.open.last() != Some(&depth) {
            self.open.push(depth);
        }
        let (required, rest) = arguments.split_at(lambda.required());

        self.line(runtime, |runtime, room| {
            let more = rest.iter().flat_map(|&rest| runtime.heap.cars(rest));
            let all: Vec<Value> = required.iter().copied().chain(more).take(40).collect();
            call_text(runtime, name, &all, room)
        })
    }

    fn leaving(&mut self, runtime: &mut Runtime, value: Value, depth: usize) -> Result<Value> {
        self.forget_deeper_than(depth);
        if self.open.last() == Some(&depth) {
            self.line(runtime, |runtime, room| runtime.brief(value, room.saturating_sub(24)))?;
            self.open.pop();
        }
        Ok(value)
    }

    fn finished(&mut self, runtime: &mut Runtime) {
        self.open.clear();
        let mut ending = String::new();
        if let left_out @ 1.. = std::mem::take(&mut self.lines).saturating_sub(MAX_LINES) {
            ending += &format!("... {} of the trace not shown\n", counted(left_out, "more line"));
        }
        for (name, count) in std::mem::take(&mut self.calls) {
            ending += &format!("; {} of {}\n", counted(count, "call"), printable(&name.text()));
        }
        // The next write will meet the same fault, if there is one, and report it.
        let _ = runtime.host.write(&ending);
    }
}

/// `(name argument ...)`. If that is too long, each argument gets a share of the room.
fn call_text(runtime: &Runtime, name: Symbol, arguments: &[Value], room: usize) -> String {
    let written = |each: usize| -> String {
        arguments.iter().map(|&value| format!(" {}", runtime.brief(value, each))).collect()
    };
    let whole = written(room);
    let spare = room.saturating_sub(name.text().len() + 2);
    let share = (spare / arguments.len().max(1)).saturating_sub(18).max(8);
    format!("({name}{})", if whole.len() <= spare { whole } else { written(share) })
}
