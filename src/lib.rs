//! A small Scheme for *Structure and Interpretation of Computer Programs*.
//!
//! ```
//! use sicp_run::{ErrorKind, Interpreter, Limits};
//!
//! let mut scheme = Interpreter::new(Limits::default().with_steps(1_000_000));
//! scheme.run("squares", "(define (squares n) (map square (enumerate-interval 1 n)))")?;
//! assert_eq!(scheme.run("try", "(squares 3)")?.as_deref(), Some("(1 4 9)"));
//!
//! let endless = scheme.run("loop", "(let loop () (loop))").unwrap_err();
//! assert_eq!(endless.kind(), ErrorKind::Limit);
//! # Ok::<(), sicp_run::Error>(())
//! ```
//!
//! `docs/architecture.md` is the guide to the source.

// Much is there for the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Each folder uses only the ones above it. A test holds the source to that order.
mod language;

mod fast;

mod interpreter;

mod tools;

#[cfg(feature = "present")]
mod front;

mod api;

#[cfg(test)]
mod tests;

pub use api::{Error, Interpreter, Interrupter, Limits};
/// The `sicp-run` command. Not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use front::cli;
pub use language::source::ErrorKind;
