//! The forms that mean something more at top level, and the way to take over the running of forms.

use super::{Session, modules};
use crate::expand::outline::Referent;
use crate::heap::Value;
use crate::read::{Namespace, Syntax};
use crate::source::{Diagnostic, ErrorKind, Result, Symbol, counted};

/// Is handed each top-level form in turn, of every file that is loaded.
pub trait Supervisor {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value>;

    /// Whether a module may replace what the user means by a name.
    fn allows_import(&self, _: Symbol) -> bool {
        true
    }

    /// Whether a hint would be shown, if the present form failed.
    fn shows_hints(&self) -> bool {
        true
    }
}

pub struct Unsupervised;

impl Supervisor for Unsupervised {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        evaluate(session, form).or_else(|error| survive_if_check(session, form, error))
    }
}

/// Whether the form is no expression, but a word to the interpreter.
pub fn is_directive(session: &Session, form: &Syntax) -> bool {
    is_retry(session, form) || modules::is_module_form(session, form)
}

/// At top level `try-again` is `(amb)`, as in section 4.3.
pub fn is_retry(session: &Session, form: &Syntax) -> bool {
    form.symbol()
        .is_some_and(|name| name.is("try-again") && !session.defines(session.namespace(), name))
}

pub fn evaluate(session: &mut Session, form: &Syntax) -> Result<Value> {
    if is_retry(session, form) {
        let retry = Syntax::list(vec![Syntax::from_library("amb", form.span)], form.span);
        session.evaluate_in(&retry, session.namespace())
    } else if modules::is_module_form(session, form) {
        modules::carry_out(session, form).map(|()| Value::UNSPECIFIED)
    } else {
        session.evaluate_in(form, session.namespace())
    }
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
    let place = session.sources().line_of(form.span);
    error.message = format!("the check at {place} met an error: {}", error.message);
    session.warn(&error);
    let tally = session.library_value("%tally!")?;
    session.apply(tally, &[Value::FALSE])?;
    Ok(Value::UNSPECIFIED)
}

fn is_check(session: &Session, form: &Syntax) -> bool {
    let Some([operator, ..]) = form.items() else { return false };
    let referent = session.outlines().around(form.span).and_then(|it| it.referent(operator));
    let name = operator.symbol().filter(|&name| !session.defines(session.namespace(), name));
    let checks = session.value_in(Namespace::LIBRARY, Symbol::new("%checks"));
    referent == Some(Referent::Global)
        && name
            .zip(checks)
            .is_some_and(|(name, checks)| session.heap().cars(checks).any(|it| it == name.into()))
}

/// The library's counts of the checks that have passed and failed outside any test suite.
pub const TALLY: [&str; 2] = ["%checks-passed", "%checks-failed"];

/// How those have gone, since this was last asked.
pub fn take_tally(session: &mut Session) -> Option<String> {
    let take = |name| session.replace(Namespace::LIBRARY, Symbol::new(name), Value::ZERO);
    let [Some(passed), Some(failed)] = TALLY.map(take).map(|count| count.map(Value::index)) else {
        return None;
    };
    let total = counted(passed + failed, "check");
    (passed + failed > 0).then(|| format!("{total}: {passed} passed, {failed} failed\n"))
}
