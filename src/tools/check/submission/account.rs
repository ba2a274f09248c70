//! Accounts for every file that a student has handed in, so that no work is lost in silence.
//!
//! A file is accounted for if it was judged, was loaded by one that was, is as `init` wrote it, or is
//! named for an exercise that was not asked. A student who lacks a point, and has any other file,
//! needs a look.

use crate::language::source::counted;
use crate::tools::check::answer::load::{WHOLE, fingerprint};
use crate::tools::check::cases::Exercise;
use crate::tools::check::finding::Answer;
use crate::tools::check::submission::contents::{Contents, Other};
use crate::tools::check::submission::evidence::has_the_shape;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::file_names::Number;
use crate::tools::check::submission::supplied;
use crate::tools::check::{Authorship, Report, Verdict};

/// One file, or a passage of it, for a person to read.
pub struct Reading {
    pub name: String,
    /// `None` if it cannot be shown as text.
    pub text: Option<String>,
}

pub struct Account<'a> {
    pub contents: &'a Contents,
    /// The exercises that were asked, each with the report on it.
    pub exercises: &'a [Exercise],
    pub reports: &'a [Report],
}

impl Account<'_> {
    /// Why a person should look, before the lack of a point for one exercise is taken as a mark.
    pub fn look(&self, at: usize, check: &dyn Fn(&Answer) -> Report) -> Option<String> {
        let (exercise, report) = (&self.exercises[at], &self.reports[at]);
        if report.points() > 0 {
            return None;
        } else if report.authorship == Authorship::Supplied {
            return Some(format!("{} has the worked answer that init supplies", report.file));
        }
        let has_point =
            |file: &File| self.reports.iter().any(|it| it.points() > 0 && is_on(it, file));
        let passes = |file: &&File| {
            let report = check(&Answer { files: &[file], bytes: WHOLE, loans: &[] });
            report.points() > 0
        };
        let is_whole = |file: &File| is_on(report, file) && !file.has_headings();
        let mut elsewhere = self.contents.sources.iter().filter(|file| {
            !is_whole(file) && file.is_readable() && has_the_shape(file, exercise, has_point(file))
        });
        let misplaced = elsewhere
            .find(passes)
            .map(|file| format!("{} passes this exercise, but is not named for it", file.name));
        misplaced.or_else(|| self.contents.trouble.clone()).or_else(|| self.unaccounted_in_words())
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
                self.reports.iter().filter(|it| it.authorship != Authorship::Unrelated);
            let print = fingerprint(&file.text);
            judged.any(|it| is_on(it, file) || it.texts_run.contains(&print))
        };
        self.contents.sources.iter().filter(move |file| {
            file.numbers.is_empty()
                && !file.has_headings()
                && !was_run(file)
                && !supplied::is_untouched(&file.path, &file.text)
        })
    }

    fn unread(&self) -> impl Iterator<Item = &Other> {
        let is_asked =
            |number: &Number| self.exercises.iter().any(|it| it.number() == Some(*number));
        self.contents.others.iter().filter(move |other| {
            other.numbers.is_empty() || other.numbers.iter().any(is_asked) || other.may_be_scheme
        })
    }

    /// What a person is to read for one exercise. If nothing is named or headed for it, that is every
    /// file that is not accounted for.
    pub fn readings(&self, id: &str) -> Vec<Reading> {
        let number = Number::parse(id);
        let is_for_it = |name: &str, numbers: &[Number]| match number {
            Some(number) => numbers.contains(&number),
            None => name.to_lowercase().contains(&id.to_lowercase()),
        };
        let whole =
            |file: &File| Reading { name: file.name.clone(), text: Some(file.text.clone()) };
        let other = |it: &Other| Reading { name: it.name.clone(), text: it.text.clone() };
        let judged =
            self.reports.iter().find(|it| it.exercise == id && it.verdict != Verdict::Correct);

        let mut found = Vec::new();
        for file in &self.contents.sources {
            let passages = number.map_or(Vec::new(), |number| file.under_headings(number));
            let text: String = passages
                .iter()
                .map(|it| &file.text[it.start..it.end.min(file.text.len())])
                .collect();
            if !text.is_empty() && file.numbers != Vec::from_iter(number) {
                found.push(Reading { text: Some(text), ..whole(file) });
            } else if is_for_it(&file.name, &file.numbers)
                || judged.is_some_and(|it| is_on(it, file))
            {
                found.push(whole(file));
            }
        }
        found.extend(
            self.contents.others.iter().filter(|it| is_for_it(&it.name, &it.numbers)).map(other),
        );
        if found.is_empty() {
            let unnamed = self.unread().filter(|it| it.numbers.is_empty());
            found.extend(self.unjudged().map(whole).chain(unnamed.map(other)));
        }
        found
    }
}

fn is_on(report: &Report, file: &File) -> bool {
    file.path.display().to_string() == report.file
}
