//! A fault's cause, in one sentence.

use super::{Arity, Cause, Fault, Runtime};
use crate::language::heap::Value;
use crate::language::source::{Symbol, counted};

impl Runtime {
    /// `called` is what the user called. It stands for a primitive that only the library knows.
    pub fn describe(&self, fault: &Fault, called: Option<Symbol>) -> String {
        let primitive = fault.primitive.as_ref().map(|call| self.primitives[call.number].name);
        let public = primitive.filter(|name| !name.starts_with('%')).map(Symbol::new);
        let who = public.or(called).map_or("this".into(), |name| format!("`{name}`"));

        match &fault.cause {
            Cause::Unbound(name) if name.text().starts_with("#:") => {
                format!(
                    "`{name}` is a keyword of Racket's, and there are no keyword arguments here"
                )
            }
            Cause::OutOfReach(name) => {
                format!(
                    "`eval` sees only the global environment, so it cannot use the local `{name}`"
                )
            }
            Cause::Unbound(name) => format!("`{name}` is not defined"),
            Cause::Unassigned(name) => {
                format!("`{name}` is used before its definition has given it a value")
            }
            Cause::NotAProcedure(value) => {
                format!("{} is not a procedure, so it cannot be called", self.brief(*value, 80))
            }
            Cause::Arity { callee, given } => self.wrong_count(*callee, *given),
            Cause::WrongType { needs, got } => {
                format!("{who} needs {needs}, but got {}", self.brief(*got, 80))
            }
            Cause::Complaint(text) => format!("{who} {text}"),
            Cause::Raised(message) | Cause::TooDeep(message) => message.clone(),
            Cause::TooLarge => {
                "this procedure has more than 65,000 variables and operands in use at once".into()
            }
            Cause::NeedsMachine(what) => format!("the plain evaluator leaves out {what}"),
            Cause::Escape { .. } => {
                "the plain evaluator leaves out going back into a continuation, as `amb` does"
                    .into()
            }
            Cause::Reported(error) | Cause::Malformed(error) => error.message.clone(),
            Cause::NoInputYet => format!("{who} has no input yet"),
            Cause::EndOfInput => "the program came to the end of its input".into(),
            Cause::Stop(stop) => stop.to_string(),
            Cause::Output(error) => format!("cannot write the output: {error}"),
            Cause::Exit(status) => format!("the program exited with status {status}"),
        }
    }

    /// How many arguments a procedure takes, and its parameters as they are written.
    pub fn signature(&self, procedure: Value) -> Option<(Arity, String)> {
        if let Some(number) = procedure.as_primitive() {
            let primitive = self.primitives[number];
            return Some((primitive.arity, primitive.parameters.into()));
        }
        let lambda = self.lambda_of(procedure)?;
        Some((Arity::of(lambda), lambda.parameter_list()))
    }

    /// "`safe?` takes 2 arguments (k positions), but got 1".
    fn wrong_count(&self, callee: Value, given: usize) -> String {
        let name = match self.procedure_name(callee) {
            Some(name) => format!("`{name}`"),
            None => "this procedure".into(),
        };
        let (Arity { least, most }, parameters) = self.signature(callee).unwrap_or_default();
        let takes = match most {
            0 => "0 arguments".into(),
            usize::MAX => format!("at least {} ({parameters:.200})", counted(least, "argument")),
            _ if most == least => format!("{} ({parameters:.200})", counted(least, "argument")),
            _ => format!("{least} to {most} arguments ({parameters:.200})"),
        };
        format!("{name} takes {takes}, but got {given}")
    }
}
