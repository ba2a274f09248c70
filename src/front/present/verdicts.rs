//! Verdicts on files, as text, JSON and CSV.
//!
//! File names and messages come from submissions, so all of them pass through `printable`.

use anstyle::AnsiColor;
use serde_json::{Value as Json, json};

use super::{diagnostic, table};
use crate::language::runtime::Screen;
use crate::language::source::{counted, printable};
use crate::tools::check::{Authorship, Report, Verdict};
use crate::tools::draw::{self, Medium, board, cut};

use crate::tools::exercises::Number;

pub const MAX_TEXT: usize = 500;
/// If more exercises than this have no answer, they are counted by chapter.
const MAX_ABSENT_LISTED: usize = 10;

pub fn as_text(reports: &[Report], screen: Screen) -> String {
    match reports {
        [only] => in_full(only, screen),
        _ => file_table(reports),
    }
}

/// Each as `file:line:column: message`, which editors parse.
pub fn for_editors(reports: &[Report]) -> String {
    let lines = |report: &Report| {
        let place = report.evidence.place.clone().unwrap_or_else(|| format!("{}:1:1", report.file));
        let severity = if report.verdict == Verdict::Correct { "note" } else { "error" };
        let notes: String = notes(report).iter().map(|note| format!("  {note}\n")).collect();
        format!(
            "{}: {severity}: {}: {}\n{notes}",
            printable(&place),
            report.verdict.word(),
            cut(&report.message, MAX_TEXT)
        )
    };
    reports
        .iter()
        .filter(|it| it.authorship != Authorship::Unrelated || reports.len() == 1)
        .map(lines)
        .collect()
}

pub fn as_json(reports: &[Report]) -> String {
    table::json(json!({"version": 1, "results": results(reports)}))
}

pub(super) fn results<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Json {
    reports.into_iter().map(result).collect()
}

pub(super) fn in_full(report: &Report, screen: Screen) -> String {
    let verdict = coloured(report.verdict, 0);
    format!("{}: {verdict}\n{}", printable(&report.file), details(report, screen))
}

/// Sums up a report in one line.
pub(super) fn gist(report: &Report) -> String {
    let gist = cut(report.evidence.gist.as_ref().unwrap_or(&report.message), 160);
    match report.authorship {
        Authorship::Supplied => format!("(supplied by init) {gist}"),
        _ => gist,
    }
}

pub(super) fn coloured(verdict: Verdict, width: usize) -> String {
    let colour = match verdict {
        Verdict::Correct => AnsiColor::Green,
        Verdict::Wrong | Verdict::Error => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{:width$}{style:#}", verdict.word())
}

pub fn notes(report: &Report) -> Vec<String> {
    report.evidence.gist.iter().chain(&report.notes).map(|note| cut(note, MAX_TEXT)).collect()
}

fn details(report: &Report, screen: Screen) -> String {
    let mut text = format!("{}\n", cut(&report.message, MAX_TEXT));
    if let Some((excerpt, calls)) = &report.evidence.failed_at {
        text += &diagnostic::render_context(excerpt, calls, screen.width);
    }
    if let Some(example) = &report.evidence.counterexample {
        let drawing = draw::boards(std::slice::from_ref(&example.board), Medium::Text(screen));
        let indented: String = drawing.lines().map(|line| format!("    {line}\n")).collect();
        text += &format!("\n{indented}\n");
    }
    text + &notes(report).iter().map(|note| format!("note: {note}\n")).collect::<String>()
}

fn file_table(reports: &[Report]) -> String {
    let with = |authorship| reports.iter().filter(move |it| it.authorship == authorship);
    let answers: Vec<&Report> = reports.iter().filter(|it| is_begun(it)).collect();
    let has_several = reports.iter().any(|it| it.exercise != "2.42");
    let row = |report: &&Report| {
        let exercise = has_several.then(|| printable(&report.exercise));
        let rest = [printable(&report.file), coloured(report.verdict, 10), gist(report)];
        exercise.into_iter().chain(rest).collect()
    };
    let mut text = table::aligned(answers.iter().map(row).collect());
    for (authorship, words) in [
        (Authorship::NotBegun, "not yet begun"),
        (Authorship::Unrelated, "with no trace of an answer"),
    ] {
        if let count @ 1.. = with(authorship).count() {
            text += &format!("({} {words})\n", counted(count, "file"));
        }
    }

    let correct = answers.iter().filter(|report| report.verdict == Verdict::Correct).count();
    let total = answers.len();
    format!("{text}\n{correct} of {total} correct. Check one file alone to see its details.\n")
}

fn is_begun(report: &Report) -> bool {
    report.authorship <= Authorship::Supplied
}

/// Progress through the book.
pub fn exercise_table(reports: &[Report]) -> String {
    let (answers, absent): (Vec<&Report>, Vec<&Report>) =
        reports.iter().partition(|it| is_begun(it));
    let row = |report: &&Report| {
        let gist = if report.earns_a_point() { String::new() } else { gist(report) };
        vec![
            printable(&report.exercise),
            printable(&report.file),
            coloured(report.verdict, 0),
            gist,
        ]
    };
    let mut text = table::aligned(answers.iter().map(row).collect());
    let numbers: Vec<String> = absent.iter().map(|report| printable(&report.exercise)).collect();
    match numbers.len() {
        0 => {}
        1..=MAX_ABSENT_LISTED => text += &format!("No answer found for {}\n", numbers.join(", ")),
        _ => text += &by_chapter(reports),
    }

    let correct = answers.iter().filter(|report| report.earns_a_point()).count();
    let total = reports.len();
    format!("{text}\n{correct} of {total} correct. Check one exercise alone to see its details.\n")
}

fn by_chapter(reports: &[Report]) -> String {
    let chapter = |report: &Report| Number::parse(&report.exercise).map(|number| number.chapter);
    let row = |reports: &[Report]| {
        let correct = reports.iter().filter(|report| report.earns_a_point()).count();
        let absent = reports.iter().filter(|report| !is_begun(report)).count();
        vec![
            chapter(&reports[0]).map_or("Others".into(), |it| format!("Chapter {it}")),
            format!("{correct} of {} correct", reports.len()),
            if absent > 0 { format!("{absent} not begun") } else { String::new() },
        ]
    };
    let rows = reports.chunk_by(|a, b| chapter(a) == chapter(b)).map(row);
    let gap = if reports.iter().any(is_begun) { "\n" } else { "" };
    format!("{gap}{}", table::aligned(rows.collect()))
}

fn result(report: &Report) -> Json {
    let square = |(row, column): board::Square| json!({"row": row, "column": column});
    let counterexample = report.evidence.counterexample.as_ref().map(|example| {
        json!({
            "kind": example.kind,
            "size": example.board.size,
            "queens": example.board.queens.iter().copied().map(square).collect::<Json>(),
            "attack": example.board.attack.map(|(a, b)| [square(a), square(b)]),
            "refused_at_column": example.refused_at,
        })
    });

    json!({
        "file": printable(&report.file),
    "exercise": printable(&report.exercise),
    "verdict": report.verdict.word(),
        "message": cut(&report.message, MAX_TEXT),
        "counts": report.evidence.counts,
        "counterexample": counterexample,
        "notes": notes(report),
    })
}

#[cfg(feature = "cli")]
pub fn as_csv(reports: &[Report], has_exercises: bool) -> String {
    let row = |report: &Report| {
        let counts: Vec<String> = report.evidence.counts.iter().map(usize::to_string).collect();
        let mut row =
            vec![printable(&report.file), report.verdict.word(), cut(&report.message, MAX_TEXT)];
        row.extend([counts.join(" "), notes(report).join(" | ")]);
        row.extend(has_exercises.then(|| table::exercise_cell(&report.exercise)));
        row
    };
    let mut heading: Vec<String> =
        ["file", "verdict", "message", "counts", "notes"].map(String::from).into();
    heading.extend(has_exercises.then(|| "exercise".into()));
    table::csv([heading].into_iter().chain(reports.iter().map(row)))
}
