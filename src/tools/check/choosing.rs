//! Of the reports on what one student has handed in, the one that is on their answer.

use crate::tools::check::certainty::Evidence;
use crate::tools::check::{Authorship, Report, Verdict};

pub struct Found {
    pub report: Report,
    pub evidence: Evidence,
    /// The file's name says no more than which exercise it is, as `2.66-old.scm` does.
    pub is_plain: bool,
    pub is_backup: bool,
}

/// An attempt comes before a file that lacks parts, and then the evidence decides.
pub fn choose(mut all: Vec<Found>) -> Option<Report> {
    all.sort_by_key(|Found { report, evidence, is_plain, is_backup }| {
        let is_failure = report.verdict != Verdict::Correct;
        (
            report.authorship,
            !report.is_attempt(),
            *is_backup,
            *evidence,
            is_failure,
            !is_plain,
            report.verdict,
        )
    });

    let mut all = all.into_iter();
    let mut chosen = all.next()?.report;
    let disagrees = |Found { report: other, evidence, .. }: &Found| {
        *evidence <= Evidence::OwnName
            && other.is_attempt()
            && other.authorship == Authorship::Own
            && other.verdict != Verdict::Unclear
            && other.points() != chosen.points()
            && (other.file != chosen.file || *evidence == Evidence::Number)
    };
    let note = |Found { report: other, .. }| {
        format!("another answer disagrees: {} is {}", other.file, other.verdict.word())
    };
    let notes: Vec<String> = all.filter(disagrees).map(note).take(3).collect();
    chosen.needs_a_look = notes.first().cloned().or(chosen.needs_a_look);
    chosen.notes.splice(0..0, notes);
    Some(chosen)
}
