//! What the user is shown, as strings. Nothing here prints: a front end does that.
//!
//! Text for people may have ANSI colours in it, for the front end to keep or to strip. Whatever
//! comes from a program or a file's name has been through `printable`.

pub mod course;
pub mod diagnostic;

pub mod hints;
#[cfg(feature = "cli")]
pub mod marks;
pub mod measurements;

#[cfg(feature = "cli")]
pub mod reading_page;
pub mod steps;
pub mod table;
pub mod verdicts;
