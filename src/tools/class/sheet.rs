//! The teacher's own sheet. Each marking takes the teacher's word from it, and brings the rest of
//! it up to date.

use rustc_hash::FxHashMap;

use super::mark::{Mark, Student, TeachersWord};
use super::memo::{Memo, Written};
use super::spreadsheet::{
    Row, Spreadsheet, as_key, as_typed, cell, inert, is_blank, is_like, number,
};
use crate::language::source::printable;

/// The first heading has the version of the format. A row of version 1 has no memo.
const NAME: [&str; 2] = ["name (sheet version 1)", "name (sheet version 2)"];
const ID: &str = "id";
const COMMENT: &str = "comment";
const LOOK: &str = "needs a look";
const LOOKED: &str = "looked";
const MEMO: &str = "kept by sicp-run";
const EXERCISE: &str = "exercise ";

pub struct Sheet {
    table: Spreadsheet,
    name_column: usize,
    /// For each student of the class, their row if they have one.
    rows: Vec<Option<usize>>,
    /// The names in the rows that are for nobody in the class. Those rows are left as they are.
    pub others: Vec<String>,
}

impl Sheet {
    pub fn new(ids: &[String], students: usize) -> Sheet {
        let rows = vec![vec![NAME[1].into(), ID.into(), COMMENT.into()]];
        let table = Spreadsheet { rows, separator: b',', has_byte_order_mark: true };
        let mut sheet =
            Sheet { table, name_column: 0, rows: vec![None; students], others: Vec::new() };
        sheet.add_columns(ids);
        sheet
    }

    pub fn is_one(table: &Spreadsheet) -> bool {
        NAME.iter().any(|name| table.column(name).is_some())
    }

    /// Whatever is amiss is found here, before any marking.
    pub fn open(table: Spreadsheet, ids: &[String], class: &[&Student]) -> Result<Sheet, String> {
        let name_column = NAME.iter().find_map(|name| table.column(name)).ok_or_else(|| {
            format!("its first row has no heading `{}`, so this `mark` did not write it", NAME[1])
        })?;
        let mut sheet =
            Sheet { table, name_column, rows: vec![None; class.len()], others: Vec::new() };
        sheet.refuse_repeated_headings()?;
        sheet.add_columns(ids);
        sheet.find_rows(class)?;
        sheet.rows.iter().flatten().try_for_each(|&at| sheet.vet(at, ids))?;
        Ok(sheet)
    }

    fn refuse_repeated_headings(&self) -> Result<(), String> {
        let mut headings = self.table.rows[0].iter().map(|it| it.trim()).enumerate();
        let is_repeated = |&(at, heading): &(usize, &str)| {
            let heading = heading.to_lowercase();
            let is_ours =
                heading.starts_with(EXERCISE) || [ID, COMMENT, LOOKED, MEMO].contains(&&*heading);
            is_ours && self.table.column(&heading).is_some_and(|first| first != at)
        };
        headings
            .find(is_repeated)
            .map_or(Ok(()), |it| Err(format!("it has two columns `{}`", it.1)))
    }

    fn add_columns(&mut self, ids: &[String]) {
        let width = self.table.rows[0].len();
        self.table.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        self.table.rows[0][self.name_column] = NAME[1].into();
        for heading in [ID, COMMENT, LOOK, LOOKED, MEMO] {
            self.add_column(heading, self.table.rows[0].len());
        }
        for id in ids {
            self.add_column(&heading_of(id), self.column(COMMENT));
        }
    }

    fn add_column(&mut self, heading: &str, at: usize) {
        if self.table.column(heading).is_none() {
            self.table.rows.iter_mut().for_each(|row| row.insert(at, String::new()));
            self.table.rows[0][at] = heading.into();
            self.name_column += usize::from(at <= self.name_column);
        }
    }

    fn column(&self, heading: &str) -> usize {
        self.table.column(heading).expect("every column has been added")
    }

    fn cell(&self, row: usize, heading: &str) -> &str {
        as_typed(cell(&self.table.rows[row], self.column(heading)))
    }

    fn name_in(&self, row: usize) -> &str {
        as_typed(cell(&self.table.rows[row], self.name_column))
    }

    fn place(&self, row: usize) -> String {
        format!("row {} ({})", row + 1, self.name_in(row))
    }

    fn key_in(&self, row: usize) -> String {
        as_key(Some(self.cell(row, ID)).filter(|id| !id.is_empty()).unwrap_or(self.name_in(row)))
    }

    fn find_rows(&mut self, class: &[&Student]) -> Result<(), String> {
        let by_key: FxHashMap<String, usize> = class.iter().map(|it| key_of(it)).zip(0..).collect();
        if by_key.len() < class.len() {
            return Err("two students have names that a spreadsheet cannot tell apart".into());
        }
        let mut strangers = Vec::new();
        for row in (1..self.table.rows.len()).filter(|&it| !is_blank(&self.table.rows[it])) {
            let Some(&student) = by_key.get(&self.key_in(row)) else {
                strangers.push(row);
                continue;
            };
            if self.rows[student].is_some() {
                return Err(format!("{} is the second for that student", self.place(row)));
            } else if !is_like(self.name_in(row), &class[student].name) {
                return Err(format!("{} has the id of {}", self.place(row), class[student].name));
            }
            self.rows[student] = Some(row);
        }

        for row in strangers {
            let is_namesake = |&at: &usize| {
                self.rows[at].is_none() && as_key(&class[at].name) == as_key(self.name_in(row))
            };
            if let Some(id) =
                (0..class.len()).find(is_namesake).and_then(|at| class[at].id.as_ref())
            {
                return Err(format!("{} should have the id {id}", self.place(row)));
            }
            self.memo_in(row)?;
            self.others.push(self.name_in(row).into());
        }
        Ok(())
    }

    fn vet(&self, row: usize, ids: &[String]) -> Result<(), String> {
        self.memo_in(row)?;
        ids.iter().try_for_each(|id| self.share_in(row, id).map(drop))
    }

    fn memo_in(&self, row: usize) -> Result<Memo, String> {
        let owner = crc32fast::hash(self.key_in(row).as_bytes());
        let why = match (self.cell(row, MEMO), Memo::read(self.cell(row, MEMO))) {
            ("", _) => return Ok(Memo { owner, cells: Vec::new() }),
            (_, Some(memo)) if memo.owner == owner => return Ok(memo),
            (_, Some(_)) => "was written for another name or id",
            (_, None) => "has been changed",
        };
        Err(format!(
            "{}: the cell under `{MEMO}` {why}. Undo that, or empty the cell to have all the \
             marks in the row taken as yours",
            self.place(row)
        ))
    }

    fn share_in(&self, row: usize, id: &str) -> Result<Option<f64>, String> {
        let heading = heading_of(id);
        match (self.cell(row, &heading), number(self.cell(row, &heading))) {
            ("", _) => Ok(None),
            (_, Some(share @ 0.0..=1.0)) => Ok(Some(share)),
            (other, _) => Err(format!(
                "{}, `{heading}`: `{other}` is not a number from 0 to 1",
                self.place(row)
            )),
        }
    }

    /// Adds the teacher's word to the mark of the student at this place in the class.
    pub fn apply_to(&self, student: usize, mark: &mut Mark) {
        let Some(row) = self.rows[student] else { return };
        let memo = self.memo_in(row).unwrap_or_default();
        let has_looked = !self.cell(row, LOOKED).is_empty();
        mark.comment = self.cell(row, COMMENT).into();
        for part in &mut mark.parts {
            let share = self.share_in(row, &part.id).unwrap_or_default();
            part.teachers = match memo.of(&part.id) {
                Some(written) => written.word(share, has_looked),
                // Nothing says who wrote the cell, or what work they saw.
                None => {
                    let agrees =
                        part.checked().is_none_or(|it| share == Some(it) && part.doubt.is_none());
                    TeachersWord { share, seen: share.filter(|_| agrees).map(|_| part.checksum) }
                }
            };
        }
    }

    /// `marks` are those of the whole class, in order.
    pub fn brought_up_to_date(mut self, marks: &[Mark]) -> Vec<u8> {
        for (student, mark) in marks.iter().enumerate() {
            let row = self.rows[student].unwrap_or_else(|| self.add_row(&mark.student));
            self.write_row(row, mark);
        }
        self.table.rows.iter_mut().flatten().for_each(|cell| *cell = inert(cell));
        // Excel takes a file for UTF-8 only if it starts with the mark.
        self.table.has_byte_order_mark = true;
        self.table.to_bytes(csv::QuoteStyle::Always)
    }

    fn add_row(&mut self, student: &Student) -> usize {
        let mut row: Row = vec![String::new(); self.table.rows[0].len()];
        row[self.name_column] = printable(&student.name);
        row[self.column(ID)] = student.id.clone().unwrap_or_default();
        self.table.rows.push(row);
        self.table.rows.len() - 1
    }

    fn write_row(&mut self, row: usize, mark: &Mark) {
        let mut memo = self.memo_in(row).unwrap_or_default();
        for part in &mark.parts {
            let (share, needed_a_look) = (part.share(), part.look().is_some());
            // The teacher's own way of writing a number stays.
            if self.share_in(row, &part.id) != Ok(share) {
                self.set(
                    row,
                    &heading_of(&part.id),
                    share.map_or(String::new(), |it| it.to_string()),
                );
            }
            memo.set(
                &part.id,
                Written { share, work: part.checksum, needed_a_look, teachers: part.teachers },
            );
        }
        self.set(row, LOOK, printable(&mark.looks().join(" | ")));
        self.set(row, LOOKED, String::new());
        self.set(row, MEMO, memo.to_string());
    }

    fn set(&mut self, row: usize, heading: &str, text: String) {
        let column = self.column(heading);
        self.table.rows[row][column] = text;
    }
}

fn heading_of(id: &str) -> String {
    format!("{EXERCISE}{}", printable(id))
}

fn key_of(student: &Student) -> String {
    as_key(&student.id.clone().unwrap_or_else(|| printable(&student.name)))
}
