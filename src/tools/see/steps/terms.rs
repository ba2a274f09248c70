//! Values as expressions. A list is quoted, and a procedure is a name or a `lambda`.

use std::slice::from_ref;

use super::Stepper;
use super::substitute::{Body, substitute};
use crate::language::expand::{Globals, Meaning, Use};
use crate::language::heap::{Kind, Value};
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::source::{Span, Symbol, deeper};

/// Pairs and procedures may be nested this deep.
const MAX_DEPTH: usize = 200;

pub fn name(spelling: &str) -> Syntax {
    Syntax::named(Symbol::new(spelling), Span::default())
}

pub fn list(items: Vec<Syntax>) -> Syntax {
    Syntax::list(items, Span::default())
}

/// `(keyword part ...)`.
pub fn form(keyword: &str, parts: &[Syntax]) -> Syntax {
    list([&[name(keyword)], parts].concat())
}

/// Forms with a scope of their own, for the definitions among them.
pub fn block(forms: &[Syntax]) -> Syntax {
    form("let", &[&[list(Vec::new())], forms].concat())
}

pub fn is_false(value: &Syntax) -> bool {
    match value.items() {
        Some([head, datum]) if head.is("quote") => matches!(datum.datum, Datum::Boolean(false)),
        _ => matches!(value.datum, Datum::Boolean(false)),
    }
}

/// The value that a definition gives: for `(define ((f a) b) ...)`, `(lambda (a) (lambda (b) ...))`.
pub fn defined_value(definition: &Syntax) -> Option<Syntax> {
    let [_, header, body @ ..] = definition.items()? else { return None };
    let mut header = header;
    let mut body = body.to_vec();
    while let ([inner, parameters @ ..], rest) = header.split_tail() {
        let parameters = match rest {
            Some(rest) => Syntax::dotted(parameters.into(), rest.clone(), header.span),
            None => list(parameters.into()),
        };
        body = vec![form("lambda", &[vec![parameters], body].concat())];
        header = inner;
    }
    if let [value] = &body[..] { Some(value.clone()) } else { None }
}

/// `(define (name parameter ...) body ...)`.
pub fn definition(name: Symbol, lambda: &Syntax) -> Syntax {
    let [_, parameters, body @ ..] = lambda.items().unwrap_or_default() else {
        return lambda.clone();
    };
    let header =
        Syntax::dotted(vec![Syntax::named(name, lambda.span)], parameters.clone(), lambda.span);
    form("define", &[&[header], body].concat())
}

/// The inner procedures that have been given names, in writing one value.
type Named = Vec<(Value, Symbol)>;

impl Stepper<'_> {
    /// `None` if it has no written form, as a stream or a circular list has not.
    pub(super) fn term_for(&mut self, value: Value) -> Option<Syntax> {
        self.term(value, &mut Named::new(), MAX_DEPTH)
    }

    /// The `lambda` that a procedure was made from, with the values of its environment written in.
    pub(super) fn lambda_for(&mut self, procedure: Value) -> Option<Syntax> {
        self.lambda(procedure, &mut Named::new(), MAX_DEPTH)
    }

    fn term(&mut self, value: Value, named: &mut Named, depth: usize) -> Option<Syntax> {
        let depth = depth.checked_sub(1)?;
        let heap = &self.session.heap;
        if value == Value::UNSPECIFIED {
            return Some(form("void", &[]));
        } else if heap.is_procedure(value) {
            return self.procedure(value, named, depth);
        } else if self.is_plain_data(value)? {
            return self.quoted(value);
        }

        let (maker, parts) = match (heap.items(value).ok()?, heap.pair(value)) {
            (Some(items), _) => ("list", items),
            (None, Some(pair)) => ("cons", pair.into()),
            _ => return None,
        };
        let parts: Option<Vec<Syntax>> =
            parts.into_iter().map(|it| deeper(|| self.term(it, named, depth))).collect();
        Some(form(maker, &parts?)).filter(|_| self.is_built_in(Symbol::new(maker)))
    }

    /// Whether `read` could give it. `None` if it is too large to write.
    fn is_plain_data(&self, value: Value) -> Option<bool> {
        let heap = &self.session.heap;
        let mut pending = vec![value];
        let mut room = super::MAX_TEXT;
        for _ in 0..2 * super::MAX_SIZE {
            let Some(part) = pending.pop() else { return Some(true) };
            // A big number has 32 bits in each field, which is about ten digits.
            let length = heap.fields_of(part, Kind::BigInteger).map(|digits| 10 * digits.len());
            room = room.checked_sub(
                length.or(heap.fields_of(part, Kind::String).map(<[Value]>::len)).unwrap_or(0),
            )?;
            let is_readable = matches!(heap.kind(part), None | Some(Kind::String | Kind::Vector))
                || heap.is_number(part);
            if !is_readable
                || heap.is_procedure(part)
                || [Value::UNSPECIFIED, Value::END_OF_FILE].contains(&part)
            {
                return Some(false);
            }
            pending.extend(heap.parts(part));
        }
        None
    }

    fn quoted(&self, value: Value) -> Option<Syntax> {
        let text = self.session.brief(value, usize::MAX - 8);
        let datum = crate::language::read::parse(&text, Span::default().source).ok()?.pop()?;
        let needs_quote = matches!(datum.datum, Datum::Name(_) | Datum::List(_) | Datum::Dotted(_));
        Some(if needs_quote { form("quote", &[datum]) } else { datum })
    }

    fn procedure(&mut self, procedure: Value, named: &mut Named, depth: usize) -> Option<Syntax> {
        let as_name = |name: Symbol| Some(Syntax::named(name, Span::default()));
        if let Some((_, name)) = named.iter().find(|(other, _)| *other == procedure) {
            return as_name(*name);
        }
        let session = &*self.session;
        let own_name = session.procedure_name(procedure);
        let span = session.lambda_of(procedure).map(|lambda| lambda.span);
        let is_ours = span.is_some_and(|span| Some(span.source) == self.last_source);

        match own_name {
            Some(name) if is_ours && self.local(name).is_some() => as_name(name),
            Some(name) if self.global(name) == Some(procedure) => as_name(name),
            // An inner procedure may call itself, so it needs a name.
            Some(name) if self.is_definition(&self.session.syntax_at(span?)?) => {
                let name = self.unused_name(name, named.iter().map(|it| it.1).collect());
                named.push((procedure, name));
                let lambda = self.lambda(procedure, named, depth)?;
                self.locals.push((name, lambda));
                as_name(name)
            }
            _ => self.lambda(procedure, named, depth),
        }
    }

    fn lambda(&mut self, procedure: Value, named: &mut Named, depth: usize) -> Option<Syntax> {
        let code = self.session.lambda_of(procedure)?.clone();
        let written = self.session.syntax_at(code.span)?;
        let outermost =
            if self.is_definition(&written) { defined_value(&written)? } else { written };

        // The procedures of a curried definition all have the same text.
        let parameters = match (code.required(), code.variadic) {
            (0, true) => code.block.variables[0].name.to_string(),
            _ => format!("({})", code.parameter_list()),
        };
        let mut nested = std::iter::successors(Some(&outermost), |lambda| lambda.items()?.get(2));
        let is_it = |lambda: &&Syntax| {
            super::is_lambda(lambda) && lambda.split_tail().0[1].to_string() == parameters
        };
        let lambda = nested.find(is_it)?;

        let captured = self.captured(self.session.heap.closure(procedure)?.environment);
        let variables: Vec<Symbol> = captured.iter().map(|(name, _)| *name).collect();
        let mut replacements = Vec::new();
        for name in Body::new(self.session, &variables, from_ref(lambda)).free_names() {
            match captured.iter().find(|(variable, _)| *variable == name) {
                Some((_, value)) => replacements
                    .push((name, deeper(|| self.term(value.if_assigned()?, named, depth))?)),
                None if name.text().starts_with('%') => return None,
                None => {}
            }
        }
        substitute(self.session, from_ref(lambda), &replacements).ok()?.pop()
    }

    fn is_definition(&mut self, form: &Syntax) -> bool {
        let keyword = form.split_tail().0.first().and_then(|head| self.keyword(head.symbol()?));
        matches!(keyword, Some(Meaning::Special(special)) if special.name == "define")
    }

    /// The special form or the macro that a name stands for, outside any `lambda`.
    pub(super) fn keyword(&mut self, name: Symbol) -> Option<Meaning> {
        self.session
            .keyword(Namespace::USER, name, Use::AtTopLevel)
            .filter(|_| self.local(name).is_none())
    }

    /// The variables that can be seen from a frame, with their values.
    fn captured(&self, mut frame: Value) -> Vec<(Symbol, Value)> {
        let heap = &self.session.heap;
        let mut captured: Vec<(Symbol, Value)> = Vec::new();
        while let Some(block) = self.session.block_of(frame) {
            for (variable, &value) in block.variables.iter().zip(heap.variables(frame)).rev() {
                if captured.iter().all(|(name, _)| *name != variable.name) {
                    captured.push((variable.name, value));
                }
            }
            frame = heap.enclosing_frame(frame);
        }
        captured
    }

    pub(super) fn global(&mut self, name: Symbol) -> Option<Value> {
        if self.session.cell_in(Namespace::USER, name).is_none() {
            // A predefined name gets its value when it is first mentioned.
            self.session
                .evaluate_in(&Syntax::named(name, Span::default()), Namespace::USER)
                .ok()?;
        }
        self.session.value_in(Namespace::USER, name)
    }

    pub(super) fn is_built_in(&self, name: Symbol) -> bool {
        !self.session.defines(Namespace::USER, name) && self.local(name).is_none()
    }
}
