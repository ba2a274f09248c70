//! The names that other Schemes have and this one lacks. They are listed in `scheme/absent/`.

use crate::language::read::Dialect;
use crate::language::source::embedded;

/// The Scheme that a file in this dialect may have been written for, if that has the name.
pub fn scheme_with(spelling: &str, dialect: Dialect) -> Option<&'static str> {
    let schemes: &[(&str, &str)] = match dialect {
        Dialect::Book => &[("MIT Scheme", "absent/mit.txt")],
        Dialect::Racket | Dialect::Scheme => &[("Racket", "absent/racket.txt")],
        Dialect::Sicp | Dialect::R5rs => &[],
    };
    let has_it = |path: &str| {
        let lines = embedded::text(path).lines().filter(|line| !line.starts_with(';'));
        lines.flat_map(str::split_whitespace).any(|name| name == spelling)
    };
    schemes.iter().find(|(_, path)| has_it(path)).map(|(scheme, _)| *scheme)
}

pub fn what_to_use_instead(spelling: &str) -> Option<&'static str> {
    let paragraphs = embedded::text("absent/instead.txt").split("\n\n").skip(1);
    let mut entries = paragraphs.filter_map(|paragraph| paragraph.trim().rsplit_once('\n'));
    Some(entries.find(|(names, _)| names.split_whitespace().any(|name| name == spelling))?.1)
}
