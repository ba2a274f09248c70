//! Finds a student's answer to one exercise among their files. Nothing here depends on which
//! other exercises are asked for.

use std::ops::Range;

use crate::language::source::line_number;
use crate::tools::check::answer::load::{WHOLE, fingerprint};
use crate::tools::check::borrowing::Loan;
use crate::tools::check::cases::Exercise;
use crate::tools::check::certainty::{Certainty, Evidence};
use crate::tools::check::choosing::{Found, choose};
use crate::tools::check::submission::evidence::{Lead, defines_own_name, leads};
use crate::tools::check::submission::file::File;
use crate::tools::check::{Authorship, Report, Verdict};

const MAX_LOANS: usize = 8;

/// What one check is of.
pub struct Answer<'a> {
    /// More than one if its parts have a file each.
    pub files: &'a [&'a File],
    pub bytes: Range<usize>,
    pub loans: &'a [Loan<'a>],
}

pub struct Search<'a> {
    pub files: &'a [File],
    pub exercise: &'a Exercise,
    pub entry: Option<&'a str>,
    pub check: &'a dyn Fn(&Answer) -> Report,
}

impl Search<'_> {
    /// The report on the answer; or if none is found, where a person might yet find one.
    pub fn answer(&self) -> Result<Report, Option<String>> {
        let all: Vec<Lead> =
            self.files.iter().flat_map(|it| leads(it, self.exercise, self.entry)).collect();
        let with = |evidence| all.iter().filter(move |lead| lead.evidence == evidence);
        let mut found: Vec<Found> =
            with(Evidence::Number).filter_map(|it| self.follow(it)).collect();
        let parts: Vec<&File> = with(Evidence::Number)
            .filter(|it| it.bytes == WHOLE && !it.file.may_be_a_backup())
            .map(|it| it.file)
            .collect();
        if parts.len() > 1 && !found.iter().any(is_right) {
            let report = self.together(&parts);
            if report.verdict == Verdict::Correct || !found.iter().any(is_attempt) {
                found = vec![Found {
                    report,
                    evidence: Evidence::Number,
                    is_plain: true,
                    is_backup: false,
                }];
            }
        }

        for lead in with(Evidence::OwnName) {
            let name = lead.file.path.display().to_string();
            if !found.iter().any(|it| is_attempt(it) && it.report.file == name) {
                found.extend(self.follow(lead));
            }
        }
        if !found.iter().any(is_attempt) {
            // Beside a file that is meant for the exercise, only a right answer is worth a guess.
            let is_open = found.is_empty();
            let leads = with(Evidence::Hint).chain(with(Evidence::Shape));
            for guess in leads.filter_map(|lead| self.follow(lead)) {
                if is_right(&guess) {
                    return Ok(guess.report);
                }
                found.extend(is_open.then_some(guess));
            }
        }
        choose(found).ok_or_else(|| self.last_hope(&all))
    }

    fn follow(&self, lead: &Lead) -> Option<Found> {
        let certainty = lead.evidence.certainty();
        let mut report = match certainty {
            Certainty::Unlikely => {
                (self.check)(&Answer { files: &[lead.file], bytes: WHOLE, loans: &[] })
            }
            _ => self.in_file(lead.file, lead.bytes.clone()),
        };
        match (certainty, report.verdict) {
            (Certainty::Unlikely, _) if report.may_be_a_copy && !self.has_asked_name(lead.file) => {
                return None;
            }
            (Certainty::Sure, _)
            | (_, Verdict::Correct)
            | (Certainty::Unsure, Verdict::Unclear) => {}
            (Certainty::Unsure, _) if report.is_attempt() => {
                let id = &self.exercise.id;
                let how = format!(
                    "write `;; Exercise {id}` above the answer, in a file that is no other's"
                );
                report = report
                    .in_doubt("this may be for another exercise. If it is for this one", &how);
            }
            _ => return None,
        }
        if lead.evidence == Evidence::Number && report.authorship == Authorship::Unrelated {
            report.authorship = Authorship::Own;
        }
        let (is_plain, is_backup) = (lead.file.topic.is_empty(), lead.file.may_be_a_backup());
        let found = Found { report, evidence: lead.evidence, is_plain, is_backup };
        (found.report.authorship != Authorship::Unrelated).then_some(found)
    }

    pub fn in_file(&self, file: &File, bytes: Range<usize>) -> Report {
        let mut report = self.with_loans(&[file], bytes.clone());
        if !file.is_readable() && report.verdict != Verdict::Correct {
            report.needs_a_look = Some(format!("{} cannot be read", file.path.display()));
        }
        if let Some(passage) = file.unreadable_beside(&bytes).next() {
            let line = line_number(&file.text, passage.start);
            report.notes.insert(0, format!(
                "the file as a whole cannot be read, so the passage that starts on line {line} was left out"
            ));
            if report.verdict == Verdict::Error && !report.lacking.is_empty() {
                return report
                    .in_doubt("the answer may need that passage. Without it", "mend the passage");
            }
        }
        report
    }

    /// Checks an answer whose parts have a file each.
    fn together(&self, parts: &[&File]) -> Report {
        let mut report = self.with_loans(parts, WHOLE);
        let note = format!("{} files named for the exercise were loaded together", parts.len());
        report.notes.insert(0, note);
        if report.authorship == Authorship::Unrelated {
            report.authorship = Authorship::Own;
        }
        report
    }

    /// Which definition was meant is a guess, so a failure with it is only `unclear`.
    fn with_loans(&self, files: &[&File], bytes: Range<usize>) -> Report {
        let check = |loans: &[Loan]| (self.check)(&Answer { files, bytes: bytes.clone(), loans });
        let alone = check(&[]);
        let mut loans: Vec<Loan> = Vec::new();
        let mut report = alone.clone();
        while matches!(report.verdict, Verdict::Error | Verdict::Unclear) && loans.len() < MAX_LOANS
        {
            let is_new = |name: &&String| {
                !self.exercise.names.contains(name) && loans.iter().all(|loan| loan.name != *name)
            };
            let lend = |name: &String| Loan::find(name, self.files, files[0], self.exercise);
            let Some(loan) = report.lacking.iter().filter(is_new).find_map(lend) else { break };
            loans.insert(0, loan);
            report = check(&loans);
        }

        report.texts_run.extend(loans.iter().map(|loan| fingerprint(&loan.file.text)));
        report.notes.extend(loans.iter().rev().map(|loan| loan.note(files[0])));
        match report.verdict {
            _ if report.verdict != Verdict::Correct && report.lacking == alone.lacking => alone,
            Verdict::Correct | Verdict::Unclear => report,
            _ => report
                .in_doubt("it uses what it does not load. With that lent", "load what it uses"),
        }
    }

    fn has_asked_name(&self, file: &File) -> bool {
        file.globals().any(|it| self.exercise.names.contains(&it.name))
    }

    fn last_hope(&self, leads: &[Lead]) -> Option<String> {
        let is_helper = |file: &File| {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            self.files.iter().any(|other| other.text.contains(&format!("{name}\"")))
        };
        let misnamed = self.files.iter().filter(|file| defines_own_name(file, self.exercise));
        let unreadable =
            self.files.iter().filter(|file| !file.is_readable() && file.numbers.is_empty());
        let guessed = leads.iter().map(|lead| lead.file).filter(|file| !is_helper(file));
        let file = misnamed.chain(unreadable).chain(guessed).next()?;
        Some(format!("no answer was found, but {} may hold one", file.path.display()))
    }
}

fn is_right(found: &Found) -> bool {
    found.report.verdict == Verdict::Correct
}

fn is_attempt(found: &Found) -> bool {
    found.report.is_attempt()
}
