//! Tries one variant of an exercise on an answer: what came of it, and what that rests on.

use super::binding::{best_run, likeliest, run_with};
use super::harness::{Harness, Kit};
use super::parts::{Run, is_left_out};
use super::test;
use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::expand::outline::Defined;
use crate::language::read::Syntax;
use crate::language::source::{Symbol, counted, listed};
use crate::tools::check::answer::candidates::{Basis, Candidate, Definitions, fits};
use crate::tools::check::answer::names;
use crate::tools::check::answer::text::{self, Extent};
use crate::tools::check::assumption::Assumption;
use crate::tools::check::outcome::{Ending, Outcome, Rules};
use crate::tools::check::verdict::Attempt;
use crate::tools::exercises::description::{Case, Role, Slot, SlotKind, Test, Variant};
use crate::tools::exercises::{Exercise, signs};

pub struct Inquiry<'a> {
    pub exercise: &'a Exercise,
    pub extent: Option<&'a Extent<'a>>,
    pub rules: Rules<'a>,
    pub kit: &'a Kit,
    /// The variant that the stub is written for.
    pub stubs: &'a Variant,
}

pub struct Finding {
    pub attempt: Attempt,
    /// Whether it passed, whether there was an answer to try, and how many cases passed.
    pub progress: (bool, bool, usize),
}

impl Inquiry<'_> {
    pub fn find(&self, session: &mut Session, variant: &Variant) -> Finding {
        let definitions = Definitions::new(session, variant, self.extent);
        let mut harness = Harness::new(session, self.kit, variant, self.rules.seed);
        let candidates = match self.prepare(&mut harness, &definitions) {
            Ok(candidates) => candidates,
            Err(outcome) => {
                let attempt = Attempt::new(*outcome, harness.take_assumptions());
                return Finding { attempt, progress: Default::default() };
            }
        };

        let run = best_run(&mut harness, &candidates);
        let helpers = harness.take_assumptions();
        let mut assumptions = guesses(&harness, &run);
        let mut outcome = match &run.failure {
            Some((at, outcome)) => {
                let mut outcome = outcome.clone();
                let case = &variant.cases[*at];
                assumptions.extend(self.explain(&mut harness, &definitions, case, &mut outcome));
                outcome
            }
            None if run.has_passed() => self.passed(&harness, &definitions, &run),
            None => unfinished(&harness, &definitions, &run),
        };
        if let Some(finding) = harness.take_finding().filter(|_| outcome.has_passed()) {
            outcome.message += &format!(". {finding}");
        }
        if !std::ptr::eq(variant, self.stubs) && outcome.ending != Ending::Unfinished {
            assumptions.push(self.other_interface(&harness));
        }
        assumptions.extend(helpers);

        let right = run.right_parts(&variant.cases);
        if !outcome.has_passed() && !right.is_empty() {
            outcome.progress = Some(format!("right so far: {}", right.join(", ")));
        }
        let progress =
            (outcome.has_passed(), outcome.ending != Ending::Unfinished, run.passed.len());
        Finding { attempt: Attempt::new(outcome, assumptions), progress }
    }

    /// Makes the harness ready for the cases, and gives the candidates for each slot.
    fn prepare(
        &self,
        harness: &mut Harness,
        definitions: &Definitions,
    ) -> Result<Vec<Vec<Candidate>>, Box<Outcome>> {
        let variant = harness.variant;
        let candidates = |slot| definitions.candidates(harness.session, slot);
        let mut all: Vec<Vec<Candidate>> = variant.slots.iter().map(candidates).collect();
        if let Some(entry) = self.rules.entry.filter(|_| !all.is_empty()) {
            put_first(harness.session, Symbol::new(entry), &variant.slots, &mut all)?;
        }
        harness.bind(&likeliest(&all));

        let is_read = variant.reads.is_some() || !variant.kits.is_empty();
        let written = if is_read { text::forms(harness.session, self.extent) } else { Vec::new() };
        if variant.slots.is_empty() {
            unwritten(harness.session, variant, &written)?;
        }
        if let Err(error) = harness.prepare(written) {
            let open = open_slots(harness);
            return Err(Box::new(match harness.take_complaint() {
                Some(complaint) => complaint,
                None if !open.is_empty() => definitions.lack(harness.session, &open),
                None => *harness.undecided(&error),
            }));
        }

        for (slot, found) in variant.slots.iter().zip(&mut all) {
            if !definitions.binds(harness.session, slot) {
                found.extend(harness.found_in_text(slot));
                found.sort_by_key(|candidate| candidate.basis);
            }
        }
        Ok(all)
    }

    fn passed(&self, harness: &Harness, definitions: &Definitions, run: &Run) -> Outcome {
        let (session, variant) = (&*harness.session, harness.variant);
        let chosen: Vec<&Candidate> = harness.binding.iter().flatten().collect();
        let reach = Reach::as_written(session, chosen.iter().map(|it| it.variable));
        let mut words: Vec<&str> = chosen.iter().map(|it| &*it.words).collect();
        if let Some(outcome) = names::unfinished(session, &reach) {
            return outcome;
        } else if definitions.are_anothers(session, &reach, self.exercise.number()) {
            let message =
                format!("there is only what belongs to another exercise: {}", words.join(", "));
            return Outcome {
                look: Some(message.clone()),
                ..Outcome::new(Ending::Unfinished, message)
            };
        }

        let cases: usize = run.passed.iter().map(|&at| variant.cases[at].test.trials()).sum();
        let is_all_predicted = variant.cases.iter().all(|it| matches!(it.test, Test::Predicts(_)));
        let message = match (words.pop(), cases) {
            (_, 1) if is_all_predicted => "the prediction is right".into(),
            _ if is_all_predicted => format!("all {cases} predictions are right"),
            (None, _) => format!("the answer is right in {}", counted(cases, "case")),
            (Some(only), _) if words.is_empty() => {
                format!("{only} is right in {}", counted(cases, "case"))
            }
            (Some(last), _) => {
                format!("{} and {last} are right in {}", words.join(", "), counted(cases, "case"))
            }
        };
        let mut outcome = Outcome::new(Ending::Passed, message);
        let left_out = (0..variant.slots.len()).filter(|&at| is_left_out(harness, at));
        let left_out: Vec<String> =
            left_out.map(|at| variant.slots[at].header.to_string()).collect();
        if !left_out.is_empty() {
            outcome.remarks.push(format!("not in the file, so not checked: {}", listed(&left_out)));
        }
        outcome
    }

    /// Adds to the outcome of a case what else is known, and gives the doubt about it, if any.
    fn explain(
        &self,
        harness: &mut Harness,
        definitions: &Definitions,
        case: &Case,
        outcome: &mut Outcome,
    ) -> Option<Assumption> {
        let chosen = harness.binding.iter().flatten().map(|it| it.variable);
        let reach = Reach::as_written(harness.session, chosen);
        if let Some(unfinished) = names::unfinished(harness.session, &reach) {
            *outcome = unfinished;
            return None;
        }

        let concerned = harness.variant.concerned(case);
        let defined = concerned.last().and_then(|&at| harness.binding[at].as_ref()?.place);
        if outcome.evidence.place.is_none() {
            outcome.evidence.place = defined.map(|span| harness.session.sources.place_of(span));
        }
        if outcome.ending == Ending::Differed {
            outcome.evidence.gist = test::cause(harness, case);
        }
        if let Some(part) = case.part.as_ref().filter(|it| !it.starts_with('`')) {
            outcome.message.insert_str(0, &format!("{part}: "));
        }
        if harness.variant.second_version().is_none() {
            outcome.remarks.extend(names::replacements(harness.session, &reach));
        }
        outcome.remarks.extend(never_called(harness.session));

        let mut rival = |&at: &usize| self.rival(harness, definitions, case, at, outcome);
        let rival = concerned.iter().find_map(&mut rival);
        let has_copies =
            definitions.has_copies() && !names::is_from_stub(harness.session, self.exercise);
        rival.or_else(|| interface(harness, has_copies, case, outcome))
    }

    /// A file that did not start from the stub often keeps the book's version under the stub's name.
    fn rival(
        &self,
        harness: &mut Harness,
        definitions: &Definitions,
        case: &Case,
        at: usize,
        outcome: &mut Outcome,
    ) -> Option<Assumption> {
        let (slot, binding) = (&harness.variant.slots[at], harness.binding.clone());
        let name = binding[at].as_ref().filter(|it| it.basis == Basis::Name)?.name;
        let chosen: Vec<Candidate> = binding.iter().flatten().cloned().collect();
        let rivals = definitions.rivals(harness.session, slot, &chosen);
        let passing = rivals.iter().find(|&rival| {
            let mut other = binding.clone();
            other[at] = Some(rival.clone());
            fits(harness.session, slot, rival.name, false) && run_with(harness, &other).has_passed()
        });
        harness.bind(&binding);
        if let Some(other) = passing {
            let remark = format!(
                "{} passes; if that is your answer, give it the name `{name}`",
                other.words
            );
            outcome.remarks.push(remark);
        }

        let may_be_a_copy = slot.kind == SlotKind::Free || signs::is_in_the_text(&name.text());
        let rival = match case.role {
            Role::BeyondTheText => passing.or(rivals.first()),
            _ => passing.filter(|_| may_be_a_copy),
        };
        let rival = rival.filter(|_| !names::is_from_stub(harness.session, self.exercise))?;
        if case.role == Role::BeyondTheText {
            outcome.message = format!("`{name}` fails, but it may be a copy from the book");
        }
        Some(Assumption::Rival { name: name.to_string(), rival: rival.name.to_string() })
    }

    /// The assumption that the answer is meant as a variant other than the stub's.
    fn other_interface(&self, harness: &Harness) -> Assumption {
        let call = |variant: &Variant| Some(harness.shown(&variant.stub.example.as_ref()?.call));
        let header = self.stubs.in_stub().next().map(|it| it.1.to_string());
        let how_to_settle = match header {
            Some(header) => format!("write the answer as `{header}`, and as the stub says"),
            None => "write the answer as the stub says".into(),
        };
        let tried = call(harness.variant).filter(|tried| Some(tried) != call(self.stubs).as_ref());
        Assumption::Variant { tried, how_to_settle }
    }
}

/// The student has said which procedure is the answer.
fn put_first(
    session: &Session,
    entry: Symbol,
    slots: &[Slot],
    candidates: &mut [Vec<Candidate>],
) -> Result<(), Box<Outcome>> {
    if names::has_failed(session, entry) || !reach::is_own(session, entry) {
        return Err(names::not_defined(session, &[entry], &[]).into());
    }
    let is_open = |&at: &usize| {
        slots[at].kind == SlotKind::Free
            || candidates[at].first().is_none_or(|it| it.basis > Basis::Name)
    };
    let at = (0..slots.len()).find(is_open).unwrap_or(0);
    candidates[at] = vec![Candidate::named(session, entry, Basis::Entry)];
    Ok(())
}

/// Where the cases look for the answer themselves, the stub's definitions must at least have run.
fn unwritten(session: &Session, variant: &Variant, written: &[Syntax]) -> Result<(), Box<Outcome>> {
    let mut failed: Vec<Symbol> = variant.in_stub().map(|(name, _)| name).collect();
    failed.retain(|&name| names::has_failed(session, name));
    let mut symbols = written.iter().flat_map(Syntax::parts).filter_map(Syntax::symbol);
    if !failed.is_empty() {
        Err(names::not_defined(session, &failed, &[]).into())
    } else if symbols.any(Symbol::is_blank) {
        Err(Outcome::new(Ending::Unfinished, names::still_to_fill_in(&[])).into())
    } else {
        Ok(())
    }
}

fn open_slots<'a>(harness: &Harness<'a>) -> Vec<&'a Slot> {
    let slots = &harness.variant.slots;
    let is_open = |&at: &usize| harness.binding[at].is_none() && !is_left_out(harness, at);
    (0..slots.len()).filter(is_open).map(|at| &slots[at]).collect()
}

fn unfinished(harness: &Harness, definitions: &Definitions, run: &Run) -> Outcome {
    let open = open_slots(harness);
    if let Some(outcome) =
        run.unfinished.iter().find_map(|it| it.1.as_ref()).filter(|_| open.is_empty())
    {
        let mut outcome = outcome.clone();
        if outcome.lacking.is_empty() {
            // What the cases looked for may be a definition that failed.
            outcome
                .lacking
                .extend(names::miswritten(harness.session).iter().map(Symbol::to_string));
        }
        return outcome;
    }
    let mut outcome = definitions.lack(harness.session, &open);
    let versions = harness.variant.cases.iter().find_map(|case| match &case.test {
        Test::Differ(versions) if harness.binding[0].is_some() => Some(&versions.wanted),
        _ => None,
    });
    outcome.remarks.extend(versions.map(|it| format!("the exercise asks for two versions: {it}")));
    outcome
}

/// The guesses at definitions that a run rests on. The one that a failure is about comes first.
fn guesses(harness: &Harness, run: &Run) -> Vec<Assumption> {
    let variant = harness.variant;
    let is_guessed =
        |&at: &usize| harness.binding[at].as_ref().is_some_and(|it| it.basis > Basis::Name);
    let mut slots: Vec<usize> = (0..variant.slots.len()).filter(is_guessed).collect();
    if !slots.is_empty() && !run.has_passed() {
        let cases = run.failure.iter().map(|it| &it.0).chain(&run.passed);
        let used: Vec<usize> =
            cases.flat_map(|&at| variant.concerned(&variant.cases[at])).collect();
        slots.retain(|at| used.contains(at));
        slots.sort_by_key(|at| used.iter().position(|it| it == at));
    }
    let guess = |at: usize| {
        let taken = harness.binding[at].as_ref()?.words.clone();
        Some(Assumption::Definition { taken, header: variant.slots[at].header.to_string() })
    };
    slots.into_iter().filter_map(guess).collect()
}

/// A doubt about how the answer is to be called. There is none if it has the stub's parameters.
fn interface(
    harness: &Harness,
    has_copies: bool,
    case: &Case,
    outcome: &Outcome,
) -> Option<Assumption> {
    let (variant, session) = (harness.variant, &*harness.session);
    let concerned = variant.concerned(case);
    let bound = |&at: &usize| Some((harness.binding[at].as_ref()?.variable, &variant.slots[at]));
    let bound: Vec<(Symbol, &Slot)> = concerned.iter().filter_map(bound).collect();
    let as_in_stub = |slot: &Slot| format!("write it as `{}`", slot.header);
    let doubt = |how_to_settle| Some(Assumption::Interface { how_to_settle });
    let is_otherwise = |&&(name, slot): &&(Symbol, &Slot)| {
        !fits(session, slot, name, true) || has_moved_a_parameter(session, name, &slot.header)
    };
    if let Some((_, slot)) = bound.iter().find(is_otherwise) {
        return doubt(as_in_stub(slot));
    }

    let how_to_settle = match (&case.role, bound.iter().find(|it| it.1.kind == SlotKind::Extra)) {
        (Role::Guess(how), _) => how.clone(),
        (_, Some((_, slot))) => as_in_stub(slot),
        _ => return None,
    };
    let mut headers: Vec<(Symbol, &Syntax)> = bound.iter().map(|it| (it.0, &it.1.header)).collect();
    if headers.is_empty() {
        headers = variant.in_stub().collect();
    }
    // A case that names no slot may have failed in the student's copy of something that is given.
    let names_a_slot = case.test.call().is_some_and(|call| {
        call.parts().any(|part| variant.slots.iter().any(|slot| part.symbol() == Some(slot.name)))
    });
    let is_about_the_answer = names_a_slot || !has_copies;
    let is_as_in_stub = headers.iter().all(|&(name, header)| has_parameters(session, name, header));
    // A name that is not defined is no matter of how the answer is called.
    let is_sure = (is_about_the_answer && is_as_in_stub) || !outcome.lacking.is_empty();
    doubt(how_to_settle).filter(|_| !is_sure)
}

/// Whether the student's definition of a name has the parameters of this header, by the same names.
fn has_parameters(session: &Session, name: Symbol, header: &Syntax) -> bool {
    let parameters = |header: &Syntax| Some(header.to_string().split_once(' ')?.1.to_lowercase());
    let form = reach::place_of(session, name).and_then(|span| session.syntax_at(span));
    form.is_some_and(|form| {
        form.items().and_then(|it| parameters(it.get(1)?)) == parameters(header)
    })
}

/// Whether the student's definition has one of the header's parameters in another place.
fn has_moved_a_parameter(session: &Session, name: Symbol, header: &Syntax) -> bool {
    let names = |header: &Syntax| -> Vec<Symbol> {
        header.split_tail().0.iter().skip(1).filter_map(Syntax::symbol).collect()
    };
    let form = reach::place_of(session, name).and_then(|span| session.syntax_at(span));
    let theirs = form.and_then(|it| Some(names(it.items()?.get(1)?))).unwrap_or_default();
    let stubs = names(header);
    theirs.iter().zip(&stubs).any(|(their, stubs_own)| their != stubs_own && stubs.contains(their))
}

/// A remark on a procedure that would put entries in the table, if anything called it.
fn never_called(session: &Session) -> Option<String> {
    let outlines = || session.outlines.all(&session.sources);
    let is_mentioned = |name| outlines().flat_map(|it| &it.mentions).any(|it| it.name == name);
    let installer = outlines().find_map(|outline| {
        let definition = outline.definition().filter(|it| it.gives == Defined::Procedure)?;
        let takes_nothing = outline.form.items()?.get(1)?.items()?.len() == 1;
        let puts =
            outline.mentions.iter().any(|it| it.name.is("put") || it.name.is("put-coercion"));
        (takes_nothing && puts && !is_mentioned(definition.name)).then_some(definition.name)
    })?;
    Some(format!(
        "nothing calls `{installer}`, so its entries are not in the table: add ({installer})"
    ))
}
