//! A program that has paused, and what its prompt shows of it.

use crate::interpreter::Session;
use crate::language::source::{Diagnostic, Result, Symbol, counted};
use crate::tools::diagnose::trail::{call_text, operand};
use crate::tools::draw::cut;
use crate::tools::see::stack::{Local, Stack};
use crate::tools::see::stops::{Entry, Motion};

/// How many calls are listed on each side of the chosen one, and at each end.
const NEAR: usize = 5;

pub struct Pause {
    pub stack: Stack,
    /// The call in whose environment entries are evaluated. The innermost is 0.
    pub chosen: usize,
    pub reason: Reason,
    /// An error to show first.
    pub complaint: Option<Box<Diagnostic>>,
    /// How the user has said that the pause is to end.
    pub ending: Option<Ending>,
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
    pub fn new(stack: Stack, reason: Reason, complaint: Option<Box<Diagnostic>>) -> Pause {
        Pause { stack, chosen: 0, reason, complaint, ending: None }
    }

    /// Which call is chosen, where it is, and its variables.
    pub fn position(&self, session: &Session) -> String {
        let width = session.host().screen().width;
        let call = self.stack.call(session, self.chosen);
        let start = self.opening();
        let line = session.sources().line_of(call.span);
        let room = width.saturating_sub(start.len() + line.len() + 6).max(40);
        let mut text =
            format!("{start} {}, at {}\n", call_text(session, &call, room), cut(&line, 200));

        let is_at_start = self.chosen == 0 && matches!(self.reason, Reason::Call(_));
        if !is_at_start {
            let words: Vec<&str> =
                session.sources().text(call.span).split_whitespace().take(width).collect();
            text += &format!("  {}\n", cut(&words.join(" "), width - 2));
        }
        for (name, value) in self.variables(session, width) {
            text += &format!("  {}\n", cut(&format!("{name} = {value}"), width - 2));
        }
        text
    }

    /// The words that stand before the chosen call.
    pub fn opening(&self) -> &'static str {
        match self.reason {
            _ if self.chosen > 0 => "In",
            Reason::Call(_) => "Paused at the start of",
            Reason::Breakpoint => "Paused in",
            Reason::Error => "The error was in",
        }
    }

    /// Those of the chosen call, with their values cut to about `room`.
    pub fn variables(&self, session: &Session, room: usize) -> Vec<(Symbol, String)> {
        let shown = |local: Local| {
            // An inner procedure is only its own name, and a definition that is yet to come has no value.
            let value = local
                .value(session)
                .filter(|&it| session.procedure_name(it) != Some(local.name))?;
            Some((local.name, operand(session, value, room)))
        };
        self.stack.locals(session, self.chosen).into_iter().filter_map(shown).collect()
    }

    /// Innermost first, with the chosen one marked.
    pub fn calls(&self, session: &Session) -> String {
        let width = session.host().screen().width;
        let count = self.stack.len();
        let is_shown =
            |index: usize| [0, self.chosen, count - 1].iter().any(|it| it.abs_diff(index) <= NEAR);
        let mut text = String::new();
        for index in 0..count {
            if is_shown(index) {
                let call = self.stack.call(session, index);
                let line = cut(&session.sources().line_of(call.span), 200);
                let mark = if index == self.chosen { '>' } else { ' ' };
                let call = call_text(session, &call, width.saturating_sub(line.len() + 10).max(40));
                text += &format!("{mark} {index:>3}  {call}  {line}\n");
            } else if is_shown(index - 1) {
                let hidden = (index..count).take_while(|&it| !is_shown(it)).count();
                text += &format!("       ... {} ...\n", counted(hidden, "more call"));
            }
        }
        if self.stack.is_cut { text + "       ... and older calls\n" } else { text }
    }

    /// Chooses a call that is this many further out, or if that is negative further in.
    pub fn choose(&mut self, by: isize) -> Result<()> {
        let chosen = self.chosen.saturating_add_signed(by).min(self.stack.len() - 1);
        if chosen == self.chosen && by != 0 {
            let end = if by > 0 { "outermost" } else { "innermost" };
            return Err(Diagnostic::unplaced(format!(
                "this is the {end} call that there is to see"
            )));
        }
        self.chosen = chosen;
        Ok(())
    }
}
