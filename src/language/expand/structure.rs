//! Racket's `struct`. It makes up names, which `syntax-rules` cannot, and leaves the rest to a
//! macro in the library.

use super::Expander;
use super::core::Expr;
use super::form::Form;
use crate::language::read::{Datum, Syntax};
use crate::language::source::{Result, Symbol, shared};

pub(super) fn structure(expander: &mut Expander, form: Form) -> Result<Expr> {
    expander.expression(&rewrite(form)?)
}

pub(super) fn rewrite(form: Form) -> Result<Syntax> {
    let [title, fields, options @ ..] = form.operands else { return Err(form.malformed()) };
    let name = title.symbol().ok_or_else(|| form.fault("needs a name here", title.span))?;
    let named = |spelling: String| Syntax::named(Symbol::new(&spelling), form.span);
    let has = |option: &str| {
        form.operands.iter().flat_map(Syntax::parts).take(1000).any(|part| part.is(option))
    };

    let mut parts = vec![
        Syntax::from_library(shared::DEFINE_STRUCT, form.span),
        title.clone(),
        named(format!("make-{name}")),
        named(format!("{name}?")),
        Syntax::new(
            Datum::Boolean(options.iter().any(|option| option.is("#:transparent"))),
            form.span,
        ),
    ];

    for field in
        fields.items().ok_or_else(|| form.fault("needs a list of fields here", fields.span))?
    {
        let written = field.split_tail().0.first().unwrap_or(field);
        let field =
            written.symbol().ok_or_else(|| form.fault("needs a name here", written.span))?;
        let mut procedures = vec![written.clone(), named(format!("{name}-{field}"))];
        procedures.extend(has("#:mutable").then(|| named(format!("set-{name}-{field}!"))));
        parts.push(Syntax::list(procedures, form.span));
    }
    Ok(Syntax::list(parts, form.span))
}
