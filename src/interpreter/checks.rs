//! The interpreter's part in `check-equal?` and its kin, which are in the library.

use super::{Session, library};
use crate::heap::Value;
use crate::read::{Namespace, Syntax};
use crate::source::{Diagnostic, ErrorKind, Result, Symbol, counted};

impl Session {
    /// An error in the operands of a top-level check is a failed check, and the file goes on.
    pub(super) fn survive_if_check(
        &mut self,
        form: &Syntax,
        mut error: Box<Diagnostic>,
    ) -> Result<Value> {
        let is_check = |name: Symbol| {
            name.text().starts_with("check")
                && library::entry(&name.text()).is_some()
                && !self.defines(self.namespace, name)
        };
        let head = form.items().and_then(|items| items.first()?.symbol());
        if error.kind != ErrorKind::Runtime
            || !head.is_some_and(is_check)
            || self.lenience.is_some()
        {
            return Err(error);
        }

        error.message = format!(
            "the check at {} met an error: {}",
            self.runtime.sources.line_of(form.span),
            error.message
        );
        self.warn(&error);
        let tally = self.library_value("%tally!")?;
        self.apply(tally, &[Value::FALSE])?;
        Ok(Value::UNSPECIFIED)
    }

    /// How the checks outside any test suite have gone, since this was last asked.
    pub fn take_tally(&mut self) -> Option<String> {
        let mut take = |name: &str| {
            let cell = self.cell_in(Namespace::LIBRARY, Symbol::new(name))?;
            let count = self.runtime.globals.get(cell)?.index();
            self.runtime.globals.store(cell, Value::ZERO);
            Some(count)
        };
        let [passed, failed] = [take("%checks-passed")?, take("%checks-failed")?];
        let total = counted(passed + failed, "check");
        (passed + failed > 0).then(|| format!("{total}: {passed} passed, {failed} failed\n"))
    }
}
