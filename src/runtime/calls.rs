//! Calls in progress, as an error report lists them.

use std::fmt;

use crate::expand::core::Lambda;
use crate::source::{Span, Symbol};

/// Whose code an expression is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    TopLevel,
    Anonymous,
    Named(Symbol),
}

/// A call in progress, or many that are all at the same place.
#[derive(Clone, Copy)]
pub struct Call {
    pub caller: Caller,
    /// The expression that it is evaluating.
    pub span: Span,
    pub count: u64,
}

impl Caller {
    pub fn of(lambda: &Lambda) -> Caller {
        match lambda.name.get() {
            _ if lambda.block.level == 0 => Caller::TopLevel,
            Some(name) => Caller::Named(name),
            None => Caller::Anonymous,
        }
    }

    pub fn name(self) -> Option<Symbol> {
        if let Caller::Named(name) = self { Some(name) } else { None }
    }
}

impl fmt::Display for Caller {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Caller::TopLevel => formatter.write_str("the top level"),
            Caller::Anonymous => formatter.write_str("a lambda"),
            Caller::Named(name) => name.fmt(formatter),
        }
    }
}
