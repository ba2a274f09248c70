//! Putting expressions in the place of variables, without letting an inner variable capture them.
//!
//! ```text
//! (lambda (y) (+ x y))   with x = (* y 2)   is   (lambda (y-2) (+ (* y 2) y-2))
//! ```
//!
//! Which names are variables, and whose, is for the expander to say. Each part of the forms is given
//! a place of its own, so that it can be found in their outline.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::interpreter::Session;
use crate::language::expand::outline::{Binding, Defined, Mention, Outline, Referent};
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::source::{SourceId, Span, Symbol, deeper};

/// The special forms whose operands are no code, but what code is made from.
const MAKE_CODE: [&str; 5] =
    ["define-syntax", "let-syntax", "letrec-syntax", "struct", "define-struct"];

/// Why a variable cannot be replaced.
pub enum Obstacle {
    Assigned,
    /// It is given to a macro, which may make anything of how it is written.
    Macro,
}

/// Some forms, as the body of a procedure.
pub struct Body {
    /// `(lambda (variable ...) form ...)`.
    outline: Outline,
}

impl Body {
    pub fn new(session: &mut Session, variables: &[Symbol], forms: &[Syntax]) -> Body {
        let nowhere = Span::default();
        let parameters = variables.iter().map(|&name| Syntax::named(name, nowhere)).collect();
        let head = [Syntax::from_library("lambda", nowhere), Syntax::list(parameters, nowhere)];
        Body {
            outline: session
                .outline(&placed(&Syntax::list([&head, forms].concat(), nowhere), &mut 0)),
        }
    }

    fn forms(&self) -> &[Syntax] {
        &self.outline.form.split_tail().0[2..]
    }

    /// The variables, and those that the forms themselves define.
    fn own(&self) -> impl Iterator<Item = &Binding> {
        self.outline.bindings.iter().filter(|binding| binding.scope == self.outline.form.span)
    }

    /// The names that the forms use and do not bind inside themselves, keywords among them.
    pub fn free_names(&self) -> Vec<Symbol> {
        self.free_names_where(|_| true)
    }

    /// The same for one of the forms.
    pub fn free_names_in(&self, index: usize) -> Vec<Symbol> {
        self.free_names_where(|mention| self.forms()[index].span.contains(mention.span))
    }

    fn free_names_where(&self, is_wanted: impl Fn(&Mention) -> bool) -> Vec<Symbol> {
        let is_free = |mention: &Mention| match mention.means {
            Referent::Local(place) => self.own().any(|binding| binding.span == place),
            _ => mention.namespace != Namespace::LIBRARY,
        };
        let mut seen = FxHashSet::default();
        let mentions = self.outline.mentions.iter().filter(|it| is_wanted(it) && is_free(it));
        mentions.map(|mention| mention.name).filter(|&name| seen.insert(name)).collect()
    }

    pub fn defines_anything(&self) -> bool {
        self.own().any(|binding| binding.is_defined) || self.defines_a_macro()
    }

    fn defines_a_macro(&self) -> bool {
        self.outline.definitions.iter().any(|definition| definition.gives == Defined::Macro)
    }

    /// Each definition's index and name, unless one is made by some other means than a `define`
    /// among the forms, or is made twice.
    pub fn definitions(&self) -> Option<Vec<(usize, Symbol)>> {
        let written = |binding: &Binding| {
            let at = self.forms().iter().position(|form| form.span.contains(binding.span))?;
            let keyword = self.outline.referent(self.forms()[at].items()?.first()?)?;
            (keyword == Referent::Special("define")).then_some((at, binding.name))
        };
        let all: Vec<_> =
            self.own().filter(|it| it.is_defined).map(written).collect::<Option<_>>()?;
        let is_outermost = |span: Span| self.forms().iter().any(|form| form.span == span);
        let made = self.outline.definitions.iter().filter(|it| is_outermost(it.span)).count();
        (made == all.len() && !self.defines_a_macro()).then_some(all)
    }

    /// The forms, with other names for some of what they define.
    pub fn renamed(&self, names: &[(Symbol, Symbol)]) -> Result<Vec<Syntax>, Obstacle> {
        let mut edits = Edits::default();
        for binding in self.own() {
            if let Some(&(_, new)) =
                names.iter().find(|(old, new)| *old == binding.name && old != new)
            {
                self.rename(binding, new, &mut edits);
            }
        }
        self.edited(self.forms(), &edits)
    }

    fn uses_of(&self, binding: &Binding) -> impl Iterator<Item = &Mention> {
        self.outline.mentions.iter().filter(|it| it.means == Referent::Local(binding.span))
    }

    fn rename(&self, binding: &Binding, new: Symbol, edits: &mut Edits) {
        let places = self.uses_of(binding).map(|mention| mention.span).chain([binding.span]);
        edits.extend(places.map(|place| (place, Syntax::named(new, place))));
    }

    fn edited(&self, forms: &[Syntax], edits: &Edits) -> Result<Vec<Syntax>, Obstacle> {
        let edit = |form: &Syntax| match &form.datum {
            _ if !edits.keys().any(|&place| form.span.contains(place)) => Ok(form.clone()),
            Datum::List(items) if self.makes_code(&items[0]) => Err(Obstacle::Macro),
            Datum::List(items) => Ok(Syntax::list(self.edited(items, edits)?, form.span)),
            Datum::Dotted(items) => {
                Ok(Syntax::new(Datum::Dotted(self.edited(items, edits)?.into()), form.span))
            }
            Datum::Vector(items) => {
                Ok(Syntax::new(Datum::Vector(self.edited(items, edits)?.into()), form.span))
            }
            _ => Ok(edits[&form.span].clone()),
        };
        forms.iter().map(|form| deeper(|| edit(form))).collect()
    }

    fn makes_code(&self, head: &Syntax) -> bool {
        match self.outline.referent(head) {
            Some(Referent::Special(keyword)) => MAKE_CODE.contains(&keyword),
            referent => referent == Some(Referent::Macro),
        }
    }
}

/// What to put in the place of the name at each of these places.
type Edits = FxHashMap<Span, Syntax>;

/// The forms of a body, with values in the place of its variables.
pub fn substitute(
    session: &mut Session,
    forms: &[Syntax],
    replacements: &[(Symbol, Syntax)],
) -> Result<Vec<Syntax>, Obstacle> {
    let variables: Vec<Symbol> = replacements.iter().map(|(variable, _)| *variable).collect();
    let body = Body::new(session, &variables, forms);
    let is_taken =
        |name| forms.iter().chain(replacements.iter().map(|it| &it.1)).any(|it| mentions(it, name));
    let (parameters, inner) = body.outline.bindings.split_at(variables.len());

    let mut edits = Edits::default();
    for (parameter, (_, value)) in parameters.iter().zip(replacements) {
        let uses: Vec<&Mention> = body.uses_of(parameter).collect();
        if uses.iter().any(|it| it.is_assigned) {
            return Err(Obstacle::Assigned);
        }
        edits.extend(uses.iter().map(|it| (it.span, value.clone())));

        let brought = free_names(session, value);
        let would_capture = |it: &&Binding| {
            brought.contains(&it.name) && uses.iter().any(|used| it.scope.contains(used.span))
        };
        for binding in inner.iter().filter(would_capture) {
            body.rename(binding, fresh(binding.name, is_taken), &mut edits);
        }
    }
    body.edited(body.forms(), &edits)
}

pub fn free_names(session: &mut Session, form: &Syntax) -> Vec<Symbol> {
    Body::new(session, &[], std::slice::from_ref(form)).free_names()
}

/// A copy in which no two parts have the same place. `count` is how many have been used.
fn placed(form: &Syntax, count: &mut usize) -> Syntax {
    let start = *count;
    *count += 1;
    let mut each = |items: &[Syntax]| items.iter().map(|it| deeper(|| placed(it, count))).collect();
    let datum = match &form.datum {
        Datum::List(items) => Datum::List(each(items)),
        Datum::Dotted(items) => Datum::Dotted(each(items)),
        Datum::Vector(items) => Datum::Vector(each(items)),
        atom => atom.clone(),
    };
    *count += 1;
    Syntax::new(datum, Span::new(SourceId::default(), start..*count))
}

/// `name-2`, `name-3` or the like.
pub fn fresh(name: Symbol, is_taken: impl Fn(Symbol) -> bool) -> Symbol {
    let mut candidates = (2..).map(|number| Symbol::new(&format!("{name}-{number}")));
    candidates.find(|&candidate| !is_taken(candidate)).unwrap_or(name)
}

/// Whether the name is anywhere in the form, in whatever role.
pub fn mentions(form: &Syntax, name: Symbol) -> bool {
    form.parts().any(|part| part.symbol() == Some(name))
}
