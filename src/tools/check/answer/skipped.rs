//! The top-level forms that were not carried out, and what that means for a check.

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::still_to_fill_in;
use super::text::Extent;
use crate::language::source::{Diagnostic, ErrorKind, Sources, Span, Symbol, counted};
use crate::tools::check::assumption::Assumption;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::check::verdict::Attempt;

const MAX_NOTES: usize = 8;

#[derive(Default)]
pub struct Skipped {
    forms: Vec<Form>,
    /// For each name, the last of the forms that would have defined it.
    definers: FxHashMap<Symbol, usize>,
}

struct Form {
    span: Span,
    names: Vec<Symbol>,
    error: Box<Diagnostic>,
    /// The earlier form whose failure made this one fail.
    cause: Option<usize>,
}

impl Form {
    fn has_a_blank(&self) -> bool {
        self.error.kind == ErrorKind::Placeholder
    }

    fn was_cut_short(&self) -> bool {
        self.error.kind == ErrorKind::Limit
    }

    /// A trial that takes long, as `(queens 8)` may, or that waits for input, has not failed.
    fn is_a_long_trial(&self) -> bool {
        self.names.is_empty() && (self.was_cut_short() || self.error.is_end_of_input)
    }
}

impl Skipped {
    /// `names` are those that the form would have given a value.
    pub fn add(&mut self, span: Span, names: Vec<Symbol>, error: Box<Diagnostic>) {
        let cause = error.undefined.iter().find_map(|name| self.definers.get(name).copied());
        self.definers.extend(names.iter().map(|&name| (name, self.forms.len())));
        self.forms.push(Form { span, names, error, cause });
    }

    pub fn has_a_failure(&self) -> bool {
        !self.forms.iter().all(Form::is_a_long_trial)
    }

    /// The forms for want of which these names have no value, if they failed only as they ran.
    pub fn worth_another_try(&self, lacking: &[Symbol]) -> impl Iterator<Item = Span> {
        let has_run = |form: &&Form| form.was_cut_short() || form.error.kind == ErrorKind::Runtime;
        self.blamed(lacking).into_iter().filter(has_run).map(|form| form.span)
    }

    pub fn errors(&self) -> Vec<&Diagnostic> {
        self.forms.iter().map(|form| &*form.error).collect()
    }

    /// If the answer failed for want of a skipped form, that form's failure becomes the outcome.
    /// Every other skipped form is an assumption.
    pub fn account_for(&self, attempt: &mut Attempt, extent: &Extent, sources: &Sources) {
        let mut blamed = self.blamed(&attempt.outcome.lacking_names());
        if blamed.is_empty() && !attempt.outcome.has_passed() {
            // A form that defines nothing was to have an effect, as a call of `put` has.
            let is_effect =
                |form: &&Form| form.names.is_empty() && extent.holds(form.span, sources);
            let has_failed = attempt.outcome.ending == Ending::Failed;
            let effects = self.forms.iter().filter(is_effect);
            let effects = effects.filter(|form| has_failed || form.cause.is_none());
            blamed.extend(effects.map(|form| self.first_cause(form)).find(|it| it.has_a_blank()));
        }
        blame(&mut attempt.outcome, &blamed, extent, sources);

        let failed_at = attempt.outcome.evidence.place.clone();
        let is_unfinished = attempt.outcome.ending == Ending::Unfinished;
        let is_news = |form: &&Form| {
            // A form that tries the answer meets the error that the outcome has already.
            let place = form.error.span.map(|span| sources.place_of(span));
            let is_known = blamed.iter().any(|it| it.span == form.span) || place == failed_at;
            let is_to_come =
                form.has_a_blank() && (is_unfinished || !extent.holds(form.span, sources));
            let is_data =
                attempt.is_from_text() && form.names.is_empty() && !is_a_load(form, sources);
            !(form.is_a_long_trial() || form.cause.is_some() || is_known || is_to_come || is_data)
        };
        let news: Vec<&Form> = self.forms.iter().filter(is_news).collect();
        let mut notes: Vec<String> =
            news.iter().take(MAX_NOTES).map(|it| note(it, sources)).collect();
        if news.len() > MAX_NOTES {
            notes.push(format!("skipped {}", counted(news.len() - MAX_NOTES, "more form")));
        }
        attempt.assumptions.extend(notes.into_iter().map(Assumption::Skipped));
    }

    /// The forms that are the first reason why these names have no value.
    fn blamed(&self, lacking: &[Symbol]) -> Vec<&Form> {
        let definers = lacking.iter().filter_map(|name| self.definers.get(name));
        let causes = definers.map(|&at| self.first_cause(&self.forms[at]));
        let mut seen = FxHashSet::default();
        causes.filter(|form| seen.insert(form.span)).collect()
    }

    fn first_cause<'a>(&'a self, form: &'a Form) -> &'a Form {
        let causes = std::iter::successors(Some(form), |form| Some(&self.forms[form.cause?]));
        causes.last().unwrap_or(form)
    }
}

fn blame(outcome: &mut Outcome, blamed: &[&Form], extent: &Extent, sources: &Sources) {
    let broken = blamed.iter().find(|form| !form.has_a_blank());
    let Some(form) = broken.or(blamed.first()) else { return };
    let mut failure = Outcome::of_error("", &form.error, sources);

    if form.has_a_blank() {
        let blanks: Vec<Symbol> = blamed.iter().flat_map(|form| form.names.clone()).collect();
        failure.message = still_to_fill_in(&blanks);
        if !extent.has_file_of(form.span, sources) {
            failure.message += &format!(", in {}", sources.get(form.span.source).name);
        }
    } else if outcome.ending == Ending::Undecided {
        failure.ending = Ending::Undecided;
        failure.message.insert_str(0, "what may be the answer cannot be run: ");
    }
    failure.evidence.counts = std::mem::take(&mut outcome.evidence.counts);
    failure.progress = outcome.progress.take();
    *outcome = failure;
}

fn is_a_load(form: &Form, sources: &Sources) -> bool {
    sources.text(form.span).starts_with("(load")
}

fn note(form: &Form, sources: &Sources) -> String {
    match form.was_cut_short() {
        true => format!("{} takes long, so it was passed over", sources.line_of(form.span)),
        false => format!("skipped {}", form.error.headline(sources)),
    }
}
