//! An answer often uses the student's own earlier one without loading it. It is lent that.

use crate::interpreter::{Session, sections};
use crate::language::read::Parser;
use crate::language::source::Origin;
use crate::tools::check::cases::Exercise;
use crate::tools::check::submission::file::{Definition, File};

const STEPS_FOR_A_DEFINITION: u64 = 300_000;
const MAX_DEFINITIONS: usize = 200;

/// A definition, with those that it needs from the same file.
pub struct Loan<'a> {
    pub file: &'a File,
    pub name: &'a str,
    /// Where the forms start, in order.
    forms: Vec<usize>,
}

impl<'a> Loan<'a> {
    /// Looks in the borrower itself, then in the nearest exercise before this one, and then in a
    /// file of helpers.
    pub fn find(
        name: &str,
        files: &'a [File],
        borrower: &File,
        exercise: &Exercise,
    ) -> Option<Loan<'a>> {
        let is_earlier = |file: &&File| {
            file.path == borrower.path || file.numbers.first().copied() <= exercise.number()
        };
        let defining =
            files.iter().filter(is_earlier).filter_map(|file| Some((file, last(file, name)?)));
        let (file, definition) =
            defining.max_by_key(|(file, _)| (file.path == borrower.path, file.numbers.first()))?;

        let mut needed = vec![definition];
        let mut next = 0;
        while let Some(&definition) = needed.get(next).filter(|_| next < MAX_DEFINITIONS) {
            for helper in definition.mentions.iter().filter_map(|name| last(file, name)) {
                if needed.iter().all(|known| known.at != helper.at) {
                    needed.push(helper);
                }
            }
            next += 1;
        }
        let mut forms: Vec<usize> = needed.iter().map(|it| it.at).collect();
        forms.sort();
        Some(Loan { file, name: &definition.name, forms })
    }

    /// What fails is left undefined, and will be missed if it matters.
    pub fn lend(&self, session: &mut Session) {
        let text = &self.file.text;
        let source =
            session.add_source(&self.file.path.display().to_string(), text, Origin::Library);
        for form in self.forms.iter().filter_map(|&at| Parser::new(text, source, at).form().ok()?) {
            let _ =
                session.within(STEPS_FOR_A_DEFINITION, |it| sections::lend_form(it, &form, &[]));
        }
    }

    pub fn note(&self, borrower: &File) -> String {
        let (name, path) = (self.name, &self.file.path);
        if *path == borrower.path {
            return format!(
                "`{name}` is defined only further down the file, so it was taken from there"
            );
        }
        let folders = borrower.path.ancestors().skip(1).enumerate();
        let mut ways = folders.filter_map(|(up, it)| Some((up, path.strip_prefix(it).ok()?)));
        let (up, rest) = ways.next().unwrap_or((0, path));
        let way = "../".repeat(up) + &rest.to_string_lossy().replace('\\', "/");
        format!(
            "`{name}` is not loaded, so it was taken from {}, as (load {way:?}) would",
            path.display()
        )
    }
}

fn last<'a>(file: &'a File, name: &str) -> Option<&'a Definition> {
    file.globals().rfind(|definition| definition.name == name)
}
