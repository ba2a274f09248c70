//! The ways in which a tool can take part in the running of a program.

use std::rc::Rc;

use super::Session;
use crate::language::heap::Value;
use crate::language::read::Syntax;
use crate::language::runtime::{self, Fault};
use crate::language::source::{Diagnostic, Result};

#[derive(Clone, Default)]
pub struct Hooks {
    pub supervisor: Option<Rc<dyn Supervisor>>,
    pub debugger: Option<Rc<dyn Debugger>>,
    /// Finding a hint takes time, so an error that nobody will read gets none.
    pub omits_hints: bool,
}

/// A supervisor is handed each top-level form in turn, of every file that is loaded.
pub trait Supervisor {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value>;
}

/// A debugger is told where a program might pause.
pub trait Debugger {
    /// The program has failed, and this is the last chance to see its calls.
    fn failing(&self, session: &mut Session, fault: &Fault);

    /// The program has failed, and a driver loop is about to go on after that.
    fn surviving(&self, _: &mut Session, error: Box<Diagnostic>) -> Box<Diagnostic> {
        error
    }

    /// Whether there is a prompt for a breakpoint to pause at.
    fn may_pause(&self) -> bool {
        false
    }

    /// The program has come to a breakpoint, or with `at_call` to a call that is being watched for.
    fn pause(&self, _: &mut Session, _at_call: bool) -> runtime::Result<()> {
        Ok(())
    }
}
