//! `require`, `provide` and their kin: Racket's modules as SICP students use them, and no more.
//!
//! These forms are special only at top level, and only until a program defines their name, as
//! section 4.3 does with `require`.

use std::path::PathBuf;

use super::load::Exports;
use super::{Echo, Session, catalogue};
use crate::language::expand::Meaning;
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::source::{Diagnostic, Origin, Result, Symbol, deeper, embedded};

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
    "math/number-theory",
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
    "srfi/216",
    "srfi-1",
    "srfi-9",
    "srfi-27",
    "srfi-69",
    "srfi-216",
    "srfi/srfi-1",
    "srfi/srfi-9",
    "srfi/srfi-27",
    "srfi/srfi-69",
    "srfi/srfi-216",
    "ice-9/format",
    "ice-9/pretty-print",
    "scheme/write",
    "scheme/cxr",
    "trace.ss",
    "extras",
];

const SUPPORTED: &str = "supported are files of your own, in double quotes, and the common names \
    of sicp, sicp-pict, rackunit, racket/base, racket/list, racket/stream, racket/trace, srfi-1 and berkeley";

const IMPORTING: [&str; 6] =
    ["require", "#%require", "require-extension", "use", "use-modules", "import"];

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

pub fn is_module_form(session: &Session, form: &Syntax) -> bool {
    let Some((keyword, parts)) = split(form) else { return false };
    let has_the_shape = match (&*keyword, parts) {
        ("require", [only]) => !is_a_test(session, only),
        ("include", _) => matches!(parts, [Syntax { datum: Datum::String(_), .. }]),
        ("provide" | "#%provide" | "module+" | "module*" | "declare", _) => true,
        (keyword, _) => IMPORTING.contains(&keyword),
    };
    let name = Symbol::new(&keyword);
    has_the_shape && !session.defines(session.namespace(), name) && !session.is_from_module(name)
}

/// `form` is one of these.
pub fn carry_out(session: &mut Session, form: &Syntax) -> Result<()> {
    let Some((keyword, parts)) = split(form) else { return Ok(()) };
    let namespace = session.namespace();
    match (&*keyword, parts) {
        (keyword, _) if IMPORTING.contains(&keyword) => {
            for part in parts {
                for (name, meaning) in imports(session, part)? {
                    // As in Racket, a file's own definition holds, wherever the `require` stands.
                    if !session.defines(namespace, name) {
                        session.import(namespace, name, meaning);
                    }
                }
            }
        }
        ("provide" | "#%provide", _) => parts.iter().for_each(|part| provide(session, part)),
        ("include", [Syntax { datum: Datum::String(name), .. }]) => {
            let echo = if session.view.runtime.dialect.shows_values() {
                Echo::InPlace
            } else {
                Echo::Never
            };
            session.load(name, form.span, echo)?;
        }
        ("module+", [name, body @ ..]) | ("module*", [name, _, body @ ..])
            if name.is("main") && namespace == Namespace::USER =>
        {
            deeper(|| session.run_forms(body, Echo::InPlace))?;
        }
        _ => {}
    }
    Ok(())
}

fn predefined(session: &mut Session, name: Symbol) -> Option<Meaning> {
    let keyword = session.predefined_keyword(name);
    keyword.or_else(|| session.predefined_for_user(name).map(Meaning::Global))
}

/// Whether the operand of a `require` is an expression for amb's, and not a module's name.
fn is_a_test(session: &Session, operand: &Syntax) -> bool {
    let is_known =
        |name: Symbol| session.defines(session.namespace(), name) || catalogue::has(session, name);
    match &operand.datum {
        Datum::Boolean(_) => true,
        Datum::Name(name) => {
            session.defines(session.namespace(), name.symbol)
                && !BUILT_IN.contains(&&*name.symbol.text())
        }
        Datum::List(items) => items.first().is_some_and(|head| head.symbol().is_none_or(is_known)),
        _ => false,
    }
}

fn provide(session: &mut Session, specification: &Syntax) {
    let exports = session.files.exports.entry(session.view.namespaces.current).or_default();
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
fn imports(session: &mut Session, specification: &Syntax) -> Result<Imports> {
    if let Datum::String(name) = &specification.datum {
        return module(session, name, specification, false);
    }
    let (keyword, parts) = split(specification).unwrap_or(("".into(), &[]));
    let inner = |session: &mut Session, part: &Syntax| deeper(|| imports(session, part));

    match (&*keyword, parts) {
        ("file", [name]) => inner(session, name),
        // A submodule is a way to provide some other choice of the file's names.
        ("submod", [Syntax { datum: Datum::String(name), .. }, _]) => {
            module(session, name, specification, true)
        }
        ("only-in" | "only" | "rename-in", [from, names @ ..]) => {
            let mut all = inner(session, from)?;
            let mut chosen = Imports::new();
            for (old, new) in renamings(names) {
                let found =
                    all.iter().position(|(name, _)| *name == old).map(|at| all.remove(at).1);
                chosen.extend(
                    found
                        .or_else(|| {
                            predefined(session, old).filter(|_| !old.text().starts_with('%'))
                        })
                        .map(|meaning| (new, meaning)),
                );
            }
            Ok(if &*keyword == "rename-in" { [all, chosen].concat() } else { chosen })
        }
        ("rename", [from, new, old]) => {
            let pair = Syntax::list(vec![old.clone(), new.clone()], specification.span);
            let only =
                vec![Syntax::from_library("only-in", specification.span), from.clone(), pair];
            inner(session, &Syntax::list(only, specification.span))
        }
        ("except-in" | "all-except", [from, names @ ..]) => Ok(inner(session, from)?
            .into_iter()
            .filter(|(name, _)| names.iter().all(|other| other.symbol() != Some(*name)))
            .collect()),
        ("prefix-in" | "prefix", [prefix, from]) if let Some(prefix) = prefix.symbol() => {
            let namespace = session.namespace();
            session.view.namespaces[namespace].prefixes.push(prefix.text());
            Ok(inner(session, from)?
                .into_iter()
                .map(|(name, meaning)| (Symbol::new(&format!("{prefix}{name}")), meaning))
                .collect())
        }
        _ => {
            let written = session.view.runtime.sources.text(specification.span);
            let words: Vec<&str> = written
                .split(['(', ')', ' ', '"'])
                .filter(|word| !["", "lib"].contains(word))
                .collect();
            let library = words.join("/");
            if ["srfi/1", "1.ss/srfi"].contains(&&*library) {
                // Its `remove` takes a test, where Racket's takes an item.
                let meaning = predefined(session, Symbol::new("filter-not"));
                return Ok(meaning.map(|it| (Symbol::new("remove"), it)).into_iter().collect());
            }
            if library == "berkeley" || library.contains("simply-scheme") {
                return words_and_sentences(session, specification);
            }
            if BUILT_IN.contains(&&*library) || (&*keyword == "planet" && written.contains("sicp"))
            {
                return Ok(Imports::new());
            }
            let library = format!("the library `{written:.80}`");
            Err(Diagnostic::unsupported(library, specification.span).with_help(SUPPORTED))
        }
    }
}

/// Runs a module unless it has run, and gives what it provides.
fn module(
    session: &mut Session,
    name: &str,
    named_at: &Syntax,
    everything: bool,
) -> Result<Imports> {
    let file = session.find_file(name, named_at.span)?;
    if session.files.loading.contains(&file.identity) {
        return Err(Diagnostic::syntax(
            format!("`{name}` requires itself, directly or through other files"),
            named_at.span,
        ));
    }

    let identity = file.identity.clone();
    let run = |session: &mut Session| session.run_found(file, Echo::Never, Some(named_at.span));
    provided_by(session, identity, named_at, everything, run)
}

fn words_and_sentences(session: &mut Session, named_at: &Syntax) -> Result<Imports> {
    const PATH: &str = "modules/berkeley.scm";
    provided_by(session, PATH.into(), named_at, false, |session| {
        let forms = session.parse("library", embedded::text(PATH), Origin::Library)?;
        session.run_forms(&forms, Echo::Never).map(drop)
    })
}

fn provided_by(
    session: &mut Session,
    identity: PathBuf,
    named_at: &Syntax,
    everything: bool,
    run: impl FnOnce(&mut Session) -> Result<()>,
) -> Result<Imports> {
    if !session.files.modules.contains_key(&identity) {
        let namespace = session.view.namespaces.add();
        let outer = std::mem::replace(&mut session.view.namespaces.current, namespace);
        let result = run(session);
        session.view.namespaces.current = outer;
        result.map_err(|error| session.loaded_from(error, named_at.span))?;
        session.files.modules.insert(identity.clone(), namespace);
    }

    let namespace = session.files.modules[&identity];
    let undeclared = Exports::default();
    let exports = session.files.exports.get(&namespace).unwrap_or(&undeclared);
    let is_wanted = |name: &Symbol| match session.defines(namespace, *name) {
        true => everything || exports.own_definitions || !exports.is_declared,
        false => exports.imports,
    };
    let mut names: Vec<(Symbol, Symbol)> =
        session.names_in(namespace).filter(is_wanted).map(|name| (name, name)).collect();
    names.extend(&exports.names);
    Ok(names
        .into_iter()
        .map(|(outside, inside)| (outside, session.meaning(namespace, inside)))
        .collect())
}
