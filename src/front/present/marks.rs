//! Marks by student: a sheet for the teacher, feedback for each student, and Gradescope's results.

use serde_json::{Value as Json, json};

use super::table;
use super::verdicts::{self, MAX_TEXT};
use crate::language::runtime::Screen;
use crate::language::source::{counted, printable};
use crate::tools::check::marking::{Mark, Student};
use crate::tools::check::{Authorship, Report, Verdict};
use crate::tools::draw::cut;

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

pub fn as_text(marks: &[Mark], site: Option<&str>) -> String {
    let cells = |mark: &Mark| match &mark.reports[..] {
        [only] => vec![verdicts::coloured(only.verdict, 0), verdicts::gist(only)],
        reports => reports.iter().map(cell).collect(),
    };
    let row =
        |mark: &Mark| [vec![label(&mark.student), mark.points().to_string()], cells(mark)].concat();
    let heading = columns(marks).map(|ids| [vec![String::new(), "points".into()], ids].concat());

    let sheet = table::aligned(heading.into_iter().chain(marks.iter().map(row)).collect());
    format!("{sheet}\n{}", summary(marks, site))
}

fn label(student: &Student) -> String {
    let id = student.id.as_ref().map_or(String::new(), |id| format!(" ({id})"));
    printable(&format!(
        "{}{id}{}",
        student.name,
        if student.is_late == Some(true) { ", late" } else { "" }
    ))
}

pub fn summary(marks: &[Mark], site: Option<&str>) -> String {
    let mut text =
        site.map_or(String::new(), |site| format!("This was read as a download from {site}.\n"));
    let full = marks.iter().filter(|mark| mark.points() as usize == mark.reports.len()).count();
    text += &format!("{full} of {} with full points.\n", counted(marks.len(), "student"));

    let rows = |mark: &Mark| {
        let names = [label(&mark.student)].into_iter().chain(std::iter::repeat(String::new()));
        names
            .zip(doubts(mark))
            .map(|(name, doubt)| vec![format!("  {name}"), cut(&doubt, 160)])
            .collect::<Vec<_>>()
    };
    let doubtful: Vec<Vec<String>> = marks.iter().flat_map(rows).collect();
    if !doubtful.is_empty() {
        text += &format!("\nNeeds a look:\n{}", table::aligned(doubtful));
    }
    text
}

fn doubts(mark: &Mark) -> Vec<String> {
    let line = |(why, exercises): (&str, Vec<&str>)| {
        cut(&format!("{}: {why}", exercises.join(", ")), MAX_TEXT)
    };
    mark.doubts().into_iter().map(line).collect()
}

/// Why each point was not given, with its exercise.
fn reasons(mark: &Mark) -> impl Iterator<Item = (String, String)> {
    let lost = mark.reports.iter().filter(|report| report.points() == 0);
    lost.map(|report| {
        let reason = match report.verdict {
            Verdict::Correct => "it is the supplied answer".into(),
            verdict => format!("{}: {}", verdict.word(), cut(&report.message, MAX_TEXT)),
        };
        (printable(&report.exercise), reason)
    })
}

fn cell(report: &Report) -> String {
    if report.authorship == Authorship::Unrelated {
        "-".into()
    } else {
        verdicts::coloured(report.verdict, 0)
    }
}

pub fn as_json(marks: &[Mark], site: Option<&str>) -> String {
    let student = |mark: &Mark| {
        let reason = |(exercise, reason)| json!({"exercise": exercise, "reason": reason});
        json!({
            "name": printable(&mark.student.name),
            "id": mark.student.id,
            "late": mark.student.is_late,
            "points": mark.points(),
            "reasons": reasons(mark).map(reason).collect::<Json>(),
            "needs_a_look": doubts(mark),
            "results": verdicts::results(&mark.reports),
        })
    };
    let students: Json = marks.iter().map(student).collect();
    table::json(json!({"version": 1, "site": site, "students": students}))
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
    let more = |mark: &Mark| {
        let reasons: Vec<String> = reasons(mark).map(|(id, why)| format!("{id}: {why}")).collect();
        vec![
            mark.student.id.clone().unwrap_or_default(),
            mark.student.is_late.map_or("", |is_late| if is_late { "yes" } else { "no" }).into(),
            doubts(mark).join(" | "),
            // Excel's cells hold no more.
            cut(&reasons.join(" | "), 32_000),
        ]
    };
    let row = |mark: &Mark| {
        [vec![printable(&mark.student.name), mark.points().to_string()], cells(mark), more(mark)]
            .concat()
    };
    let mut heading = vec!["name".to_owned(), "points".into()];
    match columns(marks) {
        Some(ids) => heading.extend(ids.iter().map(|id| table::exercise_cell(id))),
        None => heading.extend(["verdict", "file", "message", "notes"].map(String::from)),
    }
    heading.extend(["id", "late", "needs a look", "reasons"].map(String::from));
    format!("\u{feff}{}", table::csv([heading].into_iter().chain(marks.iter().map(row))))
}

pub fn feedback(mark: &Mark) -> String {
    let name = printable(&mark.student.name);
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
    // Left to itself, Gradescope takes the output for HTML.
    table::json(json!({
        "score": mark.points(),
        "output": in_full(mark, false),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    }))
}
