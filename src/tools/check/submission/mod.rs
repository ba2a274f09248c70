//! Says which of a student's files is for which exercise, and accounts for the rest.

pub mod account;
pub mod contents;
pub mod evidence;
pub mod file;
pub mod file_names;
pub mod headings;
pub mod search;
pub mod supplied;
