//! A failure that is not the student's mistake: the file uses what only another Scheme has, or
//! what another of their files defines.

use crate::interpreter::{Session, absent, neighbours, sections};
use crate::language::source::{Diagnostic, Symbol};
use crate::tools::check::assumption::Assumption;
use crate::tools::check::outcome::Ending;
use crate::tools::check::verdict::Attempt;

/// `skipped` has the errors of the forms that could not be loaded.
pub fn allow_for(attempt: &mut Attempt, session: &Session, skipped: &[&Diagnostic]) {
    let outcome = &mut attempt.outcome;
    if outcome.has_passed() || outcome.lacking.is_empty() {
        return;
    }
    let lacking = outcome.lacking_names();
    let has_failed = outcome.ending == Ending::Failed;
    let is_unknown = |name: &&Symbol| has_failed && sections::defining(&name.text()).is_none();
    let mut unknown = lacking.iter().filter(is_unknown);
    if let Some((_, line)) = unknown.find_map(|&name| neighbours::defining(session, name)) {
        // The answer may be right, but the file is not yet a program.
        outcome.ending = Ending::Unfinished;
        outcome.look = Some(format!("the answer lacks the line {line}"));
        return;
    }

    // A name may be lacking because the form that was to bring it could not be run here.
    let of_name = |name: &Symbol| absent::reason(session, *name);
    let of_error = |error: &&Diagnostic| error.unsupported.clone();
    let is_a_definer = |name: &&Symbol| name.text().starts_with("def");
    let definers = skipped.iter().flat_map(|error| &error.undefined).filter(is_a_definer);
    let used = lacking.iter().filter(|_| has_failed);
    let reason =
        used.chain(definers).find_map(of_name).or_else(|| skipped.iter().find_map(of_error));
    if let Some(reason) = reason {
        outcome.remarks.clear();
        attempt.assumptions.insert(0, Assumption::OurLimit(reason));
    }
}
