//! The judge of every exercise that is described by cases, the book's or a teacher's.

mod binding;
mod cost;
mod dry_run;
mod finding;
mod harness;
mod inputs;
mod parts;
mod prediction;
mod technique;
mod test;

pub use dry_run::dry_run;

use super::answer::candidates::Definitions;
use super::answer::text::Extent;
use super::outcome::{Outcome, Rules};
use super::verdict::Attempt;
use crate::interpreter::Session;
use crate::language::source::Result;
use crate::tools::exercises::Exercise;
use crate::tools::exercises::description::{SlotKind, Variant};
use finding::{Finding, Inquiry};
use harness::Kit;

/// The attempt is that of the variant which gets furthest through its cases. At the REPL there is
/// no `extent`.
pub fn judge(
    session: &mut Session,
    exercise: &Exercise,
    extent: Option<&Extent>,
    rules: Rules,
) -> Attempt {
    session.allow_steps(None);
    let variants = worth_trying(exercise.variants(session), session, extent);
    let best = session.quietly(|session| -> Result<Finding> {
        let kit = Kit::new(session, exercise)?;
        let inquiry = Inquiry { exercise, extent, rules, kit: &kit, stubs: &variants[0] };
        let mut best = inquiry.find(session, &variants[0]);
        for variant in &variants[1..] {
            if best.attempt.outcome.has_passed() {
                break;
            }
            let finding = inquiry.find(session, variant);
            if finding.progress > best.progress {
                best = finding;
            }
        }
        Ok(best)
    });
    session.allow_steps(None);
    match best {
        Ok(finding) => finding.attempt,
        Err(error) => Attempt::new(Outcome::of_error("", &error, &session.sources), Vec::new()),
    }
}

/// If the file binds the stub's names, those definitions are the answer. Only the way in which they
/// are called is then left open.
fn worth_trying(
    mut variants: Vec<Variant>,
    session: &Session,
    extent: Option<&Extent>,
) -> Vec<Variant> {
    let stubs = variants[0].clone();
    let definitions = Definitions::new(session, &stubs, extent);
    let needed = || stubs.slots.iter().filter(|slot| slot.kind != SlotKind::Extra);
    if needed().all(|slot| definitions.binds(session, slot)) {
        let has_the_headers = |variant: &Variant| {
            let headers = || variant.slots.iter().map(|slot| slot.header.to_string());
            needed().all(|slot| headers().any(|it| it == slot.header.to_string()))
        };
        variants.retain(has_the_headers);
    }
    variants
}
