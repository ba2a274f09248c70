//! The file that a student starts an exercise from. It has no part of the answer.

use super::Exercise;
use super::description::text_of;
use super::harness::Kit;
use super::reading::{Reading, Slot};
use crate::interpreter::{Session, sections};
use crate::language::expand::outline::Outline;
use crate::language::read::Syntax;
use crate::language::read::layout;
use crate::language::source::{embedded, printable};
use crate::tools::check::answer::names;
use crate::tools::check::{Report, Verdict};
use crate::tools::see::queens;

const WITHOUT_A_CHECK: &str = "This exercise has no check. Read it in the book, and write your answer below,\n\
                               ;;; with any definitions that the exercise gives.";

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
        self.stub_saying(&format!("ask:\n;;;\n;;;     {command}"))
    }

    /// The name and the text of each section that the exercise is to change.
    pub fn section_files(&self) -> impl Iterator<Item = (String, &'static str)> {
        let file = |number| Some((format!("section-{number}.scm"), sections::copy_of(number)?));
        self.edited.iter().map(String::as_str).filter_map(file)
    }

    /// Where the book leaves the design open, only an answer that keeps to the stub can be wrong.
    pub(super) fn allow_for_other_designs(&self, session: &mut Session, report: Report) -> Report {
        if !self.is_open || [Verdict::Correct, Verdict::Unclear].contains(&report.verdict) {
            return report;
        }
        let reading = &self.readings(session)[0];
        let start = |outline: &Outline| Some(outline.form.items()?.get(1)?.to_string());
        let starts: Vec<String> =
            session.outlines.all(&session.sources).filter_map(start).collect();
        let is_loaded = |number: String| {
            starts.iter().any(|it| it.ends_with(&format!("section-{number}.scm\"")))
                || starts.contains(&format!("\"{number}\""))
        };
        let mut sections = reading.given.iter().filter_map(text_of).peekable();
        // Anyone may choose the same names, so they are not enough.
        let is_marked = sections.peek().is_some()
            || names::main_text(session).is_some_and(|text| text.contains(&self.summary));
        let has_headers = reading.in_stub().all(|it| starts.contains(&it.1.to_string()));
        if starts.is_empty() && report.failed_at.is_none() && report.place.is_none() {
            return Report::new(Verdict::Incomplete, "nothing has been defined yet".into());
        } else if starts.is_empty() || (is_marked && has_headers && sections.all(is_loaded)) {
            return report;
        }
        let why =
            "the book leaves the design open, and this is not the stub's. Tried as if it were";
        report.in_doubt(why, "start from the exercise's stub, and keep its names and parameters")
    }

    /// `then` says what to do when it has been filled in.
    pub fn stub_saying(&self, then: &str) -> String {
        let instructions = match self.has_check {
            true => format!("Replace each <??> with your own code, then {then}"),
            false => WITHOUT_A_CHECK.into(),
        };
        if self.is_queens {
            return queens::starter::stub(&instructions);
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

        if let [typed, value @ ..] = &reading.trial[..] {
            let lines: Option<Vec<String>> = reading.trial.iter().map(text_of).collect();
            let (typed, value) = match lines {
                Some(lines) => {
                    (lines.iter().map(|it| "\n".to_owned() + &printable(it)).collect(), None)
                }
                None => (self.as_laid_out(typed), value.first()),
            };
            let typed = typed.trim_end().replace('\n', "\n;;;     ");
            text += &format!(
                ";;;\n;;; To try it, load this file into the REPL, and type:\n;;;{typed}\n"
            );
            text.extend(value.map(|value| format!(";;;\n;;; That gives {value}.\n")));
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
        self.loading_own_copies(text)
    }

    fn loading_own_copies(&self, mut text: String) -> String {
        let advice = match text.contains("<??>") {
            true => " If you write a procedure\n;; there, delete its blank from this file.",
            false => "",
        };
        for number in &self.edited {
            let own = format!(
                ";; This is your own copy of the section. Change it as you like.{advice}\n\
                 (load \"section-{number}.scm\")"
            );
            text = text.replace(&format!("(load-section \"{number}\")"), &own);
        }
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
