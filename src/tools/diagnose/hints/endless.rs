//! Help with a program that never ends.

use super::scene::Scene;
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{View, effects};
use crate::language::expand::outline::Referent;
use crate::language::read::Syntax;
use crate::language::runtime::{Effect, Place};

const DELAYING: [&str; 3] = ["cons-stream", "stream-cons", "delay"];

/// `calls` are the user's, innermost first.
pub fn endless(view: &View, calls: &[Place]) -> Option<String> {
    let mut scenes = calls.iter().take(3).filter_map(|call| Scene::at(view, call.latest.span));
    scenes.find_map(|scene| scene.eager_special_form().or_else(|| scene.repeated_call()))
}

impl<'a> Scene<'a> {
    /// We are in the operand of a procedure that only a special form can stand for.
    pub fn eager_special_form(&self) -> Option<String> {
        let operators = self.around.iter().filter_map(|form| form.items()?.first());
        let mut procedures =
            operators.filter(|it| self.is_procedure(it)).filter_map(Syntax::symbol);
        let name =
            procedures.find(|&name| DELAYING.contains(&&*name.text()) && self.is_own(name))?;
        Some(format!(
            "`{name}` must be a special form, since a procedure's operands are evaluated at once: remove \
             your definition of it"
        ))
    }

    /// The procedure that we are in calls itself only with its own parameters, and has no effects.
    fn repeated_call(&self) -> Option<String> {
        let (whole, header) =
            self.around.iter().rev().find_map(|&it| Some((it, self.header(it)?)))?;
        let (name, parameters) = header.split_first()?;
        let is_its_name = |it: &Syntax| match self.referent(it) {
            Some(Referent::Local(binding)) => binding == name.span,
            referent => referent == Some(Referent::Global) && it.symbol() == name.symbol(),
        };
        let is_same = |call: &&Syntax| {
            let operands = call.split_tail().0[1..].iter().map(|it| self.referent(it));
            operands.eq(parameters.iter().map(|it| Some(Referent::Local(it.span))))
        };
        let is_call =
            |it: &&Syntax| it.items().and_then(<[Syntax]>::first).is_some_and(is_its_name);
        let calls: Vec<&Syntax> = whole.parts().filter(is_call).collect();

        let repeats =
            !parameters.is_empty() && calls.iter().all(is_same) && !self.may_have_effects(whole);
        let call = calls.first().filter(|_| repeats)?;
        Some(format!(
            "{} ({}) calls `{name}` with the same arguments again, so it gets no nearer to an end",
            self.text(call),
            self.line_of(call.span)
        ))
    }

    /// The name and the parameters of a procedure's definition, or of a named `let`.
    fn header(&self, form: &'a Syntax) -> Option<Vec<&'a Syntax>> {
        let header: Vec<&Syntax> = match (self.keyword(form)?, form.items()?) {
            ("define", [_, header, ..]) => header.items()?.iter().collect(),
            ("let", [_, name, bindings, ..]) => {
                let variables = bindings.items()?.iter().map(|binding| binding.items()?.first());
                [Some(name)].into_iter().chain(variables).collect::<Option<_>>()?
            }
            _ => return None,
        };
        header.iter().all(|part| part.name().is_some()).then_some(header)
    }

    /// Whether the same call may go another way the next time.
    fn may_have_effects(&self, form: &Syntax) -> bool {
        let view = self.view;
        let names = reach::names_within(view, form.span);
        let is_unknown = |name| reach::is_own(view, name) && reach::place_of(view, name).is_none();
        Reach::as_written(view, names.clone()).names().any(is_unknown)
            || effects::of_names(view, names).iter().any(|(_, effect)| *effect != Effect::Prints)
    }
}
