//! The check, as a pipeline. Each stage gives plain data to the next:
//!
//! 1. `submission/` says which file holds the answer.
//! 2. `answer/` loads that file, and binds the stub's names.
//! 3. `cases/`, or for exercise 2.42 `queens/`, runs it, and gives an `Outcome`.
//! 4. `verdict.rs` turns the outcome into a verdict and notes.
//!
//! Whatever a stage guesses, supplies or leaves out, it records as an `Assumption`. With no
//! assumption, the verdict is about the program just as the student would run it.

pub mod answer;
mod assumption;
pub mod cases;
mod examination;
#[cfg(feature = "cli")]
pub mod mutants;
mod outcome;
pub mod queens;
pub mod submission;
mod verdict;

pub use examination::{Examination, check_session};
pub use outcome::Rules;
pub use verdict::{Attempt, Authorship, Report, Verdict};
