//! The attempts at the queens that a student has made at the REPL, for `,compare`.
//!
//! The present attempt is the session itself. Just before a form that may change what `queens`
//! does, the attempt is put by in a snapshot of the interpreter, where nothing can change it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::PARTS;
use crate::interpreter::changes::Changes;
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, top_level};
use crate::language::expand::core::GlobalId;
use crate::language::expand::outline::{Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::source::{Origin, Symbol};
use crate::tools::draw::cut;

/// At most this many earlier attempts are kept, in at most this part of the memory.
pub const MAX_EARLIER: usize = 20;
const PART_OF_MEMORY: usize = 4;
/// What a snapshot takes that its heap does not count: tables of names and code.
const BYTES_BESIDE_THE_HEAP: usize = 1 << 19;
const MAX_LEADS: usize = 10_000;
const NAME_WIDTH: usize = 34;

#[derive(Default)]
pub struct Attempts {
    /// The oldest is first.
    pub earlier: VecDeque<(Label, Session)>,
    pub present: Option<Label>,
    pub dropped: usize,
    /// The present attempt comes from the file that is being run, whose other forms belong to it.
    is_in_progress: bool,
}

/// What the student did to make an attempt.
#[derive(Clone)]
pub struct Label {
    pub text: String,
    /// It defined or assigned one of the attempt's variables. Any other entry only may have
    /// changed the attempt.
    pub is_deliberate: bool,
    is_of_safe: bool,
}

/// A form that is about to run, and that may change the attempt.
pub struct Step {
    label: Label,
    starts_another: bool,
    snapshot: Option<Session>,
}

impl Attempts {
    /// Call this when the next form will be typed, or be the first of a file that the user named.
    pub fn end_run(&mut self) {
        self.is_in_progress = false;
    }

    /// `None` if the form has no bearing on the queens.
    pub fn before(
        &self,
        session: &mut Session,
        outline: &Outline,
        (changes, reach): &(Changes, Reach),
    ) -> Option<Step> {
        let defines_safe = outline.defined_names().any(|name| name == roots()[0]);
        let is_idle = changes.is_none() || top_level::is_only_a_load(session, outline);
        if is_idle || !(defines_safe || self.present.is_some()) {
            return None;
        }
        let attempt = Reach::of_variables(session, &roots(), MAX_LEADS);
        let written = variables_written(session, outline, changes, &attempt);
        if written.is_empty() && !may_change(session, &attempt, changes, reach) {
            return None;
        }

        // A helper that the attempt still lacked only finishes it.
        let is_lacking = |&cell: &GlobalId| session.globals.get(cell).is_none();
        let finishes = !written.is_empty() && written.iter().all(is_lacking);
        let starts_another = self.present.is_some() && !self.is_in_progress && !finishes;
        let label = Label::of(session, outline, written.first().copied());
        let snapshot = starts_another.then(|| reach::snapshot(session, &roots())).flatten();
        Some(Step { label, starts_another, snapshot })
    }

    /// Call this once the form of a step has run, unless it failed before it changed anything.
    pub fn after(&mut self, session: &mut Session, Step { label, starts_another, snapshot }: Step) {
        match self.present.take() {
            Some(ended) if starts_another => {
                self.dropped += usize::from(snapshot.is_none());
                self.earlier.extend(snapshot.map(|snapshot| (ended, snapshot)));
                self.drop_the_oldest(session);
                self.present = Some(label);
            }
            Some(so_far) if so_far.is_deliberate && !label.is_of_safe => {
                self.present = Some(so_far)
            }
            _ => self.present = Some(label),
        }
        self.is_in_progress = true;
    }

    /// Makes the present attempt an earlier one, since its interpreter is about to be replaced.
    pub fn put_by(&mut self, session: &mut Session) {
        let Some(label) = self.present.take() else { return };
        let snapshot = reach::snapshot(session, &roots());
        self.dropped += usize::from(snapshot.is_none());
        self.earlier.extend(snapshot.map(|snapshot| (label, snapshot)));
    }

    /// Also counts what is left against the session's memory.
    pub fn drop_the_oldest(&mut self, session: &mut Session) {
        let size = |(_, it): &(Label, Session)| it.heap.bytes_in_use() + BYTES_BESIDE_THE_HEAP;
        let mut bytes: usize = self.earlier.iter().map(size).sum();
        while (self.earlier.len() > MAX_EARLIER || bytes > session.heap.limit / PART_OF_MEMORY)
            && let Some(oldest) = self.earlier.pop_front()
        {
            bytes -= size(&oldest);
            self.dropped += 1;
        }
        session.set_snapshot_bytes(bytes);
    }
}

/// `safe?` is first, so that an attempt is named for it wherever it has changed.
fn roots() -> [Symbol; 4] {
    [PARTS[2], PARTS[1], PARTS[0], "queens"].map(Symbol::new)
}

/// The attempt's variables that the form's own text defines or assigns, the nearest first.
fn variables_written(
    session: &Session,
    outline: &Outline,
    changes: &Changes,
    attempt: &Reach,
) -> Vec<GlobalId> {
    let assignments = outline.mentions.iter().filter(|it| it.is_assigned && !outline.is_inert());
    let assigned: Vec<GlobalId> = assignments
        .filter(|mention| mention.means == Referent::Global)
        .filter_map(|mention| session.cell_in(mention.namespace, mention.name))
        .collect();
    let is_written = |cell: &GlobalId| changes.defined.contains(cell) || assigned.contains(cell);
    attempt.variables().filter(is_written).collect()
}

/// Whether a form may change an attempt by way of a procedure, or in place. One that runs the
/// attempt does not count, so a `safe?` that counts its own calls stays one attempt.
fn may_change(session: &Session, attempt: &Reach, changes: &Changes, form: &Reach) -> bool {
    if changes.runs_other_code {
        return true;
    }
    let safe = session.cell_in(Namespace::USER, roots()[0]);
    if form.variables().any(|cell| Some(cell) == safe) {
        return false;
    }
    let is_data = |value: &Value| value.is_pointer() && !session.heap.is_procedure(*value);
    let data: FxHashSet<Value> = attempt.values().filter(is_data).collect();
    attempt.variables().any(|cell| changes.assigned.contains(&cell))
        || (changes.is_in_place && form.values().any(|value| data.contains(&value)))
}

impl Label {
    /// For a `safe?` that came from a module, or from `eval`.
    pub fn of_the_present() -> Label {
        Label { text: "as it is now".into(), is_deliberate: false, is_of_safe: false }
    }

    /// A form in a file is known by its place. A typed definition is known by its name and its last
    /// expression, and any other entry by its words.
    fn of(session: &Session, outline: &Outline, variable: Option<GlobalId>) -> Label {
        let form = &outline.form;
        let name = variable.map(|cell| session.globals.cell(cell).name);
        let is_typed = session.sources.get(form.span.source).origin == Origin::Typed;
        let place = session.sources.line_of(form.span);
        let text = match (name, form.split_tail().0.last()) {
            (Some(name), _) if !is_typed => format!("{name} at {place}"),
            (None, _) if !is_typed => place,
            (Some(name), Some(last)) => cut(&format!("{name}: {last}"), NAME_WIDTH),
            _ => cut(&form.to_string(), NAME_WIDTH),
        };
        Label { text, is_deliberate: name.is_some(), is_of_safe: name == Some(roots()[0]) }
    }
}
