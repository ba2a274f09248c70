//! Why the machine stopped. A fault holds values, so it must be put into words before the
//! next collection.

use super::Machine;
use crate::heap::{Names, Stop, Value};
use crate::number::NumberError;
use crate::source::{Symbol, counted};

pub type Result<T> = std::result::Result<T, Fault>;

/// Boxed, so that a `Result` of a value fits in registers.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
pub struct Details {
    pub cause: Cause,
    /// The primitive that failed, and its first few arguments.
    pub primitive: Option<(usize, Vec<Value>)>,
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
        needs: &'static str,
        got: Value,
    },
    /// The rest of a sentence that starts with the primitive's name.
    Complaint(String),
    /// The program called `error`.
    Raised(String),
    TooLarge,
    Stop(Stop),
    Output(std::io::Error),
    Exit(u8),
}

impl Fault {
    #[cold]
    pub fn needs(needs: &'static str, got: Value) -> Fault {
        Cause::WrongType { needs, got }.into()
    }

    #[cold]
    pub fn complaint(text: impl ToString) -> Fault {
        Cause::Complaint(text.to_string()).into()
    }

    pub(super) fn in_primitive(mut self, number: usize, arguments: &[Value]) -> Fault {
        self.0.primitive = Some((number, arguments.iter().take(8).copied().collect()));
        self
    }

    pub fn describe(&self, machine: &Machine) -> String {
        let who = self
            .primitive
            .as_ref()
            .map_or("this".into(), |(number, _)| format!("`{}`", machine.primitives[*number].name));
        match &self.cause {
            Cause::Unbound(name) => format!("`{name}` is not defined"),
            Cause::Unassigned(name) => {
                format!("`{name}` is used before its definition has given it a value")
            }
            Cause::NotAProcedure(value) => {
                format!("{} is not a procedure, so it cannot be called", machine.brief(*value, 80))
            }
            Cause::Arity { callee, given } => {
                let name = machine
                    .procedure_name(*callee)
                    .map_or("this procedure".into(), |name| format!("`{name}`"));
                let (least, most, parameters) =
                    match (callee.as_primitive(), machine.lambda_of(*callee)) {
                        (Some(number), _) => {
                            let primitive = machine.primitives[number];
                            (primitive.least, primitive.most, primitive.parameters.to_owned())
                        }
                        (_, Some(lambda)) if lambda.variadic => {
                            (lambda.required(), usize::MAX, lambda.parameter_list())
                        }
                        (_, lambda) => lambda
                            .map(|l| (l.required(), l.required(), l.parameter_list()))
                            .unwrap_or_default(),
                    };
                let takes = match most {
                    usize::MAX => format!("at least {}", counted(least, "argument")),
                    _ if most == least => counted(least, "argument"),
                    _ => format!("{least} to {most} arguments"),
                };
                let parameters =
                    if most == 0 { String::new() } else { format!(" ({parameters:.200})") };
                format!("{name} takes {takes}{parameters}, but got {given}")
            }
            Cause::WrongType { needs, got } => {
                format!("{who} needs {needs}, but got {}", machine.brief(*got, 80))
            }
            Cause::Complaint(text) => format!("{who} {text}"),
            Cause::Raised(message) => message.clone(),
            Cause::TooLarge => {
                "this procedure has more than 65,000 variables and operands in use at once".into()
            }
            Cause::Stop(stop) => stop.to_string(),
            Cause::Output(error) => format!("cannot write the output: {error}"),
            Cause::Exit(status) => format!("the program exited with status {status}"),
        }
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
    /// Whoever closed the pipe has read all that they want.
    fn from(error: std::io::Error) -> Fault {
        if error.kind() == std::io::ErrorKind::BrokenPipe {
            Cause::Exit(0)
        } else {
            Cause::Output(error)
        }
        .into()
    }
}
