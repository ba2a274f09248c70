//! Where the cases of one reading are run: a namespace in which only what is asked or given is
//! the student's. Every other name is predefined, so their own `length` cannot bend a case.

use super::description::text_of;
use super::reading::Reading;
use super::wording::Phrases;
use crate::heap::Value;
use crate::interpreter::{Session, sections};
use crate::read::{Namespace, Syntax};
use crate::source::{Origin, Result, Symbol, embedded};

const STEPS_PER_CASE: u64 = 3_000_000;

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
        for (_, text) in embedded::in_folder("kit") {
            let forms = session.parse("library", text, Origin::Library)?;
            forms.iter().try_for_each(|form| session.evaluate_in(form, namespace).map(drop))?;
            kit.names.extend(embedded::index(text).map(|(name, _)| Symbol::new(name)));
            kit.phrases.learn(&forms);
        }
        Ok(kit)
    }
}

pub struct Bench<'a> {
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

impl<'a> Bench<'a> {
    /// Its `setup` is still to be run.
    pub fn new(
        session: &'a mut Session,
        kit: &'a Kit,
        reading: &'a Reading,
        chosen: &[Symbol],
        seed: u64,
    ) -> Bench<'a> {
        let namespace = session.namespace_sharing(&REPRESENTATIONS);
        for &name in &kit.names {
            session.share((kit.namespace, name), (namespace, name));
        }
        for name in given_names(session, reading) {
            session.share((Namespace::USER, name), (namespace, name));
        }
        let mut phrases = kit.phrases.clone();
        phrases.learn(&reading.setup);

        let mut bench =
            Bench { session, reading, seed, namespace, chosen: Vec::new(), kit, phrases };
        bench.choose(chosen);
        reading.called_first.iter().for_each(|prefix| bench.call_each(prefix));
        bench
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
        let own = self.session.defined_by_user().into_iter().map(|(name, _)| name.text());
        for name in own.filter(|name| name.starts_with(prefix)).take(20) {
            self.session.allow_steps(Some(STEPS_PER_CASE));
            let _ =
                self.session.value_of(&name).map(|procedure| self.session.apply(procedure, &[]));
        }
    }

    pub fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        self.session.allow_steps(Some(STEPS_PER_CASE));
        self.session.evaluate_in(form, self.namespace)
    }

    /// A list of the values.
    pub fn evaluate_each(&mut self, forms: &[Syntax]) -> Result<Value> {
        let list = Syntax::from_library("list", forms[0].span);
        self.evaluate(&Syntax::list([&[list], forms].concat(), forms[0].span))
    }

    /// The sentence that a helper has given to `complain`, since this was last asked.
    pub fn take_complaint(&mut self) -> Option<String> {
        let complaint =
            self.session.replace(self.kit.namespace, Symbol::new("%complaint"), Value::FALSE)?;
        self.session.heap().string(complaint)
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
