//! `check`, `compare` and `explain`.

use crate::common::{Folder, Ran, assert_has, run};
use serde_json::{Value, json};

fn results(ran: Ran) -> Vec<Value> {
    serde_json::from_str::<Value>(&ran.out).unwrap()["results"].as_array().unwrap().clone()
}

fn right_answer() -> String {
    ["board", "safe"]
        .map(|name| std::fs::read_to_string(format!("scheme/{name}.scm")).unwrap())
        .concat()
}

#[test]
fn each_answer_gets_the_verdict_and_the_words_at_its_top() {
    let ran = run(&["check", "tests/answers", "--format", "json"]);
    assert_eq!(ran.status, 1);
    let results = results(ran);
    assert_eq!(results.len(), std::fs::read_dir("tests/answers").unwrap().count());
    for result in results {
        let text = std::fs::read_to_string(result["file"].as_str().unwrap()).unwrap();
        assert_eq!(result["verdict"], text.split_whitespace().nth(2).unwrap(), "{result}");

        let said = format!("{} {}", result["message"], result["notes"]);
        for line in text.lines() {
            let says = line.strip_prefix("; says: ").is_none_or(|words| said.contains(words));
            let never = line.strip_prefix("; never: ").is_none_or(|words| !said.contains(words));
            assert!(says && never, "{line}: {result}");
        }
    }
}

#[test]
fn wrong_answers_get_a_counterexample_and_a_cause() {
    for (file, kind, size, cause) in [
        ("always-true", "attack", 2, "always true"),
        ("attacks-itself", "lost", 1, "compared with itself"),
        ("nil-is-not-false", "attack", 2, "only #f is false"),
        ("no-row-test", "attack", 2, "no row test"),
        ("one-diagonal", "attack", 2, "one diagonal"),
        ("distance-off-by-one", "attack", 2, "off by one"),
        ("leftover-stub", "attack", 2, "safe? is always"),
        ("refuses-a-solution", "lost", 4, "refused the queen in column 3"),
    ] {
        let result =
            &results(run(&["check", &format!("tests/answers/{file}.scm"), "--format", "json"]))[0];
        assert_eq!(
            (&result["counterexample"]["kind"], &result["counterexample"]["size"]),
            (&json!(kind), &json!(size)),
            "{result}"
        );
        assert_has(&result.to_string(), &[cause]);
    }
}

#[test]
fn the_rest_of_a_file_does_not_change_its_verdict() {
    let noise = "#lang racket\n(load \"parts\")\n(load \"gone.scm\")\n(define (length l) 0)\n(let spin () (spin))\n(exit)\n(read)\n(car 0)\n(let)\n(define (solve n) 0)";
    let folder = Folder::with(&[
        ("a.rkt", noise),
        ("parts.scm", include_str!("../../docs/examples/with-abs.scm")),
    ]);
    let result = &results(folder.run(&["check", "a.rkt", "--format", "json"]))[0];
    assert_eq!(
        (&result["verdict"], &result["counts"]),
        (&json!("correct"), &json!([1, 0, 0, 2, 10, 4, 40, 92]))
    );
    assert_has(&result["notes"].to_string(), &["gone.scm", "a.rkt:8", "a.rkt:9"]);
    assert_eq!(
        results(folder.run(&["check", "a.rkt", "--entry", "solve", "--format", "json"]))[0]["verdict"],
        "wrong"
    );
}

#[test]
fn a_slow_definition_that_the_answer_needs_is_waited_for() {
    let slow = right_answer().replace(
        "(define empty-board '())",
        "(define empty-board (list-tail (iota 2000000) 2000000))",
    );
    assert_eq!(Folder::with(&[("a.scm", &slow)]).run(&["check", "a.scm"]).status, 0);
}

#[test]
fn a_submission_is_confined() {
    let prying = "(load \"../outside.scm\") (load \"secret.txt\") (paint wave \"out.svg\") (define (queens n) (error \"\\e[2J\"))";
    let folder = Folder::with(&[
        ("class/=a.scm", prying),
        ("class/secret.txt", "hidden-word"),
        ("outside.scm", "hidden-word"),
    ]);
    let class = |format| {
        crate::common::finish(
            &mut crate::common::command(
                &folder.path("class"),
                &["check", "=a.scm", "--root", ".", "--format", format],
            ),
            "",
        )
        .out
    };
    for format in ["text", "json", "csv", "gradescope"] {
        let report = class(format);
        assert!(
            !report.contains(['\x1b'])
                && !report.contains("\\u001b")
                && !report.contains("hidden-word"),
            "{report}"
        );
        assert_has(&report, &["outside the folder", "may read only", "cannot be written"]);
    }
    assert!(!folder.path("class/out.svg").exists());
    assert_has(&class("csv"), &["\n\"'=a.scm\",\"error\""]);
    assert_eq!(
        serde_json::from_str::<Value>(&class("gradescope")).unwrap()["tests"][0]["score"],
        0.0
    );
}

#[test]
fn exercise_2_43_is_correct_and_measured() {
    let slow = "scheme/variants/interchanged.scm";
    let ran = run(&["check", slow, "--max-size", "6"]);
    assert_eq!(ran.status, 0);
    assert_has(&ran.out, &["exercise 2.43", "128,904"]);
    let safe_calls = |arguments: &[&str]| -> Vec<Value> {
        results(run(&[&["compare", "--format", "json"], arguments].concat()))
            .iter()
            .map(|row| row["safe_calls"].clone())
            .collect()
    };
    assert_eq!(safe_calls(&["scheme/queens.scm", slow, "--size", "6"]), [894, 128_904]);
    assert_eq!(safe_calls(&["scheme/queens.scm", "scheme/safe/sums.scm"]), [15_720, 15_720]);
}

#[test]
fn counts_are_those_of_the_program_as_written() {
    let answer = "(define (one) (cons 1 '())) (define (safe? board) #t) (define (queens n) (if (safe? 0) (list (one))))";
    let row = &results(
        Folder::with(&[("a.scm", answer)])
            .run(&["compare", "a.scm", "--size", "1", "--format", "json"]),
    )[0];
    assert_eq!(
        [&row["safe_calls"], &row["procedure_calls"], &row["pairs"], &row["deepest_recursion"]],
        [1, 3, 2, 2]
    );
}

#[test]
fn the_repl_checks_and_compares_and_keeps_the_current_definition() {
    let input = "(define (safe? k positions) #t)\n,check\n,compare 4\n(length (queens 2))\n";
    let ran = crate::common::finish(
        &mut crate::common::command(".".as_ref(), &["-i", "scheme/queens.scm"]),
        input,
    );
    assert_has(&ran.out, &["your answer: wrong", "always true"]);
    assert_has(
        &ran.out,
        &[&format!("1. safe? at scheme{}safe.scm:10", std::path::MAIN_SEPARATOR), "2. safe?: #t"],
    );
    assert!(ran.out.ends_with("\n4\n"));
}
