//! Reads the description of an exercise: what is asked, what is given, and the cases.
//! `docs/exercises.md` has the format.

use crate::read::{Datum, Syntax};
use crate::source::{Diagnostic, Result, Symbol, deeper};

/// Bindings multiply, so a few can ask for very many cases.
const MAX_EXPANSIONS: usize = 5000;

/// One way to understand the exercise, such as one order of the arguments.
#[derive(Clone, Default)]
pub struct Reading {
    pub slots: Vec<Slot>,
    pub given: Vec<Syntax>,
    /// Helpers' definitions, and whatever else must run before the cases.
    pub setup: Vec<Syntax>,
    /// The student's procedures whose names start like this are called first.
    pub called_first: Option<String>,
    pub cases: Vec<Case>,
}

/// Something for the student to define.
#[derive(Clone)]
pub struct Slot {
    pub name: Symbol,
    /// `(name parameter ...)`, or the name alone.
    pub header: Syntax,
    /// The book gives it this name. Otherwise any will do.
    pub is_named: bool,
}

#[derive(Clone)]
pub enum Case {
    Expect(Expectation),
    Grows(Growth),
}

#[derive(Clone)]
pub struct Expectation {
    pub call: Syntax,
    pub wanted: Syntax,
    pub comparison: Option<Syntax>,
    /// Each cause, with what an answer that has that mistake gives.
    pub mistakes: Vec<(String, Syntax)>,
    /// The cases that were made from one `expect` have the same.
    pub group: usize,
}

#[derive(Clone)]
pub struct Growth {
    pub measure: Measure,
    pub order: Order,
    /// The small size and then the large one, each with its call.
    pub runs: [(f64, Syntax); 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Steps,
    /// Stands for steps where the order is logarithmic, since the numbers there get long.
    Calls,
    Depth,
    Space,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Constant,
    Logarithmic,
    Linear,
}

fn malformed(form: &Syntax, shape: &str) -> Box<Diagnostic> {
    Diagnostic::syntax(format!("this should be {shape}"), form.span)
}

pub fn text_of(form: &Syntax) -> Option<String> {
    if let Datum::String(text) = &form.datum { Some(text.to_string()) } else { None }
}

/// Every reading of an exercise's clauses. There is at least one.
pub fn readings(clauses: &[Syntax]) -> Result<Vec<Reading>> {
    let Some(at) = clauses.iter().position(|clause| clause.starts_with("either")) else {
        let mut reading = Reading::default();
        clauses.iter().try_for_each(|clause| reading.add(clause))?;
        return Ok(vec![reading]);
    };

    let mut all = Vec::new();
    for choice in expansions(&clauses[at])? {
        all.extend(deeper(|| readings(&[&clauses[..at], &choice, &clauses[at + 1..]].concat()))?);
        if all.len() > MAX_EXPANSIONS {
            return Err(malformed(&clauses[at], "smaller"));
        }
    }
    Ok(all)
}

/// The body of a `for` or an `either`, once for each way to choose a row from every binding.
fn expansions(form: &Syntax) -> Result<Vec<Vec<Syntax>>> {
    let shape = "(for ((name expression ...) ...) clause ...)";
    let [_, bindings, body @ ..] = form.items().unwrap_or_default() else {
        return Err(malformed(form, shape));
    };

    let mut bodies = vec![body.to_vec()];
    for binding in bindings.items().ok_or_else(|| malformed(form, shape))? {
        let rows = rows(binding)?;
        if bodies.len() * rows.len() > MAX_EXPANSIONS {
            return Err(malformed(form, "smaller"));
        }
        let filled = |body: &Vec<Syntax>, row: &Row| {
            let value = |name| row.iter().find(|it| it.0 == name).map(|it| it.1.clone());
            body.iter().map(|clause| clause.replacing(&value)).collect()
        };
        bodies = bodies.iter().flat_map(|body| rows.iter().map(|row| filled(body, row))).collect();
    }
    Ok(bodies)
}

type Row = Vec<(Symbol, Syntax)>;

/// `(x 1 2)` has the rows x = 1 and x = 2, and `((x y) (1 2))` the one row x = 1, y = 2.
fn rows(binding: &Syntax) -> Result<Vec<Row>> {
    let shape = "(name expression ...) or ((name ...) (expression ...) ...)";
    let [names, values @ ..] = binding.items().unwrap_or_default() else {
        return Err(malformed(binding, shape));
    };
    let row = |value: &Syntax| match (names.items(), value.items()) {
        (None, _) => Some(vec![(names.symbol()?, value.clone())]),
        (Some(names), Some(values)) if names.len() == values.len() => names
            .iter()
            .zip(values)
            .map(|(name, value)| Some((name.symbol()?, value.clone())))
            .collect(),
        _ => None,
    };
    let rows: Option<Vec<Row>> = values.iter().map(row).collect();
    rows.filter(|rows| !rows.is_empty()).ok_or_else(|| malformed(binding, shape))
}

impl Reading {
    fn add(&mut self, clause: &Syntax) -> Result<()> {
        let [keyword, parts @ ..] = clause.items().unwrap_or_default() else {
            return Err(malformed(clause, "a clause in parentheses"));
        };
        match &*keyword.symbol().map(Symbol::text).unwrap_or_default() {
            word @ ("ask" | "find") => {
                for header in parts {
                    let name = header.split_tail().0.first().unwrap_or(header).symbol();
                    let name =
                        name.ok_or_else(|| malformed(header, "(name parameter ...) or a name"))?;
                    self.slots.push(Slot { name, header: header.clone(), is_named: word == "ask" });
                }
            }
            "given" => self.given.extend_from_slice(parts),
            "call-each" => {
                let prefix = parts.first().and_then(text_of);
                self.called_first =
                    Some(prefix.ok_or_else(|| malformed(clause, "(call-each \"prefix\")"))?);
            }
            "for" => {
                for clause in expansions(clause)?.concat() {
                    deeper(|| self.add(&clause))?;
                }
            }
            "expect" => self.cases.push(Case::Expect(expectation(clause, parts)?)),
            "grows" => self.cases.push(Case::Grows(growth(parts).ok_or_else(|| {
                malformed(
                    clause,
                    "(grows steps|depth|space constant|logarithmic|linear (n small large) call)",
                )
            })?)),
            _ => self.setup.push(clause.clone()),
        }
        if self.cases.len() > MAX_EXPANSIONS { Err(malformed(clause, "smaller")) } else { Ok(()) }
    }
}

fn expectation(clause: &Syntax, parts: &[Syntax]) -> Result<Expectation> {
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
        call.items().is_some().then(|| (number.to_f64(), call))
    };
    Some(Growth { measure, order, runs: [run(small)?, run(large)?] })
}
