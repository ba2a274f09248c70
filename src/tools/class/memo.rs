//! The last cell of each row of the teacher's sheet, in which `mark` notes what it wrote there.
//!
//! It is how the next marking tells the teacher's changes from the check's points. It travels with
//! its row, so the teacher may sort the sheet, or go back to an earlier copy.

use std::fmt;

use serde_json::{Value as Json, json};

use super::mark::TeachersWord;

#[derive(Default)]
pub struct Memo {
    /// A checksum of the student's id or name, which shows if the cell has got into another row.
    pub owner: u32,
    pub cells: Vec<(String, Written)>,
}

/// One exercise's cell, as it was written.
#[derive(Clone, Copy)]
pub struct Written {
    pub share: Option<f64>,
    /// The checksum of the work at that time.
    pub work: u32,
    pub needed_a_look: bool,
    pub teachers: TeachersWord,
}

impl Written {
    /// What the teacher has said, now that the cell holds `share`. An empty cell is the check's.
    pub fn word(self, share: Option<f64>, has_looked: bool) -> TeachersWord {
        match share {
            _ if share == self.share && has_looked && self.needed_a_look => {
                TeachersWord { seen: Some(self.work), ..self.teachers }
            }
            _ if share == self.share => self.teachers,
            Some(_) => TeachersWord { share, seen: Some(self.work) },
            None => TeachersWord::default(),
        }
    }
}

impl Memo {
    pub fn of(&self, id: &str) -> Option<Written> {
        self.cells.iter().find(|it| it.0 == id).map(|it| it.1)
    }

    pub fn set(&mut self, id: &str, written: Written) {
        self.cells.retain(|it| it.0 != id);
        self.cells.push((id.into(), written));
    }

    pub fn read(text: &str) -> Option<Memo> {
        type Entry = (String, Option<f64>, u32, bool, bool, Option<u32>);
        let (owner, entries): (u32, Vec<Entry>) = serde_json::from_str(text).ok()?;
        let cell = |(id, share, work, needed_a_look, is_teachers, seen): Entry| {
            let teachers = TeachersWord { share: share.filter(|_| is_teachers), seen };
            (id, Written { share, work, needed_a_look, teachers })
        };
        Some(Memo { owner, cells: entries.into_iter().map(cell).collect() })
    }
}

impl fmt::Display for Memo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |(id, it): &(String, Written)| {
            let TeachersWord { share, seen } = it.teachers;
            json!([id, it.share, it.work, it.needed_a_look, share.is_some(), seen])
        };
        write!(formatter, "{}", json!([self.owner, self.cells.iter().map(entry).collect::<Json>()]))
    }
}
