//! Canvas's exported gradebook, or Moodle's grading worksheet, with one column filled in.

use std::sync::LazyLock;

use regex_lite::Regex;
use rustc_hash::FxHashMap;

use super::mark::Mark;
use super::sites::Site;
use super::spreadsheet::{Row, Spreadsheet, as_key, cell, is_blank, is_like, number};
use crate::language::source::{counted, printable};
use crate::tools::check::submission::file_names::pattern;

pub struct Gradebook {
    sheet: Spreadsheet,
    column: usize,
    students: Vec<Line>,
}

/// One student's row.
struct Line {
    row: usize,
    id: String,
    name: String,
    /// What Moodle calls a student whose name is hidden, such as `Participant 71`.
    alias: Option<String>,
    /// What full points are worth, as the site wrote it.
    most: String,
}

impl Gradebook {
    /// `wanted` is the heading of the column to fill, or a part of it.
    pub fn new(sheet: Spreadsheet, site: Site, wanted: Option<&str>) -> Result<Gradebook, String> {
        let rows = &sheet.rows;
        let (column, students) = match site {
            Site::Canvas => canvas(rows, wanted)?,
            Site::Moodle => moodle(rows, wanted)?,
        };
        match students.iter().find(|line| number(&line.most).is_none_or(|most| most <= 0.0)) {
            Some(line) => Err(format!(
                "the most that `{}` can be is `{}`, and not a number above 0",
                rows[0][column], line.most
            )),
            None => Ok(Gradebook { sheet, column, students }),
        }
    }

    /// The bytes of the copy, and a line on each thing that the teacher should know.
    pub fn filled(mut self, marks: &[Mark]) -> (Vec<u8>, Vec<String>) {
        let is_blind = |line: &Line| {
            marks.iter().any(|it| line.alias.iter().any(|alias| is_like(alias, &it.student.name)))
        };
        let is_blind = self.students.first().is_some_and(is_blind);
        let mut lists = [
            "In the gradebook with no work, so left alone",
            "The download has another name for this id, as it has for a group's work, so left alone",
            "Excused or not assigned, so left alone",
            "An exercise has no mark yet, so left alone",
            "Had another mark, which was replaced",
            "Handed in work, but not in the gradebook",
        ].map(|words| (words, Vec::new()));
        let [absent, other, excused, unmarked, replaced, unlisted] =
            lists.each_mut().map(|it| &mut it.1);

        let by_id: FxHashMap<&str, &Mark> =
            marks.iter().filter_map(|it| Some((it.student.id.as_deref()?, it))).collect();
        let mut filled = 0;
        for line in &self.students {
            let name = line.alias.as_deref().filter(|_| is_blind).unwrap_or(&line.name);
            let row = &mut self.sheet.rows[line.row];
            row.resize(row.len().max(self.column + 1), String::new());
            let cell = &mut row[self.column];
            match by_id.get(&*line.id) {
                None => absent.push(name.to_owned()),
                Some(mark) if !is_like(name, &mark.student.name) => {
                    other.push(format!("{name} ({})", mark.student.name))
                }
                Some(_) if ["EX", "N/A"].contains(&cell.trim()) => excused.push(name.into()),
                Some(mark) if !mark.unmarked().is_empty() => unmarked.push(name.into()),
                Some(mark) => {
                    let grade = grade(mark, &line.most);
                    if !cell.trim().is_empty() && number(cell) != number(&grade) {
                        replaced.push(name.into());
                    }
                    *cell = grade;
                    filled += 1;
                }
            }
        }
        let is_listed =
            |mark: &&Mark| self.students.iter().any(|it| mark.student.id.as_ref() == Some(&it.id));
        unlisted
            .extend(marks.iter().filter(|mark| !is_listed(mark)).map(|it| it.student.name.clone()));

        let heading = &self.sheet.rows[0][self.column];
        let mut notes = vec![format!("It has {} in `{heading}`.", counted(filled, "mark"))];
        let named = lists.iter().filter(|(_, names)| !names.is_empty());
        notes.extend(named.map(|(what, names)| format!("{what}: {}", names.join("; "))));
        // Both sites take commas by default.
        self.sheet.separator = b',';
        (
            self.sheet.to_bytes(csv::QuoteStyle::Necessary),
            notes.iter().map(|note| printable(note)).collect(),
        )
    }
}

fn canvas(rows: &[Row], wanted: Option<&str>) -> Result<(usize, Vec<Line>), String> {
    static ASSIGNMENT: LazyLock<Regex> = pattern!(r" \(\d+\)$");
    let id = rows[0].iter().position(|heading| is(heading, "ID"));
    let most = rows.iter().find(|row| row.iter().any(|it| is(it, "Points Possible")));
    let (id, most) = id.zip(most).ok_or(
        "the download is Canvas's, but this has no `ID` column or no `Points Possible` row",
    )?;
    let column = choose(&rows[0], wanted, |heading| ASSIGNMENT.is_match(heading))?;
    let line = |(row, cells): (usize, &Row)| Line {
        row,
        id: as_key(cell(cells, id)),
        name: cells.iter().take(id).map(|it| it.trim()).collect::<Vec<_>>().join(", "),
        alias: None,
        most: cell(most, column).into(),
    };
    Ok((column, rows.iter().enumerate().skip(1).map(line).filter(|it| !it.id.is_empty()).collect()))
}

/// Its headings are in the teacher's language, but the first cell is always `Participant 71` or the like.
fn moodle(rows: &[Row], wanted: Option<&str>) -> Result<(usize, Vec<Line>), String> {
    static PARTICIPANT: LazyLock<Regex> = pattern!(r"^\D+(\d+)$");
    if rows[0].iter().any(|heading| is(heading, "Group")) {
        return Err("it is for work in groups, whose ids are not the students'".into());
    }
    let column = choose(&rows[0], wanted, |heading| wanted.is_some() || is(heading, "Grade"))?;
    let line = |(row, cells): (usize, &Row)| {
        let unlike = || {
            format!(
                "the download is Moodle's, but row {} does not start as a worksheet's does",
                row + 1
            )
        };
        let id = PARTICIPANT.captures(cell(cells, 0)).ok_or_else(unlike)?[1].into();
        let alias = Some(cell(cells, 0).into());
        Ok(Line {
            row,
            id,
            name: cell(cells, 1).into(),
            alias,
            most: cell(cells, column + 1).into(),
        })
    };
    let students = rows.iter().enumerate().skip(1).filter(|(_, cells)| !is_blank(cells));
    Ok((column, students.map(line).collect::<Result<_, String>>()?))
}

fn is(cell: &str, words: &str) -> bool {
    cell.trim().eq_ignore_ascii_case(words)
}

fn choose(
    headings: &Row,
    wanted: Option<&str>,
    may_be: impl Fn(&str) -> bool,
) -> Result<usize, String> {
    let possible: Vec<usize> =
        (0..headings.len()).filter(|&at| may_be(headings[at].trim())).collect();
    let wanted = as_key(&wanted.unwrap_or_default().to_lowercase());
    let fitting = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        possible.iter().copied().filter(|&at| fits(&as_key(&headings[at].to_lowercase()))).collect()
    };
    let by_closeness = [
        fitting(&|it| it == wanted),
        fitting(&|it| it.starts_with(&format!("{wanted} ("))),
        fitting(&|it| it.contains(&wanted)),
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

/// The share of `most` that was earned, with its kind of decimal mark.
fn grade(mark: &Mark, most: &str) -> String {
    let share = mark.points() / mark.most_points();
    let grade = ((share * number(most).unwrap_or_default() * 100.0).round() / 100.0).to_string();
    if most.contains(',') { grade.replace('.', ",") } else { grade }
}
