//! A case as the student reads it: their own names, and words in the place of the check's helpers.

use rustc_hash::FxHashMap;

use super::description::text_of;
use crate::language::read::Syntax;
use crate::language::source::{Symbol, deeper};

/// A helper's words are the string that its body starts with. `{name}` stands for an argument.
#[derive(Clone, Default)]
pub struct Phrases(FxHashMap<Symbol, (Syntax, String)>);

impl Phrases {
    pub fn learn(&mut self, forms: &[Syntax]) {
        for form in forms {
            let [_, header, first, rest @ ..] = form.items().unwrap_or_default() else { continue };
            let Some(name) = header.split_tail().0.first().and_then(Syntax::symbol) else {
                continue;
            };
            // A macro's body is one form.
            let words = match first.items() {
                Some([begin, words, _, ..]) if begin.is("begin") => text_of(words),
                _ => text_of(first).filter(|_| !rest.is_empty()),
            };
            match words {
                Some(words) => self.0.insert(name, (header.clone(), words)),
                None => self.0.remove(&name),
            };
        }
    }

    fn within_code(&self, form: &Syntax) -> String {
        let said = self.say(form);
        if form.items().is_some() && said.starts_with(char::is_alphabetic) {
            format!("[{said}]")
        } else {
            said
        }
    }

    pub fn say(&self, form: &Syntax) -> String {
        let Some([head, operands @ ..]) = form.items().filter(|_| !form.starts_with("quote"))
        else {
            return form.to_string();
        };
        let each = |forms: &[Syntax]| {
            forms.iter().map(|it| deeper(|| self.say(it))).collect::<Vec<_>>().join(" ")
        };
        let Some((header, words)) = head.symbol().and_then(|name| self.0.get(&name)) else {
            let parts: Vec<String> = form
                .items()
                .unwrap_or_default()
                .iter()
                .map(|it| deeper(|| self.within_code(it)))
                .collect();
            return format!("({})", parts.join(" "));
        };

        let (names, rest) = header.split_tail();
        let (required, more) = operands.split_at((names.len() - 1).min(operands.len()));
        let arguments =
            names[1..].iter().zip(required.chunks(1)).chain(rest.map(|name| (name, more)));
        arguments.fold(words.clone(), |words, (name, forms)| {
            words.replace(&format!("{{{name}}}"), &each(forms))
        })
    }
}
