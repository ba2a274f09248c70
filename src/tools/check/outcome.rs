//! What a judge finds, before anything is made of it.

use crate::language::source::{Diagnostic, ErrorKind, Excerpt, Sources, Symbol};
use crate::tools::see::queens::comparison::Counterexample;

/// How answers are judged.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// The student's name for the procedure to check.
    pub entry: Option<&'a str>,
    /// The queens are checked up to this size.
    pub max_size: usize,
    /// The seed chooses the generated inputs.
    pub seed: u64,
}

impl Rules<'_> {
    pub const USUAL: Rules<'static> = Rules { entry: None, max_size: 8, seed: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Passed,
    /// The answer ran, and did not do what is asked.
    Differed,
    /// The answer stopped with an error.
    Failed,
    /// The answer ran out of steps, depth, memory or time.
    RanOut,
    /// Something is still to be written.
    Unfinished,
    /// The judge cannot tell.
    Undecided,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub message: String,
    pub evidence: Evidence,
    /// The names for want of which the judging ended.
    pub lacking: Vec<String>,
    pub remarks: Vec<String>,
    /// The parts of the exercise that are right so far, in words.
    pub progress: Option<String>,
    /// Why a person should read the work, whatever the verdict.
    pub look: Option<String>,
}

/// What a report shows beside its words.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// Where the answer failed, or else where it is defined, as `file:line:column`.
    pub place: Option<String>,
    /// The line on which the answer failed, and the calls that led there.
    pub failed_at: Option<(Excerpt, Vec<String>)>,
    /// The number of boards at each size from 1, as far as the check went.
    pub counts: Vec<usize>,
    pub counterexample: Option<Counterexample>,
    /// The likely cause of a wrong answer, or the extra work that a correct one does.
    pub gist: Option<String>,
}

impl Outcome {
    pub fn new(ending: Ending, message: impl Into<String>) -> Outcome {
        Outcome {
            ending,
            message: message.into(),
            evidence: Evidence::default(),
            lacking: Vec::new(),
            remarks: Vec::new(),
            progress: None,
            look: None,
        }
    }

    /// `when` starts the message, as "at size 3: " does.
    pub fn of_error(when: &str, error: &Diagnostic, sources: &Sources) -> Outcome {
        let ending = match error.kind {
            ErrorKind::Placeholder => Ending::Unfinished,
            ErrorKind::Limit => Ending::RanOut,
            _ => Ending::Failed,
        };
        let excerpt = error.span.and_then(|span| sources.excerpt(span));
        let cause = if excerpt.is_some() { error.headline(sources) } else { error.message.clone() };
        let evidence = Evidence {
            place: error.span.filter(|_| excerpt.is_some()).map(|span| sources.place_of(span)),
            failed_at: excerpt.map(|excerpt| (excerpt, error.notes.clone())),
            ..Evidence::default()
        };
        Outcome {
            evidence,
            lacking: error.undefined.iter().map(ToString::to_string).collect(),
            // Advice on raising limits is for someone who is running the program, not checking it.
            remarks: error.help.iter().filter(|_| ending == Ending::Failed).cloned().collect(),
            ..Outcome::new(ending, format!("{when}{cause}"))
        }
    }

    pub fn has_passed(&self) -> bool {
        self.ending == Ending::Passed
    }

    pub fn lacking_names(&self) -> Vec<Symbol> {
        self.lacking.iter().map(|name| Symbol::new(name)).collect()
    }
}
