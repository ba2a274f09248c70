//! One line of help, where the shape of a mistake shows its cause.
//!
//! Nothing is recorded for this while a program runs: the source is simply parsed again.

use super::Session;
use crate::eval::{Cause, Fault};
use crate::heap::{Tag, Value};
use crate::read::{Datum, Namespace, Parser, Syntax, header};
use crate::source::{SourceId, Span, Symbol};

const INFIX: [&str; 11] = ["+", "-", "*", "/", "=", "<", ">", "<=", ">=", "eq?", "equal?"];
const DELAYING: [&str; 3] = ["cons-stream", "stream-cons", "delay"];

impl Session {
    /// `span` is the user's expression that failed, or that called the library if `in_library`.
    pub(super) fn hint(&self, fault: &Fault, span: Span, in_library: bool) -> Option<String> {
        let around = self.forms_around(span);
        let failed = around.last()?;
        let is_delayed = |form: &Syntax| {
            form.split_tail()
                .0
                .first()
                .is_some_and(|head| DELAYING.iter().any(|name| head.is(name)))
        };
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
        let text = &self.machine.sources.get(source).text;
        header(text, source)
            .and_then(|(_, start)| Parser::new(text, source, start).all())
            .unwrap_or_default()
    }

    fn users_forms(&self) -> impl Iterator<Item = Syntax> {
        self.machine.sources.written_by_user().flat_map(|source| self.forms_in(source))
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
            self.machine.sources.text(form.span).split_whitespace().take(20).collect();
        format!("{:.60}", words.join(" "))
    }

    fn unbound(&self, name: Symbol, around: &[Syntax]) -> Option<String> {
        let spelling = name.text();
        if let Some(hint) = self.call_outside_parentheses(around) {
            return Some(hint);
        }
        if binds(around, name) {
            return Some("the values in a `let` cannot see its names: use `let*`".into());
        }
        for form in self.users_forms() {
            let Some(definition) = form.parts().find(|part| part.defined_name() == Some(name))
            else {
                continue;
            };
            let place = self.machine.sources.line_of(definition.span);
            return Some(match form.defined_name() {
                _ if definition.span == form.span => {
                    format!("its definition ({place}) has not been run before this use")
                }
                Some(outer) => format!(
                    "`{name}` is defined inside `{outer}` ({place}), and can be used only there"
                ),
                None => format!(
                    "`{name}` is defined inside another form ({place}), and can be used only there"
                ),
            });
        }
        match &*spelling {
            "else" => {
                return Some(
                    "`else` belongs at the start of the last clause of a `cond`: (else ...)".into(),
                );
            }
            "unquote" => return Some("operands are separated by spaces, not commas".into()),
            _ if self.bare && super::library::entry(&spelling).is_some() => {
                return Some("the book defines it, so --bare leaves it out".into());
            }
            _ => {}
        }
        let globals = self.names_in(self.namespace).chain(self.names_in(Namespace::USER));
        let own: Vec<String> = around
            .iter()
            .flat_map(names_bound_by)
            .chain(globals)
            .map(|name| name.to_string())
            .collect();
        let predefined = self.catalogue().into_iter().map(|help| help.name.to_owned());
        let distance =
            |other: &str| strsim::osa_distance(&spelling.to_lowercase(), &other.to_lowercase());
        let candidates = own
            .into_iter()
            .chain(predefined)
            .filter(|other| other.len().abs_diff(spelling.len()) < 4 && other.len() < 100);
        let nearest =
            candidates.map(|other| (distance(&other), other)).min_by_key(|(distance, _)| *distance);
        nearest
            .filter(|(distance, _)| *distance <= (spelling.chars().count() / 3).min(3))
            .map(|(_, other)| format!("did you mean `{other}`?"))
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
            head.symbol()
                .and_then(|name| self.value_in(self.namespace, name))
                .is_some_and(|value| self.machine.heap.is_procedure(value))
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
        let lambda = self.machine.lambda_of(procedure).filter(|lambda| !lambda.block.in_library)?;
        Some(format!("it is defined at {}", self.machine.sources.line_of(lambda.span)))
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
                let hidden = first.symbol().filter(|&name| binds(around, name))?;
                let is_predefined = self.catalogue().iter().any(|help| hidden.is(help.name));
                if is_predefined {
                    Some(format!(
                        "a variable named `{hidden}` hides the procedure of that name: \
                     rename it"
                    ))
                } else {
                    self.swapped_by_type(first, around, |value| {
                        self.machine.heap.is_procedure(value)
                    })
                }
            }
            [] => None,
        })
    }

    fn wrong_type(
        &self,
        fault: &Fault,
        needs: &str,
        got: Value,
        around: &[Syntax],
    ) -> Option<String> {
        let heap = &self.machine.heap;
        let (number, arguments) = fault.primitive.as_ref()?;
        let primitive = self.machine.primitives[*number];
        let wants_number = matches!(needs, "a number" | "an integer");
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
        if got == Value::NIL && needs == "a pair" {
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
            && primitive.most <= 3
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

    /// The failed operand is a parameter, and another argument has the type that it lacks.
    fn swapped_by_type(
        &self,
        operand: &Syntax,
        around: &[Syntax],
        is_wanted: impl Fn(Value) -> bool,
    ) -> Option<String> {
        let activation = self.machine.activations().next()?;
        let code = &self.machine.code;
        let lambda = &code.routines[code.sites[activation.address].routine as usize].lambda;
        let parameters = &lambda.block.variables[..lambda.block.parameters];
        let own =
            parameters.iter().position(|parameter| operand.symbol() == Some(parameter.name))?;
        let other = (0..parameters.len())
            .find(|&index| index != own && is_wanted(activation.registers[1 + index]))?;
        // Two numbers in one sum are no sign of a swap.
        let is_used_here =
            around.last()?.parts().any(|part| part.symbol() == Some(parameters[other].name));
        let is_operator = around.last()?.items()?[0].span == operand.span;
        let name = lambda.name.get().filter(|_| is_operator || !is_used_here)?;
        Some(format!("are the arguments swapped? It is ({name} {})", lambda.parameter_list()))
    }

    /// Some call of an enclosing procedure passes variables named like its parameters, out of order.
    fn swapped_by_name(&self, around: &[Syntax]) -> Option<String> {
        let definitions = around.iter().rev().take(20).filter(|form| form.defined_name().is_some());
        definitions
            .filter_map(|definition| Some((definition, definition.items()?[1].items()?)))
            .find_map(|(definition, header)| {
                let is_swapped = |call: &&Syntax| {
                    let Some(items) = call
                        .items()
                        .filter(|items| items.len() == header.len() && items.len() < 10)
                    else {
                        return false;
                    };
                    let same = |i: usize, j: usize| {
                        items[i].symbol().is_some() && items[i].symbol() == header[j].symbol()
                    };
                    !definition.span.contains(call.span)
                        && same(0, 0)
                        && (1..items.len()).any(|i| (1..i).any(|j| same(i, j) && same(j, i)))
                };
                let call =
                    self.users_forms().find_map(|form| form.parts().find(is_swapped).cloned())?;
                let (place, defined) =
                    (self.machine.sources.line_of(call.span), self.text(&definition.items()?[1]));
                Some(format!(
                    "the arguments look swapped in {} ({place}): it is {defined}",
                    self.text(&call)
                ))
            })
    }

    fn library_usage(&self, call: &Syntax, culprit: Value, fault: &Fault) -> Option<String> {
        let name = call.items()?.first()?.symbol()?;
        let help = self
            .catalogue()
            .into_iter()
            .find(|help| name.is(help.name) && help.usage.starts_with('('))?;
        let is_misplaced = match fault.cause {
            Cause::NotAProcedure(_) => culprit.has(Tag::Pair),
            _ => self.machine.heap.is_procedure(culprit),
        };
        Some(format!(
            "{}t is {}",
            if is_misplaced { "are the arguments swapped? I" } else { "i" },
            help.usage
        ))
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

fn binds(forms: &[Syntax], name: Symbol) -> bool {
    forms.iter().flat_map(names_bound_by).any(|bound| bound == name)
}

/// The names that a form binds for the code inside it.
fn names_bound_by(form: &Syntax) -> Vec<Symbol> {
    let items = form.items().unwrap_or_default();
    let Some(keyword) = items.first().and_then(Syntax::symbol).map(Symbol::text) else {
        return Vec::new();
    };
    let mut names: Vec<Symbol> = items.iter().filter_map(Syntax::defined_name).collect();
    if let ("define" | "lambda" | "λ", Some(header)) = (&*keyword, items.get(1)) {
        names.extend(header.parts().chain(header.split_tail().1).filter_map(Syntax::symbol));
    } else if keyword.starts_with("let") || &*keyword == "do" {
        let label = items.get(1).and_then(Syntax::symbol);
        let bindings = items.get(1 + usize::from(label.is_some())).map(|list| &list.datum);
        let bindings = if let Some(Datum::List(bindings)) = bindings { &bindings[..] } else { &[] };
        names.extend(
            bindings.iter().filter_map(|binding| binding.items()?.first()?.symbol()).chain(label),
        );
    }
    names
}
