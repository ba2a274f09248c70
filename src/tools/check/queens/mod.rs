//! The workbench for exercise 2.42. It stands outside the interpreter, and only calls and
//! watches the student's procedures.

mod answer;
pub mod attempts;
mod boards;
pub mod candidate;
mod cause;
pub mod check;
pub mod compare;

pub mod explain;
#[cfg(feature = "playground")]
pub mod gallery;
pub mod oracle;
pub mod spy;
mod starter;

pub use boards::fault_as_read;
#[cfg(feature = "playground")]
pub use starter::driver;
pub use starter::{starter_files, stub, supply_board, supply_safe, worked_programs};

/// What the exercise asks for.
pub const PARTS: [&str; 3] = ["empty-board", "adjoin-position", "safe?"];

/// The row of the queen in each column, from 1.
pub type Rows = Vec<usize>;
