//! Finds a student's answer to one exercise among their files. Nothing here depends on which
//! other exercises are asked for.

use std::ops::Range;
use std::path::Path;

use super::contents::Contents;
use super::evidence::{Lead, Reason, defines_own_name, has_a_like_name, leads};
use super::file::File;
use super::supplied;
use crate::language::source::line_number;
use crate::tools::check::answer::text::{Extent, WHOLE};
use crate::tools::check::assumption::Assumption;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::check::verdict::{Attempt, Authorship, Verdict};
use crate::tools::exercises::Exercise;

const MAX_DISAGREEMENTS: usize = 3;

pub struct Search<'a> {
    pub files: &'a [File],
    pub exercise: &'a Exercise,
    /// The name that the answer has been said to have.
    pub entry: Option<&'a str>,
    /// Judges an answer. The file is the first of its extent, and decides what the answer may read.
    pub examine: &'a dyn Fn(&File, &Extent) -> Attempt,
}

/// An attempt, with what decides whether it is the student's answer.
struct Found {
    attempt: Attempt,
    reason: Reason,
    /// The file's name says no more than which exercise it is, unlike `2.66-old.scm`.
    is_plain: bool,
    is_backup: bool,
}

impl Search<'_> {
    /// If no answer is found, the attempt is `Unrelated`, and says what the `contents` are.
    pub fn in_all(&self, contents: &Contents) -> Attempt {
        self.answer().unwrap_or_else(|| {
            let message = format!("no answer was found: {}", contents.summary);
            let outcome =
                Outcome { look: self.last_hope(), ..Outcome::new(Ending::Unfinished, message) };
            Attempt {
                exercise: self.exercise.id.clone(),
                file: contents.name.clone(),
                authorship: Authorship::Unrelated,
                ..Attempt::new(outcome, Vec::new())
            }
        })
    }

    /// The attempt in a file that has been said to hold the answer.
    pub fn in_named(&self, file: &File) -> Attempt {
        let alone = Search { files: std::slice::from_ref(file), ..*self };
        let is_numbered =
            leads(file, self.exercise, None).iter().any(|it| it.reason == Reason::Number);
        let by_number = is_numbered.then(|| alone.answer()).flatten();
        by_number.unwrap_or_else(|| self.in_passage(file, WHOLE))
    }

    fn answer(&self) -> Option<Attempt> {
        let leads = self.files.iter().flat_map(|file| leads(file, self.exercise, self.entry));
        let leads: Vec<Lead> = leads.collect();
        let with = |reason| leads.iter().filter(move |lead| lead.reason == reason);

        let mut found: Vec<Found> =
            with(Reason::Number).filter_map(|lead| self.follow(lead)).collect();
        let parts =
            with(Reason::Number).filter(|it| it.bytes == WHOLE && !it.file.may_be_a_backup());
        let parts: Vec<&File> = parts.map(|lead| lead.file).collect();
        if parts.len() > 1 && !found.iter().any(Found::has_passed) {
            let together = self.together(&parts);
            if together.has_passed() || !found.iter().any(Found::is_an_answer) {
                found = vec![together];
            }
        }

        for lead in with(Reason::OwnName) {
            let path = lead.file.path.display().to_string();
            if !found.iter().any(|other| other.is_an_answer() && other.attempt.file == path) {
                found.extend(self.follow(lead));
            }
        }
        if !found.iter().any(Found::is_an_answer) {
            // Beside a file that is meant for the exercise, only a right answer is worth a guess.
            let is_open = found.is_empty();
            let guesses = with(Reason::Hint).filter_map(|lead| self.follow(lead));
            found.extend(guesses.filter(|guess| is_open || guess.has_passed()));
        }
        choose(found)
    }

    fn follow(&self, lead: &Lead) -> Option<Found> {
        let mut attempt = self.in_passage(lead.file, lead.bytes.clone());
        match lead.reason {
            Reason::Number if attempt.authorship == Authorship::Unrelated => {
                attempt.authorship = Authorship::Own;
            }
            Reason::Hint if !attempt.is_an_answer() => return None,
            Reason::Hint => {
                let (exercise, stub) = (self.exercise.id.clone(), self.exercise.file_name());
                attempt.assumptions.insert(0, Assumption::File { exercise, stub });
            }
            _ if attempt.authorship == Authorship::Unrelated => return None,
            _ => {}
        }
        let (is_plain, is_backup) = (lead.file.topic.is_empty(), lead.file.may_be_a_backup());
        Some(Found { attempt, reason: lead.reason, is_plain, is_backup })
    }

    pub fn in_passage(&self, file: &File, bytes: Range<usize>) -> Attempt {
        let mut attempt = self.examined(&[file], bytes.clone());
        if attempt.outcome.ending == Ending::Unfinished && supplied::is_as_handed_out(file) {
            attempt.authorship = Authorship::NotBegun;
        }
        if !file.is_readable() && !attempt.outcome.has_passed() {
            attempt.outcome.look = Some(format!("{} cannot be read", file.path.display()));
        }
        if let Some(passage) = file.unreadable_beside(&bytes).next() {
            let line = line_number(&file.text, passage.start);
            attempt.assumptions.insert(0, Assumption::PassageLeftOut(line));
        }
        attempt
    }

    /// Judges an answer whose parts have a file each.
    fn together(&self, parts: &[&File]) -> Found {
        let mut attempt = self.examined(parts, WHOLE);
        attempt.assumptions.insert(0, Assumption::Parts(parts.len()));
        if attempt.authorship == Authorship::Unrelated {
            attempt.authorship = Authorship::Own;
        }
        Found { attempt, reason: Reason::Number, is_plain: true, is_backup: false }
    }

    fn examined(&self, files: &[&File], bytes: Range<usize>) -> Attempt {
        let first = files[0];
        let paths: Vec<&Path> = files.iter().map(|file| &*file.path).collect();
        let mended = first.mended_around(&bytes);
        let numbers_of = |path: &Path| first.numbers_of_neighbour(path);
        let extent = Extent {
            paths: &paths,
            bytes,
            mended: mended.as_deref(),
            numbers: &first.numbers,
            numbers_of: &numbers_of,
        };
        (self.examine)(first, &extent)
    }

    /// Where a person might yet find an answer.
    fn last_hope(&self) -> Option<String> {
        let is_helper = |file: &File| {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            self.files.iter().any(|other| other.text.contains(&format!("{name}\"")))
        };
        let may_hold_one = |file: &&File| match file.numbers.is_empty() {
            true => !file.is_readable() || has_a_like_name(file, self.exercise) && !is_helper(file),
            false => defines_own_name(file, self.exercise),
        };
        let file = self.files.iter().find(may_hold_one)?;
        Some(format!("no answer was found, but {} may hold one", file.path.display()))
    }
}

impl Found {
    fn has_passed(&self) -> bool {
        self.attempt.outcome.has_passed()
    }

    fn is_an_answer(&self) -> bool {
        self.attempt.is_an_answer()
    }

    /// Whether this is another answer of the student's, and gets another mark than the chosen one.
    fn disagrees_with(&self, chosen: &Attempt) -> bool {
        let other = &self.attempt;
        self.reason <= Reason::OwnName
            && other.is_an_answer()
            && other.authorship == Authorship::Own
            && other.verdict() != Verdict::Unclear
            && other.earns_a_point() != chosen.earns_a_point()
            && (other.file != chosen.file || self.reason == Reason::Number)
    }
}

/// An answer comes before a file that lacks parts, and then the reason decides.
fn choose(mut all: Vec<Found>) -> Option<Attempt> {
    all.sort_by_cached_key(|found| {
        let Found { attempt, reason, is_plain, is_backup } = found;
        let standing = (attempt.authorship, !found.is_an_answer(), *is_backup, *reason);
        (standing, !found.has_passed(), !is_plain, attempt.verdict())
    });

    let mut all = all.into_iter();
    let mut chosen = all.next()?.attempt;
    let others = all.filter(|other| other.disagrees_with(&chosen)).take(MAX_DISAGREEMENTS);
    let remark = |Found { attempt, .. }| {
        format!("another answer disagrees: {} is {}", attempt.file, attempt.verdict().word())
    };
    let remarks: Vec<String> = others.map(remark).collect();
    chosen.outcome.look = remarks.first().cloned().or(chosen.outcome.look);
    chosen.outcome.remarks.splice(0..0, remarks);
    Some(chosen)
}
