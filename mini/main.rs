//! A mini Scheme. It runs the files that it is given, in order, or else starts a REPL.
//!
//! Text becomes tokens (`lexer`), tokens become lists (`parser`), and the lists are evaluated
//! (`eval`), as in section 4.1 of *Structure and Interpretation of Computer Programs*.

mod environment;
mod error;
mod eval;
mod lexer;
mod parser;
mod primitives;
mod repl;
mod value;

use std::path::PathBuf;
use std::process::ExitCode;

use error::Result;
use eval::Interpreter;

/// A recursion in Scheme is a recursion in Rust, so we need room for `eval::MAX_DEPTH` levels.
/// The system gives us only the part that we use.
const STACK_BYTES: usize = 1 << 30;

fn main() -> std::io::Result<ExitCode> {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        run().unwrap_or_else(|error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        })
    })?;
    Ok(thread.join().unwrap_or(ExitCode::FAILURE))
}

fn run() -> Result<ExitCode> {
    let files: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let mut interpreter = Interpreter::new()?;
    if files.is_empty() {
        return repl::run(&mut interpreter);
    }
    for file in &files {
        interpreter.load(file)?;
    }
    Ok(ExitCode::SUCCESS)
}
