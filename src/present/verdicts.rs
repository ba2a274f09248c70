//! Verdicts as text, JSON, CSV and Gradescope's results.
//!
//! File names and messages come from submissions, so all of them pass through `printable`.

use anstyle::AnsiColor;
use serde_json::{Value as Json, json};
use unicode_width::UnicodeWidthStr;

use super::table;
use crate::draw::{Medium, Screen, board, cut};
use crate::source::printable;
use crate::teach::queens::check::{Report, Verdict};

const MAX_TEXT: usize = 500;

pub fn as_text(reports: &[(String, Report)], screen: Screen) -> String {
    let [(file, report)] = reports else { return class_table(reports) };
    format!("{}: {}\n{}", printable(file), coloured(report.verdict, 0), details(report, screen))
}

pub fn as_json(reports: &[(String, Report)]) -> String {
    table::json(json!({"version": 1, "results": reports.iter().map(result).collect::<Json>()}))
}

pub fn as_gradescope(reports: &[(String, Report)]) -> String {
    table::json(json!({"tests": reports.iter().map(as_gradescope_test).collect::<Json>()}))
}

fn coloured(verdict: Verdict, width: usize) -> String {
    let colour = match verdict {
        Verdict::Correct => AnsiColor::Green,
        Verdict::Wrong | Verdict::Error => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{:width$}{style:#}", verdict.word())
}

fn notes(report: &Report) -> Vec<String> {
    report.gist.iter().chain(&report.notes).map(|note| cut(note, MAX_TEXT)).collect()
}

fn details(report: &Report, screen: Screen) -> String {
    let mut text = format!("{}\n", cut(&report.message, MAX_TEXT));
    if let Some(example) = &report.counterexample {
        let drawing = board::draw(std::slice::from_ref(&example.board), Medium::Text(screen));
        text += &format!(
            "\n{}\n",
            drawing.lines().map(|line| format!("    {line}\n")).collect::<String>()
        );
    }
    text + &notes(report).iter().map(|note| format!("note: {note}\n")).collect::<String>()
}

fn class_table(reports: &[(String, Report)]) -> String {
    let width = reports.iter().map(|(file, _)| printable(file).width()).max().unwrap_or(0);
    let mut text = String::new();
    for (file, report) in reports {
        let gist = report.gist.as_ref().unwrap_or(&report.message);
        let file = printable(file);
        text += &format!(
            "{file}{}  {}  {}\n",
            " ".repeat(width - file.width()),
            coloured(report.verdict, 10),
            cut(gist, 160)
        );
    }

    let correct = reports.iter().filter(|(_, report)| report.verdict == Verdict::Correct).count();
    format!(
        "{text}\n{correct} of {} correct. Check one file alone to see its details.\n",
        reports.len()
    )
}

fn result((file, report): &(String, Report)) -> Json {
    let square = |(row, column): board::Square| json!({"row": row, "column": column});
    let counterexample = report.counterexample.as_ref().map(|example| {
        json!({
            "kind": example.kind,
            "size": example.board.size,
            "queens": example.board.queens.iter().copied().map(square).collect::<Json>(),
            "attack": example.board.attack.map(|(a, b)| [square(a), square(b)]),
            "refused_at_column": example.refused_at,
        })
    });

    json!({
        "file": printable(file),
        "verdict": report.verdict.word(),
        "message": cut(&report.message, MAX_TEXT),
        "counts": report.counts,
        "counterexample": counterexample,
        "notes": notes(report),
    })
}

pub fn as_csv(reports: &[(String, Report)]) -> String {
    let row = |(file, report): &(String, Report)| {
        let counts: Vec<String> = report.counts.iter().map(usize::to_string).collect();
        let message = cut(&report.message, MAX_TEXT);
        vec![
            printable(file),
            report.verdict.word(),
            message,
            counts.join(" "),
            notes(report).join(" | "),
        ]
    };
    let heading = ["file", "verdict", "message", "counts", "notes"].map(String::from).into();
    table::csv([heading].into_iter().chain(reports.iter().map(row)))
}

fn as_gradescope_test((file, report): &(String, Report)) -> Json {
    json!({
        "name": printable(file),
        "score": if report.verdict == Verdict::Correct { 1.0 } else { 0.0 },
        "max_score": 1.0,
        "output": format!("{}: {}", report.verdict.word(), details(report, Screen { width: 80, unicode: false })),
        "visibility": "visible",
    })
}
