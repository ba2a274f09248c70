//! Signs that a call has its arguments in the wrong order.

use crate::heap::{Tag, Value};
use crate::interpreter::Session;
use crate::interpreter::engine::Engine;
use crate::read::Syntax;
use crate::runtime::{Cause, Fault};

impl Session {
    /// The failed operand is a parameter, and another argument has the type that it lacks.
    pub(super) fn swapped_by_type(
        &self,
        operand: &Syntax,
        around: &[Syntax],
        is_wanted: impl Fn(Value) -> bool,
    ) -> Option<String> {
        let Engine::Machine(machine) = &self.engine else { return None };
        let (lambda, arguments) = machine.innermost_call(&self.runtime.heap)?;
        let parameters = &lambda.block.variables[..lambda.block.parameters];
        let own =
            parameters.iter().position(|parameter| operand.symbol() == Some(parameter.name))?;
        let other =
            (0..parameters.len()).find(|&index| index != own && is_wanted(arguments[index]))?;
        // Two numbers in one sum are no sign of a swap.
        let is_used_here =
            around.last()?.parts().any(|part| part.symbol() == Some(parameters[other].name));
        let is_operator = around.last()?.items()?[0].span == operand.span;
        let name = lambda.name.get().filter(|_| is_operator || !is_used_here)?;
        Some(format!("are the arguments swapped? It is ({name} {})", lambda.parameter_list()))
    }

    /// Some call of an enclosing procedure passes variables named like its parameters, out of order.
    pub(super) fn swapped_by_name(&self, around: &[Syntax]) -> Option<String> {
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
                let place = self.runtime.sources.line_of(call.span);
                let defined = self.text(&definition.items()?[1]);
                Some(format!(
                    "the arguments look swapped in {} ({place}): it is {defined}",
                    self.text(&call)
                ))
            })
    }

    pub(super) fn library_usage(
        &self,
        call: &Syntax,
        culprit: Value,
        fault: &Fault,
    ) -> Option<String> {
        let name = call.items()?.first()?.symbol()?;
        let help = self
            .catalogue()
            .into_iter()
            .find(|help| name.is(help.name) && help.usage.starts_with('('))?;
        let is_misplaced = match fault.cause {
            Cause::NotAProcedure(_) => culprit.has(Tag::Pair),
            _ => self.runtime.heap.is_procedure(culprit),
        };
        let start = if is_misplaced { "are the arguments swapped? It is" } else { "it is" };
        Some(format!("{start} {}", help.usage))
    }
}
