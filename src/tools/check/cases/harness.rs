//! Where the cases of one reading are run: a namespace in which only what is asked or given is
//! the student's. Every other name is predefined, so their own `length` cannot bend a case.

use super::description::text_of;
use super::reading::Reading;
use super::wording::Phrases;
use crate::interpreter::{Session, reach, sections};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Origin, Result, Symbol, embedded, shared};
use crate::tools::check::answer::names;
use crate::tools::check::{Report, Verdict};

const STEPS_PER_CASE: u64 = 3_000_000;
/// A case gets this many steps if it first looks for the answer, which may itself be a search.
const STEPS_PER_SEARCH: u64 = 40_000_000;

/// Students represent these in their own ways, so cases always use theirs.
#[rustfmt::skip]
const REPRESENTATIONS: [&str; 14] = [
    "cons-stream", "stream-car", "stream-cdr", "stream-null?", "the-empty-stream", "delay", "force",
    "make-vect", "xcor-vect", "ycor-vect", "make-frame", "origin-frame", "edge1-frame", "edge2-frame",
];

/// The helpers that every description may use.
pub struct Kit {
    namespace: Namespace,
    names: Vec<Symbol>,
    pub phrases: Phrases,
}

impl Kit {
    pub fn new(session: &mut Session) -> Result<Kit> {
        let namespace = session.namespace_sharing(&REPRESENTATIONS);
        let mut kit = Kit { namespace, names: Vec::new(), phrases: Phrases::default() };
        for (_, text) in embedded::in_folder("kit").filter(|(name, _)| !name.contains('/')) {
            let forms = session.parse("library", text, Origin::Library)?;
            forms.iter().try_for_each(|form| session.evaluate_in(form, namespace).map(drop))?;
            kit.names.extend(embedded::index(text).map(|(name, _)| Symbol::new(name)));
            kit.phrases.learn(&forms);
        }
        Ok(kit)
    }
}

pub struct Harness<'a> {
    pub session: &'a mut Session,
    pub reading: &'a Reading,
    pub seed: u64,
    pub namespace: Namespace,
    /// The student's name for each slot.
    pub chosen: Vec<Symbol>,
    kit: &'a Kit,
    phrases: Phrases,
}

/// The names that the `given` clauses stand for.
pub fn given_names(session: &mut Session, reading: &Reading) -> Vec<Symbol> {
    let names = |given: &Syntax| match text_of(given) {
        Some(number) => sections::names(&number),
        None => session.outline(given).defined_names().chain(given.symbol()).collect(),
    };
    reading.given.iter().flat_map(names).collect()
}

impl<'a> Harness<'a> {
    /// Its `setup` is still to be run.
    pub fn new(
        session: &'a mut Session,
        kit: &'a Kit,
        reading: &'a Reading,
        chosen: &[Symbol],
        seed: u64,
    ) -> Harness<'a> {
        let namespace = session.namespace_sharing(&REPRESENTATIONS);
        for &name in &kit.names {
            session.share((kit.namespace, name), (namespace, name));
        }
        for name in given_names(session, reading) {
            session.share((Namespace::USER, name), (namespace, name));
        }
        for name in
            shared::CHOOSING.map(Symbol::new).into_iter().filter(|_| reading.reads.is_some())
        {
            session.share((Namespace::LIBRARY, name), (namespace, name));
        }
        let mut phrases = kit.phrases.clone();
        phrases.learn(&reading.setup);

        let mut harness =
            Harness { session, reading, seed, namespace, chosen: Vec::new(), kit, phrases };
        harness.choose(chosen);
        reading.called_first.iter().for_each(|prefix| harness.call_each(prefix));
        harness
    }

    pub fn choose(&mut self, chosen: &[Symbol]) {
        self.chosen = chosen.into();
        for (slot, &name) in self.reading.slots.iter().zip(chosen) {
            self.session.share((Namespace::USER, name), (self.namespace, slot.name));
            if REPRESENTATIONS.contains(&&*slot.name.text()) {
                self.session.share((Namespace::USER, name), (self.kit.namespace, slot.name));
            }
        }
    }

    /// Any that fails, as a sketch with `...` in it does, will be missed by a case if it matters.
    fn call_each(&mut self, prefix: &str) {
        let own = self.session.globals.defined_by_user().into_iter().map(|(name, _)| name.text());
        for name in own.filter(|name| name.starts_with(prefix)).take(20) {
            self.session.allow_steps(Some(STEPS_PER_CASE));
            let _ =
                self.session.value_of(&name).map(|procedure| self.session.apply(procedure, &[]));
        }
    }

    pub fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        let steps = if self.reading.reads.is_some() { STEPS_PER_SEARCH } else { STEPS_PER_CASE };
        self.session.allow_steps(Some(steps));
        self.session.evaluate_in(form, self.namespace)
    }

    /// A list of the values.
    pub fn evaluate_each(&mut self, forms: &[Syntax]) -> Result<Value> {
        let list = Syntax::from_library("list", forms[0].span);
        self.evaluate(&Syntax::list([&[list], forms].concat(), forms[0].span))
    }

    /// Runs what must come before the cases. It fails if the answer is not ready for them.
    pub fn set_up(
        &mut self,
        forms_of: &dyn Fn(&Session) -> Vec<Syntax>,
    ) -> std::result::Result<(), Box<Report>> {
        let reading = self.reading;
        let mut result = reading.setup.iter().try_for_each(|form| self.evaluate(form).map(drop));
        if reading.reads.is_some() {
            let forms = forms_of(self.session);
            let mut failed = names::failed(self.session);
            failed.retain(|&name| reading.in_stub().any(|it| it.0 == name));
            let has_blank = forms
                .iter()
                .flat_map(Syntax::parts)
                .filter_map(Syntax::symbol)
                .any(Symbol::is_blank);
            if !failed.is_empty() {
                return Err(names::lacking_among(self.session, &failed, &[]).into());
            } else if has_blank {
                let message = "a `<??>` is still to be filled in".into();
                return Err(Report::new(Verdict::Incomplete, message).into());
            }
            result = result.and_then(|()| self.show_answer(forms));
        }
        let sources = &self.session.sources;
        result.map_err(|error| Report::of_error("before the first case: ", &error, sources).into())
    }

    /// Gives the cases the forms of the answer and of the stub as data, and the student's names.
    fn show_answer(&mut self, forms: Vec<Syntax>) -> Result<()> {
        let names: Vec<Symbol> = self.session.names_in(Namespace::USER).collect();
        let mut own: Vec<Symbol> =
            names.into_iter().filter(|&it| reach::is_own(self.session, it)).collect();
        own.sort_by_cached_key(|&name| {
            (
                reach::place_of(self.session, name).map(|it| (it.source, it.range().start)),
                name.text(),
            )
        });
        let span = self.reading.cases[0].test.call().span;
        let own = own.into_iter().map(|name| Syntax::named(name, span)).collect();
        let quoted = |items| {
            Syntax::list(vec![Syntax::from_library("quote", span), Syntax::list(items, span)], span)
        };
        let show = Syntax::named(Symbol::new(shared::SHOW_ANSWER), span);
        let call = vec![show, quoted(forms), quoted(own), quoted(self.reading.frames.clone())];
        self.evaluate(&Syntax::list(call, span)).map(drop)
    }

    /// What a helper has ended a case with, since this was last asked.
    pub fn take_complaint(&mut self) -> Option<Report> {
        let verdict =
            if self.take(shared::LACK).is_some() { Verdict::Incomplete } else { Verdict::Wrong };
        Some(Report::new(verdict, self.take(shared::COMPLAINT)?))
    }

    /// The predefined procedures that have been called, of those that the exercise is to write.
    pub fn take_predefined_calls(&mut self) -> Vec<Symbol> {
        let called =
            self.session.replace(Namespace::LIBRARY, Symbol::new(shared::CALLED), Value::NIL);
        self.session.heap.cars(called.unwrap_or(Value::NIL)).filter_map(Value::as_symbol).collect()
    }

    /// The words that the helpers have left in one of the kit's variables.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let words = self.session.replace(self.kit.namespace, Symbol::new(name), Value::FALSE)?;
        self.session.heap.string(words)
    }

    /// A call as the student could type it, or in words.
    pub fn shown(&self, call: &Syntax) -> String {
        let theirs = |name| {
            let at = self.reading.slots.iter().position(|slot| slot.name == name)?;
            Some(Syntax::named(self.chosen[at], call.span))
        };
        self.phrases.say(&call.replacing(&theirs))
    }
}
