//! Of the files that one student hands in, the one that is their answer.

use super::{Report, Standing};

/// How surely a file's name says that it is the answer. The surest is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    ByNumber,
    ByWord,
    Neutral,
    ForAnother,
}

/// An attempt comes before a file that lacks parts, and then the name decides.
pub fn choose(mut reports: Vec<(Naming, Report)>) -> Option<Report> {
    reports.retain(|(_, report)| report.standing != Standing::Unrelated);
    reports.sort_by_key(|(naming, report)| {
        (
            report.standing,
            *naming == Naming::ForAnother,
            !report.is_attempt(),
            *naming,
            report.verdict,
        )
    });

    let mut reports = reports.into_iter();
    let (_, mut chosen) = reports.next()?;
    let disagrees = |(naming, other): &(Naming, Report)| {
        let is_rival =
            *naming == Naming::ByNumber || (other.is_attempt() && *naming != Naming::ForAnother);
        is_rival && other.standing == Standing::Own && other.verdict != chosen.verdict
    };
    let notes: Vec<String> = reports
        .filter(disagrees)
        .map(|(_, other)| {
            format!("another answer disagrees: {} is {}", other.file, other.verdict.word())
        })
        .take(3)
        .collect();
    chosen.has_rival = !notes.is_empty();
    chosen.notes.splice(0..0, notes);
    Some(chosen)
}
