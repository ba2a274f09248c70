//! The built-in checks, against the answers in `tests/exercises/`.
//!
//! There a line `;;; 2.17` starts a right answer. Each `;; wrong: OLD => NEW => WORDS` after it is a
//! change that makes it wrong, with what the report must say. `harmless.txt` has the mutants that pass.
//!
//! An answer whose line ends in `loose` has another interface than the stub's, on purpose.

use std::collections::HashSet;
use std::fs::read_to_string;

use serde_json::Value;

use crate::common::{Folder, run};

pub struct Answer {
    pub exercise: String,
    pub text: String,
    /// What the report must say, if it is wrong.
    pub says: Option<String>,
    pub is_loose: bool,
}

pub fn answers() -> Vec<Answer> {
    let text: String = (1..=5)
        .map(|chapter| read_to_string(format!("tests/exercises/chapter-{chapter}.scm")).unwrap())
        .collect();
    answers_in(&text)
}

pub fn answers_in(text: &str) -> Vec<Answer> {
    let mut all = Vec::new();
    for part in text.split(";;; ").skip(1) {
        let (heading, rest) = part.split_once('\n').unwrap();
        let (exercise, is_loose) =
            (heading.trim_end_matches(" loose"), heading.ends_with(" loose"));
        let mut pieces = rest.split(";; wrong: ");
        let right = pieces.next().unwrap();
        all.push(Answer { exercise: exercise.into(), text: right.into(), says: None, is_loose });

        for change in pieces {
            let [old, new, says] = change.trim().split(" => ").collect::<Vec<_>>()[..] else {
                panic!("{exercise}: {change}")
            };
            assert!(right.contains(old), "{exercise} has no {old}");
            all.push(Answer {
                exercise: exercise.into(),
                text: right.replacen(old, new, 1),
                says: Some(says.into()),
                is_loose,
            });
        }
    }
    all
}

pub fn results(folder: &Folder, arguments: &[&str]) -> Vec<Value> {
    let ran = folder.run(&[&["check", "--format", "json"], arguments].concat());
    let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    report["results"].as_array().unwrap().clone()
}

/// Each exercise's number, and its description.
pub fn descriptions() -> Vec<(String, String)> {
    let listing = run(&["exercises"]).out;
    let numbers = listing.lines().map(|line| line.split(' ').next().unwrap());
    let all: Vec<_> = numbers
        .map(|it| (it.into(), read_to_string(format!("scheme/exercises/{it}.scm")).unwrap()))
        .collect();
    assert!(all.len() >= 199);
    all
}

/// Each answer with the verdict on it, and all that the report says.
pub fn judged<'a>(answers: &'a [Answer], seed: &str) -> Vec<(&'a Answer, String, String)> {
    // Folder n has each exercise's nth answer.
    let folder = Folder::with(&[]);
    let by_exercise: Vec<&[Answer]> = answers.chunk_by(|a, b| a.exercise == b.exercise).collect();
    let mut all = Vec::new();
    for round in 0..by_exercise.iter().map(|answers| answers.len()).max().unwrap() {
        let answers: Vec<&Answer> =
            by_exercise.iter().filter_map(|answers| answers.get(round)).collect();
        for answer in &answers {
            folder.write(&format!("round-{round}/{}.scm", answer.exercise), answer.text.as_bytes());
        }
        let results =
            results(&folder, &["--exercise", "all", "--seed", seed, &format!("round-{round}")]);
        for answer in answers {
            let result =
                results.iter().find(|result| result["exercise"] == answer.exercise).unwrap();
            let lines = [&result["message"]].into_iter().chain(result["notes"].as_array().unwrap());
            let report = lines.map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n");
            all.push((answer, result["verdict"].as_str().unwrap().into(), report));
        }
    }
    all
}

#[test]
fn two_right_answers_to_each_exercise_pass_under_any_seed() {
    let mut right = answers();
    right.retain(|answer| answer.says.is_none());
    for (number, _) in descriptions() {
        assert!(right.iter().filter(|answer| answer.exercise == number).count() >= 2, "{number}");
    }
    for seed in ["0", "1", "20261227"] {
        for (answer, verdict, report) in judged(&right, seed) {
            assert_eq!(verdict, "correct", "{} under seed {seed}: {report}", answer.exercise);
        }
    }
}

#[test]
fn wrong_answers_get_their_reason_and_every_known_mistake_is_among_them() {
    let mut wrong = answers();
    wrong.retain(|answer| answer.says.is_some());
    let judged = judged(&wrong, "0");
    let is_missed = |(answer, verdict, report): &&(&Answer, String, String)| {
        ["correct", "incomplete"].contains(&&**verdict)
            || !report.contains(answer.says.as_ref().unwrap())
    };
    let missed = judged
        .iter()
        .filter(is_missed)
        .map(|it| format!("{}: {}: {}\n", it.0.exercise, it.1, it.2));
    let missed: String = missed.collect();
    assert!(missed.is_empty(), "{missed}");

    let files = std::fs::read_dir("scheme/kit").unwrap().map(|it| it.unwrap().path());
    let kit: String =
        files.filter(|path| path.is_file()).map(|it| read_to_string(it).unwrap()).collect();
    for (number, description) in descriptions() {
        let reports: String =
            judged.iter().filter(|it| it.0.exercise == number).map(|it| &*it.2).collect();
        assert!(!reports.is_empty(), "{number}");
        for cause in
            description.split("(mistake \"").skip(1).map(|rest| rest.split('"').next().unwrap())
        {
            assert!(reports.contains(cause), "{number} never says: {cause}");
        }
        let helpers =
            kit.split("\n(define (").skip(1).chain(description.split("\n  (define (").skip(1));
        for helper in helpers
            .map(|rest| rest.split([' ', ')']).next().unwrap())
            .filter(|it| !it.starts_with("within"))
        {
            assert!(
                !reports.contains(&format!("({helper} ")),
                "{number} shows its helper {helper}: {reports}"
            );
        }
    }
}

#[test]
fn every_description_passes_the_trial_that_a_teachers_does() {
    let all: String = descriptions()
        .iter()
        .filter(|(number, _)| number != "2.42")
        .map(|(_, text)| &text[text.find("(exercise ").unwrap()..])
        .collect();
    let ran = Folder::with(&[("all.scm", &format!("(version 4){all}"))]).run(&[
        "init",
        "--exercise",
        "all.scm",
    ]);
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[test]
fn a_mutant_that_passes_is_known_to_be_harmless() {
    let listed = read_to_string("tests/exercises/harmless.txt").unwrap();
    let mut harmless = HashSet::new();
    for group in listed.split("\n\n").skip(1) {
        let mut lines = group.lines();
        let (number, _reason) = lines.next().unwrap().split_once(": ").unwrap();
        harmless.extend(lines.map(|line| format!("{number} {}", line.trim())));
    }

    let is_whole = std::env::var_os("ALL_MUTANTS").is_some();
    let folder = Folder::with(&[]);
    let mut passed = HashSet::new();
    for Answer { exercise, text, .. } in answers().iter().filter(|answer| answer.says.is_none()) {
        folder.write("a.scm", text.as_bytes());
        let ran = folder.run(&[
            "mutate",
            "--exercise",
            exercise,
            "--every",
            if is_whole { "1" } else { "16" },
            "a.scm",
        ]);
        assert!(ran.out.ends_with(" passed.\n"), "{exercise}: {}", ran.err);
        passed.extend(
            ran.out
                .lines()
                .filter_map(|line| Some(format!("{exercise} {}", line.split_once(": ")?.1))),
        );
    }
    assert_eq!(Vec::from_iter(passed.difference(&harmless)), Vec::<&String>::new());
    assert!(
        !passed.is_empty() && (!is_whole || passed == harmless),
        "{:?}",
        harmless.difference(&passed)
    );
}
