//! Marking again and again, while students hand in and the teacher edits the sheet.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::classes::{LAST, REVERSE};
use crate::common::Folder;

const STUDENTS: [&str; 3] = ["ann", "bo", "cy"];
const EXERCISES: [&str; 3] = ["2.17", "2.18", "2.43"];
/// For each exercise, what may be handed in. The first answer to each program is right.
const WORK: [[&str; 2]; 3] =
    [[LAST, "(define (last-pair l) l)"], [REVERSE, "(define (reverse l) l)"], [";; A.", ";; B."]];

type Cell = (&'static str, usize);

#[derive(Clone, Debug)]
enum Event {
    HandIn(Cell, usize),
    Leave(&'static str),
    Edit(Cell, &'static str),
    Confirm(&'static str),
    /// The teacher sorts the sheet the other way round.
    Sort,
    /// The marking may leave out 2.18.
    Mark(bool),
}

/// What should be so.
#[derive(Default)]
struct Model {
    work: BTreeMap<Cell, usize>,
    /// The work as it was when each cell was last written.
    shown: BTreeMap<Cell, usize>,
    /// Each of the teacher's marks, with the work that they last saw.
    edits: BTreeMap<Cell, (&'static str, usize)>,
    looks: BTreeSet<Cell>,
    /// The cells as `mark` last wrote them.
    written: BTreeMap<Cell, String>,
}

struct Course {
    folder: Folder,
    model: Model,
}

impl Course {
    fn rows(&self) -> Vec<Vec<String>> {
        let text = std::fs::read_to_string(self.folder.path("marks.csv")).unwrap_or_default();
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
    }

    fn save(&self, rows: &[Vec<String>]) {
        let mut writer = csv::Writer::from_path(self.folder.path("marks.csv")).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
    }

    fn place(rows: &[Vec<String>], student: &str, heading: &str) -> Option<(usize, usize)> {
        let row = rows.iter().position(|row| row[0] == student)?;
        Some((row, rows[0].iter().position(|it| it == heading)?))
    }

    fn get(&self, (student, exercise): Cell) -> Option<String> {
        let rows = self.rows();
        let (row, column) =
            Course::place(&rows, student, &format!("exercise {}", EXERCISES[exercise]))?;
        Some(rows[row][column].clone())
    }

    fn set(&self, student: &str, heading: &str, text: &str) {
        let mut rows = self.rows();
        let (row, column) = Course::place(&rows, student, heading).unwrap();
        rows[row][column] = text.into();
        self.save(&rows);
    }

    fn hand_in(&mut self, cell @ (student, exercise): Cell, version: usize) {
        let name = format!("class/{student}/ex{}.scm", EXERCISES[exercise]);
        self.folder.write(&name, WORK[exercise][version].as_bytes());
        self.model.work.insert(cell, version);
    }

    fn is_in_the_class(&self, student: &'static str) -> bool {
        self.model.work.contains_key(&(student, 0))
    }

    fn happen(&mut self, event: Event) {
        match event {
            Event::HandIn(cell, version) => {
                if !self.is_in_the_class(cell.0) {
                    (0..3).for_each(|exercise| self.hand_in((cell.0, exercise), 0));
                }
                self.hand_in(cell, version);
            }
            Event::Leave(student) if student != "ann" && self.is_in_the_class(student) => {
                std::fs::remove_dir_all(self.folder.path(&format!("class/{student}"))).unwrap();
                self.model.work.retain(|cell, _| cell.0 != student);
            }
            Event::Edit(cell, text)
                if self.model.written.get(&cell).is_some_and(|it| it != text) =>
            {
                self.set(cell.0, &format!("exercise {}", EXERCISES[cell.1]), text);
                self.model.edits.insert(cell, (text, self.model.shown[&cell]));
            }
            Event::Confirm(student)
                if self.is_in_the_class(student)
                    && self.model.written.contains_key(&(student, 0)) =>
            {
                self.set(student, "looked", "x");
                for cell in self.model.looks.iter().filter(|it| it.0 == student) {
                    self.model.edits.get_mut(cell).unwrap().1 = self.model.shown[cell];
                }
                self.mark(true);
            }
            Event::Sort if !self.model.written.is_empty() => {
                let mut rows = self.rows();
                rows[1..].reverse();
                self.save(&rows);
            }
            Event::Mark(is_whole) => self.mark(is_whole),
            _ => {}
        }
    }

    fn mark(&mut self, is_whole: bool) {
        let checked = if is_whole { "2.17,2.18" } else { "2.17" };
        let call = format!(
            "mark class --exercise {checked} --by-hand 2.43 --sheet marks.csv --format json"
        );
        let ran = self.folder.run(&Vec::from_iter(call.split(' ')));
        let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);

        for (cell, version) in
            self.model.work.clone().into_iter().filter(|it| is_whole || it.0.1 != 1)
        {
            let edit = self.model.edits.get(&cell);
            let first_marking = if cell.1 == 2 { "" } else { ["1", "0"][version] };
            let wanted = edit.map_or(first_marking, |it| it.0);
            assert_eq!(self.get(cell).as_deref(), Some(wanted), "{cell:?}");

            let students = report["students"].as_array().unwrap();
            let looks = &students.iter().find(|it| it["name"] == cell.0).unwrap()["needs_a_look"];
            let has_changed = edit.is_some_and(|it| it.1 != version);
            assert_eq!(looks.to_string().contains(EXERCISES[cell.1]), has_changed, "{cell:?}");
            self.model.looks.retain(|it| *it != cell);
            self.model.looks.extend(has_changed.then_some(cell));
            self.model.shown.insert(cell, version);
            self.model.written.insert(cell, wanted.into());
        }
        for (&cell, (text, _)) in &self.model.edits {
            assert_eq!(self.get(cell).as_deref(), Some(*text), "{cell:?} was lost");
        }
    }
}

#[test]
fn every_edit_survives_and_every_other_point_is_what_a_first_marking_gives() {
    let student = || select(&STUDENTS[..]);
    let cell = || (student(), 0..3usize);
    let event = prop_oneof![
        4 => (cell(), 0..2usize).prop_map(|(cell, version)| Event::HandIn(cell, version)),
        4 => (cell(), select(vec!["0", "0.5", "1"])).prop_map(|(cell, text)| Event::Edit(cell, text)),
        3 => prop::bool::weighted(0.8).prop_map(Event::Mark),
        1 => student().prop_map(Event::Confirm),
        1 => student().prop_map(Event::Leave),
        1 => Just(Event::Sort),
    ];
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(43), None);
    let config = Config { cases: 12, rng_seed, failure_persistence, ..Config::default() };
    let week = |events: Vec<Event>| {
        let mut course = Course { folder: Folder::with(&[]), model: Model::default() };
        course.happen(Event::HandIn(("ann", 0), 0));
        events.into_iter().chain([Event::Mark(true)]).for_each(|event| course.happen(event));
        Ok(())
    };
    TestRunner::new(config).run(&prop::collection::vec(event, 40), week).unwrap();
}
