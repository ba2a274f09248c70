//! Loads a file for its definitions, and has them judged or measured.

use std::rc::Rc;

use super::skipped::Skipped;
use super::supervisor::Lenient;
use super::text::Extent;
use crate::interpreter::hooks::Hooks;
use crate::interpreter::{Echo, Session};
use crate::language::source::{Result, Symbol};

/// How many skipped definitions an answer may turn out to need.
const MAX_NEEDED_FORMS: usize = 4;

/// What came of some work on an answer, and the interpreter that it was last loaded into.
pub struct Loaded<T> {
    pub session: Session,
    /// The result is an error if the file could not be read.
    pub result: Result<T>,
    pub skipped: Skipped,
}

/// Loads files and works on their definitions. The work is told whether every form ran.
///
/// If the work lacks a name whose definition was skipped, the files are loaded again, with more
/// care for that form.
pub fn load<T>(
    new_session: &dyn Fn() -> Session,
    extent: &Extent,
    work: &dyn Fn(&mut Session, bool) -> Result<T>,
    lacking: fn(&T) -> Vec<Symbol>,
) -> Loaded<T> {
    let mut needed: Vec<String> = Vec::new();
    loop {
        let mut session = new_session();
        let supervisor = Rc::new(Lenient::new(needed.clone(), extent.bytes.end));
        session.hooks.supervisor = Some(supervisor.clone());
        let read = extent.paths.iter().try_for_each(|path| match extent.mended {
            Some(text) => session.run_in_place_of(path, text),
            None => session.run_file(path, Echo::Never),
        });
        session.hooks = Hooks::default();
        session.allow_steps(None);

        let skipped = supervisor.skipped.take();
        let result = read.and_then(|()| work(&mut session, !skipped.has_a_failure()));
        let lacking = result.as_ref().map_or_else(|error| error.undefined.clone(), lacking);
        let mut places = skipped.worth_another_try(&lacking).map(|it| session.sources.place_of(it));
        let another = places.find(|place| !needed.contains(place));
        drop(places);
        match another {
            Some(place) if needed.len() < MAX_NEEDED_FORMS => needed.push(place),
            _ => return Loaded { session, result, skipped },
        }
    }
}

/// A text is recognised by this, under whatever name it was loaded.
pub fn fingerprint(text: &str) -> u64 {
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, text)
}
