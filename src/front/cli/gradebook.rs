//! Canvas's exported gradebook, or Moodle's grading worksheet, with one column filled in.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::sites::Site;
use crate::language::source::{counted, printable};
use crate::tools::check::file_names::pattern;
use crate::tools::check::marking::Mark;

type Row = Vec<String>;

pub struct Gradebook {
    rows: Vec<Row>,
    column: usize,
    students: Vec<Line>,
}

/// One student's row.
struct Line {
    row: usize,
    id: String,
    name: String,
    /// What full points are worth, as the site wrote it.
    most: String,
}

impl Gradebook {
    /// `wanted` is the heading of the column to fill, or a part of it.
    pub fn read(text: &str, site: Site, wanted: Option<&str>) -> Result<Gradebook, String> {
        // Excel and Canvas choose the separator by the teacher's language.
        let tables = [b',', b';', b'\t'].map(|separator| rows(text, separator));
        let rows =
            tables.into_iter().max_by_key(|rows| rows.first().map(Vec::len)).unwrap_or_default();
        if rows.len() < 2 || rows[0].len() < 3 {
            return Err("it has no rows of students".into());
        } else if let Some(at) = rows.iter().position(|row| row.len() > rows[0].len()) {
            return Err(format!("row {} has more cells than the headings", at + 1));
        }
        let (column, students) = match site {
            Site::Canvas => canvas(&rows, wanted)?,
            Site::Moodle => moodle(&rows, wanted)?,
        };
        match students.iter().find(|line| number(&line.most).is_none_or(|most| most <= 0.0)) {
            Some(line) => Err(format!(
                "the most that `{}` can be is `{}`, and not a number above 0",
                rows[0][column], line.most
            )),
            None => Ok(Gradebook { rows, column, students }),
        }
    }

    /// The text of the copy, and a line on each thing that the teacher should know.
    pub fn filled(mut self, marks: &[Mark]) -> (String, Vec<String>) {
        let (mut absent, mut excused, mut replaced, mut filled) =
            (Vec::new(), Vec::new(), Vec::new(), 0);
        for line in &self.students {
            let row = &mut self.rows[line.row];
            row.resize(row.len().max(self.column + 1), String::new());
            let cell = &mut row[self.column];
            match marks.iter().find(|mark| mark.student.id.as_ref() == Some(&line.id)) {
                None => absent.push(&*line.name),
                Some(_) if ["EX", "N/A"].contains(&cell.trim()) => excused.push(&*line.name),
                Some(mark) => {
                    let grade = grade(mark, &line.most);
                    if !cell.trim().is_empty() && number(cell) != number(&grade) {
                        replaced.push(&*line.name);
                    }
                    *cell = grade;
                    filled += 1;
                }
            }
        }

        let is_listed =
            |mark: &&Mark| self.students.iter().any(|it| mark.student.id.as_ref() == Some(&it.id));
        let unlisted =
            marks.iter().filter(|mark| !is_listed(mark)).map(|mark| &*mark.student.name).collect();
        let lists = [
            ("Handed in work, but not in the gradebook", unlisted),
            ("In the gradebook with no work, so left alone", absent),
            ("Excused or not assigned, so left alone", excused),
            ("Had another mark, which was replaced", replaced),
        ];
        let mut notes =
            vec![format!("It has {} in `{}`.", counted(filled, "mark"), self.rows[0][self.column])];
        let named = lists.iter().filter(|(_, names)| !names.is_empty());
        notes.extend(named.map(|(what, names)| format!("{what}: {}", names.join("; "))));
        (text(&self.rows), notes.iter().map(|note| printable(note)).collect())
    }
}

fn canvas(rows: &[Row], wanted: Option<&str>) -> Result<(usize, Vec<Line>), String> {
    static ASSIGNMENT: LazyLock<Regex> = pattern!(r" \(\d+\)$");
    let id = rows[0].iter().position(|heading| heading == "ID");
    let most = rows.iter().find(|row| cell(row, 0) == "Points Possible");
    let (id, most) = id.zip(most).ok_or(
        "the download is Canvas's, but this has no `ID` column or no `Points Possible` row",
    )?;
    let column = choose(&rows[0], wanted, |heading| ASSIGNMENT.is_match(heading))?;
    let line = |(row, cells): (usize, &Row)| Line {
        row,
        id: cell(cells, id).into(),
        name: cells.iter().take(id).map(|it| it.trim()).collect::<Vec<_>>().join(", "),
        most: cell(most, column).into(),
    };
    Ok((column, rows.iter().enumerate().skip(1).map(line).filter(|it| !it.id.is_empty()).collect()))
}

/// Its headings are in the teacher's language, but the first cell is always `Participant 71` or the like.
fn moodle(rows: &[Row], wanted: Option<&str>) -> Result<(usize, Vec<Line>), String> {
    static PARTICIPANT: LazyLock<Regex> = pattern!(r"^\D+(\d+)$");
    if rows[0].iter().any(|heading| heading == "Group") {
        return Err("it is for work in groups, whose ids are not the students'".into());
    }
    let column = choose(&rows[0], wanted, |heading| wanted.is_some() || heading == "Grade")?;
    let line = |(row, cells): (usize, &Row)| {
        let unlike = || {
            format!(
                "the download is Moodle's, but row {} does not start as a worksheet's does",
                row + 1
            )
        };
        let id = PARTICIPANT.captures(cell(cells, 0)).ok_or_else(unlike)?[1].into();
        Ok(Line { row, id, name: cell(cells, 1).into(), most: cell(cells, column + 1).into() })
    };
    let students = rows.iter().enumerate().skip(1).filter(|(_, cells)| !cells.concat().is_empty());
    Ok((column, students.map(line).collect::<Result<_, String>>()?))
}

fn choose(
    headings: &Row,
    wanted: Option<&str>,
    may_be: impl Fn(&str) -> bool,
) -> Result<usize, String> {
    let possible: Vec<usize> = (0..headings.len()).filter(|&at| may_be(&headings[at])).collect();
    let wanted = wanted.unwrap_or_default();
    let fitting = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        possible.iter().copied().filter(|&at| fits(&headings[at])).collect()
    };
    let by_closeness = [
        fitting(&|it| it == wanted),
        fitting(&|it| it.starts_with(&format!("{wanted} ("))),
        fitting(&|it| it.contains(wanted)),
    ];
    if let Some(&[only]) = by_closeness.iter().map(Vec::as_slice).find(|it| !it.is_empty()) {
        return Ok(only);
    }
    let shown = headings.iter().filter(|heading| possible.is_empty() || may_be(heading));
    Err(format!(
        "say with --column which to fill: {}",
        shown.cloned().collect::<Vec<_>>().join("; ")
    ))
}

fn cell(row: &Row, at: usize) -> &str {
    row.get(at).map_or("", |cell| cell.trim())
}

fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}

/// The share of `most` that was earned, with its kind of decimal mark.
fn grade(mark: &Mark, most: &str) -> String {
    let share = f64::from(mark.points()) / mark.reports.len() as f64;
    let grade = ((share * number(most).unwrap_or_default() * 100.0).round() / 100.0).to_string();
    if most.contains(',') { grade.replace('.', ",") } else { grade }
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

/// With commas and in UTF-8, which both sites take unasked.
fn text(rows: &[Row]) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row).expect("rows can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
