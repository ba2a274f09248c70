//! The catalogue of everything predefined, with its help.

use super::View;
use super::library::{self, ENTRIES, Entry, FILES};
use crate::language::expand::SPECIAL_FORMS;
use crate::language::primitives::TOPICS;
use crate::language::read::Namespace;
use crate::language::source::{Span, Symbol};

/// The words that mean something only at top level: name, operands and meaning. The library
/// explains `require`.
#[rustfmt::skip]
pub const DIRECTIVES: [(&str, &str, &str); 4] = [
    ("try-again", "", "Alone at top level, goes back to the last amb for its next value."),
    ("despite-errors", "form ...", "At top level, runs each form, and goes on with a warning if one fails."),
    ("provide", "name ...", "At top level, chooses the names that a file gives to those that require it."),
    ("include", "\"file\"", "At top level, runs a file as if its text stood here."),
];

pub struct Help {
    pub name: &'static str,
    #[cfg_attr(
        not(feature = "internals"),
        allow(dead_code, reason = "for the reference page, and the playground")
    )]
    pub topic: &'static str,
    pub usage: String,
    pub text: String,
}

/// Everything that is predefined in an interpreter.
pub fn all(view: &View) -> Vec<Help> {
    let help = |name: &'static str, topic: &'static str, operands: &str, text: &str| Help {
        name,
        topic,
        usage: format!("({})", format!("{name} {operands}").trim_end()),
        text: text.into(),
    };

    let forms =
        SPECIAL_FORMS.iter().map(|form| help(form.name, "Special forms", form.operands, form.help));
    let tables = TOPICS.iter().flat_map(|topic| topic.primitives.iter().map(|p| (topic.title, p)));
    let services = view.services.iter().map(|service| (service.topic, &service.primitive));
    let primitives =
        tables.chain(services).map(|(topic, p)| help(p.name, topic, p.parameters, p.help));
    let library = ENTRIES.iter().filter(|entry| !is_left_out(view, entry));
    forms
        .chain(primitives)
        .chain(library.map(describe))
        .filter(|help| !help.name.starts_with('%'))
        .collect()
}

fn is_left_out(view: &View, entry: &Entry) -> bool {
    view.is_bare() && entry.is_the_books(view.runtime.dialect)
}

pub fn has(view: &View, name: Symbol) -> bool {
    let name = &*name.text();
    let is_there = SPECIAL_FORMS.iter().any(|form| form.name == name)
        || view.primitives.iter().any(|primitive| primitive.name == name)
        || library::entry(name).is_some_and(|entry| !is_left_out(view, entry));
    is_there && !name.starts_with('%')
}

/// Every name that the user can use now.
pub fn usable_names(view: &View) -> Vec<String> {
    let own = view.names_in(Namespace::USER).map(|name| name.to_string());
    own.chain(all(view).iter().map(|help| help.name.into())).collect()
}

/// The public definition in the library that a span lies in.
pub fn definition_at(view: &View, span: Span) -> Option<Symbol> {
    let mut sources = view.namespaces.library_sources.iter();
    let (&file, _) = sources.find(|(_, source)| **source == span.source)?;
    let entry =
        ENTRIES.iter().rfind(|entry| entry.file == file && entry.offset <= span.range().start)?;
    (!entry.name.starts_with('%')).then(|| Symbol::new(entry.name))
}

fn describe(entry: &Entry) -> Help {
    let above =
        entry.file_text[..entry.offset].lines().rev().map_while(|line| line.strip_prefix(";; "));
    let comment = above.collect::<Vec<&str>>().into_iter().rev().collect::<Vec<&str>>().join(" ");
    let first_line = entry.text().lines().next().unwrap_or_default();
    let after_keyword = first_line.split_once(' ').map_or("", |(_, rest)| rest);

    let (usage, text) = if entry.is_macro() {
        let usage = leading_form(&comment);
        (usage, comment[usage.len()..].trim().to_owned())
    } else if after_keyword.starts_with('(') {
        (leading_form(after_keyword), comment.clone())
    } else if comment.is_empty() {
        (
            entry.name,
            format!("The same as {}.", after_keyword[entry.name.len()..].trim_matches([' ', ')'])),
        )
    } else {
        (entry.name, comment.clone())
    };
    Help { name: entry.name, topic: FILES[entry.file].topic, usage: usage.into(), text }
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
