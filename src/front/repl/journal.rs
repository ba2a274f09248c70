//! The top-level forms that made the present state, so that `,save` can write a file that makes it again.
//!
//! A form is left out only if it is known to have changed nothing, whatever it looks like. So
//! `(install-package)` is kept, and `(queens 12)` is not.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::changes::{self, Before};
use super::keeping::{Ended, Obstacle, Text};
use crate::interpreter::{Prepared, Session, top_level};
use crate::language::expand::outline::{Defined, Mention, Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::{Datum, Namespace, Syntax, quoted};

use crate::language::source::{Result, Span, Symbol};

/// How many objects may be looked at, to find out that forms changed nothing: this many, and one
/// for each step that programs take. Without that knowledge, a form is kept.
const FIRST_BUDGET: usize = 1_000_000;
/// What any one form may have, even after that.
const LEAST_BUDGET: usize = 10_000;

#[derive(Default)]
pub struct Journal {
    entries: RefCell<Vec<Entry>>,
    objects_seen: Cell<usize>,
    /// How many entries there were when `news` was last called.
    told: Cell<Option<usize>>,
    /// The forms that have not ended yet, outermost first.
    running: RefCell<Vec<Running>>,
}

struct Entry {
    span: Span,
    /// What to write, or why it cannot be written.
    text: Text,
    /// The name that it gives a meaning, if that is all that it does.
    defines: Option<Symbol>,
    /// The names whose meanings it needs as it runs, or `None` if it may need any.
    needs: Option<Vec<Symbol>>,
    /// The modules that it names, as they are written and as they were found.
    modules: Vec<(String, PathBuf)>,
}

/// A form that has begun to run.
struct Running {
    outline: Rc<Outline>,
    needs: Option<Vec<Symbol>>,
    before: Option<Before>,
    surprises: u64,
    obstacle: Option<Obstacle>,
    is_in_pause: bool,
    has_loaded: bool,
}

pub struct Saved {
    pub forms: Vec<String>,
    /// The forms that could not be kept, and why.
    pub lost: Vec<(Span, Obstacle)>,
}

impl Journal {
    /// The place of the first entry that is new since this was last asked, and the text of each new
    /// one. A form that cannot be done again has no text.
    #[cfg(feature = "playground")]
    pub fn news(&self) -> Option<(usize, Vec<Option<String>>)> {
        let told = self.told.replace(Some(self.len()));
        let first = told.unwrap_or(0);
        let texts = self.entries.borrow()[first..].iter().map(|it| it.text.clone().ok()).collect();
        (told != Some(self.len())).then_some((first, texts))
    }

    pub fn clear(&self) {
        self.entries.take();
        self.objects_seen.take();
        self.told.take();
        self.running.take();
    }

    pub fn len(&self) -> usize {
        self.entries.borrow().len()
    }

    /// Evaluates a top-level form, and notes it if it is the user's and matters.
    pub fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        if session.namespace() != Namespace::USER {
            return top_level::evaluate(session, form);
        }
        match top_level::as_expression(session, form) {
            Some(expression) => {
                let prepared = session.prepare(&expression, Namespace::USER)?;
                self.run(session, prepared, false)
            }
            None => {
                top_level::evaluate(session, form).inspect(|_| self.note_module_form(session, form))
            }
        }
    }

    /// Runs a form of the user's, which may have been typed while another was paused.
    pub fn run(
        &self,
        session: &mut Session,
        prepared: Prepared,
        is_in_pause: bool,
    ) -> Result<Value> {
        let outline = prepared.outline.clone();
        let is_inert = is_inert(&outline);
        let depends_on_the_pause = is_in_pause
            && (outline.mentions.iter().any(|it| it.means == Referent::PAUSED)
                || (!is_inert && self.half_done(session).is_some()));
        let running = Running {
            needs: needs_of(session, &outline),
            before: if is_inert { None } else { self.look(session, &prepared) },
            surprises: session.surprises(),
            obstacle: depends_on_the_pause.then_some(Obstacle::TypedInPause),
            is_in_pause,
            has_loaded: false,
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
        let Some(Running { outline, needs, before, surprises, obstacle, is_in_pause, has_loaded }) =
            running
        else {
            return;
        };
        let mut changes = before.as_ref().map(|before| before.changes(session));
        before.into_iter().for_each(|before| before.release(session));
        if let Some(changes) = changes.as_mut().filter(|_| is_in_pause) {
            // A search in a pause ends with that pause.
            changes.forget_choices(session);
        }

        let error = result.as_ref().err().map(|error| error.kind);
        let obstacle = obstacle.or((surprises != session.surprises()).then_some(Obstacle::Chance));
        let ended = Ended { outline: &outline, error, changes, obstacle, has_loaded };
        let Some(text) = ended.text(session) else { return };
        let defines =
            outline.definition().filter(|_| result.is_ok() && needs.is_some()).map(|it| it.name);
        self.add(
            Entry { span: outline.form.span, text, defines, needs, modules: Vec::new() },
            is_in_pause,
        );
    }

    fn add(&self, entry: Entry, is_in_pause: bool) {
        for outer in self.running.borrow_mut().iter_mut() {
            match is_in_pause {
                true => outer.obstacle = outer.obstacle.or(Some(Obstacle::Disturbed)),
                false => outer.has_loaded = true,
            }
        }
        self.entries.borrow_mut().push(entry);
    }

    /// The form that is paused, if it may have changed something already.
    fn half_done(&self, session: &Session) -> Option<Span> {
        let running = self.running.borrow();
        let form = running.last()?;
        let mut changes = form.before.as_ref().map(|before| before.changes(session));
        if let Some(changes) = &mut changes {
            changes.forget_choices(session);
        }
        changes.is_none_or(|changes| changes.is_any()).then_some(form.outline.form.span)
    }

    fn look(&self, session: &mut Session, form: &Prepared) -> Option<Before> {
        let allowed =
            FIRST_BUDGET.saturating_add(usize::try_from(session.steps()).unwrap_or(usize::MAX));
        let mut budget = allowed.saturating_sub(self.objects_seen.get()).max(LEAST_BUDGET);
        let given = budget;
        let before = Before::take(session, form, &mut budget);
        self.objects_seen.update(|seen| seen + given - budget);
        before
    }

    /// Only a `require` is noted. The forms in an `include` or a `module+` note themselves.
    fn note_module_form(&self, session: &mut Session, form: &Syntax) {
        if !(form.starts_with("require") || form.starts_with("#%require")) {
            return;
        }
        let module = |part: &Syntax| {
            let Datum::String(name) = &part.datum else { return None };
            let path = session.find_file(name, form.span).ok()?.identity;
            Some((session.sources.text(part.span).into(), path))
        };
        let modules = form.parts().filter_map(module).collect();
        let text = Ok(session.sources.text(form.span).into());
        self.add(Entry { span: form.span, text, defines: None, needs: None, modules }, false);
    }

    /// The forms for a file in `folder`. A definition that was replaced is left out, unless
    /// something may have needed it meanwhile.
    pub fn saved(&self, session: &mut Session, folder: &Path) -> Saved {
        let half_done = self.half_done(session).map(|span| (span, Obstacle::StillRunning));
        let mut saved = Saved { forms: Vec::new(), lost: half_done.into_iter().collect() };
        let mut replaced: FxHashSet<Symbol> = FxHashSet::default();
        for entry in self.entries.borrow().iter().rev() {
            if entry.defines.is_some_and(|name| !replaced.insert(name)) {
                continue;
            }
            match &entry.needs {
                Some(names) => replaced.retain(|name| !names.contains(name)),
                None => replaced.clear(),
            }

            let mut text = match &entry.text {
                Ok(text) => text.clone(),
                Err(why) => {
                    saved.lost.insert(0, (entry.span, *why));
                    continue;
                }
            };
            for (written, path) in &entry.modules {
                let from_there =
                    session.host_mut().read_file(&folder.join(written.trim_matches('"')));
                if !from_there.is_ok_and(|(found, _)| found == *path) {
                    text = text.replace(written, &quoted(&path.display().to_string(), '"'));
                }
            }
            saved.forms.push(text);
        }
        saved.forms.reverse();
        saved
    }
}

/// Whether running it computes nothing, as with the definition of a procedure or a macro.
fn is_inert(outline: &Outline) -> bool {
    outline.definition().is_some_and(|definition| definition.gives != Defined::Value)
}

/// A form needs only what it mentions, unless one of those may lead to code, or change something.
fn needs_of(session: &Session, outline: &Outline) -> Option<Vec<Symbol>> {
    let is_harmless =
        |mention: &Mention| match mention.is_assigned && mention.means == Referent::Global {
            true => outline.definition().is_none(),
            false => changes::is_harmless(session, mention),
        };
    let globals = outline.mentions.iter().filter(|it| !matches!(it.means, Referent::Local(_)));
    let is_known = is_inert(outline) || outline.mentions.iter().all(is_harmless);
    is_known.then(|| globals.map(|mention| mention.name).collect())
}
