//! CSV files that a teacher may have saved from a spreadsheet.

use unicode_normalization::UnicodeNormalization;

use crate::interpreter::decode::{decode, is_damaged};

/// Excel and Canvas choose among these by the teacher's language.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub type Row = Vec<String>;

pub struct Spreadsheet {
    /// The headings are first.
    pub rows: Vec<Row>,
    pub separator: u8,
    pub has_byte_order_mark: bool,
}

impl Spreadsheet {
    pub fn read(bytes: &[u8]) -> Result<Spreadsheet, String> {
        let text = decode(bytes).ok().filter(|text| !is_damaged(text));
        let text = text.ok_or("it is not in UTF-8; save it again as \"CSV UTF-8\"")?;
        let (separator, table) = separator_of(text.trim_start());
        let mut rows = rows(table, separator)?;
        rows.drain(..rows.iter().take_while(|row| is_blank(row)).count());

        let width = rows.first().map_or(0, Vec::len);
        let is_too_long = |row: &Row| row.iter().skip(width).any(|it| !it.trim().is_empty());
        if rows.len() < 2 || width < 3 {
            return Err("it must have its headings in the first row, and then the students".into());
        } else if let Some(at) = rows.iter().position(is_too_long) {
            return Err(format!("row {} has more cells than the headings", at + 1));
        }
        let has_byte_order_mark = bytes.starts_with("\u{feff}".as_bytes());
        Ok(Spreadsheet { rows, separator, has_byte_order_mark })
    }

    /// The place of the column with this heading, in any case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.rows[0].iter().position(|it| it.trim().eq_ignore_ascii_case(heading))
    }

    /// The file is in UTF-8.
    pub fn to_bytes(&self, quoting: csv::QuoteStyle) -> Vec<u8> {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut builder = csv::WriterBuilder::new();
        builder.flexible(true).delimiter(self.separator).quote_style(quoting);
        let mut writer = builder.from_writer(Vec::from(start));
        for row in &self.rows {
            writer.write_record(row).expect("rows can be written to memory");
        }
        writer.into_inner().unwrap_or_default()
    }
}

/// A first line such as `sep=;` says what it is. Otherwise it is what ends the first heading.
fn separator_of(text: &str) -> (u8, &str) {
    let (first, rest) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
    let said = first.trim_start_matches('"').strip_prefix("sep=").and_then(|it| it.bytes().next());
    let mut outside_quotes = text.split('"').step_by(2).flat_map(str::chars);
    match (said, outside_quotes.find(|it| SEPARATORS.contains(it))) {
        (Some(separator), _) => (separator, rest),
        (None, found) => (found.unwrap_or(',') as u8, text),
    }
}

fn rows(text: &str, separator: u8) -> Result<Vec<Row>, String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|why| why.to_string())? {
        let end = reader.position().byte() as usize;
        if !has_closed_quotes(&text.as_bytes()[start..end], separator) {
            let (number, first) = (rows.len() + 1, record[0].lines().next().unwrap_or_default());
            return Err(format!("row {number} ({first:.40}) has a quote that is not closed"));
        }
        rows.push(record.iter().map(String::from).collect());
        start = end;
    }
    Ok(rows)
}

/// The reader forgives a quote that is left open, and takes the next rows for part of that cell.
fn has_closed_quotes(row: &[u8], separator: u8) -> bool {
    enum Place {
        Start,
        Plain,
        Quoted,
        AfterQuote,
    }
    let mut place = Place::Start;
    for &byte in row {
        let ends_a_cell = [separator, b'\n', b'\r'].contains(&byte);
        place = match (place, byte) {
            (Place::Quoted, b'"') => Place::AfterQuote,
            (Place::Quoted, _) | (Place::Start | Place::AfterQuote, b'"') => Place::Quoted,
            _ if ends_a_cell => Place::Start,
            (Place::AfterQuote, b' ') => Place::AfterQuote,
            (Place::AfterQuote, _) => return false,
            _ => Place::Plain,
        };
    }
    !matches!(place, Place::Quoted)
}

pub fn is_blank(row: &Row) -> bool {
    row.iter().all(|cell| cell.trim().is_empty())
}

pub fn cell(row: &Row, at: usize) -> &str {
    row.get(at).map_or("", |cell| cell.trim())
}

/// It may have a decimal comma.
pub fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}

/// The same text for every way in which an id or a name may have been saved. A spreadsheet may
/// write `01001` as `1001.0`, and a Mac writes an accent apart from its letter.
pub fn as_key(text: &str) -> String {
    let whole = number(text).filter(|it| it.fract() == 0.0 && it.abs() < 1e15);
    whole.map_or_else(|| text.trim().nfc().collect(), |it| it.to_string())
}

/// Whether two spellings may be one person's name. A site drops marks and capitals, and may change
/// the order.
pub fn is_like(one: &str, other: &str) -> bool {
    let letters = |name: &str| -> String {
        name.to_lowercase().nfd().filter(|it| it.is_alphabetic()).collect()
    };
    let sorted = |name: &str| {
        let mut all: Vec<char> = letters(name).chars().collect();
        all.sort();
        all
    };
    sorted(one) == sorted(other) || strsim::sorensen_dice(&letters(one), &letters(other)) >= 0.5
}

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub fn inert(cell: &str) -> String {
    let mark = if cell.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" };
    format!("{mark}{cell}")
}

/// The text that `inert` was given.
pub fn as_typed(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|it| it.trim_start().starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
