//! Runs the files in `tests/language/` on the plain evaluator, and on the machine in every way.
//! After a form, on the line where it ends, may stand
//!
//! - `; => text`: its value, as the top level shows it;
//! - `; prints: text`: what it prints, with `\n` for a newline;
//! - `; error: text ... text`: parts, in order, of the error, its marked source, notes and help.
//!
//! Any other form must simply succeed. A file whose name starts with `machine-` is for what the
//! plain evaluator leaves out. One that starts with `once-` is not about evaluation, and is run
//! only in the usual way.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{MACHINES, PLAIN, USUAL, session};
use crate::interpreter::{Evaluator, Session};
use crate::read::Syntax;
use crate::source::{Diagnostic, Origin, Sources};

#[derive(Debug)]
enum Expectation {
    Success,
    Value(String),
    Prints(String),
    Error(String),
}

fn files() -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir("tests/language").unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn files_but(prefixes: &[&str]) -> impl Iterator<Item = PathBuf> {
    files().filter(move |path| {
        let name = path.file_name().unwrap().to_string_lossy();
        !prefixes.iter().any(|prefix| name.starts_with(prefix))
    })
}

fn cases(session: &mut Session, path: &Path) -> Vec<(Syntax, Expectation)> {
    let text = std::fs::read_to_string(path).unwrap();
    let name = path.display().to_string();
    let source = session.runtime.sources.add(&name, &text, Origin::File(path.into()));
    let (dialect, forms) = session.read(source, false).unwrap();
    session.runtime.dialect = dialect.unwrap_or_default();

    let expectation = |form: &Syntax| {
        let rest = text[form.span.range().end..].lines().next().unwrap_or_default().trim();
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

fn describe(error: &Diagnostic, sources: &Sources) -> String {
    let marked = error.span.map_or("", |span| sources.text(span));
    let help = error.help.as_deref().unwrap_or("(no help)");
    format!("{} @{marked}@ {} {help}", error.message, error.notes.join("; "))
}

fn has_in_order(text: &str, parts: &str) -> bool {
    parts.split(" ... ").try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

fn failures(path: &Path, evaluator: Evaluator) -> Vec<String> {
    let (mut session, output) = session(evaluator);
    let mut failures = Vec::new();
    let cases = cases(&mut session, path);
    // Reading may have given a warning, which belongs to no form.
    output.take();

    for (form, expectation) in cases {
        let result = session.evaluate(&form).and_then(|value| session.shown(value, 1 << 20));
        let result = result.map_err(|error| describe(&error, &session.runtime.sources));
        let printed = output.take().replace('\n', "\\n");

        let holds = match (&expectation, &result) {
            (Expectation::Success, Ok(_)) => !printed.contains("warning: "),
            (Expectation::Value(wanted), Ok(value)) => value == wanted,
            (Expectation::Prints(wanted), Ok(_)) => printed == *wanted,
            (Expectation::Error(wanted), Err(error)) => has_in_order(error, wanted),
            _ => false,
        };
        if !holds {
            let place = session.runtime.sources.line_of(form.span);
            failures.push(format!(
                "{place}: wanted {expectation:?}, got {result:?}, printing {printed:?}"
            ));
        }
    }
    failures
}

fn assert_all_hold(paths: impl Iterator<Item = PathBuf>, evaluator: Evaluator) {
    let failures: Vec<String> = paths.flat_map(|path| failures(&path, evaluator)).collect();
    assert!(failures.is_empty(), "on {evaluator:?}\n{}", failures.join("\n"));
}

#[test]
fn every_expectation_holds_on_the_plain_evaluator() {
    assert_all_hold(files_but(&["machine-", "once-"]), PLAIN);
}

#[test]
fn every_expectation_holds_on_the_machine() {
    assert_all_hold(files(), USUAL);
    for &machine in MACHINES.iter().rev().skip(1) {
        assert_all_hold(files_but(&["once-"]), machine);
    }
}

#[test]
fn every_predefined_name_is_in_a_form_with_an_expectation() {
    let mut session = session(USUAL).0;
    let mut expecting: Vec<(Syntax, Expectation)> =
        files().flat_map(|path| cases(&mut session, &path)).collect();
    expecting.retain(|(_, expectation)| !matches!(expectation, Expectation::Success));

    let parts = expecting.iter().flat_map(|(form, _)| form.parts());
    let tested: HashSet<String> =
        parts.filter_map(|part| Some(part.symbol()?.to_string())).collect();
    let mut untested: Vec<&str> = session.catalogue().iter().map(|help| help.name).collect();
    assert!(untested.len() > 500);
    untested.retain(|&name| !tested.contains(name));
    assert!(untested.is_empty(), "{}", untested.join(" "));
}
