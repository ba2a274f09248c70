//! One exercise, and the reading of a file that describes some.

use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use super::clauses::{self, LATEST_VERSION};
use super::description::{Piece, SlotKind, Traits, Variant, text_of};
use super::kit;
use super::number::Number;
use crate::interpreter::Session;
use crate::language::read::{Parser, Syntax, parse};
use crate::language::source::{Diagnostic, Origin, Result, SourceId, Symbol, embedded};

/// In the file of one of the book's exercises, the worked answer follows this line.
const ANSWER_HEADING: &str = "\n;;; The worked answer\n";

/// An exercise holds only text, since syntax belongs to one thread.
#[derive(Clone)]
pub struct Exercise {
    pub id: String,
    pub summary: String,
    pub has_check: bool,
    pub traits: Traits,
    /// The definitions that an answer must have, each with its number of parameters if that is fixed.
    pub asked: Vec<(String, Option<usize>)>,
    /// The asked names that the book itself gives.
    pub books_names: Vec<String>,
    /// The names that mark a file as an answer, though they are not asked for.
    pub signs: Vec<String>,
    pub hints: Vec<String>,
    /// The exercises whose files its stub loads.
    pub continued: Vec<Number>,
    pub version: u8,
    /// The file that describes it, and where in that the description starts.
    pub(super) text: Arc<str>,
    offset: usize,
    helpers: OnceLock<String>,
}

/// The exercises in a file of descriptions.
pub fn read(text: &str, source: SourceId) -> Result<Vec<Exercise>> {
    let forms = parse(text, source)?;
    let [version, descriptions @ ..] = &forms[..] else {
        return Err(Diagnostic::unplaced("this file describes no exercise"));
    };
    let known = (1..=LATEST_VERSION).find(|it| version.to_string() == format!("(version {it})"));
    let Some(version) = known.filter(|_| !descriptions.is_empty()) else {
        let message = format!(
            "a file of exercises must start with its version, from (version 1) to \
             (version {LATEST_VERSION}), and then describe one"
        );
        return Err(Diagnostic::syntax(message, version.span));
    };
    let text: Arc<str> = text.into();
    descriptions.iter().map(|form| Exercise::new(form, &text, version)).collect()
}

/// The description and the worked answer of one of the book's exercises.
pub(super) fn texts_of(number: Number) -> (&'static str, &'static str) {
    let text = embedded::text(&format!("exercises/{number}.scm"));
    text.split_once(ANSWER_HEADING).unwrap_or((text, ""))
}

impl Exercise {
    /// Reads only this exercise's file, and only once. The number must be in the book.
    pub fn of_the_book(number: Number) -> Exercise {
        static BOOK: LazyLock<FxHashMap<Number, OnceLock<Exercise>>> =
            LazyLock::new(|| Number::all().map(|it| (it, OnceLock::new())).collect());
        let from_its_file = || {
            let read = read(texts_of(number).0, SourceId::default());
            read.expect("a test reads every description").remove(0)
        };
        BOOK[&number].get_or_init(from_its_file).clone()
    }

    fn new(form: &Syntax, text: &Arc<str>, version: u8) -> Result<Exercise> {
        let shape = "this should be (exercise \"name\" \"summary\" clause ...)";
        let (id, summary, clauses) = match form.items() {
            Some([word, id, summary, clauses @ ..]) if word.is("exercise") => {
                (text_of(id), text_of(summary), clauses)
            }
            _ => (None, None, &[][..]),
        };
        let (id, summary) = id.zip(summary).ok_or_else(|| Diagnostic::syntax(shape, form.span))?;

        let variant = clauses::variants(clauses, version)?.remove(0);
        let slots = || variant.slots.iter();
        let needed = slots().filter(|it| matches!(it.kind, SlotKind::Named | SlotKind::Free));
        let named = slots().filter(|it| it.kind == SlotKind::Named);
        let parameters = |header: &Syntax| Some(header.items()?.len() - 1);
        let continued = variant.stub.continued.iter().filter_map(|it| Number::in_the_book(it));
        Ok(Exercise {
            id,
            summary,
            has_check: !variant.cases.is_empty() || variant.traits.is_queens,
            traits: variant.traits,
            asked: needed.map(|it| (it.name.to_string(), parameters(&it.header))).collect(),
            books_names: named.map(|it| it.name.to_string()).collect(),
            signs: variant.reads.iter().flatten().map(ToString::to_string).collect(),
            continued: continued.collect(),
            hints: variant.hints.clone(),
            version,
            text: text.clone(),
            offset: form.span.range().start,
            helpers: OnceLock::new(),
        })
    }

    pub fn number(&self) -> Option<Number> {
        Number::parse(&self.id)
    }

    /// The exercises whose files the stub loads, and those that their stubs load, in order.
    pub fn all_continued(&self) -> Vec<Number> {
        let with_its_own = |&number: &Number| {
            Exercise::of_the_book(number).all_continued().into_iter().chain([number])
        };
        let mut all: Vec<Number> = self.continued.iter().flat_map(with_its_own).collect();
        all.sort();
        all.dedup();
        all
    }

    pub fn asks_for(&self, name: &str) -> bool {
        self.asked.iter().any(|(asked, _)| asked == name)
    }

    pub fn file_name(&self) -> String {
        let id = self.id.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        self.number().map_or_else(|| format!("{}.scm", id.trim_matches('.')), Number::file_name)
    }

    /// The text of the kit's definitions that its cases need.
    pub fn helpers(&self) -> &str {
        self.helpers.get_or_init(|| {
            let variants = self.variants_in(SourceId::default());
            let further = variants.iter().flat_map(|it| &it.kits).flat_map(|it| kit::named(it));
            let mut texts: Vec<&str> = further.collect();
            texts.push(&self.text);
            kit::needed_by(texts.into_iter())
        })
    }

    /// The description as it is written.
    pub fn form(&self, source: SourceId) -> Syntax {
        let form = Parser::new(&self.text, source, self.offset).form().ok().flatten();
        form.expect("it was read when the exercise was made")
    }

    /// The variants, with their places in the description as a text of the library's.
    pub fn variants(&self, session: &mut Session) -> Vec<Variant> {
        let source = session.add_source("library", &self.text, Origin::Library);
        self.variants_in(source)
    }

    pub fn variants_in(&self, source: SourceId) -> Vec<Variant> {
        let variants = clauses::variants(&self.form(source).split_tail().0[3..], self.version);
        variants.expect("they were read when the exercise was made")
    }
}

impl Variant {
    /// What must run before the cases: the further kits, the cases' own copy of the program, and
    /// the description's helpers.
    pub fn preparation(&self, session: &mut Session) -> Result<Vec<Syntax>> {
        let mut forms = Vec::new();
        let sections = self.program.iter().filter_map(text_of);
        for text in self.kits.iter().cloned().chain(sections).flat_map(|it| kit::named(&it)) {
            let all = session.parse("library", text, Origin::Library)?;
            forms.extend(all.into_iter().filter(|form| !form.starts_with("load-section")));
        }
        forms.extend(self.program.iter().filter(|it| text_of(it).is_none()).cloned());
        forms.extend(self.setup.iter().cloned());
        Ok(forms)
    }

    /// The definitions that the stub takes from a section, for the student to change.
    pub fn changed(&self) -> impl Iterator<Item = Symbol> {
        self.stub.pieces.iter().filter_map(|piece| match piece {
            Piece::Changed(name) => Some(*name),
            _ => None,
        })
    }
}
