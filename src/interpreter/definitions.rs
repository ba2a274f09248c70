//! What the user has defined, and where: for `,source`, `,save` and the checker's notes.

use rustc_hash::FxHashSet;

use super::Session;
use crate::read::{Namespace, Syntax};
use crate::source::{Span, Symbol};

/// A top-level form of the user's that gave a name its meaning or its value.
pub struct Definition {
    name: Option<Symbol>,
    span: Span,
    /// Making it computed nothing, as with a procedure or a macro.
    is_inert: bool,
}

impl Definition {
    pub fn of(form: &Syntax, is_module_form: bool) -> Option<Definition> {
        let name = form.defined_name();
        let is_inert = match form.items()? {
            [_, target, ..] if name.is_some() && target.name().is_none() => true,
            [_, _, value, ..] if name.is_some() => {
                form.starts_with("define-syntax") || value.starts_with("lambda")
            }
            _ => false,
        };
        let changes_names =
            form.starts_with("set!") || (is_module_form && form.starts_with("require"));
        (name.is_some() || changes_names).then_some(Definition { name, span: form.span, is_inert })
    }
}

impl Session {
    /// The text of the user's definition of `name`, each time that it was defined.
    pub fn definitions_of(&self, name: Symbol) -> impl DoubleEndedIterator<Item = Span> {
        self.definitions
            .iter()
            .filter(move |definition| definition.name == Some(name))
            .map(|definition| definition.span)
    }

    /// The user's definitions as a file that loads. One that was replaced is left out, unless
    /// a computed value may have depended on it meanwhile.
    pub fn current_definitions(&self) -> Vec<&str> {
        let mut replaced = FxHashSet::default();
        let mut kept = Vec::new();
        for definition in self.definitions.iter().rev() {
            if definition.name.is_some_and(|name| !replaced.insert(name)) {
                continue;
            }
            kept.push(self.runtime.sources.text(definition.span));
            // A computation may use what it names, and through a procedure anything at all.
            for name in self.names_used_by(definition) {
                replaced.remove(&name);
                if self.defines(Namespace::USER, name) && self.is_procedure(Namespace::USER, name) {
                    replaced.clear();
                }
            }
        }
        kept.reverse();
        kept
    }

    fn names_used_by(&self, definition: &Definition) -> Vec<Symbol> {
        let Some(form) = self.syntax_at(definition.span).filter(|_| !definition.is_inert) else {
            return Vec::new();
        };
        let operands = form.split_tail().0.iter().skip(1 + usize::from(definition.name.is_some()));
        operands.flat_map(Syntax::parts).filter_map(Syntax::symbol).collect()
    }
}
