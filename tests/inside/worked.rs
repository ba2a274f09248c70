//! All that a worked answer states is computed.
//!
//! A worked answer shows some values itself, as the language's tests do. The figures in its
//! comments are in `tests/exercises/facts/`, where the lines under `;;; 2.17` run after that answer.

use regex_lite::Regex;

use super::{USUAL, session};
use sicp_run::internals::interpreter::expectations::failures;
use sicp_run::internals::tools::exercises::{Exercise, Number};

const MEASURES: &str = concat!(
    include_str!("../../scheme/kit/on-request/counting.scm"),
    include_str!("../../scheme/kit/on-request/formulas.scm"),
    include_str!("../exercises/facts/measures.scm")
);

fn facts(number: Number) -> String {
    let path = format!("tests/exercises/facts/chapter-{}.scm", number.chapter);
    let text = std::fs::read_to_string(path).unwrap();
    let after = text.split_once(&format!("\n;;; {number}\n")).map_or("", |it| it.1);
    after.split("\n;;; ").next().unwrap().into()
}

fn worked_answer(number: Number) -> String {
    Exercise::of_the_book(number).worked_answer().unwrap()
}

#[test]
fn the_values_in_the_worked_answers_and_their_facts_are_right() {
    let folder = tempfile::tempdir().unwrap();
    let mut all = Vec::new();
    for number in Number::all() {
        let answer = worked_answer(number);
        std::fs::write(folder.path().join(number.file_name()), &answer).unwrap();
        let facts = facts(number);
        let measures = if facts.is_empty() { "" } else { MEASURES };
        let path = folder.path().join(format!("facts-of-{number}.scm"));
        std::fs::write(&path, format!("{answer}\n{measures}\n{facts}")).unwrap();

        let (mut session, output) = session(USUAL);
        session.allow_steps(Some(2_000_000_000));
        all.extend(failures(session, &output, &path));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

/// A figure that is in no code, in no fact and not in the task has not been computed by anything.
#[test]
fn every_figure_in_a_worked_answers_prose_is_in_its_code_or_its_facts() {
    let reference = r"(?i)(?:exercises?|sections?|figures?|chapters?|footnote) [\d.]+(?:(?:,| and| to) [\d.]+)*";
    let (reference, figure) = (Regex::new(reference).unwrap(), Regex::new(r"\d+").unwrap());
    let mut unchecked = Vec::new();
    for number in Number::all() {
        let answer = worked_answer(number);
        let is_comment = |line: &&str| line.trim_start().starts_with(";;");
        // A line that is set off is a drawing or a step of a derivation.
        let prose = answer.lines().filter(is_comment).map(|it| it.trim_start_matches([' ', ';']));
        let set_off: Vec<&str> = answer.lines().filter_map(|it| it.strip_prefix(";;   ")).collect();
        let prose: Vec<&str> =
            prose.filter(|it| !set_off.iter().any(|line| line.trim() == *it)).collect();
        let prose = reference.replace_all(&prose.join(" "), "").replace(',', "");

        let code: String = answer.lines().filter(|line| !is_comment(line)).collect();
        let known = [code, facts(number), Exercise::of_the_book(number).task(1000)]
            .join(" ")
            .replace(',', "");
        let known: Vec<&str> = figure.find_iter(&known).map(|it| it.as_str()).collect();
        // The smallest numbers are part of the reasoning itself, as in n - 1 or x^2.
        let is_a_figure = |digits: &&str| digits.parse::<u32>().map_or(true, |n| n > 3);
        let figures = figure.find_iter(&prose).map(|it| it.as_str()).filter(is_a_figure);
        unchecked
            .extend(figures.filter(|it| !known.contains(it)).map(|it| format!("{number}: {it}")));
    }
    assert!(unchecked.is_empty(), "{}", unchecked.join(", "));
}
