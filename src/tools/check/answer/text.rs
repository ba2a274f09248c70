//! Which text is the answer's.

use std::ops::Range;
use std::path::Path;

use crate::interpreter::{Session, sections};
use crate::language::read::{Parser, Syntax, header};
use crate::language::source::{SourceId, Sources, Span};
use crate::tools::exercises::Number;

pub const WHOLE: Range<usize> = 0..usize::MAX;

/// The files, or the passage of one, that hold an answer.
#[derive(Clone)]
pub struct Extent<'a> {
    /// There is more than one path if the answer's parts have a file each.
    pub paths: &'a [&'a Path],
    /// The text before these bytes is loaded too, but is not the answer. Of the text after them,
    /// only the procedures that have new names are loaded.
    pub bytes: Range<usize>,
    /// The text to run in the place of the file, if some other passage of that cannot be read.
    pub mended: Option<&'a str>,
    /// The exercises that the first file is named for.
    pub numbers: &'a [Number],
    /// The exercises that each of the student's files is named for.
    pub numbers_of: &'a dyn Fn(&Path) -> Vec<Number>,
}

impl<'a> Extent<'a> {
    pub fn whole(paths: &'a [&'a Path]) -> Extent<'a> {
        Extent { paths, bytes: WHOLE, mended: None, numbers: &[], numbers_of: &|_| Vec::new() }
    }

    pub fn holds(&self, span: Span, sources: &Sources) -> bool {
        self.bytes.contains(&span.range().start) && self.has_file_of(span, sources)
    }

    pub fn has_file_of(&self, span: Span, sources: &Sources) -> bool {
        let name = &*sources.get(span.source).name;
        self.paths.iter().any(|path| path.to_string_lossy() == name)
    }
}

/// Whether a place is in the answer. At the REPL there is no extent, and all that is typed counts.
pub fn is_in(extent: Option<&Extent>, span: Span, sources: &Sources) -> bool {
    extent.is_none_or(|extent| extent.holds(span, sources))
}

/// The top-level forms of the answer, whether or not they could be run. First come those that the
/// student has changed in a file with a copy of a section.
pub fn forms(session: &Session, extent: Option<&Extent>) -> Vec<Syntax> {
    let sources = &session.sources;
    let Some(extent) = extent else {
        return session.outlines.all(sources).map(|it| it.form.clone()).collect();
    };
    let forms_of = |source: SourceId| {
        let text = &sources.get(source).text;
        let start = header(text, source).map_or(0, |(_, start)| start);
        Parser::new(text, source, start).all().unwrap_or_default()
    };
    let is_a_change = |form: &Syntax| {
        let section = sections::copied_in(Path::new(&*sources.get(form.span.source).name));
        section.is_some_and(|text| !text.contains(sources.text(form.span)))
    };
    let mut forms: Vec<Syntax> = sources.written_by_user().flat_map(forms_of).collect();
    forms.retain(|form| extent.holds(form.span, sources) || is_a_change(form));
    forms.sort_by_key(|form| (extent.holds(form.span, sources), form.span.source));
    forms
}
