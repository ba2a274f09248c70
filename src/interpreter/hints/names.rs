//! Help with a name that is not defined: it is out of scope, or misspelled.

use crate::interpreter::{Session, library, sections};
use crate::read::{Namespace, Syntax};
use crate::source::Symbol;

impl Session {
    pub(super) fn unbound(&self, name: Symbol, around: &[Syntax]) -> Option<String> {
        let spelling = name.text();
        if let Some(hint) = self.call_outside_parentheses(around) {
            return Some(hint);
        }
        if binds(around, name) {
            return Some("the values in a `let` cannot see its names: use `let*`".into());
        }

        for form in self.users_forms() {
            let Some(definition) = form.parts().find(|part| part.defined_name() == Some(name))
            else {
                continue;
            };
            let place = self.runtime.sources.line_of(definition.span);
            return Some(match form.defined_name() {
                _ if definition.span == form.span => {
                    format!("its definition ({place}) has not been run before this use")
                }
                Some(outer) => format!(
                    "`{name}` is defined inside `{outer}` ({place}), and can be used only there"
                ),
                None => format!(
                    "`{name}` is defined inside another form ({place}), and can be used only there"
                ),
            });
        }

        match &*spelling {
            "else" => {
                return Some(
                    "`else` belongs at the start of the last clause of a `cond`: (else ...)".into(),
                );
            }
            "unquote" => return Some("operands are separated by spaces, not commas".into()),
            _ if self.bare && library::entry(&spelling).is_some() => {
                return Some("the book defines it, so --bare leaves it out".into());
            }
            _ => {}
        }
        let nearest = self.nearest_name(&spelling, around);
        let is_own = |other: &String| {
            let other = Symbol::new(other);
            self.defines(self.namespace, other) || binds(around, other)
        };
        match (nearest, sections::defining(&spelling).next()) {
            (nearest, Some((number, _))) if !nearest.as_ref().is_some_and(is_own) => Some(format!(
                "the book defines `{name}` in section {number}: to get it, use (load-section \"{number}\")"
            )),
            (nearest, _) => nearest.map(|other| format!("did you mean `{other}`?")),
        }
    }

    /// The name in scope that `spelling` is most like, if it is like enough.
    fn nearest_name(&self, spelling: &str, around: &[Syntax]) -> Option<String> {
        let globals = self.names_in(self.namespace).chain(self.names_in(Namespace::USER));
        let own: Vec<String> = around
            .iter()
            .flat_map(Syntax::bound_names)
            .chain(globals)
            .map(|name| name.to_string())
            .collect();

        let predefined = self.catalogue().into_iter().map(|help| help.name.to_owned());
        let distance =
            |other: &str| strsim::osa_distance(&spelling.to_lowercase(), &other.to_lowercase());
        let candidates = own
            .into_iter()
            .chain(predefined)
            .filter(|other| other.len().abs_diff(spelling.len()) < 4 && other.len() < 100);

        let nearest =
            candidates.map(|other| (distance(&other), other)).min_by_key(|(distance, _)| *distance);
        nearest
            .filter(|(distance, _)| *distance <= (spelling.chars().count() / 3).min(3))
            .map(|(_, other)| other)
    }
}

pub(super) fn binds(forms: &[Syntax], name: Symbol) -> bool {
    forms.iter().flat_map(Syntax::bound_names).any(|bound| bound == name)
}
