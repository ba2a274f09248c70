//! The rules of the substitution model: which part of an expression is next, and what it becomes.

use super::substitute::{free_names, mentions, substitute};
use super::terms::{defined_value, form, is_false, list};
use super::{Ending, Order, Stepper, is_lambda};
use crate::read::{Datum, Namespace, Syntax};
use crate::source::{Span, Symbol, deeper};

pub struct Rewrite {
    /// The way down to the part that changes, innermost index first.
    pub path: Vec<usize>,
    pub becomes: Syntax,
    pub rule: String,
    pub call: Option<Call>,
}

pub struct Call {
    pub name: String,
    pub is_built_in: bool,
}

/// `None` for a value.
pub type Next = Result<Option<Rewrite>, Ending>;

pub fn by(rule: impl Into<String>, becomes: Syntax) -> Next {
    Ok(Some(Rewrite { path: Vec::new(), becomes, rule: rule.into(), call: None }))
}

/// Several expressions as one.
pub fn body(forms: &[Syntax]) -> Syntax {
    match forms {
        _ if forms.iter().any(|form| form.starts_with("define")) => {
            form("let", &[&[list(Vec::new())], forms].concat())
        }
        [] => form("void", &[]),
        [only] => only.clone(),
        _ => form("begin", forms),
    }
}

fn boolean(truth: bool) -> Syntax {
    Syntax::new(Datum::Boolean(truth), Span::default())
}

/// Returns with the next rewriting in the part of a term that some indexes lead to, if it has one.
macro_rules! first_evaluate {
    ($stepper:ident, $part:expr, at $($index:expr),+) => {
        if let Some(mut rewrite) = deeper(|| $stepper.next($part))? {
            rewrite.path.extend([$($index),+].into_iter().rev());
            return Ok(Some(rewrite));
        }
    };
}

impl Stepper<'_> {
    pub(super) fn next(&mut self, term: &Syntax) -> Next {
        match &term.datum {
            Datum::Name(name) => self.variable(name.symbol, term),
            Datum::List(items) if !items.is_empty() => match items[0].symbol() {
                Some(name) if self.is_keyword(name) => self.special_form(term, name, &items[1..]),
                _ => self.combination(term, items),
            },
            _ => Ok(None),
        }
    }

    fn is_keyword(&mut self, name: Symbol) -> bool {
        self.local(name).is_none()
            && self.global(name).is_none()
            && self.session.cell_in(Namespace::USER, name).is_none()
    }

    fn variable(&mut self, name: Symbol, term: &Syntax) -> Next {
        let is_procedure = self.local(name).is_some()
            || self.global(name).is_some_and(|value| self.session.runtime.heap.is_procedure(value));
        if is_procedure {
            Ok(None)
        } else {
            by(format!("the value of {name}"), self.evaluate(term)?)
        }
    }

    fn combination(&mut self, term: &Syntax, items: &[Syntax]) -> Next {
        first_evaluate!(self, &items[0], at 0);
        let lambda = self.compound(&items[0]);
        if self.order == Order::Applicative || lambda.is_none() {
            for (index, operand) in items.iter().enumerate().skip(1) {
                first_evaluate!(self, operand, at index);
            }
        }
        self.apply(term, lambda)
    }

    fn special_form(&mut self, term: &Syntax, keyword: Symbol, operands: &[Syntax]) -> Next {
        let keyword = keyword.text();
        match (&*keyword, operands) {
            _ if !self.is_built_in(Symbol::new(&keyword)) => self.in_one_step(term, &keyword),
            ("quote" | "lambda" | "λ", _) => Ok(None),
            ("if", [test, consequent, alternative @ ..]) => {
                first_evaluate!(self, test, at 1);
                match is_false(test) {
                    true => by("the test is false", body(alternative)),
                    false => by("the test is true", consequent.clone()),
                }
            }
            ("when" | "unless", [test, forms @ ..]) => {
                first_evaluate!(self, test, at 1);
                let runs = is_false(test) == (&*keyword == "unless");
                by(format!("the test is {}", !is_false(test)), body(if runs { forms } else { &[] }))
            }
            ("cond", clauses) => self.cond(clauses),

            ("and" | "or", []) => by("there is no test", boolean(&*keyword == "and")),
            ("and" | "or" | "begin", [only]) => by("the last one gives the value", only.clone()),
            ("and" | "or", [first, rest @ ..]) => {
                first_evaluate!(self, first, at 1);
                match is_false(first) == (&*keyword == "and") {
                    true => by("the first test decides", first.clone()),
                    false => by("on to the next test", form(&keyword, rest)),
                }
            }
            ("begin", [first, rest @ ..]) if !first.starts_with("define") => {
                first_evaluate!(self, first, at 1);
                by("on to the next expression", body(rest))
            }

            ("let", [label, bindings, forms @ ..]) if let Some(name) = label.symbol() => {
                self.named_let(name, bindings, forms)
            }
            ("let", [bindings, forms @ ..]) if bindings.split_tail().0.is_empty() => {
                self.block(term, forms)
            }
            ("let" | "let*", [bindings, forms @ ..]) => {
                self.let_form(&keyword, bindings.split_tail().0, forms)
            }
            ("letrec" | "letrec*", [bindings, forms @ ..]) => {
                let definitions =
                    bindings.split_tail().0.iter().map(|it| form("define", it.split_tail().0));
                by(
                    "letrec is definitions",
                    body(&definitions.chain([body(forms)]).collect::<Vec<_>>()),
                )
            }
            _ => self.in_one_step(term, &keyword),
        }
    }

    fn cond(&mut self, clauses: &[Syntax]) -> Next {
        let Some(([test, forms @ ..], others)) =
            clauses.split_first().map(|(it, others)| (it.split_tail().0, others))
        else {
            return by("no clause applies", body(&[]));
        };
        if test.is("else") {
            return by("the else clause", body(forms));
        }
        first_evaluate!(self, test, at 1, 0);
        match forms {
            _ if is_false(test) => by("the first test is false", form("cond", others)),
            [] => by("the first test is true", test.clone()),
            [arrow, receiver] if arrow.is("=>") => {
                by("the first test is true", list(vec![receiver.clone(), test.clone()]))
            }
            _ => by("the first test is true", body(forms)),
        }
    }

    fn let_form(&mut self, keyword: &str, bindings: &[Syntax], forms: &[Syntax]) -> Next {
        let (now, later) = bindings.split_at(if keyword == "let*" {
            bindings.len().min(1)
        } else {
            bindings.len()
        });
        let mut replacements = Vec::new();
        for (index, binding) in now.iter().enumerate() {
            let [name, value] = binding.split_tail().0 else { continue };
            if self.order == Order::Applicative {
                first_evaluate!(self, value, at 1, index, 1);
            }
            replacements.extend(name.symbol().map(|name| (name, value.clone())));
        }

        let rest = if later.is_empty() {
            body(forms)
        } else {
            form("let*", &[&[list(later.into())], forms].concat())
        };
        by(substituting(&replacements), substitute(&rest, replacements))
    }

    fn named_let(&mut self, label: Symbol, bindings: &Syntax, forms: &[Syntax]) -> Next {
        let column = |at: usize| {
            bindings.split_tail().0.iter().filter_map(|it| it.items()?.get(at).cloned()).collect()
        };
        let lambda = form("lambda", &[&[list(column(0))], forms].concat());
        let new = self.name_to_lift(label, &lambda, 1, Vec::new());
        let itself = Syntax::named(new, Span::default());

        self.locals.push((new, substitute(&lambda, vec![(label, itself.clone())])));
        by(format!("{new} is a procedure"), list([vec![itself], column(1)].concat()))
    }

    /// A body with definitions. Values are substituted, and procedures lifted out of the expression.
    fn block(&mut self, term: &Syntax, forms: &[Syntax]) -> Next {
        let definition = |(at, form): (usize, &Syntax)| {
            Some((
                at,
                form.defined_name().filter(|_| form.starts_with("define"))?,
                defined_value(form)?,
            ))
        };
        let definitions: Vec<(usize, Symbol, Syntax)> =
            forms.iter().enumerate().filter_map(definition).collect();
        let names: Vec<Symbol> = definitions.iter().map(|it| it.1).collect();
        let is_unusual = forms.iter().filter_map(Syntax::defined_name).count() > names.len();
        if is_unusual || (1..names.len()).any(|at| names[..at].contains(&names[at])) {
            return self.in_one_step(term, "this body");
        } else if definitions.is_empty() {
            return by("there is nothing to bind", body(forms));
        }

        // A procedure can be lifted out unless it leads to a value that is still to be computed.
        let mut waiting: Vec<Symbol> =
            definitions.iter().filter(|it| !is_lambda(&it.2)).map(|it| it.1).collect();
        let uses = |value: &Syntax, names: &[Symbol]| {
            free_names(value).iter().any(|name| names.contains(name))
        };
        while let Some(next) =
            definitions.iter().find(|it| !waiting.contains(&it.1) && uses(&it.2, &waiting))
        {
            waiting.push(next.1);
        }
        let ready: Vec<_> = definitions.iter().filter(|it| !waiting.contains(&it.1)).collect();
        if !ready.is_empty() {
            return self.lift(term, forms, &ready);
        }

        // What is put into this body must not be captured by its names.
        if let Some(&name) = names.iter().find(|&&name| self.has_outer_meaning(name)) {
            let new = Syntax::named(self.unused_name(name, Vec::new()), Span::default());
            let renamed = substitute(&list(forms.into()), vec![(name, new)]);
            return by(
                format!("rename {name}, which has another meaning outside"),
                body(renamed.split_tail().0),
            );
        }
        let Some((at, name, value)) =
            definitions.iter().find(|it| !is_lambda(&it.2) && !uses(&it.2, &names))
        else {
            return self.in_one_step(term, "this body, whose values need each other");
        };
        if self.order == Order::Applicative {
            first_evaluate!(self, value, at at + 2, 2);
        }
        let replacements = vec![(*name, value.clone())];
        by(
            substituting(&replacements),
            substitute(&body(&[&forms[..*at], &forms[at + 1..]].concat()), replacements),
        )
    }

    fn lift(
        &mut self,
        block: &Syntax,
        forms: &[Syntax],
        ready: &[&(usize, Symbol, Syntax)],
    ) -> Next {
        let mut new_names: Vec<Symbol> = Vec::new();
        for (_, name, _) in ready {
            new_names.push(self.name_to_lift(*name, block, 0, new_names.clone()));
        }
        let as_term = |name: &Symbol| Syntax::named(*name, Span::default());
        let renames: Vec<(Symbol, Syntax)> =
            ready.iter().map(|it| it.1).zip(new_names.iter().map(as_term)).collect();
        for (&name, (_, _, lambda)) in new_names.iter().zip(ready) {
            self.locals.push((name, substitute(lambda, renames.clone())));
        }

        let is_left = |(at, _): &(usize, &Syntax)| ready.iter().all(|it| it.0 != *at);
        let rest: Vec<Syntax> =
            forms.iter().enumerate().filter(is_left).map(|(_, form)| form.clone()).collect();
        let names: Vec<String> = new_names.iter().map(Symbol::to_string).collect();
        by(format!("define {}", names.join(", ")), substitute(&body(&rest), renames))
    }

    /// A procedure keeps its name if nothing outside `inside` has it, but for `more` mentions.
    fn name_to_lift(
        &self,
        name: Symbol,
        inside: &Syntax,
        more: usize,
        taken: Vec<Symbol>,
    ) -> Symbol {
        let count = |form: &Syntax| form.parts().filter(|part| part.symbol() == Some(name)).count();
        let is_elsewhere = count(&self.term) > count(inside) + more
            || self.locals.iter().any(|it| mentions(&it.1, name));
        if is_elsewhere || self.has_outer_meaning(name) {
            self.unused_name(name, taken)
        } else {
            name
        }
    }
}

pub fn substituting(replacements: &[(Symbol, Syntax)]) -> String {
    let names: Vec<String> = replacements.iter().map(|(name, _)| name.to_string()).collect();
    format!("substitute for {}", names.join(", "))
}
