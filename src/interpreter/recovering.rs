//! What follows an error in a program that interprets another, as those of chapters 4 and 5 do.

use super::Session;
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol, shared};

impl Session {
    /// The value of one of the library's variables, unless that is `#f`, which it then becomes.
    fn take_shared(&mut self, name: &str) -> Option<Value> {
        let name = Symbol::existing(name)?;
        let value = self.value_in(Namespace::LIBRARY, name).filter(|it| it.is_true())?;
        self.replace(Namespace::LIBRARY, name, Value::FALSE).and(Some(value))
    }

    /// Adds what the library knows of the interpreted program, or of the register machine.
    pub(super) fn add_context(&mut self, error: &mut Diagnostic) {
        let context = self.take_shared(shared::CONTEXT);
        let is_known = shared::EXPLAINED.iter().any(|words| error.message.contains(words));
        let is_a_failure = error.kind == ErrorKind::Runtime || error.is_too_deep;
        let is_wanted = is_a_failure && !error.is_end_of_input && !self.hooks.omits_hints;
        if !is_wanted || (context.is_none() && !is_known) {
            return;
        }
        // An error in explaining must not be explained, or pause, in its turn.
        let hooks = std::mem::take(&mut self.hooks);
        self.hooks.omits_hints = true;
        let context = self.hold(context.unwrap_or(Value::FALSE));
        let explain = self.library_value(shared::EXPLAIN).ok();
        let context = self.release(context);
        let message = self.view.runtime.heap.new_string(&error.message).ok();
        let said = explain
            .zip(message)
            .and_then(|(explain, message)| self.apply(explain, &[context, message]).ok());
        self.hooks = hooks;

        let mut said = self.heap.cars(said.unwrap_or(Value::NIL)).map(|it| self.heap.string(it));
        error.help = said.next().flatten().or(error.help.take());
        error.notes.splice(0..0, said.flatten());
    }

    /// If a driver loop has failed, has the host show the error, and lets the loop go on.
    pub(super) fn restarting(&mut self, mut result: Result<Value>) -> Result<Value> {
        while let Err(error) = &result
            && let Some(restart) = self.take_shared(shared::RESTART)
            && !error.is_end_of_input
            && self.host.may_go_on_after(error)
        {
            let restart = self.hold(restart);
            let mut error = error.clone();
            if let Some(debugger) = self.hooks.debugger.clone() {
                error = debugger.surviving(self, error);
            }
            let restart = self.release(restart);
            if let ErrorKind::Exit(_) = error.kind {
                return Err(error);
            }
            self.view.runtime.host.show_error(&error, &self.view.runtime.sources);
            self.signals().clear_interrupt();
            result = self.apply(restart, &[]);
        }
        result
    }
}
