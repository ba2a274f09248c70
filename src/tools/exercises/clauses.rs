//! Reads the clauses of a description. `docs/writing-exercises.md` has the format.

use super::description::{
    Case, Piece, Role, Slot, SlotKind, Test, Variant, Versions, header_of, name_in, text_of,
};
use super::kit;
use super::repetition::{MAX_EXPANSIONS, expansions, malformed};
use super::test_clauses::{expectation, generated, prediction, test};
use crate::language::read::Syntax;
use crate::language::source::{Result, Symbol, deeper};

pub const LATEST_VERSION: u8 = 5;

/// The words that each version of the format brought. Before that, a word was free for a helper.
#[rustfmt::skip]
const WORDS: [&[&str]; LATEST_VERSION as usize] = [
    &["ask", "find", "given", "call-each", "for", "expect", "grows"],
    &["uses", "about", "frame", "example", "for-any", "guess", "beyond-the-text", "two-versions"],
    &["reads", "edits", "with", "boards"],
    &["parts", "like-the-text", "open-design", "try"],
    &["hints", "part", "extra", "predict", "program", "continues", "changes", "otherwise", "the-queens"],
];

pub fn variants(clauses: &[Syntax], version: u8) -> Result<Vec<Variant>> {
    let Some(at) = clauses.iter().position(|clause| clause.starts_with("either")) else {
        let mut builder = Builder::new(version);
        builder.add_all(clauses)?;
        return Ok(vec![builder.finish()]);
    };

    let either = &clauses[at];
    let mut all = Vec::new();
    for choice in expansions(either)? {
        let clauses = [&clauses[..at], &choice, &clauses[at + 1..]].concat();
        all.extend(deeper(|| variants(&clauses, version))?);
        if all.len() > MAX_EXPANSIONS {
            return Err(malformed(either, "smaller"));
        }
    }
    Ok(all)
}

struct Builder {
    variant: Variant,
    version: u8,
    /// What the clauses around the present one have said.
    role: Role,
    part: Option<String>,
    versions: Option<Versions>,
    clauses_added: usize,
}

impl Builder {
    fn new(version: u8) -> Builder {
        Builder {
            variant: Variant::default(),
            version,
            role: Role::Plain,
            part: None,
            versions: None,
            clauses_added: 0,
        }
    }

    fn add_all(&mut self, clauses: &[Syntax]) -> Result<()> {
        clauses.iter().try_for_each(|clause| deeper(|| self.add(clause)))
    }

    fn add(&mut self, clause: &Syntax) -> Result<()> {
        let [keyword, parts @ ..] = clause.items().unwrap_or_default() else {
            return Err(malformed(clause, "a clause in parentheses"));
        };
        let mut words = WORDS[..usize::from(self.version)].iter().copied().flatten();
        match words.find(|word| keyword.is(word)) {
            Some(word) => self.add_known(word, clause, parts)?,
            None => self.variant.setup.push(clause.clone()),
        }

        self.clauses_added += 1;
        if self.clauses_added > 4 * MAX_EXPANSIONS || self.variant.cases.len() > MAX_EXPANSIONS {
            let shape = "repeated less often: each `for` around it multiplies it";
            return Err(malformed(clause, shape));
        }
        Ok(())
    }

    fn add_known(&mut self, word: &str, clause: &Syntax, parts: &[Syntax]) -> Result<()> {
        let Variant { stub, traits, .. } = &mut self.variant;
        match word {
            // What is asked, and what is given.
            "ask" => self.add_slots(parts, SlotKind::Named)?,
            "find" => self.add_slots(parts, SlotKind::Free)?,
            "extra" => self.add_slots(parts, SlotKind::Extra)?,
            "otherwise" => self.add_fallback(clause, parts)?,
            "given" => self.variant.given.extend_from_slice(parts),
            "program" => self.variant.program.extend_from_slice(parts),
            "edits" => {
                stub.copied.push(first_text(clause, "(edits \"section\")")?);
                self.variant.given.push(parts[0].clone());
            }

            // What the student reads.
            "about" => stub.about = each(clause, text_of, "(about \"line\" ...)")?,
            "hints" => self.variant.hints = each(clause, text_of, "(hints \"hint\" ...)")?,
            "frame" => stub.pieces.extend(parts.iter().cloned().map(Piece::Frame)),
            "changes" => {
                let names = each(clause, Syntax::symbol, "(changes name ...)")?;
                stub.pieces.extend(names.into_iter().map(Piece::Changed));
            }
            "continues" => stub.continued = each(clause, text_of, "(continues \"number\" ...)")?,
            "try" if parts.is_empty() => return Err(malformed(clause, "(try expression [value])")),
            "try" => stub.trial = parts.to_vec(),

            // How an answer is found and judged.
            "parts" => traits.has_parts = true,
            "like-the-text" => traits.needs_its_number = true,
            "open-design" => (traits.is_open, traits.needs_its_number) = (true, true),
            "the-queens" => traits.is_queens = true,
            "reads" => self.variant.reads = Some(each(clause, Syntax::symbol, "(reads name ...)")?),
            "with" => {
                let kit = |it: &Syntax| text_of(it).filter(|name| !kit::named(name).is_empty());
                let shape = "(with \"name\" ...), with the names of kits or sections";
                self.variant.kits.extend(each(clause, kit, shape)?);
            }
            "call-each" => {
                self.variant.called_first = Some(first_text(clause, "(call-each \"prefix\")")?);
            }
            _ => self.add_cases(word, clause, parts)?,
        }
        Ok(())
    }

    fn add_cases(&mut self, word: &str, clause: &Syntax, parts: &[Syntax]) -> Result<()> {
        match word {
            "for" => self.add_all(&expansions(clause)?.concat())?,
            "for-any" => {
                let all = generated(clause, parts)?;
                all.into_iter().for_each(|it| self.add_case(Test::Generated(it)));
            }
            "example" => {
                let example = expectation(clause, parts)?;
                self.variant.stub.example.get_or_insert(example.clone());
                self.add_case(Test::Expect(example));
            }
            "guess" => {
                let advice = first_text(clause, "(guess \"how to settle it\" clause ...)")?;
                self.add_as(Role::Guess(advice), &parts[1..])?;
            }
            "beyond-the-text" => self.add_as(Role::BeyondTheText, parts)?,
            "part" => {
                let name = first_text(clause, "(part \"name\" clause ...)")?;
                let outer = self.part.replace(name);
                self.add_all(&parts[1..])?;
                self.part = outer;
            }
            "two-versions" => {
                let wanted = first_text(clause, "(two-versions \"which two\" [clause])")?;
                let difference = parts.get(1).map(test).transpose()?;
                self.versions = Some(Versions { wanted, difference });
            }
            "predict" => self.add_prediction(clause, parts)?,
            _ => self.add_case(test(clause)?),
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
        let (role, part) = (self.role.clone(), self.part.clone());
        self.variant.cases.push(Case { test, role, part, is_for_second_version: false });
    }

    fn add_slots(&mut self, headers: &[Syntax], kind: SlotKind) -> Result<()> {
        for header in headers {
            let name = name_in(header)
                .ok_or_else(|| malformed(header, "(name parameter ...) or a name"))?;
            self.add_slot(name, header, kind);
            self.variant.stub.pieces.push(Piece::Blank(header.clone()));
        }
        Ok(())
    }

    fn add_slot(&mut self, name: Symbol, header: &Syntax, kind: SlotKind) {
        let (header, part) = (header.clone(), self.part.clone());
        self.variant.slots.push(Slot { name, header, kind, part, otherwise: None });
    }

    fn add_fallback(&mut self, clause: &Syntax, parts: &[Syntax]) -> Result<()> {
        let wrong =
            || malformed(clause, "(otherwise name expression), after the name is asked for");
        let [name, expression] = parts else { return Err(wrong()) };
        let slot = self.variant.slots.iter_mut().find(|slot| name.symbol() == Some(slot.name));
        slot.ok_or_else(wrong)?.otherwise = Some(expression.clone());
        Ok(())
    }

    /// Each prediction is a part of its own, so that it is judged while others are still blank.
    fn add_prediction(&mut self, clause: &Syntax, parts: &[Syntax]) -> Result<()> {
        let prediction = prediction(clause, parts)?;
        let outer = self.part.replace(format!("`{}`", prediction.name));
        self.add_slot(prediction.name, &parts[0], SlotKind::Prediction);
        self.variant.stub.pieces.push(Piece::Question(prediction.clone()));
        self.add_case(Test::Predicts(prediction));
        self.part = outer;

        // Nobody would choose the names of the predictions without the stub.
        let traits = &mut self.variant.traits;
        (traits.is_open, traits.needs_its_number) = (true, true);
        Ok(())
    }

    fn finish(mut self) -> Variant {
        if let Some(versions) = self.versions.take().filter(|_| !self.variant.slots.is_empty()) {
            self.add_second_version(versions);
        }
        self.variant
    }

    /// The second version is a slot of its own, which must pass the cases of the first.
    fn add_second_version(&mut self, versions: Versions) {
        let first = self.variant.slots[0].clone();
        let is_no_slot = |header: &&Syntax| {
            self.variant.slots.iter().all(|slot| name_in(header) != Some(slot.name))
        };
        let framed = self.variant.frames().filter_map(header_of).find(is_no_slot).cloned();
        let header = framed.unwrap_or_else(|| {
            let name = Syntax::named(Symbol::new(&format!("{}-2", first.name)), first.header.span);
            first.header.replacing(&|it| (it == first.name).then(|| name.clone()))
        });
        let name = name_in(&header).unwrap_or(first.name);

        let (mut own, others): (Vec<Case>, Vec<Case>) = (self.variant.cases.iter().cloned())
            .partition(|case| self.variant.concerned(case) == [0]);
        let part = Some(format!("`{name}`"));
        let again =
            |case: &Case| Case { part: part.clone(), is_for_second_version: true, ..case.clone() };
        let mut seconds: Vec<Case> = own.iter().map(again).collect();
        let test = Test::Differ(Box::new(versions));
        seconds.push(Case { test, role: Role::Plain, part, is_for_second_version: false });
        own.iter_mut().for_each(|case| case.part = Some(format!("`{}`", first.name)));

        self.variant.cases = [own, seconds, others].concat();
        self.add_slot(name, &header, SlotKind::SecondVersion);
        let pieces = &mut self.variant.stub.pieces;
        let after_first = pieces.iter().position(|it| matches!(it, Piece::Blank(_)));
        pieces.insert(after_first.map_or(0, |at| at + 1), Piece::Blank(header));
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
