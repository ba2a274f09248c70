//! The place where a program stopped, and what the expander found the names there to mean.

use crate::interpreter::View;
use crate::language::expand::outline::{Outline, Referent};
use crate::language::read::Syntax;
use crate::language::source::{Span, Symbol};

pub struct Scene<'a> {
    pub view: &'a View,
    pub outline: &'a Outline,
    /// The forms that contain the place, outermost first. The last is `failed`.
    pub around: Vec<&'a Syntax>,
    pub failed: &'a Syntax,
}

impl<'a> Scene<'a> {
    pub fn at(view: &'a View, span: Span) -> Option<Scene<'a>> {
        let outline = view.outlines.around(span)?;
        let inner =
            |form: &&'a Syntax| form.split_tail().0.iter().find(|it| it.span.contains(span));
        let around: Vec<&Syntax> = std::iter::successors(Some(&outline.form), inner).collect();
        Some(Scene { view, outline, failed: around.last()?, around })
    }

    /// What a name means where it stands, in any of the user's forms.
    pub fn referent(&self, name: &Syntax) -> Option<Referent> {
        self.view.outlines.around(name.span)?.referent(name)
    }

    /// The special form that this is a use of.
    pub fn keyword(&self, form: &Syntax) -> Option<&'static str> {
        match self.referent(form.items()?.first()?)? {
            Referent::Special(keyword) => Some(keyword),
            _ => None,
        }
    }

    pub fn global(&self, name: &Syntax) -> Option<Symbol> {
        name.symbol().filter(|_| self.referent(name) == Some(Referent::Global))
    }

    /// The same, if the user has not defined it.
    pub fn predefined(&self, name: &Syntax) -> Option<Symbol> {
        self.global(name).filter(|&name| !self.is_own(name))
    }

    pub fn is_one_of(&self, name: &Syntax, predefined: &[&str]) -> bool {
        self.predefined(name).is_some_and(|name| predefined.contains(&&*name.text()))
    }

    /// Whether this is a call of one of these predefined procedures.
    pub fn calls(&self, form: &Syntax, predefined: &[&str]) -> bool {
        form.split_tail().0.first().is_some_and(|operator| self.is_one_of(operator, predefined))
    }

    pub fn is_own(&self, name: Symbol) -> bool {
        self.view.defines(self.view.namespace(), name)
    }

    /// Whether this is a global variable that holds a procedure.
    pub fn is_procedure(&self, name: &Syntax) -> bool {
        let value = self.global(name).and_then(|it| self.view.value_in(self.view.namespace(), it));
        value.is_some_and(|value| self.view.heap.is_procedure(value))
    }

    /// The local variables of the forms around the place.
    pub fn locals(&self) -> impl Iterator<Item = Symbol> {
        self.outline.bindings_around(self.failed.span).map(|binding| binding.name)
    }

    pub fn text(&self, form: &Syntax) -> String {
        let words: Vec<&str> =
            self.view.sources.text(form.span).split_whitespace().take(20).collect();
        format!("{:.60}", words.join(" "))
    }

    pub fn line_of(&self, span: Span) -> String {
        self.view.sources.line_of(span)
    }
}
