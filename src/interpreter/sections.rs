//! The programs in the book's text that exercises build on, such as the wires of section 3.3.4.
//!
//! Unlike the library they are lent to the user's own namespace, so that they call the user's
//! versions of the book's names. Any other predefined name keeps its meaning in them, whatever the
//! user defines. Different sections use the same names, so none is there until asked for.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Session, library};
use crate::language::expand::outline::Referent;
use crate::language::read::{Datum, Dialect, Parser, Syntax};
use crate::language::source::{Diagnostic, Origin, Result, SourceId, Symbol, embedded};

/// Predefined names for which the book's text has versions that its later programs must use.
#[rustfmt::skip]
const REPLACED_IN_THE_BOOK: [&str; 21] = [
    "put", "get", "put-coercion", "get-coercion", "cons-stream", "stream-car", "stream-cdr", "stream-null?",
    "the-empty-stream", "stream-map", "stream-filter", "stream-append", "stream-for-each", "stream-ref", "delay",
    "force", "make-serializer", "real-part", "imag-part", "magnitude", "angle",
];

pub fn text(number: &str) -> Option<&'static str> {
    embedded::in_folder("sections").find(|(known, _)| *known == number).map(|(_, text)| text)
}

/// The number of the section that has this text.
pub fn number_of(text: &str) -> Option<&'static str> {
    embedded::in_folder("sections").find(|(_, known)| *known == text).map(|(number, _)| number)
}

/// The text of the section of which a file, such as `section-4.1.scm`, is a student's copy.
pub fn copied_in(path: &std::path::Path) -> Option<&'static str> {
    copy_of(path.file_stem()?.to_str()?.strip_prefix("section-")?)
}

/// The text that a student gets to edit.
pub fn copy_of(number: &str) -> Option<&'static str> {
    text(number).map(for_the_student)
}

fn for_the_student(text: &str) -> &str {
    text.split_once("\n;;; Not in the student's copy").map_or(text, |(copy, _)| copy)
}

/// The sections come in the order of the book.
fn all() -> Vec<(&'static str, &'static str)> {
    let mut all: Vec<_> = embedded::in_folder("sections").collect();
    all.sort();
    all
}

/// The first section that defines a name, with its text from that definition on.
pub fn defining(name: &str) -> Option<(&'static str, &'static str)> {
    static BY_NAME: LazyLock<FxHashMap<&str, (&str, &str)>> = LazyLock::new(|| {
        let entries = |(number, text): (&'static str, &'static str)| {
            embedded::index(text).map(move |(name, at)| (name, (number, &text[at..])))
        };
        all().into_iter().rev().flat_map(entries).collect()
    });
    BY_NAME.get(name).copied()
}

/// The names that a section defines, with those of the sections that it loads.
pub fn names(number: &str) -> Vec<Symbol> {
    let text = text(number).unwrap_or_default();
    let loaded = text.split("\n(load-section \"").skip(1).filter_map(|rest| rest.split('"').next());
    embedded::index(text).map(|(name, _)| Symbol::new(name)).chain(loaded.flat_map(names)).collect()
}

/// Lends all of a section but the names that are `withheld`.
pub fn lend(session: &mut Session, number: &str, withheld: &[Symbol]) -> Result<()> {
    let Some(text) = text(number) else {
        let known: Vec<&str> = all().into_iter().map(|(number, _)| number).collect();
        let error = Diagnostic::unplaced(format!("there is no section {number:.20} to load"));
        return Err(error.with_help(format!("these are: {}", known.join(", "))));
    };
    let own = names(number);
    let primitives: FxHashSet<&str> = session.primitives.iter().map(|it| it.name).collect();
    let is_fixed = |name: Symbol| {
        let spelling = &*name.text();
        let is_predefined = match library::entry(spelling) {
            Some(entry) => !entry.is_the_books(Dialect::Book),
            None => primitives.contains(spelling) || ["when", "unless"].contains(&spelling),
        };
        is_predefined && !own.contains(&name) && !REPLACED_IN_THE_BOOK.contains(&spelling)
    };
    for form in session.parse("library", text, Origin::Library)? {
        match form.items().unwrap_or_default() {
            [head, Syntax { datum: Datum::String(other), .. }] if head.is("load-section") => {
                lend(session, other, withheld)?;
            }
            _ => {
                let mentions = session.outline(&form).mentions;
                let is_local = |name| {
                    mentions
                        .iter()
                        .any(|it| it.name == name && matches!(it.means, Referent::Local(_)))
                };
                let fixed = |name: Symbol| {
                    (is_fixed(name) && !is_local(name))
                        .then(|| Syntax::from_library(&name.text(), form.span))
                };
                match lend_form(session, &form.replacing(&fixed), withheld) {
                    // It installs what the student is to write, so their file must call it again.
                    Err(error) if error.undefined.iter().any(|it| withheld.contains(it)) => {}
                    result => result?,
                }
            }
        }
    }
    Ok(())
}

/// Evaluates a definition unless the user has their own, and does not count it as theirs.
pub fn lend_form(session: &mut Session, form: &Syntax, withheld: &[Symbol]) -> Result<()> {
    let namespace = session.namespace();
    let names: Vec<Symbol> = session.outline(form).defined_names().collect();
    let is_theirs = |name: &Symbol| {
        withheld.contains(name)
            || session.defines(namespace, *name)
            || session.is_from_module(*name)
    };
    if names.iter().any(is_theirs) {
        return Ok(());
    }
    session.evaluate_in(form, namespace)?;
    for name in names {
        if let Some(cell) = session.cell_in(namespace, name) {
            session.view.runtime.globals.mark_as_lent(cell);
        }
    }
    Ok(())
}

/// The texts of the sections that a section loads, and then its own.
pub fn texts(number: &str) -> Vec<&'static str> {
    let Some(text) = text(number) else { return Vec::new() };
    let loaded = text.split("\n(load-section \"").skip(1).filter_map(|rest| rest.split('"').next());
    loaded.flat_map(texts).chain([text]).collect()
}

/// The text of the definition that a name has once a section has been loaded.
pub fn definition(number: &str, name: Symbol) -> Option<&'static str> {
    let starts = texts(number).into_iter().map(for_the_student).flat_map(|text| {
        embedded::index(text).filter(|(known, _)| name.is(known)).map(move |(_, at)| (text, at))
    });
    let (text, at) = starts.last()?;
    let form = Parser::new(text, SourceId::default(), at).form().ok()??;
    Some(&text[form.span.range()])
}
