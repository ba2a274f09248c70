//! How a form that has run is to be kept, so that a saved file does what the form did.

use rustc_hash::FxHashSet;

use super::changes::Changes;
use crate::interpreter::Session;
use crate::language::expand::outline::{Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax, written_name};
use crate::language::source::ErrorKind;

/// Why running a form again would not make the state that it made. Each ends a sentence.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Obstacle {
    #[error("it used random numbers, the clock or input, so it would not do the same again")]
    Chance,
    #[error("it was typed in a pause, and depends on how far the paused program had come")]
    TypedInPause,
    #[error("what was typed while it was paused changed its course")]
    Disturbed,
    #[error("it is paused, and has already changed something")]
    StillRunning,
    #[error("it changed something in a search that then failed")]
    FailedSearch,
    #[error("it was stopped after it had changed something")]
    Stopped,
    #[error("it failed after it had defined something")]
    HalfDefined,
    #[error("only what it loaded is kept")]
    Loaded,
}

/// What to write for a form, or why nothing can be written.
pub type Text = Result<String, Obstacle>;

/// What is known of a form that has run.
pub struct Ended<'a> {
    pub outline: &'a Outline,
    pub error: Option<ErrorKind>,
    /// `None` if there was too much to look at.
    pub changes: Option<Changes>,
    pub obstacle: Option<Obstacle>,
    /// It loaded a file, whose forms have been kept one by one.
    pub has_loaded: bool,
}

enum Keeping {
    /// It is known to have changed nothing.
    Needless,
    AsWritten,
    UpToItsError,
    /// It is kept as the values that it gave to variables, if they are simple enough.
    ByItsValues(Obstacle),
    Impossible(Obstacle),
}

impl Ended<'_> {
    /// `None` if the form need not be kept.
    pub fn text(mut self, session: &Session) -> Option<Text> {
        let written = session.sources.text(self.outline.form.span);
        Some(match self.classify(session) {
            Keeping::Needless => return None,
            Keeping::AsWritten => Ok(written.into()),
            Keeping::UpToItsError => up_to_its_error(self.outline, written),
            Keeping::ByItsValues(why) => {
                by_its_values(session, self.outline, self.changes).ok_or(why)
            }
            Keeping::Impossible(why) => Err(why),
        })
    }

    fn classify(&mut self, session: &Session) -> Keeping {
        // In a file, a search that failed would go back into the one before it.
        let is_failed_search = self.error.is_some()
            && self.changes.as_mut().is_some_and(|it| it.forget_choices(session));
        let has_defined = self.error.is_none() && self.outline.defined_names().next().is_some();
        let has_changed = self.changes.as_ref().is_none_or(Changes::is_any);

        if self.has_loaded && is_only_a_load(session, self.outline) || !(has_changed || has_defined)
        {
            return Keeping::Needless;
        } else if self.has_loaded && has_changed {
            return Keeping::Impossible(Obstacle::Loaded);
        }
        match (self.error, self.obstacle) {
            (None, None) => Keeping::AsWritten,
            (None, Some(obstacle)) => Keeping::ByItsValues(obstacle),
            (Some(_), _) if is_failed_search => Keeping::ByItsValues(Obstacle::FailedSearch),
            (Some(ErrorKind::Runtime), None) => Keeping::UpToItsError,
            (Some(ErrorKind::Runtime), Some(obstacle)) => Keeping::Impossible(obstacle),
            (Some(_), _) => Keeping::Impossible(Obstacle::Stopped),
        }
    }
}

fn is_only_a_load(session: &Session, outline: &Outline) -> bool {
    let operator = outline.form.split_tail().0.first().and_then(Syntax::symbol);
    let primitive =
        operator.and_then(|name| session.value_in(Namespace::USER, name)?.as_primitive());
    primitive.is_some_and(|number| session.primitives[number].name == "load")
}

/// Gives `(define x '4)` for `(define x (random 9))`, which would not do the same again. That is
/// enough only if the form did nothing but give the user's variables new and simple data.
fn by_its_values(session: &Session, outline: &Outline, changes: Option<Changes>) -> Option<String> {
    let changes = changes.filter(|changes| !changes.involves_old_data)?;
    let heap = &session.heap;
    let is_atom = |value: &Value| {
        let is_simple = [Value::TRUE, Value::FALSE].contains(value) || value.as_symbol().is_some();
        is_simple || heap.is_number(*value) || heap.string(*value).is_some()
    };
    let is_data = |value: &Value| {
        is_atom(value) || heap.items(*value).ok().flatten().is_some_and(|it| it.iter().all(is_atom))
    };

    let defined = outline.defined_names().filter_map(|name| session.cell_in(Namespace::USER, name));
    let defined = defined.filter(|&id| session.globals.cell(id).is_defined);
    let mut seen = FxHashSet::default();
    let mut lists = FxHashSet::default();
    let mut forms = Vec::new();
    for id in changes.variables.iter().copied().chain(defined).filter(|&id| seen.insert(id)) {
        let (cell, value) = (session.globals.cell(id), session.globals.get(id));
        let value = value
            .filter(is_data)
            .filter(|_| session.cell_in(Namespace::USER, cell.name) == Some(id))?;
        // Written out, two lists that share their last pair would no longer do so.
        let last_pair = std::iter::successors(Some(value), |&it| heap.cdr(it))
            .filter(|&it| heap.pair(it).is_some())
            .last();
        if last_pair.is_some_and(|pair| !lists.insert(pair)) {
            return None;
        }
        let keyword =
            if outline.defined_names().any(|name| name == cell.name) { "define" } else { "set!" };
        let name = written_name(&cell.name.text());
        forms.push(format!("({keyword} {name} '{})", session.brief(value, usize::MAX / 2)));
    }
    Some(forms.join("\n"))
}

/// A form that changed something and then failed is done again as far as its error.
fn up_to_its_error(outline: &Outline, written: &str) -> Text {
    let guarded = |text: &str| Ok(format!("(guard (problem (#t (void)))\n  {text})"));
    match outline.form.split_tail().0 {
        [keyword, _, value] if outline.referent(keyword) == Some(Referent::Special("define")) => {
            guarded(&value.to_string())
        }
        _ if outline.defined_names().next().is_some() => Err(Obstacle::HalfDefined),
        _ => guarded(written),
    }
}
