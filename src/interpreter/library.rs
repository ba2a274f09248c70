//! The library that the binary embeds, and the catalogue of everything predefined.
//!
//! A definition is found by its first line, and is read only when a program names it. The
//! `;;` comment above it is its help. One that computes a value may use procedures from
//! anywhere, but only values that are defined before it.

use std::sync::LazyLock;

use super::Session;
use crate::expand::SPECIAL_FORMS;
use crate::primitives::TOPICS;
use crate::read::Dialect;
use crate::source::{Span, Symbol, embedded};

pub struct File {
    pub topic: &'static str,
    path: &'static str,
    /// The book itself defines these names, so `--bare` leaves them out.
    from_the_book: bool,
}

const fn file(topic: &'static str, path: &'static str, from_the_book: bool) -> File {
    File { topic, path, from_the_book }
}

pub static FILES: [File; 15] = [
    file("Numbers", "lib/numbers.scm", false),
    file("Lists", "lib/lists.scm", false),
    file("Text", "lib/text.scm", false),
    file("Vectors, tables and records", "lib/containers.scm", false),
    file("Control", "lib/control.scm", false),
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
];

pub struct Entry {
    pub name: &'static str,
    pub file: usize,
    pub file_text: &'static str,
    pub offset: usize,
}

/// In the order of the text.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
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
    ENTRIES.iter().find(|entry| entry.name == name)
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

    fn describe(&self) -> Help {
        let above =
            self.file_text[..self.offset].lines().rev().map_while(|line| line.strip_prefix(";; "));
        let comment =
            above.collect::<Vec<&str>>().into_iter().rev().collect::<Vec<&str>>().join(" ");
        let first_line = self.text().lines().next().unwrap_or_default();
        let after_keyword = first_line.split_once(' ').map_or("", |(_, rest)| rest);

        let (usage, text) = if self.is_macro() {
            let usage = leading_form(&comment);
            (usage, comment[usage.len()..].trim().to_owned())
        } else if after_keyword.starts_with('(') {
            (leading_form(after_keyword), comment.clone())
        } else if comment.is_empty() {
            (
                self.name,
                format!(
                    "The same as {}.",
                    after_keyword[self.name.len()..].trim_matches([' ', ')'])
                ),
            )
        } else {
            (self.name, comment.clone())
        };
        Help { name: self.name, topic: FILES[self.file].topic, usage: usage.into(), text }
    }
}

/// The parenthesised form that `text` starts with.
fn leading_form(text: &str) -> &str {
    let mut depth = 0;
    let end = text.find(|character: char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    });
    end.map_or(text, |end| &text[..=end])
}

pub struct Help {
    pub name: &'static str,
    #[cfg_attr(not(test), allow(dead_code, reason = "for the reference page, and the playground"))]
    pub topic: &'static str,
    pub usage: String,
    pub text: String,
}

impl Session {
    /// The public definition in the library that a span lies in.
    pub(super) fn library_definition_at(&self, span: Span) -> Option<Symbol> {
        let (&file, _) = self.library_sources.iter().find(|(_, source)| **source == span.source)?;
        let entry = ENTRIES
            .iter()
            .rfind(|entry| entry.file == file && entry.offset <= span.range().start)?;
        (!entry.name.starts_with('%')).then(|| Symbol::new(entry.name))
    }

    /// Every name that the user can use now.
    pub fn names(&self) -> Vec<String> {
        let own = self.names_in(crate::read::Namespace::USER).map(|name| name.to_string());
        own.chain(self.catalogue().iter().map(|help| help.name.into())).collect()
    }

    /// Everything that is predefined here.
    pub fn catalogue(&self) -> Vec<Help> {
        let help = |name: &'static str, topic: &'static str, operands: &str, text: &str| Help {
            name,
            topic,
            usage: format!("({})", format!("{name} {operands}").trim_end()),
            text: text.into(),
        };
        let forms = SPECIAL_FORMS
            .iter()
            .map(|form| help(form.name, "Special forms", form.operands, form.help));
        let tables =
            TOPICS.iter().flat_map(|topic| topic.primitives.iter().map(|p| (topic.title, p)));
        let services = self.services.iter().map(|service| (service.topic, &service.primitive));
        let primitives =
            tables.chain(services).map(|(topic, p)| help(p.name, topic, p.parameters, p.help));
        let library =
            ENTRIES.iter().filter(|entry| !(self.bare && entry.is_the_books(self.runtime.dialect)));

        forms
            .chain(primitives)
            .chain(library.map(Entry::describe))
            .filter(|help| !help.name.starts_with('%'))
            .collect()
    }
}
