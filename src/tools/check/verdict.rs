//! The last stage of a check. `Attempt::report` is the only place where a verdict is decided.

use super::assumption::Assumption;
use super::outcome::{Ending, Evidence, Outcome};

/// The verdicts are in order, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Correct,
    Unclear,
    Wrong,
    Limit,
    Error,
    Incomplete,
}

impl Verdict {
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Whose work a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authorship {
    Own,
    /// The file, or the heart of it, came from `init`.
    Supplied,
    /// The file is the stub, and nothing has been written in it.
    NotBegun,
    /// The file shows no trace of an answer.
    Unrelated,
}

/// What the earlier stages have found out about one file's answer to one exercise.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub exercise: String,
    pub file: String,
    pub outcome: Outcome,
    pub assumptions: Vec<Assumption>,
    pub authorship: Authorship,
    /// The fingerprints of the student's files that were run.
    pub texts_run: Vec<u64>,
}

/// What a student reads. It is plain data, which outlives the interpreter.
#[derive(Clone, Debug)]
pub struct Report {
    pub exercise: String,
    pub file: String,
    pub verdict: Verdict,
    pub authorship: Authorship,
    pub message: String,
    pub evidence: Evidence,
    pub notes: Vec<String>,
    /// Why a person should read the work before taking the verdict as a mark.
    pub needs_a_look: Option<String>,
}

impl Attempt {
    /// The exercise and the file are still to be filled in.
    pub fn new(outcome: Outcome, assumptions: Vec<Assumption>) -> Attempt {
        Attempt {
            exercise: String::new(),
            file: String::new(),
            outcome,
            assumptions,
            authorship: Authorship::Own,
            texts_run: Vec::new(),
        }
    }

    /// Every assumption gives a note. One that is a guess also makes a failure `unclear`.
    pub fn report(&self) -> Report {
        let outcome = &self.outcome;
        let mut doubts = self.assumptions.iter().filter_map(|it| it.doubt(outcome));
        let doubt = doubts.next().filter(|_| !outcome.has_passed());
        let verdict = match outcome.ending {
            _ if doubt.is_some() => Verdict::Unclear,
            Ending::Passed => Verdict::Correct,
            Ending::Differed => Verdict::Wrong,
            Ending::Failed => Verdict::Error,
            Ending::RanOut => Verdict::Limit,
            Ending::Unfinished => Verdict::Incomplete,
            Ending::Undecided => Verdict::Unclear,
        };

        let mut message = outcome.message.clone();
        let mut evidence = outcome.evidence.clone();
        let mut notes = outcome.remarks.clone();
        notes.extend(outcome.progress.clone());
        notes.extend(self.assumptions.iter().map(Assumption::note));
        if let Some(doubt) = doubt {
            message = format!("{}: {message}", doubt.why);
            // A likely cause is no summary of a verdict that is in doubt.
            notes.extend(evidence.gist.take());
            notes.push(format!("to settle it, {}", doubt.how_to_settle));
        }

        let unclear = (verdict == Verdict::Unclear).then(|| message.clone());
        Report {
            exercise: self.exercise.clone(),
            file: self.file.clone(),
            verdict,
            authorship: self.authorship,
            needs_a_look: outcome.look.clone().or(unclear),
            message,
            evidence,
            notes,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.report().verdict
    }

    /// Whether there is enough of an answer to judge.
    pub fn is_an_answer(&self) -> bool {
        self.verdict() != Verdict::Incomplete && self.authorship != Authorship::Unrelated
    }

    /// Whether the description's helpers have taken the answer from the text. A rule or a query
    /// is not Scheme, so it then fails when it is run.
    pub fn is_from_text(&self) -> bool {
        self.assumptions.iter().any(|it| matches!(it, Assumption::Help(_)))
    }

    pub fn earns_a_point(&self) -> bool {
        self.outcome.has_passed() && self.authorship == Authorship::Own
    }
}

impl Report {
    pub fn earns_a_point(&self) -> bool {
        self.verdict == Verdict::Correct && self.authorship == Authorship::Own
    }
}
