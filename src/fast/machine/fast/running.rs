//! What an instruction's action has to work with: registers, the heap, and ways to call and return.

use std::cell::{Cell, RefCell};
use std::hint::{black_box, cold_path};
use std::ops::{Index, IndexMut};

use crate::fast::compile::code::{Code, Entry, RETURN_ADDRESS, Register, WINDOW_SIZE};
use crate::fast::machine::observer::Observer;
use crate::language::heap::{Closure, Heap, Value};
use crate::language::runtime::{Body, GlobalCell, Primitive};

/// A window has every register that an instruction can name, so using one needs no bounds check.
pub type Window = [Value; WINDOW_SIZE];

/// The parts of the machine that actions need less often.
pub struct Context<'a> {
    pub windows: &'a [Register],
    pub entries: &'a [Entry],
    pub globals: &'a [Cell<Value>],
    pub cells: &'a [GlobalCell],
    pub constants: &'a [Value],
    pub primitives: &'a [&'static Primitive],
    pub watching: Option<&'a Watching<'a>>,
    pub keeps_frames: bool,
    /// A search is in progress, so the user's assignments go the slow way, which records them.
    pub is_trailing: bool,
}

/// An observer, and what it takes to tell it of a call.
pub struct Watching<'a> {
    pub observer: RefCell<Box<dyn Observer>>,
    pub code: &'a Code,
    /// Where in memory the stack starts, and how many older words are in the heap.
    pub stack_start: usize,
    pub words_beneath: usize,
}

pub struct Running<'a> {
    pub registers: &'a mut Window,
    pub heap: &'a mut Heap,
    pub context: &'a Context<'a>,
}

/// Where an instruction stands in a stretch, which may have followed calls to get there.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub address: u32,
    /// Where the instruction's own window starts, in the window that the stretch began with.
    pub shift: Register,
    /// The calls and loops on the way, whose fuel is burnt on leaving.
    pub calls: u16,
}

impl Place {
    pub fn at(address: u32) -> Place {
        Place { address, shift: 0, calls: 0 }
    }
}

/// What kind of call is being made.
#[derive(Clone, Copy)]
pub enum Linkage {
    Returning,
    Tail { by_user: bool },
}

/// What follows an action.
pub enum Flow {
    Next,
    /// A test is true, or a guess wrong.
    Branch,
    Leave(Exit),
}

impl From<()> for Flow {
    #[inline(always)]
    fn from((): ()) -> Flow {
        Flow::Next
    }
}

impl From<bool> for Flow {
    #[inline(always)]
    fn from(truth: bool) -> Flow {
        if truth { Flow::Branch } else { Flow::Next }
    }
}

impl From<Exit> for Flow {
    #[inline(always)]
    fn from(exit: Exit) -> Flow {
        Flow::Leave(exit)
    }
}

/// Where to go on after a stretch, and how far the window moves.
#[derive(Clone, Copy)]
pub struct Exit {
    pub address: Address,
    pub shift: i32,
}

/// An instruction's address, and whether its action has just given up. They share one word, so
/// that the search for the next stretch fails on a stuck one without a test of its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Address(u32);

impl Address {
    const STUCK: u32 = 1 << 31;

    #[inline(always)]
    pub fn at(address: u32) -> Address {
        Address(address)
    }

    pub fn is_stuck(self) -> bool {
        self.0 & Address::STUCK != 0
    }

    pub fn index(self) -> usize {
        (self.0 & !Address::STUCK) as usize
    }

    /// The index, or if it is stuck one beyond any code.
    #[inline(always)]
    pub fn unless_stuck(self) -> usize {
        self.0 as usize
    }
}

#[cold]
#[inline(never)]
pub fn give_up(here: &Place, heap: &Heap) -> Exit {
    heap.meter.burn(here.calls.into());
    Exit { address: Address(here.address | Address::STUCK), shift: here.shift.into() }
}

impl Index<Register> for Running<'_> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, register: Register) -> &Value {
        &self.registers[usize::from(register)]
    }
}

impl IndexMut<Register> for Running<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut Value {
        &mut self.registers[usize::from(register)]
    }
}

impl Running<'_> {
    #[inline(always)]
    pub fn global(&self, cell: u32) -> Option<Value> {
        self.context.globals.get(cell as usize).map(Cell::get)
    }

    #[inline(always)]
    pub fn local(&mut self, environment: Register, depth: u32, index: u32) -> Option<Value> {
        let frame = self[environment];
        self.heap.try_variable(frame, depth, index)?.if_assigned()
    }

    /// A frame of `size` variables, of which `count` are in the registers from `first` on.
    #[inline(always)]
    pub fn frame(
        &mut self,
        block: u32,
        parent: Register,
        first: Register,
        count: u16,
        size: u16,
    ) -> Option<Value> {
        let values = self.registers.get(usize::from(first)..)?.get(..count.into())?;
        self.heap.try_frame(block, self.registers[usize::from(parent)], size.into(), values)
    }

    /// Changes a global that has a value, if that is all there is to do.
    #[inline(always)]
    pub fn set_global(&self, cell: u32, value: Value) -> Option<()> {
        let global = self.context.globals.get(cell as usize)?;
        let is_watched = self.context.cells.get(cell as usize)?.is_watched();
        (global.get() != Value::UNASSIGNED && !is_watched).then(|| global.set(value))
    }

    #[inline(always)]
    pub fn report_entry(&self, here: Place) -> Option<()> {
        let Some(watching) = &self.context.watching else { return Some(()) };
        let lambda = watching.code.lambda_at(here.address as usize);
        watching.observer.borrow_mut().entered_quickly(lambda, self.depth(here, watching))
    }

    #[inline(always)]
    pub fn report_return(&self, here: Place) -> Option<()> {
        let Some(watching) = &self.context.watching else { return Some(()) };
        watching.observer.borrow_mut().leaving_quickly(self.depth(here, watching))
    }

    /// A stretch is given its window and not its place on the stack, but one tells the other.
    #[inline(always)]
    fn depth(&self, here: Place, watching: &Watching) -> usize {
        let base = (self.registers.as_ptr().addr() - watching.stack_start) / size_of::<Value>();
        watching.words_beneath + base + usize::from(here.shift)
    }

    #[inline(always)]
    pub fn entry(&self, routine: usize) -> Option<Entry> {
        self.context.entries.get(routine).copied()
    }

    #[inline(always)]
    pub fn exit(&self, address: u32, shift: Register, calls: u16) -> Exit {
        self.heap.meter.burn(calls.into());
        Exit { address: Address::at(address), shift: shift.into() }
    }

    #[inline(always)]
    pub fn enter(&mut self, here: Place, window: Register, address: u32) -> Exit {
        self[window] = Value::from_index(here.address as usize + 1);
        self.exit(address, window, here.calls + 1)
    }

    /// Returns from the call that the stretch began in.
    #[inline(always)]
    pub fn leave(&mut self, here: Place, value: Value) -> Option<Exit> {
        let resume = self[RETURN_ADDRESS].index();
        let window = *self.context.windows.get(resume)?;
        self[RETURN_ADDRESS] = value;
        self.heap.meter.burn(here.calls.into());
        Some(Exit { address: Address::at(resume as u32), shift: -i32::from(window) })
    }

    /// Calls whatever `callee` is, with the `count` arguments after `window`.
    #[inline(always)]
    pub fn call(
        &mut self,
        here: Place,
        callee: Value,
        window: Register,
        count: u16,
        linkage: Linkage,
    ) -> Option<Exit> {
        let Some(Closure { code: routine, environment }) = self.heap.closure(callee) else {
            cold_path();
            self.call_primitive(callee.as_primitive()?, window, count)?;
            return Some(self.exit(here.address + 1, here.shift, here.calls));
        };

        let entry = self.entry(routine)?;
        if entry.variadic {
            cold_path();
            self.gather_rest(window, count, entry.parameters)?;
        } else if entry.parameters != count {
            return None;
        }

        let after_arguments = entry.parameters.wrapping_add(1);
        if !matches!(linkage, Linkage::Tail { by_user } if entry.replaces_caller(by_user)) {
            self[window.wrapping_add(after_arguments)] = environment;
            return Some(self.enter(here, window, entry.address));
        }

        for index in 1..after_arguments {
            // Too few to be worth the vector instructions that this would become.
            black_box(());
            self[here.shift.wrapping_add(index)] = self[window.wrapping_add(index)];
        }
        self[here.shift.wrapping_add(after_arguments)] = environment;
        Some(self.exit(entry.address, here.shift, here.calls + 1))
    }

    /// Makes a list of the arguments for the last of these parameters.
    #[inline(always)]
    fn gather_rest(&mut self, window: Register, count: u16, parameters: u16) -> Option<()> {
        (parameters <= count + 1).then_some(())?;
        let mut rest = Value::NIL;
        for argument in (parameters..count + 1).rev() {
            rest = self.heap.try_pair(self[window + argument], rest)?;
        }
        self[window + parameters] = rest;
        Some(())
    }

    #[inline(always)]
    pub fn call_primitive(&mut self, number: usize, window: Register, count: u16) -> Option<()> {
        let arguments = self.registers.get(usize::from(window) + 1..)?.get(..count.into())?;
        let value = apply_primitive(self.heap, self.context, number, arguments)?;
        self[window] = value;
        Some(())
    }
}

/// The value of a primitive that needs only the heap, or of `apply` on such a one.
#[inline(always)]
fn apply_primitive(
    heap: &mut Heap,
    context: &Context,
    number: usize,
    arguments: &[Value],
) -> Option<Value> {
    let primitive = context.primitives.get(number)?;
    heap.meter.burn(2);
    let value = match (&primitive.body, arguments) {
        (Body::OnHeap(body), _) if primitive.arity.accepts(arguments.len()) => {
            body(heap, arguments).ok()?
        }
        (Body::Apply, &[callee, list]) => apply_to_list(heap, context, callee, list)?,
        _ => return None,
    };

    if heap.collection_due {
        // An empty tank brings the machine to a safe point.
        heap.meter.fill(-1);
    }
    Some(value)
}

/// Stands apart so that an ordinary call of a primitive does not pay for the room that it needs.
#[inline(never)]
fn apply_to_list(
    heap: &mut Heap,
    context: &Context,
    callee: Value,
    mut list: Value,
) -> Option<Value> {
    let (mut spread, mut count) = ([Value::ZERO; 4], 0);
    while list != Value::NIL {
        [*spread.get_mut(count)?, list] = heap.pair(list)?;
        count += 1;
    }
    let is_pure = |&number: &usize| matches!(context.primitives[number].body, Body::OnHeap(_));
    apply_primitive(heap, context, callee.as_primitive().filter(is_pure)?, &spread[..count])
}
