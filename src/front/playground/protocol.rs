//! What the page and the interpreter say to each other, as JSON.
//!
//! `web/glue` reads this file too, and writes the page's types from it. So it uses nothing else in
//! this crate.

use serde::{Deserialize, Serialize};

/// Each of these types is named as JavaScript would name it, and has its TypeScript.
macro_rules! shared {
    ($direction:ident: $($item:item)*) => {$(
        #[derive($direction)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

shared! { Deserialize:
    /// A request, and the state of the page that it is to be answered in.
    pub struct Order {
        pub request: Request,
        /// Each name, and its text.
        pub files: Vec<(String, String)>,
        /// The one that is open.
        pub exercise: String,
        /// The procedures to pause at.
        pub breaks: Vec<String>,
        /// Each of those that has a condition, with its text.
        pub conditions: Vec<(String, String)>,
        /// The REPL is this many characters wide.
        pub width: usize,
    }

    #[serde(tag = "method", rename_all_fields = "camelCase")]
    pub enum Request {
        Run { file: String },
        /// Each form has the file for whose sake it was run, unless it was typed.
        Restore { file: String, forms: Vec<(String, Option<String>)> },
        Enter { entry: String },
        /// If there is no line, the input has ended.
        Input { line: Option<String> },
        Solutions { size: usize },
        Search { size: usize },
        /// If there is a file, it is first run over a copy of the definitions.
        Steps { expression: String, is_normal: bool, file: Option<String> },
        /// Calls `queens` at the REPL, where it can pause.
        Queens { size: usize },
        /// The folder has the names of the files that would be handed in.
        Check { file: String, folder: Vec<String> },
        Mark { exercises: Vec<String>, folder: Vec<String> },
        /// The tests ask this, to find where a file of `tests/language/` does not do what it
        /// expects.
        Expectations { file: String },
    }
}

shared! { Serialize:
    /// What happens while a request is answered. The last is the reply.
    #[serde(tag = "kind")]
    pub enum Event {
        Value { text: String },
        Warning { problem: Problem },
        Picture { svg: String, description: String },
        File { name: String, text: String },
        /// The journal's forms from one on, as `Restore` takes them. One with no text cannot be
        /// done again.
        Kept { header: String, from: usize, forms: Vec<(Option<String>, Option<String>)> },
        Reply { reply: Box<Reply> },
    }

    pub struct Reply {
        pub value: Option<Answer>,
        pub problem: Option<Problem>,
        /// The program has paused in `read`.
        pub is_waiting: bool,
        /// It has been given only a part of what it is to read.
        pub is_mid_datum: bool,
        /// It has paused in the debugger.
        pub pause: Option<Pause>,
        /// Definitions or data may not be as they were.
        pub has_changed: bool,
        /// A form has changed something, and so is in the journal.
        pub has_kept: bool,
        /// The files that the REPL has loaded for this request.
        pub loaded: Vec<String>,
        /// The files that the present definitions come from, and `null` if some were typed.
        pub causes: Vec<Option<String>>,
        pub breaks: Vec<String>,
        pub conditions: Vec<(String, String)>,
        /// The user can use these names now, beside the predefined ones.
        pub names: Vec<String>,
    }

    /// An answer has the name of its request's method.
    pub enum Answer {
        Solutions(Solutions),
        Search(Search),
        Steps(Steps),
        Check(Verdict),
        Mark(Vec<Tick>),
        Expectations(Vec<String>),
    }

    pub struct Problem {
        pub kind: ProblemKind,
        pub message: String,
        pub help: Option<String>,
        /// All of it, as the terminal shows it.
        pub text: String,
        pub place: Option<Place>,
    }

    pub enum ProblemKind {
        Error,
        Warning,
        Stopped,
        Exited,
    }

    /// Part of one line of a file. `text` is that line as it was when it ran.
    pub struct Place {
        pub file: String,
        pub line: usize,
        pub text: String,
        pub from: usize,
        pub to: usize,
    }

    pub struct Pause {
        /// The words before the chosen call, such as "Paused in".
        pub opening: String,
        /// Innermost first, from the one with the number `first`.
        pub calls: Vec<Call>,
        pub first: usize,
        pub chosen: usize,
        pub has_more_calls: bool,
        /// Each name, and its value.
        pub variables: Vec<(String, String)>,
        /// This is the environment diagram in SVG, if the frames were kept.
        pub diagram: Option<String>,
        pub can_go_on: bool,
    }

    pub struct Call {
        pub text: String,
        pub place: Option<Place>,
    }

    /// A row and a column, from 1.
    pub struct Square(pub usize, pub usize);

    pub struct Board {
        pub size: usize,
        pub queens: Vec<Square>,
        pub attack: Option<(Square, Square)>,
    }

    pub struct Solutions {
        pub count: usize,
        pub expected: usize,
        pub boards: Vec<Board>,
    }

    pub struct Candidate {
        pub board: Board,
        pub caption: String,
        pub call: String,
        pub result: String,
        pub is_kept: bool,
        /// The queens' rule would have given the other answer.
        pub differs: bool,
    }

    pub struct Search {
        pub candidates: Vec<Candidate>,
        pub is_cut: bool,
        pub failure: Option<Problem>,
    }

    pub struct StepLine {
        pub definitions: Vec<String>,
        pub before: String,
        pub part: String,
        pub after: String,
        pub rule: Option<String>,
    }

    pub struct Steps {
        pub lines: Vec<StepLine>,
        pub left_out: usize,
        pub ending: Option<String>,
        pub totals: Option<String>,
        /// The first error in the program, if that has left all its definitions in place.
        pub program_error: Option<Problem>,
        pub failure: Option<Problem>,
    }

    pub struct Verdict {
        pub verdict: String,
        pub tick: Option<Tick>,
        pub message: String,
        pub notes: Vec<String>,
        pub context: Option<String>,
        pub place: Option<Place>,
        pub board: Option<Board>,
        pub refused_at: Option<usize>,
    }

    /// The point that the folder earns for an exercise.
    pub struct Tick {
        pub exercise: String,
        /// The file with the answer, and all those that were run.
        pub uses: Vec<String>,
    }

    /// What there is before anything has run.
    pub struct Contents {
        pub exercises: Vec<Exercise>,
        pub examples: Vec<Example>,
        pub names: Vec<Predefined>,
        pub commands: Vec<String>,
    }

    pub struct Exercise {
        pub id: String,
        pub summary: String,
        pub has_check: bool,
        /// The name of its stub.
        pub file: String,
        pub hints: Vec<String>,
    }

    /// What `study` keeps in a folder.
    pub struct Bookmark {
        pub place: String,
        /// The exercises with no check that the student has said are done.
        pub done: Vec<String>,
    }

    pub struct Progress {
        pub finished: Vec<String>,
        /// A line for each chapter.
        pub chapters: Vec<String>,
    }

    pub struct Example {
        pub file: String,
        pub text: String,
    }

    pub struct Predefined {
        pub name: String,
        pub usage: String,
        pub help: String,
        pub is_keyword: bool,
    }

    /// A procedure's definition in a text, in units of UTF-16.
    pub struct Procedure {
        pub name: String,
        pub from: usize,
        pub to: usize,
    }
}
