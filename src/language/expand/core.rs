//! The core language: the few forms to which every other is reduced.
//!
//! Names are resolved: a local is its `Variable`, a global is its cell. The `Cell` fields
//! are notes that are added later, most of them by the compiler.

use std::cell::Cell;
use std::rc::Rc;

use crate::language::read::Syntax;
use crate::language::source::{Span, Symbol, deeper};

/// The number of a global variable's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlobalId(pub u32);

impl GlobalId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Default)]
pub enum Kind {
    #[default]
    Unspecified,
    /// The datum, and its place among the constants once it has one.
    Quote(Syntax, Cell<Option<u32>>),
    Local(Rc<Variable>),
    Global(GlobalId),
    SetLocal(Rc<Variable>, Box<Expr>),
    SetGlobal(GlobalId, Box<Expr>),
    /// Stands only among the statements of the variable's own block.
    DefineLocal(Rc<Variable>, Box<Expr>),
    DefineGlobal(GlobalId, Box<Expr>),
    If(Box<[Expr; 3]>),
    Or(Box<[Expr; 2]>),
    /// A sequence is never empty.
    Sequence(Vec<Expr>),
    Lambda(Rc<Lambda>),
    Let(Vec<Expr>, Rc<Block>),
    Call(Box<Expr>, Vec<Expr>),
}

/// The body of a `lambda` or a `let`. Each time it runs, it has one frame of the book's
/// environment model, holding its parameters and then its inner definitions.
pub struct Block {
    pub variables: Vec<Rc<Variable>>,
    pub parameters: usize,
    /// There is always at least one.
    pub statements: Vec<Expr>,
    /// 1 for a block at top level, 2 for one inside that, and so on.
    pub level: usize,
    pub in_library: bool,
    /// What its frames know it by.
    pub number: Cell<u32>,
    /// A program could tell if the frame were not really made.
    pub needs_frame: Cell<bool>,
}

pub struct Lambda {
    pub name: Cell<Option<Symbol>>,
    /// The last parameter takes the remaining arguments as a list.
    pub variadic: bool,
    pub block: Rc<Block>,
    pub span: Span,
    /// What its closures know it by.
    pub number: Cell<Option<u32>>,
}

#[derive(Debug)]
pub struct Variable {
    pub name: Symbol,
    /// Where it is bound.
    pub span: Span,
    /// The level of its block, and its place there: its lexical address (section 5.5.6).
    pub level: usize,
    pub index: usize,
    /// It is assigned, or may be read before it is defined, so no copy of it can be trusted.
    pub unstable: Cell<bool>,
    /// It names an inner procedure that needs no closure, and this is that routine.
    pub lifted: Cell<Option<u32>>,
}

impl Expr {
    pub fn new(kind: Kind, span: Span) -> Expr {
        Expr { kind, span }
    }

    pub fn quote(datum: Syntax) -> Expr {
        let span = datum.span;
        Expr::new(Kind::Quote(datum, Cell::new(None)), span)
    }

    pub fn call(operator: Expr, operands: Vec<Expr>, span: Span) -> Expr {
        Expr::new(Kind::Call(Box::new(operator), operands), span)
    }

    pub fn branch(test: Expr, consequent: Expr, alternative: Expr, span: Span) -> Expr {
        Expr::new(Kind::If(Box::new([test, consequent, alternative])), span)
    }

    pub fn sequence(statements: Vec<Expr>, span: Span) -> Expr {
        match <[Expr; 1]>::try_from(statements) {
            Ok([only]) => only,
            Err(none) if none.is_empty() => Expr::new(Kind::Unspecified, span),
            Err(statements) => Expr::new(Kind::Sequence(statements), span),
        }
    }

    /// Lets a procedure be known by the name that it is first bound to.
    pub fn christened(self, name: Symbol) -> Expr {
        if let Kind::Lambda(lambda) = &self.kind {
            lambda.name.set(Some(name));
        }
        self
    }

    /// The expressions directly inside this one.
    pub fn children(&self) -> impl Iterator<Item = &Expr> {
        use std::slice::from_ref;
        let (first, rest): (&[Expr], &[Expr]) = match &self.kind {
            Kind::Unspecified | Kind::Quote(..) | Kind::Local(_) | Kind::Global(_) => (&[], &[]),
            Kind::SetLocal(_, value)
            | Kind::DefineLocal(_, value)
            | Kind::SetGlobal(_, value)
            | Kind::DefineGlobal(_, value) => (from_ref(value), &[]),
            Kind::If(parts) => (&parts[..], &[]),
            Kind::Or(parts) => (&parts[..], &[]),
            Kind::Sequence(statements) => (statements, &[]),
            Kind::Lambda(lambda) => (&lambda.block.statements, &[]),
            Kind::Let(values, block) => (values, &block.statements),
            Kind::Call(operator, operands) => (from_ref(operator), operands),
        };
        first.iter().chain(rest)
    }

    /// This expression and every one inside it.
    pub fn parts(&self) -> impl Iterator<Item = &Expr> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.children());
            Some(next)
        })
    }

    /// If this is `(define (f ...) ...)` in a body, gives `f` and its procedure.
    pub fn inner_procedure(&self) -> Option<(&Rc<Variable>, &Rc<Lambda>)> {
        let Kind::DefineLocal(variable, value) = &self.kind else { return None };
        if let Kind::Lambda(lambda) = &value.kind { Some((variable, lambda)) } else { None }
    }
}

impl Block {
    pub fn binds(&self, variable: &Variable) -> bool {
        self.variables.get(variable.index).is_some_and(|own| std::ptr::eq(&**own, variable))
    }
}

impl Lambda {
    pub fn required(&self) -> usize {
        self.block.parameters - usize::from(self.variadic)
    }

    /// `k positions`, or `first . rest`.
    pub fn parameter_list(&self) -> String {
        let parameters = &self.block.variables[..self.block.parameters];
        let mut words: Vec<String> = parameters.iter().map(|p| p.name.to_string()).collect();
        if self.variadic {
            words.insert(self.required(), ".".into());
        }
        words.join(" ")
    }
}

impl Drop for Expr {
    fn drop(&mut self) {
        deeper(|| self.kind = Kind::Unspecified);
    }
}
