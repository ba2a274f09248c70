//! Reading the calls in progress off the stack, for errors and diagrams.

use rustc_hash::FxHashMap;

use super::Machine;
use super::continuation::Continuation;
use super::stack::BENEATH;
use crate::compile::code::UNDERFLOW;
use crate::expand::core::Lambda;
use crate::heap::{Heap, Value};
use crate::runtime::{Call, Caller};

/// Walking every call of a runaway recursion would take seconds.
const MAX_CALLS_COUNTED: usize = 10_000_000;

/// One window on the stack.
struct Activation<'a> {
    /// The instruction that it is at.
    address: usize,
    registers: &'a [Value],
}

impl Machine {
    /// Innermost first.
    fn activations<'a>(&'a self, heap: &'a Heap) -> impl Iterator<Item = Activation<'a>> {
        let mut words = &self.stack[..];
        let mut base = self.base;
        let mut address = self.pc;
        std::iter::from_fn(move || {
            if base == 0 {
                let beneath =
                    Continuation::of(heap, words[BENEATH]).filter(|it| it.resume != UNDERFLOW)?;
                words = heap.fields(beneath.saved);
                base = beneath.window - self.code.window_before(beneath.resume);
                address = beneath.resume - 1;
            }
            let activation = Activation { address, registers: &words[base..] };

            let resume = words[base].index();
            base -= self.code.window_before(resume);
            address = resume - 1;
            Some(activation)
        })
    }

    /// The calls that an instruction stands for, innermost first: any inlined, and its routine's.
    fn calls_at(&self, address: usize, count: u64) -> Vec<Call> {
        let site = &self.code.sites[address];
        let mut calls = Vec::new();
        let mut span = site.span;
        for inlined in std::iter::successors(site.inlined.as_deref(), |call| call.outer.as_deref())
        {
            let caller = inlined.name.map_or(Caller::Anonymous, Caller::Named);
            calls.push(Call { caller, span, count });
            span = inlined.call;
        }
        calls.push(Call { caller: Caller::of(self.code.lambda_at(address)), span, count });
        calls
    }

    /// Each call in progress, innermost first.
    pub fn calls<'a>(&'a self, heap: &'a Heap) -> impl Iterator<Item = Call> {
        self.activations(heap).flat_map(|activation| self.calls_at(activation.address, 1))
    }

    /// The same, with the calls that are at one place counted together.
    pub fn calls_by_place(&self, heap: &Heap) -> Vec<Call> {
        let mut addresses = Vec::new();
        let mut counts: FxHashMap<usize, u64> = FxHashMap::default();
        let mut words = 0;
        let mut activations = self.activations(heap);
        for Activation { address, .. } in activations.by_ref().take(MAX_CALLS_COUNTED) {
            words += self.code.window_before(address + 1);
            let count = counts.entry(address).or_default();
            addresses.extend((*count == 0).then_some(address));
            *count += 1;
        }

        if activations.next().is_some() {
            // The rest of such a stack is surely more of the same.
            for count in counts.values_mut().filter(|count| **count > 1000) {
                *count = *count * self.depth(heap) as u64 / words as u64;
            }
        }
        addresses.into_iter().flat_map(|address| self.calls_at(address, counts[&address])).collect()
    }

    /// The innermost frame of each call in progress, innermost first.
    pub fn frames<'a>(&'a self, heap: &'a Heap) -> impl Iterator<Item = Value> {
        self.activations(heap).map(|Activation { address, registers }| {
            registers[usize::from(self.code.sites[address].environment)]
        })
    }

    /// The innermost procedure, and what its parameters' registers hold.
    pub fn innermost_call<'a>(&'a self, heap: &'a Heap) -> Option<(&'a Lambda, &'a [Value])> {
        let Activation { address, registers } = self.activations(heap).next()?;
        let lambda = self.code.lambda_at(address);
        Some((lambda, registers.get(1..=lambda.block.parameters)?))
    }

    /// From now on no frame is garbage, so that a diagram can show them all.
    pub fn keep_frames(&mut self) {
        self.kept_frames = Some(Vec::new());
    }

    pub fn kept_frames(&self) -> &[Value] {
        self.kept_frames.as_deref().unwrap_or_default()
    }
}
