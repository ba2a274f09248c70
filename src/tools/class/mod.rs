//! The marking of a class, as data.

pub mod gradebook;
pub mod mark;
pub mod sites;
pub mod spreadsheet;
