//! Marks by student: a sheet for the teacher, feedback for each student, and Gradescope's results.

use serde_json::{Value as Json, json};

use super::table;
use super::verdicts::{self, MAX_TEXT};
use crate::language::runtime::Screen;
use crate::language::source::{counted, printable};
use crate::tools::check::{Authorship, Report, Verdict};
use crate::tools::class::mark::{Mark, Part, Student};
use crate::tools::draw::cut;

/// How every feedback file starts, so that one can be told from any other file.
pub const FEEDBACK_HEADING: &str = "Feedback from sicp-run for ";

/// What is known of the class's folder or zip.
#[derive(Clone, Copy)]
pub struct Download<'a> {
    pub site: Option<&'a str>,
    /// What is in it that is no student's.
    pub strays: &'a [String],
}

fn in_full(mark: &Mark, unicode: bool) -> String {
    let part = |part: &Part| {
        let checked = match &part.report {
            Some(report) => plainly(report, unicode),
            None => format!("Exercise {}\n", printable(&part.id)),
        };
        let teachers = match part.share() {
            None => "This exercise has not been marked yet.\n".into(),
            share if share == part.checked() => String::new(),
            Some(share) => {
                let (points, most) = (tidy(share * part.weight), part.weight);
                format!("Your teacher has given {points} of {most} for this exercise.\n")
            }
        };
        checked + &teachers
    };
    mark.parts.iter().map(part).collect::<Vec<String>>().join("\n")
}

/// Without the error that floats gather, as in 0.1 + 0.2.
fn tidy(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}

/// A whole number of points is written with no decimal point.
fn number(points: f64) -> Json {
    let points = tidy(points);
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

fn plainly(report: &Report, unicode: bool) -> String {
    let details = verdicts::in_full(report, Screen { width: 80, unicode });
    format!("Exercise {}\n{}", printable(&report.exercise), table::uncoloured(&details))
}

/// The exercises that the sheet has a column for, unless there is just one that is checked.
fn columns(marks: &[Mark]) -> Option<Vec<String>> {
    let mark = marks.first()?;
    only_report(mark).is_none().then(|| mark.parts.iter().map(|it| printable(&it.id)).collect())
}

fn only_report(mark: &Mark) -> Option<&Report> {
    mark.reports().next().filter(|_| mark.parts.len() == 1)
}

pub fn as_text(marks: &[Mark], download: Download) -> String {
    let cells = |mark: &Mark| match only_report(mark) {
        Some(only) => vec![verdicts::coloured(only.verdict, 0), verdicts::gist(only)],
        None => mark.parts.iter().map(cell).collect(),
    };
    let row = |mark: &Mark| {
        [vec![label(&mark.student), tidy(mark.points()).to_string()], cells(mark)].concat()
    };
    let heading = columns(marks).map(|ids| [vec![String::new(), "points".into()], ids].concat());

    let sheet = table::aligned(heading.into_iter().chain(marks.iter().map(row)).collect());
    format!("{sheet}\n{}", summary(marks, download))
}

pub fn label(student: &Student) -> String {
    let id = student.id.as_ref().map_or(String::new(), |id| format!(" ({id})"));
    printable(&format!(
        "{}{id}{}",
        student.name,
        if student.is_late == Some(true) { ", late" } else { "" }
    ))
}

pub fn summary(marks: &[Mark], Download { site, strays }: Download) -> String {
    let mut text =
        site.map_or(String::new(), |site| format!("This was read as a download from {site}.\n"));
    if !strays.is_empty() {
        text += &format!(
            "Not named as a student's work is, so left out: {}\n",
            printable(&strays.join(", "))
        );
    }
    let full = marks.iter().filter(|mark| mark.points() == mark.most_points()).count();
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

/// The cells of the teacher's sheet that have no mark yet.
pub fn still_empty(marks: &[Mark]) -> String {
    let row = |mark: &Mark| {
        let empty = printable(&mark.unmarked().join(", "));
        (!empty.is_empty()).then(|| vec![format!("  {}", label(&mark.student)), empty])
    };
    match marks.iter().filter_map(row).collect::<Vec<_>>() {
        rows if rows.is_empty() => "Every cell of the sheet has a mark.\n".into(),
        rows => format!("Still empty in the sheet:\n{}", table::aligned(rows)),
    }
}

fn doubts(mark: &Mark) -> Vec<String> {
    mark.looks().iter().map(|look| cut(look, MAX_TEXT)).collect()
}

/// Why each point was not given, with its exercise.
fn reasons(mark: &Mark) -> impl Iterator<Item = (String, String)> {
    let lost = mark.parts.iter().filter(|part| part.share() != Some(1.0));
    lost.map(|part| {
        let reason = match (part.report_in_force(), part.share()) {
            (Some(report), _) if report.verdict == Verdict::Correct => {
                "it is the supplied answer".into()
            }
            (Some(report), _) => {
                format!("{}: {}", report.verdict.word(), cut(&report.message, MAX_TEXT))
            }
            (None, Some(share)) => format!("the teacher gave {share}"),
            (None, None) => "it has not been marked yet".into(),
        };
        (printable(&part.id), reason)
    })
}

/// The verdict, or the teacher's mark where there is none or that differs.
fn cell(part: &Part) -> String {
    match part.report_in_force() {
        Some(report) if report.authorship == Authorship::Unrelated => "-".into(),
        Some(report) => verdicts::coloured(report.verdict, 0),
        None => part.share().map_or("to mark".into(), |it| it.to_string()),
    }
}

pub fn as_json(marks: &[Mark], Download { site, strays }: Download) -> String {
    let student = |mark: &Mark| {
        let reason = |(exercise, reason)| json!({"exercise": exercise, "reason": reason});
        json!({
            "name": printable(&mark.student.name),
            "id": mark.student.id,
            "late": mark.student.is_late,
            "points": number(mark.points()),
            "reasons": reasons(mark).map(reason).collect::<Json>(),
            "needs_a_look": doubts(mark),
            "results": verdicts::results(mark.reports()),
        })
    };
    let students: Json = marks.iter().map(student).collect();
    table::json(json!({"version": 1, "site": site, "left_out": strays, "students": students}))
}

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
pub fn as_csv(marks: &[Mark]) -> String {
    let cells = |mark: &Mark| match only_report(mark) {
        Some(only) => vec![
            only.verdict.word(),
            printable(&only.file),
            cut(&only.message, MAX_TEXT),
            verdicts::notes(only).join(" | "),
        ],
        None => mark
            .parts
            .iter()
            .map(|it| it.share().map_or(String::new(), |it| it.to_string()))
            .collect(),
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
        [
            vec![printable(&mark.student.name), tidy(mark.points()).to_string()],
            cells(mark),
            more(mark),
        ]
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
    let points = format!("Points: {} of {}", tidy(mark.points()), tidy(mark.most_points()));
    let comment: String = mark.comment.lines().map(|line| printable(line) + "\n").collect();
    let comment =
        if comment.is_empty() { comment } else { format!("From your teacher:\n{comment}\n") };
    format!("{FEEDBACK_HEADING}{name}\n{points}\n\n{comment}{}", in_full(mark, true))
}

pub fn as_gradescope(mark: &Mark) -> String {
    let test = |report: &Report| {
        json!({
            "name": format!("Exercise {}", printable(&report.exercise)),
            "score": f64::from(report.earns_a_point()),
            "max_score": 1.0,
            "output": plainly(report, false),
        })
    };
    let tests: Json = mark.reports().map(test).collect();
    // Left to itself, Gradescope takes the output for HTML.
    table::json(json!({
        "score": number(mark.points()),
        "output": in_full(mark, false),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    }))
}
