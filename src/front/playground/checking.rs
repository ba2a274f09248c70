//! Checks the student's folder, as `sicp-run check` and `sicp-run mark` do.

use std::path::Path;
use std::rc::Rc;

use super::desk::{self, Desk};
use super::protocol::{Tick, Verdict};
use super::replies;
use crate::tools::check::answer::load::fingerprint;
use crate::tools::check::answer::text::Extent;
use crate::tools::check::submission::contents::{Contents, Item};
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::search::Search;
use crate::tools::check::{Attempt, Examination, Rules};
use crate::tools::exercises::Exercise;

pub struct Folder {
    /// It has the folder's files and no others, as the zip that is handed in does.
    desk: Rc<Desk>,
    contents: Contents,
}

impl Folder {
    /// Each of `files` is the name of one of the page's programs.
    pub fn new(page: &Desk, files: Vec<String>) -> Folder {
        let desk = Rc::new(Desk::default());
        let mut contents =
            Contents { summary: "none of your files has one".into(), ..Contents::default() };
        for name in files {
            let text = page.text_of(name.as_ref());
            desk.put_program(name.as_ref(), text.clone().unwrap_or_default());
            let item = Item {
                path: name.clone().into(),
                within: name.into(),
                text,
                checksum: 0,
                exercise: None,
            };
            contents.add(item, desk::MAX_MEMORY);
        }
        Folder { desk, contents }
    }

    pub fn tick(&self, exercise: &Exercise) -> Option<Tick> {
        self.tick_for(&self.answer(exercise))
    }

    /// The verdict is about the open file, even where the folder's answer is in another.
    pub fn verdict(&self, page: &Rc<Desk>, open: &Path, exercise: &Exercise) -> Verdict {
        let answer = self.answer(exercise);
        let tick = self.tick_for(&answer);
        if Path::new(&answer.file) == open {
            return replies::verdict(&answer.report(), tick);
        }

        let file = File::new(open, open, page.text_of(open));
        let mut own = self.searching(page, exercise, |search| search.in_named(&file)).report();
        if tick.is_some() {
            own.notes.push(format!("the exercise is done, by your answer in {}", answer.file));
        } else if own.earns_a_point() {
            own.notes.push(match answer.file.as_str() {
                "" => "this program is not among your answers, so it earns no point".into(),
                other => format!("it earns no point, since {other} is taken for your answer"),
            });
        }
        replies::verdict(&own, tick)
    }

    fn answer(&self, exercise: &Exercise) -> Attempt {
        self.searching(&self.desk, exercise, |search| search.in_all(&self.contents))
    }

    fn searching<T>(
        &self,
        desk: &Rc<Desk>,
        exercise: &Exercise,
        work: impl FnOnce(&Search) -> T,
    ) -> T {
        let new_session = || desk::quiet_session(desk, None);
        let examination = Examination { exercise, rules: Rules::USUAL, new_session: &new_session };
        let examine = |_: &File, extent: &Extent| examination.attempt(extent);
        work(&Search { files: &self.contents.sources, exercise, entry: None, examine: &examine })
    }

    fn tick_for(&self, attempt: &Attempt) -> Option<Tick> {
        let was_run = |(name, text): &(String, String)| {
            *name == attempt.file || attempt.texts_run.contains(&fingerprint(text))
        };
        let uses = self.desk.programs().into_iter().filter(was_run).map(|it| it.0).collect();
        attempt.earns_a_point().then_some(Tick { exercise: attempt.exercise.clone(), uses })
    }
}
