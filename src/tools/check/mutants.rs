//! Small changes to a right answer. Those that a check still passes show what it overlooks.

use crate::interpreter::outlines_of;
use crate::language::expand::outline::{Outline, Referent};
use crate::language::number::Number;
use crate::language::read::{Datum, Syntax};
use crate::language::source::{Result, Symbol, deeper};

/// Each name, and what a slip might put in its place.
#[rustfmt::skip]
const SLIPS: [(&str, &str); 30] = [
    ("+", "-"), ("-", "+"), ("*", "+"), ("/", "*"), ("min", "max"), ("max", "min"), ("remainder", "quotient"),
    ("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"), ("<", ">"), (">", "<"), ("=", "<="), ("=", ">="),
    ("even?", "odd?"), ("odd?", "even?"), ("null?", "pair?"), ("and", "or"), ("or", "and"),
    ("car", "cdr"), ("cdr", "car"), ("cadr", "car"), ("caddr", "cadr"), ("cddr", "cdr"),
    ("stream-car", "stream-cdr"), ("cons", "list"), ("append", "cons"), ("square", "cube"), ("memq", "member"),
];

/// The order of their operands means nothing.
const COMMUTATIVE: [&str; 12] =
    ["+", "*", "=", "eq?", "eqv?", "equal?", "min", "max", "gcd", "average", "add-streams", "and"];
/// The special forms whose operands are all expressions.
const LIKE_CALLS: [&str; 4] = ["if", "and", "or", "cons-stream"];

pub struct Mutant {
    pub line: usize,
    pub old: String,
    pub new: String,
    /// The whole file.
    pub text: String,
}

pub fn mutants(text: &str) -> Result<Vec<Mutant>> {
    let mut changes = Vec::new();
    for outline in outlines_of(text)? {
        collect(&outline, &outline.form, &mut changes);
    }
    let mutant = |(old, new): (Syntax, Syntax)| {
        let (before, after) = (&text[..old.span.range().start], &text[old.span.range().end..]);
        let (old, new) = (old.to_string(), new.to_string());
        (old != new).then(|| Mutant {
            line: before.matches('\n').count() + 1,
            text: format!("{before}{new}{after}"),
            old,
            new,
        })
    };
    Ok(changes.into_iter().filter_map(mutant).collect())
}

/// Each change is to a list, so that it is shown with something around it.
fn collect(outline: &Outline, form: &Syntax, changes: &mut Vec<(Syntax, Syntax)>) {
    let Some(items @ [head, operands @ ..]) = form.items().filter(|_| !form.starts_with("quote"))
    else {
        return;
    };
    let mut change = |edit: &dyn Fn(&mut Vec<Syntax>)| {
        let mut new = items.to_vec();
        edit(&mut new);
        changes.push((form.clone(), Syntax::list(new, form.span)));
    };
    for (at, item) in items.iter().enumerate() {
        in_place_of(outline, item)
            .into_iter()
            .for_each(|other| change(&|new| new[at] = other.clone()));
    }

    let is_call = match outline.referent(head) {
        Some(Referent::Special(name)) => LIKE_CALLS.contains(&name),
        other => matches!(other, Some(Referent::Global | Referent::Local(_))),
    };
    if is_call && operands.len() > 1 {
        (1..items.len()).for_each(|at| change(&|new| drop(new.remove(at))));
        if !COMMUTATIVE.iter().any(|name| head.is(name)) {
            (2..items.len()).for_each(|at| change(&|new| new.swap(at - 1, at)));
        }
    }
    if let ([only], true) = (operands, is_call) {
        changes.push((form.clone(), only.clone()));
    }
    items.iter().for_each(|item| deeper(|| collect(outline, item, changes)));
}

fn in_place_of(outline: &Outline, atom: &Syntax) -> Vec<Syntax> {
    let with = |datum| Syntax::new(datum, atom.span);
    match &atom.datum {
        Datum::Boolean(truth) => vec![with(Datum::Boolean(!truth))],
        Datum::Number(_) if let Ok(whole) = atom.to_string().parse::<i64>() => {
            let number = |n: i64| with(Datum::Number(Number::Int(n).into()));
            vec![number(whole.saturating_add(1)), number(whole.saturating_sub(1))]
        }
        Datum::Name(_)
            if matches!(outline.referent(atom), Some(Referent::Global | Referent::Special(_))) =>
        {
            let others = SLIPS.iter().filter(|(name, _)| atom.is(name));
            others.map(|(_, other)| Syntax::named(Symbol::new(other), atom.span)).collect()
        }
        _ => Vec::new(),
    }
}
