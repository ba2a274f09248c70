//! The marking of a class, as data.

pub mod gradebook;
pub mod mark;
mod memo;
pub mod sheet;
pub mod sites;
pub mod spreadsheet;
