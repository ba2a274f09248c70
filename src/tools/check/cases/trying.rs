//! Runs the cases on one choice among the student's definitions, as far as the first that fails.

use super::candidates::is_procedure;
use super::harness::Harness;
use super::reading::{Expectation, Generated, Growth, Technique, Test};
use super::{cost, inputs};
use crate::interpreter::reach::Reach;
use crate::language::expand::outline::Defined;
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::similar::{Likeness, likeness};
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol};
use crate::tools::check::{Report, Verdict};
use crate::tools::see::queens::comparison::{Comparison, compare_as_read};

pub struct Failure {
    /// Its place among the cases.
    pub case: usize,
    pub report: Report,
}

type Outcome = std::result::Result<(), Box<Report>>;

fn wrong(message: String) -> Outcome {
    Err(Report::new(Verdict::Wrong, message).into())
}

pub fn first_failure(harness: &mut Harness) -> Option<Failure> {
    harness.reading.cases.iter().enumerate().find_map(|(index, case)| {
        Some(Failure { case: index, report: *run(harness, &case.test).err()? })
    })
}

pub fn run(harness: &mut Harness, test: &Test) -> Outcome {
    harness.take_predefined_calls();
    match test {
        Test::Expect(case) => expect(harness, case),
        Test::Generated(generated) => for_any(harness, generated),
        Test::Grows(growth) => grows(harness, growth),
        Test::Uses(technique) => uses(harness, technique),
        Test::Boards(size, call) => boards(harness, *size, call),
    }?;

    let slots = &harness.reading.slots;
    let is_asked = |name: &Symbol| {
        slots.is_empty() || slots.iter().any(|slot| slot.name == *name && test.mentions(slot))
    };
    match harness.take_predefined_calls().into_iter().find(is_asked) {
        Some(name) => {
            wrong(format!("the predefined `{name}` does the work, but the exercise is to write it"))
        }
        None => Ok(()),
    }
}

fn failed(harness: &mut Harness, call: &Syntax, error: &Diagnostic) -> Box<Report> {
    Box::new(match harness.take_complaint() {
        Some(complaint) => complaint,
        None => Report::of_error(
            &format!("in {}: ", harness.shown(call)),
            error,
            &harness.session.sources,
        ),
    })
}

/// What the description computes may use what is given, of which the student may have a version.
fn undecided(harness: &Harness, error: &Diagnostic) -> Box<Report> {
    let report = Report::of_error(
        "the check could not work out what is wanted: ",
        error,
        &harness.session.sources,
    );
    Box::new(Report { verdict: Verdict::Unclear, ..report })
}

fn expect(harness: &mut Harness, case: &Expectation) -> Outcome {
    let got = harness.evaluate(&case.call).map_err(|error| failed(harness, &case.call, &error))?;
    let gave = match got {
        Value::UNSPECIFIED => "no value".into(),
        _ => harness.session.brief(got, 150),
    };
    let wanted =
        mismatch(harness, case, got, &case.wanted).map_err(|error| undecided(harness, &error))?;
    let Some(wanted) = wanted else { return Ok(()) };

    let how =
        case.comparison.as_ref().map(|it| it.to_string().replace('-', " ").replace(['(', ')'], ""));
    let how = how.map_or(String::new(), |how| format!(" ({how})"));
    wrong(format!("{} gave {gave}, but should give {wanted}{how}", harness.shown(&case.call)))
}

/// The value of `wanted`, as it is written, unless `got` matches it.
fn mismatch(
    harness: &mut Harness,
    case: &Expectation,
    got: Value,
    wanted: &Syntax,
) -> Result<Option<String>> {
    let usual = Syntax::named(Symbol::new("alike?"), wanted.span);
    let both = [case.comparison.clone().unwrap_or(usual), wanted.clone()];
    let held = harness.session.hold(got);
    let evaluated = harness.evaluate_each(&both);
    let got = harness.session.release(held);

    let values: Vec<Value> = harness.session.heap.cars(evaluated?).collect();
    let written = harness.session.brief(values[1], 150);
    // A comparison that fails has met something of the wrong shape.
    let matches = harness.session.apply(values[0], &[got, values[1]]).is_ok_and(Value::is_true);
    Ok((!matches).then_some(written))
}

fn boards(harness: &mut Harness, size: usize, call: &Syntax) -> Outcome {
    let got = harness.evaluate(call).map_err(|error| failed(harness, call, &error))?;
    match got.is_true().then(|| compare_as_read(harness.session, got, size)) {
        None | Some(Comparison::Same) => Ok(()),
        Some(Comparison::Unreadable(why)) => Err(Report::new(Verdict::Unclear, why).into()),
        Some(Comparison::Different(why, counterexample)) => Err(Box::new(Report {
            counterexample,
            ..Report::new(Verdict::Wrong, format!("at size {size}, {why}"))
        })),
    }
}

fn for_any(harness: &mut Harness, generated: &Generated) -> Outcome {
    for index in 0..generated.trials {
        let trial =
            inputs::trial(harness, generated, index).map_err(|error| undecided(harness, &error))?;
        let Err(mut report) = expect(harness, &trial.case) else { continue };
        inputs::shrink(harness, generated, trial, &mut |harness, case| {
            let alike = expect(harness, case).err().filter(|it| it.verdict == report.verdict);
            alike.map(|simpler| report = simpler).is_some()
        });
        return Err(report);
    }
    Ok(())
}

/// The known mistake that gives just what this answer does, in all the cases of a kind.
pub fn cause(harness: &mut Harness, failed: usize) -> Option<String> {
    let all = &harness.reading.cases;
    let kind: Vec<Expectation> = match &all[failed].test {
        Test::Expect(first) => {
            let alike = all.iter().filter_map(|case| match &case.test {
                Test::Expect(case) if case.group == first.group => Some(case.clone()),
                _ => None,
            });
            alike.collect()
        }
        Test::Generated(generated) if !generated.pattern.mistakes.is_empty() => {
            let case = |index| Some(inputs::trial(harness, generated, index).ok()?.case);
            (0..generated.trials).map(case).collect::<Option<_>>()?
        }
        _ => return None,
    };
    let mut explains = |mistake: usize| {
        kind.iter().all(|case| {
            let got = harness.evaluate(&case.call);
            got.and_then(|got| mismatch(harness, case, got, &case.mistakes[mistake].1))
                .is_ok_and(|it| it.is_none())
        })
    };
    let mistakes = &kind[0].mistakes;
    let cause = (0..mistakes.len())
        .find(|&it| explains(it))
        .map(|it| format!("likely cause: {}", mistakes[it].0));
    harness.take_complaint();
    cause
}

fn grows(harness: &mut Harness, case: &Growth) -> Outcome {
    let mut cost_of = |call: &Syntax| {
        let parts = harness.evaluate_each(call.items().unwrap_or_default());
        parts.and_then(|parts| cost::measure(harness.session, case.measure, parts)).map_err(
            |error| {
                let mut report = failed(harness, call, &error);
                if error.kind == ErrorKind::Limit && harness.session.poll().is_ok() {
                    *report = Report::new(
                        Verdict::Wrong,
                        format!("{} takes too many steps for its size", harness.shown(call)),
                    );
                }
                report
            },
        )
    };
    let [(_, small), (_, large)] = &case.runs;
    // The first runs also pay for compiling.
    cost_of(large)?;
    let costs = [cost_of(small)?.min(cost_of(small)?), cost_of(large)?];
    cost::complaint(case, costs)
        .map_or(Ok(()), |why| wrong(format!("{} {why}", harness.shown(large))))
}

fn uses(harness: &mut Harness, Technique { slot, tool, recogniser }: &Technique) -> Outcome {
    let user = harness.shown(slot);
    let reach = Reach::as_written(harness.session, [Symbol::new(&user)]);
    let is_called_so = |name: &Symbol| likeness(&name.text(), &tool.text()) >= Likeness::Extended;
    let defined = crate::interpreter::reach::defined_along(harness.session, &reach).into_iter();
    let inner: Vec<Symbol> = defined
        .filter(|it| !it.is_global && it.gives != Defined::Value)
        .map(|it| it.name)
        .collect();
    let reached: Vec<Symbol> = reach.names().skip(1).collect();
    let mut is_the_tool = |name: &Symbol| {
        let Some(recogniser) = recogniser else {
            return is_called_so(name) && is_procedure(harness.session, *name);
        };
        let Ok(recogniser) = harness.evaluate(recogniser) else { return false };
        let value = harness.session.value_in(Namespace::USER, *name);
        value.is_some_and(|value| {
            harness.session.apply(recogniser, &[value]).is_ok_and(Value::is_true)
        })
    };
    if reached.iter().any(&mut is_the_tool) || inner.iter().any(is_called_so) {
        return Ok(());
    }
    let message =
        format!("`{user}` gives the right values, but the exercise is to write it with `{tool}`");
    let report = Report::new(Verdict::Wrong, message);
    // An inner procedure has no value that could be tried.
    Err(Box::new(match inner.first() {
        Some(name) => report.in_doubt(
            &format!("it is not clear whether `{name}` is your own `{tool}`. If it is not"),
            &format!("call `{tool}` by that name"),
        ),
        None => report,
    }))
}
