//! `let` and its relations.

use std::rc::Rc;

use super::Expander;
use super::core::{Expr, Kind, Variable};
use super::form::Form;
use crate::language::read::{Name, Syntax};
use crate::language::source::{Result, Span, Symbol};

pub(super) struct Binding<'a> {
    pub name: &'a Name,
    written: &'a Syntax,
    pub value: &'a Syntax,
    step: Option<&'a Syntax>,
}

/// `((name value) ...)`, and the forms after it.
pub(super) fn bindings<'a>(
    form: Form,
    operands: &'a [Syntax],
) -> Result<(Vec<Binding<'a>>, &'a [Syntax])> {
    let (list, rest) = operands.split_first().ok_or_else(|| form.malformed())?;
    let items =
        list.items().ok_or_else(|| form.fault("needs a list of bindings here", list.span))?;
    let keyword = form.special.name;

    let binding = |item: &'a Syntax| {
        let (written, value, step) = match item.items() {
            Some([written, value]) => (written, value, None),
            Some([written, value, step]) if keyword == "do" => (written, value, Some(step)),
            Some(_) => return Err(form.fault("needs a name and one value here", item.span)),
            None => {
                let help = format!(
                    "each binding has its own, inside the list of them all: \
                         ({keyword} (({} ...)) ...)",
                    item.symbol().unwrap_or(Symbol::new("name"))
                );
                return Err(form.fault("lacks a pair of parentheses", list.span).with_help(help));
            }
        };
        let name = written.name().ok_or_else(|| form.fault("needs a name here", written.span))?;
        Ok(Binding { name, written, value, step })
    };
    Ok((items.iter().map(binding).collect::<Result<_>>()?, rest))
}

fn values(expander: &mut Expander, bindings: &[Binding]) -> Result<Vec<Expr>> {
    bindings.iter().map(|b| Ok(expander.expression(b.value)?.christened(b.name.symbol))).collect()
}

/// Opens the scope of a `let`, and returns its values.
fn enter(expander: &mut Expander, form: Form, bindings: &[Binding]) -> Result<Vec<Expr>> {
    let values = values(expander, bindings)?;
    expander.open_scope();
    expander.declare_parameters(form, bindings.iter().map(|binding| binding.written))?;
    Ok(values)
}

pub(super) fn leave(
    expander: &mut Expander,
    form: Form,
    values: Vec<Expr>,
    body: Vec<Expr>,
) -> Expr {
    let block = expander.close_scope(values.len(), body);
    Expr::new(Kind::Let(values, block), form.span)
}

pub(super) fn let_form(expander: &mut Expander, form: Form) -> Result<Expr> {
    if let Some(name) = form.operands.first().and_then(Syntax::name) {
        let (bindings, body) = bindings(form, &form.operands[1..])?;
        let label = (name, form.operands[0].span);
        return named_loop(expander, form, label, &bindings, |this, _| this.whole_body(form, body));
    }
    let (bindings, body) = bindings(form, form.operands)?;
    let values = enter(expander, form, &bindings)?;
    let body = expander.whole_body(form, body)?;
    Ok(leave(expander, form, values, body))
}

pub(super) fn let_star(expander: &mut Expander, form: Form) -> Result<Expr> {
    let (bindings, body) = bindings(form, form.operands)?;
    if bindings.is_empty() {
        return let_form(expander, form);
    }
    let entered: Vec<Vec<Expr>> =
        bindings.chunks(1).map(|binding| enter(expander, form, binding)).collect::<Result<_>>()?;
    let mut body = expander.whole_body(form, body)?;
    for values in entered.into_iter().rev() {
        body = vec![leave(expander, form, values, body)];
    }
    Ok(Expr::sequence(body, form.span))
}

pub(super) fn letrec(expander: &mut Expander, form: Form) -> Result<Expr> {
    let (bindings, body) = bindings(form, form.operands)?;
    expander.open_scope();
    expander.declare_parameters(form, bindings.iter().map(|binding| binding.written))?;
    let variables = bindings.iter().filter_map(|binding| expander.declared_here(binding.name));
    let variables: Vec<Rc<Variable>> = variables.collect();
    let definitions = variables.into_iter().zip(values(expander, &bindings)?);
    let define =
        |(variable, value)| Expr::new(Kind::DefineLocal(variable, Box::new(value)), form.span);
    let mut statements: Vec<Expr> = definitions.map(define).collect();
    if body.is_empty() {
        return Err(form.fault("has no body", form.span));
    }
    statements.push(expander.sequence(body, form.span)?);
    Ok(leave(expander, form, Vec::new(), statements))
}

pub(super) fn do_loop(expander: &mut Expander, form: Form) -> Result<Expr> {
    let (bindings, [ending, commands @ ..]) = bindings(form, form.operands)? else {
        return Err(form.malformed());
    };
    let Some([done, results @ ..]) = ending.items() else {
        return Err(form.fault("needs (done? result ...) here", ending.span));
    };
    // Two words, so that no program can write it.
    let name = Name::plain(Symbol::new("do loop"));

    named_loop(expander, form, (&name, form.span), &bindings, |this, again| {
        let done = this.expression(done)?;
        let result = this.sequence(results, form.span)?;
        let commands = this.sequence(commands, form.span)?;
        let steps =
            bindings.iter().map(|binding| this.expression(binding.step.unwrap_or(binding.written)));
        let again = Expr::call(again, steps.collect::<Result<_>>()?, form.span);
        Ok(vec![Expr::branch(
            done,
            result,
            Expr::sequence(vec![commands, again], form.span),
            form.span,
        )])
    })
}

/// `(let () (define (name variable ...) body) (name value ...))`, where the values cannot
/// see `name`. `body` is given an expression for the procedure itself.
fn named_loop(
    expander: &mut Expander,
    form: Form,
    (name, span): (&Name, Span),
    bindings: &[Binding],
    body: impl FnOnce(&mut Expander, Expr) -> Result<Vec<Expr>>,
) -> Result<Expr> {
    expander.open_scope();
    let values = values(expander, bindings)?;
    let variable = expander.declare(name, span, false);
    let itself = || Expr::new(Kind::Local(variable.clone()), form.span);
    let parameters: Vec<Syntax> = bindings.iter().map(|binding| binding.written.clone()).collect();
    let procedure =
        expander.procedure(form, &parameters, None, form.span, |this| body(this, itself()))?;
    let definition =
        Kind::DefineLocal(variable.clone(), Box::new(procedure.christened(name.symbol)));
    let statements =
        vec![Expr::new(definition, form.span), Expr::call(itself(), values, form.span)];
    Ok(leave(expander, form, Vec::new(), statements))
}
