//! Generated inputs, and the search for the simplest on which an answer fails.
//!
//! A generator is Scheme that makes numbered choices, of which 0 is the simplest. So any input can
//! be shrunk in one way: make it again, with fewer or lower choices.

use super::harness::Harness;
use crate::language::heap::Value;
use crate::language::number::Number;
use crate::language::read::{Datum, Syntax};
use crate::language::source::{Result, Symbol, shared};
use crate::tools::exercises::description::{Expectation, Generated};

const MAX_SHRINKS: usize = 200;
/// All the shrinking of one failure may take this many.
const MAX_STEPS: u64 = 6_000_000;

/// The size of the last trials. `scheme/kit/generators.scm` bounds each choice by it.
const FULL_SIZE: usize = 12;

pub struct Trial {
    pub case: Expectation,
    choices: Vec<i64>,
}

/// The first trials are the smallest.
pub fn trial(harness: &mut Harness, generated: &Generated, index: usize) -> Result<Trial> {
    let size = (2 * FULL_SIZE * index / generated.trials).min(FULL_SIZE);
    let seed = (harness.seed % 1_000_003) as i64 * 10_007 + index as i64;
    draw(harness, generated, shared::GENERATE, &[seed, size as i64])
}

/// Calls `(how '(number ...) thunk)`, for the choices and an expression for each input.
fn draw(harness: &mut Harness, generated: &Generated, how: &str, numbers: &[i64]) -> Result<Trial> {
    let span = generated.pattern.call.span;
    let list = |items: Vec<Syntax>| Syntax::list(items, span);
    let form = |head: &str, rest: Vec<Syntax>| {
        list([Syntax::from_library(head, span)].into_iter().chain(rest).collect())
    };
    let number = |&n: &i64| Syntax::new(Datum::Number(Number::Int(n).into()), span);

    let bindings =
        generated.bindings.iter().map(|(name, value)| list(vec![name.clone(), value.clone()]));
    let names = generated.bindings.iter().map(|(name, _)| name.clone());
    let inputs = form("let*", vec![list(bindings.collect()), form("list", names.collect())]);
    let drawn = harness.evaluate(&list(vec![
        Syntax::named(Symbol::new(how), span),
        form("quote", vec![list(numbers.iter().map(number).collect())]),
        form("lambda", vec![list(Vec::new()), inputs]),
    ]))?;

    let heap = &harness.session.heap;
    let [choices, inputs] = heap.pair(drawn).expect("the kit gives a pair");
    let choices = heap.cars(choices).filter_map(Value::as_small).map(i64::from).collect();
    let inputs: Vec<Value> = heap.cars(inputs).collect();
    let inputs: Vec<Syntax> =
        inputs.into_iter().map(|input| harness.session.embedded(input, span)).collect();
    let input = |name| {
        let at = generated.bindings.iter().rposition(|(it, _)| it.symbol() == Some(name))?;
        Some(inputs[at].clone())
    };
    Ok(Trial { case: generated.pattern.filled(&input), choices })
}

/// The simplest trial that can be found from `first`, and that still `fails`.
pub fn shrink(
    harness: &mut Harness,
    generated: &Generated,
    first: Trial,
    fails: &mut dyn FnMut(&mut Harness, &Expectation) -> bool,
) -> Trial {
    let last_step = harness.session.steps() + MAX_STEPS;
    let mut best = first;
    let mut pending = simpler(&best.choices);
    for _ in 0..MAX_SHRINKS {
        let Some(choices) = pending.pop().filter(|_| harness.session.steps() < last_step) else {
            break;
        };
        if let Ok(trial) = draw(harness, generated, shared::REPLAY, &choices)
            && (trial.choices.len(), &trial.choices) < (best.choices.len(), &best.choices)
            && fails(harness, &trial.case)
        {
            pending = simpler(&trial.choices);
            best = trial;
        }
    }
    best
}

/// The boldest is last.
fn simpler(choices: &[i64]) -> Vec<Vec<i64>> {
    let changed = |at: usize, new: i64| [&choices[..at], &[new], &choices[at + 1..]].concat();
    let without = |at: usize, count: usize| [&choices[..at], &choices[at + count..]].concat();
    let above = |least: i64| (0..choices.len()).rev().filter(move |&at| choices[at] > least);

    let mut all: Vec<Vec<i64>> = above(1).map(|at| changed(at, choices[at] - 1)).collect();
    all.extend(above(2).map(|at| changed(at, choices[at] / 2)));
    for count in 1..=3 {
        all.extend((count..=choices.len()).map(|end| without(end - count, count)));
    }
    all.extend(above(0).map(|at| changed(at, 0)));
    all
}
