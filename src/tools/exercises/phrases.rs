//! A case as the student reads it: words or plain code in the place of the check's helpers.

use rustc_hash::FxHashMap;

use super::description::{header_of, name_in, text_of};
use crate::language::read::Syntax;
use crate::language::source::{Symbol, deeper};

/// A helper's words are the string that its body starts with. `{name}` stands for an argument.
#[derive(Clone, Default)]
pub struct Phrases(FxHashMap<Symbol, (Syntax, String)>);

impl Phrases {
    pub fn learn(&mut self, forms: &[Syntax]) {
        for form in forms.iter().filter(|it| header_of(it).is_some()) {
            let [_, header, first, rest @ ..] = form.items().unwrap_or_default() else { continue };
            let Some(name) = name_in(header).filter(|_| header.name().is_none()) else { continue };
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

    pub fn say(&self, form: &Syntax) -> String {
        let Some(items @ [head, operands @ ..]) = form.items() else { return form.to_string() };
        if form.starts_with("quote") || form.starts_with("quasiquote") {
            return form.to_string();
        }
        let Some((header, words)) = head.symbol().and_then(|name| self.0.get(&name)) else {
            let parts: Vec<String> = items.iter().map(|it| deeper(|| self.in_code(it))).collect();
            return format!("({})", parts.join(" "));
        };

        let (names, rest) = header.split_tail();
        let (required, more) = operands.split_at((names.len() - 1).min(operands.len()));
        let arguments = names[1..].iter().zip(required.chunks(1));
        let mut said = words.clone();
        for (name, forms) in arguments.chain(rest.map(|name| (name, more))) {
            let each: Vec<String> = forms.iter().map(|it| deeper(|| self.say(it))).collect();
            let unquoted: Vec<&str> = each.iter().map(|it| it.trim_start_matches('\'')).collect();
            said = said.replace(&format!("{{{name}}}"), &each.join(" "));
            said = said.replace(&format!("{{'{name}}}"), &unquoted.join(" "));
        }
        said
    }

    /// Words that stand inside code are set apart.
    fn in_code(&self, form: &Syntax) -> String {
        let said = self.say(form);
        let is_words = form.items().is_some() && said.starts_with(char::is_alphabetic);
        if is_words && said.contains(' ') { format!("[{said}]") } else { said }
    }

    /// What follows the wanted value, to say how it is compared: `, in any order`.
    pub fn manner(&self, comparison: Option<&Syntax>) -> String {
        let Some(comparison) = comparison else { return String::new() };
        let words = match comparison.symbol().and_then(|name| self.0.get(&name)) {
            Some((_, words)) => words.clone(),
            None if comparison.starts_with("lambda") => String::new(),
            None => match self.say(comparison) {
                said if said == comparison.to_string() => {
                    said.replace(['(', ')'], "").replace('-', " ")
                }
                said => said,
            },
        };
        if words.is_empty() { words } else { format!(", {words}") }
    }
}

/// Whether a case's words name a thing, as "the bounds of x" does, and are no call or action.
pub fn is_a_thing(said: &str) -> bool {
    said.starts_with("the ")
}
