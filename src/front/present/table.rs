//! Rows and columns, for the terminal, for programs and for spreadsheets.

use serde_json::Value as Json;
use unicode_width::UnicodeWidthStr;

/// `text`, with spaces after it up to this many columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.width()).max().unwrap_or(0)
}

/// Each column as wide as its widest cell. Cells may be coloured.
pub fn aligned(rows: Vec<Vec<String>>) -> String {
    let width_of = |cell: &String| uncoloured(cell).width();
    let mut widths: Vec<usize> = Vec::new();
    for row in &rows {
        widths.resize(widths.len().max(row.len()), 0);
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = width_of(cell).max(*width));
    }

    let line = |row: &Vec<String>| {
        let cell = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width + 2 - width_of(cell))
        };
        row.iter().zip(&widths).map(cell).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// One line, broken at its spaces to fit a width, with its later parts indented.
pub fn wrapped(line: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in line.split_inclusive(' ') {
        let last = lines.last_mut().expect("there is always one");
        match last.trim().is_empty() || last.width() + word.trim_end().width() <= width {
            true => *last += word,
            false => lines.push(format!("    {word}")),
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

pub fn uncoloured(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

pub fn json(json: Json) -> String {
    format!("{json:#}\n")
}

/// Alone, 2.10 would be taken for the number 2.1.
pub fn exercise_cell(id: &str) -> String {
    format!("exercise {}", crate::language::source::printable(id))
}

/// Rows of one length.
#[cfg(feature = "cli")]
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    use crate::tools::class::spreadsheet::inert;

    // Quoting every cell keeps it whole in a spreadsheet that splits at semicolons.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|it| inert(it))).expect("rows can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
