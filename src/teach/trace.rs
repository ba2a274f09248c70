//! Calls and their results, indented by depth: the shapes of section 1.2.

use rustc_hash::FxHashMap;

use crate::compile::Mode;
use crate::draw::cut;
use crate::machine::{Machine, Observer, Result};
use crate::expand::core::Lambda;
use crate::heap::Value;
use crate::source::{Symbol, counted};

/// For one top-level form.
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
}

/// Changes what is traced. The optimiser is off for just as long as anything is.
pub fn adjust(machine: &mut Machine, change: impl FnOnce(&mut Tracer)) -> Result<()> {
    let observer: &mut dyn std::any::Any =
        &mut **machine.observer.get_or_insert_with(|| Box::new(Tracer::default()));
    // The checker may be watching instead, and then nobody would see a trace.
    let Some(tracer) = observer.downcast_mut::<Tracer>() else { return Ok(()) };
    change(tracer);
    let is_idle = tracer.names.is_empty() && !tracer.everything;
    if is_idle {
        machine.observer = None;
    }
    match machine.mode() {
        Mode::Optimised if !is_idle => machine.set_mode(Mode::Counted).map(drop),
        Mode::Counted if is_idle => machine.set_mode(Mode::Optimised).map(drop),
        _ => Ok(()),
    }
}

pub fn set(machine: &mut Machine, name: Symbol, on: bool) -> Result<()> {
    adjust(machine, |tracer| {
        tracer.names.remove(&name);
        tracer.names.extend(on.then_some((name, false)));
    })
}

impl Tracer {
    fn line(
        &mut self,
        machine: &mut Machine,
        text: impl FnOnce(&Machine, usize) -> String,
    ) -> Result<()> {
        self.lines += 1;
        if self.lines > MAX_LINES {
            return Ok(());
        }
        let (level, width) = (self.open.len() - 1, machine.host.screen().width);
        let deepest = width / 4;
        let indent = if level <= deepest {
            "| ".repeat(level)
        } else {
            format!("{}[{level}] ", "| ".repeat(deepest))
        };
        let (start, room) = (
            if machine.host.is_mid_line() { "\n" } else { "" },
            width.saturating_sub(indent.len()),
        );
        Ok(machine.host.write(&format!("{start}{indent}{}\n", cut(&text(machine, room), room)))?)
    }

    /// A continuation may have jumped out of some calls.
    fn forget_deeper_than(&mut self, depth: usize) {
        while self.open.pop_if(|open| *open > depth).is_some() {}
    }
}

impl Observer for Tracer {
    fn entered(
        &mut self,
        machine: &mut Machine,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()> {
        let Some(name) = lambda.name.get() else { return Ok(()) };
        // Other library procedures may use one of the same name as the user's.
        let globals = &machine.globals;
        let is_hidden =
            || globals.users.get(&name).is_none_or(|cell| globals.cells[cell.0 as usize].defined);
        match self.names.get_mut(&name) {
            Some(_) if lambda.block.in_library && is_hidden() => return Ok(()),
            Some(was_called) => *was_called = true,
            None if self.everything && !lambda.block.in_library => {}
            None => return Ok(()),
        }
        self.forget_deeper_than(depth);
        if self.open.last() != Some(&depth) {
            self.open.push(depth);
        }
        let (required, rest) = arguments.split_at(lambda.required());
        self.line(machine, |machine, room| {
            let more = rest.iter().flat_map(|&rest| machine.heap.cars(rest));
            let all: Vec<Value> = required.iter().copied().chain(more).take(40).collect();
            call_text(machine, name, &all, room)
        })
    }

    fn leaving(&mut self, machine: &mut Machine, value: Value, depth: usize) -> Result<()> {
        self.forget_deeper_than(depth);
        if self.open.last() == Some(&depth) {
            self.line(machine, |machine, room| machine.brief(value, room.saturating_sub(24)))?;
            self.open.pop();
        }
        Ok(())
    }

    fn finished(&mut self, machine: &mut Machine) {
        self.open.clear();
        if let left_out @ 1.. = std::mem::take(&mut self.lines).saturating_sub(MAX_LINES) {
            // The next write will meet the same fault, if there is one, and report it.
            let _ = machine
                .host
                .write(&format!("... {} of the trace not shown\n", counted(left_out, "more line")));
        }
    }
}

/// `(name argument ...)`. If that is too long, each argument gets a share of the room.
fn call_text(machine: &Machine, name: Symbol, arguments: &[Value], room: usize) -> String {
    let written = |each: usize| -> String {
        arguments.iter().map(|&value| format!(" {}", machine.brief(value, each))).collect()
    };
    let (whole, spare) = (written(room), room.saturating_sub(name.text().len() + 2));
    let share = (spare / arguments.len().max(1)).saturating_sub(18).max(8);
    format!("({name}{})", if whole.len() <= spare { whole } else { written(share) })
}

/// The traced names that no call has had: perhaps they are misspelled.
pub fn never_called(machine: &Machine) -> Vec<Symbol> {
    let tracer = machine
        .observer
        .as_deref()
        .and_then(|observer| (observer as &dyn std::any::Any).downcast_ref::<Tracer>());
    tracer
        .iter()
        .flat_map(|tracer| &tracer.names)
        .filter(|(_, was_called)| !**was_called)
        .map(|(name, _)| *name)
        .collect()
}
