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
// These lints are about a public interface, which the tests' way in is not.
#![cfg_attr(
    feature = "internals",
    allow(clippy::new_without_default, clippy::len_without_is_empty)
)]

// Each folder uses only the ones above it. A test holds the source to that order.
mod language;

mod fast;

mod interpreter;

mod tools;

#[cfg(feature = "present")]
mod front;

mod api;

/// The folders, for the tests in `tests/inside`. They are no part of the library's interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub mod language {
        pub use crate::language::*;
    }
    pub mod fast {
        pub use crate::fast::*;
    }
    pub mod interpreter {
        pub use crate::interpreter::*;
    }
    pub mod tools {
        pub use crate::tools::*;
    }
    #[cfg(feature = "present")]
    pub mod front {
        pub use crate::front::*;
    }
}

pub use api::{Error, Interpreter, Interrupter, Limits};
/// The `sicp-run` command. Not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use front::cli;
pub use language::source::ErrorKind;
