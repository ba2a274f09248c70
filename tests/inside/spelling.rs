//! Comments, and what the user calls things, change nothing that is printed, said, saved or judged.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{USUAL, enter, seeded, session, workspace};
use sicp_run::internals::front::present::table::uncoloured;
use sicp_run::internals::interpreter::outlines_of;
use sicp_run::internals::language::source::embedded;
use sicp_run::internals::tools::check::answer::text::Extent;
use sicp_run::internals::tools::check::{Examination, Rules};
use sicp_run::internals::tools::exercises::{Exercise, Number};

/// These stand for A, B and C in the texts below.
const PLAIN_NAMES: [&str; 3] = ["xylophone", "quagmire", "zeppelin"];

#[rustfmt::skip]
const AWKWARD_NAMES: [&str; 14] = [
    "define-variable!", "defined?", "define-it", "definition-value", "let-body", "letter", "check-answer",
    "checks", "reader", "randomly", "done!", "no-call/cc", "lambda-parameters", "paint-it",
];

const COMMENTS: [&str; 6] = [
    "",
    "",
    " ; call/cc",
    " ; (define (last-pair l) 0)",
    " #| (set! A 1) call-with-current-continuation |#",
    " #;(define-syntax B (syntax-rules ()))",
];

const START: &str = "(define (A a b) (list a b))\n(define B 4711)\n(define (C n) (* n 2))";

const ENTRIES: [&str; 20] = [
    "(A B 1)",
    "(C B)",
    "(C (car B))",
    "(A (car '()) 1)",
    "(A missing 1)",
    ",source B",
    "(set! B (C B))",
    "(define B (+ B 1))",
    "(define (outer) (when #t (A B 2) (lambda () B)))\n(define kept (outer))\n,env",
    "(define (spin n) (+ (C n) (spin n)))\n(spin 1)",
    "(let ((A 1) (b (C 2))) (A b))",
    "(define (f B C) (+ B (car C)))\n(f '(1) 2)",
    "(define (g) (A later 1) (define later 2) later)\n(g)",
    "(C(3))",
    "(let-syntax ((m (syntax-rules () ((_) 1)))) (A B (m)))",
    ",steps (C (C 3))",
    ",steps (let () (A B 2))",
    ",steps (A B 2)",
    ",steps (let ((x 1)) (begin (A x 2) (C x)))",
    "(check-equal? (C 'a) 1)",
];

fn spelt(text: &str, names: &[&str], comment: &str) -> String {
    let line = |line: &str| format!("{line}{}\n", if line.starts_with(',') { "" } else { comment });
    let text: String = text.lines().map(line).collect();
    text.replace('A', names[0]).replace('B', names[1]).replace('C', names[2])
}

/// The same words, under the plain names. Drawings and columns depend on how long a name is.
fn plainly(text: &str, names: &[&str]) -> Vec<String> {
    let is_in_name = |c: char| c.is_alphabetic() || "-!?/".contains(c);
    let plain = |word: &str| {
        names.iter().position(|it| *it == word).map_or(word, |at| PLAIN_NAMES[at]).to_owned()
    };
    text.split(|c: char| !is_in_name(c) && !c.is_numeric())
        .filter(|it| !it.is_empty())
        .map(plain)
        .collect()
}

fn transcript(text: &str) -> String {
    let mut repl = workspace();
    let mut said = String::new();
    for entry in text.lines() {
        repl.session.allow_steps(Some(100_000));
        let text = enter(&mut repl, entry);
        // A diagram cuts long names, so only its frames are counted.
        said += &if entry == ",env" {
            text.matches("┌").count().to_string()
        } else {
            uncoloured(&text)
        };
    }
    let all = sicp_run::internals::front::repl::journal::Selection::All;
    said + &repl.overseer.journal.saved(&mut repl.session, "".as_ref(), all).forms.join("\n")
}

fn disguises() -> impl Strategy<Value = (Vec<&'static str>, &'static str)> {
    (subsequence(&AWKWARD_NAMES[..], 3).prop_shuffle(), select(&COMMENTS[..]))
}

#[test]
fn the_repl_says_the_same() {
    let entries = prop::collection::vec(select(&ENTRIES[..]), 1..6);
    let check = |(entries, (names, comment)): (Vec<&str>, (Vec<&str>, &str))| {
        let text = format!("{START}\n{}", entries.join("\n"));
        let wanted = transcript(&spelt(&text, &PLAIN_NAMES, ""));
        let got = transcript(&spelt(&text, &names, comment));
        prop_assert_eq!(plainly(&got, &names), plainly(&wanted, &PLAIN_NAMES), "{}", got);
        Ok(())
    };
    seeded(200).run(&(entries, disguises()), check).unwrap();
}

#[test]
fn a_check_says_the_same() {
    let answers = [
        "(define (A l) (null? (cdr l)))\n(define (last-pair l) (if (A l) l (last-pair (cdr l))))",
        "(define (last-pair l) (define (A B) (if (null? (cdr B)) (car B) (A (cdr B)))) (A l))",
    ];
    let after = [
        "(B last-pair)",
        "(C last-pair 1)",
        "(define (B x) (C x))\n(B last-pair)",
        "(A last-pair)",
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    let exercise = &Exercise::of_the_book(Number::parse("2.17").unwrap());
    let report = |text: &str, names: &[&str], comment: &str| {
        std::fs::write(&file, spelt(text, names, comment)).unwrap();
        let examination =
            Examination { exercise, rules: Rules::USUAL, new_session: &|| session(USUAL).0 };
        let report = examination.attempt(&Extent::whole(&[file.path()])).report();
        (report.verdict, plainly(&report.message, names), report.notes.len())
    };
    let check = |(answer, after, (names, comment)): (&str, &str, (Vec<&str>, &str))| {
        let text = format!("{answer}\n{after}");
        prop_assert_eq!(report(&text, &names, comment), report(&text, &PLAIN_NAMES, ""));
        Ok(())
    };
    seeded(60)
        .run(&(select(answers.to_vec()), select(after.to_vec()), disguises()), check)
        .unwrap();
}

#[test]
fn the_index_of_an_embedded_file_has_what_the_expander_finds() {
    let kit = embedded::in_folder("kit").filter(|(name, _)| !name.contains('/'));
    for (file, text) in embedded::in_folder("lib").chain(embedded::in_folder("sections")).chain(kit)
    {
        let outlines = outlines_of(text).unwrap();
        let found = outlines.iter().flat_map(|it| it.defined_names()).map(|name| name.to_string());
        let indexed: Vec<&str> = embedded::index(text).map(|(name, _)| name).collect();
        assert_eq!(found.collect::<Vec<_>>(), indexed, "{file}");
    }
}
