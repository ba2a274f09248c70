//! Why a program stopped. A fault holds values, so it must be put into words before the next
//! collection.

use crate::language::heap::{Stop, Value};
use crate::language::number::NumberError;
use crate::language::source::{Diagnostic, ErrorKind, Symbol};

pub type Result<T> = std::result::Result<T, Fault>;

/// Boxed, so that a `Result` of a value fits in the processor's registers.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
pub struct Details {
    pub cause: Cause,
    pub primitive: Option<FailedCall>,
}

/// The primitive that failed, and its first few arguments.
#[derive(Debug)]
pub struct FailedCall {
    pub number: usize,
    pub arguments: Vec<Value>,
}

#[derive(Debug)]
pub enum Cause {
    Unbound(Symbol),
    Unassigned(Symbol),
    NotAProcedure(Value),
    Arity {
        callee: Value,
        given: usize,
    },
    WrongType {
        needs: Wanted,
        got: Value,
    },
    /// The rest of a sentence that starts with the primitive's name.
    Complaint(String),
    /// The program called `error`.
    Raised(String),
    /// A program of chapter 4 or 5 has found that the one which it runs goes too deep.
    TooDeep(String),
    /// `eval` was given a local environment, and needs this variable of it.
    OutOfReach(Symbol),
    /// A procedure needs more registers than an instruction can name.
    TooLarge,
    /// The program needs something, named here, that the plain evaluator leaves out.
    NeedsMachine(&'static str),
    /// The plain evaluator is on its way out to the call that made this continuation.
    Escape {
        continuation: Value,
        value: Value,
    },
    /// Code that was run by `load` or the like has failed, and that is in words already.
    Reported(Box<Diagnostic>),
    /// The expander has refused what `eval` was given.
    Malformed(Box<Diagnostic>),
    /// The primitive has changed nothing, and can be called again when there is more input.
    NoInputYet,
    /// `read` has come to the end of the input, in a program that has no way to recognise that.
    EndOfInput,
    Stop(Stop),
    Output(std::io::Error),
    Exit(u8),
}

/// What a primitive needed. Hints go by the kinds that have names.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Wanted {
    #[error("a number")]
    Number,
    #[error("an integer")]
    Integer,
    #[error("a pair")]
    Pair,
    #[error("a list")]
    List,
    #[error("{0}")]
    Other(&'static str),
}

impl From<&'static str> for Wanted {
    fn from(description: &'static str) -> Wanted {
        Wanted::Other(description)
    }
}

impl Fault {
    #[cold]
    pub fn needs(needs: impl Into<Wanted>, got: Value) -> Fault {
        Cause::WrongType { needs: needs.into(), got }.into()
    }

    #[cold]
    pub fn complaint(text: impl ToString) -> Fault {
        Cause::Complaint(text.to_string()).into()
    }

    pub fn in_primitive(mut self, number: usize, arguments: &[Value]) -> Fault {
        let arguments = arguments.iter().take(8).copied().collect();
        self.0.primitive = Some(FailedCall { number, arguments });
        self
    }

    pub fn kind(&self) -> ErrorKind {
        match &self.cause {
            Cause::Reported(error) | Cause::Malformed(error) => error.kind,
            Cause::Unbound(name) if name.is_blank() => ErrorKind::Placeholder,
            Cause::Exit(status) => ErrorKind::Exit(*status),
            Cause::EndOfInput => ErrorKind::Exit(0),
            Cause::Stop(Stop::Interrupted) => ErrorKind::Interrupted,
            Cause::Stop(_) | Cause::TooDeep(_) => ErrorKind::Limit,
            _ => ErrorKind::Runtime,
        }
    }

    /// Whether it is the kind of error that a program's own handler may catch.
    pub fn is_catchable(&self) -> bool {
        use Cause::{Escape, NeedsMachine, Output, Reported, Stop};
        !matches!(self.cause, Stop(_) | Output(_) | Reported(_) | Escape { .. } | NeedsMachine(_))
            && !matches!(
                self.kind(),
                ErrorKind::Placeholder | ErrorKind::Limit | ErrorKind::Exit(_)
            )
    }

    pub fn is_too_deep(&self) -> bool {
        matches!(self.cause, Cause::Stop(Stop::Depth) | Cause::TooDeep(_))
    }

    pub fn is_out_of_memory(&self) -> bool {
        matches!(self.cause, Cause::Stop(Stop::Memory))
    }
}

impl From<Box<Diagnostic>> for Fault {
    fn from(error: Box<Diagnostic>) -> Fault {
        Cause::Reported(error).into()
    }
}

impl std::ops::Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl From<Cause> for Fault {
    #[cold]
    fn from(cause: Cause) -> Fault {
        Fault(Box::new(Details { cause, primitive: None }))
    }
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Fault {
        Cause::Stop(stop).into()
    }
}

impl From<NumberError> for Fault {
    fn from(error: NumberError) -> Fault {
        Fault::complaint(error)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Fault {
        match error.kind() {
            // Whoever closed the pipe has read all that they want.
            std::io::ErrorKind::BrokenPipe => Cause::Exit(0).into(),
            _ => Cause::Output(error).into(),
        }
    }
}
