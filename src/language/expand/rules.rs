//! `syntax-rules`. Each use of a macro renames the names that its template inserts, which
//! keeps them apart from the names around the use.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::binding::{bindings, leave};
use super::core::{Expr, Kind};
use super::form::Form;
use super::outline::Defined;
use super::{Expander, MAX_EXPANSION, Meaning};
use crate::language::read::{Datum, Home, Name, Namespace, Syntax};
use crate::language::source::{Diagnostic, Result, Span, Symbol};

pub struct Macro {
    ellipsis: Symbol,
    literals: Vec<Name>,
    /// Patterns, without their keyword, and templates.
    rules: Vec<(Syntax, Syntax)>,
    home: Home,
}

#[derive(Clone)]
enum Match {
    One(Syntax),
    Many(Rc<[Match]>),
}

type Matches = FxHashMap<Name, Match>;

pub(super) fn define_syntax(expander: &mut Expander, form: Form) -> Result<Expr> {
    let [name, rules] = form.operands else { return Err(form.malformed()) };
    let name = name.name().ok_or_else(|| form.fault("needs a name here", name.span))?;
    let depth = expander.scopes.len();
    let rules = Macro::new(expander, form, rules, depth)?;
    expander.note_definition(name.symbol, form.span, Defined::Macro);
    match depth {
        0 => expander.globals.define_macro(expander.namespace, name.symbol, rules),
        _ => expander.bind(name, Meaning::Macro(rules)),
    }
    Ok(Expr::new(Kind::Unspecified, form.span))
}

/// This expands `letrec-syntax` too.
pub(super) fn let_syntax(expander: &mut Expander, form: Form) -> Result<Expr> {
    if expander.scopes.is_empty() && expander.splices(form) {
        let (macros, body) = expander.local_macros(form)?;
        return expander.with_macros(&macros, |this| this.sequence(body, form.span));
    }
    let (bindings, body) = bindings(form, form.operands)?;
    let depth = expander.scopes.len() + usize::from(form.special.name == "letrec-syntax");
    expander.open_scope();
    for binding in bindings {
        let rules = Macro::new(expander, form, binding.value, depth)?;
        expander.bind(binding.name, Meaning::Macro(rules));
    }
    let body = expander.whole_body(form, body)?;
    Ok(leave(expander, form, Vec::new(), body))
}

pub(super) type LocalMacros = Vec<(Name, Rc<Macro>)>;

impl Expander<'_> {
    /// The macros and the body of a `let-syntax` that has no scope of its own.
    pub(super) fn local_macros<'f>(&self, form: Form<'f>) -> Result<(LocalMacros, &'f [Syntax])> {
        let (bindings, body) = bindings(form, form.operands)?;
        let macros = bindings.iter().map(|binding| {
            Ok((binding.name.clone(), Macro::new(self, form, binding.value, self.scopes.len())?))
        });
        Ok((macros.collect::<Result<_>>()?, body))
    }

    pub(super) fn with_macros<T>(
        &mut self,
        macros: &LocalMacros,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        for (name, rules) in macros {
            let meaning = (self.scopes.len(), Meaning::Macro(rules.clone()));
            self.locals.entry(name.clone()).or_default().push(meaning);
        }
        let result = crate::language::source::deeper(|| inside(self));
        for (name, rules) in macros {
            let is_it =
                |meaning: &Meaning| matches!(meaning, Meaning::Macro(it) if Rc::ptr_eq(it, rules));
            self.locals.entry(name.clone()).or_default().retain(|(_, meaning)| !is_it(meaning));
        }
        result
    }
}

fn without_keyword(form: &Syntax) -> Option<Syntax> {
    let (items, tail) = form.split_tail();
    Some(rebuild(items.get(1..)?.to_vec(), tail.cloned(), form.span))
}

fn rebuild(items: Vec<Syntax>, tail: Option<Syntax>, span: Span) -> Syntax {
    match tail {
        Some(tail) => Syntax::dotted(items, tail, span),
        None => Syntax::list(items, span),
    }
}

impl Macro {
    fn new(
        expander: &Expander,
        form: Form,
        specification: &Syntax,
        depth: usize,
    ) -> Result<Rc<Macro>> {
        let home = Home { namespace: expander.namespace, depth };
        let dots = Symbol::new("...");
        let needs =
            |what: &str, part: &Syntax| form.fault(&format!("needs {what} here"), part.span);
        let (ellipsis, parts) = match specification.items() {
            Some([keyword, parts @ ..]) if keyword.is("syntax-rules") => {
                match parts.first().and_then(Syntax::symbol) {
                    Some(ellipsis) => (ellipsis, &parts[1..]),
                    // A local variable called `...` hides the ellipsis.
                    None if expander.local(&Name::plain(dots), depth).is_ok() => {
                        (Symbol::uninterned("..."), parts)
                    }
                    None => (dots, parts),
                }
            }
            _ => return Err(needs("`syntax-rules`, the one kind of macro,", specification)),
        };

        let literals = parts
            .first()
            .and_then(Syntax::items)
            .ok_or_else(|| needs("a list of literals", specification))?;

        let rule = |rule: &Syntax| match rule.items() {
            Some([pattern, template]) => Some((without_keyword(pattern)?, template.clone())),
            _ => None,
        };

        let rules = parts[1..]
            .iter()
            .map(|part| rule(part).ok_or_else(|| needs("(pattern template)", part)));
        let literals = literals.iter().filter_map(Syntax::name).cloned().collect();
        Ok(Rc::new(Macro { ellipsis, literals, rules: rules.collect::<Result<_>>()?, home }))
    }

    fn is_ellipsis(&self, form: &Syntax) -> bool {
        form.symbol() == Some(self.ellipsis)
    }
}

/// One use of a macro.
struct Transcription<'a> {
    rules: &'a Macro,
    renamed: FxHashMap<Name, Name>,
    span: Span,
}

impl Expander<'_> {
    pub(super) fn apply_macro(&mut self, rules: &Macro, form: &Syntax) -> Result<Syntax> {
        let operands = without_keyword(form).unwrap_or_else(|| form.clone());
        self.expansion += operands.split_tail().0.len();
        for (pattern, template) in &rules.rules {
            let mut matches = Matches::default();
            self.expansion += 1;
            if self.matches(rules, pattern, &operands, &mut matches)? {
                let mut this_use =
                    Transcription { rules, renamed: FxHashMap::default(), span: form.span };
                return self.transcribe(&mut this_use, template, &matches, true);
            }
        }

        let keyword =
            form.split_tail().0.first().and_then(Syntax::symbol).unwrap_or(rules.ellipsis);
        let message = match keyword.text().starts_with('%') {
            // A helper of the library's, which the user did not write.
            true => "a part of this form is not written as it should be".into(),
            false => format!("this does not match any way of writing `{keyword}`"),
        };
        Err(Diagnostic::syntax(message, form.span))
    }

    fn matches(
        &mut self,
        rules: &Macro,
        pattern: &Syntax,
        form: &Syntax,
        found: &mut Matches,
    ) -> Result<bool> {
        self.nested(form.span, |this| match (&pattern.datum, &form.datum) {
            (Datum::Name(literal), _) if rules.literals.contains(literal) => {
                Ok(form.name().is_some_and(|name| this.is_same(name, literal, rules.home)))
            }
            (Datum::Name(_), _) if pattern.is("_") => Ok(true),
            (Datum::Name(variable), _) => {
                found.insert(variable.clone(), Match::One(form.clone()));
                Ok(true)
            }
            (Datum::List(_) | Datum::Dotted(_), _) => {
                this.matches_items(rules, pattern.split_tail(), form.split_tail(), form.span, found)
            }
            (Datum::Vector(patterns), Datum::Vector(forms)) => {
                this.matches_items(rules, (patterns, None), (forms, None), form.span, found)
            }
            (Datum::Boolean(a), Datum::Boolean(b)) => Ok(a == b),
            (Datum::Number(a), Datum::Number(b)) => Ok(a == b),
            (Datum::Char(a), Datum::Char(b)) => Ok(a == b),
            (Datum::String(a), Datum::String(b)) => Ok(a == b),
            _ => Ok(false),
        })
    }

    /// Whether a name at a macro's use means what one of its literals does.
    fn is_same(&self, name: &Name, literal: &Name, home: Home) -> bool {
        match (self.local(name, usize::MAX), self.local(literal, home.depth)) {
            (Ok(Meaning::Local(a)), Ok(Meaning::Local(b))) => Rc::ptr_eq(&a, &b),
            (Ok(_), _) | (_, Ok(_)) => false,
            _ => name.symbol == literal.symbol,
        }
    }

    fn matches_items(
        &mut self,
        rules: &Macro,
        (patterns, tail_pattern): (&[Syntax], Option<&Syntax>),
        (forms, tail): (&[Syntax], Option<&Syntax>),
        span: Span,
        found: &mut Matches,
    ) -> Result<bool> {
        let repeated = patterns.iter().skip(1).position(|pattern| rules.is_ellipsis(pattern));
        let fixed = patterns.len() - if repeated.is_some() { 2 } else { 0 };
        let Some(spare) = forms.len().checked_sub(fixed) else { return Ok(false) };
        let mut forms = forms.iter();

        for (index, pattern) in patterns.iter().enumerate() {
            if repeated == Some(index) {
                if !self.matches_each(rules, pattern, forms.by_ref().take(spare), found)? {
                    return Ok(false);
                }
            } else if repeated.is_none_or(|at| index != at + 1)
                && let Some(form) = forms.next()
                && !self.matches(rules, pattern, form, found)?
            {
                return Ok(false);
            }
        }

        let Some(tail_pattern) = tail_pattern else {
            return Ok(forms.len() == 0 && tail.is_none());
        };
        self.expansion += forms.len();
        self.matches(
            rules,
            tail_pattern,
            &rebuild(forms.cloned().collect(), tail.cloned(), span),
            found,
        )
    }

    /// Matches `pattern ...`.
    fn matches_each<'s>(
        &mut self,
        rules: &Macro,
        pattern: &Syntax,
        forms: impl Iterator<Item = &'s Syntax>,
        found: &mut Matches,
    ) -> Result<bool> {
        let is_variable = |name: &&Name| {
            name.symbol != rules.ellipsis && !rules.literals.contains(name) && !name.symbol.is("_")
        };
        let mut columns: FxHashMap<&Name, Vec<Match>> = names_in(pattern)
            .into_iter()
            .filter(is_variable)
            .map(|name| (name, Vec::new()))
            .collect();

        let mut row = Matches::default();
        for form in forms {
            if !self.matches(rules, pattern, form, &mut row)? {
                return Ok(false);
            }
            columns.iter_mut().for_each(|(name, column)| column.extend(row.remove(*name)));
        }

        found.extend(
            columns.into_iter().map(|(name, column)| (name.clone(), Match::Many(column.into()))),
        );
        Ok(true)
    }

    /// `repeats` is false inside `(... template)`, where an ellipsis stands for itself.
    fn transcribe(
        &mut self,
        this_use: &mut Transcription,
        template: &Syntax,
        found: &Matches,
        repeats: bool,
    ) -> Result<Syntax> {
        let rules = this_use.rules;
        // The library's text is never shown, so its macros blame their use.
        let span =
            if rules.home.namespace == Namespace::LIBRARY { this_use.span } else { template.span };

        self.nested(this_use.span, |this| match (&template.datum, template.split_tail()) {
            (Datum::Name(name), _) => match found.get(name) {
                Some(Match::One(form)) => Ok(form.clone()),
                Some(Match::Many(_)) => Err(Diagnostic::syntax(
                    format!("`{}` needs `...` after it here", name.symbol),
                    span,
                )),
                None => {
                    let renamed = this_use
                        .renamed
                        .entry(name.clone())
                        .or_insert_with(|| name.renamed(rules.home));
                    Ok(Syntax::new(Datum::Name(renamed.clone()), span))
                }
            },
            (Datum::Vector(items), _) => Ok(Syntax::new(
                Datum::Vector(this.transcribe_items(this_use, items, found, repeats)?.into()),
                span,
            )),
            (_, ([], _)) => Ok(Syntax::new(template.datum.clone(), span)),
            (_, ([escape, inside], None)) if repeats && rules.is_ellipsis(escape) => {
                this.transcribe(this_use, inside, found, false)
            }
            (_, (items, tail)) => {
                let items = this.transcribe_items(this_use, items, found, repeats)?;
                let tail =
                    tail.map(|tail| this.transcribe(this_use, tail, found, repeats)).transpose()?;
                this.expansion += tail.as_ref().map_or(0, |tail| tail.split_tail().0.len());
                Ok(rebuild(items, tail, span))
            }
        })
    }

    fn transcribe_items(
        &mut self,
        this_use: &mut Transcription,
        mut templates: &[Syntax],
        found: &Matches,
        repeats: bool,
    ) -> Result<Vec<Syntax>> {
        let mut items = Vec::new();
        while let [template, rest @ ..] = templates {
            let ellipses =
                rest.iter().take_while(|next| repeats && this_use.rules.is_ellipsis(next)).count();
            match ellipses {
                0 => items.push(self.transcribe(this_use, template, found, repeats)?),
                _ => self.repeat(this_use, template, found, ellipses, &mut items)?,
            }
            templates = &rest[ellipses..];
        }
        Ok(items)
    }

    fn repeat(
        &mut self,
        this_use: &mut Transcription,
        template: &Syntax,
        found: &Matches,
        ellipses: usize,
        items: &mut Vec<Syntax>,
    ) -> Result<()> {
        let column = |name: &Name| match found.get(name)? {
            Match::Many(column) => Some((name.clone(), column)),
            Match::One(_) => None,
        };

        let columns: Vec<(Name, &Rc<[Match]>)> =
            names_in(template).into_iter().filter_map(column).collect();
        let rows = columns.iter().map(|(_, column)| column.len()).min();
        let rows = rows.ok_or_else(|| {
            Diagnostic::syntax("nothing here repeats, so `...` cannot follow it", template.span)
        })?;
        let mut row = found.clone();

        (0..rows).try_for_each(|index| {
            row.extend(columns.iter().map(|(name, column)| (name.clone(), column[index].clone())));
            match ellipses {
                1 => self.transcribe(this_use, template, &row, true).map(|item| items.push(item)),
                _ => self.nested(this_use.span, |this| {
                    this.repeat(this_use, template, &row, ellipses - 1, items)
                }),
            }
        })
    }
}

fn names_in(form: &Syntax) -> Vec<&Name> {
    let mut names = Vec::new();
    let mut pending = vec![form];
    // A macro can build a template that shares its parts, and is vast when walked.
    for _ in 0..MAX_EXPANSION {
        match pending.pop().map(|form| &form.datum) {
            Some(Datum::Name(name)) => names.push(name),
            Some(Datum::List(items) | Datum::Dotted(items) | Datum::Vector(items)) => {
                pending.extend(items.iter())
            }
            Some(_) => {}
            None => break,
        }
    }
    names
}
