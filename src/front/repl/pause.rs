//! A program that has paused, and what its prompt shows of it.

use std::cell::Cell;
use std::rc::Rc;

use crate::interpreter::View;
use crate::language::source::{Diagnostic, Result, Symbol, counted};
use crate::tools::diagnose::trail::{call_text, operand};
use crate::tools::draw::cut;
use crate::tools::see::stack::{Local, Stack};
use crate::tools::see::stops::{Entry, Motion};

/// How many calls are listed on each side of the chosen one, and at each end.
const NEAR: usize = 5;

pub struct Pause {
    pub stack: Rc<Stack>,
    /// The call in whose environment entries are evaluated. The innermost is 0.
    pub chosen: Cell<usize>,
    pub reason: Reason,
    /// An error to show first.
    pub complaint: Cell<Option<Box<Diagnostic>>>,
    /// How the user has said that the pause is to end.
    pub ending: Cell<Option<Ending>>,
}

#[derive(Clone, Copy)]
pub enum Reason {
    Breakpoint,
    Call(Entry),
    Error,
}

#[derive(Clone, Copy)]
pub enum Ending {
    GoOn(Motion),
    Leave,
}

impl Pause {
    pub fn new(stack: Rc<Stack>, reason: Reason) -> Rc<Pause> {
        let (chosen, complaint, ending) = Default::default();
        Rc::new(Pause { stack, chosen, reason, complaint, ending })
    }

    #[cfg(feature = "playground")]
    pub fn is_at_an_error(&self) -> bool {
        matches!(self.reason, Reason::Error)
    }

    /// Which call is chosen, where it is, and its variables.
    pub fn position(&self, view: &View) -> String {
        let width = view.host.screen().width;
        let call = self.stack.call(view, self.chosen.get());
        let start = self.opening();
        let line = view.sources.line_of(call.span);
        let room = width.saturating_sub(start.len() + line.len() + 6).max(40);
        let mut text =
            format!("{start} {}, at {}\n", call_text(view, &call, room), cut(&line, 200));

        let is_at_start = self.chosen.get() == 0 && matches!(self.reason, Reason::Call(_));
        if !is_at_start {
            let words: Vec<&str> =
                view.sources.text(call.span).split_whitespace().take(width).collect();
            text += &format!("  {}\n", cut(&words.join(" "), width - 2));
        }
        for (name, value) in self.variables(view, width) {
            text += &format!("  {}\n", cut(&format!("{name} = {value}"), width - 2));
        }
        text
    }

    /// The words that stand before the chosen call.
    pub fn opening(&self) -> &'static str {
        match self.reason {
            _ if self.chosen.get() > 0 => "In",
            Reason::Call(_) => "Paused at the start of",
            Reason::Breakpoint => "Paused in",
            Reason::Error => "The error was in",
        }
    }

    /// Gives the variables of the chosen call, with their values cut to about `room`.
    pub fn variables(&self, view: &View, room: usize) -> Vec<(Symbol, String)> {
        let shown = |local: Local| {
            // An inner procedure is only its own name, and a definition that is yet to come has no value.
            let value =
                local.value(view).filter(|&it| view.procedure_name(it) != Some(local.name))?;
            Some((local.name, operand(view, value, room)))
        };
        self.stack.locals(view, self.chosen.get()).into_iter().filter_map(shown).collect()
    }

    /// Innermost first, with the chosen one marked.
    pub fn calls(&self, view: &View) -> String {
        let width = view.host.screen().width;
        let count = self.stack.len();
        let is_shown = |index: usize| {
            [0, self.chosen.get(), count - 1].iter().any(|it| it.abs_diff(index) <= NEAR)
        };
        let mut text = String::new();
        for index in 0..count {
            if is_shown(index) {
                let call = self.stack.call(view, index);
                let line = cut(&view.sources.line_of(call.span), 200);
                let mark = if index == self.chosen.get() { '>' } else { ' ' };
                let call = call_text(view, &call, width.saturating_sub(line.len() + 10).max(40));
                text += &format!("{mark} {index:>3}  {call}  {line}\n");
            } else if is_shown(index - 1) {
                let hidden = (index..count).take_while(|&it| !is_shown(it)).count();
                text += &format!("       ... {} ...\n", counted(hidden, "more call"));
            }
        }
        if self.stack.is_cut { text + "       ... and older calls\n" } else { text }
    }

    /// Chooses a call that is this many further out, or if that is negative further in.
    pub fn choose(&self, by: isize) -> Result<()> {
        let chosen = self.chosen.get().saturating_add_signed(by).min(self.stack.len() - 1);
        if chosen == self.chosen.get() && by != 0 {
            let end = if by > 0 { "outermost" } else { "innermost" };
            return Err(Diagnostic::unplaced(format!(
                "this is the {end} call that there is to see"
            )));
        }
        self.chosen.set(chosen);
        Ok(())
    }
}
