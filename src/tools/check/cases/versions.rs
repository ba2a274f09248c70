//! Where an exercise asks for a procedure twice, finds both versions, under one name or several.

use super::candidates::{Candidate, called_by};
use super::harness::Harness;
use super::trying;
use crate::interpreter::reach;
use crate::tools::check::certainty::Certainty;
use crate::tools::check::{Report, Verdict};

#[derive(Default)]
pub struct Tally {
    /// Which two are asked for, and whether a test tells them apart.
    asked: Option<(String, bool)>,
    /// Where each right one is defined, and whether it passes that test.
    right: Vec<(String, bool)>,
    /// The report on one that is meant as a version, and is not right.
    pub failed: Option<Report>,
}

impl Tally {
    /// Tries every candidate for the first slot.
    pub fn count(&mut self, harness: &mut Harness, candidates: &[Candidate]) {
        let reading = harness.reading;
        let Some(versions) = &reading.versions else { return };
        self.asked = Some((versions.wanted.clone(), versions.difference.is_some()));
        let helpers =
            called_by(harness.session, &candidates.iter().map(|it| it.name).collect::<Vec<_>>());
        let mut chosen = harness.chosen.clone();
        for &Candidate { name, basis } in candidates {
            let Some(span) = reach::place_of(harness.session, name) else { continue };
            let place = harness.session.sources.place_of(span);
            chosen[0] = name;
            harness.choose(&chosen);
            let Some(failure) = trying::first_failure(harness) else {
                let differs = versions.difference.iter().any(|it| trying::run(harness, it).is_ok());
                if self.right.iter().all(|(known, _)| *known != place) {
                    self.right.push((place, differs));
                }
                continue;
            };
            let is_unlikely = basis.certainty(reading.slots[0].is_named) == Certainty::Unlikely;
            if is_unlikely || helpers.contains(&name) {
                continue;
            }
            let mut report = failure.report;
            report.gist = trying::cause(harness, failure.case);
            report.place.get_or_insert(place);
            if reading.in_stub().all(|it| it.0 != name) {
                let doubt =
                    format!("it is not clear which is the other version. If it is `{name}`");
                report = report.in_doubt(&doubt, "give the two the names that the stub has");
            }
            self.failed.get_or_insert(report);
        }
    }

    pub fn lacks_one(&self) -> bool {
        match self.asked {
            Some((_, true)) => {
                self.right.iter().all(|it| it.1) || self.right.iter().all(|it| !it.1)
            }
            Some((_, false)) => self.right.len() < 2,
            None => false,
        }
    }

    /// `report` is that on the last definitions.
    pub fn conclude(self, mut report: Report) -> Report {
        let Some((wanted, _)) = self.asked.as_ref().filter(|_| report.verdict == Verdict::Correct)
        else {
            return report;
        };
        let asked = format!("the exercise asks for two versions: {wanted}");
        if !self.lacks_one() {
            report.message += &format!(", and there are both versions: {wanted}");
            return report;
        }
        match self.failed {
            Some(mut failed) => {
                let this = failed
                    .place
                    .as_ref()
                    .map_or("this one".into(), |place| format!("the one at {place}"));
                failed
                    .notes
                    .insert(0, format!("{asked}. This is about {this}; another one is right"));
                failed
            }
            None => Report {
                notes: vec![
                    "give each a name of its own, such as by adding `-2` to the second".into(),
                ],
                ..Report::new(Verdict::Incomplete, format!("{}, but {asked}", report.message))
            },
        }
    }
}
