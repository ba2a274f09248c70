//! Loads an answer, and binds the stub's names.

pub mod load;
pub mod names;
mod supervisor;
