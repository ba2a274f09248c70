//! Values to text, with an explicit stack. Cycles get labels; mere sharing does not.

use rustc_hash::FxHashMap;

use super::{Heap, Kind, Stop, Tag, Value};
use crate::number::Number;
use crate::read::{CHARACTER_NAMES, Dialect, Token, tokens};
use crate::source::{Symbol, thousands};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// For people: strings and characters as they are.
    Display,
    /// So that `read` gives it back.
    Write,
    /// As Racket's top level does: an expression that would make the value.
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

enum Task {
    Value(Value, Style),
    /// The rest of a list, after its first item.
    Rest(Value, Style),
    /// The fields of an object from this one on.
    Fields(Value, usize, Style),
    Text(&'static str),
}

/// For each object that a cycle returns to, its label once it has been printed.
type Labels = FxHashMap<Value, Option<usize>>;

impl Printer<'_> {
    pub fn print(&self, value: Value) -> Result<String, Stop> {
        let mut labels = self.cycles(value)?;
        let (mut text, mut next_label) = (String::new(), 0);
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
                    text += &left_out(self.heap.length(rest).ok().flatten());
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
        let (mut items, mut rest) = (Vec::new(), Some(stream));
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

    fn record_name(&self, record: Value) -> String {
        let name = self.heap.car(self.heap.fields(record)[0]).and_then(Value::as_symbol);
        name.map_or(String::new(), |name| name.text().trim_matches(['<', '>']).to_owned())
    }

    fn atom(&self, value: Value, style: Style) -> Result<String, Stop> {
        let (heap, plain) = (self.heap, style == Style::Display);
        let opaque = |what: &str| match self.dialect {
            Dialect::Book => format!("#[{what}]"),
            _ => format!(
                "#<{}>",
                what.replacen("compound-", "", 1)
                    .replacen("compiled-", "", 1)
                    .replacen(' ', ":", 1)
            ),
        };
        Ok(if let Some(number) = heap.number(value) {
            let floats = self.dialect.float_style();
            heap.calculate(number.bits(), false, move || number.to_text(10, floats))?
        } else if let Some(symbol) = value.as_symbol() {
            let name = symbol.text();
            if plain || reads_as_name(&name) { name.to_string() } else { quoted(&name, '|') }
        } else if let Some(string) = heap.string(value) {
            if plain { string } else { quoted(&string, '"') }
        } else if let Some(character) = value.as_char() {
            match CHARACTER_NAMES.iter().find(|(_, named)| *named == character) {
                _ if plain => character.into(),
                Some((name, _)) => format!("#\\{name}"),
                None if character.is_control() => format!("#\\x{:x}", u32::from(character)),
                None => format!("#\\{character}"),
            }
        } else if value.has(Tag::Closure) || value.as_primitive().is_some() {
            let sort =
                if value.has(Tag::Closure) { "compound-procedure" } else { "compiled-procedure" };
            opaque(
                &self
                    .names
                    .procedure_name(value)
                    .map_or(sort.into(), |name| format!("{sort} {name}")),
            )
        } else {
            match (value, heap.kind(value)) {
                (Value::TRUE, _) => "#t".into(),
                (Value::FALSE, _) => "#f".into(),
                (Value::NIL, _) => "()".into(),
                (Value::END_OF_FILE, _) => opaque("eof"),
                (_, Some(Kind::Record)) => opaque(&self.record_name(value)),
                (_, Some(Kind::Table)) => opaque("hash-table"),
                (_, Some(kind)) => opaque(&format!("{kind:?}").to_lowercase()),
                _ if self.dialect == Dialect::Book => "#!unspecific".into(),
                _ => "#<void>".into(),
            }
        })
    }

    /// The parts of a value that are printed with it.
    fn part(&self, value: Value, index: usize) -> Option<Value> {
        match (self.heap.pair(value), self.heap.kind(value)) {
            (Some(pair), _) => pair.get(index).copied(),
            (_, Some(Kind::Vector | Kind::Record)) => self.heap.fields(value).get(index).copied(),
            _ => None,
        }
    }

    /// Finds the objects that contain themselves, by a depth-first walk.
    fn cycles(&self, root: Value) -> Result<Labels, Stop> {
        let mut labels = Labels::default();
        if self.part(root, 0).is_none() || self.ends(root)? {
            return Ok(labels);
        }
        let mut is_open: FxHashMap<Value, bool> = [(root, true)].into_iter().collect();
        let mut path = vec![(root, 0)];
        while let Some((value, index)) = path.pop().filter(|_| is_open.len() / 4 < self.room) {
            self.heap.meter.poll()?;
            is_open.try_reserve(1).map_err(|_| Stop::Memory)?;
            let Some(part) = self.part(value, index) else {
                is_open.insert(value, false);
                continue;
            };
            path.push((value, index + 1));
            match is_open.get(&part) {
                Some(true) => drop(labels.insert(part, None)),
                None if part.is_pointer() => {
                    is_open.insert(part, true);
                    path.push((part, 0));
                }
                _ => {}
            }
        }
        Ok(labels)
    }

    /// A quick way to rule out cycles: a walk that remembers nothing comes to an end.
    fn ends(&self, root: Value) -> Result<bool, Stop> {
        let mut pending = vec![root];
        let mut patience = (2 * self.heap.cells.len()).min(self.room);
        while let Some(value) = pending.pop() {
            self.heap.meter.poll()?;
            for part in (0..).map_while(|index| self.part(value, index)) {
                if patience == 0 || pending.len() > 1 << 20 {
                    return Ok(false);
                }
                patience -= 1;
                pending.extend(Some(part).filter(|part| part.is_pointer()));
            }
            // Cars first, so that a long list of lists leaves little pending.
            if let (Some([car, cdr]), [.., below, top]) = (self.heap.pair(value), &mut pending[..])
                && (car, cdr) == (*below, *top)
            {
                std::mem::swap(below, top);
            }
        }
        Ok(true)
    }
}

fn left_out(count: Option<usize>) -> String {
    count.map_or(" ...)".into(), |count| format!(" ...[{} more])", thousands(count as u64)))
}

fn reads_as_name(name: &str) -> bool {
    let is_one_atom = tokens(name, 0).next() == Some((Token::Atom, 0..name.len()));
    let is_typeset =
        name.contains(|c: char| !c.is_ascii() && !c.is_alphabetic() || ('ﬀ'..='ﬄ').contains(&c));
    is_one_atom
        && !is_typeset
        && name != "."
        && !name.starts_with('#')
        && Number::parse(name, 10).is_none()
}

fn quoted(text: &str, quote: char) -> String {
    let mut quoted = String::from(quote);
    for character in text.chars() {
        match character {
            '\n' => quoted += "\\n",
            '\t' => quoted += "\\t",
            '\r' => quoted += "\\r",
            '\\' => quoted += "\\\\",
            '"' if quote == '"' => quoted += "\\\"",
            _ if character == quote || character.is_control() => {
                quoted += &format!("\\x{:x};", u32::from(character))
            }
            _ => quoted.push(character),
        }
    }
    quoted.push(quote);
    quoted
}
