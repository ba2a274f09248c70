//! The rules of the substitution model: which part of an expression is next, and what it becomes.

use super::substitute::{Body, Obstacle, mentions, substitute};
use super::terms::{block, defined_value, form, is_false, list};
use super::{Ending, Order, Stepper, is_lambda};
use crate::language::read::{Datum, Syntax};
use crate::language::source::{Span, Symbol, deeper};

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
                Some(name) if self.keyword(name).is_some() => {
                    self.special_form(term, name, &items[1..])
                }
                _ => self.combination(term, items),
            },
            _ => Ok(None),
        }
    }

    fn variable(&mut self, name: Symbol, term: &Syntax) -> Next {
        let is_procedure = self.local(name).is_some()
            || self.global(name).is_some_and(|value| self.session.heap.is_procedure(value));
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
                    true => by("the test is false", self.body(alternative)),
                    false => by("the test is true", consequent.clone()),
                }
            }
            ("when" | "unless", [test, forms @ ..]) => {
                first_evaluate!(self, test, at 1);
                let runs = is_false(test) == (&*keyword == "unless");
                by(
                    format!("the test is {}", !is_false(test)),
                    self.body(if runs { forms } else { &[] }),
                )
            }
            ("cond", clauses) => self.cond(clauses),

            ("and" | "or", []) => by("there is no test", boolean(&*keyword == "and")),
            ("begin", forms) if Body::new(self.session, &[], forms).defines_anything() => {
                by("these definitions have a scope of their own", block(forms))
            }
            ("and" | "or" | "begin", [only]) => by("the last one gives the value", only.clone()),
            ("and" | "or", [first, rest @ ..]) => {
                first_evaluate!(self, first, at 1);
                match is_false(first) == (&*keyword == "and") {
                    true => by("the first test decides", first.clone()),
                    false => by("on to the next test", form(&keyword, rest)),
                }
            }
            ("begin", [first, rest @ ..]) => {
                first_evaluate!(self, first, at 1);
                by("on to the next expression", self.body(rest))
            }

            ("let", [label, bindings, forms @ ..]) if let Some(name) = label.symbol() => {
                self.named_let(term, name, bindings, forms)
            }
            ("let", [bindings, forms @ ..]) if bindings.split_tail().0.is_empty() => {
                self.block(term, forms)
            }
            ("let" | "let*", [bindings, forms @ ..]) => {
                self.let_form(term, &keyword, bindings.split_tail().0, forms)
            }
            ("letrec" | "letrec*", [bindings, forms @ ..]) => {
                let definitions =
                    bindings.split_tail().0.iter().map(|it| form("define", it.split_tail().0));
                let forms: Vec<Syntax> = definitions.chain([self.body(forms)]).collect();
                by("letrec is definitions", self.body(&forms))
            }
            _ => self.in_one_step(term, &keyword),
        }
    }

    fn cond(&mut self, clauses: &[Syntax]) -> Next {
        let Some(([test, forms @ ..], others)) =
            clauses.split_first().map(|(it, others)| (it.split_tail().0, others))
        else {
            return by("no clause applies", self.body(&[]));
        };
        if test.is("else") {
            return by("the else clause", self.body(forms));
        }
        first_evaluate!(self, test, at 1, 0);
        match forms {
            _ if is_false(test) => by("the first test is false", form("cond", others)),
            [] => by("the first test is true", test.clone()),
            [arrow, receiver] if arrow.is("=>") => {
                by("the first test is true", list(vec![receiver.clone(), test.clone()]))
            }
            _ => by("the first test is true", self.body(forms)),
        }
    }

    fn let_form(
        &mut self,
        term: &Syntax,
        keyword: &str,
        bindings: &[Syntax],
        forms: &[Syntax],
    ) -> Next {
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
        let rest = match later {
            [] => forms.into(),
            _ => vec![form("let*", &[&[list(later.into())], forms].concat())],
        };
        self.by_substituting(term, &rest, &replacements)
    }

    fn by_substituting(
        &mut self,
        term: &Syntax,
        forms: &[Syntax],
        replacements: &[(Symbol, Syntax)],
    ) -> Next {
        let names: Vec<String> = replacements.iter().map(|(name, _)| name.to_string()).collect();
        match substitute(self.session, forms, replacements) {
            Ok(forms) => by(format!("substitute for {}", names.join(", ")), self.body(&forms)),
            Err(obstacle) => self.around(obstacle, term, "this body"),
        }
    }

    /// What to do with a term whose variables cannot be replaced.
    pub(super) fn around(&mut self, obstacle: Obstacle, term: &Syntax, what: &str) -> Next {
        match obstacle {
            Obstacle::Assigned => Err(Ending::Changes("set!".into())),
            Obstacle::Macro => self.in_one_step(term, &format!("{what}, which uses a macro")),
        }
    }

    /// Several expressions as one.
    pub(super) fn body(&mut self, forms: &[Syntax]) -> Syntax {
        match forms {
            [] => form("void", &[]),
            _ if Body::new(self.session, &[], forms).defines_anything() => block(forms),
            [only] => only.clone(),
            _ => form("begin", forms),
        }
    }

    fn named_let(
        &mut self,
        term: &Syntax,
        label: Symbol,
        bindings: &Syntax,
        forms: &[Syntax],
    ) -> Next {
        let column = |at: usize| {
            bindings.split_tail().0.iter().filter_map(|it| it.items()?.get(at).cloned()).collect()
        };
        let lambda = form("lambda", &[&[list(column(0))], forms].concat());
        let new = self.name_to_lift(label, &lambda, 1, Vec::new());
        let itself = Syntax::named(new, Span::default());

        match substitute(self.session, &[lambda], &[(label, itself.clone())]) {
            Ok(mut renamed) => self.locals.push((new, renamed.remove(0))),
            Err(obstacle) => return self.around(obstacle, term, "this loop"),
        }
        by(format!("{new} is a procedure"), list([vec![itself], column(1)].concat()))
    }

    /// A body with definitions. Values are substituted, and procedures lifted out of the expression.
    fn block(&mut self, term: &Syntax, forms: &[Syntax]) -> Next {
        let body = Body::new(self.session, &[], forms);
        let with_value = |(at, name): (usize, Symbol)| Some((at, name, defined_value(&forms[at])?));
        let definitions =
            body.definitions().and_then(|all| all.into_iter().map(with_value).collect());
        let definitions: Vec<(usize, Symbol, Syntax)> = match definitions {
            Some(definitions) => definitions,
            None => return self.in_one_step(term, "this body"),
        };
        if definitions.is_empty() {
            return by("there is nothing to bind", self.body(forms));
        }
        let names: Vec<Symbol> = definitions.iter().map(|it| it.1).collect();
        let uses = |at: usize, names: &[Symbol]| {
            body.free_names_in(at).iter().any(|it| names.contains(it))
        };

        // A procedure can be lifted out unless it leads to a value that is still to be computed.
        let mut waiting: Vec<Symbol> =
            definitions.iter().filter(|it| !is_lambda(&it.2)).map(|it| it.1).collect();
        while let Some(next) =
            definitions.iter().find(|it| !waiting.contains(&it.1) && uses(it.0, &waiting))
        {
            waiting.push(next.1);
        }
        let ready: Vec<(usize, Symbol)> = definitions
            .iter()
            .filter(|it| !waiting.contains(&it.1))
            .map(|it| (it.0, it.1))
            .collect();
        if !ready.is_empty() {
            return self.lift(term, &body, &ready);
        }

        // What is put into this body must not be captured by its names.
        if let Some(&name) = names.iter().find(|&&name| self.has_outer_meaning(name)) {
            return match body.renamed(&[(name, self.unused_name(name, Vec::new()))]) {
                Ok(forms) => {
                    by(format!("rename {name}, which has another meaning outside"), block(&forms))
                }
                Err(obstacle) => self.around(obstacle, term, "this body"),
            };
        }

        let Some((at, name, value)) =
            definitions.iter().find(|it| !is_lambda(&it.2) && !uses(it.0, &names))
        else {
            return self.in_one_step(term, "this body, whose values need each other");
        };
        if self.order == Order::Applicative {
            first_evaluate!(self, value, at at + 2, 2);
        }
        self.by_substituting(
            term,
            &[&forms[..*at], &forms[at + 1..]].concat(),
            &[(*name, value.clone())],
        )
    }

    /// `ready` has the index and the name of each procedure.
    fn lift(&mut self, term: &Syntax, body: &Body, ready: &[(usize, Symbol)]) -> Next {
        let mut renames: Vec<(Symbol, Symbol)> = Vec::new();
        for &(_, name) in ready {
            let taken = renames.iter().map(|(_, new)| *new).collect();
            renames.push((name, self.name_to_lift(name, term, 0, taken)));
        }
        let forms = match body.renamed(&renames) {
            Ok(forms) => forms,
            Err(obstacle) => return self.around(obstacle, term, "this body"),
        };

        let mut rest = Vec::new();
        for (at, form) in forms.into_iter().enumerate() {
            match ready.iter().position(|it| it.0 == at).zip(defined_value(&form)) {
                Some((which, lambda)) => self.locals.push((renames[which].1, lambda)),
                None => rest.push(form),
            }
        }
        let names: Vec<String> = renames.iter().map(|(_, new)| new.to_string()).collect();
        by(format!("define {}", names.join(", ")), self.body(&rest))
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
