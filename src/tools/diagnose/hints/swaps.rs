//! Signs that a call has its arguments in the wrong order.

use super::scene::Scene;
use crate::interpreter::catalogue;
use crate::language::expand::core::Variable;
use crate::language::expand::outline::Referent;
use crate::language::heap::{Tag, Value};
use crate::language::read::Syntax;
use crate::language::runtime::{Call, Cause, Fault, Place};

const ON_NUMBERS: [&str; 10] = ["+", "-", "*", "/", "=", "<", ">", "<=", ">=", "zero?"];
const ON_LISTS: [&str; 6] = ["car", "cdr", "cadr", "cddr", "null?", "length"];

impl Scene<'_> {
    /// The failed operand is a parameter. Another argument has the type that it lacks, and the
    /// body uses that other parameter as the type that this one has.
    pub fn swapped_by_type(
        &self,
        operand: &Syntax,
        got: Value,
        is_wanted: impl Fn(Value) -> bool,
    ) -> Option<String> {
        let heap = &self.view.heap;
        let Call { lambda, arguments, .. } = self.view.users_calls(1).pop()?;
        let lambda = lambda?;
        let parameters = &lambda.block.variables[..lambda.block.parameters];
        let definition = self.around.iter().find(|form| form.span == lambda.span)?;
        let is = |form: &Syntax, variable: &Variable| {
            self.referent(form) == Some(Referent::Local(variable.span))
        };
        parameters.iter().find(|parameter| is(operand, parameter))?;

        let suits = |form: &Syntax, parameter: &Variable| {
            let [operator, operands @ ..] = form.split_tail().0 else { return false };
            let takes_it = |operators: &[&str]| {
                self.is_one_of(operator, operators) && operands.iter().any(|it| is(it, parameter))
            };
            match () {
                _ if heap.is_procedure(got) => is(operator, parameter),
                _ if heap.is_number(got) => takes_it(&ON_NUMBERS),
                _ => (got.has(Tag::Pair) || got == Value::NIL) && takes_it(&ON_LISTS),
            }
        };
        let mut others = parameters.iter().zip(&arguments).filter(|(_, value)| is_wanted(**value));
        others.find(|(parameter, _)| definition.parts().any(|form| suits(form, parameter)))?;
        Some(format!(
            "are the arguments swapped? It is ({} {})",
            lambda.name.get()?,
            lambda.parameter_list()
        ))
    }

    /// The call of an enclosing procedure passes variables named like its parameters, out of
    /// order, and the failed expression uses one of those.
    pub fn swapped_by_name(&self, calls: &[Place]) -> Option<String> {
        let around = self.around.iter().rev().take(20);
        around.filter(|form| self.keyword(form) == Some("define")).find_map(|definition| {
            let written = definition.items()?.get(1)?;
            let header = written.items().filter(|header| header.len() < 10)?;
            let call = self.call_of(definition, header.first()?, calls)?;
            let operands = call.items().filter(|items| items.len() == header.len())?;
            let same = |i: usize, j: usize| {
                operands[i].symbol().is_some() && operands[i].symbol() == header[j].symbol()
            };
            let is_used = |i: usize| {
                let mut uses =
                    self.outline.mentions.iter().filter(|it| self.failed.span.contains(it.span));
                uses.any(|it| it.means == Referent::Local(header[i].span))
            };
            (1..header.len()).find(|&i| {
                is_used(i) && (1..header.len()).any(|j| i != j && same(i, j) && same(j, i))
            })?;
            Some(format!(
                "the arguments look swapped in {} ({}): it is {}",
                self.text(call),
                self.line_of(call.span),
                self.text(written)
            ))
        })
    }

    /// The call from outside that led into the definition of `name`. A tail call leaves no trace,
    /// but if only one place calls it, that must be the one.
    fn call_of(&self, definition: &Syntax, name: &Syntax, calls: &[Place]) -> Option<&Syntax> {
        let is_inner = self.outline.bindings.iter().any(|binding| binding.span == name.span);
        let meant = if is_inner { Referent::Local(name.span) } else { Referent::Global };
        let is_call = |form: &&Syntax| {
            let operator = form.items().and_then(<[Syntax]>::first);
            operator
                .is_some_and(|it| it.symbol() == name.symbol() && self.referent(it) == Some(meant))
                && !definition.span.contains(form.span)
        };

        let scenes =
            calls.iter().take(20).filter_map(|call| Scene::at(self.view, call.latest.span));
        scenes.map(|scene| scene.failed).find(is_call).or_else(|| {
            let mut all = self
                .view
                .outlines
                .all(&self.view.sources)
                .flat_map(|it| it.form.parts())
                .filter(is_call);
            all.next().filter(|_| all.next().is_none())
        })
    }

    pub fn library_usage(&self, culprit: Value, fault: &Fault) -> Option<String> {
        let [operator, operands @ ..] = self.failed.items()? else { return None };
        let name = self.predefined(operator)?;
        let is_not_a_procedure = matches!(fault.cause, Cause::NotAProcedure(_));
        if name.text().starts_with("paint") && is_not_a_procedure && culprit == Value::UNSPECIFIED {
            return Some(format!(
                "{} gave no painter: if it applies one to a frame, give `{name}` the painter alone",
                self.text(operands.first()?)
            ));
        }

        let is_usage = |help: &catalogue::Help| name.is(help.name) && help.usage.starts_with('(');
        let usage = catalogue::all(self.view)
            .into_iter()
            .find(is_usage)
            .filter(|_| !name.is("apply"))?
            .usage;
        let is_procedure = |operand: &Syntax| {
            matches!(self.keyword(operand), Some("lambda" | "λ")) || self.is_procedure(operand)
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
