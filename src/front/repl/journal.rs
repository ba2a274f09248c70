//! The top-level forms that made the present state, so that `,save` can write a file that makes it
//! again.
//!
//! A form is left out only if its declared effects show that it can change nothing. So
//! `(install-package)` is kept, and `(queens 12)` is not.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::keeping::{Obstacle, Text, by_its_values, despite_errors};
use crate::interpreter::changes::Changes;
use crate::interpreter::reach::Reach;
use crate::interpreter::{Prepared, Session, top_level};
use crate::language::expand::outline::{Mention, Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::{Datum, Syntax, quoted};
use crate::language::runtime::Root;
use crate::language::source::{ErrorKind, Origin, Result, Span, Symbol};

#[derive(Default)]
pub struct Journal {
    entries: RefCell<Vec<Entry>>,
    /// How many entries there were when `news` was last called.
    told: Cell<Option<usize>>,
    /// The forms that have not ended yet, outermost first.
    running: RefCell<Vec<Running>>,
}

struct Entry {
    span: Span,
    text: Text,
    /// The names to which it gives meanings.
    defines: Vec<Symbol>,
    /// It gives one name a meaning, and does nothing else.
    is_replaceable: bool,
    /// The names whose meanings it needs as it runs, or `None` if it may need any.
    needs: Option<Vec<Symbol>>,
    /// It could fail, if an earlier form were missing.
    is_dependent: bool,
    /// It comes from an entry at the prompt, and no loaded file holds it.
    is_typed: bool,
    /// The file for whose sake it was run, or `None` for the prompt's.
    #[cfg_attr(not(feature = "playground"), allow(dead_code))]
    cause: Option<String>,
    /// The modules that it names, as they are written and as they were found.
    modules: Vec<(String, PathBuf)>,
}

/// A form that cannot be done again has no text.
#[cfg(feature = "playground")]
type TextAndCause = (Option<String>, Option<String>);

/// A form that has begun to run.
struct Running {
    outline: Rc<Outline>,
    changes: Changes,
    needs: Option<Vec<Symbol>>,
    first_new: Root,
    surprises: u64,
    obstacle: Option<Obstacle>,
    is_in_pause: bool,
    /// The forms of the file are noted one by one, so the `load` itself is not.
    is_only_a_load: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    All,
    Typed,
}

pub struct Saved {
    pub forms: Vec<String>,
    /// The forms that could not be kept, and why.
    pub lost: Vec<(Span, Obstacle)>,
}

/// A definition that was typed, as text, so that it can outlast its interpreter.
pub struct TypedDefinition {
    pub names: Vec<Symbol>,
    pub text: String,
}

impl Journal {
    /// The place of the first entry that is new since this was last asked, and each new one.
    #[cfg(feature = "playground")]
    pub fn news(&self) -> Option<(usize, Vec<TextAndCause>)> {
        let told = self.told.replace(Some(self.len()));
        let first = told.unwrap_or(0);
        let describe = |entry: &Entry| (entry.text.clone().ok(), entry.cause.clone());
        let described = self.entries.borrow()[first..].iter().map(describe).collect();
        (told != Some(self.len())).then_some((first, described))
    }

    /// The causes of the entries that have not been replaced, each once.
    #[cfg(feature = "playground")]
    pub fn causes(&self) -> Vec<Option<String>> {
        let entries = self.entries.borrow();
        let needed = still_needed(&entries, Selection::All).into_iter();
        let causes: std::collections::BTreeSet<_> = needed.map(|entry| &entry.cause).collect();
        causes.into_iter().cloned().collect()
    }

    /// The entries from one on have been made again, and were first run for this cause.
    #[cfg(feature = "playground")]
    pub fn attribute(&self, first: usize, cause: &Option<String>) {
        for entry in &mut self.entries.borrow_mut()[first..] {
            (entry.is_typed, entry.cause) = (cause.is_none(), cause.clone());
        }
    }

    pub fn clear(&self) {
        self.entries.take();
        self.told.take();
        self.running.take();
    }

    pub fn len(&self) -> usize {
        self.entries.borrow().len()
    }

    /// Runs a form of the user's, which may have been typed while another was paused.
    pub fn run(
        &self,
        session: &mut Session,
        prepared: Prepared,
        (changes, reach): (Changes, Reach),
        is_in_pause: bool,
    ) -> Result<Value> {
        let outline = prepared.outline.clone();
        let depends_on_the_pause = is_in_pause
            && (outline.mentions.iter().any(|it| it.means == Referent::PAUSED)
                || (!outline.is_inert() && self.half_done().is_some()));
        let mentioned = outline.mentions.iter().filter(is_global).map(|mention| mention.name);
        let reached = reach.variables().map(|id| session.globals.cell(id).name);
        let is_known = !(changes.runs_other_code || changes.is_cut_short);
        let running = Running {
            needs: is_known.then(|| mentioned.chain(reached).collect()),
            first_new: session.hold_new_pair(),
            surprises: session.surprises(),
            obstacle: depends_on_the_pause.then_some(Obstacle::TypedInPause),
            is_only_a_load: top_level::is_only_a_load(session, &outline),
            is_in_pause,
            changes,
            outline,
        };
        self.running.borrow_mut().push(running);
        let result = session.run(prepared);
        self.finish(session, &result);
        result
    }

    /// Notes the innermost form that is running, unless it has only been set aside.
    pub fn finish(&self, session: &mut Session, result: &Result<Value>) {
        let running = self.running.borrow_mut().pop_if(|_| !session.is_set_aside());
        let Some(running) = running else { return };
        let first_new = session.release(running.first_new);
        let error = result.as_ref().err().map(|error| error.kind);
        let Some(text) = running.text(session, error, first_new) else { return };

        let Running { outline, needs, is_in_pause, .. } = &running;
        let entry = Entry {
            span: outline.form.span,
            defines: outline.defined_names().collect(),
            is_replaceable: text.is_ok() && error.is_none() && running.is_only_a_definition(),
            needs: needs.clone(),
            is_dependent: error.is_none() && is_dependent(outline),
            is_typed: self.is_typed(session, outline.form.span),
            cause: self.cause(session, outline.form.span),
            modules: Vec::new(),
            text,
        };
        self.add(entry, *is_in_pause);
    }

    /// Whether a form was typed, or is run by one that was.
    fn is_typed(&self, session: &Session, form: Span) -> bool {
        let outermost = self.running.borrow().first().map(|it| it.outline.form.span);
        let is_typed = |span: Span| session.sources.get(span.source).origin == Origin::Typed;
        is_typed(form) || outermost.is_some_and(is_typed)
    }

    /// The file of the outermost form that is running. A `load` that was typed stands for its file.
    fn cause(&self, session: &Session, form: Span) -> Option<String> {
        let file_of = |span: Span| {
            let source = session.sources.get(span.source);
            (source.origin != Origin::Typed).then(|| source.name.to_string())
        };
        let running = self.running.borrow();
        let outermost =
            running.iter().find(|it| !it.is_only_a_load || file_of(it.outline.form.span).is_some());
        file_of(outermost.map_or(form, |it| it.outline.form.span))
    }

    fn add(&self, entry: Entry, is_in_pause: bool) {
        let obstacle = if is_in_pause { Obstacle::Disturbed } else { Obstacle::Loaded };
        for outer in self.running.borrow_mut().iter_mut() {
            outer.obstacle = outer.obstacle.or(Some(obstacle));
        }
        self.entries.borrow_mut().push(entry);
    }

    /// The form that is paused, if it may have changed something already.
    fn half_done(&self) -> Option<Span> {
        let running = self.running.borrow();
        let form = running.last()?;
        (!form.changes.is_none() && !form.is_only_a_definition()).then_some(form.outline.form.span)
    }

    /// Only a `require` is noted. The forms in an `include` or a `module+` note themselves.
    pub fn note_module_form(&self, session: &mut Session, form: &Syntax) {
        if !(form.starts_with("require") || form.starts_with("#%require")) {
            return;
        }
        let module = |part: &Syntax| {
            let Datum::String(name) = &part.datum else { return None };
            let path = session.find_file(name, form.span).ok()?.identity;
            Some((session.sources.text(part.span).into(), path))
        };
        let entry = Entry {
            modules: form.parts().filter_map(module).collect(),
            span: form.span,
            text: Ok(session.sources.text(form.span).into()),
            defines: Vec::new(),
            is_replaceable: false,
            needs: None,
            is_dependent: false,
            is_typed: self.is_typed(session, form.span),
            cause: self.cause(session, form.span),
        };
        self.add(entry, false);
    }

    /// The forms for a file in `folder`.
    pub fn saved(&self, session: &mut Session, folder: &Path, selection: Selection) -> Saved {
        let entries = self.entries.borrow();
        let mut saved = Saved { forms: Vec::new(), lost: Vec::new() };
        for entry in still_needed(&entries, selection) {
            match &entry.text {
                Ok(text) => {
                    let text = entry.with_modules_found_from(folder, text, session);
                    let may_fail = entry.is_dependent && !saved.lost.is_empty();
                    saved.forms.push(if may_fail { despite_errors(&text) } else { text });
                }
                Err(why) => saved.lost.push((entry.span, *why)),
            }
        }
        saved.lost.extend(self.half_done().map(|span| (span, Obstacle::StillRunning)));
        saved
    }

    /// What has been typed is now in a loaded file.
    pub fn mark_as_filed(&self) {
        self.entries.borrow_mut().iter_mut().for_each(|entry| entry.is_typed = false);
    }

    /// The definitions that were typed, and the number of other typed entries that the journal has.
    pub fn typed_definitions(&self) -> (Vec<TypedDefinition>, usize) {
        let entries = self.entries.borrow();
        let typed = still_needed(&entries, Selection::Typed);
        let definition = |entry: &&Entry| {
            let text = entry.text.clone().ok().filter(|_| !entry.defines.is_empty())?;
            Some(TypedDefinition { names: entry.defines.clone(), text })
        };
        let definitions: Vec<TypedDefinition> = typed.iter().filter_map(definition).collect();
        let others = typed.len() - definitions.len();
        (definitions, others)
    }
}

impl Running {
    /// Whether it gives one name a meaning, and can do nothing else.
    fn is_only_a_definition(&self) -> bool {
        self.outline.is_one_definition
            && self.changes.is_only_of_variables()
            && self.changes.assigned.is_empty()
    }

    /// `None` if the form need not be kept.
    fn text(&self, session: &Session, error: Option<ErrorKind>, first_new: Value) -> Option<Text> {
        let has_done_nothing = match error {
            Some(_) if self.is_only_a_definition() => true,
            _ => self.changes.is_none() && self.outline.defined_names().next().is_none(),
        };
        if has_done_nothing || self.is_only_a_load {
            return None;
        }

        let written = session.portable_text(self.outline.form.span);
        let chance = (self.surprises != session.surprises()).then_some(Obstacle::Chance);
        Some(match (error, self.obstacle.or(chance)) {
            (None, None) => Ok(written),
            (None, Some(obstacle)) => {
                by_its_values(session, &self.outline, &self.changes, first_new).ok_or(obstacle)
            }
            (Some(ErrorKind::Runtime | ErrorKind::Placeholder | ErrorKind::Syntax), obstacle) => {
                obstacle.map_or_else(|| Ok(despite_errors(&written)), Err)
            }
            (Some(_), _) => Err(Obstacle::Stopped),
        })
    }
}

impl Entry {
    /// A module that would not be found from the folder is named by its whole path.
    fn with_modules_found_from(&self, folder: &Path, text: &str, session: &mut Session) -> String {
        self.modules.iter().fold(text.into(), |text: String, (written, path)| {
            let from_there = session.host_mut().read_file(&folder.join(written.trim_matches('"')));
            match from_there.is_ok_and(|(found, _)| found == *path) {
                true => text,
                false => text.replace(written, &quoted(&path.display().to_string(), '"')),
            }
        })
    }
}

/// A definition that was replaced is left out, unless something may have needed it meanwhile.
fn still_needed(entries: &[Entry], selection: Selection) -> Vec<&Entry> {
    let mut replaced: FxHashSet<Symbol> = FxHashSet::default();
    let mut needed = Vec::new();
    for entry in entries.iter().rev() {
        if entry.is_replaceable && !replaced.insert(entry.defines[0]) {
            continue;
        }
        match &entry.needs {
            Some(names) => replaced.retain(|name| !names.contains(name)),
            None => replaced.clear(),
        }
        if entry.is_typed || selection == Selection::All {
            needed.push(entry);
        }
    }
    needed.reverse();
    needed
}

fn is_global(mention: &&Mention) -> bool {
    !matches!(mention.means, Referent::Local(_))
}

/// Whether a form uses a variable or a macro of the user's, as it runs.
fn is_dependent(outline: &Outline) -> bool {
    outline.mentions.iter().any(|mention| match mention.means {
        Referent::Global => !outline.is_inert(),
        Referent::Macro => true,
        Referent::Local(_) | Referent::Special(_) => false,
    })
}
