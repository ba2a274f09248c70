//! The clauses `for` and `either`, which stand for other clauses many times over.

use crate::language::read::Syntax;
use crate::language::source::{Diagnostic, Result, Symbol};

/// Bindings multiply, so a few can ask for very many cases.
pub const MAX_EXPANSIONS: usize = 5000;

pub fn malformed(form: &Syntax, shape: &str) -> Box<Diagnostic> {
    Diagnostic::syntax(format!("this should be {shape}"), form.span)
}

/// The body of a `for` or an `either`, once for each way to choose a row from every binding.
pub fn expansions(form: &Syntax) -> Result<Vec<Vec<Syntax>>> {
    let shape = "(for ((name expression ...) ...) clause ...)";
    let [_, bindings, body @ ..] = form.items().unwrap_or_default() else {
        return Err(malformed(form, shape));
    };

    let mut bodies = vec![body.to_vec()];
    for binding in bindings.items().ok_or_else(|| malformed(form, shape))? {
        let rows = rows(binding)?;
        if bodies.len() * rows.len() > MAX_EXPANSIONS {
            return Err(malformed(form, "smaller"));
        }
        let filled = |body: &Vec<Syntax>, row: &Row| {
            let value = |name| row.iter().find(|it| it.0 == name).map(|it| it.1.clone());
            body.iter().map(|clause| clause.replacing(&value)).collect()
        };
        bodies = bodies.iter().flat_map(|body| rows.iter().map(|row| filled(body, row))).collect();
    }
    Ok(bodies)
}

type Row = Vec<(Symbol, Syntax)>;

/// `(x 1 2)` has the rows x = 1 and x = 2, and `((x y) (1 2))` the one row x = 1, y = 2.
fn rows(binding: &Syntax) -> Result<Vec<Row>> {
    let shape = "(name expression ...) or ((name ...) (expression ...) ...)";
    let [names, values @ ..] = binding.items().unwrap_or_default() else {
        return Err(malformed(binding, shape));
    };
    let row = |value: &Syntax| match (names.items(), value.items()) {
        (None, _) => Some(vec![(names.symbol()?, value.clone())]),
        (Some(names), Some(values)) if names.len() == values.len() => names
            .iter()
            .zip(values)
            .map(|(name, value)| Some((name.symbol()?, value.clone())))
            .collect(),
        _ => None,
    };
    let rows: Option<Vec<Row>> = values.iter().map(row).collect();
    rows.filter(|rows| !rows.is_empty()).ok_or_else(|| malformed(binding, shape))
}
