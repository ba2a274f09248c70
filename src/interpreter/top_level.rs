//! The forms that mean something more at top level.

use super::{Session, modules};
use crate::language::expand::outline::{Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol, counted, deeper, shared};

pub const DESPITE_ERRORS: &str = "despite-errors";

/// What there is to evaluate, unless the form is about modules. At top level `try-again` is
/// `(amb)`, as in section 4.3.
pub fn as_expression(session: &Session, form: &Syntax) -> Option<Syntax> {
    if form
        .symbol()
        .is_some_and(|name| name.is("try-again") && !session.defines(session.namespace(), name))
    {
        return Some(Syntax::list(vec![Syntax::from_library("amb", form.span)], form.span));
    }
    (!modules::is_module_form(session, form)).then(|| form.clone())
}

pub fn evaluate(session: &mut Session, form: &Syntax) -> Result<Value> {
    match as_expression(session, form) {
        Some(expression) => session.evaluate_in(&expression, session.namespace()),
        None => modules::carry_out(session, form).map(|()| Value::UNSPECIFIED),
    }
}

/// Runs a top-level form. As in section 4.3.3, a search in it starts a new problem, unless the form
/// asks for more of the last. A search that has loaded the form's file then goes on as it was.
pub(super) fn as_a_problem<T>(
    session: &mut Session,
    outline: &Outline,
    run: impl FnOnce(&mut Session) -> T,
) -> T {
    let name = Symbol::new(shared::IS_NEW_PROBLEM);
    let was_new = session.replace(Namespace::LIBRARY, name, (!goes_back(outline)).into());
    let was_recording = std::mem::take(&mut session.view.runtime.trail.is_recording);
    let result = run(session);
    if !session.is_set_aside() {
        session.replace(Namespace::LIBRARY, name, was_new.unwrap_or(Value::TRUE));
        session.view.runtime.trail.is_recording = was_recording;
    }
    result
}

/// Whether a form is `(amb)` alone, as `try-again` is, or a `require`.
fn goes_back(outline: &Outline) -> bool {
    match outline.form.items().unwrap_or_default() {
        [head] => head.is("amb") && outline.referent(head) == Some(Referent::Macro),
        [head, _] => head.is("require") && outline.referent(head) == Some(Referent::Global),
        _ => false,
    }
}

pub(super) fn forms_despite_errors<'a>(
    session: &Session,
    form: &'a Syntax,
) -> Option<&'a [Syntax]> {
    let (head, forms) = form.items()?.split_first()?;
    let name = head.symbol().filter(|name| name.is(DESPITE_ERRORS))?;
    (!session.defines(session.namespace(), name)).then_some(forms)
}

/// Each form runs as it does at the REPL, where an error ends only that form.
pub(super) fn evaluate_despite_errors(session: &mut Session, forms: &[Syntax]) -> Result<Value> {
    for form in forms {
        match deeper(|| session.evaluate(form)) {
            Err(error) if error.is_a_mistake() || error.kind == ErrorKind::Syntax => {
                let message = format!("going on after an error: {}", error.message);
                session.warn(&Diagnostic::new(error.kind, message, Some(form.span)));
            }
            other => drop(other?),
        }
    }
    Ok(Value::UNSPECIFIED)
}

pub fn is_only_a_load(session: &Session, outline: &Outline) -> bool {
    let operator = outline.form.split_tail().0.first().and_then(Syntax::symbol);
    let primitive =
        operator.and_then(|name| session.value_in(Namespace::USER, name)?.as_primitive());
    primitive.is_some_and(|number| session.primitives[number].name == "load")
}

/// An error in the operands of a top-level check is a failed check, and the file goes on.
pub fn survive_if_check(
    session: &mut Session,
    form: &Syntax,
    mut error: Box<Diagnostic>,
) -> Result<Value> {
    if error.kind != ErrorKind::Runtime || !is_check(session, form) {
        return Err(error);
    }
    let place = session.sources.line_of(form.span);
    error.message = format!("the check at {place} met an error: {}", error.message);
    session.warn(&error);
    let tally = session.library_value(shared::COUNT_CHECK)?;
    session.apply(tally, &[Value::FALSE])?;
    Ok(Value::UNSPECIFIED)
}

fn is_check(session: &Session, form: &Syntax) -> bool {
    let Some([operator, ..]) = form.items() else { return false };
    let referent = session.outlines.around(form.span).and_then(|it| it.referent(operator));
    let name = operator.symbol().filter(|&name| !session.defines(session.namespace(), name));
    let checks = session.value_in(Namespace::LIBRARY, Symbol::new(shared::CHECKS));
    referent == Some(Referent::Global)
        && name
            .zip(checks)
            .is_some_and(|(name, checks)| session.heap.cars(checks).any(|it| it == name.into()))
}

/// How the checks outside any test suite have gone, since this was last asked.
pub fn take_tally(session: &mut Session) -> Option<String> {
    let take = |name| session.replace(Namespace::LIBRARY, Symbol::new(name), Value::ZERO);
    let [Some(passed), Some(failed)] = shared::TALLY.map(take).map(|count| count.map(Value::index))
    else {
        return None;
    };
    let total = counted(passed + failed, "check");
    (passed + failed > 0).then(|| format!("{total}: {passed} passed, {failed} failed\n"))
}
