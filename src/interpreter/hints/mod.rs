//! One line of help, where the shape of a mistake shows its cause.
//!
//! Nothing is recorded for this while a program runs: the source is simply parsed again.

mod names;
mod swaps;

use super::Session;
use crate::heap::{Tag, Value};
use crate::read::{Parser, Syntax, header};
use crate::runtime::{Cause, FailedCall, Fault, Wanted};
use crate::source::{SourceId, Span, Symbol};

const INFIX: [&str; 11] = ["+", "-", "*", "/", "=", "<", ">", "<=", ">=", "eq?", "equal?"];
const DELAYING: [&str; 3] = ["cons-stream", "stream-cons", "delay"];

impl Session {
    /// `span` is the user's expression that failed, or that called the library if `in_library`.
    pub(super) fn hint(&self, fault: &Fault, span: Span, in_library: bool) -> Option<String> {
        let around = self.forms_around(span);
        let failed = around.last()?;
        let is_delayed = |form: &Syntax| DELAYING.iter().any(|name| form.starts_with(name));
        let shape = match fault.cause {
            Cause::Unbound(_) | Cause::Unassigned(_)
                if around.iter().any(is_delayed)
                    && let Some(hint) = self.eager_special_form() =>
            {
                return Some(hint);
            }
            Cause::Unbound(name) => return self.unbound(name, &around),
            Cause::Unassigned(name) => {
                return Some(format!(
                    "definitions in a body run in order: move that of `{name}` above this use"
                ));
            }
            Cause::Arity { callee, .. } => {
                return self
                    .call_outside_parentheses(&around)
                    .or_else(|| self.where_defined(callee));
            }
            Cause::NotAProcedure(value) | Cause::WrongType { got: value, .. } if in_library => {
                self.library_usage(failed, value, fault)
            }
            Cause::NotAProcedure(_) => self.not_a_procedure(&around),
            Cause::WrongType { needs, got } => self
                .call_outside_parentheses(&around)
                .or_else(|| self.wrong_type(fault, needs, got, &around)),
            _ => return None,
        };
        self.swapped_by_name(&around).or(shape)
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

    /// `f(x)`: a name, and then without a space a list.
    fn call_outside_parentheses(&self, around: &[Syntax]) -> Option<String> {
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

    fn where_defined(&self, procedure: Value) -> Option<String> {
        let lambda = self.runtime.lambda_of(procedure).filter(|lambda| !lambda.block.in_library)?;
        Some(format!("it is defined at {}", self.runtime.sources.line_of(lambda.span)))
    }

    fn not_a_procedure(&self, around: &[Syntax]) -> Option<String> {
        self.call_outside_parentheses(around).or_else(|| match around.last()?.items()? {
            [left, operator, right] if INFIX.iter().any(|infix| operator.is(infix)) => {
                Some(format!(
                    "the operator comes first: ({} {} {})",
                    self.text(operator),
                    self.text(left),
                    self.text(right)
                ))
            }
            [only] => Some(format!(
                "parentheses always mean a call: without the extra pair, this is {}",
                self.text(only)
            )),
            [first, ..] if first.items().is_some() => Some(
                "the outer parentheses call the first value; to do several \
                 things in turn, use (begin ...)"
                    .into(),
            ),
            [first, ..] if first.name().is_none() => {
                Some("for a list, put a ' in front, or use `list`".into())
            }
            [first, ..] => {
                let hidden = first.symbol().filter(|&name| names::binds(around, name))?;
                let is_predefined = self.catalogue().iter().any(|help| hidden.is(help.name));
                if is_predefined {
                    Some(format!(
                        "a variable named `{hidden}` hides the procedure of that name: \
                     rename it"
                    ))
                } else {
                    self.swapped_by_type(first, around, |value| {
                        self.runtime.heap.is_procedure(value)
                    })
                }
            }
            [] => None,
        })
    }

    fn wrong_type(
        &self,
        fault: &Fault,
        needs: Wanted,
        got: Value,
        around: &[Syntax],
    ) -> Option<String> {
        let heap = &self.runtime.heap;
        let FailedCall { number, arguments } = fault.primitive.as_ref()?;
        let primitive = self.runtime.primitives[*number];
        let wants_number = matches!(needs, Wanted::Number | Wanted::Integer);

        if wants_number
            && let Some([only, Value::NIL]) = heap.pair(got)
            && heap.is_number(only)
        {
            return Some(
                "this is a list of one number: `cdr` gives the rest of a list, \
                 and `cadr` its second element"
                    .into(),
            );
        }

        if got == Value::NIL && needs == Wanted::Pair {
            return Some("test for the empty list with `null?` first".into());
        }
        if got == Value::UNSPECIFIED {
            return Some(
                "this comes from `display`, `set!`, or an `if` or `cond` in \
                 which no branch applied"
                    .into(),
            );
        }

        let is_wanted =
            |value: Value| if wants_number { heap.is_number(value) } else { value.has(Tag::Pair) };
        let is_whole =
            |value: Value| value.has(Tag::Pair) || value.has(Tag::Object) && !heap.is_number(value);

        if let [first, second, ..] = arguments[..]
            && !wants_number
            && is_whole(first) != is_whole(second)
            && primitive.parameters.split(' ').next()
                != Some(if is_whole(first) { "list" } else { "x" })
            && primitive.arity.most <= 3
        {
            return Some(format!(
                "are the arguments swapped? It is ({} {})",
                primitive.name, primitive.parameters
            ));
        }

        let position = arguments.iter().position(|&argument| argument == got)?;
        let by_type = around
            .last()?
            .items()?
            .get(position + 1)
            .and_then(|operand| self.swapped_by_type(operand, around, is_wanted));

        by_type.or_else(|| {
            heap.is_procedure(got)
                .then(|| "this is the procedure itself: to call it, put it in parentheses".into())
        })
    }

    pub(super) fn eager_special_form(&self) -> Option<String> {
        let name = DELAYING.into_iter().find(|name| {
            self.defines(self.namespace, Symbol::new(name))
                && self.value_in(self.namespace, Symbol::new(name)).is_some()
        })?;
        Some(format!(
            "`{name}` must be a special form, since a procedure's operands \
                 are evaluated at once: remove your definition of it"
        ))
    }
}
