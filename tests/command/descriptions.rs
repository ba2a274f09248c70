//! The built-in checks, against right and wrong answers.

use std::fs::read_to_string;

use regex_lite::Regex;
use sicp_run::internals::tools::exercises::{Exercise, Number};

use crate::answers::{Answer, answers, assert_no_fault, folder_for, judged, on_all_cores};
use crate::common::Folder;

/// The number and the description of each exercise with a check.
fn descriptions() -> Vec<(String, String)> {
    let checked = Number::all().filter(|&it| Exercise::of_the_book(it).has_check);
    let read = |number: Number| {
        let text = read_to_string(format!("scheme/exercises/{number}.scm")).unwrap();
        let (description, _) = text.split_once(";;; The worked answer").unwrap();
        (number.to_string(), description.to_owned())
    };
    let all: Vec<_> = checked.map(read).collect();
    assert!(all.len() >= 240);
    all
}

#[test]
fn right_answers_pass_under_any_seed() {
    let right = answers().iter().filter(|it| it.is_right());
    // The worked answers meet the usual seed in the test of the whole book.
    let seeds = |it: &Answer| if it.is_worked { ["1", "20261227"] } else { ["0", "20261227"] };
    let trials: Vec<_> = right.flat_map(|it| seeds(it).map(|seed| (it, seed))).collect();
    assert_no_fault(&trials, |(answer, seed)| {
        let judged = judged(answer, seed);
        let fault = format!("{} under seed {seed}: {}", answer.exercise, judged.report);
        (judged.verdict != "correct").then_some(fault)
    });
}

/// A fault, if a report shows a call and a value that running the file does not give.
fn replayed(answer: &Answer, message: &str) -> Option<Result<(), String>> {
    let shown = Regex::new(r"^(?:[^(:]*: )*(\(.*\)) gave (.*), but should give").unwrap();
    let shown = shown.captures(message)?;
    let (folder, name) = folder_for(answer);
    let typed = format!("(display \"\\nvalue:\\n\")\n{}\n", &shown[1]);
    let ran = folder.pipe(&["--seed", "0", "-i", &name], &typed);
    let value = ran.out.rsplit("value:\n").next().unwrap().trim();

    let is_by_chance = answer.text.contains("random");
    let holds = value == shown[2].replace("no value", "") || is_by_chance && !value.is_empty();
    Some(if holds { Ok(()) } else { Err(format!("{message}, but it gives {value} {}", ran.err)) })
}

#[test]
fn each_wrong_answer_gets_its_verdict_and_a_report_that_is_true() {
    let wrong: Vec<&Answer> = answers().iter().filter(|it| !it.is_right()).collect();
    let all = on_all_cores(&wrong, |&answer| (answer, judged(answer, "0")));
    assert_no_fault(&all, |(answer, judged)| {
        let holds = judged.verdict == answer.verdict && judged.report.contains(&answer.says);
        (!holds).then(|| format!("{}: {}: {}", answer.exercise, judged.verdict, judged.report))
    });

    // A file that needs help to run cannot be replayed without it.
    let unaided: Vec<_> = all.iter().filter(|it| it.0.is_worked).collect();
    let replays = on_all_cores(&unaided, |(answer, judged)| replayed(answer, &judged.message));
    let replays: Vec<_> = replays.into_iter().flatten().collect();
    assert_no_fault(&replays, |it| it.clone().err());
    let shows_a_call = |it: &&&(_, crate::answers::Judged)| {
        it.1.message.starts_with('(') && it.1.message.contains(" gave ")
    };
    assert!(replays.len() >= unaided.iter().filter(shows_a_call).count());

    let files = std::fs::read_dir("scheme/kit").unwrap().map(|it| it.unwrap().path());
    let kit: String = files.filter_map(|it| read_to_string(it).ok()).collect();
    let mistake = Regex::new(r#"\(mistake\s+"([^"]*)""#).unwrap();
    for (number, description) in descriptions() {
        let own = || all.iter().filter(|it| it.0.exercise == number);
        let is_sure =
            |it: &Answer| it.is_worked && !["unclear", "incomplete"].contains(&&*it.verdict);
        assert!(own().any(|it| is_sure(it.0)), "{number} has no wrong answer in its stub");

        let reports: String = own().map(|it| &*it.1.report).collect();
        for found in mistake.captures_iter(&description) {
            let cause = found[1].split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(reports.contains(&cause), "{number} never says: {cause}");
        }
        let helpers = kit.split("\n(define (").skip(1);
        let helpers = helpers.chain(description.split("\n  (define (").skip(1));
        for helper in helpers.map(|rest| rest.split([' ', ')']).next().unwrap()) {
            let is_shown = reports.contains(&format!("({helper} "));
            assert!(!is_shown, "{number} shows its helper {helper}: {reports}");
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
    let folder = Folder::with(&[("all.scm", &format!("(version 5){all}"))]);
    let ran = folder.run(&["init", "--exercise", "all.scm"]);
    assert_eq!(ran.status, 0, "{}", ran.err);
}
