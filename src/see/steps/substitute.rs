//! Putting expressions in the place of variables, without letting an inner variable capture them.
//!
//! ```text
//! (lambda (y) (+ x y))   with x = (* y 2)   is   (lambda (y-2) (+ (* y 2) y-2))
//! ```

use crate::read::{Datum, Syntax};
use crate::source::{Symbol, deeper};

pub fn substitute(form: &Syntax, replacements: Vec<(Symbol, Syntax)>) -> Syntax {
    let at_risk = replacements.iter().flat_map(|(_, value)| free_names(value)).collect();
    Walk { at_risk, free: Vec::new() }.form(form, &Scope { replacements, bound: Vec::new() })
}

/// The names that a form uses and does not bind, keywords among them.
pub fn free_names(form: &Syntax) -> Vec<Symbol> {
    let mut walk = Walk { at_risk: Vec::new(), free: Vec::new() };
    walk.form(form, &Scope::default());
    walk.free
}

/// `name-2`, `name-3` or the like.
pub fn fresh(name: Symbol, is_taken: impl Fn(Symbol) -> bool) -> Symbol {
    let mut candidates = (2..).map(|number| Symbol::new(&format!("{name}-{number}")));
    candidates.find(|&candidate| !is_taken(candidate)).unwrap_or(name)
}

pub fn mentions(form: &Syntax, name: Symbol) -> bool {
    form.parts().any(|part| part.symbol() == Some(name))
}

/// The names in `(a b . rest)`, or in the header of a definition.
fn names_in(parameters: &Syntax) -> Vec<Symbol> {
    let (required, rest) = parameters.split_tail();
    let inside = required.iter().flat_map(|part| {
        if part.name().is_some() { Vec::from_iter(part.symbol()) } else { names_in(part) }
    });
    inside.chain(rest.and_then(Syntax::symbol)).collect()
}

fn defined_in(body: &[Syntax]) -> Vec<Symbol> {
    body.iter().filter_map(Syntax::defined_name).collect()
}

#[derive(Clone, Default)]
struct Scope {
    replacements: Vec<(Symbol, Syntax)>,
    bound: Vec<Symbol>,
}

struct Walk {
    /// The free names of what is being put in.
    at_risk: Vec<Symbol>,
    free: Vec<Symbol>,
}

impl Walk {
    fn form(&mut self, form: &Syntax, scope: &Scope) -> Syntax {
        deeper(|| match &form.datum {
            Datum::Name(name) => {
                let name = name.symbol;
                if !scope.bound.contains(&name) && !self.free.contains(&name) {
                    self.free.push(name);
                }
                let replacement = scope.replacements.iter().find(|(variable, _)| *variable == name);
                replacement.map_or(form, |(_, value)| value).clone()
            }
            Datum::List(items) if !items.is_empty() => {
                Syntax::list(self.combination(form, items, scope), form.span)
            }
            Datum::Dotted(items) => {
                Syntax::new(Datum::Dotted(self.each(items, scope).into()), form.span)
            }
            _ => form.clone(),
        })
    }

    fn each(&mut self, forms: &[Syntax], scope: &Scope) -> Vec<Syntax> {
        forms.iter().map(|form| self.form(form, scope)).collect()
    }

    /// The scope inside `form`, which binds these names. Any that would capture is renamed.
    fn inside(&self, form: &Syntax, names: &[Symbol], outer: &Scope) -> Scope {
        let mut scope = outer.clone();
        scope.replacements.retain(|(variable, _)| !names.contains(variable));
        scope.bound.extend(names);

        for &name in names.iter().filter(|name| self.at_risk.contains(name)) {
            let brings_it = |(variable, value): &(Symbol, Syntax)| {
                mentions(form, *variable) && mentions(value, name)
            };
            if scope.replacements.iter().any(brings_it) {
                let is_taken = |new| {
                    mentions(form, new) || scope.replacements.iter().any(|it| mentions(&it.1, new))
                };
                let new = Syntax::named(fresh(name, is_taken), form.span);
                scope.replacements.push((name, new));
            }
        }
        scope
    }

    fn combination(&mut self, form: &Syntax, items: &[Syntax], scope: &Scope) -> Vec<Syntax> {
        let is_variable =
            |name| scope.bound.contains(&name) || scope.replacements.iter().any(|it| it.0 == name);
        let keyword = items[0].symbol().filter(|&name| !is_variable(name)).map(Symbol::text);
        let head = self.form(&items[0], scope);

        let rest = match (keyword.as_deref().unwrap_or_default(), &items[1..]) {
            ("quote", operands) => operands.into(),
            ("quasiquote", [template]) => vec![self.template(template, scope)],
            ("lambda" | "λ", all @ [parameters, body @ ..]) => self.each(
                all,
                &self.inside(form, &[names_in(parameters), defined_in(body)].concat(), scope),
            ),
            ("define", all @ [header, body @ ..]) if header.name().is_none() => {
                let parameters = names_in(header).into_iter().skip(1).collect();
                self.each(all, &self.inside(form, &[parameters, defined_in(body)].concat(), scope))
            }
            ("let", [label, bindings, body @ ..]) if let Some(name) = label.symbol() => {
                let (mut parts, inner) =
                    self.binding_form(form, "let", Some(name), bindings, body, scope);
                parts.insert(0, self.form(label, &inner));
                parts
            }
            (word @ ("let" | "let*" | "letrec" | "letrec*" | "do"), [bindings, body @ ..]) => {
                self.binding_form(form, word, None, bindings, body, scope).0
            }
            ("case", [key, clauses @ ..]) => {
                let mut parts = vec![self.form(key, scope)];
                for clause in clauses {
                    let (data, body) =
                        clause.items().and_then(|it| it.split_at_checked(1)).unwrap_or_default();
                    parts.push(Syntax::list([data, &self.each(body, scope)].concat(), clause.span));
                }
                parts
            }
            (_, operands) => self.each(operands, scope),
        };
        [vec![head], rest].concat()
    }

    /// The bindings and the body of a `let` or one of its relations, and the scope of the body.
    fn binding_form(
        &mut self,
        form: &Syntax,
        keyword: &str,
        label: Option<Symbol>,
        bindings: &Syntax,
        body: &[Syntax],
        outer: &Scope,
    ) -> (Vec<Syntax>, Scope) {
        let bindings: Vec<&[Syntax]> =
            bindings.split_tail().0.iter().map(|it| it.split_tail().0).collect();
        let names: Vec<Symbol> =
            bindings.iter().filter_map(|it| it.first()?.symbol()).chain(label).collect();
        let mut inner =
            if keyword == "let*" { outer.clone() } else { self.inside(form, &names, outer) };

        let mut done = Vec::new();
        for binding in bindings {
            let [name, value, step @ ..] = binding else { continue };
            let value =
                self.form(value, if ["let", "do"].contains(&keyword) { outer } else { &inner });
            if keyword == "let*" {
                inner = self.inside(form, &Vec::from_iter(name.symbol()), &inner);
            }
            let parts = [vec![self.form(name, &inner), value], self.each(step, &inner)].concat();
            done.push(Syntax::list(parts, form.span));
        }

        let body = self.each(body, &self.inside(form, &defined_in(body), &inner));
        ([vec![Syntax::list(done, form.span)], body].concat(), inner)
    }

    /// In a quasiquotation, only what is unquoted is code.
    fn template(&mut self, form: &Syntax, scope: &Scope) -> Syntax {
        let Some(items) = form.items() else { return form.clone() };
        let is_code = |at: usize| {
            at > 0 && (items[at - 1].is("unquote") || items[at - 1].is("unquote-splicing"))
        };
        let part = |(at, item)| {
            if is_code(at) { self.form(item, scope) } else { deeper(|| self.template(item, scope)) }
        };
        Syntax::list(items.iter().enumerate().map(part).collect(), form.span)
    }
}
