//! `require`, `provide` and their kin: Racket's modules as SICP students use them, and no more.
//!
//! These forms are special only at top level, and only until a program defines their name, as
//! section 4.3 does with `require`.

use super::{Echo, Session};
use crate::expand::{Globals, Meaning, Use};
use crate::read::{Datum, Namespace, Syntax};
use crate::source::{Diagnostic, Result, Symbol};

/// Libraries whose useful names are predefined, so that asking for them does nothing.
const BUILT_IN: &[&str] = &[
    "sicp",
    "sicp-pict",
    "racket",
    "racket/base",
    "racket/list",
    "racket/math",
    "racket/stream",
    "racket/trace",
    "racket/include",
    "racket/function",
    "racket/format",
    "racket/pretty",
    "racket/string",
    "racket/mpair",
    "racket/load",
    "racket/vector",
    "racket/exn",
    "racket/bool",
    "racket/port",
    "racket/promise",
    "scheme/list",
    "27.ss/srfi",
    "1.ss/srfi",
    "mzlib/trace",
    "compatibility/mlist",
    "rackunit",
    "rackunit/text-ui",
    "r5rs",
    "r5rs/init",
    "scheme",
    "scheme/base",
    "scheme/mpair",
    "rnrs/mutable-pairs-6",
    "srfi/1",
    "srfi/9",
    "srfi/27",
    "srfi/69",
    "srfi-1",
    "srfi-9",
    "srfi-27",
    "srfi-69",
    "srfi/srfi-1",
    "srfi/srfi-9",
    "srfi/srfi-27",
    "srfi/srfi-69",
    "ice-9/format",
    "ice-9/pretty-print",
    "scheme/write",
    "scheme/cxr",
    "trace.ss",
    "extras",
];

const SUPPORTED: &str = "supported are files of your own, in double quotes, and the common names \
    of sicp, sicp-pict, rackunit, racket/base, racket/list, racket/stream, racket/trace and srfi-1";

/// For `,help`: name, operands and meaning. The library explains `require`.
#[rustfmt::skip]
pub const MODULE_FORMS: [(&str, &str, &str); 3] = [
    ("try-again", "", "Alone at top level, goes back to the last amb for its next value."),
    ("provide", "name ...", "At top level, chooses the names that a file gives to those that require it."),
    ("include", "\"file\"", "At top level, runs a file as if its text stood here."),
];

#[derive(Default)]
pub struct Exports {
    /// Each name as importers know it, and as the module does.
    names: Vec<(Symbol, Symbol)>,
    own_definitions: bool,
    imports: bool,
    is_declared: bool,
}

type Imports = Vec<(Symbol, Meaning)>;

/// A form's head as text, and its other parts.
fn split(form: &Syntax) -> Option<(std::rc::Rc<str>, &[Syntax])> {
    let (head, rest) = form.items()?.split_first()?;
    Some((head.symbol()?.text(), rest))
}

/// The `(old new)` pairs among `parts`; a lone name stands for both.
fn renamings(parts: &[Syntax]) -> impl Iterator<Item = (Symbol, Symbol)> {
    parts.iter().filter_map(|part| match part.items() {
        Some([old, new]) => old.symbol().zip(new.symbol()),
        _ => part.symbol().zip(part.symbol()),
    })
}

impl Session {
    /// Carries out `form` if it is one of these, and says whether it was.
    pub(super) fn module_form(&mut self, form: &Syntax) -> Result<bool> {
        let Some((keyword, parts)) = split(form) else { return Ok(false) };
        if self.defines(self.namespace, Symbol::new(&keyword))
            || self.is_from_module(Symbol::new(&keyword))
            || (&*keyword == "require" && matches!(parts, [only] if self.is_a_test(only)))
        {
            return Ok(false);
        }

        match (&*keyword, parts) {
            (
                "require" | "#%require" | "require-extension" | "use" | "use-modules" | "import",
                _,
            ) => {
                for part in parts {
                    for (name, meaning) in self.imports(part)? {
                        let is_own = self.lenience.as_ref().is_some_and(|it| it.protects(name));
                        if !(is_own && self.namespace == Namespace::USER) {
                            self.import(self.namespace, name, meaning);
                        }
                    }
                }
            }
            ("provide" | "#%provide", _) => parts.iter().for_each(|part| self.provide(part)),
            ("include", [Syntax { datum: Datum::String(name), .. }]) => {
                let echo =
                    if self.runtime.dialect.shows_values() { Echo::InPlace } else { Echo::Never };
                self.load(name, form.span, echo)?;
            }
            ("module+", [name, body @ ..]) | ("module*", [name, _, body @ ..])
                if name.is("main") && self.namespace == Namespace::USER =>
            {
                crate::source::deeper(|| self.run_forms(body, Echo::InPlace))?;
            }
            ("module+" | "module*" | "declare", _) => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Whether the operand of a `require` is an expression for amb's, and not a module's name.
    fn is_a_test(&self, operand: &Syntax) -> bool {
        let is_known = |name: Symbol| {
            self.defines(self.namespace, name) || self.catalogue().iter().any(|it| name.is(it.name))
        };
        match &operand.datum {
            Datum::Boolean(_) => true,
            Datum::Name(name) => {
                self.defines(self.namespace, name.symbol)
                    && !BUILT_IN.contains(&&*name.symbol.text())
            }
            Datum::List(items) => {
                items.first().is_some_and(|head| head.symbol().is_none_or(is_known))
            }
            _ => false,
        }
    }

    pub fn is_from_module(&self, name: Symbol) -> bool {
        let original = self
            .cell_in(self.namespace, name)
            .and_then(|cell| self.runtime.globals.cell(cell).imported_from);
        original.is_some() && original != self.cell_in(Namespace::LIBRARY, name)
    }

    fn provide(&mut self, specification: &Syntax) {
        let exports = &mut self.namespaces[self.namespace.0].exports;
        exports.is_declared = true;
        match split(specification) {
            None => exports.names.extend(renamings(std::slice::from_ref(specification))),
            Some((keyword, parts)) if &*keyword == "rename-out" => {
                exports.names.extend(renamings(parts).map(|(old, new)| (new, old)))
            }
            Some((keyword, _)) if keyword.starts_with("all-from") => exports.imports = true,
            // For the rarer ways of choosing names, giving too many does less harm than an error.
            Some(_) => exports.own_definitions = true,
        }
    }

    /// The names that a `require` clause brings. A built-in library brings none: they are here.
    fn imports(&mut self, specification: &Syntax) -> Result<Imports> {
        if let Datum::String(name) = &specification.datum {
            return self.module(name, specification, false);
        }
        let (keyword, parts) = split(specification).unwrap_or(("".into(), &[]));
        let inner =
            |session: &mut Session, part: &Syntax| crate::source::deeper(|| session.imports(part));

        match (&*keyword, parts) {
            ("file", [name]) => inner(self, name),
            // A submodule is a way to provide some other choice of the file's names.
            ("submod", [Syntax { datum: Datum::String(name), .. }, _]) => {
                self.module(name, specification, true)
            }
            ("only-in" | "only" | "rename-in", [from, names @ ..]) => {
                let mut all = inner(self, from)?;
                let mut chosen = Imports::new();
                for (old, new) in renamings(names) {
                    let found =
                        all.iter().position(|(name, _)| *name == old).map(|at| all.remove(at).1);
                    chosen.extend(
                        found
                            .or_else(|| {
                                self.predefined(&old.text())
                                    .filter(|_| !old.text().starts_with('%'))
                            })
                            .map(|meaning| (new, meaning)),
                    );
                }
                Ok(if &*keyword == "rename-in" { [all, chosen].concat() } else { chosen })
            }
            ("except-in" | "all-except", [from, names @ ..]) => Ok(inner(self, from)?
                .into_iter()
                .filter(|(name, _)| names.iter().all(|other| other.symbol() != Some(*name)))
                .collect()),
            ("prefix-in" | "prefix", [prefix, from]) if let Some(prefix) = prefix.symbol() => {
                self.namespaces[self.namespace.0].prefixes.push(prefix.text());
                Ok(inner(self, from)?
                    .into_iter()
                    .map(|(name, meaning)| (Symbol::new(&format!("{prefix}{name}")), meaning))
                    .collect())
            }
            _ => {
                let written = self.runtime.sources.text(specification.span);
                let words: Vec<&str> = written
                    .split(['(', ')', ' ', '"'])
                    .filter(|word| !["", "lib"].contains(word))
                    .collect();
                let library = words.join("/");
                if ["srfi/1", "1.ss/srfi"].contains(&&*library) {
                    // Its `remove` takes a test, where Racket's takes an item.
                    let meaning = self.predefined("filter-not");
                    return Ok(meaning.map(|it| (Symbol::new("remove"), it)).into_iter().collect());
                }
                if BUILT_IN.contains(&&*library)
                    || (&*keyword == "planet" && written.contains("sicp"))
                {
                    return Ok(Imports::new());
                }
                let message = format!("the library `{written:.80}` is not supported");
                Err(Diagnostic::syntax(message, specification.span).with_help(SUPPORTED))
            }
        }
    }

    /// Runs a module unless it has run, and gives what it provides.
    fn module(&mut self, name: &str, named_at: &Syntax, everything: bool) -> Result<Imports> {
        let file = self.find_file(name, named_at.span)?;
        if self.loading.contains(&file.identity) {
            return Err(Diagnostic::syntax(
                format!("`{name}` requires itself, directly or through other files"),
                named_at.span,
            ));
        }

        let identity = file.identity.clone();
        if !self.modules.contains_key(&identity) {
            let namespace = self.namespace_sharing(&[]);
            let outer = std::mem::replace(&mut self.namespace, namespace);
            let result = self.run(file, Echo::Never, Some(named_at.span));
            self.namespace = outer;
            result.map_err(|error| self.loaded_from(error, named_at.span))?;
            self.modules.insert(identity.clone(), namespace);
        }

        let namespace = self.modules[&identity];
        let exports = &self.namespaces[namespace.0].exports;
        let is_wanted = |name: &Symbol| match self.defines(namespace, *name) {
            true => everything || exports.own_definitions || !exports.is_declared,
            false => exports.imports,
        };
        let mut names: Vec<(Symbol, Symbol)> =
            self.names_in(namespace).filter(is_wanted).map(|name| (name, name)).collect();
        names.extend(&exports.names);
        Ok(names
            .into_iter()
            .map(|(outside, inside)| (outside, self.lookup(namespace, inside, Use::AtTopLevel)))
            .collect())
    }

    /// So that they run again when next required.
    pub fn forget_modules(&mut self) {
        self.modules.clear();
    }
}
