//! The names that other Schemes have and this one lacks. They are listed in `scheme/absent/`.

use super::{View, catalogue};
use crate::language::read::{Dialect, Namespace};
use crate::language::source::{Symbol, embedded};

const MIT: (&str, &str) = ("MIT Scheme", "absent/mit.txt");
const RACKET: (&str, &str) = ("Racket", "absent/racket.txt");
const CHEZ: (&str, &str) = ("Chez Scheme", "absent/chez.txt");
const GUILE: (&str, &str) = ("Guile", "absent/guile.txt");

/// Says that a Scheme for which the file may have been written has the name, if one does.
pub fn elsewhere(spelling: &str, dialect: Dialect) -> Option<String> {
    let schemes: &[(&str, &str)] = match dialect {
        // DrRacket also runs a file with no header, in the language of its menu.
        Dialect::Book => &[MIT, RACKET, CHEZ, GUILE],
        Dialect::Racket | Dialect::Scheme => &[RACKET],
        Dialect::Sicp | Dialect::R5rs => &[],
    };
    let has_it = |path: &str| {
        let lines = embedded::text(path).lines().filter(|line| !line.starts_with(';'));
        lines.flat_map(str::split_whitespace).any(|name| name == spelling)
    };
    let (scheme, _) = schemes.iter().find(|(_, path)| has_it(path))?;
    Some(format!("{scheme} has `{spelling}`, but sicp-run does not"))
}

/// Why a name that has no value here would have one in another Scheme.
pub fn reason(view: &View, name: Symbol) -> Option<String> {
    let small = Symbol::new(&name.text().to_lowercase());
    let is_known = view.value_in(Namespace::USER, small).is_some() || catalogue::has(view, small);
    if small != name && is_known && view.dialect == Dialect::Book {
        return Some(format!("MIT Scheme reads `{name}` as `{small}`, but capitals matter here"));
    }
    elsewhere(&name.text(), view.dialect)
}

pub fn what_to_use_instead(spelling: &str) -> Option<&'static str> {
    let paragraphs = embedded::text("absent/instead.txt").split("\n\n").skip(1);
    let mut entries = paragraphs.filter_map(|paragraph| paragraph.trim().rsplit_once('\n'));
    Some(entries.find(|(names, _)| names.split_whitespace().any(|name| name == spelling))?.1)
}
