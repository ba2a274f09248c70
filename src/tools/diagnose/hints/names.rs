//! Help with a name that is not defined: it is out of scope, or misspelled.

use std::cmp::Reverse;

use super::scene::Scene;
use crate::interpreter::{absent, catalogue, library, neighbours, sections};
use crate::language::expand::SPECIAL_FORMS;
use crate::language::expand::outline::{Binding, Defined, Definition};
use crate::language::read::{Namespace, Syntax};
use crate::language::source::Symbol;
use crate::language::source::similar::{self, Likeness};

impl Scene<'_> {
    pub fn unbound(&self, name: Symbol) -> Option<String> {
        let spelling = name.text();
        let is_only_saved = |form: &&Syntax| {
            let defines = self.keyword(form) == Some("define");
            defines && matches!(form.items(), Some([_, a, b]) if a.is(&spelling) && b.is(&spelling))
        };
        if let Some(hint) = self.absent(&spelling).filter(|_| self.around.iter().any(is_only_saved))
        {
            return Some(hint);
        }
        if let Some(hint) = self.in_another_case(name) {
            return Some(hint);
        }
        let scoping = self.in_own_definition(name).or_else(|| self.in_let_values(name));
        if let Some(hint) = scoping.or_else(|| self.defined_elsewhere(name)) {
            return Some(hint);
        }

        if let Some(advice) = absent::what_to_use_instead(&spelling) {
            return Some(advice.into());
        }

        match &*spelling {
            "else" => {
                return Some(
                    "`else` belongs at the start of the last clause of a `cond`: (else ...)".into(),
                );
            }
            "help" | "quit" if self.outline.form.split_tail().0.len() <= 1 => {
                return Some(format!("the REPL's commands start with a comma: `,{spelling}`"));
            }
            "unquote" => return Some("operands are separated by spaces, not commas".into()),
            _ if self.view.is_bare() && library::entry(&spelling).is_some() => {
                return Some("the book defines it, so --bare leaves it out".into());
            }
            _ => {}
        }
        let nearest = self.nearest_name(&spelling);
        let is_own = |other: &String| {
            let other = Symbol::new(other);
            self.is_own(other) || self.locals().any(|local| local == other)
        };
        // The book's own version of a name is more likely to be meant than an exercise's.
        let neighbour =
            sections::defining(&spelling).is_none().then(|| neighbours::defining(self.view, name));
        if let Some((path, line)) = neighbour.flatten() {
            let file = path.file_name().unwrap_or_default().display();
            return Some(format!(
                "{file} defines `{name}`: to get it, start this file with {line}"
            ));
        }
        match (nearest, sections::defining(&spelling)) {
            (nearest, Some((number, _))) if !nearest.as_ref().is_some_and(is_own) => Some(format!(
                "the book defines `{name}` in section {number}: to get it, use (load-section \"{number}\")"
            )),
            (nearest, _)
                if !nearest.as_ref().is_some_and(is_own)
                    && let Some(hint) = self.absent(&spelling) =>
            {
                Some(hint)
            }
            (nearest, _) => nearest.map(|other| format!("did you mean `{other}`?")),
        }
    }

    /// The Scheme that the file was written for has a name that this one lacks.
    fn absent(&self, spelling: &str) -> Option<String> {
        absent::elsewhere(spelling, self.view.dialect)
    }

    /// The name, or the keyword of a form around it, would mean something in small letters.
    fn in_another_case(&self, name: Symbol) -> Option<String> {
        let small = |name: Symbol| Some(name.text().to_lowercase()).filter(|it| !name.is(it));
        let is_keyword = |word: &String| SPECIAL_FORMS.iter().any(|form| form.name == word);
        let is_known = |word: &String| {
            let symbol = Symbol::new(word);
            let is_own = self.is_own(symbol) || self.locals().any(|local| local == symbol);
            word == "else" || is_own || catalogue::has(self.view, symbol)
        };
        let heads = self.around.iter().filter_map(|form| self.global(form.items()?.first()?));
        let mut keywords = heads.filter(|&head| !self.is_own(head)).filter_map(small);
        let word = keywords.find(is_keyword).or(small(name).filter(is_known))?;
        Some(format!(
            "capitals matter here: write `{word}`, or put #!fold-case at the top of the file"
        ))
    }

    /// The name in scope that this one is most like, if it is like enough.
    fn nearest_name(&self, spelling: &str) -> Option<String> {
        let view = self.view;
        let globals = view.names_in(view.namespace()).chain(view.names_in(Namespace::USER));
        let own = self.locals().chain(globals).map(|name| name.to_string());
        let predefined = catalogue::all(view).into_iter().map(|help| help.name.to_owned());
        similar::nearest(
            spelling,
            own.chain(predefined).filter(|it| it != spelling),
            Likeness::Slip,
        )
    }

    /// The user has written a definition of it, but that is not in force here.
    fn defined_elsewhere(&self, name: Symbol) -> Option<String> {
        let found = self.view.outlines.all(&self.view.sources).filter_map(|outline| {
            Some((outline, outline.definitions.iter().find(|it| it.name == name)?))
        });
        // The first in the newest text.
        let (outline, definition) =
            found.min_by_key(|(outline, _)| Reverse(outline.form.span.source))?;
        let place = self.line_of(definition.span);
        Some(match outline.definition() {
            _ if definition.is_global => {
                format!("its definition ({place}) has not been run before this use")
            }
            Some(Definition { name: outer, .. }) => {
                format!(
                    "`{name}` is defined inside `{outer}` ({place}), and can be used only there"
                )
            }
            None => format!(
                "`{name}` is defined inside another form ({place}), and can be used only there"
            ),
        })
    }

    /// `(define s (cons 1 s))`: the value is needed to compute itself.
    fn in_own_definition(&self, name: Symbol) -> Option<String> {
        let defines_it = |form: &&Syntax| {
            let mut definitions = self.outline.definitions.iter();
            definitions
                .any(|it| it.span == form.span && it.name == name && it.gives == Defined::Value)
        };
        let at = self.around.iter().rposition(defines_it)?;
        let is_a_rest = |two: &[&Syntax]| {
            self.calls(two[0], &["cons"])
                && two[0].split_tail().0.get(2).is_some_and(|it| it.span == two[1].span)
        };
        let outer = self.around[..at].last().map(|form| form.span);
        let is_parameter =
            |it: &Binding| it.name == name && !it.is_defined && Some(it.scope) == outer;
        Some(match () {
            _ if self.outline.bindings.iter().any(is_parameter) => format!(
                "this definition hides the parameter `{name}` in the whole body, so its value cannot use that: \
                 choose another name, or use `let`"
            ),
            _ if self.around[at..].windows(2).any(is_a_rest) => {
                format!(
                    "`cons` needs `{name}` at once, before it is defined; `cons-stream` would wait"
                )
            }
            _ => format!("the definition of `{name}` needs its own value"),
        })
    }

    /// The use is in one of the values of a `let` that binds the name.
    fn in_let_values(&self, name: Symbol) -> Option<String> {
        let around = &self.around;
        let at =
            around.iter().rposition(|form| matches!(self.keyword(form), Some("let" | "let*")))?;
        let bindings = around.get(at + 1)?.items()?;
        let own = bindings
            .iter()
            .position(|it| it.items().and_then(|it| it.first()?.symbol()) == Some(name))?;
        let using =
            bindings.iter().position(|it| Some(it.span) == around.get(at + 2).map(|it| it.span))?;
        if own < using {
            return Some("the values in a `let` cannot see its names: use `let*`".into());
        }
        let is_in_procedure =
            around[at..].iter().any(|form| matches!(self.keyword(form), Some("lambda" | "λ")));
        is_in_procedure.then(|| {
            "a procedure in a `let` cannot see its own name, or a later one: use `letrec`".into()
        })
    }

    pub fn unassigned(&self, name: Symbol) -> Option<String> {
        self.in_own_definition(name).or_else(|| {
            self.outline
                .bindings_around(self.failed.span)
                .find(|it| it.name == name && it.is_defined)?;
            Some(format!(
                "definitions in a body run in order, and that of `{name}` comes after this use"
            ))
        })
    }
}
