//! Runs one case, on the definitions that are bound now.

use super::harness::Harness;
use super::{cost, inputs, prediction, technique};
use crate::language::heap::Value;
use crate::language::read::Syntax;
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol, shared};
use crate::tools::check::answer::candidates::Candidate;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::description::{Case, Expectation, Generated, Growth, Test, Versions};
use crate::tools::exercises::phrases::is_a_thing;
use crate::tools::see::queens::comparison::{Comparison, compare_as_read};

/// A value is shown in about this many bytes.
const ROOM: usize = 150;

type Trial = std::result::Result<(), Box<Outcome>>;

fn wrong(message: String) -> Trial {
    Err(Outcome::new(Ending::Differed, message).into())
}

pub fn run(harness: &mut Harness, case: &Case) -> Trial {
    match case.is_for_second_version {
        true => harness.with_second_version(|harness| by_own_work(harness, case)),
        false => by_own_work(harness, case),
    }
}

/// A case fails if it passes only by calling the predefined version of what it is about.
fn by_own_work(harness: &mut Harness, case: &Case) -> Trial {
    harness.take_predefined_calls();
    test(harness, &case.test)?;
    let called = harness.take_predefined_calls();
    if called.is_empty() {
        return Ok(());
    }

    let variant = harness.variant;
    let concerned = variant.concerned(&Case { is_for_second_version: false, ..case.clone() });
    let is_asked = |name: &Symbol| {
        variant.slots.is_empty() || concerned.iter().any(|&at| variant.slots[at].name == *name)
    };
    called.into_iter().find(is_asked).map_or(Ok(()), |name| {
        wrong(format!("the predefined `{name}` does the work, but the exercise is to write it"))
    })
}

fn test(harness: &mut Harness, test: &Test) -> Trial {
    match test {
        Test::Expect(case) => expect(harness, case),
        Test::Generated(generated) => for_any(harness, generated),
        Test::Grows(growth) => grows(harness, growth),
        Test::Uses(used) => technique::failure(harness, used).map_or(Ok(()), |it| Err(it.into())),
        Test::Boards(size, call) => boards(harness, *size, call),
        Test::Predicts(asked) => {
            prediction::failure(harness, asked).map_or(Ok(()), |it| Err(it.into()))
        }
        Test::Differ(versions) => differ(harness, versions),
    }
}

fn failed(harness: &mut Harness, call: &Syntax, error: &Diagnostic) -> Box<Outcome> {
    let shown = harness.shown(call);
    let shown = shown.trim_end_matches(',');
    let is_sought = is_a_thing(shown) || shown.starts_with("whether ");
    let when = if is_sought { format!("in finding {shown}: ") } else { format!("in {shown}: ") };
    let complaint = harness.take_complaint();
    Box::new(complaint.unwrap_or_else(|| Outcome::of_error(&when, error, &harness.session.sources)))
}

fn expect(harness: &mut Harness, case: &Expectation) -> Trial {
    let got = harness.evaluate(&case.call).map_err(|error| failed(harness, &case.call, &error))?;
    let gave = match got {
        Value::UNSPECIFIED => "no value".into(),
        _ => harness.session.brief(got, ROOM),
    };
    let wanted = mismatch(harness, case, got, &case.wanted);
    let Some(wanted) = wanted.map_err(|error| harness.undecided(&error))? else { return Ok(()) };

    let (call, manner) =
        (harness.shown(&case.call), harness.phrases.manner(case.comparison.as_ref()));
    wrong(match call.strip_prefix("whether ").map(|claim| claim.trim_end_matches(',')) {
        Some(claim) if wanted == "#f" => format!("this is true, but should not be: {claim}"),
        Some(claim) => format!("this should be true, but is not: {claim}"),
        None if is_a_thing(&call) => format!("{call} should be {wanted}{manner}, and not {gave}"),
        None => format!("{call} gave {gave}, but should give {wanted}{manner}"),
    })
}

/// The value of `wanted`, as it is written, unless `got` matches it.
fn mismatch(
    harness: &mut Harness,
    case: &Expectation,
    got: Value,
    wanted: &Syntax,
) -> Result<Option<String>> {
    let usual = Syntax::named(Symbol::new(shared::ALIKE), wanted.span);
    harness.mismatch(got, wanted, case.comparison.as_ref().unwrap_or(&usual), ROOM)
}

fn boards(harness: &mut Harness, size: usize, call: &Syntax) -> Trial {
    let got = harness.evaluate(call).map_err(|error| failed(harness, call, &error))?;
    match got.is_true().then(|| compare_as_read(harness.session, got, size)) {
        None | Some(Comparison::Same) => Ok(()),
        Some(Comparison::Unreadable(why)) => Err(Outcome::new(Ending::Undecided, why).into()),
        Some(Comparison::Different(why, counterexample)) => {
            let mut outcome = Outcome::new(Ending::Differed, format!("at size {size}, {why}"));
            outcome.evidence.counterexample = counterexample;
            Err(outcome.into())
        }
    }
}

fn for_any(harness: &mut Harness, generated: &Generated) -> Trial {
    for index in 0..generated.trials {
        let trial = inputs::trial(harness, generated, index);
        let trial = trial.map_err(|error| harness.undecided(&error))?;
        let Err(mut outcome) = expect(harness, &trial.case) else { continue };
        inputs::shrink(harness, generated, trial, &mut |harness, case| {
            let alike = expect(harness, case).err().filter(|it| it.ending == outcome.ending);
            alike.map(|simpler| outcome = simpler).is_some()
        });
        return Err(outcome);
    }
    Ok(())
}

fn grows(harness: &mut Harness, case: &Growth) -> Trial {
    let mut cost_of = |call: &Syntax| {
        let parts = harness.evaluate_each(call.items().unwrap_or_default());
        let cost = parts.and_then(|parts| cost::measure(harness.session, case.measure, parts));
        cost.map_err(|error| {
            let outcome = failed(harness, call, &error);
            if error.kind != ErrorKind::Limit || harness.session.poll().is_err() {
                return outcome;
            }
            let message = format!("{} takes too many steps for its size", harness.shown(call));
            Outcome::new(Ending::Differed, message).into()
        })
    };
    let [(_, small), (_, large)] = &case.runs;
    // The first runs also pay for compiling.
    cost_of(large)?;
    let costs = [cost_of(small)?.min(cost_of(small)?), cost_of(large)?];
    cost::complaint(case, costs, [harness.shown(small), harness.shown(large)]).map_or(Ok(()), wrong)
}

/// Of two versions, one must pass a test and one must not. With no test, neither may use the other.
fn differ(harness: &mut Harness, Versions { wanted, difference }: &Versions) -> Trial {
    let at = harness.variant.second_version().unwrap_or(0);
    let (Some(first), Some(second)) = (harness.binding[0].clone(), harness.binding[at].clone())
    else {
        return Ok(());
    };
    let asked = format!("the exercise asks for two versions: {wanted}");
    let Some(difference) = difference else {
        let calls = |one: &Candidate, other: Symbol| {
            one.name != other && one.reach(harness.session).names().any(|it| it == other)
        };
        return match calls(&first, second.name) || calls(&second, first.name) {
            true => {
                wrong(format!("{} and {} are one version, but {asked}", first.words, second.words))
            }
            false => Ok(()),
        };
    };

    let of_first = test(harness, difference);
    match (of_first, harness.with_second_version(|harness| test(harness, difference))) {
        (Ok(()), Ok(())) => {
            wrong(format!("{} and {} are of the same kind, but {asked}", first.words, second.words))
        }
        (Err(_), Err(mut outcome)) => {
            outcome.remarks.push(asked);
            Err(outcome)
        }
        _ => Ok(()),
    }
}

/// The known mistake that gives just what this answer does, in all the cases of a kind.
pub fn cause(harness: &mut Harness, failed: &Case) -> Option<String> {
    if failed.is_for_second_version {
        let case = Case { is_for_second_version: false, ..failed.clone() };
        return harness.with_second_version(|harness| cause(harness, &case));
    }
    let kind: Vec<Expectation> = match &failed.test {
        Test::Expect(first) => {
            let of_the_group = |case: &Case| match &case.test {
                Test::Expect(case) if case.group == first.group => Some(case.clone()),
                _ => None,
            };
            harness.variant.cases.iter().filter_map(of_the_group).collect()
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
            let differs =
                got.and_then(|got| mismatch(harness, case, got, &case.mistakes[mistake].1));
            differs.is_ok_and(|it| it.is_none())
        })
    };
    let mistakes = &kind[0].mistakes;
    let found = (0..mistakes.len()).find(|&it| explains(it));
    harness.take_complaint();
    found.map(|at| format!("likely cause: {}", mistakes[at].0))
}
