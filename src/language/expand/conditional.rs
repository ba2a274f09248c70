//! `if`, and the forms that are chains of it.

use super::Expander;
use super::binding::leave;
use super::body::boolean;
use super::core::{Expr, Kind};
use super::form::Form;
use crate::language::read::Syntax;
use crate::language::source::{Result, Span, Symbol};

fn unspecified(span: Span) -> Expr {
    Expr::new(Kind::Unspecified, span)
}

fn either(first: Expr, second: Expr, span: Span) -> Expr {
    Expr::new(Kind::Or(Box::new([first, second])), span)
}

pub(super) fn if_form(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [test, consequent, rest @ ..] = form.operands else { return Err(form.malformed()) };
    if let [_, extra, ..] = rest {
        return Err(form.fault("has more than two branches", extra.span).with_help(
            "to do several things in one branch, wrap them in (begin ...); \
                 for more cases, use `cond`",
        ));
    }
    let test = expander.expression(test)?;
    let consequent = expander.expression(consequent)?;
    Ok(Expr::branch(test, consequent, Expr::sequence(expander.each(rest)?, form.span), form.span))
}

/// This expands `unless` too.
pub(super) fn when(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [test, body @ ..] = form.operands else { return Err(form.malformed()) };
    let test = expander.expression(test)?;
    let body = expander.sequence(body, form.span)?;
    Ok(match form.special.name {
        "when" => Expr::branch(test, body, unspecified(form.span), form.span),
        _ => Expr::branch(test, unspecified(form.span), body, form.span),
    })
}

pub(super) fn and(expander: &mut Expander, Form { operands, span, .. }: Form) -> Result<Expr> {
    let join = |rest: Expr, test: Expr| Expr::branch(test, rest, boolean(false, span), span);
    Ok(expander
        .each(operands)?
        .into_iter()
        .rev()
        .reduce(join)
        .unwrap_or_else(|| boolean(true, span)))
}

pub(super) fn or(expander: &mut Expander, Form { operands, span, .. }: Form) -> Result<Expr> {
    let join = |rest: Expr, test: Expr| either(test, rest, span);
    Ok(expander
        .each(operands)?
        .into_iter()
        .rev()
        .reduce(join)
        .unwrap_or_else(|| boolean(false, span)))
}

enum Clause {
    Else(Expr),
    TestOnly(Expr),
    Branch(Expr, Expr),
    /// The clauses after this one are inside a `let` that holds this value.
    Hold(Expr),
}

/// Opens a scope whose one variable no program can name, and returns a way to read it.
fn hold(expander: &mut Expander, label: &str, span: Span) -> impl Fn() -> Expr + use<> {
    expander.open_scope();
    let variable = expander.new_variable(Symbol::new(label), span);
    move || Expr::new(Kind::Local(variable.clone()), span)
}

fn chain(expander: &mut Expander, form: Form, clauses: Vec<Clause>) -> Expr {
    clauses.into_iter().rev().fold(unspecified(form.span), |rest, clause| match clause {
        Clause::Else(body) => body,
        Clause::TestOnly(test) => either(test, rest, form.span),
        Clause::Branch(test, body) => Expr::branch(test, body, rest, form.span),
        Clause::Hold(value) => leave(expander, form, vec![value], vec![rest]),
    })
}

fn split_clause<'a>(form: Form, clause: &'a Syntax) -> Result<(&'a Syntax, &'a [Syntax])> {
    let parts = clause.items().and_then(<[Syntax]>::split_first);
    parts.ok_or_else(|| form.fault("needs a clause in parentheses here", clause.span))
}

pub(super) fn cond(expander: &mut Expander, form: Form) -> Result<Expr> {
    let mut clauses = Vec::new();
    for (index, clause) in form.operands.iter().enumerate() {
        match split_clause(form, clause)? {
            (test, body) if expander.is_word(test, "else") => {
                if let Some(next) = form.operands.get(index + 1) {
                    return Err(form.fault("goes on after its `else` clause", next.span));
                }
                clauses.push(Clause::Else(expander.sequence(body, clause.span)?));
            }
            (test, []) => clauses.push(Clause::TestOnly(expander.expression(test)?)),
            (test, [arrow, receiver]) if expander.is_word(arrow, "=>") => {
                clauses.push(Clause::Hold(expander.expression(test)?));
                let value = hold(expander, "test value", test.span);
                let call = Expr::call(expander.expression(receiver)?, vec![value()], clause.span);
                clauses.push(Clause::Branch(value(), call));
            }
            (test, body) => {
                let test = expander.expression(test)?;
                clauses.push(Clause::Branch(test, expander.sequence(body, clause.span)?));
            }
        }
    }
    Ok(chain(expander, form, clauses))
}

pub(super) fn case(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [key, written @ ..] = form.operands else { return Err(form.malformed()) };
    let mut clauses = vec![Clause::Hold(expander.expression(key)?)];
    let key = hold(expander, "case key", key.span);

    for clause in written {
        let (data, body) = split_clause(form, clause)?;
        let body = match body {
            [arrow, receiver] if expander.is_word(arrow, "=>") => {
                Expr::call(expander.expression(receiver)?, vec![key()], clause.span)
            }
            _ => expander.sequence(body, clause.span)?,
        };
        clauses.push(if expander.is_word(data, "else") {
            Clause::Else(body)
        } else if data.items().is_some() {
            Clause::Branch(
                expander.call_library("%member", vec![key(), Expr::quote(data.clone())], data.span),
                body,
            )
        } else {
            return Err(form.fault("needs a list of data here", data.span));
        });
    }
    Ok(chain(expander, form, clauses))
}
