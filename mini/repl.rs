//! The read-eval-print loop. `rustyline` gives it line editing and a history.

use std::io::IsTerminal;
use std::process::ExitCode;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::error::{Error, Result};
use crate::eval::Interpreter;
use crate::parser::Parser;
use crate::primitives::print;
use crate::value::Value;

/// Goes on after an error. If the input is a pipe, the exit status says whether there was one.
pub fn run(interpreter: &mut Interpreter) -> Result<ExitCode> {
    // Checking the cursor keeps the prompt from erasing a line that `display` has begun.
    let config = Config::builder().auto_add_history(true).check_cursor_position(true).build();
    let mut editor = DefaultEditor::with_config(config)?;
    let mut has_failed = false;

    while let Some(entry) = read_entry(&mut editor)? {
        if let Err(error) = eval_and_print(interpreter, &entry) {
            eprintln!("error: {error}");
            has_failed = true;
        }
    }
    Ok(ExitCode::from(u8::from(has_failed && !std::io::stdin().is_terminal())))
}

/// Reads lines until their parentheses are closed. Gives `None` at the end of the input.
fn read_entry(editor: &mut DefaultEditor) -> Result<Option<String>> {
    let mut entry = String::new();
    while entry.is_empty() || Parser::new(&entry).any(|it| matches!(it, Err(Error::Unfinished))) {
        let prompt = if entry.is_empty() { "> " } else { "  " };
        match editor.readline(if std::io::stdin().is_terminal() { prompt } else { "" }) {
            Ok(line) => entry += &(line + "\n"),
            Err(ReadlineError::Interrupted) => entry.clear(),
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Some(entry).filter(|entry| !entry.is_empty()))
}

fn eval_and_print(interpreter: &mut Interpreter, entry: &str) -> Result<()> {
    for exp in Parser::new(entry) {
        let value = interpreter.eval_globally(&exp?)?;
        if !matches!(value, Value::Unspecified) {
            print(&format!("{value}\n"))?;
        }
    }
    Ok(())
}
