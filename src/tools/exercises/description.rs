//! The description of an exercise, as data.

use crate::language::read::{Datum, Syntax};
use crate::language::source::Symbol;

/// One way to understand an exercise, such as one order of the arguments. A description has one
/// variant for each choice that its `either` clauses allow. The stub is written for the first.
#[derive(Clone, Default)]
pub struct Variant {
    pub slots: Vec<Slot>,
    pub cases: Vec<Case>,
    /// The sections, definitions and names that the cases share with the student.
    pub given: Vec<Syntax>,
    /// The sections and definitions of which the student and the cases have a copy each.
    pub program: Vec<Syntax>,
    /// The names of further kits, and of sections for the cases' own use.
    pub kits: Vec<String>,
    /// The helpers' definitions, and whatever else must run before the cases.
    pub setup: Vec<Syntax>,
    /// The cases look at the answer's text. The names are signs of an answer.
    pub reads: Option<Vec<Symbol>>,
    /// The student's procedures whose names start like this are called before the cases.
    pub called_first: Option<String>,
    pub traits: Traits,
    pub stub: Stub,
    pub hints: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// A later part of the exercise changes an earlier one.
    pub has_parts: bool,
    /// Only its number can mark a file as an answer.
    pub needs_its_number: bool,
    /// The book leaves the interface to the student, so only the stub's can be judged.
    pub is_open: bool,
    /// The judge is the one in `check/queens/`.
    pub is_queens: bool,
}

/// What the stub has, beside what is given.
#[derive(Clone, Default)]
pub struct Stub {
    pub about: Vec<String>,
    pub example: Option<Expectation>,
    /// An expression to try the answer with, and perhaps its value; or strings, each a line to type.
    pub trial: Vec<Syntax>,
    /// The numbers of the exercises whose files it loads.
    pub continued: Vec<String>,
    /// The given sections of which it has the whole text.
    pub copied: Vec<String>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone)]
pub enum Piece {
    /// A definition with this header, and a blank for its body.
    Blank(Syntax),
    /// A form as the description has it.
    Frame(Syntax),
    /// A definition as a given section has it.
    Changed(Symbol),
    Question(Prediction),
}

/// Something for the student to define.
#[derive(Clone)]
pub struct Slot {
    pub name: Symbol,
    /// `(name parameter ...)`, or the name alone.
    pub header: Syntax,
    pub kind: SlotKind,
    /// The part of the exercise that asks for it.
    pub part: Option<String>,
    /// An expression for what may stand in its place in the answer's text.
    pub otherwise: Option<Syntax>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SlotKind {
    /// The book gives it this name.
    Named,
    /// The book leaves its name to the student.
    Free,
    /// It is judged only in a file that has this name.
    Extra,
    /// It is a second version of the first slot.
    SecondVersion,
    Prediction,
}

#[derive(Clone)]
pub struct Case {
    pub test: Test,
    pub role: Role,
    /// What to call the part of the exercise that it belongs to.
    pub part: Option<String>,
    /// It is run with the second version in the place of the first.
    pub is_for_second_version: bool,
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
    Predicts(Prediction),
    Differ(Box<Versions>),
}

/// The first slot is asked for twice.
#[derive(Clone)]
pub struct Versions {
    /// Which two, in words.
    pub wanted: String,
    /// One of them passes this, and the other does not.
    pub difference: Option<Test>,
}

#[derive(Clone)]
pub struct Prediction {
    pub name: Symbol,
    pub question: Option<String>,
    pub expression: Syntax,
    /// What to type at the REPL, in order to see the program at work.
    pub watch: String,
    pub comparison: Option<Syntax>,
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
    /// The cases that were made from one `expect` have the same group.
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

pub fn text_of(form: &Syntax) -> Option<String> {
    if let Datum::String(text) = &form.datum { Some(unfolded(text)) } else { None }
}

/// A long string goes on in the next line, after an indentation.
pub fn unfolded(text: &str) -> String {
    let mut lines = text.split("\n ");
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |text, line| format!("{text} {}", line.trim_start()))
}

/// The name in `(name parameter ...)`, or the name alone.
pub fn name_in(header: &Syntax) -> Option<Symbol> {
    header.split_tail().0.first().unwrap_or(header).symbol()
}

/// The header of a `define` or of a macro's definition.
pub fn header_of(form: &Syntax) -> Option<&Syntax> {
    let is_definition = form.starts_with("define") || form.starts_with("define-syntax-rule");
    form.items()?.get(1).filter(|_| is_definition)
}

impl Variant {
    /// Each name that the stub leaves to be filled in, with its header.
    pub fn in_stub(&self) -> impl Iterator<Item = (Symbol, &Syntax)> {
        let headers = self.slots.iter().map(|slot| &slot.header);
        let headers = headers.chain(self.frames().filter_map(header_of));
        headers.filter_map(|header| Some((name_in(header)?, header)))
    }

    pub fn frames(&self) -> impl Iterator<Item = &Syntax> {
        self.stub.pieces.iter().filter_map(|piece| match piece {
            Piece::Frame(form) => Some(form),
            _ => None,
        })
    }

    /// All that the student need not write: what is given, and the program.
    pub fn provided(&self) -> impl Iterator<Item = &Syntax> {
        self.given.iter().chain(&self.program)
    }

    /// The numbers of the sections that the stub loads.
    pub fn sections(&self) -> impl Iterator<Item = String> {
        self.provided().filter_map(text_of)
    }

    pub fn second_version(&self) -> Option<usize> {
        self.slots.iter().position(|slot| slot.kind == SlotKind::SecondVersion)
    }

    /// The places of the slots that a case is about. If it leads to none, as when it calls only
    /// what is given, it is about all that its part asks for.
    pub fn concerned(&self, case: &Case) -> Vec<usize> {
        let those = |is_so: &dyn Fn(&Slot) -> bool| -> Vec<usize> {
            (0..self.slots.len()).filter(|&at| is_so(&self.slots[at])).collect()
        };
        let names = self.names_behind(&case.test);
        let attempts = [
            those(&|slot| names.contains(&slot.name)),
            those(&|slot| slot.part.is_some() && slot.part == case.part),
            those(&|slot| matches!(slot.kind, SlotKind::Named | SlotKind::Free)),
        ];
        let mut found = attempts.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        match (&case.test, self.second_version()) {
            (Test::Differ(_), Some(second)) => found = vec![0, second],
            (_, Some(second)) if case.is_for_second_version => {
                found.iter_mut().filter(|at| **at == 0).for_each(|at| *at = second);
            }
            _ => {}
        }
        found
    }

    /// The names in a test's call and inputs, and in the helpers that those lead to.
    fn names_behind(&self, test: &Test) -> Vec<Symbol> {
        let symbols = |form: &Syntax| form.parts().filter_map(Syntax::symbol).collect::<Vec<_>>();
        let mut names: Vec<Symbol> = match test {
            Test::Predicts(prediction) => return vec![prediction.name],
            Test::Generated(generated) => {
                let inputs = generated.bindings.iter().map(|(_, generator)| generator);
                inputs.chain([&generated.pattern.call]).flat_map(symbols).collect()
            }
            _ => test.call().map_or(Vec::new(), symbols),
        };
        let mut helpers: Vec<&Syntax> = self.setup.iter().collect();
        let is_named = |form: &Syntax, names: &[Symbol]| {
            header_of(form).and_then(name_in).is_some_and(|name| names.contains(&name))
        };
        while let Some(at) = helpers.iter().position(|form| is_named(form, &names)) {
            names.extend(symbols(helpers.remove(at)));
        }
        names
    }
}

impl Expectation {
    /// Puts inputs in the place of the names that stand for them.
    pub fn filled(&self, input: &dyn Fn(Symbol) -> Option<Syntax>) -> Expectation {
        let mistake = |(cause, value): &(String, Syntax)| (cause.clone(), value.replacing(input));
        Expectation {
            call: self.call.replacing(input),
            wanted: self.wanted.replacing(input),
            comparison: self.comparison.as_ref().map(|it| it.replacing(input)),
            mistakes: self.mistakes.iter().map(mistake).collect(),
            group: self.group,
        }
    }
}

impl Test {
    /// The expression that the test evaluates with the student's definitions.
    pub fn call(&self) -> Option<&Syntax> {
        match self {
            Test::Expect(case) | Test::Generated(Generated { pattern: case, .. }) => {
                Some(&case.call)
            }
            Test::Grows(growth) => Some(&growth.runs[1].1),
            Test::Uses(technique) => Some(&technique.slot),
            Test::Boards(_, call) => Some(call),
            Test::Predicts(_) | Test::Differ(_) => None,
        }
    }

    pub fn trials(&self) -> usize {
        if let Test::Generated(generated) = self { generated.trials } else { 1 }
    }
}
