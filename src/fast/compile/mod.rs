//! The compiler (section 5.5): core forms to instructions for the machine.
//!
//! `prepare` studies a top-level form as a whole. Instructions for each procedure come later,
//! from `generate`, at its first call, when the globals that it uses are defined and the
//! optimiser can rely on them. Each thing that it relies on is recorded in an `Assumptions`,
//! and `retract` undoes the reliance when a program redefines one.

mod calls;
pub mod code;
mod expression;
mod finish;
mod frames;
mod generator;
mod inline;
mod lifting;
mod open_code;

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::language::expand::core::{Block, Expr, GlobalId, Lambda};
use crate::language::runtime::{Primitive, Result};
use code::{Code, Op};
use generator::Generator;

/// How closely the instructions follow the environment model. Each does all that the one
/// before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// Leaves out the frames and calls that no program can observe.
    Optimised,
    /// Every call is made and reported to the observer, and every pair is counted.
    Counted,
    /// The environment model as it stands: every call and `let` also makes a frame, and every
    /// global is read from its cell.
    Reference,
    /// This is like `Reference`, but a debugger may pause at the start of each call.
    Debugged,
    /// This is like `Debugged`, but processes may also switch between any two uses of a variable.
    Interleaved,
}

/// What a global holds now, if it is likely to go on holding it.
#[derive(Clone, Copy)]
pub enum Known {
    Unbound,
    /// A primitive that needs nothing but the heap.
    Primitive(usize, &'static Primitive),
    /// A compound procedure made at top level.
    Procedure(u32),
    Nothing,
}

/// An expression's identity.
type Node = *const Expr;

/// What one routine's instructions take for granted.
#[derive(Clone)]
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

/// Makes a routine of no arguments out of a top-level form that the runtime has admitted.
pub fn prepare(code: &mut Code, form: Expr) -> u32 {
    frames::decide(&form);
    lifting::add_routines(code, &form);

    let span = form.span;
    let block = Rc::new(Block {
        variables: Vec::new(),
        parameters: 0,
        statements: vec![form],
        level: 0,
        in_library: false,
        number: Cell::new(0),
        needs_frame: Cell::new(false),
    });
    let lambda =
        Lambda { name: Cell::new(None), variadic: false, block, span, number: Cell::new(None) };
    code.add_routine(&Rc::new(lambda), 0)
}

/// Gives a routine new instructions.
pub fn generate(
    code: &mut Code,
    routine: u32,
    mode: Mode,
    known: &dyn Fn(GlobalId) -> Known,
) -> Result<Assumptions> {
    let (address, assumptions) = Generator::new(code, routine, mode, known, None).routine()?;
    code.entries[routine as usize].address = address;
    code.routines[routine as usize].addresses[mode as usize] = address;
    Ok(assumptions)
}

/// Stops using instructions whose assumptions no longer hold. New calls will have the routine
/// compiled afresh. Calls in progress go over, as they resume, to a version that assumes
/// nothing but keeps the same values in the same registers.
pub fn retract(code: &mut Code, old: &Assumptions) -> Result<()> {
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
