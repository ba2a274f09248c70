//! The whole book, as a reader meets it: every stub, hint and worked answer.

use std::collections::HashSet;

use regex_lite::Regex;
use serde_json::Value;
use sicp_run::internals::tools::exercises::{Exercise, Number};

use crate::answers::{assert_no_fault, results, worked_answer};
use crate::common::Folder;

fn book() -> Vec<Exercise> {
    Number::all().map(Exercise::of_the_book).collect()
}

/// What a stub says to type at the REPL, and the value that it promises, if any.
fn trial(stub: &str) -> Option<(String, Option<String>)> {
    let top: Vec<&str> = stub.lines().map_while(|line| line.strip_prefix(";;;")).collect();
    let (_, rest) =
        top.join("\n").split_once("and type:\n\n").map(|(a, b)| (a.len(), b.to_owned()))?;
    let (typed, value) = rest.split_once("\n\n That gives ").unwrap_or((&rest, ""));
    let value =
        value.strip_suffix('.').map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
    Some((typed.lines().map(|line| format!("{}\n", line.trim())).collect(), value))
}

#[test]
fn the_whole_book_can_be_done_in_order_in_one_folder() {
    let folder = Folder::with(&[]);
    let mut stubs = Vec::new();
    for exercise in book() {
        let (name, path) = (exercise.file_name(), format!("class/reader/{}", exercise.file_name()));
        let ran = folder.run(&["init", "--exercise", &exercise.id, "class/reader"]);
        assert!(ran.out.starts_with("Wrote 1 file"), "{name}: {ran:?}");
        stubs.push((path.clone(), folder.read(&path)));
        folder.write(&path, worked_answer(&exercise.id).as_bytes());
    }

    assert_no_fault(&stubs, |(path, stub)| {
        let promised = trial(stub).and_then(|(typed, value)| Some((typed, value?)));
        let typed = promised.as_ref().map_or("", |it| &it.0);
        let ran = folder.pipe(&["-i", path], &format!("(display \"\\nvalue:\\n\")\n{typed}"));
        let value = ran.out.rsplit("value:\n").next().unwrap().trim();
        let holds = ran.err.is_empty() && promised.as_ref().is_none_or(|it| it.1 == value);
        (!holds).then(|| format!("{path}: {value} {}", ran.err))
    });

    let all = results(&folder, &["class/reader"]);
    assert_eq!(all.len(), book().iter().filter(|it| it.has_check).count());
    assert_no_fault(&all, |result| {
        let holds = result["verdict"] == "correct" && result["notes"] == Value::Array(Vec::new());
        (!holds).then(|| result.to_string())
    });
    let marks = folder.run(&["mark", "class", "--exercise", "all", "--format", "json"]);
    let marks: Value = serde_json::from_str(&marks.out).expect(&marks.err);
    assert_eq!(marks["students"][0]["points"].as_f64(), Some(all.len() as f64));
}

#[test]
fn a_fresh_stub_is_incomplete_and_has_all_that_its_trial_needs() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "--exercise", "all"]);
    assert_no_fault(&results(&folder, &["--exercise", "all", "."]), |result| {
        let names: Vec<_> = result["message"].as_str()?.split('`').skip(1).step_by(2).collect();
        let is_each_once = (1..names.len()).all(|at| !names[..at].contains(&names[at]));
        (result["verdict"] != "incomplete" || !is_each_once).then(|| result.to_string())
    });

    let lacking = Regex::new(r"`(\S+)` is not defined|Unbound variable:? (\S+)").unwrap();
    assert_no_fault(&book(), |exercise| {
        let stub = folder.read(&exercise.file_name());
        let Some((typed, _)) = trial(&stub) else {
            return (exercise.id.as_str() >= "4").then(|| format!("{} has no trial", exercise.id));
        };
        // Some of the book's programs never end.
        let ran = folder.pipe(&["--timeout", "0.2", "-i", &exercise.file_name()], &typed);
        // What the reader is to write may be lacking, but the book's own programs may not.
        let is_asked = |name: &str| {
            let whole = worked_answer(&exercise.id) + &stub;
            let is_a_form =
                whole.contains(&format!("'{name}")) || exercise.task(200).contains(name);
            exercise.has_check && is_a_form || whole.contains("<??>") && ran.err.contains("<??>")
        };
        let mut names = lacking.captures_iter(&ran.err).filter_map(|it| it.get(1).or(it.get(2)));
        names.any(|it| !is_asked(it.as_str())).then(|| format!("{}: {}", exercise.id, ran.err))
    });
}

#[test]
fn each_exercise_has_one_or_two_hints_of_its_own() {
    let mut seen = HashSet::new();
    for exercise in book() {
        assert!((1..=2).contains(&exercise.hints.len()), "{}", exercise.id);
        for hint in exercise.hints {
            assert!(seen.insert(hint.clone()), "{} repeats: {hint}", exercise.id);
        }
    }
}
