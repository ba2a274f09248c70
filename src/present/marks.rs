//! Marks by student: a sheet for the teacher, feedback for each student, and Gradescope's results.

use serde_json::{Value as Json, json};

use super::table;
use super::verdicts::{self, MAX_TEXT};
use crate::check::marking::Mark;
use crate::check::{Report, Standing};
use crate::draw::{Screen, cut};
use crate::source::{counted, printable};

/// How every feedback file starts, so that one can be told from any other file.
pub const FEEDBACK_HEADING: &str = "Feedback from sicp-run for ";

fn in_full(mark: &Mark, unicode: bool) -> String {
    let each = mark.reports.iter().map(|report| plainly(report, unicode));
    each.collect::<Vec<String>>().join("\n")
}

fn plainly(report: &Report, unicode: bool) -> String {
    let details = verdicts::in_full(report, Screen { width: 80, unicode });
    format!("Exercise {}\n{}", printable(&report.exercise), table::uncoloured(&details))
}

/// The exercises that the sheet has a column for, if there is more than one.
fn columns(marks: &[Mark]) -> Option<Vec<String>> {
    let reports = &marks.first()?.reports;
    (reports.len() > 1).then(|| reports.iter().map(|report| printable(&report.exercise)).collect())
}

pub fn as_text(marks: &[Mark]) -> String {
    let cells = |mark: &Mark| match &mark.reports[..] {
        [only] => {
            let flag = if only.has_rival { " (another of their answers disagrees)" } else { "" };
            vec![verdicts::coloured(only.verdict, 0), verdicts::gist(only) + flag]
        }
        reports => reports.iter().map(cell).collect(),
    };
    let row = |mark: &Mark| {
        [vec![printable(&mark.name), mark.points().to_string()], cells(mark)].concat()
    };
    let heading = columns(marks).map(|ids| [vec![String::new(), "points".into()], ids].concat());

    let sheet = table::aligned(heading.into_iter().chain(marks.iter().map(row)).collect());
    let full = marks.iter().filter(|mark| mark.points() as usize == mark.reports.len()).count();
    format!("{sheet}\n{full} of {} with full points.\n", counted(marks.len(), "student"))
}

fn cell(report: &Report) -> String {
    if report.standing == Standing::Unrelated {
        "-".into()
    } else {
        verdicts::coloured(report.verdict, 0)
    }
}

pub fn as_json(marks: &[Mark]) -> String {
    let student = |mark: &Mark| {
        json!({
            "name": printable(&mark.name),
            "points": mark.points(),
            "results": verdicts::results(&mark.reports),
        })
    };
    table::json(json!({"version": 1, "students": marks.iter().map(student).collect::<Json>()}))
}

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
pub fn as_csv(marks: &[Mark]) -> String {
    let cells = |mark: &Mark| match &mark.reports[..] {
        [only] => vec![
            only.verdict.word(),
            printable(&only.file),
            cut(&only.message, MAX_TEXT),
            verdicts::notes(only).join(" | "),
        ],
        reports => reports.iter().map(|report| report.points().to_string()).collect(),
    };
    let row = |mark: &Mark| {
        [vec![printable(&mark.name), mark.points().to_string()], cells(mark)].concat()
    };
    let mut heading = vec!["name".to_owned(), "points".into()];
    match columns(marks) {
        Some(ids) => heading.extend(ids.iter().map(|id| table::exercise_cell(id))),
        None => heading.extend(["verdict", "file", "message", "notes"].map(String::from)),
    }
    format!("\u{feff}{}", table::csv([heading].into_iter().chain(marks.iter().map(row))))
}

pub fn feedback(mark: &Mark) -> String {
    let name = printable(&mark.name);
    let points = format!("Points: {} of {}", mark.points(), mark.reports.len());
    format!("{FEEDBACK_HEADING}{name}\n{points}\n\n{}", in_full(mark, true))
}

pub fn as_gradescope(mark: &Mark) -> String {
    let test = |report: &Report| {
        json!({
            "name": format!("Exercise {}", printable(&report.exercise)),
            "score": f64::from(report.points()),
            "max_score": 1.0,
            "output": plainly(report, false),
        })
    };
    let tests: Json = mark.reports.iter().map(test).collect();
    table::json(json!({"score": mark.points(), "output": in_full(mark, false), "tests": tests}))
}
