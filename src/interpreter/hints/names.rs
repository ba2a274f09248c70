//! Help with a name that is not defined: it is out of scope, or misspelled.

use crate::interpreter::{Session, library, sections};
use crate::read::{Dialect, Namespace, Syntax};
use crate::source::{Symbol, embedded};

impl Session {
    pub(super) fn unbound(&self, name: Symbol, around: &[Syntax]) -> Option<String> {
        let spelling = name.text();
        if let Some(hint) = self.call_outside_parentheses(around) {
            return Some(hint);
        }
        if let Some(hint) = in_own_definition(name, around).or_else(|| in_let_values(name, around))
        {
            return Some(hint);
        }

        for form in self.users_forms() {
            let Some(definition) = definition_in(&form, name) else {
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
            "help" | "quit" if around.len() == 1 || around[0].split_tail().0.len() == 1 => {
                return Some(format!("the REPL's commands start with a comma: `,{spelling}`"));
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
            (nearest, _)
                if !nearest.as_ref().is_some_and(is_own)
                    && let Some(scheme) = self.other_scheme_with(&spelling) =>
            {
                Some(format!("{scheme} has `{name}`, but sicp-run does not"))
            }
            (nearest, _) => nearest.map(|other| format!("did you mean `{other}`?")),
        }
    }

    /// The Scheme that the file was written for, if it has a name that is absent here.
    fn other_scheme_with(&self, spelling: &str) -> Option<&'static str> {
        let (scheme, names) = match self.runtime.dialect {
            Dialect::Book => ("MIT Scheme", embedded::text("absent/mit.txt")),
            Dialect::Racket | Dialect::Scheme => ("Racket", embedded::text("absent/racket.txt")),
            Dialect::Sicp | Dialect::R5rs => return None,
        };
        let lines = names.lines().filter(|line| !line.starts_with(';'));
        lines.flat_map(str::split_whitespace).any(|name| name == spelling).then_some(scheme)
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
            .filter(|other| other != spelling)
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

/// The definition of a name in a form, but not in quoted data.
fn definition_in(form: &Syntax, name: Symbol) -> Option<&Syntax> {
    let mut pending = vec![form];
    while let Some(part) = pending.pop() {
        if part.defined_name() == Some(name) {
            return Some(part);
        } else if !part.starts_with("quote") && !part.starts_with("quasiquote") {
            pending.extend(part.split_tail().0.iter().rev());
        }
    }
    None
}

/// `(define s (cons 1 s))`: the value is needed to compute itself.
fn in_own_definition(name: Symbol, around: &[Syntax]) -> Option<String> {
    let defines_value = |form: &Syntax| {
        form.starts_with("define")
            && form.split_tail().0.get(1).and_then(Syntax::symbol) == Some(name)
    };
    let at = around.iter().rposition(defines_value)?;
    let is_a_rest = |two: &[Syntax]| {
        two[0].starts_with("cons")
            && two[0].split_tail().0.get(2).is_some_and(|it| it.span == two[1].span)
    };
    let outer = around[..at].last();
    let is_parameter = |form: &Syntax| {
        form.split_tail().0.get(1).is_some_and(|it| it.parts().any(|it| it.symbol() == Some(name)))
    };

    Some(match () {
        _ if outer.is_some_and(is_parameter) => format!(
            "this definition hides the parameter `{name}` in the whole body, so its value cannot use that: \
             choose another name, or use `let`"
        ),
        _ if around[at..].windows(2).any(is_a_rest) => {
            format!("`cons` needs `{name}` at once, before it is defined; `cons-stream` would wait")
        }
        _ => format!("the definition of `{name}` needs its own value"),
    })
}

/// The use is in one of the values of a `let` that binds the name.
fn in_let_values(name: Symbol, around: &[Syntax]) -> Option<String> {
    let at = around.iter().rposition(|form| form.starts_with("let") || form.starts_with("let*"))?;
    let bindings = around.get(at + 1)?.items()?;
    let own = bindings
        .iter()
        .position(|it| it.items().and_then(|it| it.first()?.symbol()) == Some(name))?;
    let using =
        bindings.iter().position(|it| Some(it.span) == around.get(at + 2).map(|it| it.span))?;

    if own < using {
        return Some("the values in a `let` cannot see its names: use `let*`".into());
    }
    let is_in_procedure = around[at..].iter().any(|form| form.starts_with("lambda"));
    is_in_procedure.then(|| {
        "a procedure in a `let` cannot see its own name, or a later one: use `letrec`".into()
    })
}

pub(super) fn unassigned(name: Symbol, around: &[Syntax]) -> Option<String> {
    in_own_definition(name, around).or_else(|| {
        let mut siblings = around.iter().rev().flat_map(|form| form.split_tail().0);
        siblings.find(|form| form.defined_name() == Some(name))?;
        Some(format!(
            "definitions in a body run in order, and that of `{name}` comes after this use"
        ))
    })
}
