//! What global names mean.
//!
//! The library, the user and each module have cells of their own. A predefined name starts out
//! in the user's cell with the library's value, so defining it again cannot disturb the library.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Session;
use super::library::{self, Entry};
use super::modules::Exports;
use crate::expand::core::GlobalId;
use crate::expand::{Globals, Macro, Meaning, SPECIAL_FORMS, Use, expand};
use crate::heap::Value;
use crate::read::{Dialect, Namespace, Parser, Syntax};
use crate::source::{Origin, Result, Symbol};

pub(super) const CALL_CC: [&str; 2] = ["call/cc", "call-with-current-continuation"];

#[derive(Default)]
pub struct Bindings {
    pub meanings: FxHashMap<Symbol, Meaning>,
    /// Names that a file goes on to define. Its procedures mean that variable, even where
    /// the name is still a predefined special form.
    pub announced: FxHashSet<Symbol>,
    /// The cells for those, until the definitions come.
    early_cells: FxHashMap<Symbol, GlobalId>,
    /// The macros that were defined or imported here.
    pub macros: FxHashSet<Symbol>,
    /// What `prefix-in` has put before the predefined names.
    pub prefixes: Vec<Rc<str>>,
    pub exports: Exports,
}

impl Globals for Session {
    fn lookup(&mut self, namespace: Namespace, name: Symbol, place: Use) -> Meaning {
        let meaning = self.namespaces[namespace.0].meanings.get(&name).cloned();
        let meaning = meaning.unwrap_or_else(|| self.first_mention(namespace, name));
        let bindings = &mut self.namespaces[namespace.0];
        if place == Use::AtTopLevel {
            return meaning;
        }

        if !matches!(meaning, Meaning::Global(_))
            && bindings.announced.contains(&name)
            && !bindings.macros.contains(&name)
        {
            return Meaning::Global(
                *bindings.early_cells.entry(name).or_insert_with(|| self.runtime.globals.add(name)),
            );
        }
        meaning
    }

    fn define(&mut self, namespace: Namespace, name: Symbol) -> GlobalId {
        self.cell_in(namespace, name).unwrap_or_else(|| {
            let bindings = &mut self.namespaces[namespace.0];
            let cell = bindings
                .early_cells
                .remove(&name)
                .unwrap_or_else(|| self.runtime.globals.add(name));
            bindings.meanings.insert(name, Meaning::Global(cell));
            if namespace == Namespace::USER {
                self.runtime.globals.give_to_user(cell);
            }
            cell
        })
    }

    fn define_macro(&mut self, namespace: Namespace, name: Symbol, rules: Rc<Macro>) {
        if let (Some(journal), Namespace::USER) = (&mut self.journal, namespace) {
            journal.macros += 1;
        }
        self.import(namespace, name, Meaning::Macro(rules));
    }

    fn dialect(&self) -> Dialect {
        self.runtime.dialect
    }

    fn has_continuations(&self) -> bool {
        self.has_continuations
    }
}

impl Session {
    fn first_mention(&mut self, namespace: Namespace, name: Symbol) -> Meaning {
        let spelling = name.text();
        let prefixes = &self.namespaces[namespace.0].prefixes;
        let spelling = prefixes
            .iter()
            .find_map(|prefix| spelling.strip_prefix(&**prefix))
            .unwrap_or(&spelling);
        self.has_continuations |= namespace != Namespace::LIBRARY && CALL_CC.contains(&spelling);
        let is_left_out = || {
            self.bare
                && library::entry(spelling)
                    .is_some_and(|entry| entry.is_the_books(self.runtime.dialect))
        };
        let is_hidden =
            namespace != Namespace::LIBRARY && (spelling.starts_with('%') || is_left_out());

        match if is_hidden { None } else { self.predefined(spelling) } {
            Some(meaning) if namespace == Namespace::LIBRARY => return meaning,
            Some(Meaning::Global(cell)) => self.import(namespace, name, Meaning::Global(cell)),
            Some(keyword) => drop(self.namespaces[namespace.0].meanings.insert(name, keyword)),
            None => drop(self.define(namespace, name)),
        }
        self.namespaces[namespace.0].meanings[&name].clone()
    }

    /// What the library means by a name, if anything.
    pub(super) fn predefined(&mut self, spelling: &str) -> Option<Meaning> {
        let name = Symbol::new(spelling);
        if !self.namespaces[Namespace::LIBRARY.0].meanings.contains_key(&name) {
            if let Some(special) = SPECIAL_FORMS.iter().find(|form| form.name == spelling) {
                return Some(Meaning::Special(special));
            } else if let Some(number) =
                self.runtime.primitives.iter().position(|primitive| primitive.name == spelling)
            {
                let cell = self.define(Namespace::LIBRARY, name);
                self.runtime.globals.store(cell, Value::primitive(number));
            } else if let entry = library::entry(spelling)?
                && entry.is_macro()
            {
                expand(&self.library_form(entry), Namespace::LIBRARY, self).ok()?;
            } else {
                self.define(Namespace::LIBRARY, name);
                self.unlinked.extend(library::entry(spelling));
            }
        }
        self.namespaces[Namespace::LIBRARY.0].meanings.get(&name).cloned()
    }

    /// Gives `name` a meaning from elsewhere. A variable gets a cell that follows the original.
    pub(super) fn import(&mut self, namespace: Namespace, name: Symbol, meaning: Meaning) {
        let Meaning::Global(original) = meaning else {
            self.namespaces[namespace.0].macros.insert(name);
            self.namespaces[namespace.0].meanings.insert(name, meaning);
            return;
        };
        let cell = self.define(namespace, name);
        self.runtime.globals.import(cell, original);
    }

    fn library_form(&mut self, entry: &Entry) -> Syntax {
        let text = entry.file_text;
        let sources = &mut self.runtime.sources;
        let source = *self
            .library_sources
            .entry(entry.file)
            .or_insert_with(|| sources.add("library", text, Origin::Library));
        Parser::new(text, source, entry.offset)
            .form()
            .ok()
            .flatten()
            .expect("the library's text parses")
    }

    /// Runs the library definitions that code has come to refer to: procedures, then values.
    pub(super) fn link(&mut self) -> Result<()> {
        let mut definitions = Vec::new();
        while let Some(&entry) = self.unlinked.get(definitions.len()) {
            let order = (!entry.text().starts_with("(define ("), entry.file, entry.offset);
            definitions.push((
                order,
                entry,
                expand(&self.library_form(entry), Namespace::LIBRARY, self)?,
            ));
        }

        definitions.sort_by_key(|(order, ..)| *order);
        for (_, entry, definition) in definitions {
            self.execute(definition)?;
            self.unlinked.retain(|other| !std::ptr::eq(*other, entry));
        }
        Ok(())
    }

    /// The value of a name that the library is known to define. This may run code.
    pub fn library_value(&mut self, name: &str) -> Result<Value> {
        self.predefined(name);
        self.link()?;
        Ok(self.value_in(Namespace::LIBRARY, Symbol::new(name)).expect("the library defines it"))
    }

    pub fn cell_in(&self, namespace: Namespace, name: Symbol) -> Option<GlobalId> {
        if let Meaning::Global(cell) = self.namespaces[namespace.0].meanings.get(&name)? {
            Some(*cell)
        } else {
            None
        }
    }

    pub fn value_in(&self, namespace: Namespace, name: Symbol) -> Option<Value> {
        self.runtime.globals.get(self.cell_in(namespace, name)?)
    }

    /// The value of one of the user's globals, if it has one.
    pub fn value_of(&self, name: &str) -> Option<Value> {
        self.value_in(Namespace::USER, Symbol::new(name))
    }

    pub(super) fn is_procedure(&self, namespace: Namespace, name: Symbol) -> bool {
        self.value_in(namespace, name).is_some_and(|value| self.runtime.heap.is_procedure(value))
    }

    /// The names that mean something in a namespace, as far as they have been mentioned there.
    pub fn names_in(&self, namespace: Namespace) -> impl Iterator<Item = Symbol> {
        let meanings = self.namespaces[namespace.0].meanings.iter();
        meanings.filter_map(|(&name, meaning)| match meaning {
            Meaning::Global(cell) => self.runtime.globals.get(*cell).and(Some(name)),
            _ => Some(name),
        })
    }

    /// Whether the namespace's own code defined the name.
    pub fn defines(&self, namespace: Namespace, name: Symbol) -> bool {
        match self.cell_in(namespace, name) {
            Some(cell) => self.runtime.globals.cell(cell).is_defined,
            None => self.namespaces[namespace.0].macros.contains(&name),
        }
    }

    /// A new namespace, in which these names mean what the user means by them.
    pub fn namespace_sharing(&mut self, names: &[&str]) -> Namespace {
        let namespace = Namespace(self.namespaces.len());
        self.namespaces.push(Bindings::default());
        for name in names.iter().map(|name| Symbol::new(name)) {
            self.share((Namespace::USER, name), (namespace, name));
        }
        namespace
    }

    /// Has a name in one namespace mean what a name in another does.
    pub fn share(&mut self, from: (Namespace, Symbol), to: (Namespace, Symbol)) {
        let meaning = self.lookup(from.0, from.1, Use::AtTopLevel);
        self.import(to.0, to.1, meaning);
    }

    /// Leaves the user without a predefined name, unless they have mentioned it already.
    pub fn withhold(&mut self, name: Symbol) {
        self.define(Namespace::USER, name);
    }
}
