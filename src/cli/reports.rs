//! Verdicts and measurements as text, JSON, CSV and Gradescope's results.
//!
//! File names and messages come from submissions, so all of them pass through `printable`.

use anstyle::AnsiColor;
use serde_json::{Value as Json, json};
use unicode_width::UnicodeWidthStr;

use super::arguments::{ReportFormat, TableFormat};
use super::console;
use crate::draw::{Medium, Screen, board, cut};
use crate::source::{printable, thousands};
use crate::teach::queens::check::{Report, Verdict};
use crate::teach::queens::compare::Measurement;

const MAX_TEXT: usize = 500;

pub fn verdicts(reports: &[(String, Report)], format: ReportFormat) {
    match (format, reports) {
        (ReportFormat::Text, [(file, report)]) => {
            console::say_styled(&format!(
                "{}: {}\n{}",
                printable(file),
                coloured(report.verdict, 0),
                details(report, console::screen())
            ));
        }
        (ReportFormat::Text, _) => console::say_styled(&class_table(reports)),
        (ReportFormat::Json, _) => say_json(
            json!({"version": 1, "results": reports.iter().map(as_json).collect::<Json>()}),
        ),
        (ReportFormat::Csv, _) => console::say(&as_csv(reports)),
        (ReportFormat::Gradescope, _) => {
            say_json(json!({"tests": reports.iter().map(as_gradescope_test).collect::<Json>()}))
        }
    }
}

fn say_json(json: Json) {
    console::say(&format!("{json:#}\n"));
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

fn as_json((file, report): &(String, Report)) -> Json {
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

fn as_csv(reports: &[(String, Report)]) -> String {
    // A spreadsheet takes a cell that starts with one of these for a formula.
    let inert = |cell: String| {
        if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    let rows = reports.iter().map(|(file, report)| {
        let counts: Vec<String> = report.counts.iter().map(usize::to_string).collect();
        [
            printable(file),
            report.verdict.word(),
            cut(&report.message, MAX_TEXT),
            counts.join(" "),
            notes(report).join(" | "),
        ]
        .map(inert)
    });
    // Quoting every cell keeps it whole in a spreadsheet that splits at semicolons.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    for row in [["file", "verdict", "message", "counts", "notes"].map(String::from)]
        .into_iter()
        .chain(rows)
    {
        writer.write_record(row).expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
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

pub fn measurements(
    rows: &[(String, Result<Measurement, String>)],
    size: usize,
    format: TableFormat,
) {
    if let TableFormat::Json = format {
        let row = |(file, row): &(String, Result<Measurement, String>)| match row {
            Err(why) => json!({"file": printable(file), "error": cut(why, MAX_TEXT)}),
            Ok(row) => json!({
                "file": printable(file),
                "solutions": row.solutions,
                "agrees": row.agrees,
                "safe_calls": row.safe_calls,
                "procedure_calls": row.procedure_calls,
                "pairs": row.pairs,
                "deepest_recursion": row.deepest_recursion,
                "seconds": row.seconds,
            }),
        };
        return say_json(
            json!({"version": 1, "size": size, "results": rows.iter().map(row).collect::<Json>()}),
        );
    }
    let heading = ["solutions", "agrees", "safe? calls", "all calls", "pairs", "deepest", "ms"];
    let cells = |row: &Measurement| {
        [
            row.solutions.map_or("-".into(), |count| thousands(count as u64)),
            row.agrees.map_or("unclear", |agrees| if agrees { "yes" } else { "no" }).into(),
            thousands(row.safe_calls),
            thousands(row.procedure_calls),
            thousands(row.pairs),
            thousands(row.deepest_recursion as u64),
            format!("{:.1}", row.seconds * 1e3),
        ]
    };
    let mut table = vec![(format!("size {size}"), Ok(heading.map(String::from)))];
    table.extend(rows.iter().map(|(file, row)| (printable(file), row.as_ref().map(cells))));
    let width = |column: usize| {
        table.iter().flat_map(|(_, row)| row).map(|row| row[column].len()).max().unwrap_or(0)
    };
    let name_width = table.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
    for (name, row) in &table {
        let cells: String = match row {
            Ok(row) => row
                .iter()
                .enumerate()
                .map(|(column, cell)| format!("  {cell:>0$}", width(column)))
                .collect(),
            Err(why) => format!("  {}", cut(why, MAX_TEXT)),
        };
        console::say(&format!("{name:name_width$}{cells}\n"));
    }
}
