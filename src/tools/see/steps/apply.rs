//! Applying a procedure: by substitution if it is the student's, and in one step if it is built in.

use super::rules::{Call, Next, Rewrite, by};
use super::substitute::{Obstacle, free_names, substitute};
use super::terms::{form, list};
use super::{Ending, Stepper, is_lambda};
use crate::interpreter::effects;
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::runtime::Effect;
use crate::language::source::{Origin, Span};
use crate::tools::draw::cut;

const STEPS_PER_BUILT_IN: u64 = 200_000_000;

impl Stepper<'_> {
    /// The `lambda` that an operator stands for, unless it is built in.
    pub(super) fn compound(&mut self, operator: &Syntax) -> Option<Syntax> {
        let Some(name) = operator.symbol() else { return Some(operator.clone()).filter(is_lambda) };
        if let Some(lambda) = self.local(name) {
            return Some(lambda.clone());
        }
        let procedure = self.global(name)?;
        let is_users = !self.session.lambda_of(procedure)?.block.in_library;
        // The names in a module's procedure mean what they do there.
        (is_users && !self.session.is_from_module(name)).then(|| self.lambda_for(procedure))?
    }

    /// `lambda` is the operator's, if it has one.
    pub(super) fn apply(&mut self, call: &Syntax, lambda: Option<Syntax>) -> Next {
        let [operator, operands @ ..] = call.split_tail().0 else { return Ok(None) };
        let name = operator.symbol().map_or("lambda".into(), |name| name.to_string());
        let result = match &lambda {
            Some(lambda) => match self.body_for(call, lambda, operands)? {
                Ok(body) => body,
                Err(obstacle) => return self.around(obstacle, call, &name),
            },
            None if self.is_written_value(operator, operands) => return Ok(None),
            None => self.evaluate(call)?,
        };

        let rule =
            if lambda.is_some() { format!("apply {name}") } else { format!("compute {name}") };
        let call = Some(Call { name, is_built_in: lambda.is_none() });
        Ok(Some(Rewrite { path: Vec::new(), becomes: result, rule, call }))
    }

    /// `(void)`, and a list with a procedure in it, cannot be written more simply.
    fn is_written_value(&self, operator: &Syntax, operands: &[Syntax]) -> bool {
        let is_data = |it: &Syntax| {
            it.starts_with("quote") || !matches!(it.datum, Datum::Name(_) | Datum::List(_))
        };
        let is_maker = operator.is("list") || (operator.is("cons") && operands.len() == 2);
        let is_value = (operator.is("void") && operands.is_empty())
            || (is_maker && !operands.iter().all(is_data));
        is_value && operator.symbol().is_some_and(|name| self.is_built_in(name))
    }

    fn body_for(
        &mut self,
        call: &Syntax,
        lambda: &Syntax,
        operands: &[Syntax],
    ) -> Result<Result<Syntax, Obstacle>, Ending> {
        let [_, parameters, forms @ ..] = lambda.split_tail().0 else {
            return self.evaluate(call).map(Ok);
        };
        let (required, rest) = parameters.split_tail();
        if required.iter().any(|it| it.name().is_none() || it.is("#!optional")) {
            // Optional parameters are the work of a macro.
            return Ok(Err(Obstacle::Macro));
        }
        if operands.len() < required.len() || (rest.is_none() && operands.len() > required.len()) {
            // For the error that the evaluator gives.
            let blanks = operands.iter().map(|_| form("quote", &[list(Vec::new())]));
            return self
                .evaluate(&list(call.split_tail().0[..1].iter().cloned().chain(blanks).collect()))
                .map(Ok);
        }

        let others = form("list", &operands[required.len()..]);
        let pairs = required.iter().zip(operands).chain(rest.map(|rest| (rest, &others)));
        let replacements = pairs.filter_map(|(name, value)| Some((name.symbol()?, value.clone())));
        let substituted = substitute(self.session, forms, &replacements.collect::<Vec<_>>());
        Ok(substituted.map(|forms| self.body(&forms)))
    }

    /// Evaluates a form that has no rule here, such as a macro's use.
    pub(super) fn in_one_step(&mut self, term: &Syntax, what: &str) -> Next {
        by(format!("evaluate {what}, in one step"), self.evaluate(term)?)
    }

    /// Has the real evaluator find a value, and writes that as an expression.
    pub(super) fn evaluate(&mut self, term: &Syntax) -> Result<Syntax, Ending> {
        let closed = self.with_locals(term);

        // By way of text, so that any procedure in the result can be found again in its source.
        let text = closed.to_string();
        let source = self.session.add_source("library", &text, Origin::Library);
        self.last_source = Some(source);
        let form = self.session.syntax_at(Span::new(source, 0..text.len())).unwrap_or(closed);
        let prepared = self.session.prepare(&form, Namespace::USER).map_err(Ending::Failed)?;
        self.refuse_what_needs_objects(&form)?;

        let value = self.session.within(STEPS_PER_BUILT_IN, |it| it.run(prepared));
        // The steps are made on a copy, which has neither a clock nor any input.
        if let Some(&(outside, _)) =
            self.readings.iter().find(|(it, count)| self.session.readings_of(*it) > *count)
        {
            return Err(Ending::Reads(outside));
        }

        let value = value.map_err(Ending::Failed)?;
        let shown = cut(&self.session.brief(value, 60), 100);
        self.term_for(value).ok_or(Ending::Unwritable(shown))
    }

    fn refuse_what_needs_objects(&mut self, term: &Syntax) -> Result<(), Ending> {
        let names = free_names(self.session, term);
        let effects = effects::of_names(self.session, names);
        if let Some((name, _)) = effects.iter().find(|(_, effect)| *effect == Effect::ChangesData) {
            return Err(Ending::Changes(name.to_string()));
        }
        match term.items() {
            Some([test, a, b])
                if (test.is("eq?") || test.is("eqv?"))
                    && is_object(a)
                    && a.to_string() == b.to_string() =>
            {
                Err(Ending::Sameness)
            }
            _ => Ok(()),
        }
    }
}

/// Whether two values that are written like this may yet be different objects.
fn is_object(value: &Syntax) -> bool {
    match value.items() {
        Some([head, datum]) if head.is("quote") => !datum.split_tail().0.is_empty(),
        Some(items) => items.len() > 1,
        None => matches!(value.datum, Datum::String(_) | Datum::Vector(_)),
    }
}
