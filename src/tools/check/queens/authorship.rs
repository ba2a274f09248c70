//! Whose work an answer to exercise 2.42 is, since `init` hands out worked answers too.

use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::read::words;
use crate::language::source::{Symbol, listed};
use crate::tools::check::answer::names::main_text;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::check::verdict::{Attempt, Authorship};
use crate::tools::see::queens::{PARTS, starter};

/// Has a file judged, unless it only loads a worked answer, and says whose work it is.
pub fn attributed(
    session: &mut Session,
    entry: &str,
    judge: impl FnOnce(&mut Session) -> Attempt,
) -> Attempt {
    if main_text(session).is_some_and(starter::is_worked_file) {
        let remark = "this file is a worked answer that sicp-run supplies, so it earns no point";
        return as_supplied(judge(session), remark.into());
    }

    let reach = match session.value_of(entry) {
        Some(_) => Reach::as_written(session, [Symbol::new(entry)]),
        None => Reach::as_written(session, PARTS.map(Symbol::new)),
    };
    let is_loaded = |name: &&str| {
        let place = reach::place_of(session, Symbol::new(name));
        reach.mentions(name) && place.is_some_and(|span| starter::is_in_worked_file(session, span))
    };
    let loaded: Vec<&str> = [entry].into_iter().chain(PARTS).filter(is_loaded).collect();
    let has_own_entry = session.value_of(entry).is_some() && !loaded.contains(&entry);
    let has_no_heart = loaded.contains(&"safe?")
        || !(loaded.is_empty() || has_own_entry || reach.mentions("safe?"));
    let is_copied = reach.mentions("safe?") && starter::has_worked_safe(session);

    let mut all_safe = session.outlines.definitions_of(Symbol::new("safe?")).iter();
    let lack = match all_safe.all(|&span| starter::is_in_worked_file(session, span)) {
        true => "the file has no `safe?` of its own",
        false => "the file's own `safe?` is replaced by one that it loads later",
    };
    let mut attempt = match has_no_heart && !has_own_entry {
        true => Attempt::new(Outcome::new(Ending::Unfinished, lack), Vec::new()),
        false => judge(session),
    };
    if !loaded.is_empty() {
        let remark = format!("loaded from the files that sicp-run supplies: {}", listed(&loaded));
        attempt.outcome.remarks.push(remark);
        if has_no_heart || is_copied {
            attempt.authorship = Authorship::Supplied;
        }
    } else if is_copied {
        let remark = "this `safe?` is a worked one that sicp-run supplies, so it earns no point";
        return as_supplied(attempt, remark.into());
    }
    attempt
}

fn as_supplied(mut attempt: Attempt, remark: String) -> Attempt {
    attempt.outcome.remarks.insert(0, remark);
    Attempt { authorship: Authorship::Supplied, ..attempt }
}

/// Whether a file that does not run shows no trace of an answer.
pub fn is_unrelated(session: &Session, entry: Option<&str>, outcome: &Outcome) -> bool {
    let is_sign = |word: &str| {
        let word = word.to_lowercase();
        Some(&*word) == entry || word.contains("queen") || PARTS.contains(&&*word)
    };
    matches!(outcome.ending, Ending::Unfinished | Ending::Failed)
        && main_text(session).is_some_and(|text| !words(text).any(is_sign))
}
