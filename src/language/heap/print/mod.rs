//! Values to text, with an explicit stack. Cycles get labels; mere sharing does not.

mod atoms;
mod cycles;

use super::{Heap, Kind, Stop, Tag, Value};
use crate::language::read::Dialect;
use crate::language::source::{Symbol, thousands};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Strings and characters are printed as they are, for people to read.
    Display,
    /// A value is printed so that `read` gives it back.
    Write,
    /// A value is printed as an expression that would make it, as Racket's top level does.
    Expression,
}

/// The heap knows procedures only by number.
pub trait Names {
    fn procedure_name(&self, procedure: Value) -> Option<Symbol>;
}

pub struct Printer<'a> {
    pub heap: &'a Heap,
    pub names: &'a dyn Names,
    pub dialect: Dialect,
    pub style: Style,
    /// After about this many bytes, each open list ends with a count of what is left out.
    pub room: usize,
}

/// Counting what is left out must cost little more than printing what is shown.
const PAIRS_COUNTED_PER_BYTE: usize = 2000;

enum Task {
    Value(Value, Style),
    /// The rest of a list, after its first item.
    Rest(Value, Style),
    /// The fields of an object from this one on.
    Fields(Value, usize, Style),
    Text(&'static str),
}

impl Printer<'_> {
    pub fn print(&self, value: Value) -> Result<String, Stop> {
        let mut labels = self.cycles(value)?;
        let mut text = String::new();
        let mut next_label = 0;
        let mut patience = self.room.saturating_mul(PAIRS_COUNTED_PER_BYTE);
        let mut tasks = vec![Task::Value(value, self.style)];

        while let Some(task) = tasks.pop() {
            if self.room == usize::MAX {
                self.heap.meter.charge(1)?;
            }
            if text.capacity() - text.len() < 64 {
                self.heap
                    .afford(2 * text.len())
                    .or_else(|stop| if text.len() < 1 << 16 { Ok(()) } else { Err(stop) })?;
                text.reserve(64);
            }
            let is_full = text.len() > self.room;
            match task {
                Task::Text(fixed) => text += fixed,
                // A little later than lists, which can say how much they leave out.
                Task::Value(..) if text.len() > self.room.saturating_add(4) => text += "...",
                Task::Value(value, style) => {
                    match labels.get_mut(&value) {
                        Some(Some(label)) => {
                            text += &format!("#{label}#");
                            continue;
                        }
                        Some(unlabelled) => {
                            text += &format!("#{next_label}=");
                            *unlabelled = Some(next_label);
                            next_label += 1;
                        }
                        None => {}
                    }
                    self.open(value, style, &mut text, &mut tasks)?;
                }
                Task::Rest(Value::NIL, _) => text += ")",
                Task::Rest(rest, _) if is_full && rest.has(Tag::Pair) => {
                    text += &left_out(self.count(rest, &mut patience));
                }
                Task::Rest(rest, style) => match self.heap.pair(rest) {
                    Some([car, cdr]) if !labels.contains_key(&rest) => {
                        text += " ";
                        tasks.extend([Task::Rest(cdr, style), Task::Value(car, style)]);
                    }
                    _ => {
                        text += " . ";
                        tasks.extend([Task::Text(")"), Task::Value(rest, style)]);
                    }
                },
                Task::Fields(object, index, style) => match &self.heap.fields(object)[index..] {
                    [] => text += ")",
                    rest if is_full => text += &left_out(Some(rest.len())),
                    [field, ..] => {
                        text += if index == 0 { "" } else { " " };
                        tasks.extend([
                            Task::Fields(object, index + 1, style),
                            Task::Value(*field, style),
                        ]);
                    }
                },
            }
        }
        Ok(text)
    }

    /// The length of a proper list, unless there is too little patience left to count it.
    fn count(&self, list: Value, patience: &mut usize) -> Option<usize> {
        let rests = std::iter::successors(Some(list), |&rest| self.heap.cdr(rest));
        let (length, end) = rests.take(*patience).enumerate().last()?;
        *patience -= length;
        (end == Value::NIL).then_some(length)
    }

    /// Prints an atom, or the start of something with parts.
    fn open(
        &self,
        value: Value,
        mut style: Style,
        text: &mut String,
        tasks: &mut Vec<Task>,
    ) -> Result<(), Stop> {
        let heap = self.heap;
        let is_vector = heap.kind(value) == Some(Kind::Vector);
        if style == Style::Expression
            && (is_vector
                || value.has(Tag::Pair)
                || value == Value::NIL
                || value.as_symbol().is_some())
        {
            if let Some(pair) = heap.pair(value).filter(|_| self.holds_record(value)) {
                let is_list = heap.length(value)?.is_some();
                *text += if is_list { "(list" } else { "(cons " };
                match is_list {
                    true => tasks.push(Task::Rest(value, style)),
                    false => tasks.extend([
                        Task::Text(")"),
                        Task::Value(pair[1], style),
                        Task::Text(" "),
                        Task::Value(pair[0], style),
                    ]),
                }
                return Ok(());
            }
            *text += "'";
            style = Style::Write;
        }

        if let Some([car, cdr]) = heap.pair(value) {
            let abbreviates = self.style == Style::Expression
                && car.as_symbol().is_some_and(|name| name.is("quote"));
            if let Some([quoted, Value::NIL]) = heap.pair(cdr).filter(|_| abbreviates) {
                *text += "'";
                tasks.push(Task::Value(quoted, style));
            } else if self.dialect == Dialect::Book && heap.kind(cdr) == Some(Kind::Promise) {
                self.open_stream(value, style, text, tasks);
            } else {
                *text += "(";
                tasks.extend([Task::Rest(cdr, style), Task::Value(car, style)]);
            }
        } else if is_vector {
            *text += "#(";
            tasks.push(Task::Fields(value, 0, style));
        } else if heap.is_transparent(value) {
            *text += &format!("({}", self.record_name(value));
            tasks.push(Task::Fields(value, 1, style));
        } else {
            let atom = self.atom(value, style)?;
            let shown = atom.floor_char_boundary(self.room.max(40));
            *text += &atom[..shown];
            if shown < atom.len() {
                *text += &format!(
                    "...[{} more characters]",
                    thousands(atom[shown..].chars().count() as u64)
                );
            }
        }
        Ok(())
    }

    /// `{1 2 ...}`: as much of a stream as has been computed.
    fn open_stream(&self, stream: Value, style: Style, text: &mut String, tasks: &mut Vec<Task>) {
        let mut items = Vec::new();
        let mut rest = Some(stream);
        // A stream can be its own tail.
        let mut seen = rustc_hash::FxHashSet::default();

        while let Some([car, cdr]) =
            rest.filter(|&rest| seen.insert(rest)).and_then(|rest| self.heap.pair(rest))
        {
            items.extend([Task::Text(" "), Task::Value(car, style)]);
            rest = self
                .heap
                .fields_of(cdr, Kind::Promise)
                .filter(|promise| promise[0].is_true())
                .map(|promise| promise[1]);
            if items.len() > self.room {
                break;
            }
        }

        *text += "{";
        tasks.push(Task::Text(if rest == Some(Value::NIL) { "}" } else { " ...}" }));
        tasks.extend(items.into_iter().skip(1).rev());
    }

    /// A list with a record near its front cannot be written with a quote.
    fn holds_record(&self, list: Value) -> bool {
        self.heap
            .cars(list)
            .take(100)
            .chain(self.heap.cdr(list))
            .any(|item| self.heap.is_transparent(item))
    }
}

fn left_out(count: Option<usize>) -> String {
    count.map_or(" ...)".into(), |count| format!(" ...[{} more])", thousands(count as u64)))
}
