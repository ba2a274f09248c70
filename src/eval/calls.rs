//! The calls in progress. They give an error its place, turn a runaway recursion into an error,
//! and say for how long a value must be kept from the collector.

use rustc_hash::FxHashMap;

use super::World;
use super::environment::Environment;
use crate::expand::core::Lambda;
use crate::heap::Value;
use crate::runtime::{Call, Caller, Result, Root, Runtime};
use crate::source::Span;

/// More than one level of `eval` needs of the native stack.
const MARGIN: usize = 96 << 10;
/// How much native stack is taken at a time.
const SEGMENT: usize = 1 << 20;

/// Outermost first. An error leaves them as they were, to be reported.
#[derive(Default)]
pub struct Calls(Vec<Active>);

struct Active {
    caller: Caller,
    in_library: bool,
    /// The expression that it is evaluating, and where.
    span: Span,
    env: Environment,
    /// The first of the roots that it holds.
    roots: Root,
}

impl Calls {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Ends the calls beyond `depth`, and lets go of what they held.
    pub fn return_to(&mut self, depth: usize, runtime: &mut Runtime) {
        if let Some(outermost) = self.0.get(depth) {
            drop(runtime.release_from(outermost.roots));
        }
        self.0.truncate(depth);
    }

    pub(super) fn begin_form(&mut self, span: Span, runtime: &Runtime) {
        let (env, roots) = (Environment::GLOBAL, runtime.next_root());
        self.0.push(Active { caller: Caller::TopLevel, in_library: false, span, env, roots });
    }

    /// Notes a call that takes the place of any beyond `depth`, as a tail call does. The user's
    /// tail call of the library is kept, so that an error there has a place to be shown.
    pub(super) fn begin_call(&mut self, lambda: &Lambda, depth: usize, runtime: &mut Runtime) {
        let in_library = lambda.block.in_library;
        let keeps_caller = in_library && self.0.get(depth).is_some_and(|call| !call.in_library);
        self.return_to(depth + usize::from(keeps_caller), runtime);
        let (env, roots) = (Environment::GLOBAL, runtime.next_root());
        self.0.push(Active {
            caller: Caller::of(lambda),
            in_library,
            span: lambda.span,
            env,
            roots,
        });
    }

    pub(super) fn move_to(&mut self, span: Span, env: Environment) {
        if let Some(innermost) = self.0.last_mut() {
            innermost.span = span;
            innermost.env = env;
        }
    }

    /// Innermost first.
    pub fn each(&self) -> impl Iterator<Item = Call> {
        self.0.iter().rev().map(|call| Call { caller: call.caller, span: call.span, count: 1 })
    }

    /// The same, with the calls that are at one place counted together.
    pub fn by_place(&self) -> Vec<Call> {
        let mut places: Vec<Call> = Vec::new();
        let mut numbers: FxHashMap<Span, usize> = FxHashMap::default();
        for call in self.each() {
            let number = *numbers.entry(call.span).or_insert(places.len());
            match places.get_mut(number) {
                Some(place) => place.count += 1,
                None => places.push(call),
            }
        }
        places
    }

    /// The first frame of each call's environment, innermost first.
    pub fn frames<'a>(&'a self, runtime: &'a Runtime) -> impl Iterator<Item = Value> {
        self.0.iter().rev().map(|call| call.env.first_frame(runtime))
    }
}

/// Goes one level deeper. If the native stack is low it takes more, within the limit on memory.
pub(super) fn on_native_stack<T>(
    world: &mut dyn World,
    evaluate: impl FnOnce(&mut dyn World) -> Result<T>,
) -> Result<T> {
    if stacker::remaining_stack().is_none_or(|left| left > MARGIN) {
        return evaluate(world);
    }
    let heap = &mut world.runtime().heap;
    heap.afford(4 * SEGMENT)?;
    heap.stack_bytes += SEGMENT;

    // After an error the segments still count, until it has been reported.
    let value = stacker::grow(SEGMENT, || evaluate(world))?;
    world.runtime().heap.stack_bytes -= SEGMENT;
    Ok(value)
}
