//! The attempts at the queens that a student has made at the REPL, for `,compare`.
//!
//! An attempt is `safe?` with everything that it used at that time. Each one is kept in a snapshot
//! of the interpreter, so no later definition can change it.

use super::PARTS;
use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::expand::outline::Outline;
use crate::language::read::Namespace;
use crate::language::source::{Origin, Result, Span, Symbol};
use crate::tools::check::names::words;
use crate::tools::draw::cut;

/// A variable's data is compared only as far as this many bytes of its printed form.
const DATA_ROOM: usize = 2000;
const NAME_WIDTH: usize = 34;

#[derive(Default)]
pub struct Attempts(Vec<Attempt>);

pub struct Attempt {
    /// What the student changed to make it.
    pub name: String,
    pub snapshot: Session,
    parts: Vec<Part>,
    /// The names that were changed to make it.
    changed: Vec<Symbol>,
    stage: Stage,
}

/// Which later definitions still belong to an attempt.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    /// Its entry or its file is still running, so each name may be defined once.
    Entering,
    /// Only a name that it lacks may be defined.
    Entered,
    /// It has had its row in a table.
    Shown,
}

/// One of the variables that an attempt uses.
#[derive(Clone, PartialEq)]
struct Part {
    name: Symbol,
    /// The words of its definition. They are empty if the student has not defined it.
    code: String,
    /// Its value, or for a procedure the variables that it has closed over.
    data: String,
}

impl Attempts {
    /// Looks for a new attempt. `form` is the top-level form that has just run, if one has.
    pub fn note(&mut self, session: &mut Session, form: Option<Span>) -> Result<()> {
        if session.value_of("safe?").is_none() || session.namespace() != Namespace::USER {
            return Ok(());
        }
        let parts: Vec<Part> =
            Reach::as_written(session, roots()).names().map(|it| Part::of(session, it)).collect();
        let earlier = self.0.last().map_or(&[][..], |last| &last.parts);
        let mut changed: Vec<&Part> = parts.iter().filter(|it| !earlier.contains(it)).collect();
        if !changed.is_empty() && form.is_some_and(|form| runs_the_attempt(session, form)) {
            // A `safe?` that counts its own calls is still the same attempt.
            changed.retain(|new| {
                earlier.iter().all(|it| (it.name, &it.code) != (new.name, &new.code))
            });
        }
        let mut changed: Vec<Symbol> = changed.iter().map(|part| part.name).collect();
        if changed.is_empty() {
            self.0.last_mut().into_iter().for_each(|last| last.parts.clone_from(&parts));
            return Ok(());
        }

        let snapshot = reach::snapshot(session, roots())?;
        if let Some(unfinished) = self.0.pop_if(|last| last.takes(&changed)) {
            changed.splice(0..0, unfinished.changed);
            changed.sort_by_key(|&name| name != roots()[0]);
        }
        changed.retain(|&name| !Part::of(session, name).code.is_empty());
        let name = name_for(session, changed.first().copied().unwrap_or(roots()[0]));
        self.0.push(Attempt { name, snapshot, parts, changed, stage: Stage::Entering });
        Ok(())
    }

    /// Call this before each entry at the REPL.
    pub fn end_entry(&mut self) {
        if let Some(last) = self.0.last_mut().filter(|last| last.stage == Stage::Entering) {
            last.stage = Stage::Entered;
        }
    }

    /// The attempts so far, oldest first. No later definition is added to any of them.
    pub fn show(&mut self) -> &mut [Attempt] {
        self.0.iter_mut().for_each(|attempt| attempt.stage = Stage::Shown);
        &mut self.0
    }
}

impl Attempt {
    /// Whether changes to these names only finish this attempt, and do not make another.
    fn takes(&self, names: &[Symbol]) -> bool {
        let lacks = |name: &Symbol| self.parts.iter().all(|it| it.name != *name || it.is_unbound());
        match self.stage {
            Stage::Entering => names.iter().all(|name| !self.changed.contains(name)),
            Stage::Entered => names.iter().all(lacks),
            Stage::Shown => false,
        }
    }
}

impl Part {
    fn of(session: &Session, name: Symbol) -> Part {
        let value = session.value_in(Namespace::USER, name);
        let lambda = value.and_then(|value| session.lambda_of(value));
        let places = reach::place_of(session, name).into_iter().chain(lambda.map(|it| it.span));
        let written = places.filter(|span| !session.sources.is_library(span.source));
        let code = written.flat_map(|span| words(session.sources.text(span)));

        let heap = &session.heap;
        let data = match value.map(|value| (value, heap.closure(value))) {
            Some((_, Some(closure))) if closure.environment.is_pointer() => {
                heap.variables(closure.environment).to_vec()
            }
            other => Vec::from_iter(other.map(|(value, _)| value)),
        };
        Part {
            name,
            code: code.collect::<Vec<_>>().join(" "),
            data: data.into_iter().map(|value| session.brief(value, DATA_ROOM) + " ").collect(),
        }
    }

    fn is_unbound(&self) -> bool {
        self.code.is_empty() && self.data.is_empty()
    }
}

/// `safe?` is first, so that an attempt is named for it wherever it has changed.
fn roots() -> [Symbol; 4] {
    [PARTS[2], PARTS[1], PARTS[0], "queens"].map(Symbol::new)
}

fn runs_the_attempt(session: &Session, form: Span) -> bool {
    let assigns = |it: &Outline| it.mentions.iter().any(|it| it.is_assigned);
    let reach = Reach::as_written(session, reach::names_within(session, form));
    !session.outlines.around(form).is_some_and(assigns)
        && (reach.mentions("safe?") || reach.mentions("queens"))
}

/// The place of a definition in a file. For one that was typed, its name and its last expression.
fn name_for(session: &Session, name: Symbol) -> String {
    let value = session.value_in(Namespace::USER, name);
    let Some(place) = reach::place_of(session, name) else { return name.to_string() };
    if session.sources.get(place.source).origin != Origin::Typed {
        return format!("{name} at {}", session.sources.line_of(place));
    }
    let definition = session.syntax_at(place);
    let shown = match (value.filter(|&it| !session.heap.is_procedure(it)), &definition) {
        (Some(data), _) => session.brief(data, NAME_WIDTH),
        (None, Some(form)) => form.split_tail().0.last().unwrap_or(form).to_string(),
        (None, None) => String::new(),
    };
    cut(&format!("{name}: {shown}"), NAME_WIDTH)
}
