//! Runs a file of `tests/language/`, for `cargo test` and for the same cases under WebAssembly.
//! After a form, on the line where it ends or on the next, may stand
//!
//! - `; => text`: its value, as the top level shows it;
//! - `; prints: text`: what it prints, with `\n` for a newline;
//! - `; error: text ... text`: parts, in order, of the error, its marked source, notes and help.
//!
//! A long one goes on in lines that start with a semicolon and three spaces. Any other form must
//! simply succeed.

use std::path::Path;

use super::Session;
use crate::language::read::Syntax;
use crate::language::runtime::Capture;
use crate::language::source::{Diagnostic, Sources};

#[derive(Debug)]
pub enum Expectation {
    Success,
    Value(String),
    Prints(String),
    Error(String),
}

pub fn cases(session: &mut Session, path: &Path) -> Vec<(Syntax, Expectation)> {
    let forms = session.forms_of_file(path).expect("a file of well-formed cases");
    let name = path.display();
    let expectation = |form: &Syntax| {
        let text = &session.sources.get(form.span.source).text;
        let rest = comment_after(&text[form.span.range().end..]);
        match rest.strip_prefix("; ").map(|comment| comment.split_once(' ')) {
            None => Expectation::Success,
            Some(Some(("=>", wanted))) => Expectation::Value(wanted.into()),
            Some(Some(("prints:", wanted))) => Expectation::Prints(wanted.into()),
            Some(Some(("error:", wanted))) => Expectation::Error(wanted.into()),
            Some(_) => panic!("{name}: `{rest}` is no expectation"),
        }
    };
    forms.iter().map(|form| (form.clone(), expectation(form))).collect()
}

/// `text` is what follows a form.
fn comment_after(text: &str) -> String {
    let mut lines = text.lines().map(str::trim).peekable();
    let mut comment = lines.next().unwrap_or_default().to_owned();
    if comment.is_empty() {
        comment.extend(lines.next_if(|line| line.starts_with("; ")));
    }
    comment.extend(lines.map_while(|line| line.strip_prefix(";  ")));
    comment
}

fn describe(error: &Diagnostic, sources: &Sources) -> String {
    let marked = error.span.map_or("", |span| sources.text(span));
    let help = error.help.as_deref().unwrap_or("(no help)");
    format!("{} @{marked}@ {} {help}", error.message, error.notes.join("; "))
}

fn has_in_order(text: &str, parts: &str) -> bool {
    parts.split(" ... ").try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

/// `output` has what the session prints, and its warnings.
pub fn failures(mut session: Session, output: &Capture, path: &Path) -> Vec<String> {
    let mut failures = Vec::new();
    let cases = cases(&mut session, path);
    // Reading may have given a warning, which belongs to no form.
    output.take();

    for (form, expectation) in cases {
        let result = session.evaluate(&form).and_then(|value| session.shown(value, 1 << 20));
        let result = result.map_err(|error| describe(&error, &session.view.runtime.sources));
        let printed = output.take().replace('\n', "\\n");

        let holds = match (&expectation, &result) {
            (Expectation::Success, Ok(_)) => !printed.contains("warning: "),
            (Expectation::Value(wanted), Ok(value)) => value == wanted,
            (Expectation::Prints(wanted), Ok(_)) => printed == *wanted,
            (Expectation::Error(wanted), Err(error)) => has_in_order(error, wanted),
            _ => false,
        };
        if !holds {
            let place = session.view.runtime.sources.line_of(form.span);
            failures.push(format!(
                "{place}: wanted {expectation:?}, got {result:?}, printing {printed:?}"
            ));
        }
    }
    failures
}
