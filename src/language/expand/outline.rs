//! What the expander found in a top-level form, as plain data: what it defines, binds, assigns
//! and mentions, through any macro. Evaluation needs none of this. It is for whoever talks about a
//! program, who then need not guess from how a form is spelt.

use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Span, Symbol};

pub struct Outline {
    pub form: Syntax,
    pub namespace: Namespace,
    /// Inner ones too.
    pub definitions: Vec<Definition>,
    pub bindings: Vec<Binding>,
    pub mentions: Vec<Mention>,
    /// The form is one global definition, and nothing more.
    pub is_one_definition: bool,
}

#[derive(Clone, Copy)]
pub struct Definition {
    pub name: Symbol,
    /// The whole of the defining form.
    pub span: Span,
    pub gives: Defined,
    pub is_global: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Defined {
    Procedure,
    /// One that has to be computed.
    Value,
    Macro,
}

/// A local variable.
pub struct Binding {
    pub name: Symbol,
    pub span: Span,
    /// The form that it is local to.
    pub scope: Span,
    /// It comes from a `define`, and is no parameter.
    pub is_defined: bool,
}

/// One use of a name, as a variable or a keyword. A name in a quotation is none.
pub struct Mention {
    pub name: Symbol,
    pub span: Span,
    pub means: Referent,
    /// Where a global name was looked up. A macro brings names from its own.
    pub namespace: Namespace,
    pub is_assigned: bool,
    /// It is inside a procedure, so running the form need not come to it.
    pub is_deferred: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Referent {
    /// The span is the place of its binding.
    Local(Span),
    Global,
    /// The text is its usual name.
    Special(&'static str),
    Macro,
}

impl Referent {
    /// A variable of a call that a debugger has paused.
    pub const PAUSED: Referent = Referent::Local(Span::NOWHERE);
}

impl Outline {
    pub(super) fn of(form: &Syntax, namespace: Namespace) -> Outline {
        Outline {
            form: form.clone(),
            namespace,
            definitions: Vec::new(),
            bindings: Vec::new(),
            mentions: Vec::new(),
            is_one_definition: false,
        }
    }

    pub fn global_definitions(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().filter(|definition| definition.is_global)
    }

    pub fn defined_names(&self) -> impl Iterator<Item = Symbol> {
        self.global_definitions().map(|definition| definition.name)
    }

    /// The definition that the form is, if it is nothing more.
    pub fn definition(&self) -> Option<Definition> {
        self.global_definitions().next().copied().filter(|_| self.is_one_definition)
    }

    /// Whether running it computes nothing, as with the definition of a procedure or a macro.
    pub fn is_inert(&self) -> bool {
        self.definition().is_some_and(|definition| definition.gives != Defined::Value)
    }

    /// The blanks that are still to be filled in.
    pub fn blanks(&self) -> impl Iterator<Item = &Mention> {
        self.mentions.iter().filter(|it| it.means == Referent::Global && it.name.is_blank())
    }

    /// What the name at this place means.
    pub fn referent(&self, name: &Syntax) -> Option<Referent> {
        let is_it = |it: &&Mention| it.span == name.span && Some(it.name) == name.symbol();
        self.mentions.iter().find(is_it).map(|mention| mention.means)
    }

    /// The local variables of the forms around a place, outermost first.
    pub fn bindings_around(&self, span: Span) -> impl Iterator<Item = &Binding> {
        self.bindings.iter().filter(move |binding| binding.scope.contains(span))
    }
}
