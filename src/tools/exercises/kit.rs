//! The Scheme in `scheme/kit/`, which has the helpers that descriptions use.

use crate::interpreter::sections;
use crate::language::source::embedded;

/// The texts that every description may use.
pub fn usual() -> impl Iterator<Item = &'static str> {
    let all = embedded::in_folder("kit");
    all.filter(|(name, _)| !name.contains('/')).map(|(_, text)| text)
}

/// The texts that `(with "name")` stands for: a further kit, or a section and those that it loads.
pub fn named(name: &str) -> Vec<&'static str> {
    match embedded::in_folder("kit/on-request").find(|(known, _)| *known == name) {
        Some((_, text)) => vec![text],
        None => sections::texts(name),
    }
}
