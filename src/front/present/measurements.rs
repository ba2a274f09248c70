//! What `compare` found, as a table or as JSON.

use serde_json::{Value as Json, json};
use unicode_width::UnicodeWidthStr;

use super::table::{self, padded, widest, wrapped};
use crate::language::source::{printable, thousands};
use crate::tools::draw::cut;
use crate::tools::see::queens::compare::{Measurement, Outcome, Row};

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

/// The same table with a number before each name.
pub fn as_numbered_text(rows: &[Row], size: usize, width: Option<usize>) -> String {
    let names = (1..).zip(rows).map(|(number, row)| format!("{number}. {}", printable(&row.name)));
    table_of(names.collect(), rows, size, width)
}

/// `width` is that of the terminal, if the table is for one.
pub fn as_text(rows: &[Row], size: usize, width: Option<usize>) -> String {
    let text = table_of(rows.iter().map(|row| printable(&row.name)).collect(), rows, size, None);
    if fits(&text, width) { text } else { as_numbered_text(rows, size, width) }
}

fn fits(text: &str, width: Option<usize>) -> bool {
    width.is_none_or(|width| text.lines().all(|line| line.width() <= width))
}

/// Names that leave the figures too little room are listed above the table, which has their numbers.
fn table_of(names: Vec<String>, rows: &[Row], size: usize, width: Option<usize>) -> String {
    let whole = with_names(&names, rows, size, &HEADINGS);
    let Some(width) = width.filter(|_| !fits(&whole, width)) else { return whole };

    let numbers: Vec<String> = (1..=rows.len()).map(|number| format!("{number}.")).collect();
    let narrower = |columns: usize| with_names(&numbers, rows, size, &HEADINGS[..columns]);
    let has_room = |table: &String| fits(table.lines().next().unwrap_or_default(), Some(width));
    let table = (2..=HEADINGS.len()).rev().map(narrower).find(has_room);
    let table = table.unwrap_or_else(|| narrower(1));
    let legend: String = names.iter().map(|name| wrapped(name, width)).collect();
    legend + "\n" + &table.lines().map(|line| wrapped(line, width)).collect::<String>()
}

fn with_names(names: &[String], rows: &[Row], size: usize, headings: &[&str]) -> String {
    let mut widths = HEADINGS.map(str::len);
    for row in rows {
        if let Outcome::Measured(found) = &row.outcome {
            for (width, cell) in widths.iter_mut().zip(cells(found)) {
                *width = cell.len().max(*width);
            }
        }
    }
    let aligned = |cells: [String; 7]| -> String {
        let shown = cells.iter().zip(widths).take(headings.len());
        shown.map(|(cell, width)| format!("  {cell:>width$}")).collect()
    };

    let mut lines = vec![(format!("size {size}"), aligned(HEADINGS.map(String::from)))];
    lines.extend(names.iter().zip(rows).map(|(name, row)| match &row.outcome {
        Outcome::Measured(found) => (name.clone(), aligned(cells(found))),
        Outcome::TooMany { size, boards } => {
            let start = aligned(["-", "no", "", "", "", "", ""].map(String::from));
            (name.clone(), format!("{}  {}", start.trim_end(), too_many(*size, *boards)))
        }
        Outcome::Failed(why) => (name.clone(), format!("  {}", cut(why, MAX_TEXT))),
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
