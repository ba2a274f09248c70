//! The marking of a class, as data.

pub mod mark;
