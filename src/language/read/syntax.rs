//! Programs as data, with the place of every part.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::language::number::Number;
use crate::language::source::{Span, Symbol, deeper};

#[derive(Clone, Debug)]
pub struct Syntax {
    pub datum: Datum,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Datum {
    Boolean(bool),
    Number(Rc<Number>),
    Char(char),
    String(Rc<str>),
    Name(Name),
    List(Rc<[Syntax]>),
    /// `(a b . c)`: the last item is the tail, and is not a list.
    Dotted(Rc<[Syntax]>),
    Vector(Rc<[Syntax]>),
    /// An object with no written form that was given to `eval`, by its place among the constants.
    Embedded(u32),
}

/// One set of global names: the library's, the user's, or a module's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Namespace(pub usize);

impl Namespace {
    pub const LIBRARY: Namespace = Namespace(0);
    pub const USER: Namespace = Namespace(1);
}

/// Where a macro was defined: in which namespace, inside how many scopes.
#[derive(Clone, Copy, Debug)]
pub struct Home {
    pub namespace: Namespace,
    pub depth: usize,
}

/// An identifier. One that a macro inserted differs from every other of the same spelling,
/// and unless the expansion binds it, it means what the original meant at the macro's home.
#[derive(Clone, Debug)]
pub struct Name {
    pub symbol: Symbol,
    pub renames: Option<Rc<(Name, Home)>>,
}

impl Name {
    pub fn plain(symbol: Symbol) -> Name {
        Name { symbol, renames: None }
    }

    pub fn renamed(&self, home: Home) -> Name {
        Name { symbol: self.symbol, renames: Some(Rc::new((self.clone(), home))) }
    }

    fn identity(&self) -> (Symbol, Option<*const (Name, Home)>) {
        (self.symbol, self.renames.as_ref().map(Rc::as_ptr))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl Syntax {
    pub fn new(datum: Datum, span: Span) -> Syntax {
        Syntax { datum, span }
    }

    pub fn named(symbol: Symbol, span: Span) -> Syntax {
        Syntax::new(Datum::Name(Name::plain(symbol)), span)
    }

    /// A name that means what the library means by it, whatever the user has defined.
    pub fn from_library(spelling: &str, span: Span) -> Syntax {
        let library = Home { namespace: Namespace::LIBRARY, depth: 0 };
        Syntax::new(Datum::Name(Name::plain(Symbol::new(spelling)).renamed(library)), span)
    }

    pub fn list(items: Vec<Syntax>, span: Span) -> Syntax {
        Syntax::new(Datum::List(items.into()), span)
    }

    /// `(items... . tail)`, in its simplest form.
    pub fn dotted(mut items: Vec<Syntax>, tail: Syntax, span: Span) -> Syntax {
        match &tail.datum {
            _ if items.is_empty() => return tail,
            Datum::List(more) | Datum::Dotted(more) => items.extend_from_slice(more),
            _ => items.push(tail.clone()),
        }
        let shape = if tail.items().is_some() { Datum::List } else { Datum::Dotted };
        Syntax::new(shape(items.into()), span)
    }

    pub fn name(&self) -> Option<&Name> {
        if let Datum::Name(name) = &self.datum { Some(name) } else { None }
    }

    pub fn symbol(&self) -> Option<Symbol> {
        self.name().map(|name| name.symbol)
    }

    /// Whether this is a name with this spelling, whatever it is bound to.
    pub fn is(&self, spelling: &str) -> bool {
        self.symbol().is_some_and(|symbol| symbol.is(spelling))
    }

    /// Whether this is a list whose first item has this spelling.
    pub fn starts_with(&self, spelling: &str) -> bool {
        self.split_tail().0.first().is_some_and(|head| head.is(spelling))
    }

    /// The items of a proper list.
    pub fn items(&self) -> Option<&[Syntax]> {
        if let Datum::List(items) = &self.datum { Some(items) } else { None }
    }

    /// The leading items, and what follows the dot. An atom is all tail.
    pub fn split_tail(&self) -> (&[Syntax], Option<&Syntax>) {
        match &self.datum {
            Datum::List(items) => (items, None),
            Datum::Dotted(items) => (&items[..items.len() - 1], items.last()),
            _ => (&[], Some(self)),
        }
    }

    /// This form with others in the place of some names, wherever they stand outside quotations.
    pub fn replacing(&self, replacement: &dyn Fn(Symbol) -> Option<Syntax>) -> Syntax {
        let each = |items: &[Syntax]| {
            items.iter().map(|it| deeper(|| it.replacing(replacement))).collect()
        };
        match &self.datum {
            Datum::Name(name) => replacement(name.symbol).unwrap_or_else(|| self.clone()),
            Datum::List(items) if !self.starts_with("quote") => {
                Syntax::list(each(items), self.span)
            }
            _ => self.clone(),
        }
    }

    /// This form and every form inside it, outermost first.
    pub fn parts(&self) -> impl Iterator<Item = &Syntax> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.split_tail().0.iter().rev());
            Some(next)
        })
    }
}

impl Drop for Syntax {
    fn drop(&mut self) {
        if let Datum::List(_) | Datum::Dotted(_) | Datum::Vector(_) = self.datum {
            deeper(|| self.datum = Datum::Boolean(false));
        }
    }
}
