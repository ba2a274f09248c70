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
    /// One for each exercise that has been checked.
    pub reports: Vec<Report>,
    /// The exercises that a person marks.
    pub by_hand: Vec<String>,
    /// What that person is to read, for those and for any that needs a look.
    pub to_read: Vec<(String, Vec<Work>)>,
    pub teachers: Option<TeachersMarks>,
}

/// One student's row of the sheet that the teacher has filled in.
#[derive(Clone)]
pub struct TeachersMarks {
    /// Each exercise, with its point unless the cell is empty.
    pub points: Vec<(String, Option<f64>)>,
    pub comment: String,
}

impl Mark {
    pub fn exercises(&self) -> impl Iterator<Item = &str> {
        self.reports.iter().map(|it| &*it.exercise).chain(self.by_hand.iter().map(|it| &**it))
    }

    /// The point that the check gives.
    pub fn checked(&self, exercise: &str) -> Option<f64> {
        self.reports.iter().find(|it| it.exercise == exercise).map(|it| it.earns_a_point().into())
    }

    /// The teacher's word is the last. `None` if the exercise is still to be marked.
    pub fn point(&self, exercise: &str) -> Option<f64> {
        match &self.teachers {
            Some(teachers) => teachers.points.iter().find(|it| it.0 == exercise)?.1,
            None => self.checked(exercise),
        }
    }

    /// The sum is rounded to two decimals.
    pub fn points(&self) -> f64 {
        let sum = self.exercises().filter_map(|it| self.point(it)).fold(0.0, |sum, it| sum + it);
        (sum * 100.0).round() / 100.0
    }

    pub fn most_points(&self) -> f64 {
        self.exercises().count() as f64
    }

    pub fn unmarked(&self) -> Vec<&str> {
        self.exercises().filter(|it| self.point(it).is_none()).collect()
    }

    /// Each reason why a person should read this student's work, with the exercises that it is about.
    /// A point that the teacher has changed is settled.
    pub fn doubts(&self) -> Vec<(&str, Vec<&str>)> {
        let mut found: Vec<(&str, Vec<&str>)> = Vec::new();
        let is_open = |it: &&Report| self.point(&it.exercise) == self.checked(&it.exercise);
        for report in self.reports.iter().filter(is_open) {
            let Some(doubt) = report.needs_a_look.as_deref() else { continue };
            match found.iter_mut().find(|(known, _)| *known == doubt) {
                Some((_, exercises)) => exercises.push(&report.exercise),
                None => found.push((doubt, vec![&report.exercise])),
            }
        }
        found
    }
}
