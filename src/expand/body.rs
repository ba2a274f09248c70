//! Procedures, definitions, and the bodies that hold them.
//!
//! A body is scanned for definitions before any of it is expanded, so that inner
//! definitions see each other (section 4.1.6).

use std::cell::Cell;
use std::rc::Rc;

use super::core::{Expr, Kind, Lambda, Variable};
use super::rules::LocalMacros;
use super::special::Form;
use super::{Expander, Meaning, SpecialForm, Use, rules, structure};
use crate::read::{Datum, Name, Namespace, Syntax};
use crate::source::{Diagnostic, Result, Span};

enum Statement {
    Definition(Rc<Variable>, &'static SpecialForm, Syntax),
    Expression(Syntax),
    /// Those of a `let-syntax` whose definitions belong to the body around it.
    Spliced(LocalMacros, Vec<Statement>),
}

pub(super) fn lambda(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [parameters, body @ ..] = form.operands else { return Err(form.malformed()) };
    let (required, rest) = parameters.split_tail();
    expander.written_procedure(form, required, rest, body)
}

/// A definition that no body has claimed.
pub(super) fn define(expander: &mut Expander, form: Form) -> Result<Expr> {
    let name = defined_name(form)?.symbol;
    if !expander.scopes.is_empty() {
        return Err(form.fault("stands where a value is needed", form.span).with_help(
            "a definition belongs directly in a body; is a `)` missing \
                 before it, or do you need `begin`?",
        ));
    }

    if form.operands[0].name().is_some() {
        // The new value may be made from a predefined one: (define car (wrap car)).
        expander.globals.lookup(expander.namespace, name, Use::AtTopLevel);
    }

    let cell = expander.globals.define(expander.namespace, name);
    let value = expander.defined_value(form)?;
    Ok(Expr::new(Kind::DefineGlobal(cell, Box::new(value)), form.span))
}

/// The `f` of `(define f ...)`, `(define (f x) ...)` or `(define ((f x) y) ...)`.
fn defined_name(form: Form<'_>) -> Result<&Name> {
    let mut target = form.operands.first().ok_or_else(|| form.malformed())?;
    while let [head, ..] = target.split_tail().0 {
        target = head;
    }
    target.name().ok_or_else(|| form.fault("needs a name here", target.span))
}

/// Lets a procedure be known by the name that it is first bound to.
pub(super) fn christen(value: Expr, name: &Name) -> Expr {
    if let Kind::Lambda(lambda) = &value.kind {
        lambda.name.set(Some(name.symbol));
    }
    value
}

impl Expander<'_> {
    pub(super) fn procedure(
        &mut self,
        form: Form,
        required: &[Syntax],
        rest: Option<&Syntax>,
        span: Span,
        body: impl FnOnce(&mut Self) -> Result<Vec<Expr>>,
    ) -> Result<Expr> {
        self.open_scope();
        let parameters = self.declare_parameters(form, required.iter().chain(rest))?;
        let statements = body(self)?;
        let lambda = Lambda {
            name: Cell::new(None),
            variadic: rest.is_some(),
            block: self.close_scope(parameters, statements),
            span,
            number: Cell::new(None),
        };
        Ok(Expr::new(Kind::Lambda(Rc::new(lambda)), span))
    }

    pub(super) fn declare_parameters<'s>(
        &mut self,
        form: Form,
        parameters: impl Iterator<Item = &'s Syntax>,
    ) -> Result<usize> {
        let mut count = 0;
        for parameter in parameters {
            let name =
                parameter.name().ok_or_else(|| form.fault("needs a name here", parameter.span))?;
            if self.declared_here(name).is_some() {
                let message =
                    format!("`{}` is bound twice in this `{}`", name.symbol, form.special.name);
                return Err(Diagnostic::syntax(message, parameter.span));
            }
            self.declare(name);
            count += 1;
        }
        Ok(count)
    }

    fn defined_value(&mut self, form: Form) -> Result<Expr> {
        let value = match form.operands {
            [target, body @ ..] if target.name().is_none() => {
                let mut headers: Vec<&Syntax> =
                    std::iter::successors(Some(target), |header| header.split_tail().0.first())
                        .collect();
                headers.pop();
                self.curried(form, &headers, body)?
            }
            [_] => Expr::new(Kind::Unspecified, form.span),
            [_, value] => self.expression(value)?,
            _ => {
                let name = defined_name(form)?.symbol;
                return Err(form.fault("has more than one value", form.span).with_help(format!(
                    "a procedure's name goes inside the parentheses: (define \
                         ({name} parameter ...) body ...)"
                )));
            }
        };
        Ok(christen(value, defined_name(form)?))
    }

    /// One procedure for each header, the last outermost.
    fn curried(&mut self, form: Form, headers: &[&Syntax], body: &[Syntax]) -> Result<Expr> {
        let (header, inner) = headers.split_last().ok_or_else(|| form.malformed())?;
        let (items, rest) = header.split_tail();
        if inner.is_empty() {
            return self.written_procedure(form, &items[1..], rest, body);
        }
        self.procedure(form, &items[1..], rest, form.span, |this| {
            this.nested(form.span, |this| Ok(vec![this.curried(form, inner, body)?]))
        })
    }

    fn written_procedure(
        &mut self,
        form: Form,
        parameters: &[Syntax],
        rest: Option<&Syntax>,
        body: &[Syntax],
    ) -> Result<Expr> {
        let rewritten = self.without_optionals(parameters, rest, body);
        let (parameters, rest, body) = match &rewritten {
            Some(it) => {
                (&parameters[..it.required], Some(&it.rest), std::slice::from_ref(&it.body))
            }
            None => (parameters, rest, body),
        };
        self.procedure(form, parameters, rest, form.span, |this| this.whole_body(form, body))
    }

    /// If the value can come more than once, the variable is assigned more than once.
    pub(super) fn local_definition(&self, variable: Rc<Variable>, value: Expr, span: Span) -> Expr {
        let is_users = self.namespace != Namespace::LIBRARY;
        if is_users && self.globals.has_continuations() && !matches!(value.kind, Kind::Lambda(_)) {
            variable.unstable.set(true);
        }
        Expr::new(Kind::DefineLocal(variable, Box::new(value)), span)
    }

    pub(super) fn whole_body(&mut self, form: Form, body: &[Syntax]) -> Result<Vec<Expr>> {
        if body.is_empty() {
            return Err(form.fault("has no body", form.span));
        }
        self.body(body, form.span)
    }

    /// The statements of the innermost scope, to which their definitions are added.
    pub(super) fn body(&mut self, forms: &[Syntax], span: Span) -> Result<Vec<Expr>> {
        let parameters = self.scopes.last().map_or(0, |scope| scope.variables.len());
        let mut scanned = Vec::new();
        forms.iter().try_for_each(|form| self.scan(form, parameters, &mut scanned))?;
        let ends_in_value = matches!(scanned.last(), Some(Statement::Expression(_)));
        let mut statements = Vec::new();
        self.expand_scanned(scanned, &mut statements)?;
        if !ends_in_value {
            statements.push(Expr::new(Kind::Unspecified, span));
        }
        Ok(statements)
    }

    fn expand_scanned(
        &mut self,
        scanned: Vec<Statement>,
        statements: &mut Vec<Expr>,
    ) -> Result<()> {
        for statement in scanned {
            match statement {
                Statement::Expression(form) => statements.push(self.expression(&form)?),
                Statement::Definition(variable, special, form) => {
                    let operands = &form.split_tail().0[1..];
                    let span = form.span;
                    let value = self.nested(span, |this| {
                        this.defined_value(Form { special, operands, span })
                    })?;
                    statements.push(self.local_definition(variable, value, span));
                }
                Statement::Spliced(macros, inner) => {
                    self.with_macros(&macros, |this| this.expand_scanned(inner, statements))?
                }
            }
        }
        Ok(())
    }

    /// A definition hides a parameter of the same name, in the whole body.
    fn scan(
        &mut self,
        form: &Syntax,
        parameters: usize,
        scanned: &mut Vec<Statement>,
    ) -> Result<()> {
        let span = form.span;
        let items = form.items().unwrap_or_default();
        self.nested(span, |this| {
            match items.first().and_then(|head| this.keyword(head)) {
                Some(Meaning::Macro(rules)) => {
                    let expansion = this.apply_macro(&rules, form)?;
                    this.scan(&expansion, parameters, scanned)?;
                }
                Some(Meaning::Special(special)) if special.name.ends_with("struct") => {
                    this.scan(
                        &structure::rewrite(Form { special, operands: &items[1..], span })?,
                        parameters,
                        scanned,
                    )?;
                }
                Some(Meaning::Special(special)) if special.name == "begin" => {
                    items[1..].iter().try_for_each(|form| this.scan(form, parameters, scanned))?;
                }
                Some(Meaning::Special(special)) if special.name == "define-syntax" => {
                    rules::define_syntax(this, Form { special, operands: &items[1..], span })?;
                }
                Some(Meaning::Special(special))
                    if special.name.ends_with("-syntax") && rules::splices(items) =>
                {
                    let (macros, body) =
                        this.local_macros(Form { special, operands: &items[1..], span })?;
                    let mut inner = Vec::new();
                    this.with_macros(&macros, |this| {
                        body.iter().try_for_each(|form| this.scan(form, parameters, &mut inner))
                    })?;
                    scanned.push(Statement::Spliced(macros, inner));
                }
                Some(Meaning::Special(special)) if special.name == "define" => {
                    let name = defined_name(Form { special, operands: &items[1..], span })?;
                    let again = this
                        .declared_here(name)
                        .filter(|it| it.index >= parameters)
                        .inspect(|earlier| earlier.unstable.set(true));
                    let variable = again.unwrap_or_else(|| this.declare(name));
                    scanned.push(Statement::Definition(variable, special, form.clone()));
                }
                _ => scanned.push(Statement::Expression(form.clone())),
            }
            Ok(())
        })
    }

    /// Forms in a row, as in `begin` or a clause. Inside a procedure, any definitions among
    /// them get a frame of their own.
    pub(super) fn sequence(&mut self, forms: &[Syntax], span: Span) -> Result<Expr> {
        if self.scopes.is_empty() || forms.iter().all(|form| form.defined_name().is_none()) {
            return Ok(Expr::sequence(self.each(forms)?, span));
        }
        self.open_scope();
        let statements = self.body(forms, span)?;
        Ok(Expr::new(Kind::Let(Vec::new(), self.close_scope(0, statements)), span))
    }
}

pub(super) fn boolean(value: bool, span: Span) -> Expr {
    Expr::quote(Syntax::new(Datum::Boolean(value), span))
}
