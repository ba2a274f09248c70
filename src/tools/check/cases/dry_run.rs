//! Tries a description with no answer, so that a slip in it is never a verdict on a student.

use super::harness::{Harness, Kit};
use super::inputs;
use crate::interpreter::Session;
use crate::language::expand::outline::Referent;
use crate::language::heap::Value;
use crate::language::read::Syntax;
use crate::language::source::{Diagnostic, ErrorKind, Result, SourceId, Symbol};
use crate::tools::check::answer::candidates::{Basis, Candidate};
use crate::tools::check::answer::supply;
use crate::tools::exercises::Exercise;
use crate::tools::exercises::description::{Expectation, Test, Variant};

/// `source` is the description's file, among those of the session.
pub fn dry_run(session: &mut Session, exercise: &Exercise, source: SourceId) -> Result<()> {
    let variants = exercise.variants_in(source);
    let place = exercise.form(source).span;
    let asks_for_nothing = |it: &Variant| it.stub.pieces.is_empty() && it.reads.is_none();
    let is_empty = |it: &Variant| asks_for_nothing(it) || it.cases.is_empty();
    if variants.iter().any(is_empty) {
        let message = "this exercise needs an `ask`, a `find` or a `reads`, and a case";
        return Err(Diagnostic::syntax(message, place));
    }
    let vetted = session.quietly(|session| {
        session.within(10_000_000, |session| supply::lend(session, exercise))?;
        let kit = Kit::new(session, exercise)?;
        variants.iter().try_for_each(|variant| try_variant(session, &kit, variant))
    });
    vetted.map_err(|mut error| {
        error.span = error.span.filter(|span| span.source == source).or(Some(place));
        error
    })
}

fn try_variant(session: &mut Session, kit: &Kit, variant: &Variant) -> Result<()> {
    let slots: Vec<Symbol> = variant.slots.iter().map(|slot| slot.name).collect();
    let students = [slots.clone(), supply::names_in(&variant.given)].concat();
    let by_name = |&name: &Symbol| Some(Candidate::named(session, name, Basis::Name));
    let binding: Vec<_> = slots.iter().map(by_name).collect();
    let preparation = variant.preparation(session)?;
    let mut vetter = Vetter { harness: Harness::new(session, kit, variant, 0), students };
    vetter.harness.bind(&binding);
    for form in &preparation {
        if vetter.value(form)?.is_none() {
            vetter.students.extend(vetter.harness.session.outline(form).defined_names());
        }
    }
    variant.setup.iter().try_for_each(|form| vetter.names_in(form))?;
    variant.slots.iter().flat_map(|slot| &slot.otherwise).try_for_each(|it| vetter.names_in(it))?;

    for case in &variant.cases {
        let test = match &case.test {
            Test::Differ(versions) => versions.difference.as_ref().unwrap_or(&case.test),
            other => other,
        };
        match test {
            Test::Differ(_) => {}
            Test::Predicts(prediction) => {
                vetter.value(&prediction.expression)?;
                prediction.comparison.iter().try_for_each(|it| vetter.procedure(it))?;
            }
            Test::Expect(case) => vetter.expectation(case)?,
            Test::Generated(generated) => (0..generated.trials).try_for_each(|index| {
                let trial = inputs::trial(&mut vetter.harness, generated, index)?;
                vetter.expectation(&trial.case)
            })?,
            Test::Grows(_) | Test::Boards(..) => {
                test.call().into_iter().try_for_each(|call| vetter.names_in(call))?;
            }
            Test::Uses(technique)
                if technique.slot.symbol().is_some_and(|it| slots.contains(&it)) =>
            {
                technique.recogniser.iter().try_for_each(|it| vetter.procedure(it))?;
            }
            Test::Uses(technique) => {
                return Err(Diagnostic::syntax("this is not asked for", technique.slot.span));
            }
        }
    }
    Ok(())
}

struct Vetter<'a> {
    harness: Harness<'a>,
    /// The names that may have no value until there is an answer.
    students: Vec<Symbol>,
}

impl Vetter<'_> {
    fn expectation(&mut self, case: &Expectation) -> Result<()> {
        let mistakes = case.mistakes.iter().map(|(_, value)| value);
        [&case.call, &case.wanted]
            .into_iter()
            .chain(mistakes)
            .try_for_each(|form| self.names_in(form))?;
        self.value(&case.wanted)?;
        case.comparison.iter().try_for_each(|form| self.procedure(form))
    }

    fn procedure(&mut self, form: &Syntax) -> Result<()> {
        let value = self.value(form)?;
        if value.is_some_and(|it| {
            it.as_primitive().is_none() && self.harness.session.lambda_of(it).is_none()
        }) {
            return Err(Diagnostic::syntax("this should be a procedure", form.span).with_help(
                "a comparison takes what came and what was wanted, as (within .01) does",
            ));
        }
        Ok(())
    }

    /// `None` if it needs the answer.
    fn value(&mut self, form: &Syntax) -> Result<Option<Value>> {
        match self.harness.evaluate(form) {
            Err(error)
                if error.kind == ErrorKind::Runtime
                    && error.undefined.iter().any(|it| self.students.contains(it)) =>
            {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Fails if a form is malformed, or mentions a name that no answer can define.
    fn names_in(&mut self, form: &Syntax) -> Result<()> {
        let (session, namespace) = (&mut *self.harness.session, self.harness.namespace);
        let outline = session.prepare(form, namespace)?.outline;
        let globals = outline
            .mentions
            .iter()
            .filter(|it| it.means == Referent::Global && it.namespace == namespace);
        let mut unknown = globals.filter(|it| {
            !self.students.contains(&it.name) && session.value_in(namespace, it.name).is_none()
        });
        unknown.next().map_or(Ok(()), |it| {
            Err(Diagnostic::syntax(format!("`{}` is not defined", it.name), it.span).with_help(
                "a case sees only what is predefined, asked, given, or defined in the description",
            ))
        })
    }
}
