//! The table of special forms, and the simplest of them.

use super::core::{Expr, Kind};
use super::form::{Expand, Form, SpecialForm};
use super::{Expander, Meaning, binding, body, conditional, quasiquote, rules, structure};
use crate::language::read::Syntax;
use crate::language::source::{Result, Symbol, shared};

const fn form(
    name: &'static str,
    operands: &'static str,
    help: &'static str,
    expand: Expand,
) -> SpecialForm {
    SpecialForm { name, operands, help, expand }
}

#[rustfmt::skip]
pub static SPECIAL_FORMS: &[SpecialForm] = &[
    form("define", "(name parameter ...) body ...", "Names a procedure, or with (define name value) any value.", body::define),
    form("lambda", "(parameter ...) body ...", "A procedure.", body::lambda),
    form("λ", "(parameter ...) body ...", "The same as lambda.", body::lambda),
    form("set!", "name value", "Changes the value of a variable.", assign),
    form("quote", "datum", "The datum itself, unevaluated. Also written 'datum.", quote),
    form("quasiquote", "template", "Like quote, but fills in ,x and splices in ,@x. Also written with a backquote.", quasiquote::quasiquote),
    form("begin", "expression ...", "Evaluates in order, and gives the last value.", begin),
    form("if", "test consequent alternative", "Chooses a branch. Only #f is false; the alternative may be left out.", conditional::if_form),
    form("cond", "(test expression ...) ... (else expression ...)", "The first clause whose test is true. (test => procedure) passes the value on.", conditional::cond),
    form("case", "key ((datum ...) expression ...) ... (else expression ...)", "The first clause that lists the key.", conditional::case),
    form("and", "test ...", "#f at the first false test, or else the last value.", conditional::and),
    form("or", "test ...", "The first value that is not #f.", conditional::or),
    form("when", "test expression ...", "Evaluates the expressions if the test is true.", conditional::when),
    form("unless", "test expression ...", "Evaluates the expressions if the test is false.", conditional::when),
    form("let", "((name value) ...) body ...", "Local variables. With a name before them, a loop that calls that name to go round.", binding::let_form),
    form("let*", "((name value) ...) body ...", "Local variables, each of which sees those before it.", binding::let_star),
    form("letrec", "((name value) ...) body ...", "Local variables that all see each other.", binding::letrec),
    form("letrec*", "((name value) ...) body ...", "The same as letrec.", binding::letrec),
    form("do", "((name start step) ...) (done? result ...) command ...", "A loop.", binding::do_loop),
    form("delay", "expression", "A promise to evaluate the expression, once, when it is forced.", delay),
    form("cons-stream", "first rest", "The same as (cons first (delay rest)).", cons_stream),
    form("the-environment", "", "The environment, for eval, which refuses to use a local variable of it.", the_environment),
    form("struct", "name (field ...) option ...", "A type of record, as in Racket. The options are #:transparent and #:mutable.", structure::structure),
    form("define-struct", "name (field ...) option ...", "The same as struct.", structure::structure),
    form("define-syntax", "name (syntax-rules (literal ...) (pattern template) ...)", "Names a hygienic macro.", rules::define_syntax),
    form("let-syntax", "((name rules) ...) body ...", "Local macros.", rules::let_syntax),
    form("letrec-syntax", "((name rules) ...) body ...", "Local macros that see each other.", rules::let_syntax),
];

fn quote(_: &mut Expander, form: Form) -> Result<Expr> {
    let [datum] = form.operands else { return Err(form.malformed()) };
    Ok(Expr::quote(datum.clone()))
}

fn begin(expander: &mut Expander, form: Form) -> Result<Expr> {
    expander.sequence(form.operands, form.span)
}

fn assign(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [target, value] = form.operands else { return Err(form.malformed()) };
    let value = Box::new(expander.expression(value)?);
    let kind = match target.name().map(|name| expander.mention(name, target.span, true)) {
        Some(Meaning::Local(variable)) => {
            variable.unstable.set(true);
            Kind::SetLocal(variable, value)
        }
        Some(Meaning::Global(cell)) => Kind::SetGlobal(cell, value),
        Some(Meaning::Paused(place)) => {
            let operands = expander.each(&place)?.into_iter().chain([*value]).collect();
            return Ok(expander.call_library("%assign!", operands, form.span));
        }
        _ if target.items().is_some() => {
            return Err(form
                .fault("needs the name of a variable", target.span)
                .with_help("to change a pair, use `set-car!` or `set-cdr!`"));
        }
        _ => return Err(form.fault("needs the name of a variable", target.span)),
    };
    Ok(Expr::new(kind, form.span))
}

/// A local environment is only the names of its variables, so that `eval` can refuse to use them.
fn the_environment(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [] = form.operands else { return Err(form.malformed()) };
    let name = |symbol: Symbol| Syntax::named(symbol, form.span);
    if expander.scopes.is_empty() {
        return Ok(Expr::quote(name(Symbol::new("user-initial-environment"))));
    }
    let locals = expander.scopes.iter().flat_map(|scope| &scope.names).map(|it| it.symbol);
    let names = [Symbol::new(shared::LOCAL_ENVIRONMENT)].into_iter().chain(locals).map(name);
    Ok(Expr::quote(Syntax::list(names.collect(), form.span)))
}

fn delay(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [_] = form.operands else { return Err(form.malformed()) };
    expander.globals.expect_promises();
    let thunk = expander
        .procedure(form, &[], None, form.span, |this| this.body(form.operands, form.span))?;
    Ok(expander.call_library("%promise", vec![thunk], form.span))
}

fn cons_stream(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [first, _] = form.operands else { return Err(form.malformed()) };
    let first = expander.expression(first)?;
    let rest = delay(expander, Form { operands: &form.operands[1..], ..form })?;
    Ok(expander.call_library("cons", vec![first, rest], form.span))
}
