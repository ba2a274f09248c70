//! Where the cases of one variant are run: a namespace in which only what is asked or given is
//! the student's. Every other name is predefined, so their own `length` cannot bend a case.

use crate::interpreter::{Session, reach};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Diagnostic, Origin, Result, Symbol, embedded, shared};
use crate::tools::check::answer::candidates::{Basis, Candidate};
use crate::tools::check::answer::supply;
use crate::tools::check::assumption::Assumption;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::Exercise;
use crate::tools::exercises::description::{Slot, SlotKind, Variant, unfolded};
use crate::tools::exercises::phrases::Phrases;

const STEPS_PER_CASE: u64 = 3_000_000;
/// A case gets this many steps if it may run an evaluator, a machine or a search.
const STEPS_PER_LONG_CASE: u64 = 40_000_000;
const MAX_CALLED_FIRST: usize = 20;

/// Students represent these in their own ways, so cases always use theirs.
#[rustfmt::skip]
const REPRESENTATIONS: [&str; 14] = [
    "cons-stream", "stream-car", "stream-cdr", "stream-null?", "the-empty-stream", "delay", "force",
    "make-vect", "xcor-vect", "ycor-vect", "make-frame", "origin-frame", "edge1-frame", "edge2-frame",
];

/// The helpers that a description uses.
pub struct Kit {
    namespace: Namespace,
    names: Vec<Symbol>,
    phrases: Phrases,
}

impl Kit {
    pub fn new(session: &mut Session, exercise: &Exercise) -> Result<Kit> {
        let namespace = session.namespace_sharing(&REPRESENTATIONS);
        let forms = session.parse("library", exercise.helpers(), Origin::Library)?;
        forms.iter().try_for_each(|form| session.evaluate_in(form, namespace).map(drop))?;
        let names = embedded::index(exercise.helpers()).map(|(name, _)| Symbol::new(name));
        let mut kit = Kit { namespace, names: names.collect(), phrases: Phrases::default() };
        kit.phrases.learn(&forms);
        Ok(kit)
    }
}

/// A candidate for each slot, or `None` where the student has none.
pub type Binding = Vec<Option<Candidate>>;

pub struct Harness<'a> {
    pub session: &'a mut Session,
    pub variant: &'a Variant,
    pub seed: u64,
    pub namespace: Namespace,
    pub binding: Binding,
    pub phrases: Phrases,
    kit: &'a Kit,
}

impl<'a> Harness<'a> {
    /// The variant's preparation is still to be run.
    pub fn new(session: &'a mut Session, kit: &'a Kit, variant: &'a Variant, seed: u64) -> Self {
        // The cases' own copy of a program must not define the student's names.
        let representations = if variant.program.is_empty() { &REPRESENTATIONS[..] } else { &[] };
        let namespace = session.namespace_sharing(representations);
        for &name in &kit.names {
            session.share((kit.namespace, name), (namespace, name));
        }
        for name in supply::names_in(&variant.given) {
            session.share((Namespace::USER, name), (namespace, name));
        }
        let on_each_choice = Symbol::new(shared::ON_EACH_CHOICE);
        if !variant.kits.is_empty() {
            session.share((Namespace::LIBRARY, on_each_choice), (namespace, on_each_choice));
        }
        let phrases = kit.phrases.clone();
        Harness { session, variant, seed, namespace, binding: Vec::new(), phrases, kit }
    }

    pub fn bind(&mut self, binding: &[Option<Candidate>]) {
        self.binding = binding.into();
        for (slot, candidate) in self.variant.slots.iter().zip(binding) {
            let Some(candidate) = candidate.as_ref().filter(|_| slot.kind != SlotKind::Prediction)
            else {
                continue;
            };
            let theirs = (Namespace::USER, candidate.variable);
            self.session.share(theirs, (self.namespace, slot.name));
            if REPRESENTATIONS.contains(&&*slot.name.text()) {
                self.session.share(theirs, (self.kit.namespace, slot.name));
            }
        }
    }

    /// Does some work with the second version in the place of the first.
    pub fn with_second_version<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = self.binding.clone();
        let mut swapped = usual.clone();
        swapped.swap(0, self.variant.second_version().unwrap_or(0));
        self.bind(&swapped);
        let result = work(self);
        self.bind(&usual);
        result
    }

    /// Runs what must come before the cases. `written` has the answer's forms.
    pub fn prepare(&mut self, written: Vec<Syntax>) -> Result<()> {
        self.variant.called_first.iter().for_each(|prefix| self.call_each(prefix));
        self.show_answer(written)?;
        let forms = self.variant.preparation(self.session)?;
        self.phrases.learn(&forms);
        forms.iter().try_for_each(|form| self.evaluate(form).map(drop))
    }

    /// Any that fails, as a sketch with `...` in it does, will be missed by a case if it matters.
    fn call_each(&mut self, prefix: &str) {
        let own = self.session.globals.defined_by_user().into_iter().map(|(name, _)| name.text());
        for name in own.filter(|name| name.starts_with(prefix)).take(MAX_CALLED_FIRST) {
            self.session.allow_steps(Some(STEPS_PER_CASE));
            if let Some(procedure) = self.session.value_of(&name) {
                let _ = self.session.apply(procedure, &[]);
            }
        }
    }

    /// Gives the cases the forms of the answer and of the stub as data, and the student's names.
    fn show_answer(&mut self, written: Vec<Syntax>) -> Result<()> {
        let span = self.session.nowhere();
        let session = &*self.session;
        let own = session.names_in(Namespace::USER).filter(|&name| reach::is_own(session, name));
        let mut own: Vec<Symbol> = own.collect();
        own.sort_by_cached_key(|&name| {
            (reach::place_of(session, name).map(|it| (it.source, it.range().start)), name.text())
        });

        let own = own.into_iter().map(|name| Syntax::named(name, span)).collect();
        let headers = self.variant.slots.iter().map(|slot| &slot.header);
        let stub = self.variant.frames().chain(headers).cloned().collect();
        let quoted = |items| {
            Syntax::list(vec![Syntax::from_library("quote", span), Syntax::list(items, span)], span)
        };
        let show = Syntax::named(Symbol::new(shared::SHOW_ANSWER), span);
        let call = vec![show, quoted(written), quoted(own), quoted(stub)];
        self.evaluate(&Syntax::list(call, span)).map(drop)
    }

    /// What the description finds in the answer's text for a slot. Each is a pair of some words
    /// and a value.
    pub fn found_in_text(&mut self, slot: &Slot) -> Vec<Candidate> {
        let Some(Ok(list)) = slot.otherwise.as_ref().map(|it| self.evaluate(it)) else {
            return Vec::new();
        };
        let heap = &self.session.heap;
        let described =
            |item: Value| heap.pair(item).and_then(|[it, value]| Some((heap.string(it)?, value)));
        let found: Vec<(String, Value)> = heap.cars(list).filter_map(described).collect();
        let candidate = |(at, (words, value)): (usize, (String, Value))| {
            let variable = Symbol::new(&format!("{} {at}", slot.name));
            self.session.give_user(variable, value);
            Candidate { variable, name: slot.name, place: None, basis: Basis::Expression, words }
        };
        found.into_iter().enumerate().map(candidate).collect()
    }

    pub fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        let Variant { reads, kits, program, .. } = self.variant;
        let is_long = reads.is_some() || !kits.is_empty() || !program.is_empty();
        self.session.allow_steps(Some(if is_long { STEPS_PER_LONG_CASE } else { STEPS_PER_CASE }));
        self.session.evaluate_in(form, self.namespace)
    }

    /// Gives a list of the values.
    pub fn evaluate_each(&mut self, forms: &[Syntax]) -> Result<Value> {
        let list = Syntax::from_library("list", forms[0].span);
        self.evaluate(&Syntax::list([&[list], forms].concat(), forms[0].span))
    }

    /// The value of `wanted`, written in about `room` bytes, unless the comparison finds `got` like it.
    pub fn mismatch(
        &mut self,
        got: Value,
        wanted: &Syntax,
        comparison: &Syntax,
        room: usize,
    ) -> Result<Option<String>> {
        let held = self.session.hold(got);
        let evaluated = self.evaluate_each(&[comparison.clone(), wanted.clone()]);
        let got = self.session.release(held);

        let values: Vec<Value> = self.session.heap.cars(evaluated?).collect();
        let written = self.session.brief(values[1], room);
        // A comparison that fails has met something of the wrong shape.
        let matches = self.session.apply(values[0], &[got, values[1]]).is_ok_and(Value::is_true);
        Ok((!matches).then_some(written))
    }

    /// What the description computes may use what is given, of which the student may have a version.
    pub fn undecided(&self, error: &Diagnostic) -> Box<Outcome> {
        let when = "the check could not work out what is wanted: ";
        let outcome = Outcome::of_error(when, error, &self.session.sources);
        Box::new(Outcome { ending: Ending::Undecided, ..outcome })
    }

    /// What a helper has ended a case with, since this was last asked.
    pub fn take_complaint(&mut self) -> Option<Outcome> {
        let is_lack = self.take(shared::LACK).is_some();
        let ending = if is_lack { Ending::Unfinished } else { Ending::Differed };
        Some(Outcome::new(ending, self.take(shared::COMPLAINT)?))
    }

    /// What the helpers have assumed, since this was last asked.
    pub fn take_assumptions(&mut self) -> Vec<Assumption> {
        let remarks = self.take(shared::REMARKS).unwrap_or_default();
        let mut all: Vec<Assumption> =
            remarks.lines().map(|it| Assumption::Help(it.into())).collect();
        if let Some((why, how)) =
            self.take(shared::DOUBT).as_ref().and_then(|it| it.split_once('\n'))
        {
            all.push(Assumption::Guess { why: why.into(), how_to_settle: how.into() });
        }
        all
    }

    /// What a helper has added to the message of a pass.
    pub fn take_finding(&mut self) -> Option<String> {
        self.take(shared::FINDING)
    }

    /// The predefined procedures that have been called, of those that the exercise is to write.
    pub fn take_predefined_calls(&mut self) -> Vec<Symbol> {
        let called =
            self.session.replace(Namespace::LIBRARY, Symbol::new(shared::CALLED), Value::NIL);
        self.session.heap.cars(called.unwrap_or(Value::NIL)).filter_map(Value::as_symbol).collect()
    }

    /// The words that the helpers have left in one of the kit's variables.
    fn take(&mut self, name: &str) -> Option<String> {
        let words = self.session.replace(self.kit.namespace, Symbol::new(name), Value::FALSE)?;
        self.session.heap.string(words).map(|words| unfolded(&words))
    }

    /// The student's definition for one of the stub's names.
    pub fn candidate_for(&self, name: Symbol) -> Option<&Candidate> {
        let at = self.variant.slots.iter().position(|slot| slot.name == name)?;
        self.binding.get(at)?.as_ref()
    }

    /// A call as the student could type it, or in words.
    pub fn shown(&self, call: &Syntax) -> String {
        let theirs = |name| Some(Syntax::named(self.candidate_for(name)?.name, call.span));
        self.phrases.say(&call.replacing(&theirs))
    }
}
