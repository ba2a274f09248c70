//! CSV files that a teacher may have saved from a spreadsheet.

use crate::interpreter::decode::{decode, is_damaged};

pub type Row = Vec<String>;

pub struct Spreadsheet {
    pub rows: Vec<Row>,
    has_byte_order_mark: bool,
}

impl Spreadsheet {
    pub fn read(bytes: &[u8]) -> Result<Spreadsheet, String> {
        let text = decode(bytes).ok().filter(|text| !is_damaged(text));
        let text = text.ok_or("it is not in UTF-8; save it again as \"CSV UTF-8\"")?;
        // Excel and Canvas choose the separator by the teacher's language.
        let tables = [b',', b';', b'\t'].map(|separator| rows(&text, separator));
        let rows =
            tables.into_iter().max_by_key(|rows| rows.first().map(Vec::len)).unwrap_or_default();
        if rows.len() < 2 || rows[0].len() < 3 {
            return Err("it has no rows of students".into());
        } else if let Some(at) = rows.iter().position(|row| row.len() > rows[0].len()) {
            return Err(format!("row {} has more cells than the headings", at + 1));
        }
        Ok(Spreadsheet { rows, has_byte_order_mark: bytes.starts_with("\u{feff}".as_bytes()) })
    }

    /// The sheet is written with commas and in UTF-8, which both sites take by default.
    pub fn to_bytes(&self) -> Vec<u8> {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from(start));
        for row in &self.rows {
            writer.write_record(row).expect("rows can be written to memory");
        }
        writer.into_inner().unwrap_or_default()
    }
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let all = reader
        .into_records()
        .flatten()
        .map(|record| record.iter().map(String::from).collect::<Row>());
    // A line of Excel's own may stand first.
    all.skip_while(|row| row[0].starts_with("sep=")).collect()
}

pub fn cell(row: &Row, at: usize) -> &str {
    row.get(at).map_or("", |cell| cell.trim())
}

/// It may have a decimal comma.
pub fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}
