//! The names in an answer: which are the student's, which it uses, and which are nearly right.

use rustc_hash::FxHashSet;

use super::{Report, Verdict};
use crate::interpreter::{Session, library};
use crate::read::{Namespace, Syntax, Token, tokens};
use crate::source::{Span, Symbol, listed};

const MAX_DEFINITIONS: usize = 200;

/// A text without its spaces and comments.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let code = tokens(text, 0).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment));
    code.map(|(_, range)| &text[range])
}

/// The text of the file that was checked, if it is text.
pub fn main_text(session: &Session) -> Option<&str> {
    let sources = &session.runtime.sources;
    sources.written_by_user().last().map(|source| &*sources.get(source).text)
}

/// Whether the user's files gave the name a value, or tried to.
pub fn is_own(session: &Session, name: Symbol) -> bool {
    session.defines(Namespace::USER, name) || session.is_from_module(name)
}

/// The names whose last definitions failed.
pub fn spoiled(session: &Session) -> Vec<Symbol> {
    let globals = &session.runtime.globals;
    let cells =
        globals.ids().filter(|&id| globals.cell(id).is_defined && globals.get(id).is_none());
    cells.map(|id| globals.cell(id).name).collect()
}

/// Where a name got its value. One from a module is found by its procedure.
pub fn place_of(session: &Session, name: Symbol) -> Option<Span> {
    let runtime = &session.runtime;
    let by_value = || Some(runtime.lambda_of(session.value_in(Namespace::USER, name)?)?.span);
    let span = session.definitions_of(name).next_back().or_else(by_value)?;
    (!runtime.sources.is_library(span.source)).then_some(span)
}

/// The part of a program that some names lead to.
#[derive(Default)]
pub struct Reach {
    /// Every global name on the way.
    pub names: Vec<Symbol>,
    pub definitions: Vec<Syntax>,
}

impl Reach {
    pub fn from(session: &Session, roots: impl IntoIterator<Item = Symbol>) -> Reach {
        let mut reach = Reach { names: roots.into_iter().collect(), ..Reach::default() };
        let mut seen: FxHashSet<Symbol> = reach.names.iter().copied().collect();
        let mut next = 0;

        while next < reach.names.len() && reach.definitions.len() < MAX_DEFINITIONS {
            let place = place_of(session, reach.names[next]);
            next += 1;
            let Some(form) = place.and_then(|span| session.syntax_at(span)) else { continue };

            let local: FxHashSet<Symbol> = form.parts().flat_map(Syntax::bound_names).collect();
            let mentioned = form.parts().filter_map(Syntax::symbol);
            reach
                .names
                .extend(mentioned.filter(|name| !local.contains(name) && seen.insert(*name)));
            reach.definitions.push(form);
        }
        reach
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.names.contains(&Symbol::new(name))
    }

    /// The names that its definitions give, inner ones too.
    pub fn defined_names(&self) -> Vec<Symbol> {
        self.definitions.iter().flat_map(Syntax::parts).filter_map(Syntax::defined_name).collect()
    }

    /// The book's helpers that it uses and does not define.
    pub fn borrowed(&self, session: &Session) -> Vec<Symbol> {
        let is_the_books = |name: &Symbol| {
            library::entry(&name.text()).is_some_and(|it| it.is_the_books(session.runtime.dialect))
        };
        let is_lent = |name: &Symbol| {
            let cell = session.cell_in(Namespace::USER, *name);
            cell.is_some_and(|cell| session.runtime.globals.cell(cell).is_lent)
        };
        let is_borrowed =
            |name: &Symbol| (is_the_books(name) || is_lent(name)) && !is_own(session, *name);
        self.names.iter().copied().filter(is_borrowed).collect()
    }

    /// A note for each definition that replaced a different one.
    pub fn replacements(&self, session: &Session) -> Vec<String> {
        let sources = &session.runtime.sources;
        let note = |&name: &Symbol| {
            let mut definitions = session.definitions_of(name).rev();
            let last = definitions.next()?;
            let earlier = definitions.find(|&it| sources.text(it) != sources.text(last))?;
            Some(format!(
                "the definition of `{name}` at {} replaces the earlier one at {}",
                sources.line_of(last),
                sources.line_of(earlier)
            ))
        };
        self.names.iter().filter_map(note).collect()
    }
}

pub fn supplied_note(names: &[Symbol]) -> Option<String> {
    (!names.is_empty()).then(|| format!("not in the file, so supplied: {}", listed(names)))
}

/// The candidate that is most like `wanted`: a slip of the fingers away, or with more around it.
pub fn near_miss(wanted: &str, candidates: impl IntoIterator<Item = Symbol>) -> Option<Symbol> {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_', '?', '!'], "");
    let wanted = letters(wanted);
    let distance = |candidate: Symbol| {
        let other = letters(&candidate.text());
        let distance = (other.len() < 100).then(|| strsim::osa_distance(&wanted, &other))?;
        let is_near = distance <= wanted.len() / 4 || (wanted.len() > 3 && other.contains(&wanted));
        is_near.then_some((distance, candidate))
    };
    let nearest = candidates.into_iter().filter_map(distance).min_by_key(|(distance, _)| *distance);
    nearest.map(|(_, candidate)| candidate)
}

/// The report on a file that does not define these names.
pub fn lacking(session: &Session, names: &[&str]) -> Report {
    let verb = if names.len() == 1 { "is" } else { "are" };
    let mut own = session.runtime.globals.defined_by_user();
    own.retain(|(name, _)| !names.contains(&&*name.text()));
    let note = |wanted: &&str| {
        let near = near_miss(wanted, own.iter().map(|(name, _)| *name))?;
        Some(format!("the file defines `{near}`: is that meant to be `{wanted}`?"))
    };
    Report {
        lacking: names.iter().map(|name| name.to_string()).collect(),
        notes: names.iter().filter_map(note).collect(),
        ..Report::new(Verdict::Incomplete, format!("{} {verb} not defined", listed(names)))
    }
}
