//! Reading the calls in progress off the stack, for errors and diagrams.

use rustc_hash::FxHashMap;

use super::Machine;
use super::continuation::Continuation;
use super::stack::BENEATH;
use crate::fast::compile::code::{Inlined, Operand, Register, Site, UNDERFLOW};
use crate::language::heap::{Heap, Progress, Value};
use crate::language::runtime::{Call, Place, Runtime};
use crate::language::source::Span;

/// Counting every call of a runaway recursion would take seconds.
const MAX_CALLS_COUNTED: usize = 10_000_000;
const OLDEST_WORDS: usize = 10_000;

/// One window on the stack.
#[derive(Clone, Copy)]
struct Activation<'a> {
    /// The instruction that it is at.
    address: usize,
    registers: &'a [Value],
    /// How many windows are above it.
    age: usize,
}

fn inlined_at(site: &Site) -> impl Iterator<Item = &Inlined> {
    std::iter::successors(site.inlined.as_deref(), |call| call.outer.as_deref())
}

impl Machine {
    /// Innermost first.
    fn activations<'a>(&'a self, heap: &'a Heap) -> impl Iterator<Item = Activation<'a>> {
        let mut words = &self.stack[..];
        let mut base = self.base;
        let mut address = self.pc;
        let mut age = 0;
        std::iter::from_fn(move || {
            if base == 0 {
                let beneath =
                    Continuation::of(heap, words[BENEATH]).filter(|it| it.resume != UNDERFLOW)?;
                words = heap.fields(beneath.saved);
                base = beneath.window - self.code.window_before(beneath.resume);
                address = beneath.resume - 1;
            }
            let activation = Activation { address, registers: &words[base..], age };
            age += 1;

            let resume = words[base].index();
            base -= self.code.window_before(resume);
            address = resume - 1;
            Some(activation)
        })
    }

    /// The expression that each call in progress is evaluating, innermost first.
    pub fn spans<'a>(&'a self, heap: &'a Heap) -> impl Iterator<Item = Span> {
        self.activations(heap).flat_map(|activation| {
            let site = &self.code.sites[activation.address];
            std::iter::once(site.span).chain(inlined_at(site).map(|inlined| inlined.call))
        })
    }

    /// The calls that a window stands for, innermost first: any inlined, and its routine's.
    fn calls_in(
        &self,
        runtime: &Runtime,
        Activation { address, registers, .. }: Activation,
    ) -> Vec<Call> {
        let value = |operand: Operand, start: usize| match operand {
            Operand::Is(value) => value,
            Operand::In(register) if self.code.leaves_alone(register, start, address) => {
                registers.get(usize::from(register)).copied().unwrap_or(Value::UNASSIGNED)
            }
            Operand::In(_) => Value::UNASSIGNED,
        };

        let site = &self.code.sites[address];
        let mut calls = Vec::new();
        let mut span = site.span;
        for Inlined { lambda, call, arguments, start, .. } in inlined_at(site) {
            calls.push(Call::new(lambda, span, arguments.iter().map(|&it| value(it, *start))));
            span = *call;
        }

        let lambda = self.code.lambda_at(address);
        let frame = site.has_all_frames.then(|| registers[usize::from(site.environment)]);
        let arguments =
            (1..=Register::MAX).map(|register| value(Operand::In(register), site.start as usize));
        let call = frame.and_then(|frame| Call::in_frame(runtime, lambda, span, frame));
        calls.push(call.unwrap_or_else(|| Call::new(lambda, span, arguments)));
        calls
    }

    /// Each call in progress that is not the library's, innermost first.
    pub fn users_calls<'a>(&'a self, runtime: &'a Runtime) -> impl Iterator<Item = Call> {
        let is_users = |it: &Activation| !self.code.lambda_at(it.address).block.in_library;
        self.activations(&runtime.heap).filter(is_users).flat_map(|it| self.calls_in(runtime, it))
    }

    /// The library's are left out, since its `map` goes as deep as its list is long.
    pub(super) fn count_users_calls(&self, heap: &Heap) -> usize {
        let is_users = |it: &Activation| !self.code.lambda_at(it.address).block.in_library;
        self.activations(heap).filter(is_users).count()
    }

    /// All the calls, with those that are at one place counted together.
    pub fn calls_by_place<'a>(&'a self, runtime: &'a Runtime) -> Vec<Place> {
        let mut places: Vec<(Activation, Activation, u64)> = Vec::new();
        let mut numbers: FxHashMap<usize, usize> = FxHashMap::default();
        let mut note = |activation: Activation<'a>| {
            let number = *numbers.entry(activation.address).or_insert(places.len());
            match places.get_mut(number) {
                Some((_, first, sum)) => (*first, *sum) = (activation, *sum + 1),
                None => places.push((activation, activation, 1)),
            }
        };

        let words = self.depth(&runtime.heap);
        let mut words_seen = 0;
        let mut activations = self.activations(&runtime.heap);
        for activation in activations.by_ref().take(MAX_CALLS_COUNTED) {
            words_seen += self.code.window_before(activation.address + 1);
            note(activation);
        }
        // The middle of such a stack is surely more of the same. Its oldest calls are worth seeing.
        let mut words_left = words.saturating_sub(words_seen);
        let has_middle = words_left > OLDEST_WORDS;
        let is_in_middle = |activation: &Activation| {
            words_left = words_left.saturating_sub(self.code.window_before(activation.address + 1));
            words_left > OLDEST_WORDS
        };
        activations.skip_while(is_in_middle).for_each(note);

        let in_window = |(latest, first, count): (Activation, Activation, u64)| {
            let count = if has_middle && count > 1000 {
                count * words as u64 / words_seen as u64
            } else {
                count
            };
            let calls =
                self.calls_in(runtime, latest).into_iter().zip(self.calls_in(runtime, first));
            let age = first.age;
            let may_be_in_middle = has_middle && count > 1000 && age <= MAX_CALLS_COUNTED;
            calls.map(move |(latest, mut first)| {
                if may_be_in_middle {
                    first.arguments.fill(Value::UNASSIGNED);
                }
                Place { latest, first, count, age }
            })
        };
        places.into_iter().flat_map(in_window).collect()
    }

    /// The depth is estimated from the innermost calls, so this is quick however deep the stack is.
    pub(super) fn progress(&self, heap: &Heap) -> Option<Progress> {
        let sample: Vec<usize> = self.activations(heap).take(1000).map(|it| it.address).collect();
        let words: usize = sample.iter().map(|address| self.code.window_before(address + 1)).sum();
        let lambdas = sample.iter().map(|&address| self.code.lambda_at(address));
        let name = lambdas.filter(|it| !it.block.in_library).find_map(|it| it.name.get())?;
        let depth = sample.len() as u64 * self.depth(heap) as u64 / words.max(1) as u64;
        Some(Progress { procedure: name.to_string(), depth })
    }

    /// The innermost frame of each call in progress, innermost first.
    pub fn frames<'a>(&'a self, heap: &'a Heap) -> impl Iterator<Item = Value> {
        self.activations(heap).map(|Activation { address, registers, .. }| {
            registers[usize::from(self.code.sites[address].environment)]
        })
    }

    /// From now on no frame is garbage, so that a diagram can show them all.
    pub fn keep_frames(&mut self) {
        self.kept_frames = Some(Vec::new());
    }

    pub fn kept_frames(&self) -> &[Value] {
        self.kept_frames.as_deref().unwrap_or_default()
    }
}
