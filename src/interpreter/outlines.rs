//! The outline of each form that has been read, and where each name has been defined.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Session;
use crate::language::expand::outline::Outline;
use crate::language::expand::rehearse;
use crate::language::read::{Namespace, Parser, header};
use crate::language::source::{Result, SourceId, Sources, Span, Symbol};

#[derive(Clone, Default)]
pub struct Outlines {
    /// The key is where a form starts. A form that has not been run yet has the outline of a
    /// rehearsal.
    by_place: BTreeMap<(SourceId, usize), Rc<Outline>>,
    /// The user's global definitions that have been run, oldest first.
    definitions: FxHashMap<Symbol, Vec<Span>>,
    /// The definition that a section of the book has last lent for each name.
    lent: FxHashMap<Symbol, Span>,
    have_run: FxHashSet<Span>,
}

impl Outlines {
    pub fn keep(&mut self, outline: Outline) -> Rc<Outline> {
        let span = outline.form.span;
        let outline = Rc::new(outline);
        self.by_place.insert((span.source, span.range().start), outline.clone());
        outline
    }

    pub fn note_as_run(&mut self, outline: &Outline, sources: &Sources) {
        let form = outline.form.span;
        if outline.namespace != Namespace::USER || !self.have_run.insert(form) {
            return;
        }
        if sources.is_library(form.source) {
            return self.lent.extend(outline.defined_names().map(|name| (name, form)));
        }
        for definition in outline.global_definitions() {
            // One that a macro's template makes is written elsewhere.
            let span = if form.contains(definition.span) { definition.span } else { form };
            self.definitions.entry(definition.name).or_default().push(span);
        }
    }

    pub fn lent_definition(&self, name: Symbol) -> Option<Span> {
        self.lent.get(&name).copied()
    }

    pub fn around(&self, span: Span) -> Option<&Outline> {
        let (_, outline) = self.by_place.range(..=(span.source, span.range().start)).next_back()?;
        outline.form.span.contains(span).then_some(outline)
    }

    /// The user's own, in the order in which they were read.
    pub fn all<'a>(&'a self, sources: &'a Sources) -> impl Iterator<Item = &'a Outline> {
        let all = self.by_place.values().map(|outline| &**outline);
        all.filter(|outline| !sources.is_library(outline.form.span.source))
    }

    /// The text of the user's global definition of `name`, each time that it was defined.
    pub fn definitions_of(&self, name: Symbol) -> &[Span] {
        self.definitions.get(&name).map_or(&[], Vec::as_slice)
    }
}

/// The outlines of a text's forms, where only the predefined names are known.
pub fn outlines_of(text: &str) -> Result<Vec<Outline>> {
    let (dialect, start) = header(text, SourceId::default())?;
    let forms = Parser::new(text, SourceId::default(), start).all()?;
    let mut session = Session::for_reading();
    session.view.runtime.dialect = dialect.unwrap_or_default();
    Ok(rehearse(&forms, Namespace::USER, &mut session))
}
