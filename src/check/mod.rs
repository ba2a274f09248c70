//! What the checks of all exercises share: loading an answer, and the report on it.

pub mod cases;
pub mod choosing;
pub mod file_names;
pub mod finding;
mod lenience;
pub mod loading;
pub mod marking;
#[cfg(feature = "cli")]
pub mod mutants;
pub mod names;
pub mod queens;
mod report;

pub use report::{Counterexample, Report, Standing, Verdict};
