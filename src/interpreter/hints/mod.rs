//! One line of help, where the shape of a mistake shows its cause. A wrong hint sends a beginner
//! the wrong way, so each is given only when its own condition has been observed.
//!
//! Nothing is recorded for this while a program runs: the source is simply parsed again.

mod calls;
mod limits;
mod names;
mod swaps;
mod types;

use super::Session;
use crate::read::{Parser, Syntax, header};
use crate::runtime::{Call, Cause, Fault};
use crate::source::{SourceId, Span};

impl Session {
    /// `calls` are the user's, innermost first. The first failed, or if `in_library` called what did.
    pub(super) fn hint(
        &mut self,
        fault: &Fault,
        calls: &[Call],
        in_library: bool,
    ) -> Option<String> {
        let around = self.forms_around(calls.first()?.span);
        let failed = around.last()?;
        let shape = match fault.cause {
            Cause::Unbound(_) | Cause::Unassigned(_)
                if let Some(hint) = self.eager_special_form(&around) =>
            {
                return Some(hint);
            }
            Cause::Unbound(name) => return self.unbound(name, &around),
            Cause::Unassigned(name) => return names::unassigned(name, &around),
            Cause::Arity { callee, .. } => {
                return self
                    .call_outside_parentheses(&around)
                    .or_else(|| self.where_defined(callee));
            }
            Cause::NotAProcedure(value) | Cause::WrongType { got: value, .. } if in_library => {
                self.library_usage(failed, value, fault)
            }
            Cause::NotAProcedure(value) => self.not_a_procedure(value, &around),
            Cause::WrongType { needs, got } => self
                .call_outside_parentheses(&around)
                .or_else(|| self.wrong_type(fault, needs, got, &around)),
            _ => return None,
        };
        self.swapped_by_name(&around, calls).or(shape)
    }

    fn forms_in(&self, source: SourceId) -> Vec<Syntax> {
        let text = &self.runtime.sources.get(source).text;
        header(text, source)
            .and_then(|(_, start)| Parser::new(text, source, start).all())
            .unwrap_or_default()
    }

    fn users_forms(&self) -> impl Iterator<Item = Syntax> {
        self.runtime.sources.written_by_user().flat_map(|source| self.forms_in(source))
    }

    /// The forms that contain `span`, outermost first.
    fn forms_around(&self, span: Span) -> Vec<Syntax> {
        let holder = |forms: &[Syntax]| forms.iter().find(|form| form.span.contains(span)).cloned();
        std::iter::successors(holder(&self.forms_in(span.source)), |form| {
            holder(form.split_tail().0)
        })
        .collect()
    }

    fn text(&self, form: &Syntax) -> String {
        let words: Vec<&str> =
            self.runtime.sources.text(form.span).split_whitespace().take(20).collect();
        format!("{:.60}", words.join(" "))
    }
}
