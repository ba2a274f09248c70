//! Where the user has defined each name: for `,source`, hints and the checker's notes.

use super::Session;
use crate::source::{Span, Symbol};

impl Session {
    /// The text of the user's top-level definition of `name`, each time that it was defined.
    pub fn definitions_of(&self, name: Symbol) -> impl DoubleEndedIterator<Item = Span> {
        self.definitions.iter().filter(move |(defined, _)| *defined == name).map(|(_, span)| *span)
    }
}
