//! Procedures, definitions, and the bodies that hold them.
//!
//! A body is scanned for definitions before any of it is expanded, so that inner
//! definitions see each other (section 4.1.6).

use std::cell::Cell;
use std::rc::Rc;

use super::core::{Expr, Kind, Lambda, Variable};
use super::form::Form;
use super::outline::Defined;
use super::rules::LocalMacros;
use super::{Expander, Meaning, SpecialForm, rules, structure};
use crate::language::read::{Datum, Name, Syntax};
use crate::language::source::{Diagnostic, Result, Span};

enum Statement {
    Definition(Rc<Variable>, &'static SpecialForm, Syntax),
    Expression(Syntax),
    /// The statements of a `let-syntax`, whose definitions belong to the body around it.
    Spliced(LocalMacros, Vec<Statement>),
}

pub(super) fn lambda(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [parameters, body @ ..] = form.operands else { return Err(form.malformed()) };
    let (required, rest) = parameters.split_tail();
    expander.written_procedure(form, required, rest, body)
}

/// A definition that no body has claimed.
pub(super) fn define(expander: &mut Expander, form: Form) -> Result<Expr> {
    let name = defined_name(form)?.0.symbol;
    if !expander.scopes.is_empty() {
        return Err(form.fault("stands where a value is needed", form.span).with_help(
            "a definition belongs directly in a body; is a `)` missing \
                 before it, or do you need `begin`?",
        ));
    }

    if form.operands[0].name().is_some() {
        // The new value may be made from a predefined one: (define car (wrap car)).
        expander.globals.variable(expander.namespace, name);
    }

    let cell = expander.globals.define(expander.namespace, name);
    let value = expander.defined_value(form)?;
    Ok(Expr::new(Kind::DefineGlobal(cell, Box::new(value)), form.span))
}

/// The `f` of `(define f ...)`, `(define (f x) ...)` or `(define ((f x) y) ...)`.
fn defined_name(form: Form<'_>) -> Result<(&Name, Span)> {
    let mut target = form.operands.first().ok_or_else(|| form.malformed())?;
    while let [head, ..] = target.split_tail().0 {
        target = head;
    }
    Ok((target.name().ok_or_else(|| form.fault("needs a name here", target.span))?, target.span))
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
        self.procedures += 1;
        let statements = body(self);
        self.procedures -= 1;
        let lambda = Lambda {
            name: Cell::new(None),
            variadic: rest.is_some(),
            block: self.close_scope(parameters, statements?),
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
            self.declare(name, parameter.span, false);
            count += 1;
        }
        Ok(count)
    }

    fn defined_value(&mut self, form: Form) -> Result<Expr> {
        let name = defined_name(form)?.0.symbol;
        let noted = self.outline.definitions.len();
        self.note_definition(name, form.span, Defined::Value);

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
                return Err(form.fault("has more than one value", form.span).with_help(format!(
                    "a procedure's name goes inside the parentheses: (define \
                         ({name} parameter ...) body ...)"
                )));
            }
        };
        if let Kind::Lambda(_) = value.kind {
            self.outline.definitions[noted].gives = Defined::Procedure;
        }
        Ok(value.christened(name))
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

    pub(super) fn whole_body(&mut self, form: Form, body: &[Syntax]) -> Result<Vec<Expr>> {
        if body.is_empty() {
            return Err(form.fault("has no body", form.span));
        }
        self.body(body, form.span)
    }

    /// The statements of the innermost scope, to which their definitions are added.
    pub(super) fn body(&mut self, forms: &[Syntax], span: Span) -> Result<Vec<Expr>> {
        let scanned = self.scan_all(forms)?;
        self.statements(scanned, span)
    }

    fn scan_all(&mut self, forms: &[Syntax]) -> Result<Vec<Statement>> {
        let parameters = self.scopes.last().map_or(0, |scope| scope.variables.len());
        let mut scanned = Vec::new();
        forms.iter().try_for_each(|form| self.scan(form, parameters, &mut scanned))?;
        Ok(scanned)
    }

    fn statements(&mut self, scanned: Vec<Statement>, span: Span) -> Result<Vec<Expr>> {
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
                    statements.push(Expr::new(Kind::DefineLocal(variable, Box::new(value)), span));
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
                    if special.name.ends_with("-syntax")
                        && this.splices(Form { special, operands: &items[1..], span }) =>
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
                    let (name, written) =
                        defined_name(Form { special, operands: &items[1..], span })?;
                    let again = this
                        .declared_here(name)
                        .filter(|it| it.index >= parameters)
                        .inspect(|earlier| earlier.unstable.set(true));
                    let variable = again.unwrap_or_else(|| this.declare(name, written, true));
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
        if self.scopes.is_empty() {
            return Ok(Expr::sequence(self.each(forms)?, span));
        }
        self.open_scope();
        let scanned = self.scan_all(forms)?;
        let defines_nothing = self.scopes.last().is_some_and(|scope| scope.names.is_empty())
            && scanned.iter().all(|statement| matches!(statement, Statement::Expression(_)));
        if defines_nothing {
            self.close_scope(0, Vec::new());
            return Ok(Expr::sequence(self.statements(scanned, span)?, span));
        }
        let statements = self.statements(scanned, span)?;
        Ok(Expr::new(Kind::Let(Vec::new(), self.close_scope(0, statements)), span))
    }

    /// A `let-syntax` that ends in a definition has no value to give. It is there to define things
    /// in the scope around it. To find out, its last form is scanned in a scope that is then dropped.
    pub(super) fn splices(&mut self, form: Form) -> bool {
        let Ok((macros, [.., last])) = self.local_macros(form) else { return false };
        let (bindings, definitions) = (self.outline.bindings.len(), self.outline.definitions.len());
        // Each of these inside another doubles the work, so it must meet the limit on macros.
        self.expansion += 1;
        self.open_scope();
        let scanned = self.with_macros(&macros, |this| this.scan_all(std::slice::from_ref(last)));
        self.close_scope(0, Vec::new());
        self.outline.bindings.truncate(bindings);
        self.outline.definitions.truncate(definitions);
        scanned.is_ok_and(|scanned| !matches!(scanned.last(), Some(Statement::Expression(_))))
    }
}

pub(super) fn boolean(value: bool, span: Span) -> Expr {
    Expr::quote(Syntax::new(Datum::Boolean(value), span))
}
