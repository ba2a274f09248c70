//! Text to syntax. Tells input that is unfinished from input that is wrong.

mod balance;
mod header;
pub mod layout;
mod lexer;
mod parser;
mod syntax;
mod write;

pub use balance::Nesting;
pub use header::{Dialect, header};
pub use lexer::{CHARACTER_NAMES, Token, tokens, words};
pub use parser::{Parser, bytes_to_read, parse};
pub use syntax::{Datum, Home, Name, Namespace, Syntax};
pub use write::{is_written_as_a_code, quoted, written_name};
