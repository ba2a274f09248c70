//! Runs the cases on one choice among the student's definitions, as far as the first that fails.

use super::bench::Bench;
use super::reading::{Expectation, Generated, Growth, Technique, Test};
use super::{cost, inputs};
use crate::interpreter::reach::Reach;
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::similar::{Likeness, likeness};
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol};
use crate::tools::check::{Report, Verdict, names, queens};

pub struct Failure {
    /// Its place among the cases.
    pub case: usize,
    pub report: Report,
}

type Outcome = std::result::Result<(), Box<Report>>;

fn wrong(message: String) -> Outcome {
    Err(Report::new(Verdict::Wrong, message).into())
}

pub fn first_failure(bench: &mut Bench) -> Option<Failure> {
    bench.reading.cases.iter().enumerate().find_map(|(index, case)| {
        Some(Failure { case: index, report: *run(bench, &case.test).err()? })
    })
}

pub fn run(bench: &mut Bench, test: &Test) -> Outcome {
    match test {
        Test::Expect(case) => expect(bench, case),
        Test::Generated(generated) => for_any(bench, generated),
        Test::Grows(growth) => grows(bench, growth),
        Test::Uses(technique) => uses(bench, technique),
        Test::Boards(size, call) => boards(bench, *size, call),
    }
}

fn failed(bench: &mut Bench, call: &Syntax, error: &Diagnostic) -> Box<Report> {
    Box::new(match bench.take_complaint() {
        Some(complaint) => complaint,
        None => {
            Report::of_error(&format!("in {}: ", bench.shown(call)), error, &bench.session.sources)
        }
    })
}

/// What the description computes may use what is given, of which the student may have a version.
fn undecided(bench: &Bench, error: &Diagnostic) -> Box<Report> {
    let report = Report::of_error(
        "the check could not work out what is wanted: ",
        error,
        &bench.session.sources,
    );
    Box::new(Report { verdict: Verdict::Unclear, ..report })
}

fn expect(bench: &mut Bench, case: &Expectation) -> Outcome {
    let got = bench.evaluate(&case.call).map_err(|error| failed(bench, &case.call, &error))?;
    let gave = match got {
        Value::UNSPECIFIED => "no value".into(),
        _ => bench.session.brief(got, 150),
    };
    let wanted =
        mismatch(bench, case, got, &case.wanted).map_err(|error| undecided(bench, &error))?;
    let Some(wanted) = wanted else { return Ok(()) };

    let how =
        case.comparison.as_ref().map(|it| it.to_string().replace('-', " ").replace(['(', ')'], ""));
    let how = how.map_or(String::new(), |how| format!(" ({how})"));
    wrong(format!("{} gave {gave}, but should give {wanted}{how}", bench.shown(&case.call)))
}

/// The value of `wanted`, as it is written, unless `got` matches it.
fn mismatch(
    bench: &mut Bench,
    case: &Expectation,
    got: Value,
    wanted: &Syntax,
) -> Result<Option<String>> {
    let usual = Syntax::named(Symbol::new("alike?"), wanted.span);
    let both = [case.comparison.clone().unwrap_or(usual), wanted.clone()];
    let held = bench.session.hold(got);
    let evaluated = bench.evaluate_each(&both);
    let got = bench.session.release(held);

    let values: Vec<Value> = bench.session.heap.cars(evaluated?).collect();
    let written = bench.session.brief(values[1], 150);
    // A comparison that fails has met something of the wrong shape.
    let matches = bench.session.apply(values[0], &[got, values[1]]).is_ok_and(Value::is_true);
    Ok((!matches).then_some(written))
}

fn boards(bench: &mut Bench, size: usize, call: &Syntax) -> Outcome {
    let got = bench.evaluate(call).map_err(|error| failed(bench, call, &error))?;
    let fault = got.is_true().then(|| queens::fault_as_read(bench.session, got, size)).flatten();
    fault.map_or(Ok(()), |report| Err(report.into()))
}

fn for_any(bench: &mut Bench, generated: &Generated) -> Outcome {
    for index in 0..generated.trials {
        let trial =
            inputs::trial(bench, generated, index).map_err(|error| undecided(bench, &error))?;
        let Err(mut report) = expect(bench, &trial.case) else { continue };
        inputs::shrink(bench, generated, trial, &mut |bench, case| {
            let alike = expect(bench, case).err().filter(|it| it.verdict == report.verdict);
            alike.map(|simpler| report = simpler).is_some()
        });
        return Err(report);
    }
    Ok(())
}

/// The known mistake that gives just what this answer does, in all the cases of a kind.
pub fn cause(bench: &mut Bench, failed: usize) -> Option<String> {
    let all = &bench.reading.cases;
    let kind: Vec<Expectation> = match &all[failed].test {
        Test::Expect(first) => {
            let alike = all.iter().filter_map(|case| match &case.test {
                Test::Expect(case) if case.group == first.group => Some(case.clone()),
                _ => None,
            });
            alike.collect()
        }
        Test::Generated(generated) if !generated.pattern.mistakes.is_empty() => {
            let case = |index| Some(inputs::trial(bench, generated, index).ok()?.case);
            (0..generated.trials).map(case).collect::<Option<_>>()?
        }
        _ => return None,
    };
    let mut explains = |mistake: usize| {
        kind.iter().all(|case| {
            let got = bench.evaluate(&case.call);
            got.and_then(|got| mismatch(bench, case, got, &case.mistakes[mistake].1))
                .is_ok_and(|it| it.is_none())
        })
    };
    let mistakes = &kind[0].mistakes;
    let cause = (0..mistakes.len())
        .find(|&it| explains(it))
        .map(|it| format!("likely cause: {}", mistakes[it].0));
    bench.take_complaint();
    cause
}

fn grows(bench: &mut Bench, case: &Growth) -> Outcome {
    let mut cost_of = |call: &Syntax| {
        let parts = bench.evaluate_each(call.items().unwrap_or_default());
        parts.and_then(|parts| cost::measure(bench.session, case.measure, parts)).map_err(|error| {
            let mut report = failed(bench, call, &error);
            if error.kind == ErrorKind::Limit && bench.session.poll().is_ok() {
                *report = Report::new(
                    Verdict::Wrong,
                    format!("{} takes too many steps for its size", bench.shown(call)),
                );
            }
            report
        })
    };
    let [(_, small), (_, large)] = &case.runs;
    // The first runs also pay for compiling.
    cost_of(large)?;
    let costs = [cost_of(small)?.min(cost_of(small)?), cost_of(large)?];
    cost::complaint(case, costs)
        .map_or(Ok(()), |why| wrong(format!("{} {why}", bench.shown(large))))
}

fn uses(bench: &mut Bench, Technique { slot, tool, recogniser }: &Technique) -> Outcome {
    let user = bench.shown(slot);
    let reach = Reach::as_written(bench.session, [Symbol::new(&user)]);
    let is_called_so = |name: &Symbol| likeness(&name.text(), &tool.text()) >= Likeness::Extended;
    // An inner definition has no value to try.
    let is_within = names::defined_along(bench.session, &reach)
        .iter()
        .any(|name| !name.is(&user) && is_called_so(name));
    let reached: Vec<Symbol> = reach.names().skip(1).collect();
    let mut is_the_tool = |name: &Symbol| {
        let Some(recogniser) = recogniser else { return is_called_so(name) };
        let Ok(recogniser) = bench.evaluate(recogniser) else { return false };
        let value = bench.session.value_in(Namespace::USER, *name);
        value.is_some_and(|value| {
            bench.session.apply(recogniser, &[value]).is_ok_and(Value::is_true)
        })
    };
    match is_within || reached.iter().any(&mut is_the_tool) {
        true => Ok(()),
        false => wrong(format!(
            "`{user}` gives the right values, but the exercise is to write it with `{tool}`"
        )),
    }
}
