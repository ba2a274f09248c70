//! Loads an answer, and binds the stub's names.

pub mod candidates;
pub mod limits;
pub mod load;
pub mod names;
mod skipped;
mod supervisor;
pub mod supply;
pub mod text;
