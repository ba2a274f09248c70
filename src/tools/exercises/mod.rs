//! The book's exercises, and a teacher's own: what each asks, its stub, its hints and its worked
//! answer. Each is described in Scheme, and a description is read only when it is asked for.

pub mod bookmark;
pub mod choice;
mod clauses;
pub mod description;
mod exercise;
pub mod kit;
mod number;
pub mod phrases;
mod repetition;
pub mod signs;
pub mod stub;
mod test_clauses;
pub mod worked;

pub use exercise::{Exercise, read};
pub use number::Number;
