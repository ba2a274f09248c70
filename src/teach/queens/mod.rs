//! The workbench for exercise 2.42. It stands outside the interpreter, and only calls and
//! watches the student's procedures.

mod answer;
mod boards;
mod cause;
pub mod check;
pub mod compare;
pub mod decode;
pub mod explain;
pub mod oracle;
mod spy;

pub use answer::{STARTER_FILES, load_leniently, supply_board, supply_safe};

/// The row of the queen in each column, from 1.
pub type Rows = Vec<usize>;
