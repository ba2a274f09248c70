//! What global names mean.
//!
//! The library, the user and each module have cells of their own. So defining your own `map` does
//! not change the one that `flatmap` calls. Until you do, your cell holds what the library's does.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Session;
use super::library::{self, Entry};
use crate::language::expand::core::GlobalId;
use crate::language::expand::{Globals, Macro, Meaning, SPECIAL_FORMS, Use, expand};
use crate::language::heap::Value;
use crate::language::read::{Dialect, Namespace, Parser, Syntax};
use crate::language::source::{Origin, Result, SourceId, Symbol, shared};

#[derive(Clone)]
pub struct Namespaces {
    all: Vec<Bindings>,
    /// The top-level form that is running belongs to this namespace.
    pub current: Namespace,
    /// Leave out the names that the book itself defines.
    pub is_bare: bool,
    /// Library definitions that code refers to, but that have not been run yet.
    pub unlinked: Vec<&'static Entry>,
    /// Each file of the library that has been needed has an entry.
    pub library_sources: FxHashMap<usize, SourceId>,
    /// The names that the forms in progress are defining, so that a failure can be undone.
    pub displaced: Vec<Displaced>,
    /// The cells that the user's code gets in the place of some predefined ones.
    pub stand_ins: FxHashMap<Symbol, GlobalId>,
}

/// A name that has been given a new cell or a new macro, and the meaning that it had before.
#[derive(Clone)]
pub struct Displaced {
    namespace: Namespace,
    name: Symbol,
    before: Option<Meaning>,
}

#[derive(Clone, Default)]
pub struct Bindings {
    /// The variables that have been mentioned here, and the keywords defined or imported.
    pub meanings: FxHashMap<Symbol, Meaning>,
    /// Names that a file goes on to define. Its procedures mean that variable, even where
    /// the name is still a predefined special form.
    pub announced: FxHashSet<Symbol>,
    /// The cells for those, until the definitions come.
    early_cells: FxHashMap<Symbol, GlobalId>,
    /// What `prefix-in` has put before the predefined names.
    pub prefixes: Vec<Rc<str>>,
    /// The code here is a check's own, so it gets no stand-ins.
    pub is_for_a_check: bool,
}

impl Namespaces {
    pub fn new(is_bare: bool) -> Namespaces {
        Namespaces {
            all: vec![Bindings::default(), Bindings::default()],
            current: Namespace::USER,
            is_bare,
            unlinked: Vec::new(),
            library_sources: FxHashMap::default(),
            displaced: Vec::new(),
            stand_ins: FxHashMap::default(),
        }
    }

    fn displace(&mut self, namespace: Namespace, name: Symbol) {
        if namespace != Namespace::LIBRARY {
            let before = self[namespace].meanings.get(&name).cloned();
            self.displaced.push(Displaced { namespace, name, before });
        }
    }

    pub fn add(&mut self) -> Namespace {
        self.all.push(Bindings::default());
        Namespace(self.all.len() - 1)
    }
}

impl Index<Namespace> for Namespaces {
    type Output = Bindings;

    fn index(&self, namespace: Namespace) -> &Bindings {
        &self.all[namespace.0]
    }
}

impl IndexMut<Namespace> for Namespaces {
    fn index_mut(&mut self, namespace: Namespace) -> &mut Bindings {
        &mut self.all[namespace.0]
    }
}

impl Globals for Session {
    fn keyword(&mut self, namespace: Namespace, name: Symbol, place: Use) -> Option<Meaning> {
        let bindings = &self.view.namespaces[namespace];
        match bindings.meanings.get(&name) {
            Some(Meaning::Global(_)) => None,
            Some(keyword) => Some(keyword.clone()),
            None if place == Use::InBlock && bindings.announced.contains(&name) => None,
            None => self.predefined_keyword(self.in_library(namespace, name)?),
        }
    }

    fn variable(&mut self, namespace: Namespace, name: Symbol) -> GlobalId {
        if let Some(cell) = self.cell_in(namespace, name) {
            return cell;
        }
        if self.keyword(namespace, name, Use::AtTopLevel).is_some() {
            let early = self.view.namespaces[namespace].early_cells.entry(name);
            return *early.or_insert_with(|| self.view.runtime.globals.add(name));
        }
        let is_users =
            namespace != Namespace::LIBRARY && !self.view.namespaces[namespace].is_for_a_check;
        let original = self.in_library(namespace, name).and_then(|name| match is_users {
            true => self.predefined_for_user(name),
            false => self.predefined_variable(name),
        });
        let cell = self.own_cell(namespace, name);
        if let Some(original) = original.filter(|&original| original != cell) {
            self.view.runtime.globals.import(cell, original);
        }
        cell
    }

    fn define(&mut self, namespace: Namespace, name: Symbol) -> GlobalId {
        if self.cell_in(namespace, name).is_none() {
            self.view.namespaces.displace(namespace, name);
        }
        self.own_cell(namespace, name)
    }

    fn define_macro(&mut self, namespace: Namespace, name: Symbol, rules: Rc<Macro>) {
        let namespaces = &mut self.view.namespaces;
        namespaces.displace(namespace, name);
        namespaces[namespace].meanings.insert(name, Meaning::Macro(rules));
    }

    fn expect_promises(&mut self) {
        self.view.runtime.force = self.predefined_variable(Symbol::new("force"));
    }

    fn max_memory(&self) -> usize {
        self.heap.limit
    }

    fn dialect(&self) -> Dialect {
        self.view.runtime.dialect
    }
}

impl Session {
    /// Makes a name a variable of this namespace, whatever it was.
    pub(super) fn own_cell(&mut self, namespace: Namespace, name: Symbol) -> GlobalId {
        self.cell_in(namespace, name).unwrap_or_else(|| {
            let bindings = &mut self.view.namespaces[namespace];
            let cell = bindings.early_cells.remove(&name);
            let cell = cell.unwrap_or_else(|| self.view.runtime.globals.add(name));
            bindings.meanings.insert(name, Meaning::Global(cell));
            if namespace == Namespace::USER {
                self.view.runtime.globals.give_to_user(cell);
            }
            cell
        })
    }

    /// After a form has failed, gives their old meanings back to the names that it did not get as far
    /// as defining. `first` is its first entry among the displaced. If it `has_run`, its macros stay.
    pub(super) fn restore_meanings(&mut self, first: usize, has_run: bool) {
        while self.view.namespaces.displaced.len() > first
            && let Some(Displaced { namespace, name, before }) =
                self.view.namespaces.displaced.pop()
        {
            let cell = self.cell_in(namespace, name);
            if cell.map_or(has_run, |cell| self.globals.get(cell).is_some()) {
                continue;
            }
            let bindings = &mut self.view.namespaces[namespace];
            // A procedure that the form has made may refer to the cell, so a later definition fills it.
            bindings.early_cells.extend(cell.map(|cell| (name, cell)));
            bindings.meanings.remove(&name);
            bindings.meanings.extend(before.map(|meaning| (name, meaning)));
        }
    }

    /// What the library would call a name, unless it is kept from this namespace.
    fn in_library(&self, namespace: Namespace, name: Symbol) -> Option<Symbol> {
        let whole = name.text();
        let mut prefixes = self.view.namespaces[namespace].prefixes.iter();
        let spelling = prefixes.find_map(|prefix| whole.strip_prefix(&**prefix)).unwrap_or(&whole);
        let is_the_books = |entry: &Entry| entry.is_the_books(self.view.runtime.dialect);
        let is_left_out =
            self.view.namespaces.is_bare && library::entry(spelling).is_some_and(is_the_books);
        let is_hidden =
            namespace != Namespace::LIBRARY && (spelling.starts_with('%') || is_left_out);
        let is_rackets = matches!(self.view.runtime.dialect, Dialect::Racket | Dialect::Scheme);
        let spelling =
            if is_rackets && spelling == "stream" { shared::RACKETS_STREAM } else { spelling };
        (!is_hidden).then(|| Symbol::new(spelling))
    }

    pub(super) fn predefined_keyword(&mut self, name: Symbol) -> Option<Meaning> {
        let spelling = name.text();
        if let Some(special) = SPECIAL_FORMS.iter().find(|form| form.name == &*spelling) {
            return Some(Meaning::Special(special));
        }
        let entry = library::entry(&spelling).filter(|entry| entry.is_macro())?;
        if !self.view.namespaces[Namespace::LIBRARY].meanings.contains_key(&name) {
            expand(&self.library_form(entry), Namespace::LIBRARY, self).ok()?;
        }
        self.view.namespaces[Namespace::LIBRARY].meanings.get(&name).cloned()
    }

    pub(super) fn predefined_for_user(&mut self, name: Symbol) -> Option<GlobalId> {
        self.view
            .namespaces
            .stand_ins
            .get(&name)
            .copied()
            .or_else(|| self.predefined_variable(name))
    }

    /// The library's cell for a name. One that is written in Scheme is filled by the next `link`.
    pub(super) fn predefined_variable(&mut self, name: Symbol) -> Option<GlobalId> {
        if let Some(cell) = self.cell_in(Namespace::LIBRARY, name) {
            return Some(cell);
        }
        let spelling = name.text();
        if let Some(number) =
            self.view.runtime.primitives.iter().position(|it| it.name == &*spelling)
        {
            let cell = self.own_cell(Namespace::LIBRARY, name);
            self.view.runtime.globals.store(cell, Value::primitive(number));
            return Some(cell);
        }
        self.view.namespaces.unlinked.push(library::entry(&spelling)?);
        Some(self.own_cell(Namespace::LIBRARY, name))
    }

    fn library_form(&mut self, entry: &Entry) -> Syntax {
        let text = entry.file_text;
        let sources = &mut self.view.runtime.sources;
        let source = *self
            .view
            .namespaces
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
        while let Some(&entry) = self.view.namespaces.unlinked.get(definitions.len()) {
            let order = (!entry.text().starts_with("(define ("), entry.file, entry.offset);
            definitions.push((
                order,
                entry,
                expand(&self.library_form(entry), Namespace::LIBRARY, self)?.0,
            ));
        }

        definitions.sort_by_key(|(order, ..)| *order);
        for (_, entry, definition) in definitions {
            self.execute(definition)?;
            self.view.namespaces.unlinked.retain(|other| !std::ptr::eq(*other, entry));
        }
        Ok(())
    }

    /// The value of a name that the library is known to define. This may run code.
    pub fn library_value(&mut self, name: &str) -> Result<Value> {
        self.predefined_variable(Symbol::new(name));
        self.link()?;
        Ok(self.value_in(Namespace::LIBRARY, Symbol::new(name)).expect("the library defines it"))
    }
}
