//! Reads the clauses of a description that are cases.

use super::description::{
    Expectation, Generated, Growth, Measure, Order, Prediction, Technique, Test, text_of,
};
use super::repetition::{MAX_EXPANSIONS, malformed};
use crate::language::read::{Datum, Syntax};
use crate::language::source::Result;

const USUAL_TRIALS: usize = 40;

pub fn test(clause: &Syntax) -> Result<Test> {
    match clause.items().unwrap_or_default() {
        [word, parts @ ..] if word.is("expect") => expectation(clause, parts).map(Test::Expect),
        [word, parts @ ..] if word.is("grows") => growth(parts).map(Test::Grows).ok_or_else(|| {
            malformed(
                clause,
                "(grows steps|depth|space constant|logarithmic|linear (n small large) call)",
            )
        }),
        [word, slot, tool, rest @ ..]
            if word.is("uses")
                && rest.len() < 2
                && let Some(tool) = tool.symbol() =>
        {
            Ok(Test::Uses(Technique {
                slot: slot.clone(),
                tool,
                recogniser: rest.first().cloned(),
            }))
        }
        [word, size, call]
            if word.is("boards")
                && let Ok(size @ 1..=10) = size.to_string().parse() =>
        {
            Ok(Test::Boards(size, call.clone()))
        }
        [word, ..] if word.is("boards") => {
            Err(malformed(clause, "(boards size call), with a size from 1 to 10"))
        }
        _ => Err(malformed(clause, "an `expect`, a `grows`, or (uses name tool [recogniser])")),
    }
}

pub fn generated(clause: &Syntax, parts: &[Syntax]) -> Result<Vec<Generated>> {
    let wrong = |form: &Syntax| {
        malformed(form, "(for-any [trials] ((name generator) ...) (expect ...) ...)")
    };
    let (trials, rest) = match parts {
        [Syntax { datum: Datum::Number(trials), .. }, rest @ ..] => {
            (trials.to_f64() as usize, rest)
        }
        _ => (USUAL_TRIALS, parts),
    };
    let (bindings, body) = rest
        .split_first()
        .filter(|_| (1..=MAX_EXPANSIONS).contains(&trials))
        .ok_or_else(|| wrong(clause))?;
    let binding = |form: &Syntax| match form.items() {
        Some([name, generator]) if name.symbol().is_some() => Ok((name.clone(), generator.clone())),
        _ => Err(wrong(form)),
    };
    let bindings: Vec<_> = bindings
        .items()
        .ok_or_else(|| wrong(clause))?
        .iter()
        .map(binding)
        .collect::<Result<_>>()?;
    let each = |form: &Syntax| match test(form)? {
        Test::Expect(pattern) => Ok(Generated { trials, bindings: bindings.clone(), pattern }),
        _ => Err(wrong(form)),
    };
    body.iter().map(each).collect()
}

pub fn expectation(clause: &Syntax, parts: &[Syntax]) -> Result<Expectation> {
    let [call, wanted, rest @ ..] = parts else {
        return Err(malformed(clause, "(expect call wanted [comparison] mistake ...)"));
    };
    let comparison = rest.first().filter(|it| !it.starts_with("mistake"));
    let mistake = |form: &Syntax| match form.items() {
        Some([word, cause, value])
            if word.is("mistake")
                && let Some(cause) = text_of(cause) =>
        {
            Ok((cause, value.clone()))
        }
        _ => Err(malformed(form, "(mistake \"cause\" value)")),
    };

    Ok(Expectation {
        call: call.clone(),
        wanted: wanted.clone(),
        comparison: comparison.cloned(),
        mistakes: rest[usize::from(comparison.is_some())..]
            .iter()
            .map(mistake)
            .collect::<Result<_>>()?,
        group: clause.span.range().start,
    })
}

fn growth(parts: &[Syntax]) -> Option<Growth> {
    let [measure, order, sizes, call] = parts else { return None };
    let measure = match &*measure.symbol()?.text() {
        "steps" if order.is("logarithmic") => Measure::Calls,
        "steps" => Measure::Steps,
        "depth" => Measure::Depth,
        "space" => Measure::Space,
        _ => return None,
    };
    let order = match &*order.symbol()?.text() {
        "constant" => Order::Constant,
        "logarithmic" => Order::Logarithmic,
        "linear" => Order::Linear,
        _ => return None,
    };

    let [variable, small, large] = sizes.items()? else { return None };
    let run = |size: &Syntax| {
        let Datum::Number(number) = &size.datum else { return None };
        let call = call.replacing(&|name| (variable.symbol() == Some(name)).then(|| size.clone()));
        call.items().is_some_and(|items| !items.is_empty()).then(|| (number.to_f64(), call))
    };
    Some(Growth { measure, order, runs: [run(small)?, run(large)?] })
}

pub fn prediction(clause: &Syntax, parts: &[Syntax]) -> Result<Prediction> {
    let read = || {
        let (name, rest) = parts.split_first()?;
        let question = text_of(rest.first()?);
        let [expression, watch, comparison @ ..] = &rest[usize::from(question.is_some())..] else {
            return None;
        };
        Some(Prediction {
            name: name.symbol()?,
            question,
            expression: expression.clone(),
            watch: text_of(watch)?,
            comparison: comparison.first().cloned(),
        })
    };
    let shape = "(predict name [\"question\"] expression \"how to watch it\" [comparison])";
    read().ok_or_else(|| malformed(clause, shape))
}
