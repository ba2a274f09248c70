//! The names in an answer: which are the student's, which failed, and which are nearly right.

use crate::interpreter::Session;
use crate::interpreter::reach::{Reach, is_own, names_within, place_of};
use crate::language::expand::outline::Defined;
use crate::language::read::{Namespace, words};
use crate::language::source::similar::near_miss;
use crate::language::source::{Symbol, listed};
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::Exercise;
use crate::tools::exercises::description::{SlotKind, text_of};

/// The text of the file that was checked, if it is text.
pub fn main_text(session: &Session) -> Option<&str> {
    let sources = &session.sources;
    sources.written_by_user().last().map(|source| &*sources.get(source).text)
}

/// The numbers of the sections that the student's files load, as they are or as a copy.
pub fn sections_loaded(session: &Session) -> Vec<String> {
    let forms = session.outlines.all(&session.sources).map(|outline| &outline.form);
    let loads = forms.filter(|form| form.starts_with("load-section") || form.starts_with("load"));
    let number = |name: String| name.trim_start_matches("section-").trim_end_matches(".scm").into();
    loads.filter_map(|form| text_of(form.items()?.get(1)?)).map(number).collect()
}

/// Whether a file has the stub's title, or else has its names and loads its sections. Anyone may
/// choose the same names, so those alone are not enough.
pub fn is_from_stub(session: &mut Session, exercise: &Exercise) -> bool {
    let variant = &exercise.variants(session)[0];
    let loaded = sections_loaded(session);
    let mut sections = variant.sections().peekable();
    let has_sections = sections.peek().is_some() && sections.all(|it| loaded.contains(&it));
    let mut needed = variant.slots.iter().filter(|slot| slot.kind != SlotKind::Extra);
    main_text(session).is_some_and(|text| text.contains(&exercise.summary))
        || has_sections && needed.all(|slot| is_own(session, slot.name))
}

/// The names whose last definitions failed.
pub fn failed(session: &Session) -> Vec<Symbol> {
    let outlines = session.outlines.all(&session.sources);
    outlines.flat_map(|it| it.defined_names()).filter(|&name| has_failed(session, name)).collect()
}

pub fn has_failed(session: &Session, name: Symbol) -> bool {
    session.provenance(Namespace::USER, name).is_some_and(|it| it.is_defined)
        && session.value_in(Namespace::USER, name).is_none()
}

/// Gives the `failed` names, but not those that failed in computing a value, as a student's own
/// trial may.
pub fn miswritten(session: &Session) -> Vec<Symbol> {
    let definitions = session.outlines.all(&session.sources).flat_map(|it| &it.definitions);
    let computed = definitions.filter(|it| it.is_global && it.gives == Defined::Value);
    let computed: Vec<Symbol> = computed.map(|it| it.name).collect();
    failed(session).into_iter().filter(|name| !computed.contains(name)).collect()
}

/// A note for each definition on the way that replaced a different one in the same file.
pub fn replacements(session: &Session, reach: &Reach) -> Vec<String> {
    let sources = &session.sources;
    let note = |name: Symbol| {
        let (&last, others) = session.outlines.definitions_of(name).split_last()?;
        let differs = |span| !words(sources.text(span)).eq(words(sources.text(last)));
        let is_loaded =
            |source| source != last.source && sources.written_by_user().last() == Some(last.source);
        let &earlier = others.iter().rfind(|&&it| differs(it) && !is_loaded(it.source))?;
        Some(format!(
            "the definition of `{name}` at {} replaces the earlier one at {}",
            sources.line_of(last),
            sources.line_of(earlier)
        ))
    };
    reach.names().filter_map(note).collect()
}

/// The outcome for a file that does not define these names. The other names that are `asked` for
/// are no misspellings of them.
pub fn not_defined(session: &Session, names: &[Symbol], asked: &[Symbol]) -> Outcome {
    let verb = if names.len() == 1 { "is" } else { "are" };
    let own = session.globals.defined_by_user().into_iter().map(|(name, _)| name);
    let own: Vec<Symbol> = own.filter(|it| !names.contains(it) && !asked.contains(it)).collect();
    let remark = |wanted: &Symbol| {
        let near = near_miss(&wanted.text(), own.iter().copied())?;
        Some(format!("the file defines `{near}`: is that meant to be `{wanted}`?"))
    };
    Outcome {
        lacking: names.iter().map(|name| name.to_string()).collect(),
        remarks: names.iter().filter_map(remark).collect(),
        ..Outcome::new(Ending::Unfinished, format!("{} {verb} not defined", listed(names)))
    }
}

/// The outcome for an answer that has a blank in it, as one that was defined at the REPL may.
pub fn unfinished(session: &Session, reach: &Reach) -> Option<Outcome> {
    let has_blank = |&name: &Symbol| {
        // A definition that was skipped in loading is accounted for there.
        let place = place_of(session, name).filter(|_| !has_failed(session, name));
        place.is_some_and(|span| names_within(session, span).into_iter().any(Symbol::is_blank))
    };
    let names: Vec<Symbol> = reach.names().filter(has_blank).collect();
    (!names.is_empty()).then(|| Outcome::new(Ending::Unfinished, still_to_fill_in(&names)))
}

pub fn still_to_fill_in(names: &[Symbol]) -> String {
    match names {
        [] => "a `<??>` is still to be filled in".into(),
        [only] => format!("`{only}` is still to be filled in"),
        _ => format!("{} are still to be filled in", listed(names)),
    }
}
