//! Checks the student's folder, as `sicp-run check` and `sicp-run mark` do.

use std::path::Path;
use std::rc::Rc;

use super::desk::{self, Desk};
use super::protocol::{Tick, Verdict};
use super::replies;
use crate::tools::check::answer::load::{WHOLE, fingerprint};
use crate::tools::check::cases::{Exercise, Rules};
use crate::tools::check::finding::{Answer, Search};
use crate::tools::check::submission::contents::{Contents, Item};
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::file_names::Number;
use crate::tools::check::{Report, marking};

pub struct Folder {
    /// It has the folder's files and no others, as the zip that is handed in does.
    desk: Rc<Desk>,
    contents: Contents,
}

impl Folder {
    /// Each of `files` is the name of one of the page's programs, with its exercise.
    pub fn new(page: &Desk, files: Vec<(String, String)>) -> Folder {
        let desk = Rc::new(Desk::default());
        let mut contents =
            Contents { summary: "none of your files has one".into(), ..Contents::default() };
        for (name, exercise) in files {
            let text = page.text_of(name.as_ref());
            desk.put_program(name.as_ref(), text.clone().unwrap_or_default());
            let exercise = Number::parse(&exercise);
            let item = Item { path: name.clone().into(), within: name.into(), text, exercise };
            contents.add(item, desk::MAX_MEMORY);
        }
        Folder { desk, contents }
    }

    pub fn tick(&self, exercise: &Exercise) -> Option<Tick> {
        self.tick_for(&self.report(exercise))
    }

    /// The verdict is about the open file, even where the folder's answer is in another.
    pub fn verdict(&self, page: &Rc<Desk>, open: &Path, exercise: &Exercise) -> Verdict {
        let report = self.report(exercise);
        let tick = self.tick_for(&report);
        if Path::new(&report.file) == open {
            return replies::verdict(&report, tick);
        }

        let check = |answer: &Answer| check(page, answer, exercise);
        let search = Search { files: &self.contents.sources, exercise, entry: None, check: &check };
        let mut own = search.in_file(&File::new(open, open, page.text_of(open)), WHOLE);
        if tick.is_some() {
            own.notes.push(format!("the exercise is done, by your answer in {}", report.file));
        } else if own.points() > 0 {
            own.notes.push(match report.file.as_str() {
                "" => "this program is not among your answers, so it earns no point".into(),
                other => format!("it earns no point, since {other} is taken for your answer"),
            });
        }
        replies::verdict(&own, tick)
    }

    fn report(&self, exercise: &Exercise) -> Report {
        self.contents.answer(exercise, None, &|answer| check(&self.desk, answer, exercise))
    }

    fn tick_for(&self, report: &Report) -> Option<Tick> {
        let was_run = |(name, text): &(String, String)| {
            *name == report.file || report.texts_run.contains(&fingerprint(text))
        };
        let uses = self.desk.programs().into_iter().filter(was_run).map(|it| it.0).collect();
        let (exercise, file) = (report.exercise.clone(), report.file.clone());
        (report.points() > 0).then_some(Tick { exercise, file, uses })
    }
}

fn check(desk: &Rc<Desk>, answer: &Answer, exercise: &Exercise) -> Report {
    marking::check(&|| desk::quiet_session(desk, None), answer, exercise, Rules::USUAL)
}
