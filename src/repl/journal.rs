//! The top-level forms that made the present state, so that `,save` can write a file that makes it again.
//!
//! A form is noted if it changed anything that a global leads to, whatever it looks like. So
//! `(install-package)` is, and `(queens 12)` is not.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::expand::outline::{Defined, Mention, Outline, Referent};
use crate::heap::Value;
use crate::interpreter::Session;
use crate::interpreter::top_level::{self, Supervisor};
use crate::read::{Datum, Namespace, Syntax, quoted};
use crate::runtime::Body;
use crate::source::{ErrorKind, Result, Span, Symbol};

/// How many objects may be looked at, to find out that forms changed nothing: this many, and one
/// for each step that programs take. Without that knowledge, a form is kept.
const FIRST_BUDGET: u64 = 20_000_000;

#[derive(Default)]
pub struct Journal {
    entries: RefCell<Vec<Entry>>,
    objects_seen: Cell<u64>,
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

impl Supervisor for Journal {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let result = match () {
            _ if session.namespace() != Namespace::USER => top_level::evaluate(session, form),
            _ if top_level::is_directive(session, form) => {
                top_level::evaluate(session, form).inspect(|_| self.note_directive(session, form))
            }
            _ => self.evaluate_noting(session, form),
        };
        result.or_else(|error| top_level::survive_if_check(session, form, error))
    }
}

impl Journal {
    /// The text of each form from this one on, or `None` for one that cannot be done again.
    #[cfg(feature = "playground")]
    pub fn noted_from(&self, first: usize) -> Vec<Option<String>> {
        self.entries.borrow().iter().skip(first).map(|entry| entry.text.clone().ok()).collect()
    }

    /// Evaluates a form of the user's, and notes it if it matters.
    fn evaluate_noting(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let prepared = session.prepare(form, Namespace::USER)?;
        let outline = prepared.outline.clone();
        let needs = needs_of(session, &outline);
        let entries = self.entries.borrow().len();
        let surprises = session.surprises();

        let before = if is_inert(&outline) { None } else { self.fingerprint(session) };
        let result = session.run(prepared);
        let after = before.and_then(|_| self.fingerprint(session));

        let has_defined = outline.defined_names().next().is_some() && result.is_ok();
        let has_changed = before.is_none() || before != after;
        let has_loaded = entries != self.entries.borrow().len();
        let is_repeatable = surprises == session.surprises();
        let written = session.sources().text(form.span);
        let text = match &result {
            _ if has_loaded && is_only_a_load(session, &outline) => None,
            _ if has_loaded && has_changed => Some(Err("only what it loaded is kept")),
            _ if !has_changed => has_defined.then(|| Ok(written.into())),
            Ok(_) if is_repeatable => Some(Ok(written.into())),
            Ok(_) => Some(with_its_value(session, &outline)),
            Err(error) if error.kind == ErrorKind::Runtime && is_repeatable => {
                Some(up_to_its_error(&outline, written))
            }
            Err(_) => Some(Err("it was stopped after it had changed something")),
        };

        let defines =
            outline.definition().filter(|_| result.is_ok() && needs.is_some()).map(|it| it.name);
        let entry =
            text.map(|text| Entry { span: form.span, text, defines, needs, modules: Vec::new() });
        self.entries.borrow_mut().extend(entry);
        result
    }

    /// Of these only a `require` is noted. The forms in an `include` or a `module+` note themselves.
    fn note_directive(&self, session: &mut Session, form: &Syntax) {
        if !(form.starts_with("require") || form.starts_with("#%require")) {
            return;
        }
        let module = |part: &Syntax| {
            let Datum::String(name) = &part.datum else { return None };
            let path = session.find_file(name, form.span).ok()?.identity;
            Some((session.sources().text(part.span).into(), path))
        };
        let modules = form.parts().filter_map(module).collect();
        let text = Ok(session.sources().text(form.span).into());
        self.entries.borrow_mut().push(Entry {
            span: form.span,
            text,
            defines: None,
            needs: None,
            modules,
        });
    }

    fn fingerprint(&self, session: &Session) -> Option<u64> {
        // The tally of checks is no part of a program's state.
        let cell = |name: &&str| session.cell_in(Namespace::LIBRARY, Symbol::new(name));
        let tally: Vec<_> = top_level::TALLY.iter().filter_map(cell).collect();
        let allowed = FIRST_BUDGET + session.steps();
        let mut budget = allowed.saturating_sub(self.objects_seen.get());
        let fingerprint = session.fingerprint(&tally, &mut budget);
        self.objects_seen.set(allowed - budget);
        fingerprint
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
    primitive.is_some_and(|number| session.primitives()[number].name == "load")
}

/// A form needs only what it mentions, unless one of those may lead to code, or change something.
fn needs_of(session: &Session, outline: &Outline) -> Option<Vec<Symbol>> {
    let is_harmless = |mention: &Mention| match session.value_in(mention.namespace, mention.name) {
        _ if mention.means != Referent::Global => true,
        _ if mention.is_assigned => outline.definition().is_none(),
        Some(value) if let Some(number) = value.as_primitive() => {
            let primitive = session.primitives()[number];
            matches!(primitive.body, Body::Pure(_)) && !primitive.changes_data()
        }
        value => value.is_none_or(|value| !value.is_pointer() || session.heap().is_number(value)),
    };
    let globals = outline.mentions.iter().filter(|it| !matches!(it.means, Referent::Local(_)));
    let is_known = is_inert(outline) || outline.mentions.iter().all(is_harmless);
    is_known.then(|| globals.map(|mention| mention.name).collect())
}

/// For `(define x (random 9))`, which would not do the same again: `(define x '4)`.
fn with_its_value(session: &Session, outline: &Outline) -> Text {
    let heap = session.heap();
    let is_atom = |value: &Value| {
        heap.is_number(*value) || value.as_symbol().is_some() || heap.string(*value).is_some()
    };
    let is_data = |value: &Value| {
        is_atom(value) || heap.items(*value).ok().flatten().is_some_and(|it| it.iter().all(is_atom))
    };
    let name = outline.definition().map(|definition| definition.name);
    match name.zip(name.and_then(|name| session.value_in(Namespace::USER, name)).filter(is_data)) {
        Some((name, value)) => {
            Ok(format!("(define {name} '{})", session.brief(value, usize::MAX / 2)))
        }
        None => {
            Err("it used random numbers, the clock or input, so it would not do the same again")
        }
    }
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
