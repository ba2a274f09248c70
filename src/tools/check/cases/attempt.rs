//! Chooses among the candidates, by running the cases on one choice after another.

use super::candidates::Candidate;
use super::harness::Harness;
use super::reading::{Reading, Role};
use super::trying::{self, Failure};
use crate::language::source::Symbol;
use crate::tools::check::certainty::Basis;

/// One choice of a definition for each slot, and how it fared.
pub struct Attempt {
    pub chosen: Vec<Candidate>,
    pub failure: Option<Failure>,
}

pub fn names_of(chosen: &[Candidate]) -> Vec<Symbol> {
    chosen.iter().map(|it| it.name).collect()
}

impl Attempt {
    fn make(harness: &mut Harness, chosen: Vec<Candidate>) -> Attempt {
        harness.choose(&names_of(&chosen));
        Attempt { chosen, failure: trying::first_failure(harness) }
    }

    /// The same, with another candidate in one slot.
    pub fn with(&self, harness: &mut Harness, at: usize, candidate: Candidate) -> Attempt {
        let mut chosen = self.chosen.clone();
        chosen[at] = candidate;
        Attempt::make(harness, chosen)
    }

    pub fn progress(&self) -> usize {
        self.failure.as_ref().map_or(usize::MAX, |failure| failure.case)
    }

    /// Whether it fails just where the version in the book's text does.
    pub fn may_be_the_texts(&self, reading: &Reading) -> bool {
        reading.cases.get(self.progress()).is_some_and(|case| case.role == Role::BeyondTheText)
    }
}

/// Tries the other candidates for one slot after another, and keeps those that get further.
pub fn best_attempt(
    harness: &mut Harness,
    choices: &[Vec<Candidate>],
    first: Vec<Candidate>,
) -> Attempt {
    let reading = harness.reading;
    let mut best = Attempt::make(harness, first);
    for (at, candidates) in choices.iter().enumerate() {
        let is_settled = match candidates[0].basis {
            Basis::Entry => true,
            Basis::Name => reading.slots[at].is_named && !best.may_be_the_texts(reading),
            _ => false,
        };
        for &candidate in candidates.iter().skip(1).filter(|_| !is_settled) {
            if best.failure.is_none() {
                return best;
            }
            let attempt = best.with(harness, at, candidate);
            // A candidate with a weaker reason takes the place of another only by passing.
            let is_as_likely = candidate.basis <= best.chosen[at].basis;
            if attempt.failure.is_none() || (is_as_likely && attempt.progress() > best.progress()) {
                best = attempt;
            }
        }
    }
    best
}
