//! Checks for the book's exercises, and for a teacher's own. Each is described in Scheme, in
//! `scheme/exercises/`; this folder is the one runner for them all.

mod attempt;
mod candidates;
mod checking;
mod cost;
mod description;
mod explaining;
mod harness;
mod inputs;
mod judge;
mod reading;
mod signs;
mod stub;
mod trying;
mod versions;
mod vetting;
mod wording;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::submission::file_names::Number;
use crate::interpreter::{Session, library, sections};
use crate::language::read::{Parser, Syntax, parse};
use crate::language::source::{Diagnostic, Origin, Result, SourceId, embedded};
pub use checking::{check, check_files};
use description::text_of;
use reading::Reading;
use signs::Signs;
pub use vetting::vet;

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// The student's name for the procedure to check.
    pub entry: Option<&'a str>,
    /// The queens are checked up to this size.
    pub max_size: usize,
    /// This chooses the generated inputs.
    pub seed: u64,
}

impl Rules<'_> {
    pub const USUAL: Rules<'static> = Rules { entry: None, max_size: 8, seed: 0 };
}

/// It holds only text, since syntax belongs to one thread.
#[derive(Clone, Default)]
pub struct Exercise {
    pub id: String,
    pub summary: String,
    /// The names that an answer defines, or may.
    pub names: Vec<String>,
    /// The book leaves some of those names to the student.
    pub has_free_names: bool,
    pub signs: Signs,
    /// An exercise with no check has only a stub.
    pub has_check: bool,
    /// The sections that it is to change.
    pub edited: Vec<String>,
    /// The book also uses these names for something else, so a file may define them twice.
    shared_names: Vec<String>,
    /// A program of the book's text would pass, so only its number can mark a file as an answer.
    pub is_like_the_text: bool,
    /// The book leaves its interface to the student.
    is_open: bool,
    /// A later part of it changes an earlier one.
    has_parts: bool,
    /// Its cases look for the answer in the file's text.
    reads_text: bool,
    version: u8,
    /// It has its own judge, in `check/queens/`.
    pub is_queens: bool,
    text: Arc<str>,
    offset: usize,
}

/// Every exercise of the book's that has a check, in order.
pub fn built_in() -> Vec<Exercise> {
    let read = |text: &str| read(text, SourceId::default()).expect("a test reads the descriptions");
    let mut all: Vec<Exercise> =
        embedded::in_folder("exercises").flat_map(|(_, text)| read(text)).collect();
    all.sort_by_key(Exercise::number);
    let asked: Vec<String> = all.iter().flat_map(|exercise| exercise.names.clone()).collect();

    Signs::tell_apart(&mut all.iter_mut().map(|it| &mut it.signs).collect::<Vec<_>>());

    for exercise in &mut all {
        let is_shared = |name: &&String| {
            asked.iter().filter(|other| other == name).count() > 1
                || sections::defining(name).is_some()
                || library::entry(name).is_some_and(|it| it.is_the_books(Default::default()))
        };
        exercise.shared_names = exercise.names.iter().filter(is_shared).cloned().collect();
        exercise.signs.own_names.retain(|name| !is_shared(&name));
        if exercise.id == "2.42" {
            (exercise.is_queens, exercise.signs) = (true, Signs::of_queens());
        }
    }
    all
}

/// Every exercise of the book's that has no check, in order.
pub fn starters() -> Vec<Exercise> {
    let read = |text: &str| read(text, SourceId::default()).expect("a test reads the starters");
    embedded::in_folder("starters").flat_map(|(_, text)| read(text)).collect()
}

/// Exercise 2.42, without the cost of reading all the others.
pub fn queens() -> Exercise {
    Exercise {
        id: "2.42".into(),
        names: crate::tools::see::queens::PARTS.map(String::from).into(),
        is_queens: true,
        signs: Signs::of_queens(),
        ..Exercise::default()
    }
}

/// The exercises that `2.17`, `2.33-2.42`, `1.11,2.17` or `all` names, or else why there are none.
pub fn select(choice: &str) -> std::result::Result<Vec<Exercise>, String> {
    let ranges = ranges(choice)?;
    let mut all = built_in();
    let has = |range: &RangeInclusive<Number>, exercise: &Exercise| {
        exercise.number().is_some_and(|number| range.contains(&number))
    };
    if let Some((part, _)) = ranges.iter().find(|(_, range)| !all.iter().any(|it| has(range, it))) {
        return Err(format!(
            "there is no check for exercise {part}; `sicp-run exercises` lists those that have one"
        ));
    }
    all.retain(|exercise| ranges.iter().any(|(_, range)| has(range, exercise)));
    Ok(all)
}

/// The book's exercises in the ranges of a choice that are not among those `chosen` by it.
pub fn unchecked(choice: &str, chosen: &[Exercise]) -> Vec<Number> {
    let mut ranges = ranges(choice).unwrap_or_default();
    ranges.retain(|(part, _)| *part != "all");
    let is_asked = |number: &Number| ranges.iter().any(|(_, range)| range.contains(number));
    let is_chosen = |number: &Number| chosen.iter().any(|it| it.number() == Some(*number));
    Number::all().filter(|number| is_asked(number) && !is_chosen(number)).collect()
}

fn ranges(choice: &str) -> std::result::Result<Vec<(&str, RangeInclusive<Number>)>, String> {
    let mut ranges = Vec::new();
    for part in choice.split(',').map(str::trim) {
        let (first, last) = match part {
            "all" => ("1.1", "5.99"),
            _ => part.split_once(['-', '–']).unwrap_or((part, part)),
        };
        let range = Number::parse(first.trim()).zip(Number::parse(last.trim()));
        let wrong =
            || format!("`{part}` is not an exercise's number, a range of them, `all` or a file");
        ranges.push((part, range.map(|(first, last)| first..=last).ok_or_else(wrong)?));
    }
    Ok(ranges)
}

/// The exercises in a file of descriptions.
pub fn read(text: &str, source: SourceId) -> Result<Vec<Exercise>> {
    let forms = parse(text, source)?;
    let [version, descriptions @ ..] = &forms[..] else {
        return Err(Diagnostic::unplaced("this file describes no exercise"));
    };
    let known = (1..=4).find(|number| version.to_string() == format!("(version {number})"));
    let Some(version) = known.filter(|_| !descriptions.is_empty()) else {
        let message = "a file of exercises must start with its version, from (version 1) to (version 4), and then describe one";
        return Err(Diagnostic::syntax(message, version.span));
    };
    let text: Arc<str> = text.into();
    descriptions.iter().map(|form| Exercise::new(form, &text, version)).collect()
}

impl Exercise {
    fn new(form: &Syntax, text: &Arc<str>, version: u8) -> Result<Exercise> {
        let shape = "this should be (exercise \"name\" \"summary\" clause ...)";
        let (id, summary, clauses) = match form.items() {
            Some([word, id, summary, clauses @ ..]) if word.is("exercise") => {
                (text_of(id), text_of(summary), clauses)
            }
            _ => (None, None, &[][..]),
        };
        let (id, summary) = id.zip(summary).ok_or_else(|| Diagnostic::syntax(shape, form.span))?;

        let readings = description::readings(clauses, version)?;
        let slots = &readings[0].slots;
        Ok(Exercise {
            signs: Signs::new(&summary, &readings[0]),
            summary,
            names: slots.iter().map(|slot| slot.name.to_string()).collect(),
            has_free_names: slots.iter().any(|slot| !slot.is_named),
            has_check: !readings[0].cases.is_empty() || id == "2.42",
            id,
            edited: readings[0].edited.clone(),
            is_open: readings[0].is_open,
            has_parts: readings[0].has_parts,
            is_like_the_text: readings[0].is_like_the_text,
            reads_text: readings[0].reads.is_some(),
            version,
            text: text.clone(),
            offset: form.span.range().start,
            ..Exercise::default()
        })
    }

    pub fn number(&self) -> Option<Number> {
        Number::parse(&self.id)
    }

    /// Whether a file that defines its names, and fails, may be an answer to something else.
    pub fn is_ambiguous(&self) -> bool {
        self.has_free_names || !self.shared_names.is_empty()
    }

    fn readings(&self, session: &mut Session) -> Vec<Reading> {
        let source = session.add_source("library", &self.text, Origin::Library);
        self.readings_from(session, source)
    }

    fn form(&self, source: SourceId) -> Syntax {
        let form = Parser::new(&self.text, source, self.offset).form().ok().flatten();
        form.expect("it was read when the exercise was made")
    }

    fn readings_from(&self, session: &mut Session, source: SourceId) -> Vec<Reading> {
        let readings = description::readings(&self.form(source).split_tail().0[3..], self.version);
        let mut readings = readings.expect("they were read when the exercise was made");
        let usual = readings[0].example.as_ref().map(|it| it.call.to_string());
        for reading in &mut readings[1..] {
            reading.is_alternative = true;
            // An example is shown only where it tells this reading from the first.
            reading.example.take_if(|it| Some(it.call.to_string()) == usual);
        }
        for Reading { kits, setup, .. } in &mut readings {
            let texts = kits.iter().filter_map(|name| description::kit_text(name));
            let forms = texts.flat_map(|text| session.parse("library", text, Origin::Library));
            setup.splice(0..0, forms.flatten());
        }
        readings
    }
}
