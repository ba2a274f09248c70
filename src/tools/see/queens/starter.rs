//! The worked program that `init` writes: lending parts of it, and knowing it when it comes back.

use std::sync::LazyLock;

use super::PARTS;
use crate::interpreter::reach::{Reach, place_of};
use crate::interpreter::{Session, outlines_of};
use crate::language::read::Namespace;
use crate::language::read::words;
use crate::language::source::{Origin, Result, Span, Symbol, embedded};

/// What `sicp-run init` writes: each path, and its text.
pub fn starter_files() -> Vec<(String, &'static str)> {
    let at_top = ["exercise", "queens", "sequences", "board", "safe"].map(String::from);
    let below =
        |folder| embedded::in_folder(folder).map(move |(name, _)| format!("{folder}/{name}"));
    let names = at_top.into_iter().chain(["safe", "rules", "variants"].into_iter().flat_map(below));
    names
        .map(|name| format!("{name}.scm"))
        .map(|path| (path.clone(), embedded::text(&path)))
        .collect()
}

/// Evaluates the definitions in a starter file that `is_wanted` picks by name.
pub fn supply(
    session: &mut Session,
    file: &str,
    namespace: Namespace,
    is_wanted: impl Fn(&Session, Symbol) -> bool,
) -> Result<()> {
    let name = format!("the supplied {file}");
    for form in session.parse(&name, embedded::text(file), Origin::Typed)? {
        if session.outline(&form).definition().is_some_and(|it| is_wanted(session, it.name)) {
            session.evaluate_in(&form, namespace)?;
        }
    }
    Ok(())
}

fn is_undefined(session: &Session, name: Symbol) -> bool {
    session.value_in(Namespace::USER, name).is_none() && !session.defines(Namespace::USER, name)
}

/// Puts `board.scm` under a file that has a `safe?` and no boards of its own.
pub fn supply_board(session: &mut Session) -> Result<()> {
    let is_defined = |name: &&str| session.value_of(name).is_some();
    let needs_none = is_defined(&"queens")
        && !Reach::as_written(session, [Symbol::new("queens")]).mentions(PARTS[1]);
    let has_boards = needs_none || PARTS[..2].iter().any(is_defined);
    supply(session, "board.scm", Namespace::USER, |session, name| {
        !has_boards && is_undefined(session, name)
    })
}

pub fn supply_safe(session: &mut Session) -> Result<()> {
    supply(session, "safe.scm", Namespace::USER, is_undefined)
}

/// The text of each top-level definition in a text.
fn definitions(text: &str) -> impl Iterator<Item = &str> {
    let outlines = outlines_of(text).unwrap_or_default().into_iter();
    outlines.filter(|it| it.defined_names().next().is_some()).map(|it| &text[it.form.span.range()])
}

/// A definition's words. Comments and layout do not change them.
fn essence(definition: &str) -> String {
    words(definition).flat_map(|it| [it, " "]).collect()
}

/// The definitions in each of the worked files. The stub is the student's.
static WORKED: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let worked = starter_files().into_iter().filter(|(path, _)| path != "exercise.scm");
    worked.map(|(_, text)| definitions(text).map(essence).collect()).collect()
});

/// Whether a text is made of whole worked files, under whatever name, and defines nothing else.
pub fn is_worked_file(text: &str) -> bool {
    let found: Vec<String> = definitions(text).map(essence).collect();
    let whole = WORKED.iter().filter(|file| file.iter().all(|it| found.contains(it)));
    let whole: Vec<&String> = whole.flatten().collect();
    !found.is_empty() && found.iter().all(|it| whole.contains(&it))
}

/// Whether `safe?` and its helpers are all from the worked files, wherever they have been pasted.
pub fn has_worked_safe(session: &Session) -> bool {
    let safe = Symbol::new("safe?");
    let is_worked = |span: Span| {
        let found = essence(session.sources.text(span));
        WORKED.iter().any(|file| file.contains(&found))
    };
    let reach = Reach::as_written(session, [safe]);
    place_of(session, safe).is_some()
        && reach.names().filter_map(|it| place_of(session, it)).all(is_worked)
}

/// Whether a text has most of the lines that a worked program adds to the stub. An answer that is
/// made from such a text may well end as a copy, and so earn no point.
#[cfg(feature = "playground")]
pub fn resembles_worked_program(text: &str) -> bool {
    let lines = |text: &str| -> Vec<String> {
        text.lines().map(essence).filter(|line| !line.is_empty()).collect()
    };
    let (present, stub) = (lines(text), lines(embedded::text("exercise.scm")));
    worked_programs().iter().any(|(_, program)| {
        let added: Vec<String> =
            lines(program).into_iter().filter(|it| !stub.contains(it)).collect();
        2 * added.iter().filter(|it| present.contains(it)).count() > added.len()
    })
}

pub fn is_in_worked_file(session: &Session, span: Span) -> bool {
    is_worked_file(&session.sources.get(span.source).text)
}

/// The definition of `queens` that the exercise gives.
pub fn driver() -> &'static str {
    definitions(embedded::text("queens.scm")).next().unwrap_or_default()
}

/// The page's worked programs: each name, and a whole program with one `safe?` at its top.
pub fn worked_programs() -> Vec<(String, String)> {
    let driver = driver();
    let whole = |(path, safe): (String, &str)| {
        let name = match path.split_once('/') {
            None if path == "safe.scm" => "queens.scm".into(),
            Some(("safe" | "rules", name)) => format!("queens-{name}"),
            _ => return None,
        };
        let outlines = outlines_of(safe).ok()?;
        let has_own_driver =
            outlines.iter().flat_map(|it| it.defined_names()).any(|it| it.is("queens"));
        let driver = if has_own_driver { String::new() } else { format!("{driver}\n\n") };
        Some((name, format!("{safe}\n{driver}{}", embedded::text("board.scm"))))
    };
    starter_files().into_iter().filter_map(whole).collect()
}
