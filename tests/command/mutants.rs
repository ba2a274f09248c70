//! The built-in checks, against small changes to the right answers that are not the worked ones.
//!
//! `harmless.txt` has the mutants that pass. `caught.txt` has, for each case that has caught a
//! mutant, one of those mutants. So a case that is lost or weakened shows in the quick test.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use regex_lite::Regex;
use sicp_run::internals::tools::check::mutants::mutants;

use crate::answers::{Answer, answers, assert_no_fault, judged, on_all_cores};

const CAUGHT: &str = "tests/exercises/caught.txt";

/// Each mutant, with the line that names it.
fn all_mutants() -> Vec<(String, Answer)> {
    let right = answers().iter().filter(|it| it.is_right() && !it.is_worked);
    let of = |answer: &Answer| {
        let named = mutants(&answer.text).unwrap().into_iter().map(|it| {
            (format!("{} {} => {}", answer.exercise, it.old, it.new), answer.with_text(it.text))
        });
        named.collect::<Vec<_>>()
    };
    right.flat_map(of).collect()
}

fn harmless() -> BTreeSet<String> {
    let listed = read_to_string("tests/exercises/harmless.txt").unwrap();
    let mut all = BTreeSet::new();
    for group in listed.split("\n\n").skip(1) {
        let mut lines = group.lines();
        let (number, _reason) = lines.next().unwrap().split_once(": ").unwrap();
        all.extend(lines.map(|line| format!("{number} {}", line.trim())));
    }
    all
}

#[test]
fn each_case_still_catches_a_mutant_that_it_has_caught() {
    let (listed, all) = (read_to_string(CAUGHT).unwrap(), BTreeMap::from_iter(all_mutants()));
    assert_no_fault(&Vec::from_iter(listed.lines()), |&name| match all.get(name) {
        Some(mutant) => {
            (judged(mutant, "0").verdict == "correct").then(|| format!("{name} passes"))
        }
        None => Some(format!("there is no longer {name}: run `.ci/full mutants`")),
    });
}

/// It also brings `caught.txt` up to date.
#[test]
#[ignore = "it takes minutes, so `.ci/full` runs it"]
fn a_mutant_that_passes_is_known_to_be_harmless() {
    let all = all_mutants();
    let mut verdicts = on_all_cores(&all, |(name, mutant)| (name.clone(), judged(mutant, "0")));
    verdicts.sort_by(|a, b| a.0.cmp(&b.0));
    let passed = verdicts.iter().filter(|it| it.1.verdict == "correct");
    let passed: BTreeSet<String> = passed.map(|it| it.0.clone()).collect();

    // Reports that start alike, up to their first input, come from one case.
    let start = Regex::new(r"^[^\d']*").unwrap();
    let mut by_case = BTreeMap::new();
    for (name, judged) in verdicts.iter().filter(|it| !passed.contains(&it.0)) {
        if judged.message.contains("should") {
            let case = start.find(&judged.message).unwrap().as_str();
            by_case.entry((name.split(' ').next(), case)).or_insert(format!("{name}\n"));
        }
    }
    std::fs::write(CAUGHT, by_case.into_values().collect::<String>()).unwrap();

    let harmless = harmless();
    let differences = Vec::from_iter(passed.symmetric_difference(&harmless));
    let said = |name: &&String| {
        format!("{}: {name}", if passed.contains(*name) { "passes" } else { "gone" })
    };
    assert!(
        differences.is_empty(),
        "{}",
        differences.iter().map(said).collect::<Vec<_>>().join("\n")
    );
}
