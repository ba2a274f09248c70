//! What the checks of all exercises share: loading an answer, and the report on it.

pub mod answer;
mod borrowing;
pub mod cases;
mod certainty;
mod choosing;
pub mod finding;
pub mod marking;
#[cfg(feature = "cli")]
pub mod mutants;
pub mod queens;
mod report;
pub mod submission;

pub use report::{Authorship, Report, Verdict};
