//! What `compare` found, as a table or as JSON.

use serde_json::{Value as Json, json};

use super::table::{self, padded, widest};
use crate::language::source::{printable, thousands};
use crate::tools::check::queens::compare::{Measurement, Outcome, Row};
use crate::tools::draw::cut;

const MAX_TEXT: usize = 500;
const HEADINGS: [&str; 7] =
    ["solutions", "agrees", "safe? calls", "all calls", "pairs", "deepest", "ms"];

pub fn as_json(rows: &[Row], size: usize) -> String {
    let result = |Row { name, outcome }: &Row| match outcome {
        Outcome::Failed(why) => json!({"file": printable(name), "error": cut(why, MAX_TEXT)}),
        Outcome::TooMany { size, boards } => json!({
            "file": printable(name),
            "solutions": null,
            "agrees": false,
            "safe_calls": null,
            "procedure_calls": null,
            "pairs": null,
            "deepest_recursion": null,
            "seconds": null,
            "stopped": too_many(*size, *boards),
        }),
        Outcome::Measured(found) => json!({
            "file": printable(name),
            "solutions": found.solutions,
            "agrees": found.agrees,
            "safe_calls": found.safe_calls,
            "procedure_calls": found.procedure_calls,
            "pairs": found.pairs,
            "deepest_recursion": found.deepest_recursion,
            "seconds": found.seconds,
        }),
    };
    let results: Json = rows.iter().map(result).collect();
    table::json(json!({"version": 1, "size": size, "results": results}))
}

pub fn as_text(rows: &[Row], size: usize) -> String {
    let mut widths = HEADINGS.map(str::len);
    for row in rows {
        if let Outcome::Measured(found) = &row.outcome {
            for (width, cell) in widths.iter_mut().zip(cells(found)) {
                *width = cell.len().max(*width);
            }
        }
    }
    let aligned = |cells: [String; 7]| -> String {
        cells.iter().zip(widths).map(|(cell, width)| format!("  {cell:>width$}")).collect()
    };

    let mut lines = vec![(format!("size {size}"), aligned(HEADINGS.map(String::from)))];
    lines.extend(rows.iter().map(|Row { name, outcome }| match outcome {
        Outcome::Measured(found) => (printable(name), aligned(cells(found))),
        Outcome::TooMany { size, boards } => {
            let start = aligned(["-", "no", "", "", "", "", ""].map(String::from));
            (printable(name), format!("{}  {}", start.trim_end(), too_many(*size, *boards)))
        }
        Outcome::Failed(why) => (printable(name), format!("  {}", cut(why, MAX_TEXT))),
    }));
    let width = widest(lines.iter().map(|(name, _)| name));
    lines.iter().map(|(name, cells)| format!("{}{cells}\n", padded(name, width))).collect()
}

fn too_many(size: usize, boards: usize) -> String {
    format!("stopped: it keeps {} boards at size {size}", thousands(boards as u64))
}

fn cells(found: &Measurement) -> [String; 7] {
    [
        found.solutions.map_or("-".into(), |count| thousands(count as u64)),
        found.agrees.map_or("unclear", |agrees| if agrees { "yes" } else { "no" }).into(),
        thousands(found.safe_calls),
        thousands(found.procedure_calls),
        thousands(found.pairs),
        thousands(found.deepest_recursion as u64),
        format!("{:.1}", found.seconds * 1e3),
    ]
}
