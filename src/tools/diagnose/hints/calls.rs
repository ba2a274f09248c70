//! Help with a call of what is no procedure, or with parentheses in the wrong place.

use super::scene::Scene;
use crate::interpreter::catalogue;
use crate::language::expand::outline::Referent;
use crate::language::heap::{Kind, Value};
use crate::language::read::Syntax;
use crate::language::source::Span;

const INFIX: [&str; 11] = ["+", "-", "*", "/", "=", "<", ">", "<=", ">=", "eq?", "equal?"];
const LOOK_UPS: [&str; 3] = ["get", "get-coercion", "2d-get"];

impl Scene<'_> {
    /// `f(x)`: a name, and then without a space a list.
    pub fn call_outside_parentheses(&self) -> Option<String> {
        let is_near = |[name, list]: &[&Syntax; 2]| {
            self.around.iter().rev().take(2).any(|form| form.span == list.span)
                || self.failed.span == name.span
        };
        let touches = |[name, list]: &[&Syntax; 2]| {
            name.name().is_some()
                && list.items().is_some()
                && name.span.range().end == list.span.range().start
        };
        let [name, list] = self.neighbours().into_iter().filter(is_near).find(touches)?;

        // In `(f(x))` too the parentheses are one too many, unless `x` is a procedure.
        let is_variable = matches!(self.referent(name)?, Referent::Global | Referent::Local(_));
        if !is_variable || list.items()?.first().is_some_and(|head| self.is_procedure(head)) {
            return None;
        }
        // A quotation is a list too, but is not written with a parenthesis first.
        let operands = self.text(list).strip_prefix('(')?.replace(',', "");
        Some(format!("the procedure goes inside the parentheses: ({} {operands}", self.text(name)))
    }

    /// The pairs of forms that stand side by side near the place, the innermost first.
    fn neighbours(&self) -> Vec<[&Syntax; 2]> {
        let top = &self.outline.form;
        let form_at = |byte: usize| {
            let outline = self.view.outlines.around(Span::new(top.span.source, byte..byte + 1));
            outline.map(|outline| &outline.form)
        };
        let before = top.span.range().start.checked_sub(1).and_then(form_at).map(|it| [it, top]);
        let after = form_at(top.span.range().end).map(|it| [top, it]);
        let rows = self.around.iter().rev().take(3).map(|form| form.split_tail().0);
        let inner = rows.flat_map(|row| row.windows(2)).map(|two| [&two[0], &two[1]]);
        inner.chain(before).chain(after).collect()
    }

    pub fn where_defined(&self, procedure: Value) -> Option<String> {
        let span = self.view.lambda_of(procedure)?.span;
        let is_users = !self.view.sources.is_library(span.source);
        is_users.then(|| format!("it is defined at {}", self.line_of(span)))
    }

    /// `value` is what was called.
    pub fn not_a_procedure(&self, value: Value) -> Option<String> {
        if let Some(hint) = self.call_outside_parentheses() {
            return Some(hint);
        }
        if self.view.heap.kind(value) == Some(Kind::Promise) {
            return Some("a promise can be called only with no arguments, which forces it".into());
        }
        let is_look_up = |form: &Syntax| {
            let operator = form.split_tail().0.first().and_then(|it| self.global(it));
            operator.is_some_and(|name| LOOK_UPS.contains(&&*name.text()))
        };
        Some(match self.failed.items()? {
            [first, ..] if value == Value::FALSE && is_look_up(first) => {
                format!(
                    "{} found nothing: has its package been installed, under just these keys?",
                    self.text(first)
                )
            }
            [left, operator, right] if self.is_one_of(operator, &INFIX) => {
                let [operator, left, right] = [operator, left, right].map(|part| self.text(part));
                format!("the operator comes first: ({operator} {left} {right})")
            }
            [only] => format!(
                "parentheses always mean a call: without the extra pair, this is {}",
                self.text(only)
            ),
            [first, ..] if first.items().is_some() && value == Value::UNSPECIFIED => {
                format!(
                    "{} gave no value to call; to do several things in turn, use (begin ...)",
                    self.text(first)
                )
            }
            [first, ..] if first.items().is_none() && first.name().is_none() => {
                "for a list, put a ' in front, or use `list`".into()
            }
            [first, ..] => {
                let hidden = first
                    .symbol()
                    .filter(|_| matches!(self.referent(first), Some(Referent::Local(_))))?;
                let is_predefined = catalogue::has(self.view, hidden);
                let swapped =
                    self.swapped_by_type(first, value, |it| self.view.heap.is_procedure(it));
                return swapped.or_else(|| {
                    is_predefined.then(|| {
                        format!("a variable named `{hidden}` hides the procedure of that name here")
                    })
                });
            }
            [] => return None,
        })
    }
}
