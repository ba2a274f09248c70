//! Quasiquote, as calls of the library's own `list` and `append`.

use super::Expander;
use super::core::Expr;
use super::form::Form;
use crate::language::read::{Datum, Syntax};
use crate::language::source::{Diagnostic, Result, Span};

pub(super) fn quasiquote(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [template] = form.operands else { return Err(form.malformed()) };
    fill(expander, template, 1)
}

/// `depth` counts the quasiquotes around the template, less the unquotes.
fn fill(expander: &mut Expander, template: &Syntax, depth: usize) -> Result<Expr> {
    let span = template.span;
    expander.nested(span, |expander| match (&template.datum, template.split_tail()) {
        (Datum::Vector(items), _) => {
            let list = fill_list(expander, items, None, depth, span)?;
            Ok(expander.call_library("list->vector", vec![list], span))
        }
        (_, ([], _)) => Ok(Expr::quote(template.clone())),
        (_, ([mark, inside], None)) if is_mark(expander, mark) => match depth {
            1 if mark.is("unquote") => expander.expression(inside),
            1 if mark.is("unquote-splicing") => {
                Err(Diagnostic::syntax("`,@` needs a list around it to splice into", span))
            }
            _ => {
                let depth = if mark.is("quasiquote") { depth + 1 } else { depth - 1 };
                let rest = fill_list(expander, std::slice::from_ref(inside), None, depth, span)?;
                Ok(expander.call_library("cons", vec![Expr::quote(mark.clone()), rest], span))
            }
        },
        // (a . ,b) has been read as (a unquote b).
        (_, ([items @ .., mark, inside], None)) if is_mark(expander, mark) => {
            let tail = Syntax::list(vec![mark.clone(), inside.clone()], span);
            fill_list(expander, items, Some(&tail), depth, span)
        }
        (_, (items, tail)) => fill_list(expander, items, tail, depth, span),
    })
}

fn is_mark(expander: &Expander, form: &Syntax) -> bool {
    ["quasiquote", "unquote", "unquote-splicing"].iter().any(|mark| expander.is_word(form, mark))
}

fn fill_list(
    expander: &mut Expander,
    items: &[Syntax],
    tail: Option<&Syntax>,
    depth: usize,
    span: Span,
) -> Result<Expr> {
    let mut segments = Vec::new();
    let mut run = Vec::new();
    for item in items {
        match item.items() {
            Some([mark, inside]) if depth == 1 && expander.is_word(mark, "unquote-splicing") => {
                segments.push(expander.call_library("list", std::mem::take(&mut run), span));
                segments.push(expander.expression(inside)?);
            }
            _ => run.push(fill(expander, item, depth)?),
        }
    }

    if !run.is_empty() {
        segments.push(expander.call_library("list", run, span));
    }
    segments.extend(tail.map(|tail| fill(expander, tail, depth)).transpose()?);
    Ok(expander.call_library("append", segments, span))
}
