//! Calls in progress, as an error report lists them.

use std::rc::Rc;

use super::Runtime;
use crate::language::expand::core::{Lambda, Variable};
use crate::language::heap::Value;
use crate::language::source::{Span, Symbol};

/// A call in progress. Its values are good until something next runs.
#[derive(Clone)]
pub struct Call {
    /// `None` for a top-level form.
    pub lambda: Option<Rc<Lambda>>,
    /// The expression that it is evaluating.
    pub span: Span,
    /// The text of the procedure, or of the top-level form.
    pub within: Span,
    /// One for each parameter, and unassigned where it is not known.
    pub arguments: Vec<Value>,
    /// The first frame of the expression's environment, if every frame of that was really made.
    pub frame: Option<Value>,
}

/// The calls in progress that are at one expression.
#[derive(Clone)]
pub struct Place {
    pub latest: Call,
    pub first: Call,
    pub count: u64,
    /// The earlier a place's first call began, the greater its age is.
    pub age: usize,
}

impl Call {
    /// `arguments` are what its parameters hold. A parameter that `set!` may have changed is no
    /// longer known to hold its argument.
    pub fn new(
        lambda: &Rc<Lambda>,
        span: Span,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Call {
        let known = |(parameter, value): (&Rc<Variable>, Value)| {
            if parameter.unstable.get() { Value::UNASSIGNED } else { value }
        };
        let parameters = &lambda.block.variables[..lambda.block.parameters];
        Call {
            lambda: (lambda.block.level > 0).then(|| lambda.clone()),
            span,
            within: lambda.span,
            arguments: parameters.iter().zip(arguments).map(known).collect(),
            frame: None,
        }
    }

    pub fn at_top_level(span: Span, frame: Value) -> Call {
        Call { lambda: None, span, within: span, arguments: Vec::new(), frame: Some(frame) }
    }

    /// The call whose environment starts with `frame`, unless it has not made its own frame yet.
    pub fn in_frame(
        runtime: &Runtime,
        lambda: &Rc<Lambda>,
        span: Span,
        frame: Value,
    ) -> Option<Call> {
        if lambda.block.level == 0 {
            return Some(Call::at_top_level(span, frame));
        }
        let mut own = frame;
        while !Rc::ptr_eq(runtime.block_of(own)?, &lambda.block) {
            own = runtime.heap.enclosing_frame(own);
        }
        let call = Call::new(lambda, span, runtime.heap.variables(own).iter().copied());
        Some(Call { frame: Some(frame), ..call })
    }

    pub fn name(&self) -> Option<Symbol> {
        self.lambda.as_ref()?.name.get()
    }
}
