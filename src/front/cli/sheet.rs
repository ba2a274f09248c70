//! The teacher's own sheet: `mark` writes it once, the teacher fills it in, and `mark` reads it back.

use crate::front::present::{marks, table};
use crate::language::source::printable;
use crate::tools::class::mark::{Mark, Student, TeachersMarks};
use crate::tools::class::spreadsheet::{Row, Spreadsheet, cell, number};

/// The first heading, which has the version of the format.
const NAME: &str = "name (sheet version 1)";
const COMMENT: &str = "comment";

/// The check's points are filled in. Those that a person is to give are empty.
pub fn to_fill_in(all: &[Mark], ids: &[String]) -> String {
    let mut heading = vec![NAME.into(), "id".into()];
    heading.extend(ids.iter().map(|id| table::exercise_cell(id)));
    heading.extend([COMMENT, "needs a look"].map(String::from));
    let row = |mark: &Mark| {
        let mut row =
            vec![printable(&mark.student.name), mark.student.id.clone().unwrap_or_default()];
        row.extend(
            ids.iter().map(|id| mark.checked(id).map_or(String::new(), |it| it.to_string())),
        );
        row.extend([String::new(), marks::doubts(mark).join(" | ")]);
        row
    };
    format!("\u{feff}{}", table::csv([heading].into_iter().chain(all.iter().map(row))))
}

/// What the sheet says of each student, in their order. One who has no row has nothing in it.
pub fn read(
    sheet: &Spreadsheet,
    ids: &[String],
    students: &[&Student],
) -> Result<Vec<Option<TeachersMarks>>, String> {
    let headings = &sheet.rows[0];
    let column = |wanted: &str| {
        let found = headings.iter().position(|it| it.trim() == wanted);
        found.ok_or_else(|| {
            format!("it has no column `{wanted}`, so it is no sheet for these exercises")
        })
    };
    let (name, id, comment) = (column(NAME)?, column("id")?, column(COMMENT)?);
    let columns: Vec<usize> =
        ids.iter().map(|id| column(&table::exercise_cell(id))).collect::<Result<_, _>>()?;
    if let Some(other) = (0..headings.len())
        .find(|at| headings[*at].starts_with("exercise ") && !columns.contains(at))
    {
        return Err(format!(
            "it has `{}`, which neither --exercise nor --by-hand names",
            headings[other]
        ));
    }

    let mut found: Vec<Option<TeachersMarks>> = vec![None; students.len()];
    for (at, row) in sheet.rows.iter().enumerate().skip(1).filter(|it| !it.1.concat().is_empty()) {
        let place = format!("row {} ({})", at + 1, cell(row, name));
        let is_theirs = |is_same: fn(&str, &str) -> bool| {
            students.iter().position(|student| match &student.id {
                Some(known) => is_same(cell(row, id), known),
                None => is_same(cell(row, name), printable(&student.name).trim()),
            })
        };
        let student = is_theirs(|a, b| a == b).or_else(|| is_theirs(is_resaved));
        let student = student.ok_or_else(|| format!("{place} is for nobody in the class"))?;
        let points = columns
            .iter()
            .map(|&at| point(row, at).map_err(|why| format!("{place}, `{}`: {why}", headings[at])));
        let points = ids.iter().cloned().zip(points.collect::<Result<Vec<_>, _>>()?).collect();
        if found[student]
            .replace(TeachersMarks { points, comment: cell(row, comment).into() })
            .is_some()
        {
            return Err(format!("{place} is the second for that student"));
        }
    }
    Ok(found)
}

/// A spreadsheet drops a number's leading zeros, and keeps the quote that makes a formula text.
fn is_resaved(cell: &str, written: &str) -> bool {
    cell.strip_prefix('\'') == Some(written)
        || number(cell).is_some_and(|it| Some(it) == number(written))
}

fn point(row: &Row, at: usize) -> Result<Option<f64>, String> {
    match (cell(row, at), number(cell(row, at))) {
        ("", _) => Ok(None),
        (_, Some(point @ 0.0..=1.0)) => Ok(Some(point)),
        (other, _) => Err(format!("`{other}` is not a number from 0 to 1")),
    }
}
