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

// Each folder uses only the ones before it.
mod source;

mod number;

mod read;

mod expand;

mod heap;

mod compile;

mod draw;

mod machine;

mod primitives;

mod interpreter;

mod teach;

mod api;

/// The `sicp-run` command. Not part of the library's interface.
#[doc(hidden)]
pub mod cli;

#[cfg(test)]
mod tests;

pub use api::{Error, Interpreter, Interrupter, Limits};
pub use source::ErrorKind;
