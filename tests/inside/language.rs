//! Runs the files in `tests/language/` on the plain evaluator, and on the machine in every way.
//!
//! A file whose name starts with `machine-` is for what the plain evaluator leaves out. One that
//! starts with `once-` is not about evaluation, and is run only in the usual way.

use std::collections::HashSet;
use std::path::PathBuf;

use super::{MACHINES, PLAIN, PLAIN_STRESSED, USUAL, Way, session};
use sicp_run::internals::interpreter::catalogue;
use sicp_run::internals::interpreter::expectations::{Expectation, cases, failures};
use sicp_run::internals::language::read::Syntax;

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

fn assert_all_hold(paths: impl Iterator<Item = PathBuf>, evaluator: Way) {
    let failures_of = |path: PathBuf| {
        let (session, output) = session(evaluator);
        failures(session, &output, &path)
    };
    let failures: Vec<String> = paths.flat_map(failures_of).collect();
    assert!(failures.is_empty(), "on {evaluator:?}\n{}", failures.join("\n"));
}

#[test]
fn every_expectation_holds_on_the_plain_evaluator() {
    assert_all_hold(files_but(&["machine-", "once-"]), PLAIN);
    assert_all_hold(files_but(&["machine-", "once-"]), PLAIN_STRESSED);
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
    let mut untested: Vec<&str> = catalogue::all(&session).iter().map(|help| help.name).collect();
    assert!(untested.len() > 500);
    untested.retain(|&name| !tested.contains(name));
    assert!(untested.is_empty(), "{}", untested.join(" "));
}
