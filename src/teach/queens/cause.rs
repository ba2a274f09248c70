//! The likely cause of a wrong answer, found from behaviour: which known mistake would have
//! answered every question just as this `safe?` did?

use super::oracle::{attack, squares};
use super::spy::Question;
use crate::interpreter::Session;
use crate::source::Symbol;

/// Whether a mistaken `safe?` sees an attack by a queen `rise` rows up and `run` columns back.
type Sees = fn(rise: i64, run: i64) -> bool;

const MISTAKES: [(Sees, &str); 11] = [
    (|_, _| false, "safe? is always true"),
    (
        |_, _| true,
        "safe? refuses every queen but the first; is its test the wrong \
             way round, or is the new queen compared with itself?",
    ),
    (|rise, run| rise.abs() == run, "there is no row test: safe? looks only along the diagonals"),
    (|rise, _| rise == 0, "there is no diagonal test: safe? looks only along the row"),
    (|rise, run| rise == 0 || rise == run, "only one diagonal is tested; is an abs missing?"),
    (|rise, run| rise == 0 || rise == -run, "only one diagonal is tested; is an abs missing?"),
    (
        |rise, run| rise.abs() == run && rise > 0,
        "only one diagonal is tested, and there is no row test",
    ),
    (
        |rise, run| rise.abs() == run && rise < 0,
        "only one diagonal is tested, and there is no row test",
    ),
    (
        |rise, run| rise == 0 || rise.abs() == run + 1,
        "the distance between columns is off by one: it is one too large",
    ),
    (
        |rise, run| rise == 0 || rise.abs() == run - 1,
        "the distance between columns is off by one: it is one too small",
    ),
    (|rise, run| run == 1 && rise.abs() <= 1, "only the queen in the column before is tested"),
];

pub fn from_questions(questions: &[Question]) -> Option<&'static str> {
    // The exercise lets `safe?` assume that the earlier queens are safe.
    let is_fair = |question: &&Question| {
        attack(&squares(&question.rows[..question.rows.len() - 1])).is_none()
    };

    let fair: Vec<&Question> = questions.iter().filter(is_fair).collect();
    let is_safe = |question: &Question| attack(&squares(&question.rows)).is_none();
    if fair.iter().all(|question| question.accepted == is_safe(question)) {
        return (!fair.is_empty())
            .then_some("safe? answers rightly, so look at how queens makes its boards");
    }

    if fair.iter().any(|question| question.gave_empty_list && !is_safe(question)) {
        return Some("safe? gives nil, the empty list, for \"no\", but in Scheme only #f is false");
    }
    if fair.iter().all(|question| !question.accepted) {
        return Some("safe? refuses even a lone queen; is the new queen compared with itself?");
    }

    let explains = |sees: Sees, question: &Question| {
        let (&row, earlier) = question.rows.split_last().unwrap_or((&0, &[]));
        question.accepted
            != earlier
                .iter()
                .rev()
                .zip(1..)
                .any(|(&other, run)| sees(row as i64 - other as i64, run))
    };

    MISTAKES
        .iter()
        .find(|(sees, _)| fair.iter().all(|question| explains(*sees, question)))
        .map(|(_, cause)| *cause)
}

/// Definitions that later ones replaced, among the answer's parts and whatever those mention.
pub fn replaced_definitions(session: &Session, entry: &str) -> Vec<String> {
    let mut names: Vec<Symbol> =
        [entry].iter().chain(&super::answer::PARTS).map(|name| Symbol::new(name)).collect();
    let mut notes = Vec::new();
    let mut next = 0;

    while let Some(&name) = names.get(next).filter(|_| next < 200) {
        next += 1;
        let mut definitions = session.definitions_of(name).rev();
        let Some(last) = definitions.next() else { continue };
        for mentioned in session
            .syntax_at(last)
            .iter()
            .flat_map(|form| form.parts())
            .filter_map(|part| part.symbol())
            .take(2000)
        {
            names.extend(Some(mentioned).filter(|mentioned| !names.contains(mentioned)));
        }
        let sources = &session.runtime.sources;
        if let Some(earlier) =
            definitions.find(|&earlier| sources.text(earlier) != sources.text(last))
        {
            notes.push(format!(
                "the definition of `{name}` at {} replaces the earlier one at {}",
                sources.line_of(last),
                sources.line_of(earlier)
            ));
        }
    }
    notes
}
