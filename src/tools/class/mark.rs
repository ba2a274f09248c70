//! One student's marks.

use crate::tools::check::Report;
use crate::tools::check::submission::account::Work;

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// What the course's site knows them by.
    pub id: Option<String>,
    /// `None` if the download does not say.
    pub is_late: Option<bool>,
}

#[derive(Default)]
pub struct Mark {
    pub student: Student,
    /// The exercises that are checked come first, and then those that a person marks.
    pub parts: Vec<Part>,
    pub comment: String,
    /// Every file of theirs, if a person is to read any.
    pub all_work: Vec<Work>,
}

/// The mark for one exercise.
#[derive(Default)]
pub struct Part {
    pub id: String,
    pub weight: f64,
    /// `None` if a person marks it.
    pub report: Option<Report>,
    /// No answer was found, but there is something that could not be read.
    pub is_unread: bool,
    /// Why the check wants a person to read the work.
    pub doubt: Option<String>,
    /// What was found for this exercise.
    pub work: Vec<Work>,
    /// It changes when anything does that may be the answer.
    pub checksum: u32,
    pub teachers: TeachersWord,
}

/// All that a teacher has said about one student's answer to one exercise.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TeachersWord {
    pub share: Option<f64>,
    /// The checksum of the work when they gave that, or last said that they had looked.
    pub seen: Option<u32>,
}

impl Part {
    /// What the check gives, from 0 to 1.
    pub fn checked(&self) -> Option<f64> {
        self.report.as_ref().filter(|_| !self.is_unread).map(|it| it.earns_a_point().into())
    }

    /// The teacher's word is the last. `None` if the exercise is still to be marked.
    pub fn share(&self) -> Option<f64> {
        self.teachers.share.or(self.checked())
    }

    /// The report, unless the teacher has given something else than it does.
    pub fn report_in_force(&self) -> Option<&Report> {
        self.report.as_ref().filter(|_| self.share() == self.checked())
    }

    /// Why a person should read the work, unless one has seen it as it is now.
    pub fn look(&self) -> Option<String> {
        match (self.teachers, self.checked()) {
            (TeachersWord { seen: Some(seen), .. }, _) if seen == self.checksum => None,
            (TeachersWord { share: Some(share), seen: Some(_) }, checked) => {
                let check = checked.map(|it| format!(", and the check now gives {it}"));
                Some(format!(
                    "the work has changed since you gave {share}{}",
                    check.unwrap_or_default()
                ))
            }
            (TeachersWord { share: Some(share), .. }, Some(checked)) if share != checked => {
                Some(format!("the sheet has {share}, but the check gives {checked}"))
            }
            _ => self.doubt.clone(),
        }
    }
}

impl Mark {
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.parts.iter().filter_map(|part| part.report.as_ref())
    }

    /// It is not rounded.
    pub fn points(&self) -> f64 {
        self.parts.iter().fold(0.0, |sum, part| sum + part.weight * part.share().unwrap_or(0.0))
    }

    pub fn most_points(&self) -> f64 {
        self.parts.iter().map(|part| part.weight).sum()
    }

    pub fn unmarked(&self) -> Vec<&str> {
        self.parts.iter().filter(|part| part.share().is_none()).map(|part| &*part.id).collect()
    }

    /// Each reason to read this student's work, after the exercises that it is about.
    pub fn looks(&self) -> Vec<String> {
        let mut found: Vec<(String, Vec<&str>)> = Vec::new();
        for part in &self.parts {
            let Some(why) = part.look() else { continue };
            match found.iter_mut().find(|(known, _)| *known == why) {
                Some((_, exercises)) => exercises.push(&part.id),
                None => found.push((why, vec![&part.id])),
            }
        }
        found.iter().map(|(why, exercises)| format!("{}: {why}", exercises.join(", "))).collect()
    }
}
