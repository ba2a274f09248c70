//! Help with a call of what is no procedure, or with parentheses in the wrong place.

use super::names;
use crate::heap::Value;
use crate::interpreter::Session;
use crate::read::Syntax;

const INFIX: [&str; 11] = ["+", "-", "*", "/", "=", "<", ">", "<=", ">=", "eq?", "equal?"];
const LOOK_UPS: [&str; 3] = ["get", "get-coercion", "2d-get"];

impl Session {
    /// `f(x)`: a name, and then without a space a list.
    pub(super) fn call_outside_parentheses(&self, around: &[Syntax]) -> Option<String> {
        let outermost = self.forms_in(around.first()?.span.source);
        let rows =
            around.iter().rev().take(3).map(|form| form.split_tail().0).chain([&outermost[..]]);
        let touches = |pair: &&[Syntax]| {
            let is_near = around.iter().rev().take(2).any(|form| form.span == pair[1].span)
                || around.last().is_some_and(|form| form.span == pair[0].span);
            is_near
                && pair[0].name().is_some()
                && pair[1].items().is_some()
                && pair[0].span.range().end == pair[1].span.range().start
        };

        // In `(f(x))` too the parentheses are one too many, unless `x` is a procedure.
        let pair = rows.flat_map(|row| row.windows(2)).find(touches)?;
        let is_call = |head: &Syntax| {
            head.symbol().is_some_and(|name| self.is_procedure(self.namespace, name))
        };

        if pair[1].items()?.first().is_some_and(is_call)
            || ["define", "lambda", "let", "cond", "if"].iter().any(|keyword| pair[0].is(keyword))
        {
            return None;
        }

        // A quotation is a list too, but is not written with a parenthesis first.
        let operands = self.text(&pair[1]).strip_prefix('(')?.replace(',', "");
        Some(format!(
            "the procedure goes inside the parentheses: ({} {}",
            self.text(&pair[0]),
            operands
        ))
    }

    pub(super) fn where_defined(&self, procedure: Value) -> Option<String> {
        let lambda = self.runtime.lambda_of(procedure).filter(|lambda| !lambda.block.in_library)?;
        Some(format!("it is defined at {}", self.runtime.sources.line_of(lambda.span)))
    }

    /// `value` is what was called.
    pub(super) fn not_a_procedure(&self, value: Value, around: &[Syntax]) -> Option<String> {
        if let Some(hint) = self.call_outside_parentheses(around) {
            return Some(hint);
        }
        let is_look_up = |form: &Syntax| LOOK_UPS.iter().any(|name| form.starts_with(name));
        Some(match around.last()?.items()? {
            [first, ..] if value == Value::FALSE && is_look_up(first) => {
                format!(
                    "{} found nothing: has its package been installed, under just these keys?",
                    self.text(first)
                )
            }
            [left, operator, right] if INFIX.iter().any(|infix| operator.is(infix)) => {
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
                let hidden = first.symbol().filter(|&name| names::binds(around, name))?;
                let is_predefined = self.catalogue().iter().any(|help| hidden.is(help.name));
                let swapped = self
                    .swapped_by_type(first, value, around, |it| self.runtime.heap.is_procedure(it));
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
