//! Accounts for every file that a student has handed in, so that no work is lost in silence.
//!
//! A file of Scheme is accounted for if it was judged, was loaded by one that was, is as `init`
//! wrote it, or is named for an exercise. Any other file is accounted for only if it is shown to
//! the teacher. A student who lacks a point, and has a file that is not, needs a look.

use std::collections::BTreeSet;

use super::contents::{Contents, Other};
use super::evidence::has_a_like_name;
use super::file::File;
use super::search::Search;
use super::supplied;
use crate::language::source::counted;
use crate::tools::check::answer::load::fingerprint;
use crate::tools::check::answer::text::WHOLE;
use crate::tools::check::verdict::{Attempt, Authorship};
use crate::tools::exercises::{Number, worked};

/// One file, or a passage of it, for a person to read.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub name: String,
    /// The text is `None` if the file cannot be shown.
    pub text: Option<String>,
    /// The file has more than this passage.
    pub is_a_passage: bool,
    /// The checksum changes if the file does, even where it cannot be shown.
    pub checksum: u32,
    /// Its name or its headings say which exercises it is for.
    pub is_labelled: bool,
}

/// A checksum of whatever a person may have taken for one answer: what was `found` for it, and the
/// files that may be for anything. An essay can go on past what looks like the next heading.
pub fn checksum_of_answer(found: &[Work], all: &[Work], is_an_essay: bool) -> u32 {
    let may_hold_it = |file: &&Work| {
        let has_some = || found.iter().any(|it| it.name == file.name);
        found.is_empty() || !file.is_labelled || is_an_essay && has_some()
    };
    // The names are left out, since a site renames a file that is handed in again.
    let checksums: BTreeSet<u32> =
        found.iter().chain(all.iter().filter(may_hold_it)).map(|it| it.checksum).collect();
    crc32fast::hash(&checksums.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<u8>>())
}

pub struct Account<'a> {
    pub contents: &'a Contents,
    /// There is one attempt for each exercise that was checked.
    pub attempts: &'a [Attempt],
    /// The exercises that a person is to mark.
    pub by_hand: &'a [String],
}

impl Account<'_> {
    /// Why a person should look, before the lack of a point for an attempt is taken as a mark.
    pub fn look(&self, attempt: &Attempt, search: &Search) -> Option<String> {
        if attempt.earns_a_point() {
            return None;
        } else if attempt.authorship == Authorship::Supplied {
            return Some(format!("{} has the worked answer that init supplies", attempt.file));
        }
        let is_judged_whole = |file: &File| is_on(attempt, file) && !file.has_headings();
        let may_pass = |file: &&File| {
            !is_judged_whole(file) && file.is_readable() && has_a_like_name(file, search.exercise)
        };
        let mut elsewhere = self.contents.sources.iter().filter(may_pass);
        let misplaced = elsewhere.find(|file| search.in_passage(file, WHOLE).earns_a_point());
        let misplaced = misplaced
            .map(|file| format!("{} passes this exercise, but is not named for it", file.name));
        misplaced.or_else(|| self.contents.trouble.clone()).or_else(|| self.unaccounted_in_words())
    }

    pub fn quotes_worked_answer(&self, id: &str) -> Option<String> {
        let number = Number::in_the_book(id)?;
        let sources =
            self.contents.sources.iter().map(|it| (&it.name, &it.numbers, Some(&it.text)));
        let others =
            self.contents.others.iter().map(|it| (&it.name, &it.numbers, it.text.as_ref()));
        let mut may_be_for_it =
            sources.chain(others).filter(|it| it.1.is_empty() || it.1.contains(&number));
        let (name, ..) =
            may_be_for_it.find(|it| it.2.is_some_and(|text| worked::is_quoted_in(number, text)))?;
        Some(format!("{name} has a sentence from the worked answer"))
    }

    /// Whether there is something that may be the answer, and that the check could not read.
    pub fn may_be_unread(&self, attempt: &Attempt) -> bool {
        let is_absent = attempt.authorship > Authorship::Supplied;
        is_absent && (self.contents.trouble.is_some() || self.unread().next().is_some())
    }

    fn unaccounted_in_words(&self) -> Option<String> {
        let unjudged =
            self.unjudged().map(|it| format!("{} was not judged for any exercise", it.name));
        let unread = self.unread().map(|other| match other.is_too_large {
            true => format!("{} is too large to read within the memory limit", other.name),
            false => format!("{} was not read", other.name),
        });
        let mut all: Vec<String> = unjudged.chain(unread).collect();
        if all.len() > 4 {
            let more = all.split_off(3).len();
            all.push(format!("nor were {}", counted(more, "other file")));
        }
        (!all.is_empty()).then(|| all.join("; "))
    }

    fn unjudged(&self) -> impl Iterator<Item = &File> {
        let was_run = |file: &File| {
            let mut judged =
                self.attempts.iter().filter(|it| it.authorship != Authorship::Unrelated);
            let print = fingerprint(&file.text);
            judged.any(|attempt| is_on(attempt, file) || attempt.texts_run.contains(&print))
        };
        // A name such as `3-1.scm` may well be no exercise's.
        let is_named = |file: &File| file.numbers.iter().any(|it| !it.could_be_a_section());
        self.contents.sources.iter().filter(move |file| {
            !is_named(file)
                && !self.is_by_hand(&file.name, &file.numbers)
                && !file.has_headings()
                && !was_run(file)
                && !supplied::is_untouched(&file.path, &file.text)
        })
    }

    fn unread(&self) -> impl Iterator<Item = &Other> {
        let is_shown = |other: &Other| {
            other.text.is_some()
                && !other.may_be_scheme
                && self.is_by_hand(&other.name, &other.numbers)
        };
        self.contents.others.iter().filter(move |other| !is_shown(other))
    }

    fn is_by_hand(&self, name: &str, numbers: &[Number]) -> bool {
        self.by_hand.iter().any(|id| is_for(id, name, numbers))
    }

    /// What is named or headed for one exercise, or was judged for it.
    pub fn work_for(&self, id: &str) -> Vec<Work> {
        let number = Number::parse(id);
        let attempt = self.attempts.iter().find(|attempt| attempt.exercise == id);
        let of_source = |file: &File| {
            let passages = number.map_or(Vec::new(), |number| file.under_headings(number));
            let passage = |bytes: &std::ops::Range<usize>| {
                &file.text[bytes.start..bytes.end.min(file.text.len())]
            };
            let text: String = passages.iter().map(passage).collect();
            if !text.is_empty() && file.numbers != Vec::from_iter(number) {
                let is_a_passage = text.trim() != file.text.trim();
                let checksum = checksum_of(&text);
                return Some(Work { text: Some(text), is_a_passage, checksum, ..whole(file) });
            }
            let was_run =
                |it: &Attempt| is_on(it, file) || it.texts_run.contains(&fingerprint(&file.text));
            (is_for(id, &file.name, &file.numbers) || attempt.is_some_and(was_run))
                .then(|| whole(file))
        };
        let named = self.contents.others.iter().filter(|it| is_for(id, &it.name, &it.numbers));
        self.own_sources().filter_map(of_source).chain(named.map(other)).collect()
    }

    /// Every file that is not just as it was handed out.
    pub fn all_work(&self) -> Vec<Work> {
        self.own_sources().map(whole).chain(self.contents.others.iter().map(other)).collect()
    }

    fn own_sources(&self) -> impl Iterator<Item = &File> {
        self.contents.sources.iter().filter(|file| !supplied::is_as_handed_out(file))
    }
}

fn is_for(id: &str, name: &str, numbers: &[Number]) -> bool {
    match Number::parse(id) {
        Some(number) => numbers.contains(&number),
        None => name.to_lowercase().contains(&id.to_lowercase()),
    }
}

fn is_on(attempt: &Attempt, file: &File) -> bool {
    file.path.display().to_string() == attempt.file
}

/// The spaces around a text are no part of the work.
fn checksum_of(text: &str) -> u32 {
    crc32fast::hash(text.trim().as_bytes())
}

fn whole(file: &File) -> Work {
    let (name, checksum) = (file.name.clone(), checksum_of(&file.text));
    let is_labelled = !file.numbers.is_empty() || file.has_headings();
    Work { name, text: Some(file.text.clone()), is_a_passage: false, checksum, is_labelled }
}

fn other(file: &Other) -> Work {
    let checksum = file.text.as_deref().map_or(file.checksum, checksum_of);
    // A number in the name of a file that cannot be read may be anything.
    let is_labelled = !file.numbers.is_empty() && file.text.is_some();
    Work {
        name: file.name.clone(),
        text: file.text.clone(),
        is_a_passage: false,
        checksum,
        is_labelled,
    }
}
