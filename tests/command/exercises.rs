//! The checks of the book's exercises. In `tests/exercises/`, a line `;;; 2.17` starts a right
//! answer, and each `;; wrong: OLD => NEW [=> WORDS]` after it is a change that makes it wrong.

use serde_json::Value;

use crate::common::{Folder, assert_has, run};

struct Answer {
    exercise: String,
    text: String,
    /// What the report must say, if it is wrong.
    says: Option<String>,
}

fn answers() -> Vec<Answer> {
    let text: String = (1..=3)
        .map(|chapter| {
            std::fs::read_to_string(format!("tests/exercises/chapter-{chapter}.scm")).unwrap()
        })
        .collect();
    let mut all = Vec::new();
    for part in text.split(";;; ").skip(1) {
        let (exercise, rest) = part.split_once('\n').unwrap();
        let mut pieces = rest.split(";; wrong: ");
        let right = pieces.next().unwrap();
        all.push(Answer { exercise: exercise.into(), text: right.into(), says: None });

        for change in pieces {
            let change: Vec<&str> = change.trim().split(" => ").collect();
            assert!(right.contains(change[0]), "{exercise} has no {}", change[0]);
            let says = Some(change.get(2).unwrap_or(&"").to_string());
            all.push(Answer {
                exercise: exercise.into(),
                text: right.replacen(change[0], change[1], 1),
                says,
            });
        }
    }
    all
}

fn results(folder: &Folder, arguments: &[&str]) -> Vec<Value> {
    let ran = folder.run(&[&["check", "--format", "json"], arguments].concat());
    let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    report["results"].as_array().unwrap().clone()
}

#[test]
fn every_exercise_has_a_right_answer_that_passes_and_a_wrong_one_that_fails() {
    let answers = answers();
    let listing = run(&["exercises"]).out;
    assert!(listing.lines().count() >= 130);
    for number in listing.lines().map(|line| line.split(' ').next().unwrap()) {
        assert!(answers.iter().filter(|answer| answer.exercise == number).count() >= 2, "{number}");
    }

    // Folder n has each exercise's nth answer.
    let folder = Folder::with(&[]);
    let mut faults = Vec::new();
    let by_exercise: Vec<&[Answer]> = answers.chunk_by(|a, b| a.exercise == b.exercise).collect();
    for round in 0..by_exercise.iter().map(|answers| answers.len()).max().unwrap() {
        let answers: Vec<&Answer> =
            by_exercise.iter().filter_map(|answers| answers.get(round)).collect();
        for answer in &answers {
            folder.write(&format!("round-{round}/{}.scm", answer.exercise), answer.text.as_bytes());
        }
        let results = results(&folder, &["--exercise", "all", &format!("round-{round}")]);
        for answer in answers {
            let result =
                results.iter().find(|result| result["exercise"] == answer.exercise).unwrap();
            let holds = match &answer.says {
                None => result["verdict"] == "correct",
                Some(words) => {
                    !["correct", "incomplete"].contains(&result["verdict"].as_str().unwrap())
                        && result.to_string().contains(words)
                }
            };
            faults.extend((!holds).then(|| format!("{:?}: {result}", answer.says)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_stub_is_incomplete_until_it_is_filled_in() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "--exercise", "all", "work"]);
    for result in results(&folder, &["--exercise", "all", "work"]) {
        assert_has(&result.to_string(), &["\"incomplete\"", "still to be filled in"]);
        let names: Vec<_> =
            result["message"].as_str().unwrap().split('`').skip(1).step_by(2).collect();
        assert!((1..names.len()).all(|at| !names[..at].contains(&names[at])), "{result}");
    }

    let filled = folder
        .read("work/ex2.42.scm")
        .replacen("<??>)", "'())", 1)
        .replacen("<??>)", "(cons new-row rest-of-queens))", 1)
        .replacen("<??>)", "(not (memv (car positions) (cdr positions))))", 1);
    folder.write("filled.scm", filled.as_bytes());
    assert_eq!(folder.run(&["filled.scm", "-e", "(length (queens 4))"]).out, "24\n");
}

#[test]
fn one_file_may_answer_several_exercises_under_one_name() {
    let right = |number: &str| answers().into_iter().find(|it| it.exercise == number).unwrap().text;
    let chapter = [right("2.17"), right("2.59"), right("2.62")].concat();
    let folder = Folder::with(&[("notes.scm", &chapter)]);
    let verdicts: Vec<Value> = results(&folder, &["--exercise", "2.17-2.18,2.59,2.62", "."])
        .iter()
        .map(|result| result["verdict"].clone())
        .collect();
    assert_eq!(verdicts, ["correct", "incomplete", "correct", "correct"]);

    folder.write("notes.scm", (chapter + "(define (last-pair x) x)").as_bytes());
    assert_eq!(results(&folder, &["--exercise", "2.17", "notes.scm"])[0]["verdict"], "wrong");
}

#[test]
fn the_parts_of_an_answer_may_have_a_file_each() {
    let folder = Folder::with(&[
        ("2.7a.scm", "(define (lower-bound i) (car i))"),
        ("2.7b.scm", "(define (upper-bound i) (cdr i))"),
    ]);
    assert_eq!(results(&folder, &["--exercise", "2.7", "."])[0]["verdict"], "correct");
}

#[test]
fn only_the_students_own_definitions_count() {
    for (number, text, verdict, words) in [
        ("2.18", "(define (revrese l) l)", "incomplete", "`revrese`"),
        ("1.8", "(define (half x) (/ x 3))", "incomplete", "nothing in the file was recognised"),
        ("3.28", "(load-section \"3.3.4\")", "incomplete", "`or-gate` is not defined"),
        ("3.55", "(define (my-partial-sums s) (partial-sums s))", "error", "not defined"),
        ("2.17", "(define (length l) 0) (define (last-pair l) l)", "wrong", "(last-pair '(1 2))"),
    ] {
        let result =
            &results(&Folder::with(&[("a.scm", text)]), &["--exercise", number, "a.scm"])[0];
        assert_eq!(result["verdict"], verdict, "{result}");
        assert_has(&result.to_string(), &[words]);
    }
}

#[test]
fn the_repl_checks_and_entry_chooses() {
    let typed =
        "(define (fringe t) t)\n,check 2.28\n(define fringe flatten)\n,check 2.28\n,check 9\n";
    let ran = Folder::with(&[]).pipe(&[], typed);
    assert_has(&ran.out, &["wrong\n(fringe '((1 2) (3 4))) gave", "your answer: correct"]);
    assert_has(&ran.err, &["not an exercise's number"]);

    let folder = Folder::with(&[("2.28.scm", "(define leaves flatten)")]);
    assert_eq!(
        folder.run(&["check", "--exercise", "2.28", "--entry", "leaves", "2.28.scm"]).status,
        0
    );
    assert_has(&folder.run(&["check", "2.28.scm"]).out, &["named for 2.28"]);
}

#[test]
fn a_sheet_has_a_column_for_each_exercise() {
    let folder = Folder::with(&[
        ("class/a/ex2_17.scm", "(define (last-pair l) (list (last l)))"),
        ("class/b/18.scm", "(define (reverse l) l)"),
    ]);
    let sheet = folder.run(&["mark", "class", "--exercise", "2.17-2.19", "--format", "csv"]).out;
    assert_has(&sheet, &["\"exercise 2.17\",\"exercise 2.18\"", "\"a\",\"1\",\"1\",\"0\",\"0\""]);
}

#[test]
fn a_teachers_mistakes_in_a_description_are_placed() {
    for (text, words) in [
        ("(exercise \"a\" \"b\")", "(version 1)"),
        ("(version 2) (exercise \"a\" \"b\")", "(version 1)"),
        ("(version 1) (exercise \"a\" \"b\" (ask (f x)))", "and a case"),
        ("(version 1) (exercise \"a\" \"b\" (ask (f x)) (for (x) (expect 1 1)))", "own.scm:1:49"),
    ] {
        let ran =
            Folder::with(&[("own.scm", text)]).run(&["check", "--exercise", "own.scm", "own.scm"]);
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, &[words]);
    }
}
