//! The two front ends, which are the command and the web page, and what they share.

pub mod present;

pub mod repl;

#[cfg(feature = "cli")]
pub mod cli;

#[cfg(feature = "playground")]
mod playground;
