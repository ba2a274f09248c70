//! The workbench for exercise 2.42. It stands outside the interpreter, and only calls and
//! watches the student's procedures.

pub mod answer;
pub mod attempts;
pub mod candidate;
pub mod compare;
pub mod comparison;
pub mod explain;
#[cfg(feature = "playground")]
pub mod gallery;
pub mod oracle;
pub mod spy;
pub mod starter;

/// What the exercise asks for.
pub const PARTS: [&str; 3] = ["empty-board", "adjoin-position", "safe?"];

/// The row of the queen in each column, from 1.
pub type Rows = Vec<usize>;
