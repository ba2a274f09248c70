//! Reads the description of an exercise: what is asked, what is given, and the cases.
//! `docs/writing-exercises.md` has the format.

use super::reading::{
    Case, Expectation, Generated, Growth, Measure, Order, Reading, Role, Slot, Technique, Test,
    Versions, name_in,
};
use crate::interpreter::sections;
use crate::language::read::{Datum, Syntax};
use crate::language::source::{Diagnostic, Result, Symbol, deeper, embedded};

/// Bindings multiply, so a few can ask for very many cases.
const MAX_EXPANSIONS: usize = 5000;
const USUAL_TRIALS: usize = 40;

fn malformed(form: &Syntax, shape: &str) -> Box<Diagnostic> {
    Diagnostic::syntax(format!("this should be {shape}"), form.span)
}

pub fn text_of(form: &Syntax) -> Option<String> {
    if let Datum::String(text) = &form.datum { Some(text.to_string()) } else { None }
}

pub fn kit_text(name: &str) -> Option<&'static str> {
    let kit = embedded::in_folder("kit/on-request").find(|(known, _)| *known == name);
    kit.map(|(_, text)| text).or_else(|| sections::text(name))
}

pub fn readings(clauses: &[Syntax], version: u8) -> Result<Vec<Reading>> {
    let Some(at) = clauses.iter().position(|clause| clause.starts_with("either")) else {
        let mut builder =
            Builder { reading: Reading::default(), version, role: Role::Plain, clauses: 0 };
        builder.add_all(clauses)?;
        return Ok(vec![builder.reading]);
    };

    let mut all = Vec::new();
    for choice in expansions(&clauses[at])? {
        all.extend(deeper(|| {
            readings(&[&clauses[..at], &choice, &clauses[at + 1..]].concat(), version)
        })?);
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

struct Builder {
    reading: Reading,
    version: u8,
    role: Role,
    /// How many have been added.
    clauses: usize,
}

impl Builder {
    fn add_all(&mut self, clauses: &[Syntax]) -> Result<()> {
        clauses.iter().try_for_each(|clause| deeper(|| self.add(clause)))
    }

    fn add(&mut self, clause: &Syntax) -> Result<()> {
        let [keyword, parts @ ..] = clause.items().unwrap_or_default() else {
            return Err(malformed(clause, "a clause in parentheses"));
        };
        let word = keyword.symbol().map(Symbol::text).unwrap_or_default();
        let reading = &mut self.reading;
        // Before the version that brought it, a clause's word was free for a helper.
        match (&*word, self.version) {
            ("ask" | "find", _) => {
                for header in parts {
                    let name = name_in(header)
                        .ok_or_else(|| malformed(header, "(name parameter ...) or a name"))?;
                    reading.slots.push(Slot {
                        name,
                        header: header.clone(),
                        is_named: &*word == "ask",
                    });
                }
            }
            ("given", _) => reading.given.extend_from_slice(parts),
            ("call-each", _) => {
                reading.called_first = Some(first_text(clause, "(call-each \"prefix\")")?)
            }
            ("for", _) => self.add_all(&expansions(clause)?.concat())?,
            ("expect" | "grows", _) | ("uses", 2..) => self.add_case(test(clause)?),
            ("about", 2..) => reading.about = each(clause, text_of, "(about \"line\" ...)")?,
            ("frame", 2..) => reading.frames.extend_from_slice(parts),
            ("example", 2..) => {
                let example = expectation(clause, parts)?;
                reading.example.get_or_insert(example.clone());
                self.add_case(Test::Expect(example));
            }
            ("for-any", 2..) => generated(clause, parts)?
                .into_iter()
                .for_each(|it| self.add_case(Test::Generated(it))),
            ("guess", 2..) => {
                let advice = first_text(clause, "(guess \"how to settle it\" clause ...)")?;
                self.add_as(Role::Guess(advice), &parts[1..])?;
            }
            ("beyond-the-text", 2..) => self.add_as(Role::BeyondTheText, parts)?,
            ("two-versions", 2..) => {
                let wanted = first_text(clause, "(two-versions \"which two\" [clause])")?;
                reading.versions =
                    Some(Versions { wanted, difference: parts.get(1).map(test).transpose()? });
            }
            ("reads", 3..) => {
                reading.reads = Some(each(clause, Syntax::symbol, "(reads name ...)")?)
            }
            ("edits", 3..) => {
                reading.edited.push(first_text(clause, "(edits \"section\")")?);
                reading.given.push(parts[0].clone());
            }
            ("with", 3..) => {
                let kit = |it: &Syntax| text_of(it).filter(|name| kit_text(name).is_some());
                reading.kits.extend(each(
                    clause,
                    kit,
                    "(with \"name\" ...), with the names of kits or sections",
                )?);
            }
            ("boards", 3..) => self.add_case(test(clause)?),
            ("parts", 4..) => reading.has_parts = true,
            ("like-the-text", 4..) => reading.is_like_the_text = true,
            ("open-design", 4..) => (reading.is_open, reading.is_like_the_text) = (true, true),
            ("try", 4..) if parts.is_empty() => {
                return Err(malformed(clause, "(try expression [value])"));
            }
            ("try", 4..) => reading.trial = parts.to_vec(),
            _ => reading.setup.push(clause.clone()),
        }
        self.clauses += 1;
        if self.clauses > 4 * MAX_EXPANSIONS || self.reading.cases.len() > MAX_EXPANSIONS {
            return Err(malformed(
                clause,
                "repeated less often: each `for` around it multiplies it",
            ));
        }
        Ok(())
    }

    fn add_as(&mut self, role: Role, clauses: &[Syntax]) -> Result<()> {
        let outer = std::mem::replace(&mut self.role, role);
        self.add_all(clauses)?;
        self.role = outer;
        Ok(())
    }

    fn add_case(&mut self, test: Test) {
        self.reading.cases.push(Case { test, role: self.role.clone() });
    }
}

/// What `read` makes of each part of a clause.
fn each<T>(clause: &Syntax, read: impl Fn(&Syntax) -> Option<T>, shape: &str) -> Result<Vec<T>> {
    let parts = clause.items().unwrap_or_default().iter().skip(1);
    parts.map(read).collect::<Option<_>>().ok_or_else(|| malformed(clause, shape))
}

fn first_text(clause: &Syntax, shape: &str) -> Result<String> {
    clause.items().and_then(|items| text_of(items.get(1)?)).ok_or_else(|| malformed(clause, shape))
}

fn test(clause: &Syntax) -> Result<Test> {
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

fn generated(clause: &Syntax, parts: &[Syntax]) -> Result<Vec<Generated>> {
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
        call.items().is_some_and(|items| !items.is_empty()).then(|| (number.to_f64(), call))
    };
    Some(Growth { measure, order, runs: [run(small)?, run(large)?] })
}
