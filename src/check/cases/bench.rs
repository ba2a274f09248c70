//! Where the cases of one reading are run: a namespace in which only what is asked or given is
//! the student's. Every other name is predefined, so their own `length` cannot bend a case.

use super::cost;
use super::description::{Case, Expectation, Growth, Reading, text_of};
use crate::check::{Report, Verdict};
use crate::heap::Value;
use crate::interpreter::{Session, sections};
use crate::read::{Namespace, Syntax};
use crate::source::{Diagnostic, ErrorKind, Origin, Result, Symbol, embedded};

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
}

impl Kit {
    pub fn new(session: &mut Session) -> Result<Kit> {
        let text = embedded::text("exercises/kit.scm");
        let forms = session.parse("library", text, Origin::Library)?;
        let namespace = session.namespace_sharing(&REPRESENTATIONS);
        forms.iter().try_for_each(|form| session.evaluate_in(form, namespace).map(drop))?;
        Ok(Kit {
            namespace,
            names: embedded::index(text).map(|(name, _)| Symbol::new(name)).collect(),
        })
    }
}

pub struct Bench<'a> {
    pub session: &'a mut Session,
    reading: &'a Reading,
    kit: &'a Kit,
    namespace: Namespace,
    /// The student's name for each slot.
    chosen: Vec<Symbol>,
}

/// The case that failed, and how.
pub struct Failure {
    pub case: usize,
    pub report: Report,
}

/// The names that a `given` clause stands for.
fn given_names(session: &mut Session, given: &Syntax) -> Vec<Symbol> {
    match text_of(given).as_deref().and_then(sections::text) {
        Some(section) => embedded::index(section).map(|(name, _)| Symbol::new(name)).collect(),
        None => session.outline(given).defined_names().chain(given.symbol()).collect(),
    }
}

impl<'a> Bench<'a> {
    pub fn new(
        session: &'a mut Session,
        kit: &'a Kit,
        reading: &'a Reading,
        chosen: &[Symbol],
    ) -> Result<Bench<'a>> {
        let namespace = session.namespace_sharing(&REPRESENTATIONS);
        for &name in &kit.names {
            session.share((kit.namespace, name), (namespace, name));
        }
        let given: Vec<Symbol> =
            reading.given.iter().flat_map(|it| given_names(session, it)).collect();
        for name in given {
            session.share((Namespace::USER, name), (namespace, name));
        }

        let mut bench = Bench { session, reading, kit, namespace, chosen: Vec::new() };
        bench.choose(chosen);
        reading.called_first.iter().for_each(|prefix| bench.call_each(prefix));
        reading.setup.iter().try_for_each(|form| bench.evaluate(form).map(drop))?;
        Ok(bench)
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

    fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        self.session.allow_steps(Some(STEPS_PER_CASE));
        self.session.evaluate_in(form, self.namespace)
    }

    /// A call as the student could type it.
    fn shown(&self, call: &Syntax) -> String {
        let theirs = |name| {
            let at = self.reading.slots.iter().position(|slot| slot.name == name)?;
            Some(Syntax::named(self.chosen[at], call.span))
        };
        call.replacing(&theirs).to_string()
    }

    pub fn first_failure(&mut self) -> Option<Failure> {
        let reading = self.reading;
        reading.cases.iter().enumerate().find_map(|(index, case)| {
            let report = match case {
                Case::Expect(case) => self.expect(case),
                Case::Grows(case) => self.grows(case),
            };
            Some(Failure { case: index, report: report.err()?.as_ref().clone() })
        })
    }

    fn failed(&self, call: &Syntax, error: &Diagnostic) -> Box<Report> {
        let when = format!("in {}: ", self.shown(call));
        Report::of_error(&when, error, self.session.sources()).into()
    }

    fn expect(&mut self, case: &Expectation) -> std::result::Result<(), Box<Report>> {
        let got = self.evaluate(&case.call).map_err(|error| self.failed(&case.call, &error))?;
        let gave = match got {
            Value::UNSPECIFIED => "no value".into(),
            _ => self.session.brief(got, 150),
        };
        let wanted = self
            .mismatch(case, got, &case.wanted)
            .map_err(|error| self.failed(&case.wanted, &error))?;
        let Some(wanted) = wanted else { return Ok(()) };

        let how = case
            .comparison
            .as_ref()
            .map(|it| it.to_string().replace('-', " ").replace(['(', ')'], ""));
        let how = how.map_or(String::new(), |how| format!(" ({how})"));
        let message =
            format!("{} gave {gave}, but should give {wanted}{how}", self.shown(&case.call));
        Err(Report::new(Verdict::Wrong, message).into())
    }

    /// The value of `wanted`, as it is written, unless `got` matches it.
    fn mismatch(
        &mut self,
        case: &Expectation,
        got: Value,
        wanted: &Syntax,
    ) -> Result<Option<String>> {
        let usual = Syntax::named(Symbol::new("alike?"), wanted.span);
        let both = [case.comparison.clone().unwrap_or(usual), wanted.clone()];
        let held = self.session.hold(got);
        let evaluated = self.evaluate_each(&both);
        let got = self.session.release(held);

        let values: Vec<Value> = self.session.heap().cars(evaluated?).collect();
        let written = self.session.brief(values[1], 150);
        // A comparison that fails has met something of the wrong shape.
        let matches = self.session.apply(values[0], &[got, values[1]]).is_ok_and(Value::is_true);
        Ok((!matches).then_some(written))
    }

    /// A list of the values.
    fn evaluate_each(&mut self, forms: &[Syntax]) -> Result<Value> {
        let list = Syntax::named(Symbol::new("list"), forms[0].span);
        self.evaluate(&Syntax::list([&[list], forms].concat(), forms[0].span))
    }

    /// The known mistake that gives just what this answer does, in all the cases of a kind.
    pub fn cause(&mut self, failed: usize) -> Option<String> {
        let reading = self.reading;
        let Case::Expect(first) = &reading.cases[failed] else { return None };
        let mut explains = |mistake: usize| {
            reading.cases.iter().all(|case| match case {
                Case::Expect(case) if case.group == first.group => self
                    .evaluate(&case.call)
                    .and_then(|got| self.mismatch(case, got, &case.mistakes[mistake].1))
                    .is_ok_and(|mismatch| mismatch.is_none()),
                _ => true,
            })
        };
        (0..first.mistakes.len()).find(|&it| explains(it)).map(|it| first.mistakes[it].0.clone())
    }

    fn grows(&mut self, case: &Growth) -> std::result::Result<(), Box<Report>> {
        let mut cost_of = |call: &Syntax| {
            let parts = self.evaluate_each(call.items().unwrap_or_default());
            parts.and_then(|parts| cost::measure(self.session, case.measure, parts)).map_err(
                |error| {
                    let mut report = self.failed(call, &error);
                    if error.kind == ErrorKind::Limit && self.session.poll().is_ok() {
                        let message =
                            format!("{} takes too many steps for its size", self.shown(call));
                        *report = Report::new(Verdict::Wrong, message);
                    }
                    report
                },
            )
        };
        let [(_, small), (_, large)] = &case.runs;
        // The first runs also pay for compiling.
        cost_of(large)?;
        let costs = [cost_of(small)?.min(cost_of(small)?), cost_of(large)?];

        match cost::complaint(case, costs) {
            Some(why) => {
                Err(Report::new(Verdict::Wrong, format!("{} {why}", self.shown(large))).into())
            }
            None => Ok(()),
        }
    }
}
