//! The calls in progress. They give an error its place, turn a runaway recursion into an error,
//! and say for how long a value must be kept from the collector.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::World;
use super::environment::Environment;
use crate::language::expand::core::Lambda;
use crate::language::heap::{Stop, Value};
use crate::language::runtime::{Call, Place, Result, Root, Runtime};
use crate::language::source::Span;

/// More than one level of `eval` needs of the native stack.
const MARGIN: usize = 96 << 10;
/// How much native stack is taken at a time.
const SEGMENT: usize = 1 << 20;

/// Outermost first. An error leaves them as they were, to be reported.
#[derive(Default)]
pub struct Calls(Vec<Active>);

struct Active {
    /// `None` for a top-level form.
    lambda: Option<Rc<Lambda>>,
    /// The expression that it is evaluating, and where.
    span: Span,
    env: Environment,
    /// The first of the roots that it holds.
    roots: Root,
    /// How many calls of the user's procedures there are, up to and with this one.
    users_calls: usize,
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
        self.0.push(Active { lambda: None, span, env, roots, users_calls: self.users_calls() });
    }

    fn users_calls(&self) -> usize {
        self.0.last().map_or(0, |call| call.users_calls)
    }

    /// Notes a call that takes the place of any beyond `depth`, as a tail call does. The user's
    /// tail call of the library is kept, so that an error there has a place to be shown.
    pub(super) fn begin_call(
        &mut self,
        lambda: &Rc<Lambda>,
        depth: usize,
        runtime: &mut Runtime,
    ) -> Result<()> {
        let is_users = |call: &Active| call.lambda.as_ref().is_none_or(|it| !it.block.in_library);
        let keeps_caller = lambda.block.in_library && self.0.get(depth).is_some_and(is_users);
        self.return_to(depth + usize::from(keeps_caller), runtime);
        let (env, roots) = (Environment::GLOBAL, runtime.next_root());
        let users_calls = self.users_calls() + usize::from(!lambda.block.in_library);
        if users_calls > runtime.max_depth {
            return Err(Stop::Depth.into());
        }
        self.0.push(Active {
            lambda: Some(lambda.clone()),
            span: lambda.span,
            env,
            roots,
            users_calls,
        });
        runtime.stack_depth = self.0.len();
        Ok(())
    }

    pub(super) fn move_to(&mut self, span: Span, env: Environment) {
        if let Some(innermost) = self.0.last_mut() {
            innermost.span = span;
            innermost.env = env;
        }
    }

    /// The expression that each is evaluating, innermost first.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.0.iter().rev().map(|call| call.span)
    }

    /// Innermost first.
    pub fn each<'a>(&'a self, runtime: &'a Runtime) -> impl Iterator<Item = Call> {
        self.0.iter().rev().map(|call| call.described(runtime))
    }

    /// The same, with the calls that are at one place counted together.
    pub fn by_place(&self, runtime: &Runtime) -> Vec<Place> {
        let mut places: Vec<(usize, usize, u64)> = Vec::new();
        let mut numbers: FxHashMap<Span, usize> = FxHashMap::default();
        for (depth, call) in self.0.iter().enumerate().rev() {
            let number = *numbers.entry(call.span).or_insert(places.len());
            match places.get_mut(number) {
                Some((_, first, count)) => (*first, *count) = (depth, *count + 1),
                None => places.push((depth, depth, 1)),
            }
        }
        let place = |(latest, first, count): (usize, usize, u64)| Place {
            latest: self.0[latest].described(runtime),
            first: self.0[first].described(runtime),
            count,
            age: self.0.len() - first,
        };
        places.into_iter().map(place).collect()
    }
}

impl Active {
    fn described(&self, runtime: &Runtime) -> Call {
        let frame = self.env.first_frame(runtime);
        let Some(lambda) = &self.lambda else { return Call::at_top_level(self.span, frame) };
        let unknown = || Call::new(lambda, self.span, std::iter::repeat(Value::UNASSIGNED));
        Call::in_frame(runtime, lambda, self.span, frame).unwrap_or_else(unknown)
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
