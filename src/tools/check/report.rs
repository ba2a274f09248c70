//! The verdict on one answer, as plain data that outlives its interpreter.

use crate::language::source::{Diagnostic, ErrorKind, Excerpt, Sources};
use crate::tools::see::queens::comparison::Counterexample;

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
    /// It, or the heart of it, came from `init`.
    Supplied,
    /// It shows no trace of an answer.
    Unrelated,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub file: String,
    pub exercise: String,
    pub verdict: Verdict,
    pub authorship: Authorship,
    /// Why a person should read the work before taking the verdict as a mark.
    pub needs_a_look: Option<String>,
    /// What passed has only names from the text or the library.
    pub may_be_a_copy: bool,
    /// The answer was looked for in the file's text, and need not be Scheme.
    pub is_from_text: bool,
    /// The fingerprints of the student's files that were run.
    pub texts_run: Vec<u64>,
    pub message: String,
    /// Where the answer failed, or else where it is defined, as `file:line:column`.
    pub place: Option<String>,
    /// The line on which the answer failed, and the calls that led there.
    pub failed_at: Option<(Excerpt, Vec<String>)>,
    /// The names for want of which the check ended.
    pub lacking: Vec<String>,
    /// The number of boards at each size from 1, as far as the check went.
    pub counts: Vec<usize>,
    pub counterexample: Option<Counterexample>,
    /// The likely cause of a wrong answer, or the extra work that a correct one does.
    pub gist: Option<String>,
    pub notes: Vec<String>,
}

impl Report {
    pub fn new(verdict: Verdict, message: String) -> Report {
        Report {
            file: String::new(),
            exercise: String::new(),
            verdict,
            authorship: Authorship::Own,
            needs_a_look: None,
            may_be_a_copy: false,
            is_from_text: false,
            texts_run: Vec::new(),
            message,
            place: None,
            failed_at: None,
            lacking: Vec::new(),
            counts: Vec::new(),
            counterexample: None,
            gist: None,
            notes: Vec::new(),
        }
    }

    /// `when` starts the message, as "at size 3: " does.
    pub fn of_error(when: &str, error: &Diagnostic, sources: &Sources) -> Report {
        let verdict = match error.kind {
            ErrorKind::Placeholder => Verdict::Incomplete,
            ErrorKind::Limit => Verdict::Limit,
            _ => Verdict::Error,
        };
        let excerpt = error.span.and_then(|span| sources.excerpt(span));
        let cause = if excerpt.is_some() { error.headline(sources) } else { error.message.clone() };
        Report {
            place: error.span.filter(|_| excerpt.is_some()).map(|span| sources.place_of(span)),
            failed_at: excerpt.map(|excerpt| (excerpt, error.notes.clone())),
            lacking: error.undefined.iter().map(ToString::to_string).collect(),
            // Advice on raising limits is for someone who is running the program, not checking it.
            notes: error.help.iter().filter(|_| verdict == Verdict::Error).cloned().collect(),
            ..Report::new(verdict, format!("{when}{cause}"))
        }
    }

    /// The same finding, as one that rests on a guess.
    pub fn in_doubt(mut self, doubt: &str, how_to_settle: &str) -> Report {
        self.notes.extend(self.gist.take());
        self.notes.push(format!("to settle it, {how_to_settle}"));
        Report { verdict: Verdict::Unclear, message: format!("{doubt}: {}", self.message), ..self }
    }

    /// Why a person should read the work before taking the verdict as a mark.
    pub fn doubt(&self) -> Option<&str> {
        self.needs_a_look.as_deref().or((self.verdict == Verdict::Unclear).then_some(&self.message))
    }

    pub fn is_attempt(&self) -> bool {
        self.verdict != Verdict::Incomplete && self.authorship != Authorship::Unrelated
    }

    pub fn points(&self) -> u32 {
        (self.verdict == Verdict::Correct && self.authorship == Authorship::Own).into()
    }
}
