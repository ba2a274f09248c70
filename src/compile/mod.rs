//! Core forms to instructions: analyse once, run many times (section 4.1.7).
//!
//! `prepare` studies a top-level form as a whole. Instructions for each procedure come later,
//! from `generate`, at its first call, when the globals that it uses are defined and the
//! optimiser can rely on them. Each thing that it relies on is recorded in an `Assumptions`,
//! and `retract` undoes the reliance when a program redefines one.

mod calls;
pub mod code;
mod emit;
mod expression;
mod finish;
mod frames;
mod inline;
mod lifting;

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compile::code::{Code, Op};
use crate::expand::core::{Block, Expr, GlobalId, Kind, Lambda};
use crate::heap::Value;
use crate::read::Syntax;
use emit::Generator;

/// How closely the instructions follow the environment model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Leaves out the frames and calls that no program can observe.
    Optimised,
    /// Every call is made and reported to the observer, and every pair is counted.
    Counted,
    /// The environment model as it stands: every call and `let` also makes a frame, and every
    /// global is read from its cell.
    Reference,
    /// As `Reference`, and processes may switch between any two uses of a variable.
    Interleaved,
}

/// What a global holds now, if it is likely to go on holding it.
#[derive(Clone, Copy)]
pub enum Known {
    Unbound,
    /// A primitive that needs nothing but the heap.
    Primitive {
        number: usize,
        name: &'static str,
        least: usize,
        most: usize,
    },
    /// A compound procedure made at top level.
    Procedure(u32),
    Nothing,
}

/// A procedure needs more registers than an instruction can name.
pub struct TooLarge;

/// An expression's identity.
type Node = *const Expr;

/// What one routine's instructions take for granted.
pub struct Assumptions {
    routine: u32,
    mode: Mode,
    pub globals: Vec<GlobalId>,
    /// The calls whose operands were left in any register, instead of making a window.
    loose: FxHashSet<Node>,
    /// The address after each call or assignment: the only places where this code can find
    /// that a global has changed under it.
    resumptions: FxHashMap<Node, u32>,
}

/// Makes a routine of no arguments out of a top-level form. `constant` stores a quoted datum.
pub fn prepare<E>(
    code: &mut Code,
    form: Expr,
    mut constant: impl FnMut(&Syntax) -> Result<u32, E>,
) -> Result<u32, E> {
    let mut pending = vec![&form];
    while let Some(expr) = pending.pop() {
        if let Kind::Quote(datum, index) = &expr.kind
            && Value::of_simple(&datum.datum).is_none()
        {
            index.set(Some(constant(datum)?));
        }
        pending.extend(expr.children());
    }
    frames::decide(&form);
    lifting::add_routines(code, &form);
    let span = form.span;
    let block = Block {
        variables: Vec::new(),
        parameters: 0,
        statements: vec![form],
        level: 0,
        in_library: false,
        needs_frame: Cell::new(false),
    };
    let (name, routine) = Default::default();
    let lambda = Lambda { name, variadic: false, block: Rc::new(block), span, routine };
    Ok(code.add_routine(&Rc::new(lambda), 0))
}

/// Gives a routine new instructions.
pub fn generate(
    code: &mut Code,
    routine: u32,
    mode: Mode,
    known: &dyn Fn(GlobalId) -> Known,
) -> Result<Assumptions, TooLarge> {
    let (address, assumptions) = Generator::new(code, routine, mode, known, None).routine()?;
    code.entries[routine as usize].address = address;
    code.routines[routine as usize].addresses[mode as usize] = address;
    Ok(assumptions)
}

/// Stops using instructions whose assumptions no longer hold. New calls will have the routine
/// analysed afresh. Calls in progress go over, as they resume, to a version that assumes
/// nothing but keeps the same values in the same registers.
pub fn retract(code: &mut Code, old: &Assumptions) -> Result<(), TooLarge> {
    let routine = &mut code.routines[old.routine as usize];
    routine.addresses[old.mode as usize] = routine.stub;
    code.entries[old.routine as usize].address = routine.stub;
    if old.resumptions.is_empty() {
        return Ok(());
    }
    let (_, new) =
        Generator::new(code, old.routine, old.mode, &|_| Known::Nothing, Some(&old.loose))
            .routine()?;
    for (node, &address) in &old.resumptions {
        code.ops[address as usize] = Op::Jump { target: new.resumptions[node] };
    }
    Ok(())
}
