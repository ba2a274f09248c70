//! A special form, and one use of it.

use super::Expander;
use super::core::Expr;
use crate::language::read::Syntax;
use crate::language::source::{Diagnostic, Result, Span};

pub(super) type Expand = fn(&mut Expander, Form) -> Result<Expr>;

/// One line here feeds syntax errors, `,help`, completion and the reference page.
pub struct SpecialForm {
    pub name: &'static str,
    pub operands: &'static str,
    pub help: &'static str,
    pub(super) expand: Expand,
}

/// A use of a special form.
#[derive(Clone, Copy)]
pub(super) struct Form<'a> {
    pub special: &'static SpecialForm,
    pub operands: &'a [Syntax],
    pub span: Span,
}

impl Form<'_> {
    /// Says what is wrong with one part, and shows the shape of the whole.
    pub fn fault(self, problem: &str, part: Span) -> Box<Diagnostic> {
        let SpecialForm { name, operands, .. } = self.special;
        Diagnostic::syntax(format!("this `{name}` {problem}"), part)
            .with_help(format!("it is written ({name} {operands})"))
    }

    pub fn malformed(self) -> Box<Diagnostic> {
        self.fault("has the wrong number of parts", self.span)
    }
}
