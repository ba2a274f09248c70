//! A description of an exercise, once it has been read.

use crate::language::read::Syntax;
use crate::language::source::Symbol;

/// One way to understand the exercise, such as one order of the arguments.
#[derive(Clone, Default)]
pub struct Reading {
    /// It is not the first, for which the stub is written.
    pub is_alternative: bool,
    /// A later part of the exercise changes an earlier one.
    pub has_parts: bool,
    /// A program of the book's text would pass.
    pub is_like_the_text: bool,
    /// The book leaves the interface to the student, so only the stub's can be judged.
    pub is_open: bool,
    pub slots: Vec<Slot>,
    /// The cases look for the answer themselves, in its text. These names are signs of one.
    pub reads: Option<Vec<Symbol>>,
    pub given: Vec<Syntax>,
    /// The given sections that the exercise is to change.
    pub edited: Vec<String>,
    /// The names of further kits, and of sections for the cases' own use.
    pub kits: Vec<String>,
    /// Helpers' definitions, and whatever else must run before the cases.
    pub setup: Vec<Syntax>,
    /// The student's procedures whose names start like this are called first.
    pub called_first: Option<String>,
    pub cases: Vec<Case>,
    pub versions: Option<Versions>,
    /// These go in the stub: what is asked, a call with its value, and definitions to fill in.
    pub about: Vec<String>,
    pub example: Option<Expectation>,
    pub frames: Vec<Syntax>,
    /// An expression to try the answer with, and perhaps its value; or strings, each a line to type.
    pub trial: Vec<Syntax>,
}

impl Reading {
    /// Each name that the stub defines, with its header.
    pub fn in_stub(&self) -> impl Iterator<Item = (Symbol, &Syntax)> {
        let definitions = self.frames.iter().filter(|frame| frame.starts_with("define"));
        let framed = definitions.filter_map(|frame| frame.items()?.get(1));
        let headers = self.slots.iter().map(|slot| &slot.header).chain(framed);
        headers.filter_map(|header| Some((name_in(header)?, header)))
    }

    /// The places of the slots that a test names, or of all if it names none.
    pub fn concerned(&self, test: &Test) -> Vec<usize> {
        let has_any = self.slots.iter().any(|slot| test.mentions(slot));
        (0..self.slots.len()).filter(|&at| !has_any || test.mentions(&self.slots[at])).collect()
    }
}

/// The name in `(name parameter ...)`, or the name alone.
pub fn name_in(header: &Syntax) -> Option<Symbol> {
    header.split_tail().0.first().unwrap_or(header).symbol()
}

/// The first slot is asked for twice.
#[derive(Clone)]
pub struct Versions {
    /// Which two, in words.
    pub wanted: String,
    /// One of them passes this, and the other does not.
    pub difference: Option<Test>,
}

/// Something for the student to define.
#[derive(Clone)]
pub struct Slot {
    pub name: Symbol,
    /// `(name parameter ...)`, or the name alone.
    pub header: Syntax,
    /// The book gives it this name. Otherwise any will do.
    pub is_named: bool,
}

#[derive(Clone)]
pub struct Case {
    pub test: Test,
    pub role: Role,
}

/// What it means if a case fails.
#[derive(Clone, PartialEq)]
pub enum Role {
    /// The answer is wrong.
    Plain,
    /// The answer may have been called in a way that it does not expect. This says how to settle that.
    Guess(String),
    /// The text's own version fails here, so this may be a copy of it, with the answer beside it.
    BeyondTheText,
}

#[derive(Clone)]
pub enum Test {
    Expect(Expectation),
    Generated(Generated),
    Grows(Growth),
    Uses(Technique),
    /// The call gives the solutions of the queens at this size, or `#f` if the answer has no such size.
    Boards(usize, Syntax),
}

/// An expectation with names in it that stand for generated inputs.
#[derive(Clone)]
pub struct Generated {
    pub trials: usize,
    /// Each is a name and its generator, which may use the names before it.
    pub bindings: Vec<(Syntax, Syntax)>,
    pub pattern: Expectation,
}

#[derive(Clone)]
pub struct Technique {
    pub slot: Syntax,
    pub tool: Symbol,
    /// Recognises the tool by what it does, under any name.
    pub recogniser: Option<Syntax>,
}

#[derive(Clone)]
pub struct Expectation {
    pub call: Syntax,
    pub wanted: Syntax,
    pub comparison: Option<Syntax>,
    /// Each cause, with what an answer that has that mistake gives.
    pub mistakes: Vec<(String, Syntax)>,
    /// The cases that were made from one `expect` have the same.
    pub group: usize,
}

#[derive(Clone)]
pub struct Growth {
    pub measure: Measure,
    pub order: Order,
    /// The small size and then the large one, each with its call.
    pub runs: [(f64, Syntax); 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Steps,
    /// Stands for steps where the order is logarithmic, since the numbers there get long.
    Calls,
    Depth,
    Space,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Constant,
    Logarithmic,
    Linear,
}

impl Expectation {
    /// Puts inputs in the place of the names that stand for them.
    pub fn filled(&self, input: &dyn Fn(Symbol) -> Option<Syntax>) -> Expectation {
        Expectation {
            call: self.call.replacing(input),
            wanted: self.wanted.replacing(input),
            comparison: self.comparison.as_ref().map(|it| it.replacing(input)),
            mistakes: self
                .mistakes
                .iter()
                .map(|(cause, value)| (cause.clone(), value.replacing(input)))
                .collect(),
            group: self.group,
        }
    }
}

impl Test {
    pub fn mentions(&self, slot: &Slot) -> bool {
        self.call().parts().any(|part| part.symbol() == Some(slot.name))
    }

    /// What it evaluates first, which has the names of the slots that it is about.
    pub fn call(&self) -> &Syntax {
        match self {
            Test::Expect(case) | Test::Generated(Generated { pattern: case, .. }) => &case.call,
            Test::Grows(growth) => &growth.runs[1].1,
            Test::Uses(technique) => &technique.slot,
            Test::Boards(_, call) => call,
        }
    }
}
