//! `mark`, Gradescope's results, and `check` on folders.

use serde_json::Value;

use crate::common::{Folder, Ran, assert_has};

const RIGHT: &str = include_str!("../../docs/examples/with-abs.scm");
const WRONG: &str = include_str!("../../docs/examples/no-abs.scm");

fn json(ran: Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap()
}

fn class() -> Folder {
    let folder = Folder::with(&[]);
    for name in
        ["untouched", "loads worked", "requires worked", "only loads", "reformatted", "elsewhere"]
    {
        folder.run(&["init", &format!("class/{name}")]);
    }
    let reformatted =
        folder.read("class/reformatted/variants/rows-only.scm") + "; mine\n(queens 4)";
    for (name, text) in [
        ("José/ex2.42.scm", RIGHT),
        ("José/old.scm", WRONG),
        ("as text/answer.txt", &format!("(load \"util.txt\")\n{RIGHT}")),
        ("as text/util.txt", "(define x 1)"),
        ("loose_1_2_queens.rkt", RIGHT),
        ("peeks.scm", "(load \"loose_1_2_queens.rkt\")"),
        ("borrows/2.42.scm", "(load \"../José/ex2.42.scm\")"),
        ("named wrong/2-42.scm", WRONG),
        ("named wrong/try.scm", RIGHT),
        ("loads worked/exercise.scm", &format!("{WRONG}(load \"queens.scm\")")),
        ("requires worked/exercise.scm", &format!("{WRONG}(require \"safe.scm\")")),
        ("only loads/exercise.scm", "(load \"queens.scm\")"),
        ("reformatted/mine.scm", &reformatted),
        ("elsewhere/mine.scm", RIGHT),
        ("zipped/work.zip", "PK"),
        (".DS_Store", ""),
    ] {
        folder.write(&format!("class/{name}"), text.as_bytes());
    }
    std::fs::create_dir(folder.path("class/empty")).unwrap();
    folder
}

#[test]
fn each_student_gets_one_row_and_points_only_for_their_own_work() {
    let sheet = json(class().run(&["mark", "class", "--format", "json"]));
    let students = sheet["students"].as_array().unwrap();
    let with_points = students.iter().filter(|student| student["points"] == 1);
    let names: Vec<&Value> = with_points.map(|student| &student["name"]).collect();
    assert_eq!(names, ["José", "as text", "elsewhere", "loose_1_2_queens.rkt"]);
    assert_eq!(students.len(), 14);

    for (name, words) in [
        ("José", "old.scm is wrong"),
        ("named wrong", "try.scm is correct"),
        ("borrows", "outside the folder"),
        ("empty", "the folder is empty"),
        ("zipped", "work.zip cannot be read"),
        ("untouched", "still to be filled in"),
        ("loads worked", "replaced by one that it loads"),
        ("only loads", "no `safe?` of its own"),
    ] {
        let student = students.iter().find(|student| student["name"] == name).unwrap();
        assert_has(&student.to_string(), &[words]);
    }
}

#[test]
fn the_sheet_opens_in_a_spreadsheet_and_feedback_replaces_only_feedback() {
    let folder = class();
    let sheet = folder.run(&["mark", "class", "--format", "csv", "--feedback", "out"]).out;
    assert!(sheet.starts_with("\u{feff}\"name\",\"points\""));
    assert_has(&sheet, &["\"José\",\"1\",\"correct\""]);
    assert_has(&folder.read("out/named wrong.txt"), &["Points: 0 of 1", "♛╲·", "abs missing"]);
    assert_eq!(folder.run(&["mark", "class", "--feedback", "out"]).status, 0);

    folder.write("out/empty.txt", b"mine");
    for out in ["out", "class", "class/José/new"] {
        assert_eq!(folder.run(&["mark", "class", "--feedback", out]).status, 2, "{out}");
    }
    assert_eq!(folder.read("out/empty.txt"), "mine");
}

#[test]
fn gradescope_gets_one_score_and_always_a_reason() {
    let folder = class();
    for (name, score, words) in [
        ("elsewhere", 1, "correct"),
        ("untouched", 0, "to be filled in"),
        ("named wrong", 0, "X\\."),
        ("empty", 0, "is empty"),
        ("absent", 0, "cannot be searched"),
    ] {
        let results =
            json(folder.run(&["check", &format!("class/{name}"), "--format", "gradescope"]));
        assert_eq!(results["score"], score, "{results}");
        assert_has(results["output"].as_str().unwrap(), &[words]);
        assert_eq!([&results["output_format"], &results["test_output_format"]], ["text"; 2]);
        assert!(!results.to_string().contains("visibility"));
    }
}

#[cfg(unix)]
#[test]
fn the_autograder_in_the_docs_writes_its_results() {
    let page = include_str!("../../docs/teaching.md");
    let script = page.split("# run_autograder").nth(1).unwrap().split("```").next().unwrap();
    let folder = Folder::with(&[("submission/a.scm", WRONG), ("results/stdout", "")]);
    let script = script
        .replace("/autograder", folder.path("").to_str().unwrap())
        .replace("/usr/local/bin/sicp-run", crate::common::BINARY);

    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
    let results: Value = serde_json::from_str(&folder.read("results/results.json")).unwrap();
    assert_eq!(results["score"], 0);
    assert_has(results["output"].as_str().unwrap(), &["abs missing"]);
}

#[test]
fn a_timeout_is_each_answers_own() {
    let slow = std::fs::read_to_string("scheme/variants/interchanged.scm").unwrap();
    let folder =
        Folder::with(&[("a.scm", &format!("{slow}\n{RIGHT}")), ("b.scm", "(define (queens n) 0)")]);
    let table = folder.run(&["check", ".", "--timeout", "0.3", "--max-size", "10"]).out;
    assert_has(&table, &["a.scm  limit", "out of time", "b.scm  wrong"]);
}

#[test]
fn an_error_shows_its_line() {
    let ran = crate::common::run(&["check", "tests/answers/falls-off-the-list.scm"]);
    assert_has(&ran.out, &["needs a pair", " | ", "^^^"]);
}
