//! The top-level forms that made the present state, so that `,save` can write a file that makes it again.
//!
//! A form is noted if it changed anything that a global leads to, whatever it looks like. So
//! `(install-package)` is, and `(queens 12)` is not.

use std::path::{Path, PathBuf};

use super::Session;
use crate::heap::Value;
use crate::read::{Datum, Namespace, Syntax, quoted};
use crate::runtime::Body;
use crate::source::{ErrorKind, Result, Span, Symbol};

/// How many objects may be looked at, to find out that forms changed nothing: this many, and one
/// for each step that programs take. Without that knowledge, a form is kept.
const FIRST_BUDGET: u64 = 20_000_000;

#[derive(Default)]
pub struct Journal {
    entries: Vec<Entry>,
    objects_seen: u64,
    /// How many macros have been defined.
    pub(super) macros: usize,
}

struct Entry {
    span: Span,
    /// What to write, or why it cannot be written.
    text: std::result::Result<String, &'static str>,
    /// The name that it gives a meaning, if that is all that it does.
    defines: Option<Symbol>,
    /// The names whose meanings it needs as it runs, or `None` if it may need any.
    needs: Option<Vec<Symbol>>,
    /// The modules that it names, as they are written and as they were found.
    modules: Vec<(String, PathBuf)>,
}

pub struct Saved {
    pub forms: Vec<String>,
    /// The forms that could not be kept, and why.
    pub lost: Vec<(Span, &'static str)>,
}

/// Whether making it computes nothing, as with a procedure or a macro.
fn is_inert(form: &Syntax) -> bool {
    match form.items().unwrap_or_default() {
        [keyword, target, ..] if keyword.is("define") && target.name().is_none() => true,
        [keyword, _, value] if keyword.is("define") => value.starts_with("lambda"),
        _ => form.defines_macro(),
    }
}

impl Session {
    pub fn keep_journal(&mut self) {
        self.journal = Some(Journal::default());
    }

    /// The text of each form that has been noted, or `None` for one that cannot be done again.
    #[cfg(feature = "playground")]
    pub fn noted(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        let entries = self.journal.as_ref().map_or(&[][..], |journal| &journal.entries);
        entries.iter().map(|entry| entry.text.as_deref().ok())
    }

    /// Evaluates a form of the user's, and notes it if it matters.
    pub(super) fn evaluate_noting(&mut self, form: &Syntax) -> Result<Value> {
        let needs = self.needs_of(form);
        let macros = self.journal.as_ref().map(|journal| journal.macros);
        let entries = self.journal.as_ref().map(|journal| journal.entries.len());
        let surprises = self.runtime.surprises;

        let expr = self.prepare(form, Namespace::USER)?;
        let before = if is_inert(form) { None } else { self.fingerprint() };
        let result = self.run_prepared(expr, form.span);
        let after = before.and_then(|_| self.fingerprint());

        let journal = self.journal.as_ref().expect("only a session with a journal comes here");
        let has_changed = before.is_none() || before != after || macros != Some(journal.macros);
        let has_loaded = entries != Some(journal.entries.len());
        let written = self.runtime.sources.text(form.span);
        let text = match &result {
            _ if has_loaded && form.starts_with("load") => None,
            Ok(_) if form.starts_with("define") && !has_changed => Some(Ok(written.into())),
            _ if !has_changed => None,
            _ if has_loaded => Some(Err("only what it loaded is kept")),
            Ok(_) if surprises != self.runtime.surprises => Some(self.with_its_value(form)),
            Ok(_) => Some(Ok(written.into())),
            Err(error)
                if error.kind == ErrorKind::Runtime && surprises == self.runtime.surprises =>
            {
                Some(up_to_its_error(form, written))
            }
            Err(_) => Some(Err("it was stopped after it had changed something")),
        };

        let is_only_a_definition =
            result.is_ok() && (is_inert(form) || (form.starts_with("define") && needs.is_some()));
        let defines = form.defined_name().filter(|_| is_only_a_definition);
        self.note(text.map(|text| Entry {
            span: form.span,
            text,
            defines,
            needs,
            modules: Vec::new(),
        }));
        result
    }

    pub(super) fn note_module_form(&mut self, form: &Syntax) {
        if self.journal.is_none() || !(form.starts_with("require") || form.starts_with("#%require"))
        {
            return;
        }
        let module = |part: &Syntax| match &part.datum {
            Datum::String(name) => {
                Some((self.find_file(name, form.span).ok()?.identity, part.span))
            }
            _ => None,
        };
        let found: Vec<(PathBuf, Span)> = form.parts().filter_map(module).collect();
        let sources = &self.runtime.sources;
        let modules =
            found.into_iter().map(|(path, span)| (sources.text(span).into(), path)).collect();
        let text = Ok(sources.text(form.span).into());
        self.note(Some(Entry { span: form.span, text, defines: None, needs: None, modules }));
    }

    fn note(&mut self, entry: Option<Entry>) {
        if let Some(journal) = &mut self.journal {
            journal.entries.extend(entry);
        }
    }

    fn fingerprint(&mut self) -> Option<u64> {
        let globals = &self.runtime.globals;
        let state =
            |id| [globals.cell(id).is_defined.into(), globals.get(id).unwrap_or(Value::UNASSIGNED)];
        // The tally of checks is no part of a program's state.
        let matters = |id: &_| !globals.cell(*id).name.text().starts_with("%checks-");
        let journal = self.journal.as_mut()?;
        let allowed = FIRST_BUDGET + self.runtime.steps();
        let mut budget = allowed.saturating_sub(journal.objects_seen);
        let fingerprint = self
            .runtime
            .heap
            .fingerprint(globals.ids().filter(matters).flat_map(state).collect(), &mut budget);
        journal.objects_seen = allowed - budget;
        fingerprint
    }

    /// A form needs only what it mentions, unless one of those may lead to code, or change something.
    fn needs_of(&self, form: &Syntax) -> Option<Vec<Symbol>> {
        let own = form.defined_name();
        let skipped = if own.is_some() { 2 } else { 0 };
        let names: Vec<Symbol> = form
            .split_tail()
            .0
            .iter()
            .skip(skipped)
            .flat_map(Syntax::parts)
            .filter_map(Syntax::symbol)
            .collect();
        let runtime = &self.runtime;
        let is_pure = |number: usize| matches!(runtime.primitives[number].body, Body::Pure(_));
        let is_harmless = |&name: &Symbol| match self.value_in(Namespace::USER, name) {
            _ if self.namespaces[Namespace::USER.0].macros.contains(&name) => false,
            _ if is_inert(form) => true,
            _ if name.text().ends_with('!') => own.is_none() && name.is("set!"),
            Some(value) => value
                .as_primitive()
                .map_or(!value.is_pointer() || runtime.heap.is_number(value), is_pure),
            None => {
                let primitive =
                    runtime.primitives.iter().position(|primitive| name.is(primitive.name));
                primitive.map_or(super::library::entry(&name.text()).is_none(), is_pure)
            }
        };
        names.iter().all(is_harmless).then_some(names)
    }

    /// For `(define x (random 9))`, which would not do the same again: `(define x '4)`.
    fn with_its_value(&self, form: &Syntax) -> std::result::Result<String, &'static str> {
        let heap = &self.runtime.heap;
        let is_atom = |value: &Value| {
            heap.is_number(*value) || value.as_symbol().is_some() || heap.string(*value).is_some()
        };
        let is_data = |value: &Value| {
            is_atom(value)
                || heap.items(*value).ok().flatten().is_some_and(|it| it.iter().all(is_atom))
        };
        let name = form.defined_name().filter(|_| form.starts_with("define"));
        match name.zip(name.and_then(|name| self.value_in(Namespace::USER, name)).filter(is_data)) {
            Some((name, value)) => {
                Ok(format!("(define {name} '{})", self.runtime.brief(value, usize::MAX / 2)))
            }
            None => {
                Err("it used random numbers, the clock or input, so it would not do the same again")
            }
        }
    }

    /// The forms for a file in `folder`. A definition that was replaced is left out, unless
    /// something may have needed it meanwhile.
    pub fn saved(&mut self, folder: &Path) -> Saved {
        let mut saved = Saved { forms: Vec::new(), lost: Vec::new() };
        let mut replaced: rustc_hash::FxHashSet<Symbol> = Default::default();
        for entry in self.journal.iter().flat_map(|journal| &journal.entries).rev() {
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
                    self.runtime.host.read_file(&folder.join(written.trim_matches('"')));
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

/// A form that changed something and then failed is done again as far as its error.
fn up_to_its_error(form: &Syntax, written: &str) -> std::result::Result<String, &'static str> {
    match form.items().unwrap_or_default() {
        [keyword, _, value] if keyword.is("define") => {
            Ok(format!("(guard (problem (#t (void)))\n  {value})"))
        }
        _ if form.starts_with("begin")
            && form.parts().any(|part| part.defined_name().is_some()) =>
        {
            Err("it failed after it had defined something")
        }
        _ => Ok(format!("(guard (problem (#t (void)))\n  {written})")),
    }
}
