//! What the checks of all exercises share: loading an answer, and the report on it.

pub mod cases;
pub mod choosing;
pub mod file_names;
pub mod finding;
pub mod loading;
pub mod names;
pub mod queens;
mod report;

pub use report::{Counterexample, Report, Standing, Verdict};
