//! The file that a student starts an exercise from. It has no part of the answer.

use super::Exercise;
use super::description::{Slot, text_of};
use crate::check::queens;
use crate::interpreter::Session;
use crate::source::printable;

impl Exercise {
    pub fn file_name(&self) -> String {
        let id = self.id.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        if self.number().is_some() {
            format!("ex{id}.scm")
        } else {
            format!("{}.scm", id.trim_matches('.'))
        }
    }

    /// `choice` is what `--exercise` must be given to check it.
    pub fn stub(&self, choice: &str) -> String {
        let command =
            format!("sicp-run check --exercise {} {}", printable(choice), self.file_name());
        self.stub_saying(&format!("ask:\n;;;\n;;;     {command}"))
    }

    /// `then` says what to do when it has been filled in.
    pub fn stub_saying(&self, then: &str) -> String {
        let mut text = format!(
            ";;; Exercise {}: {}.\n;;; Replace each <??> with your own code, then {then}\n",
            printable(&self.id),
            printable(&self.summary),
        );

        let mut session = Session::for_reading();
        let reading = &self.readings(&mut session)[0];
        for number in reading.given.iter().filter_map(text_of) {
            text += &format!("\n(load-section \"{}\")\n", printable(&number));
        }
        let lent: Vec<String> = reading
            .given
            .iter()
            .filter_map(|form| Some(session.outline(form).definition()?.name.to_string()))
            .collect();
        if !lent.is_empty() {
            text += &format!("\n;; The check supplies these if you do not: {}.\n", lent.join(", "));
        }

        text.extend(reading.slots.iter().map(definition));
        if self.is_queens {
            text += &format!("\n{}\n", queens::driver());
        }
        text
    }
}

fn definition(slot: &Slot) -> String {
    let space = if slot.header.name().is_some() { " " } else { "\n  " };
    format!("\n(define {}{space}<??>)\n", slot.header)
}
