//! The user's other files, one of which may define a name that a program lacks.

use std::path::{Path, PathBuf};

use super::{View, outlines_of};
use crate::language::source::{Origin, Symbol};

/// The file that defines a name, of those around the program that was run, with the line that would
/// load it. Where several do, it is the nearest one before the program, by the numbers in their paths.
pub fn defining(view: &View, name: Symbol) -> Option<(PathBuf, String)> {
    let sources = view.sources.written_by_user().map(|source| &view.sources.get(source).origin);
    let run: Vec<&Path> = sources
        .filter_map(|origin| if let Origin::File(path) = origin { Some(&**path) } else { None })
        .collect();
    let program = *run.last()?;

    let mut files = view.host.files_mentioning(&name.text(), program);
    files.retain(|(path, _)| !run.contains(&&**path));
    let is_before = |path: &Path| numbers_in(path) <= numbers_in(program);
    files.sort_by_cached_key(|(path, _)| (is_before(path), numbers_in(path)));
    let (path, _) = files.into_iter().rev().find(|(_, text)| defines(text, name))?;
    let line = format!("(load {:?})", way(program, &path));
    Some((path, line))
}

/// A definition that still has a blank does not count.
fn defines(text: &str, name: Symbol) -> bool {
    let outlines = outlines_of(text).unwrap_or_default();
    outlines
        .iter()
        .any(|it| it.defined_names().any(|it| it == name) && it.blanks().next().is_none())
}

fn numbers_in(path: &Path) -> Vec<u64> {
    let path = path.to_string_lossy();
    path.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// How one file names another.
fn way(from: &Path, to: &Path) -> String {
    let mut ways = from.ancestors().skip(1).enumerate();
    let way = ways.find_map(|(up, folder)| Some((up, to.strip_prefix(folder).ok()?)));
    let (up, rest) = way.unwrap_or((0, to));
    "../".repeat(up) + &rest.to_string_lossy().replace('\\', "/")
}
