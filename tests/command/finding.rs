//! Which of a student's files, and which part of it, is taken for the answer.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::answers::{answers, results};
use crate::common::{Folder, assert_has};

const PASCAL: &str =
    "(define (t r c) (if (or (= c 1) (= c r)) 1 (+ (t (- r 1) c) (t (- r 1) (- c 1)))))";
const REVERSE: &str = "(define (reverse l) (fold-left (lambda (r x) (cons x r)) '() l))";
const MOBILE: [&str; 3] = [
    "(define left-branch car) (define right-branch cadr) (define branch-length car) (define branch-structure cadr)",
    "(define (sides m) (list (left-branch m) (right-branch m)))
     (define (total-weight m) (if (pair? m) (apply + (map total-weight (map branch-structure (sides m)))) m))
     (define (torque b) (* (branch-length b) (total-weight (branch-structure b))))
     (define (balanced? m)
       (or (number? m) (and (apply = (map torque (sides m))) (every balanced? (map branch-structure (sides m))))))",
    "(define right-branch cdr) (define branch-structure cdr)",
];

#[track_caller]
fn assert_found(number: &str, files: &[(&str, &str)], verdict: &str, words: &str) {
    let result = &results(&Folder::with(files), &["--exercise", number, "."])[0];
    assert_eq!(result["verdict"], verdict, "{result}");
    assert_has(&result.to_string(), &[words]);
}

#[test]
fn a_number_is_strong_evidence_and_the_rest_is_weak() {
    let wrong = "(define (reverse l) l)";
    assert_found("2.18", &[("chapter2/18/solution.scm", wrong)], "wrong", "");
    assert_found("2.18", &[("2-17-to-20.scm", wrong)], "wrong", "");
    assert_found("2.18", &[("hw.scm", &format!(";; Exercise 2.18\n{wrong}"))], "wrong", "");
    assert_found("2.18", &[("hw.scm", wrong)], "incomplete", "no answer was found");
    assert_found("2.18", &[("hw.scm", REVERSE)], "incomplete", "no answer was found");
    let agenda = "(define (make-time-segment time queue) (cons time queue))
        (define (segment-time s) (car s)) (define (segment-queue s) (cdr s))";
    assert_found("2.48", &[("agenda.scm", agenda)], "incomplete", "no answer was found");
    assert_found("1.12", &[("pascal-triangle.scm", PASCAL)], "correct", "");
    assert_found("1.12", &[("pascal.scm", &PASCAL.replace('+', "*"))], "unclear", "");
}

#[test]
fn another_exercises_answer_is_neither_credited_nor_blamed() {
    assert_found("2.18", &[("2.39.scm", REVERSE)], "incomplete", "no answer was found");
    assert_found(
        "1.32",
        &[("ch2/lists.scm", "(define (accumulate f z l) z)")],
        "incomplete",
        "no answer",
    );
    let week = format!("; Ex 2.18\n{REVERSE}\n; Ex 2.39\n(define (reverse l) l)");
    assert_found("2.18", &[("hw.scm", &week)], "correct", "");
    assert_found("2.39", &[("hw.scm", &week)], "wrong", "");
    assert_found(
        "2.39",
        &[("hw.scm", &format!("; Ex 2.18\n{REVERSE}\n; Ex 2.39\n'later"))],
        "incomplete",
        "",
    );
    let files = [
        ("2.17.scm", "(define (last-pair l) (tail l))"),
        ("2.17-old.scm", "(define (last-pair l) l)"),
    ];
    assert_found("2.17", &files, "error", "`tail` is not defined");
}

#[test]
fn an_earlier_answer_is_not_lent_but_its_file_is_named() {
    let answer = ("2.18.scm", "(define (reverse l) (onto l '()))");
    let earlier = ("2.17.scm", "(define (onto l r) (fold cons r l))");
    assert_found("2.18", &[answer, earlier], "incomplete", "(load \\\"2.17.scm\\\")");
    assert_found("2.18", &[answer], "error", "`onto` is not defined");
}

#[test]
fn a_later_part_that_overwrites_an_earlier_one_is_not_blamed() {
    let [a, b, d] = MOBILE;
    assert_found(
        "2.29",
        &[("2.29a.scm", a), ("2.29b.scm", b), ("2.29d.scm", d)],
        "unclear",
        "passes without the text from",
    );
    assert_found(
        "2.29",
        &[("2.29.scm", &format!("{a}\n;; b.\n{b}\n;; d.\n{d}"))],
        "unclear",
        "2.29.scm:9 on",
    );
}

#[test]
fn a_verdict_does_not_depend_on_what_else_is_asked_or_there() {
    let all: Vec<_> =
        answers().iter().filter(|it| !it.is_worked && it.exercise.starts_with("2.")).collect();
    let others = vec![
        ("scratch/a.scm", "(define x 1)"),
        ("notes.txt", "To do: everything."),
        ("chapter3/table.scm", "(define (lookup key table) #f) (define (reverse l) l)"),
        ("3.17.scm", "(define (count-pairs x) 0) (define (accumulate f z l) z)"),
        ("tools.scm", "(define (first-of a b) a) (define (same a) a) (define (middle a b c) b)"),
        ("broken.scm", "(define (oops"),
    ];
    let names = select(vec!["ex#.scm", "#/solution.scm", "hw.scm", "week.scm"]);
    let cases = (0..all.len(), names, any::<bool>(), subsequence(others, 1..=6));

    let config = Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        ..Config::default()
    };
    let check = |(at, name, is_broken, others): (usize, &str, bool, Vec<(&str, &str)>)| {
        let number = &all[at].exercise;
        let heading =
            if name == "week.scm" { format!(";; Exercise {number}\n") } else { String::new() };
        let text =
            heading + &all[at].text.replacen("(car ", if is_broken { "(cdr " } else { "(car " }, 1);
        let folder = Folder::with(&[(&name.replace('#', number), &text)]);
        let verdict = |asked: &str| -> Value {
            let all = results(&folder, &["--exercise", asked, "."]);
            all.iter().find(|result| result["exercise"] == **number).unwrap()["verdict"].clone()
        };
        let alone = verdict(number);
        others.iter().for_each(|(name, text)| folder.write(name, text.as_bytes()));
        for asked in [number, "2.1-2.97", "all"] {
            prop_assert_eq!(&verdict(asked), &alone, "{} as {}", number, asked);
        }
        Ok(())
    };
    TestRunner::new(config).run(&cases, check).unwrap();
}
