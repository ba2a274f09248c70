//! `study`: one exercise after another. The reader saves a file, and sees at once what it does.

pub mod asking;
mod folder;
mod keys;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use super::arguments::{self, Run};
use super::examiner::Examiner;
use super::status::{Outcome, Status};
use super::timer::Timer;
use super::{console, host, init, input, run, watch};
use crate::front::present::course::{self, Standing};
use crate::front::present::{hints, verdicts};
use crate::interpreter::Echo;
use crate::language::read::layout;
use crate::language::source::{ErrorKind, printable};
use crate::tools::exercises::{Exercise, Number};
use folder::Folder;
use keys::Input;

/// So much of what a file prints is shown, which leaves the task and the verdict in sight.
const LINES_OF_OUTPUT: usize = 12;
const WIDEST_TEXT: usize = 100;

struct Study<'a> {
    folder: Folder<'a>,
    examiner: Examiner<'a>,
    number: Number,
    exercise: Exercise,
    hints_shown: usize,
    /// What is to be said under the next heading.
    news: String,
}

/// What is to happen after a key.
enum Then {
    Wait,
    ShowAgain,
}

pub fn study(arguments: &arguments::Study, examiner: Examiner) -> Outcome {
    let (path, start) = asking::folder_and_exercise(&arguments.places)?;
    let folder = Folder::new(&path, examiner);
    let number = start.unwrap_or(folder.bookmark()?.place);
    let exercise = Exercise::of_the_book(number);
    let mut study =
        Study { folder, examiner, number, exercise, hints_shown: 0, news: String::new() };
    study.go_to(number)?;

    watch::start(examiner.signals);
    loop {
        study.show()?;
        loop {
            match study.respond(keys::next(examiner.signals))? {
                Continue(Then::Wait) => {}
                Continue(Then::ShowAgain) => break,
                Break(()) => return Ok(()),
            }
        }
    }
}

fn width() -> usize {
    console::screen().width.min(WIDEST_TEXT)
}

fn tell(text: &str) -> Then {
    console::say(&format!("\n{}\n", layout::wrap(text, width())));
    Then::Wait
}

fn chapter(chapter: u32) -> Vec<Number> {
    Number::all().filter(|it| it.chapter == chapter).collect()
}

impl Study<'_> {
    fn go_to(&mut self, number: Number) -> Outcome<Then> {
        (self.number, self.exercise, self.hints_shown) = (number, Exercise::of_the_book(number), 0);
        self.news = init::start(self.folder.path, &self.exercise)?;
        self.folder.change_bookmark(|bookmark| bookmark.place = number)?;
        Ok(Then::ShowAgain)
    }

    fn standing(&mut self) -> Outcome<Standing> {
        Ok(self.folder.standings(&[self.number])?[0].1)
    }

    fn show(&mut self) -> Outcome {
        watch::begin_again(self.examiner.signals);
        let written = self.folder.written_file(self.number);
        let path = written.clone().unwrap_or_else(|| self.folder.stub_of(self.number));
        let file = printable(&path.display().to_string());
        console::clear_screen(keys::are_single());
        console::say(&course::heading(&self.exercise, &file, width()));
        console::say(&std::mem::take(&mut self.news));

        if !path.exists() {
            tell("It is not there any more. Go to this exercise from the list to get a new one.");
        } else if written.is_none() {
            tell("Open it in your editor. Each time that you save it, it is run here.");
        } else {
            self.run_file(&path);
            self.show_verdict()?;
        }

        let standings = self.folder.standings(&chapter(self.number.chapter))?;
        console::say(&format!("\n{}", course::progress(&standings)));
        self.forget_ctrl_c();
        self.show_keys()
    }

    fn run_file(&self, path: &Path) {
        let (settings, signals) = (self.examiner.settings, self.examiner.signals);
        let mut session = host::glancing(settings.options(signals), settings.seed, LINES_OF_OUTPUT);
        console::say("\n");
        let timer = Timer::start(signals, None, console::can_show_status());
        let result = session.run_file(path, Echo::OnItsOwnLine);
        drop(timer);
        match result {
            Err(error) if error.is_end_of_input => {
                tell("The program waits for input. Press r to run it in the REPL.");
            }
            // The verdict says what is still to be filled in.
            Err(error) if error.kind == ErrorKind::Placeholder && self.exercise.has_check => {}
            Err(error) => drop(Status::of(&error, &session.sources)),
            Ok(()) => {}
        }
        self.forget_ctrl_c();
    }

    /// It has stopped what it was meant for. A save must still stop whatever comes next.
    fn forget_ctrl_c(&self) {
        if !watch::has_changed() {
            self.examiner.signals.clear_interrupt();
        }
    }

    fn show_verdict(&mut self) -> Outcome {
        if let Some(report) = self.folder.report(self.number) {
            console::say(&verdicts::as_text(std::slice::from_ref(report), console::screen()));
            return Ok(());
        }
        console::say(match self.standing()? {
            Standing::Done => "You have marked this exercise as done.\n",
            Standing::Written => "This exercise has no check. Press d when it is done.\n",
            _ => "",
        });
        Ok(())
    }

    fn show_keys(&mut self) -> Outcome {
        let first: &[&str] = match self.standing()? {
            standing if standing.is_finished() => &["next", "answer"],
            Standing::Written => &["done", "hint", "skip"],
            _ => &["hint", "skip"],
        };
        console::say(&course::keys(&[first, &["back", "list", "REPL", "quit"]].concat(), width()));
        Ok(())
    }

    fn respond(&mut self, input: Input) -> Outcome<ControlFlow<(), Then>> {
        let typed = match input {
            Input::End => return Ok(Break(())),
            Input::Saved => return Ok(Continue(Then::ShowAgain)),
            // With nobody at the keys, Ctrl-C is the only way to end the loop.
            Input::Interrupt if !input::is_attended() => return Err(Status::INTERRUPTED),
            Input::Interrupt => {
                self.forget_ctrl_c();
                return Ok(Continue(tell("Nothing is running. Press q to leave.")));
            }
            Input::Typed(typed) => typed.to_lowercase(),
        };
        let is_finished = self.standing()?.is_finished();
        Ok(Continue(match &*typed {
            "q" | "quit" => return Ok(Break(())),
            "" => Then::ShowAgain,
            "n" | "next" if !is_finished => tell("This one is not done yet. Press s to skip it."),
            "n" | "next" | "s" | "skip" => {
                self.move_to(Number::all().find(|&it| it > self.number))?
            }
            "b" | "back" => self.move_to(Number::all().filter(|&it| it < self.number).last())?,
            "l" | "list" => self.choose_from_list()?,
            "r" | "repl" => self.repl(),
            "h" | "hint" => self.hint(),
            "d" | "done" => self.mark_as_done()?,
            "a" | "answer" if is_finished => {
                asking::show_worked_answer(&self.exercise);
                console::say("\n");
                self.show_keys().map(|()| Then::Wait)?
            }
            "a" | "answer" => tell(&asking::why_not_yet(&self.exercise)),
            _ => tell(&format!("`{}` is none of the keys.", printable(&typed))),
        }))
    }

    fn move_to(&mut self, number: Option<Number>) -> Outcome<Then> {
        match number {
            Some(number) => self.go_to(number),
            None => Ok(tell("That is the end of the book. Press l to choose an exercise.")),
        }
    }

    fn choose_from_list(&mut self) -> Outcome<Then> {
        let mut shown = Some(self.number.chapter);
        loop {
            if let Some(shown) = shown {
                let standings = self.folder.standings(&chapter(shown))?;
                console::clear_screen(keys::are_single());
                console::say(&course::list(&standings, self.number, width()));
            }
            console::say("Type an exercise such as 2.42, or a chapter. Enter alone goes back.\n");
            let Input::Typed(typed) = keys::line(self.examiner.signals) else {
                return Ok(Then::ShowAgain);
            };
            shown = typed.parse().ok().filter(|&it| !chapter(it).is_empty());
            match Number::in_the_book(&typed) {
                Some(number) => return self.go_to(number),
                None if typed.is_empty() || typed == "q" => return Ok(Then::ShowAgain),
                None if shown.is_some() => {}
                None => console::say(&format!("The book has no `{}`.\n", printable(&typed))),
            }
        }
    }

    fn repl(&mut self) -> Then {
        console::say("\n");
        let written = self.folder.written_file(self.number);
        let files = vec![written.unwrap_or_else(|| self.folder.stub_of(self.number))];
        let run = Run { files, interactive: true, ..Run::default() };
        // It has said whatever went wrong.
        let _ = run::run(&run, self.examiner.settings, self.examiner.signals);
        Then::ShowAgain
    }

    fn hint(&mut self) -> Then {
        let hint =
            hints::as_text(&self.exercise, self.hints_shown, width(), "Press h for another.");
        console::say(&format!("\n{hint}"));
        self.hints_shown += 1;
        Then::Wait
    }

    /// Pressing the key again takes that back.
    fn mark_as_done(&mut self) -> Outcome<Then> {
        let number = self.number;
        match self.standing()? {
            _ if self.exercise.has_check => {
                return Ok(tell("This exercise has a check, which says when it is done."));
            }
            Standing::Written => self.folder.change_bookmark(|it| it.done.extend([number]))?,
            Standing::Done => {
                self.folder.change_bookmark(|it| it.done.retain(|&it| it != number))?
            }
            _ => return Ok(tell("Write your answer in the file first.")),
        }
        Ok(Then::ShowAgain)
    }
}
