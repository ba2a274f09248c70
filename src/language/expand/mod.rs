//! Syntax to core forms: resolves every name, checks the shape of special forms, and expands
//! derived forms and macros.
//!
//! No name is reserved. Whatever a form needs from the library it takes from the library's own
//! namespace, where a student's definitions cannot reach.

mod binding;
mod body;
mod conditional;
pub mod core;
mod form;
mod optional;
pub mod outline;
mod quasiquote;
mod rehearsal;
mod rules;
mod special;
mod structure;

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::core::{Block, Expr, GlobalId, Kind, Variable};
use crate::language::read::{Datum, Dialect, Name, Namespace, Syntax};
use crate::language::source::{Diagnostic, MAX_NESTING, Result, Span, Symbol, deeper};
use form::Form;
pub use form::SpecialForm;
use outline::{Binding, Defined, Definition, Mention, Outline, Referent};
pub use rehearsal::rehearse;
pub use rules::Macro;
pub use special::SPECIAL_FORMS;

/// How many forms the macros in one top-level form may make.
const MAX_EXPANSION: usize = 5_000_000;
/// The most memory that one of those forms takes while it is expanded.
const BYTES_PER_FORM: usize = 160;

#[derive(Clone)]
pub enum Meaning {
    Local(Rc<Variable>),
    Global(GlobalId),
    Special(&'static SpecialForm),
    Macro(Rc<Macro>),
    /// A variable of a call that a debugger has paused. These operands say where it is kept.
    Paused(Rc<[Syntax]>),
}

/// Where and why a global name is looked up.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    AtTopLevel,
    InBlock,
}

/// The global names, as the expander needs them.
pub trait Globals {
    /// The special form or the macro that a name stands for, if it is no variable.
    fn keyword(&mut self, namespace: Namespace, name: Symbol, place: Use) -> Option<Meaning>;
    /// A name that means nothing yet gets a cell, to be defined later.
    fn variable(&mut self, namespace: Namespace, name: Symbol) -> GlobalId;
    /// Makes the name a variable, whatever it was.
    fn define(&mut self, namespace: Namespace, name: Symbol) -> GlobalId;
    fn define_macro(&mut self, namespace: Namespace, name: Symbol, rules: Rc<Macro>);
    /// The program will make promises, so it will need `force` even if it never names it.
    fn expect_promises(&mut self) {}
    fn max_memory(&self) -> usize;
    fn dialect(&self) -> Dialect;
}

pub fn expand(
    form: &Syntax,
    namespace: Namespace,
    globals: &mut dyn Globals,
) -> Result<(Expr, Outline)> {
    expand_among(Vec::new(), form, namespace, globals)
}

/// The same, where these names have these meanings, as if the form stood in their scope.
pub fn expand_among(
    locals: Vec<(Symbol, Meaning)>,
    form: &Syntax,
    namespace: Namespace,
    globals: &mut dyn Globals,
) -> Result<(Expr, Outline)> {
    let mut expander = Expander::new(form, namespace, globals);
    expander
        .locals
        .extend(locals.into_iter().map(|(name, meaning)| (Name::plain(name), vec![(1, meaning)])));
    Ok((expander.top_level()?, expander.outline))
}

pub struct Expander<'a> {
    globals: &'a mut dyn Globals,
    namespace: Namespace,
    /// For each name, its meanings with their levels, innermost last.
    locals: FxHashMap<Name, Vec<(usize, Meaning)>>,
    scopes: Vec<Scope>,
    nesting: usize,
    /// How much work macros have caused.
    expansion: usize,
    max_expansion: usize,
    outline: Outline,
    /// The innermost form that is being expanded, and how many procedures it is inside.
    place: Span,
    procedures: usize,
    is_rehearsal: bool,
}

#[derive(Default)]
struct Scope {
    span: Span,
    names: Vec<Name>,
    variables: Vec<Rc<Variable>>,
}

impl<'a> Expander<'a> {
    fn new(form: &Syntax, namespace: Namespace, globals: &'a mut dyn Globals) -> Expander<'a> {
        Expander {
            max_expansion: MAX_EXPANSION.min(globals.max_memory() / BYTES_PER_FORM),
            globals,
            namespace,
            locals: FxHashMap::default(),
            scopes: Vec::new(),
            nesting: 0,
            expansion: 0,
            outline: Outline::of(form, namespace),
            place: form.span,
            procedures: 0,
            is_rehearsal: false,
        }
    }

    fn top_level(&mut self) -> Result<Expr> {
        let expr = self.expression(&self.outline.form.clone())?;
        self.outline.is_one_definition = self.outline.defined_names().count() == 1
            && matches!(expr.kind, Kind::DefineGlobal(..) | Kind::Unspecified);
        Ok(expr)
    }

    fn expression(&mut self, form: &Syntax) -> Result<Expr> {
        let expr = self.nested(form.span, |this| match &form.datum {
            Datum::Name(name) => this.variable(name, form.span),
            Datum::List(items) if !items.is_empty() => match this.keyword(&items[0]) {
                Some(Meaning::Special(special)) => {
                    (special.expand)(this, Form { special, operands: &items[1..], span: form.span })
                }
                Some(Meaning::Macro(rules)) => {
                    let expansion = this.apply_macro(&rules, form)?;
                    this.expression(&expansion)
                }
                _ => {
                    Ok(Expr::call(this.expression(&items[0])?, this.each(&items[1..])?, form.span))
                }
            },
            Datum::Dotted(_) => {
                Err(Diagnostic::syntax("a combination cannot have a dot in it", form.span)
                    .with_help("to make a pair, use `cons` or put a ' in front"))
            }
            _ => Ok(Expr::quote(form.clone())),
        });
        match expr {
            Err(_) if self.is_rehearsal => Ok(Expr::new(Kind::Unspecified, form.span)),
            expr => expr,
        }
    }

    fn each(&mut self, forms: &[Syntax]) -> Result<Vec<Expr>> {
        forms.iter().map(|form| self.expression(form)).collect()
    }

    /// Goes one level into a form. The parser has limited what people write, so only a macro
    /// can run into these limits.
    fn nested<T>(&mut self, span: Span, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expansion += usize::from(self.expansion > 0);
        if self.nesting > 2 * MAX_NESTING || self.expansion > self.max_expansion {
            return Err(Diagnostic::syntax(
                "the expansion of this macro does not end, or is too large",
                span,
            )
            .with_help("a macro that uses itself needs a rule that does not"));
        }
        let scopes = self.scopes.len();
        let outer = std::mem::replace(&mut self.place, span);
        self.nesting += 1;
        let result = deeper(|| inside(self));
        self.nesting -= 1;
        self.place = outer;
        // An error leaves scopes open, and a rehearsal goes on after it.
        while self.scopes.len() > scopes {
            self.close_scope(0, Vec::new());
        }
        result
    }

    fn variable(&mut self, name: &Name, span: Span) -> Result<Expr> {
        let symbol = name.symbol;
        match self.mention(name, span, false) {
            Meaning::Local(variable) => Ok(Expr::new(Kind::Local(variable), span)),
            Meaning::Paused(place) => {
                let operands = self.each(&place)?;
                Ok(self.call_library("%variable", operands, span))
            }
            Meaning::Global(cell) => Ok(Expr::new(Kind::Global(cell), span)),
            Meaning::Special(_) | Meaning::Macro(_) => {
                let message =
                    format!("`{symbol}` is a special form, so it cannot be used as a value");
                Err(Diagnostic::syntax(message, span).with_help(match &*symbol.text() {
                    "or" | "and" => format!("pass a procedure: (lambda (a b) ({symbol} a b))"),
                    _ => format!("it belongs just after an opening parenthesis: ({symbol} ...)"),
                }))
            }
        }
    }

    /// What a name means here, which is noted in the outline.
    fn mention(&mut self, name: &Name, span: Span, is_assigned: bool) -> Meaning {
        let found = self.local(name, usize::MAX);
        let namespace = found.as_ref().err().copied().unwrap_or(self.namespace);
        let meaning = found.ok().or_else(|| self.global_keyword(namespace, name));
        let meaning = meaning
            .unwrap_or_else(|| Meaning::Global(self.globals.variable(namespace, name.symbol)));

        let means = match &meaning {
            Meaning::Local(variable) => Referent::Local(variable.span),
            Meaning::Global(_) => Referent::Global,
            Meaning::Special(special) => Referent::Special(special.name),
            Meaning::Macro(_) => Referent::Macro,
            Meaning::Paused(_) => Referent::PAUSED,
        };
        let is_deferred = self.procedures > 0;
        self.outline.mentions.push(Mention {
            name: name.symbol,
            span,
            means,
            namespace,
            is_assigned,
            is_deferred,
        });
        meaning
    }

    fn global_keyword(&mut self, namespace: Namespace, name: &Name) -> Option<Meaning> {
        let place = if self.scopes.is_empty() { Use::AtTopLevel } else { Use::InBlock };
        self.globals.keyword(namespace, name.symbol, place)
    }

    /// What `name` means in the outermost `depth` scopes, or else the namespace to look in.
    fn local(&self, mut name: &Name, mut depth: usize) -> std::result::Result<Meaning, Namespace> {
        let mut namespace = self.namespace;
        loop {
            let meanings = self.locals.get(name).into_iter().flatten();
            if let Some((_, meaning)) = meanings.rev().find(|(level, _)| *level <= depth) {
                return Ok(meaning.clone());
            }
            let (original, home) = name.renames.as_deref().ok_or(namespace)?;
            (name, namespace, depth) = (original, home.namespace, depth.min(home.depth));
        }
    }

    /// The special form or the macro that `head` names, if it names one.
    fn keyword(&mut self, head: &Syntax) -> Option<Meaning> {
        let name = head.name()?;
        let is_keyword = match self.local(name, usize::MAX) {
            Ok(meaning) => matches!(meaning, Meaning::Macro(_)),
            Err(namespace) => self.global_keyword(namespace, name).is_some(),
        };
        is_keyword.then(|| self.mention(name, head.span, false))
    }

    fn note_definition(&mut self, name: Symbol, span: Span, gives: Defined) {
        let is_global = self.scopes.is_empty();
        self.outline.definitions.push(Definition { name, span, gives, is_global });
    }

    /// Whether `form` is `else`, `=>` or the like, and not a local variable of that name.
    fn is_word(&self, form: &Syntax, word: &str) -> bool {
        form.is(word) && form.name().is_some_and(|name| self.local(name, usize::MAX).is_err())
    }

    fn call_library(&mut self, name: &str, operands: Vec<Expr>, span: Span) -> Expr {
        let cell = self.globals.variable(Namespace::LIBRARY, Symbol::new(name));
        Expr::call(Expr::new(Kind::Global(cell), span), operands, span)
    }

    fn open_scope(&mut self) {
        self.scopes.push(Scope { span: self.place, ..Scope::default() });
    }

    fn close_scope(&mut self, parameters: usize, statements: Vec<Expr>) -> Rc<Block> {
        let level = self.scopes.len();
        let Scope { names, variables, .. } = self.scopes.pop().unwrap_or_default();
        for name in names {
            self.locals.get_mut(&name).and_then(Vec::pop);
        }

        Rc::new(Block {
            variables,
            parameters,
            statements,
            level,
            in_library: self.namespace == Namespace::LIBRARY,
            number: Cell::new(0),
            needs_frame: Cell::new(false),
        })
    }

    /// Adds a variable to the innermost scope, without yet giving it a name.
    fn new_variable(&mut self, name: Symbol, span: Span) -> Rc<Variable> {
        let level = self.scopes.len();
        let variables = &mut self.scopes[level - 1].variables;
        let (unstable, lifted) = Default::default();
        let variable =
            Rc::new(Variable { name, span, level, index: variables.len(), unstable, lifted });
        variables.push(variable.clone());
        variable
    }

    fn bind(&mut self, name: &Name, meaning: Meaning) {
        let level = self.scopes.len();
        self.scopes[level - 1].names.push(name.clone());
        self.locals.entry(name.clone()).or_default().push((level, meaning));
    }

    /// Adds a variable to the innermost scope, under the name that is written at `span`.
    fn declare(&mut self, name: &Name, span: Span, is_defined: bool) -> Rc<Variable> {
        let variable = self.new_variable(name.symbol, span);
        self.bind(name, Meaning::Local(variable.clone()));
        let scope = self.scopes[variable.level - 1].span;
        self.outline.bindings.push(Binding { name: name.symbol, span, scope, is_defined });
        variable
    }

    fn declared_here(&self, name: &Name) -> Option<Rc<Variable>> {
        match self.locals.get(name)?.last()? {
            (level, Meaning::Local(variable)) if *level == self.scopes.len() => {
                Some(variable.clone())
            }
            _ => None,
        }
    }
}
