//! The files in `scheme/`, which the binary carries with it. `build.rs` lists them.

/// Each path from `scheme/`, in order, with its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The text of a file that is known to be there.
pub fn text(path: &str) -> &'static str {
    let at = FILES.binary_search_by_key(&path, |(path, _)| path);
    FILES[at.expect("the file is in scheme/")].1
}

/// The Scheme files in a folder: each name, without `.scm`, and its text.
pub fn in_folder(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(move |&(path, text)| {
        Some((path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".scm")?, text))
    })
}

/// The name and the first byte of each definition in one of these files. They are laid out so that
/// one can be found without reading the others: it starts a line. A test holds them to that.
pub fn index(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.match_indices("\n(define").filter_map(|(newline, _)| {
        let words = text[newline..].split([' ', '(', ')', '\n', '\r']);
        Some((words.filter(|word| !word.is_empty()).nth(1)?, newline + 1))
    })
}
