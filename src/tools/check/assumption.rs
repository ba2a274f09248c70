//! The ways in which a check may depart from the program as the student would run it.

use super::outcome::{Ending, Outcome};
use crate::language::source::listed;

#[derive(Clone, Debug, PartialEq)]
pub enum Assumption {
    // About the file.
    /// Only its topic, or a name in it, says that the file is for this exercise.
    File {
        exercise: String,
        stub: String,
    },
    /// So many files that are named for the exercise were loaded as one.
    Parts(usize),
    /// The passage that starts on this line cannot be read, and is another exercise's.
    PassageLeftOut(usize),
    /// The text from this place on defines some of the answer again, and was not loaded.
    RestLeftOut(String),
    /// The answer passes without the text from this place on, which may be a later part.
    RestMayBeAnotherPart(String),

    // About loading it.
    /// A top-level form was not carried out, for this reason.
    Skipped(String),
    /// The book's text has these names, which the file lacks. The student could add this line.
    Supplied {
        names: Vec<String>,
        line: Option<String>,
    },

    // About the answer in it.
    /// What the words describe was taken for the definition with this header.
    Definition {
        taken: String,
        header: String,
    },
    /// The definition with the stub's name may be a copy from the book, and the rival the answer.
    Rival {
        name: String,
        rival: String,
    },
    /// The answer was called in a way that it may not expect.
    Interface {
        how_to_settle: String,
    },
    /// The answer was tried in one of the other ways that the exercise allows, as in this call.
    Variant {
        tried: Option<String>,
        how_to_settle: String,
    },
    /// The book leaves the design open, and the file did not start from the stub.
    OwnDesign,

    // About sicp-run.
    /// The file uses something that another Scheme has, and this one lacks.
    OurLimit(String),

    // From the description's own helpers.
    Help(String),
    Guess {
        why: String,
        how_to_settle: String,
    },
}

/// Why a failure may not be the student's, and what they can do to get a sure verdict.
pub struct Doubt {
    pub why: String,
    pub how_to_settle: String,
}

impl Assumption {
    pub fn note(&self) -> String {
        match self {
            Assumption::File { exercise, .. } => {
                format!("the file was taken for exercise {exercise}, though it does not say so")
            }
            Assumption::Parts(count) => {
                format!("{count} files named for the exercise were loaded together")
            }
            Assumption::PassageLeftOut(line) => format!(
                "the file as a whole cannot be read, so the passage that starts on line {line} \
                 was left out"
            ),
            Assumption::RestLeftOut(place) => {
                format!(
                    "the text from {place} on was not checked: it changes what stands before it"
                )
            }
            Assumption::RestMayBeAnotherPart(place) => {
                format!("the answer passes without the text from {place} on")
            }
            Assumption::Supplied { names, line } => {
                let how = match line {
                    Some(line) => format!("start it with {line}"),
                    None => "copy that from the stub".into(),
                };
                format!("not in the file, so supplied: {}. To run the file, {how}", listed(names))
            }
            Assumption::Definition { taken, header } => format!("{taken} was taken for `{header}`"),
            Assumption::Rival { rival, .. } => format!("`{rival}` was not taken for the answer"),
            Assumption::Variant { tried, .. } => {
                let example =
                    tried.as_ref().map_or(String::new(), |call| format!(", as in {call}"));
                format!("it was tried in another way than the stub's{example}")
            }
            Assumption::Interface { .. } => {
                "it was called as if it had the stub's parameters".into()
            }
            Assumption::OwnDesign => "the file was tried as if it had started from the stub".into(),
            Assumption::Skipped(note)
            | Assumption::OurLimit(note)
            | Assumption::Help(note)
            | Assumption::Guess { why: note, .. } => note.clone(),
        }
    }

    /// The doubt that this casts on an outcome other than a pass. Help that is no guess casts none.
    pub fn doubt(&self, outcome: &Outcome) -> Option<Doubt> {
        let doubt =
            |why: &str, how: &str| Some(Doubt { why: why.into(), how_to_settle: how.into() });
        let lacks_a_name = !outcome.lacking.is_empty();
        match self {
            Assumption::OurLimit(_) => doubt(
                "sicp-run cannot run this as another Scheme would",
                "write the answer with what sicp-run has",
            ),
            Assumption::OwnDesign => doubt(
                "this file did not start from the stub, whose design is the only one that the \
                 check knows",
                "start from the exercise's stub, and keep its names",
            ),
            Assumption::PassageLeftOut(_) if lacks_a_name => {
                doubt("the answer may need a passage that cannot be read", "mend that passage")
            }
            // What is not there is not there, whatever was guessed about the rest.
            _ if outcome.ending == Ending::Unfinished => None,

            Assumption::File { exercise, stub } => doubt(
                "this may be for another exercise. If it is for this one",
                &format!(
                    "call the file {stub}, or write `;; Exercise {exercise}` above the answer"
                ),
            ),
            Assumption::Parts(_) => {
                doubt("the files may not belong together", "put the whole answer in one file")
            }
            Assumption::RestMayBeAnotherPart(_) => doubt(
                "a later part may have replaced the one that is checked",
                "give the later definitions names of their own",
            ),
            Assumption::Definition { taken, header } => doubt(
                &format!("it is not clear which is the answer. If it is {taken}"),
                &format!("write the answer as `{header}`"),
            ),
            Assumption::Rival { name, rival } => doubt(
                &format!("it is not clear whether `{name}` or `{rival}` is the answer"),
                &format!("remove `{name}`, and give your answer that name"),
            ),
            Assumption::Interface { how_to_settle } | Assumption::Variant { how_to_settle, .. } => {
                doubt(
                    "it is not clear how the answer is to be called. As it was tried",
                    how_to_settle,
                )
            }
            Assumption::Guess { how_to_settle, .. } => {
                doubt("the check may have misread the answer. As it was tried", how_to_settle)
            }
            Assumption::PassageLeftOut(_)
            | Assumption::RestLeftOut(_)
            | Assumption::Skipped(_)
            | Assumption::Supplied { .. }
            | Assumption::Help(_) => None,
        }
    }
}
