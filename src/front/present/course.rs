//! A reader's way through the book, as `study` shows it.

use anstyle::{AnsiColor, Style};

use super::{table, verdicts};
use crate::language::read::layout;
use crate::tools::check::Verdict;
use crate::tools::draw::cut;
use crate::tools::exercises::{Exercise, Number};

const BOLD: Style = Style::new().bold();

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    NotBegun,
    Checked(Verdict),
    /// It has no check, and the reader has written something.
    Written,
    /// It has no check, and the reader has written something and said that it is done.
    Done,
    /// Its check was interrupted.
    NotLookedAt,
}

impl Standing {
    pub fn of(is_written: bool, verdict: Option<Verdict>, is_said_done: bool) -> Standing {
        match verdict {
            Some(verdict) => Standing::Checked(verdict),
            None if !is_written => Standing::NotBegun,
            None if is_said_done => Standing::Done,
            None => Standing::Written,
        }
    }

    /// Whether the reader may see the worked answer, and has no need to come back.
    pub fn is_finished(self) -> bool {
        matches!(self, Standing::Done | Standing::Checked(Verdict::Correct))
    }

    fn word(self) -> String {
        let green = AnsiColor::Green.on_default().bold();
        match self {
            Standing::NotBegun => String::new(),
            Standing::Checked(verdict) => verdicts::coloured(verdict, 10),
            Standing::Written => "begun".into(),
            Standing::Done => format!("{green}{:10}{green:#}", "done"),
            Standing::NotLookedAt => "unchecked".into(),
        }
    }
}

pub fn heading(exercise: &Exercise, file: &str, width: usize) -> String {
    let title = layout::wrap(&exercise.title(), width);
    let task = exercise.task(width);
    format!("{BOLD}{title}{BOLD:#}\n\n{task}\n\nYour file is {BOLD}{file}{BOLD:#}\n")
}

/// `standings` are those of one chapter.
pub fn progress(standings: &[(Number, Standing)]) -> String {
    let count = |wanted: fn(Standing) -> bool| standings.iter().filter(|it| wanted(it.1)).count();
    let (chapter, finished) = (standings[0].0.chapter, count(Standing::is_finished));
    let unknown = match count(|it| it == Standing::NotLookedAt) {
        0 => String::new(),
        count => format!(", and {count} not checked"),
    };
    format!("Chapter {chapter}: {finished} of {} done{unknown}\n", standings.len())
}

pub fn list(standings: &[(Number, Standing)], place: Number, width: usize) -> String {
    let row = |&(number, standing): &(Number, Standing)| {
        let mark = if number == place { ">" } else { " " };
        let summary = cut(&Exercise::of_the_book(number).summary, width.saturating_sub(20).max(10));
        let word = standing.word();
        let padding = " ".repeat(10usize.saturating_sub(word.len()));
        vec![format!("{mark} {:4}  {word}{padding} {summary}", number.to_string())]
    };
    table::aligned(standings.iter().map(row).collect()) + "\n" + &progress(standings)
}

/// Each key is the first letter of its word. No line is wider than `width`.
pub fn keys(words: &[&str], width: usize) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for word in words {
        let length = word.len() + 4;
        if used > 0 && used + length > width {
            (text, used) = (text.trim_end().to_owned() + "\n", 0);
        }
        text += &format!("{BOLD}{}{BOLD:#}:{word}  ", word[..1].to_lowercase());
        used += length;
    }
    text.trim_end().to_owned() + "\n"
}
