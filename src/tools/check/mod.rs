//! What the checks of all exercises share: loading an answer, and the report on it.

pub mod accounting;
mod borrowing;
pub mod cases;
mod certainty;
mod choosing;
pub mod contents;
mod evidence;
pub mod file;
pub mod file_names;
pub mod finding;
mod headings;
mod lenience;
pub mod loading;
pub mod marking;
#[cfg(feature = "cli")]
pub mod mutants;
pub mod names;
pub mod queens;
mod report;
pub mod supplied;

pub use report::{Authorship, Counterexample, Report, Verdict};
