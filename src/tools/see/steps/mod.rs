//! The substitution model (section 1.1.5): an expression, rewritten one part at a time.
//!
//! It works on syntax, so the student's `cond` and `let` stay as they wrote them. Every line has
//! the value of the first. An inner procedure is lifted out of the expression, and is then one of
//! the `locals` for as long as the expression leads to it.

mod apply;
mod rules;
mod substitute;
mod terms;
mod truth;

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::interpreter::{Session, library};
use crate::language::expand::SPECIAL_FORMS;
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::runtime::Outside;
use crate::language::source::{Diagnostic, Result, SourceId, Symbol, deeper};
use rules::Rewrite;
use substitute::{free_names, fresh, mentions};

const MAX_LINES: usize = 400;
/// These limit the number of parts in one expression, and in all of them together.
const MAX_SIZE: usize = 10_000;
const MAX_WORK: usize = 2_000_000;
/// This limits the bytes of one expression, since a number or a string is one part, however long it
/// is.
const MAX_TEXT: usize = 100_000;

/// The special forms in which the lines are written. They must mean what they usually do.
const NOTATION: [&str; 6] = ["lambda", "λ", "quote", "let", "begin", "define"];

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Applicative,
    Normal,
}

pub struct Line {
    /// The definitions of the inner procedures that are new on this line.
    pub definitions: Vec<String>,
    pub text: String,
    /// The text with every inner procedure that it needs, so that it can be evaluated alone.
    pub whole: String,
    /// The part that is about to be rewritten, and why.
    pub next: Option<(Range<usize>, String)>,
}

pub enum Ending {
    Value,
    /// It has come back to an earlier line.
    Repeats,
    TooLong,
    TooLarge,
    /// It has come to this form or procedure, which changes something.
    Changes(String),
    /// It has read the clock or the input.
    Reads(Outside),
    /// It asks whether two things that are written alike are the same object.
    Sameness,
    /// A value, shown here, has no expression.
    Unwritable(String),
    Failed(Box<Diagnostic>),
}

pub struct Run {
    pub lines: Vec<Line>,
    /// How many more there were, just before the last.
    pub left_out: usize,
    /// They are in the order of their first application.
    pub calls: Vec<(String, u64)>,
    pub ending: Ending,
}

struct Stepper<'a> {
    session: &'a mut Session,
    order: Order,
    term: Syntax,
    locals: Vec<(Symbol, Syntax)>,
    /// The text that the evaluator was last given.
    last_source: Option<SourceId>,
    /// How often the clock and the input had been read at the start.
    readings: [(Outside, u64); 2],
}

fn is_lambda(form: &Syntax) -> bool {
    (form.starts_with("lambda") || form.starts_with("λ")) && form.split_tail().0.len() > 2
}

/// The steps are made on a copy, so the program is left as it was. If `is_brief`, only the lines that show the shape of the process are kept.
pub fn run(
    session: &mut Session,
    expression: &Syntax,
    order: Order,
    is_brief: bool,
) -> Result<Run> {
    session.on_a_copy(|copy| steps_in(copy, expression, order, is_brief))
}

fn steps_in(
    session: &mut Session,
    expression: &Syntax,
    order: Order,
    is_brief: bool,
) -> Result<Run> {
    // The rules take it that every form has the right shape.
    if session.prepare(expression, Namespace::USER)?.outline.defined_names().next().is_some() {
        return Err(Diagnostic::syntax(
            "a definition has no steps: give an expression",
            expression.span,
        ));
    }

    let is_redefined = |name: &&str| session.defines(Namespace::USER, Symbol::new(name));
    if let Some(name) = NOTATION.into_iter().find(is_redefined) {
        return Err(Diagnostic::unplaced(format!(
            "the steps are written with `{name}`, which you have redefined"
        )));
    }

    let mut start = session.copy()?;
    let readings = [Outside::Clock, Outside::Input].map(|it| (it, session.readings_of(it)));
    let term = expression.clone();
    let mut stepper =
        Stepper { session, order, term, locals: Vec::new(), last_source: None, readings };
    for written in ["list", "cons", "void"] {
        stepper.global(Symbol::new(written));
    }
    let mut run = stepper.run(is_brief);
    truth::hold_to_it(&mut run, &mut start, order);
    session.poll()?;
    Ok(run)
}

impl Stepper<'_> {
    fn run(&mut self, is_brief: bool) -> Run {
        let mut run =
            Run { lines: Vec::new(), left_out: 0, calls: Vec::new(), ending: Ending::Value };
        let mut seen: FxHashSet<String> = FxHashSet::default();
        let mut shown_locals: Vec<String> = Vec::new();
        let mut work = 0;
        loop {
            let whole = self.with_locals(&self.term.clone());
            let size = whole.parts().take(MAX_SIZE + 1).count();
            if size > MAX_SIZE || whole.parts().map(length).sum::<usize>() > MAX_TEXT {
                return Run { ending: Ending::TooLarge, ..run };
            }
            let whole = whole.to_string();

            // Writing out a long number takes longer than its length.
            work +=
                size + 50 + whole.len().saturating_sub(20 * size) * (1 + whole.len() / 2000) / 20;
            let locals = self
                .locals
                .iter()
                .map(|(name, lambda)| terms::definition(*name, lambda).to_string());
            let locals: Vec<String> = locals.collect();

            let surprises = self.session.surprises();
            let next = match () {
                _ if work > MAX_WORK || self.session.poll().is_err() => Err(Ending::TooLong),
                _ if !seen.insert(format!("{}{locals:?}", self.term)) => Err(Ending::Repeats),
                _ => self.next(&self.term.clone()),
            };
            if self.session.surprises() != surprises {
                // After a random number, the same expression may go another way.
                seen.clear();
            }
            let rewrite = next.as_ref().ok().and_then(Option::as_ref);
            let is_wanted =
                !is_brief || run.lines.is_empty() || rewrite.is_none_or(|it| self.shows_shape(it));
            if is_wanted && run.lines.len() >= MAX_LINES && rewrite.is_some() {
                run.left_out += 1;
            } else if is_wanted {
                let definitions =
                    locals.iter().filter(|it| !shown_locals.contains(it)).cloned().collect();
                let next = rewrite.map(|it| (place_of(&self.term, &it.path), it.rule.clone()));
                run.lines.push(Line { definitions, text: self.term.to_string(), whole, next });
                shown_locals = locals;
            }

            match next {
                Ok(Some(rewrite)) => self.carry_out(rewrite, &mut run.calls),
                Ok(None) => return run,
                Err(ending) => return Run { ending, ..run },
            }
        }
    }

    fn carry_out(&mut self, rewrite: Rewrite, calls: &mut Vec<(String, u64)>) {
        self.term = replaced(&self.term, &rewrite.path, rewrite.becomes);
        self.locals = self.locals_of(&self.term.clone());
        let Some(call) = rewrite.call else { return };

        match calls.iter_mut().find(|(name, _)| *name == call.name) {
            Some((_, count)) => *count += 1,
            None => calls.push((call.name, 1)),
        }
    }

    /// A call of the student's procedure; or once only deferred operations are left, one of those.
    fn shows_shape(&mut self, rewrite: &Rewrite) -> bool {
        let Some(call) = &rewrite.call else { return false };
        let names = free_names(self.session, &self.term);
        let is_built_in_procedure = |name: &Symbol| {
            name.is("quote")
                || (self.is_built_in(*name)
                    && self.session.cell_in(Namespace::USER, *name).is_some())
        };
        !call.is_built_in || names.iter().all(is_built_in_procedure)
    }

    fn local(&self, name: Symbol) -> Option<&Syntax> {
        self.locals.iter().find(|(local, _)| *local == name).map(|(_, lambda)| lambda)
    }

    /// The inner procedures that a term leads to.
    fn locals_of(&mut self, term: &Syntax) -> Vec<(Symbol, Syntax)> {
        let mut names: Vec<Symbol> = Vec::new();
        let mut pending = vec![term.clone()];
        while let Some(form) = pending.pop().filter(|_| !self.locals.is_empty()) {
            for name in free_names(self.session, &form) {
                if let Some(lambda) = self.local(name).filter(|_| !names.contains(&name)) {
                    names.push(name);
                    pending.push(lambda.clone());
                }
            }
        }
        self.locals.iter().filter(|(name, _)| names.contains(name)).cloned().collect()
    }

    fn with_locals(&mut self, term: &Syntax) -> Syntax {
        let locals = self.locals_of(term);
        let definitions = locals.iter().map(|(name, lambda)| terms::definition(*name, lambda));
        // At top level, a definition in a `begin` or a `when` would be a global one.
        if locals.is_empty() && self.session.outline(term).defined_names().next().is_none() {
            term.clone()
        } else {
            terms::block(&definitions.chain([term.clone()]).collect::<Vec<_>>())
        }
    }

    /// Every global that a procedure of the user's mentions has a cell.
    fn has_outer_meaning(&self, name: Symbol) -> bool {
        let is_keyword = SPECIAL_FORMS.iter().any(|form| name.is(form.name))
            || library::entry(&name.text()).is_some_and(|entry| entry.is_macro());
        is_keyword
            || self.local(name).is_some()
            || self.session.cell_in(Namespace::USER, name).is_some()
            || self.session.defines(Namespace::USER, name)
    }

    fn unused_name(&self, like: Symbol, taken: Vec<Symbol>) -> Symbol {
        fresh(like, |name| {
            let is_mentioned =
                mentions(&self.term, name) || self.locals.iter().any(|it| mentions(&it.1, name));
            is_mentioned || taken.contains(&name) || self.has_outer_meaning(name)
        })
    }
}

/// About how many bytes a number or a string takes to write.
fn length(part: &Syntax) -> usize {
    match &part.datum {
        Datum::Number(number) => number.bits() as usize / 3,
        Datum::String(text) => text.len(),
        _ => 0,
    }
}

fn replaced(term: &Syntax, path: &[usize], part: Syntax) -> Syntax {
    let Some((&index, inner)) = path.split_last() else { return part };
    let mut items = term.split_tail().0.to_vec();
    items[index] = deeper(|| replaced(&items[index], inner, part));
    terms::list(items)
}

/// Where in the text of a term the part at the end of a path is.
fn place_of(term: &Syntax, path: &[usize]) -> Range<usize> {
    let mut start = 0;
    let mut part = term;
    for &index in path.iter().rev() {
        let items = part.split_tail().0;
        start += 1 + items[..index].iter().map(|item| item.to_string().len() + 1).sum::<usize>();
        part = &items[index];
    }
    start..start + part.to_string().len()
}
