//! Everything that can go wrong, each with its message. `thiserror` writes the code to show them.

use std::path::PathBuf;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    // Errors in reading a program.
    #[error("cannot read {0:.40?}: it is not a name, a whole number or a string")]
    Unreadable(String),
    #[error("there is a `)` that closes nothing")]
    UnexpectedClose,
    #[error("the text ends inside an expression; is a `)` missing?")]
    Unfinished,
    #[error("lists are nested more than {0} deep")]
    NestedTooDeeply(usize),

    // Errors in evaluating it. `.80` cuts a long value short.
    #[error("expected {0}, but found {1:.80}")]
    Malformed(&'static str, String),
    #[error("`{0}` is not defined")]
    Unbound(String),
    #[error("{0:.80} is not a procedure")]
    NotAProcedure(String),
    #[error("`{0}` takes {1} argument(s), but got {2}")]
    Arity(String, usize, usize),
    #[error("the recursion is more than {0} deep; does it ever end?")]
    RecursionTooDeep(usize),

    // Errors in a primitive. `apply` adds its name and its arguments.
    #[error("`{0}` failed on the arguments {1:.80}: {2}")]
    InPrimitive(&'static str, String, Box<Error>),
    #[error("it takes {0} argument(s)")]
    Count(usize),
    #[error("it needs {0}")]
    Needs(&'static str),
    #[error("the number does not fit in 64 bits")]
    Overflow,
    #[error("division by zero")]
    DivisionByZero,

    // Errors from the world outside.
    #[error("cannot load {0}: {1}")]
    Load(PathBuf, std::io::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] std::io::Error),
    #[error("cannot read the input: {0}")]
    Input(#[from] rustyline::error::ReadlineError),

    /// Any of those, with the file and the line of the top-level expression that met it.
    #[error("{0}:{1}: {2}")]
    At(PathBuf, usize, Box<Error>),
}

impl Error {
    /// Adds a place, unless the error already has one in a file that this file loaded.
    pub fn at(self, file: PathBuf, line: usize) -> Error {
        match self {
            Error::At(..) => self,
            _ => Error::At(file, line, Box::new(self)),
        }
    }
}
