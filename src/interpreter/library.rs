//! The library that the binary embeds.
//!
//! A definition is found by its first line, and is read only when a program names it. The
//! `;;` comment above it is its help. One that computes a value may use procedures from
//! anywhere, but only values that are defined before it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::language::read::Dialect;
use crate::language::source::embedded;

pub struct File {
    pub topic: &'static str,
    path: &'static str,
    /// The book itself defines these names, so `--bare` leaves them out.
    from_the_book: bool,
}

const fn file(topic: &'static str, path: &'static str, from_the_book: bool) -> File {
    File { topic, path, from_the_book }
}

pub static FILES: [File; 20] = [
    file("Numbers", "lib/numbers.scm", false),
    file("Lists", "lib/lists.scm", false),
    file("Text", "lib/text.scm", false),
    file("Vectors, tables and records", "lib/containers.scm", false),
    file("Control", "lib/control.scm", false),
    file("Control", "lib/search.scm", false),
    file("Control", "lib/loops.scm", false),
    file("Input and output", "lib/io.scm", false),
    file("Errors and tests", "lib/errors.scm", false),
    file("Streams", "lib/streams.scm", false),
    file("Concurrency", "lib/concurrency.scm", false),
    file("The book's helpers", "sequences.scm", true),
    file("The book's helpers", "lib/book.scm", true),
    file("The book's pictures", "lib/pictures.scm", true),
    file("Seeing", "lib/painters.scm", false),
    file("Seeing", "lib/seeing.scm", false),
    file("Evaluators and machines", "lib/evaluators.scm", false),
    file("Evaluators and machines", "lib/machines.scm", false),
    file("Evaluators and machines", "lib/depth.scm", false),
    file("Evaluators and machines", "lib/queries.scm", false),
];

pub struct Entry {
    pub name: &'static str,
    pub file: usize,
    pub file_text: &'static str,
    pub offset: usize,
}

/// They are in the order of the text.
pub(super) static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let in_file = |(file, File { path, .. }): (usize, &File)| {
        let file_text = embedded::text(path);
        embedded::index(file_text).map(move |(name, offset)| Entry {
            name,
            file,
            file_text,
            offset,
        })
    };
    FILES.iter().enumerate().flat_map(in_file).collect()
});

pub fn entry(name: &str) -> Option<&'static Entry> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Entry>> =
        LazyLock::new(|| ENTRIES.iter().map(|entry| (entry.name, entry)).collect());
    BY_NAME.get(name).copied()
}

impl Entry {
    pub fn is_macro(&self) -> bool {
        self.text().starts_with("(define-syntax")
    }

    /// The definition, and the rest of its file.
    pub fn text(&self) -> &'static str {
        &self.file_text[self.offset..]
    }

    /// Whether a file that must stand alone in this dialect would lack it.
    pub fn is_the_books(&self, dialect: Dialect) -> bool {
        let built_in: &[&str] = match dialect {
            Dialect::Book => &[],
            Dialect::Sicp | Dialect::R5rs => &["inc", "dec", "identity"],
            Dialect::Racket | Dialect::Scheme => &["filter", "remove", "identity", "permutations"],
        };
        FILES[self.file].from_the_book && !built_in.contains(&self.name)
    }
}
