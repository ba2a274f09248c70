//! Chooses among the candidates, by running the cases on one binding after another.

use super::harness::{Binding, Harness};
use super::parts::{self, Run};
use crate::tools::check::answer::candidates::{Basis, Candidate};

/// Each slot gets its likeliest candidate that no other slot has.
pub fn likeliest(candidates: &[Vec<Candidate>]) -> Binding {
    let mut binding: Binding = Vec::new();
    for all in candidates {
        let first = all.iter().find(|candidate| !is_taken(&binding, candidate));
        binding.push(first.cloned());
    }
    binding
}

fn is_taken(binding: &Binding, candidate: &Candidate) -> bool {
    binding.iter().flatten().any(|it| it.variable == candidate.variable)
}

/// Tries the other candidates for one slot after another, and keeps those that get further. The
/// harness is left with the best binding.
pub fn best_run(harness: &mut Harness, candidates: &[Vec<Candidate>]) -> Run {
    let mut binding = likeliest(candidates);
    let mut best = run_with(harness, &binding);
    for (at, all) in candidates.iter().enumerate() {
        for candidate in all.iter().skip(1) {
            if best.has_passed() {
                break;
            }
            let other = with(&binding, at, candidate, candidates);
            let run = run_with(harness, &other);
            // A candidate with a weaker reason takes the place of another only if it passes.
            let is_as_likely = binding[at].as_ref().is_none_or(|it| candidate.basis <= it.basis);
            let passes = run.progress() > best.progress() && !is_at_fault(harness, &run, at);
            if passes || (is_as_likely && run.progress() > best.progress()) {
                (binding, best) = (other, run);
            }
        }
    }

    while let Some(at) =
        (0..binding.len()).find(|&at| is_unlikely(&binding, at) && is_at_fault(harness, &best, at))
    {
        binding[at] = None;
        best = run_with(harness, &binding);
    }
    harness.bind(&binding);
    best
}

pub fn run_with(harness: &mut Harness, binding: &Binding) -> Run {
    harness.bind(binding);
    parts::run(harness)
}

/// The binding with a candidate in one slot. A slot that had that candidate gets its next.
fn with(binding: &Binding, at: usize, candidate: &Candidate, all: &[Vec<Candidate>]) -> Binding {
    let mut other = binding.clone();
    other[at] = Some(candidate.clone());
    for slot in (0..other.len()).filter(|&slot| slot != at) {
        if other[slot].as_ref().is_some_and(|it| it.variable == candidate.variable) {
            other[slot] = all[slot].iter().find(|it| !is_taken(&other, it)).cloned();
        }
    }
    other
}

fn is_unlikely(binding: &Binding, at: usize) -> bool {
    binding[at].as_ref().is_some_and(|it| it.basis == Basis::Unlikely)
}

/// Whether a case that did not pass is about a slot.
fn is_at_fault(harness: &Harness, run: &Run, slot: usize) -> bool {
    let variant = harness.variant;
    let mut places = run.failure.iter().map(|it| it.0).chain(run.unfinished.iter().map(|it| it.0));
    places.any(|at| variant.concerned(&variant.cases[at]).contains(&slot))
}
