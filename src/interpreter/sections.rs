//! The programs in the book's text that exercises build on, such as the wires of section 3.3.4.
//!
//! Unlike the library they are lent to the user's own namespace, so that they call the user's
//! versions of one another. Different sections use the same names, so none is there until asked for.

use super::Session;
use crate::read::{Datum, Syntax, parse};
use crate::source::{Diagnostic, Origin, Result, Symbol, embedded};

pub fn text(number: &str) -> Option<&'static str> {
    embedded::in_folder("sections").find(|(known, _)| *known == number).map(|(_, text)| text)
}

/// The sections that define a name, each with its text from that definition on.
pub fn defining(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    embedded::in_folder("sections").filter_map(move |(number, text)| {
        let (_, at) = embedded::index(text).find(|(defined, _)| *defined == name)?;
        Some((number, &text[at..]))
    })
}

impl Session {
    /// Lends all of a section but the names that are `withheld`.
    pub fn lend_section(&mut self, number: &str, withheld: &[Symbol]) -> Result<()> {
        let Some(text) = text(number) else {
            let known: Vec<&str> =
                embedded::in_folder("sections").map(|(number, _)| number).collect();
            let error = Diagnostic::unplaced(format!("there is no section {number:.20} to load"));
            return Err(error.with_help(format!("these are: {}", known.join(", "))));
        };

        let source = self.runtime.sources.add("library", text, Origin::Library);
        for form in parse(text, source)? {
            match form.items().unwrap_or_default() {
                [head, Syntax { datum: Datum::String(other), .. }] if head.is("load-section") => {
                    self.lend_section(other, withheld)?;
                }
                _ if form.defined_name().is_some_and(|name| withheld.contains(&name)) => {}
                _ => self.lend(&form)?,
            }
        }
        Ok(())
    }

    /// Evaluates a definition unless the user has their own, and does not count it as theirs.
    pub fn lend(&mut self, form: &Syntax) -> Result<()> {
        let name = form.defined_name();
        if name.is_some_and(|name| self.defines(self.namespace, name) || self.is_from_module(name))
        {
            return Ok(());
        }
        self.evaluate_in(form, self.namespace)?;
        if let Some(cell) = name.and_then(|name| self.cell_in(self.namespace, name)) {
            self.runtime.globals.mark_as_lent(cell);
        }
        Ok(())
    }
}
