//! The file that a student starts an exercise from, and that file with the worked answer in it.

use super::description::{Piece, Prediction, Variant, header_of, name_in, text_of};
use super::exercise::{Exercise, texts_of};
use super::number::Number;
use super::phrases::{Phrases, is_a_thing};
use crate::interpreter::{Session, sections};
use crate::language::read::{Syntax, layout};
use crate::language::source::{Origin, embedded, printable};

/// Where the student works, which decides what the stub tells them to do.
#[derive(Clone, Copy)]
pub enum Place {
    Terminal,
    Page,
}

impl Place {
    /// The text of a stub's comments is filled to this width. The page's editor is narrow.
    fn width(self) -> usize {
        match self {
            Place::Terminal => 92,
            Place::Page => 60,
        }
    }
}

impl Exercise {
    /// The first line of the stub.
    pub fn title(&self) -> String {
        let stop = if self.summary.ends_with(['?', '!', '.']) { "" } else { "." };
        printable(&format!("Exercise {}: {}{stop}", self.id, self.summary))
    }

    /// What is asked, in lines of at most `width` characters.
    pub fn task(&self, width: usize) -> String {
        let mut session = Session::for_reading();
        let variant = &self.variants(&mut session)[0];
        task(variant, &phrases(&mut session, self, variant), width)
    }

    pub fn stub(&self, place: Place) -> String {
        let mut session = Session::for_reading();
        let variant = &self.variants(&mut session)[0];
        let phrases = phrases(&mut session, self, variant);
        let pieces =
            variant.stub.pieces.iter().filter_map(|it| self.piece(it, variant, &phrases, place));
        let pieces: Vec<String> = pieces.collect();
        let has_blanks = self.traits.is_queens || pieces.iter().any(|it| it.contains("<??>"));
        let instructions = self.instructions(place, has_blanks);
        let top = [self.title(), task(variant, &phrases, place.width()), instructions];
        let top = top.into_iter().chain(self.trial(variant, place));
        let top =
            as_comment(";;;", &top.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n"));
        if self.traits.is_queens {
            let (_, code) = embedded::text("exercise.scm").split_once("\n\n").unwrap_or_default();
            return format!("{top}\n{code}");
        }

        let room = (!self.has_check).then(|| ";; Your answer:\n".into());
        let passages = [top].into_iter().chain(self.preamble(variant)).chain(pieces).chain(room);
        passages.collect::<Vec<_>>().join("\n")
    }

    /// Whether a text is the stub, apart from its spacing.
    pub fn is_untouched_stub(&self, text: &str) -> bool {
        let is_it = |place| self.stub(place).split_whitespace().eq(text.split_whitespace());
        is_it(Place::Terminal) || is_it(Place::Page)
    }

    /// The whole file. Only the book's exercises have a worked answer.
    pub fn worked_answer(&self) -> Option<String> {
        let (description, answer) = texts_of(Number::in_the_book(&self.id)?);
        let variant = &self.variants(&mut Session::for_reading())[0];
        let passages =
            [format!(";;; {}\n", self.title())].into_iter().chain(self.preamble(variant));
        let passages: Vec<String> = passages.chain([answer.trim_start().into()]).collect();
        (description == &*self.text).then(|| passages.join("\n"))
    }

    fn instructions(&self, place: Place, has_blanks: bool) -> String {
        let work = match has_blanks {
            true => "Replace each <??> with your own answer",
            false => "Change the definitions below",
        };
        match place {
            _ if !self.has_check => {
                "This exercise has no check. Write your answer in this file.".into()
            }
            Place::Page => format!("{work}, and then press Check."),
            Place::Terminal => {
                format!("{work}. Then check it:\n\n    sicp-run check {}", self.file_name())
            }
        }
    }

    fn trial(&self, variant: &Variant, place: Place) -> Option<String> {
        let trial = &variant.stub.trial;
        let lines: Option<Vec<String>> = trial.iter().map(text_of).collect();
        let (typed, value) = match lines {
            Some(lines) => (lines.join("\n"), None),
            None => (self.as_laid_out(trial.first()?), trial.get(1)),
        };
        let start = match place {
            Place::Terminal => format!("start `sicp-run -i {}`, and type", self.file_name()),
            Place::Page => "press Run, and type at the REPL".into(),
        };
        let typed: String = typed.lines().map(|line| format!("\n    {line}")).collect();
        let value = value
            .map(|it| format!("\n\n{}", layout::wrap(&format!("That gives {it}."), place.width())));
        (!typed.is_empty())
            .then(|| format!("To try it, {start}:\n{typed}{}", value.unwrap_or_default()))
    }

    /// What the file needs in order to run by itself.
    fn preamble(&self, variant: &Variant) -> Vec<String> {
        let (copied, loaded): (Vec<String>, Vec<String>) =
            variant.sections().partition(|number| variant.stub.copied.contains(number));
        let loads = loaded.iter().map(|it| format!("(load-section \"{}\")\n", printable(it)));
        let earlier = self.continued.iter().map(|it| format!("(load \"{}\")\n", it.file_name()));
        let loads: String = loads.chain(earlier).collect();

        let copies = copied.iter().filter_map(|number| sections::copy_of(number));
        let definitions = variant.provided().filter(|form| form.items().is_some());
        let mut passages = Vec::from_iter((!loads.is_empty()).then_some(loads));
        passages.extend(copies.map(String::from));
        passages.extend(definitions.map(|form| self.as_laid_out(form)));
        passages
    }

    fn piece(
        &self,
        piece: &Piece,
        variant: &Variant,
        phrases: &Phrases,
        place: Place,
    ) -> Option<String> {
        match piece {
            Piece::Blank(header) => {
                let name = name_in(header)?;
                let mut framed = variant.frames().filter_map(header_of).filter_map(name_in);
                let is_there =
                    framed.any(|it| it == name) || variant.changed().any(|it| it == name);
                let space = if header.name().is_some() { " " } else { "\n  " };
                (!is_there).then(|| format!("(define {header}{space}<??>)\n"))
            }
            Piece::Frame(form) => Some(self.as_laid_out(form)),
            Piece::Changed(name) => {
                let sections: Vec<String> = variant.sections().collect();
                let text = sections.iter().rev().find_map(|it| sections::definition(it, *name))?;
                Some(format!(";; This is the section's own `{name}`, for you to change.\n{text}\n"))
            }
            Piece::Question(prediction) => {
                let question = layout::wrap(&question(prediction, phrases), place.width());
                Some(format!("{}(define {} <??>)\n", as_comment(";;", &question), prediction.name))
            }
        }
    }

    /// A form of the description, moved to the margin. From version 5 on, the comment above it
    /// comes with it.
    fn as_laid_out(&self, form: &Syntax) -> String {
        let range = form.span.range();
        let (above, start_of_line) = self.text[..range.start].rsplit_once('\n').unwrap_or_default();
        let margin = format!("\n{}", " ".repeat(start_of_line.chars().count()));
        let has_comment = self.version >= 5 && start_of_line.trim().is_empty();
        let comment = above.lines().rev().map(str::trim);
        let comment = comment.take_while(|line| has_comment && line.starts_with(";;"));
        let code = self.text[range].replace(&margin, "\n");
        comment.fold(code + "\n", |below, line| format!("{line}\n{below}"))
    }
}

fn phrases(session: &mut Session, exercise: &Exercise, variant: &Variant) -> Phrases {
    let mut phrases = Phrases::default();
    phrases
        .learn(&session.parse("library", exercise.helpers(), Origin::Library).unwrap_or_default());
    phrases.learn(&variant.preparation(session).unwrap_or_default());
    phrases
}

/// Each string of `about` is a paragraph, and the example is the last.
fn task(variant: &Variant, phrases: &Phrases, width: usize) -> String {
    let example = variant.stub.example.as_ref().map(|example| {
        let call = phrases.say(&example.call);
        let verb = if is_a_thing(&call) { "should be" } else { "gives" };
        let value = example.wanted.to_string();
        let manner = phrases.manner(example.comparison.as_ref());
        format!("For example, {call} {verb} {}{manner}.", value.trim_start_matches('\''))
    });
    let paragraphs = variant.stub.about.iter().cloned().chain(example);
    paragraphs.map(|it| layout::wrap(&printable(&it), width)).collect::<Vec<_>>().join("\n")
}

fn question(prediction: &Prediction, phrases: &Phrases) -> String {
    match &prediction.question {
        Some(question) => question.clone(),
        None => format!("What does {} give?", phrases.say(&prediction.expression)),
    }
}

fn as_comment(mark: &str, text: &str) -> String {
    let line = |line: &str| format!("{mark} {}", printable(line)).trim_end().to_owned() + "\n";
    text.lines().map(line).collect()
}
