//! The file that a student starts an exercise from. It has no part of the answer.

use super::Exercise;
use super::description::text_of;
use super::harness::Kit;
use super::reading::{Reading, Slot};
use crate::interpreter::{Session, sections};
use crate::language::read::Syntax;
use crate::language::read::layout;
use crate::language::source::{embedded, printable};
use crate::tools::check::queens;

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
        let file = self.file_name();
        if self.is_queens {
            return embedded::text("exercise.scm").replace("exercise.scm", &file);
        }
        let command = format!("sicp-run check --exercise {} {file}", printable(choice));
        let mut text = self.stub_saying(&format!("ask:\n;;;\n;;;     {command}"));
        if let Some((number, (name, _))) = self.edited.as_ref().zip(self.section_file()) {
            let own = format!(
                ";; This is your own copy of the section. Change it as you like. If you write a procedure\n\
                 ;; there, delete its blank from this file.\n(load \"{name}\")"
            );
            text = text.replace(&format!("(load-section \"{number}\")"), &own);
        }
        text
    }

    /// The name and the text of the section that the exercise is to change.
    pub fn section_file(&self) -> Option<(String, &'static str)> {
        let number = self.edited.as_ref()?;
        Some((format!("section-{number}.scm"), sections::text(number)?))
    }

    /// `then` says what to do when it has been filled in.
    pub fn stub_saying(&self, then: &str) -> String {
        let instructions = format!("Replace each <??> with your own code, then {then}");
        if self.is_queens {
            return queens::stub(&instructions);
        }
        let mut session = Session::for_reading();
        let reading = &self.readings(&mut session)[0];
        let mut lines = vec![format!("Exercise {}: {}.", self.id, self.summary), String::new()];
        lines.extend(reading.about.iter().cloned());
        let example =
            example(&mut session, reading).map(|it| layout::fill(&it, 96)).unwrap_or_default();
        lines.extend(example.lines().map(String::from));
        lines.extend((lines.len() > 2).then(String::new));
        let comment =
            |line: &String| format!(";;; {}", printable(line)).trim_end().to_string() + "\n";
        let mut text: String = lines.iter().map(comment).collect();
        text += &format!(";;; {instructions}\n");

        if let Some((typed, value)) = &reading.trial {
            let typed = self.as_laid_out(typed).trim_end().replace('\n', "\n;;;     ");
            text += &format!(
                ";;;\n;;; To try it, load this file into the REPL, and type:\n;;;{typed}\n"
            );
            text.extend(value.iter().map(|value| format!(";;;\n;;; That gives {value}.\n")));
        }

        // With what the check would supply, the file also runs by itself.
        for given in reading.given.iter().filter(|it| it.name().is_none()) {
            text += &match text_of(given) {
                Some(number) => format!("\n(load-section \"{}\")\n", printable(&number)),
                None => self.as_laid_out(given),
            };
        }
        let is_framed = |slot: &&Slot| reading.in_stub().filter(|it| it.0 == slot.name).count() > 1;
        text.extend(reading.slots.iter().filter(|slot| !is_framed(slot)).map(definition));
        text.extend(reading.frames.iter().map(|frame| self.as_laid_out(frame)));
        text
    }

    /// A form of the description, moved to the margin.
    fn as_laid_out(&self, form: &Syntax) -> String {
        let range = form.span.range();
        let column = self.text[..range.start].chars().rev().take_while(|&it| it != '\n').count();
        format!("\n{}\n", self.text[range].replace(&format!("\n{}", " ".repeat(column)), "\n"))
    }
}

fn example(session: &mut Session, reading: &Reading) -> Option<String> {
    let example = reading.example.as_ref()?;
    let mut phrases = Kit::new(session).ok()?.phrases;
    phrases.learn(&reading.setup);
    let value = example.wanted.to_string();
    Some(format!(
        "For example, {} gives {}.",
        phrases.say(&example.call),
        value.trim_start_matches('\'')
    ))
}

fn definition(slot: &Slot) -> String {
    let space = if slot.header.name().is_some() { " " } else { "\n  " };
    format!("\n(define {}{space}<??>)\n", slot.header)
}
