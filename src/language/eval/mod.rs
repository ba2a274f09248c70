//! The evaluator of section 4.1: `eval` and `apply`, over the core forms. This is what the
//! language means. `sicp-run --no-compile` runs on it, and the tests hold the compiler and its
//! machine to the results that it gives.
//!
//! The book's evaluator gets its tail calls from the Scheme beneath it, and Rust has none. So an
//! expression in tail position is taken only as far as its last call, and `apply` makes that call
//! in a loop, once the caller is gone.
//!
//! Garbage is collected just before a procedure is applied, and that moves what is alive. So a
//! value that must outlast a call of `eval` is held by the runtime, as a root.

mod calls;
mod environment;
mod primitive;

use crate::language::expand::core::{Block, Expr, Kind, Lambda};
use crate::language::heap::{Stop, Value};
use crate::language::runtime::{Arity, Cause, Fault, Result, Runtime};
pub use calls::Calls;
use environment::Environment;

/// This many cells usually hold all the frames and closures that are made between two calls.
const ROOM_FOR_A_CALL: usize = 256;

/// What the evaluator runs in.
pub trait World {
    fn parts(&mut self) -> (&mut Calls, &mut Runtime);

    fn calls(&mut self) -> &mut Calls {
        self.parts().0
    }

    fn runtime(&mut self) -> &mut Runtime {
        self.parts().1
    }

    /// Answers a primitive that needs the reader or the expander, such as `load` or `eval`.
    fn serve(&mut self, primitive: usize, arguments: &[Value]) -> Result<Reply>;
    /// Offers a fault to the program's own handlers. Gives the fault to go on with.
    fn signal(&mut self, fault: Fault) -> Fault;
}

/// The answer to a primitive that is a service.
pub enum Reply {
    Value(Value),
    /// A top-level form, to be evaluated in the call's place.
    Evaluate(Expr),
}

impl Reply {
    pub const NOTHING: Reply = Reply::Value(Value::UNSPECIFIED);
}

/// What an expression in tail position comes to.
enum Tail {
    Value(Value),
    Call { procedure: Value, arguments: Vec<Value> },
}

/// Evaluates a top-level form, in the global environment.
pub fn run(world: &mut dyn World, form: &Expr) -> Result<Value> {
    let (calls, runtime) = world.parts();
    runtime.admit(form)?;
    for part in form.parts() {
        if let Kind::Lambda(lambda) = &part.kind {
            lambda.number.set(Some(runtime.program.add_lambda(lambda)));
        }
    }

    let depth = calls.depth();
    calls.begin_form(form.span, runtime);
    let value = eval(world, form, Environment::GLOBAL)?;
    return_to(world, depth);
    Ok(value)
}

fn return_to(world: &mut dyn World, depth: usize) {
    let (calls, runtime) = world.parts();
    calls.return_to(depth, runtime);
}

/// The value of an expression in an environment.
fn eval(world: &mut dyn World, expr: &Expr, env: Environment) -> Result<Value> {
    let result = calls::on_native_stack(world, |world| match eval_tail(world, expr, env)? {
        Tail::Value(value) => Ok(value),
        Tail::Call { procedure, arguments } => apply(world, procedure, arguments),
    });
    result.map_err(|fault| world.signal(fault))
}

/// Evaluates all of an expression but the call that it ends with, if it ends with one.
fn eval_tail(world: &mut dyn World, expr: &Expr, env: Environment) -> Result<Tail> {
    world.calls().move_to(expr.span, env);
    let value = match &expr.kind {
        Kind::Unspecified => Value::UNSPECIFIED,
        Kind::Quote(datum, place) => world.runtime().constant(datum, place.get()),
        Kind::Local(variable) => env.look_up(world.runtime(), variable)?,
        Kind::Global(cell) => world.runtime().globals.look_up(*cell)?,
        Kind::Lambda(lambda) => make_procedure(world.runtime(), lambda, env)?,

        // A block's frame has a place for each inner definition from the start (section 4.1.6),
        // so to define a local variable is to assign it.
        Kind::SetLocal(variable, value) | Kind::DefineLocal(variable, value) => {
            let value = eval(world, value, env)?;
            env.assign(world.runtime(), variable, value);
            Value::UNSPECIFIED
        }
        Kind::DefineGlobal(cell, value) => {
            let value = eval(world, value, env)?;
            world.runtime().globals.define(*cell, value);
            Value::UNSPECIFIED
        }
        Kind::SetGlobal(cell, value) => {
            let value = eval(world, value, env)?;
            world.calls().move_to(expr.span, env);
            world.runtime().globals.assign(*cell, value)?;
            Value::UNSPECIFIED
        }

        Kind::If(parts) => {
            let [test, consequent, alternative] = &**parts;
            let branch = if eval(world, test, env)?.is_true() { consequent } else { alternative };
            return eval_last(world, branch, env);
        }
        Kind::Or(parts) => {
            let [first, second] = &**parts;
            match eval(world, first, env)? {
                Value::FALSE => return eval_last(world, second, env),
                value => value,
            }
        }
        Kind::Sequence(statements) => return eval_sequence(world, statements, env),
        Kind::Let(values, block) => {
            let values = list_of_values(world, values, env)?;
            return eval_block(world, block, &values, env);
        }
        Kind::Call(operator, operands) => {
            let call = eval_combination(world, operator, operands, env)?;
            world.calls().move_to(expr.span, env);
            return Ok(call);
        }
    };
    Ok(Tail::Value(value))
}

/// Goes on to the last part of an expression, which is in tail position too.
fn eval_last(world: &mut dyn World, expr: &Expr, env: Environment) -> Result<Tail> {
    calls::on_native_stack(world, |world| eval_tail(world, expr, env))
}

fn eval_sequence(world: &mut dyn World, statements: &[Expr], env: Environment) -> Result<Tail> {
    let (last, earlier) = statements.split_last().expect("the expander makes no empty sequence");
    for statement in earlier {
        eval(world, statement, env)?;
    }
    eval_last(world, last, env)
}

/// The body of a `let` or of a procedure, in a new frame that binds its parameters to `values`.
fn eval_block(
    world: &mut dyn World,
    block: &Block,
    values: &[Value],
    enclosing: Environment,
) -> Result<Tail> {
    let env = enclosing.extend(world.runtime(), block, values)?;
    eval_sequence(world, &block.statements, env)
}

fn eval_combination(
    world: &mut dyn World,
    operator: &Expr,
    operands: &[Expr],
    env: Environment,
) -> Result<Tail> {
    let procedure = eval(world, operator, env)?;
    let held = world.runtime().hold(procedure);
    let arguments = list_of_values(world, operands, env)?;
    let mut procedure = world.runtime().release(held);

    // In (f (begin (set! f g) 1)), it is g that is called.
    if let Kind::Local(_) | Kind::Global(_) = operator.kind {
        procedure = eval(world, operator, env)?;
    }
    Ok(Tail::Call { procedure, arguments })
}

/// Evaluates the operands from left to right.
fn list_of_values(world: &mut dyn World, exprs: &[Expr], env: Environment) -> Result<Vec<Value>> {
    let mut held = Vec::new();
    for expr in exprs {
        let value = eval(world, expr, env)?;
        held.push(world.runtime().hold(value));
    }
    let runtime = world.runtime();
    let values = held.iter().map(|&root| runtime.held(root)).collect();
    if let Some(&first) = held.first() {
        runtime.release(first);
    }
    Ok(values)
}

/// A procedure is its code, and the environment in which the `lambda` was evaluated.
fn make_procedure(runtime: &mut Runtime, lambda: &Lambda, env: Environment) -> Result<Value> {
    let code = lambda.number.get().expect("`run` numbered it");
    let frame = env.first_frame(runtime);
    Ok(runtime.heap.new_closure(code, frame)?)
}

/// Applies a procedure to its arguments, and then whatever it ends by calling, and so on.
pub fn apply(world: &mut dyn World, procedure: Value, arguments: Vec<Value>) -> Result<Value> {
    let depth = world.calls().depth();
    let mut next = Tail::Call { procedure, arguments };
    loop {
        let (mut procedure, mut arguments) = match next {
            Tail::Call { procedure, arguments } => (procedure, arguments),
            Tail::Value(value) => {
                return_to(world, depth);
                return Ok(value);
            }
        };
        if world.runtime().heap.wants_collection(ROOM_FOR_A_CALL) {
            collect(world.runtime(), &mut procedure, &mut arguments)?;
        }

        next = match world.runtime().lambda_of(procedure).cloned() {
            Some(lambda) => {
                let (calls, runtime) = world.parts();
                let values = parameter_values(runtime, procedure, &lambda, arguments)?;
                calls.begin_call(&lambda, depth, runtime)?;
                let env = Environment::of_procedure(runtime, procedure);
                runtime.take_step()?;
                eval_block(world, &lambda.block, &values, env)?
            }
            None => primitive::apply(world, procedure, arguments)?,
        };
    }
}

fn collect(runtime: &mut Runtime, procedure: &mut Value, arguments: &mut [Value]) -> Result<()> {
    runtime.collect([std::slice::from_mut(procedure), arguments])?;
    if runtime.heap.is_choked() { Err(Stop::Memory.into()) } else { Ok(()) }
}

/// One value for each parameter. For `(lambda (a . rest) ...)`, `1 2 3` becomes `1 (2 3)`.
fn parameter_values(
    runtime: &mut Runtime,
    procedure: Value,
    lambda: &Lambda,
    mut arguments: Vec<Value>,
) -> Result<Vec<Value>> {
    if !Arity::of(lambda).accepts(arguments.len()) {
        return Err(Cause::Arity { callee: procedure, given: arguments.len() }.into());
    }
    if lambda.variadic {
        let rest = arguments.split_off(lambda.required());
        arguments.push(runtime.heap.list(&rest, Value::NIL)?);
    }
    Ok(arguments)
}
