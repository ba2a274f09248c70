//! The top-level forms that made the present state, so that `,save` can write a file that makes it again.
//!
//! A form is noted if it changed anything, whatever it looks like. So
//! `(install-package)` is, and `(queens 12)` is not.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::changes::{self, Before, Changes};
use crate::interpreter::{Prepared, Session, top_level};
use crate::language::expand::outline::{Defined, Mention, Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::{Datum, Namespace, Syntax, quoted, written_name};

use crate::language::source::{ErrorKind, Result, Span, Symbol, shared};

/// How many objects may be looked at, to find out that forms changed nothing: this many, and one
/// for each step that programs take. Without that knowledge, a form is kept.
const FIRST_BUDGET: usize = 1_000_000;
/// What any one form may have, even after that.
const LEAST_BUDGET: usize = 10_000;

const BY_SEARCH: &str = "it changed something in a search that then failed";
const BY_CHANCE: &str =
    "it used random numbers, the clock or input, so it would not do the same again";

#[derive(Default)]
pub struct Journal {
    entries: RefCell<Vec<Entry>>,
    objects_seen: Cell<usize>,
    /// How many entries there were when `news` was last called.
    told: Cell<Option<usize>>,
    /// How many of the entries were typed while a program was paused.
    interferences: Cell<usize>,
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

type Text = std::result::Result<String, &'static str>;

pub struct Saved {
    pub forms: Vec<String>,
    /// The forms that could not be kept, and why.
    pub lost: Vec<(Span, &'static str)>,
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
                self.run(session, prepared, true)
            }
            None => {
                top_level::evaluate(session, form).inspect(|_| self.note_module_form(session, form))
            }
        }
    }

    /// Runs what was typed while a program was paused. If it changes anything, neither it nor the
    /// paused form would do the same again.
    pub fn run_in_pause(&self, session: &mut Session, prepared: Prepared) -> Result<Value> {
        let entries = self.len();
        let is_local = |mention: &Mention| mention.means == Referent::PAUSED;
        let stands_alone = !prepared.outline.mentions.iter().any(is_local);
        let result = self.run(session, prepared, stands_alone);
        self.interferences.update(|count| count + self.len() - entries);
        result
    }

    fn run(&self, session: &mut Session, prepared: Prepared, stands_alone: bool) -> Result<Value> {
        let outline = prepared.outline.clone();
        let needs = needs_of(session, &outline);
        let entries = self.len();
        let chances = |session: &Session| (session.surprises(), self.interferences.get());
        let chances_before = chances(session);

        let before = if is_inert(&outline) { None } else { self.look(session, &prepared) };
        let result = session.run(prepared);
        let changes = before.map(|before| before.changes(session));

        let has_defined = outline.defined_names().next().is_some() && result.is_ok();
        let has_changed = changes.as_ref().is_none_or(Changes::is_any);
        let is_repeatable = stands_alone && chances_before == chances(session);
        let has_loaded = entries + self.interferences.get() - chances_before.1 != self.len();
        let written = session.sources.text(outline.form.span);
        let text = match &result {
            _ if has_loaded && is_only_a_load(session, &outline) => None,
            _ if has_loaded && has_changed => Some(Err("only what it loaded is kept")),
            _ if !has_changed && (is_repeatable || !has_defined) => {
                has_defined.then(|| Ok(written.into()))
            }
            Ok(_) if is_repeatable => Some(Ok(written.into())),
            Ok(_) => Some(by_its_values(session, &outline, changes).ok_or(BY_CHANCE)),
            // In a file, a search that failed would go back into the one before it.
            Err(_) if let Some(changes) = changes.and_then(|it| without_choices(session, it)) => {
                changes
                    .is_any()
                    .then(|| by_its_values(session, &outline, Some(changes)).ok_or(BY_SEARCH))
            }
            Err(error) if error.kind == ErrorKind::Runtime && is_repeatable => {
                Some(up_to_its_error(&outline, written))
            }
            Err(_) => Some(Err("it was stopped after it had changed something")),
        };

        let defines =
            outline.definition().filter(|_| result.is_ok() && needs.is_some()).map(|it| it.name);
        let entry = text.map(|text| Entry {
            span: outline.form.span,
            text,
            defines,
            needs,
            modules: Vec::new(),
        });
        self.entries.borrow_mut().extend(entry);
        result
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
        self.entries.borrow_mut().push(Entry {
            span: form.span,
            text,
            defines: None,
            needs: None,
            modules,
        });
    }

    /// The forms for a file in `folder`. A definition that was replaced is left out, unless
    /// something may have needed it meanwhile.
    pub fn saved(&self, session: &mut Session, folder: &Path) -> Saved {
        let mut saved = Saved { forms: Vec::new(), lost: Vec::new() };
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
                    saved.lost.insert(0, (entry.span, why));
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

fn is_only_a_load(session: &Session, outline: &Outline) -> bool {
    let operator = outline.form.split_tail().0.first().and_then(Syntax::symbol);
    let primitive =
        operator.and_then(|name| session.value_in(Namespace::USER, name)?.as_primitive());
    primitive.is_some_and(|number| session.primitives[number].name == "load")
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

/// For `(define x (random 9))`, which would not do the same again: `(define x '4)`. That will do
/// only if all that the form did was to give the user's variables new and simple data.
fn by_its_values(session: &Session, outline: &Outline, changes: Option<Changes>) -> Option<String> {
    let changes = changes.filter(|changes| !changes.involves_old_data)?;
    let heap = &session.heap;
    let is_atom = |value: &Value| {
        let is_simple = [Value::TRUE, Value::FALSE].contains(value) || value.as_symbol().is_some();
        is_simple || heap.is_number(*value) || heap.string(*value).is_some()
    };
    let is_data = |value: &Value| {
        is_atom(value) || heap.items(*value).ok().flatten().is_some_and(|it| it.iter().all(is_atom))
    };

    let defined = outline.defined_names().filter_map(|name| session.cell_in(Namespace::USER, name));
    let defined = defined.filter(|&id| session.globals.cell(id).is_defined);
    let mut seen = FxHashSet::default();
    let mut lists = FxHashSet::default();
    let mut forms = Vec::new();
    for id in changes.variables.iter().copied().chain(defined).filter(|&id| seen.insert(id)) {
        let (cell, value) = (session.globals.cell(id), session.globals.get(id));
        let value = value
            .filter(is_data)
            .filter(|_| session.cell_in(Namespace::USER, cell.name) == Some(id))?;
        // Written out, two lists that share their last pair would no longer do so.
        let last_pair = std::iter::successors(Some(value), |&it| heap.cdr(it))
            .filter(|&it| heap.pair(it).is_some())
            .last();
        if last_pair.is_some_and(|pair| !lists.insert(pair)) {
            return None;
        }
        let keyword =
            if outline.defined_names().any(|name| name == cell.name) { "define" } else { "set!" };
        let name = written_name(&cell.name.text());
        forms.push(format!("({keyword} {name} '{})", session.brief(value, usize::MAX / 2)));
    }
    Some(forms.join("\n"))
}

/// The other changes, if the choices that `amb` has left are among them.
fn without_choices(session: &Session, mut changes: Changes) -> Option<Changes> {
    let choices = session.cell_in(Namespace::LIBRARY, Symbol::new(shared::BACKTRACK));
    changes.variables.remove(changes.variables.iter().position(|&id| Some(id) == choices)?);
    Some(changes)
}

/// A form that changed something and then failed is done again as far as its error.
fn up_to_its_error(outline: &Outline, written: &str) -> Text {
    let guarded = |text: &str| Ok(format!("(guard (problem (#t (void)))\n  {text})"));
    match outline.form.split_tail().0 {
        [keyword, _, value] if outline.referent(keyword) == Some(Referent::Special("define")) => {
            guarded(&value.to_string())
        }
        _ if outline.defined_names().next().is_some() => {
            Err("it failed after it had defined something")
        }
        _ => guarded(written),
    }
}
