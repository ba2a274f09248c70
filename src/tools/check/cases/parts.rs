//! Runs all the cases, part by part. A part that is not yet written does not stop the others.

use super::harness::Harness;
use super::test;
use crate::tools::check::answer::names::has_failed;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::description::{Case, SlotKind};

/// What came of the cases, on one binding.
#[derive(Default)]
pub struct Run {
    /// The places of the cases that passed.
    pub passed: Vec<usize>,
    /// The first case that failed, with its place.
    pub failure: Option<(usize, Outcome)>,
    /// The cases that could not be run, with what they ended in. A case that needs a slot with no
    /// candidate has no outcome.
    pub unfinished: Vec<(usize, Option<Outcome>)>,
}

impl Run {
    pub fn has_passed(&self) -> bool {
        self.failure.is_none() && self.unfinished.is_empty()
    }

    /// A run that gets further has a greater progress.
    pub fn progress(&self) -> (bool, usize) {
        (self.has_passed(), self.passed.len())
    }

    /// The names of the parts whose cases have all passed.
    pub fn right_parts<'a>(&self, cases: &'a [Case]) -> Vec<&'a str> {
        let is_right = |part: &&String| {
            let mut places = (0..cases.len()).filter(|&at| cases[at].part.as_ref() == Some(part));
            places.all(|at| self.passed.contains(&at))
        };
        let mut parts: Vec<&String> = cases.iter().filter_map(|case| case.part.as_ref()).collect();
        parts.dedup();
        parts.into_iter().filter(is_right).map(String::as_str).collect()
    }
}

pub fn run(harness: &mut Harness) -> Run {
    let variant = harness.variant;
    let is_all_bound = harness.binding.iter().all(Option::is_some);
    let mut run = Run::default();
    for (at, case) in variant.cases.iter().enumerate() {
        if run.unfinished.iter().any(|(earlier, _)| variant.cases[*earlier].part == case.part) {
            continue;
        }
        let mut unbound = if is_all_bound { Vec::new() } else { variant.concerned(case) };
        unbound.retain(|&slot| harness.binding[slot].is_none());
        if unbound.iter().any(|&slot| is_left_out(harness, slot)) {
            continue;
        } else if !unbound.is_empty() {
            run.unfinished.push((at, None));
            continue;
        }

        match test::run(harness, case) {
            Ok(()) => run.passed.push(at),
            Err(outcome) if is_for_want_of_a_slot(harness, &outcome) => {
                run.unfinished.push((at, None))
            }
            Err(outcome) if is_unfinished(harness, &outcome) => {
                run.unfinished.push((at, Some(*outcome)))
            }
            Err(outcome) => {
                run.failure = Some((at, *outcome));
                break;
            }
        }
    }
    run
}

/// An extra is judged only in a file that has tried to define it.
pub fn is_left_out(harness: &Harness, at: usize) -> bool {
    let slot = &harness.variant.slots[at];
    slot.kind == SlotKind::Extra
        && harness.binding[at].is_none()
        && !has_failed(harness.session, slot.name)
}

fn is_for_want_of_a_slot(harness: &Harness, outcome: &Outcome) -> bool {
    let mut slots = harness.variant.slots.iter().zip(&harness.binding);
    slots.any(|(slot, bound)| {
        bound.is_none()
            && slot.kind != SlotKind::Extra
            && outcome.lacking_names().contains(&slot.name)
    })
}

fn is_unfinished(harness: &Harness, outcome: &Outcome) -> bool {
    outcome.ending == Ending::Unfinished
        || outcome.lacking_names().into_iter().any(|name| has_failed(harness.session, name))
}
