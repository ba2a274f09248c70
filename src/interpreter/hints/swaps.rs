//! Signs that a call has its arguments in the wrong order.

use crate::heap::{Tag, Value};
use crate::interpreter::Session;
use crate::interpreter::engine::Engine;
use crate::read::Syntax;
use crate::runtime::{Call, Cause, Fault};
use crate::source::Symbol;

const ON_NUMBERS: [&str; 10] = ["+", "-", "*", "/", "=", "<", ">", "<=", ">=", "zero?"];
const ON_LISTS: [&str; 6] = ["car", "cdr", "cadr", "cddr", "null?", "length"];

impl Session {
    /// The failed operand is a parameter. Another argument has the type that it lacks, and the
    /// body uses that other parameter as the type that this one has.
    pub(super) fn swapped_by_type(
        &self,
        operand: &Syntax,
        got: Value,
        around: &[Syntax],
        is_wanted: impl Fn(Value) -> bool,
    ) -> Option<String> {
        let Engine::Machine(machine) = &self.engine else { return None };
        let heap = &self.runtime.heap;
        let (lambda, arguments) = machine.innermost_call(heap)?;
        let parameters = &lambda.block.variables[..lambda.block.parameters];
        let definition = around.iter().find(|form| form.span == lambda.span)?;
        parameters.iter().find(|parameter| operand.symbol() == Some(parameter.name))?;

        let suits = |form: &Syntax, name: Symbol| {
            let [operator, operands @ ..] = form.split_tail().0 else { return false };
            let takes_it = |operators: &[&str]| {
                operators.iter().any(|it| operator.is(it))
                    && operands.iter().any(|it| it.symbol() == Some(name))
            };
            match () {
                _ if heap.is_procedure(got) => operator.symbol() == Some(name),
                _ if heap.is_number(got) => takes_it(&ON_NUMBERS),
                _ => (got.has(Tag::Pair) || got == Value::NIL) && takes_it(&ON_LISTS),
            }
        };
        let mut others = parameters.iter().zip(arguments).filter(|(_, value)| is_wanted(**value));
        others.find(|(parameter, _)| definition.parts().any(|form| suits(form, parameter.name)))?;
        Some(format!(
            "are the arguments swapped? It is ({} {})",
            lambda.name.get()?,
            lambda.parameter_list()
        ))
    }

    /// The call of an enclosing procedure passes variables named like its parameters, out of
    /// order, and the failed expression uses one of those.
    pub(super) fn swapped_by_name(&self, around: &[Syntax], calls: &[Call]) -> Option<String> {
        let failed = around.last()?;
        let definitions = around.iter().rev().take(20).filter(|form| form.defined_name().is_some());
        definitions.into_iter().find_map(|definition| {
            let header = definition.items()?[1].items().filter(|header| header.len() < 10)?;
            let call = self.call_of(definition, calls)?;
            let operands = call.items().filter(|items| items.len() == header.len())?;

            let same = |i: usize, j: usize| {
                operands[i].symbol().is_some() && operands[i].symbol() == header[j].symbol()
            };
            let is_used = |i: usize| failed.parts().any(|part| part.symbol() == header[i].symbol());
            (1..header.len()).find(|&i| {
                is_used(i) && (1..header.len()).any(|j| i != j && same(i, j) && same(j, i))
            })?;

            let place = self.runtime.sources.line_of(call.span);
            let defined = self.text(&definition.items()?[1]);
            Some(format!(
                "the arguments look swapped in {} ({place}): it is {defined}",
                self.text(&call)
            ))
        })
    }

    /// The call from outside that led into a definition. A tail call leaves no trace, but if only
    /// one place calls it, that must be the one.
    fn call_of(&self, definition: &Syntax, calls: &[Call]) -> Option<Syntax> {
        let is_call = |form: &Syntax| {
            let operator = form.items().and_then(|items| items.first()?.symbol());
            operator == definition.defined_name() && !definition.span.contains(form.span)
        };
        let in_progress =
            calls.iter().take(20).filter_map(|call| self.syntax_at(call.span)).find(is_call);
        in_progress.or_else(|| {
            let written =
                |form: Syntax| form.parts().filter(|it| is_call(it)).cloned().collect::<Vec<_>>();
            let mut all: Vec<Syntax> = self.users_forms().flat_map(written).collect();
            all.pop().filter(|_| all.is_empty())
        })
    }

    pub(super) fn library_usage(
        &self,
        call: &Syntax,
        culprit: Value,
        fault: &Fault,
    ) -> Option<String> {
        let [operator, operands @ ..] = call.items()? else { return None };
        let name = operator.symbol().filter(|&name| !self.defines(self.namespace, name))?;
        let is_not_a_procedure = matches!(fault.cause, Cause::NotAProcedure(_));
        if name.text().starts_with("paint") && is_not_a_procedure && culprit == Value::UNSPECIFIED {
            return Some(format!(
                "{} gave no painter: if it applies one to a frame, give `{name}` the painter alone",
                self.text(operands.first()?)
            ));
        }

        let is_usage = |help: &crate::interpreter::library::Help| {
            name.is(help.name) && help.usage.starts_with('(')
        };
        let usage =
            self.catalogue().into_iter().find(is_usage).filter(|_| !name.is("apply"))?.usage;
        let is_procedure = |operand: &Syntax| {
            operand.starts_with("lambda")
                || operand.symbol().is_some_and(|it| self.is_procedure(self.namespace, it))
        };
        // Each of two operands is of the kind that the other's parameter is named for.
        let wants_procedure = usage
            .split([' ', ')'])
            .skip(1)
            .map(|it| ["proc", "op", "less?", "keep?", "test?"].contains(&it));
        let misplaced = |wanted: bool| {
            operands
                .iter()
                .zip(wants_procedure.clone())
                .any(|(operand, wants)| wants == wanted && is_procedure(operand) != wanted)
        };
        let start = if misplaced(true) && misplaced(false) {
            "are the arguments swapped? It is"
        } else {
            "it is"
        };
        Some(format!("{start} {usage}"))
    }
}
