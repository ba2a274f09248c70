//! Files by the names that people give them on each system, and files that change.

use std::io::{BufRead, BufReader};

use crate::common::{Folder, assert_has, command};

const ANSWER: &str = "(define (last-pair s) (list (last s)))";

#[test]
fn watch_runs_a_file_again_when_it_is_saved() {
    let folder = Folder::with(&[("a.scm", "(display \"first\\n\")")]);
    let mut child = command(&folder.path(""), &["--watch", "a.scm"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let has_run = lines.any(|line| line == "first");
    folder.write("a.scm", b"(display \"the second\\n\")");
    let has_run_again = lines.any(|line| line == "the second");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(has_run && has_run_again);
}

#[test]
fn load_takes_backslashes_and_a_full_path() {
    let folder = Folder::with(&[("lib/b.scm", "(display 1)")]);
    let full = folder.path("lib").join("b.scm").display().to_string();
    assert_eq!(full.contains(":\\"), cfg!(windows));
    folder.write("a.scm", format!("(load \"lib\\\\b.scm\") (load {full:?})").as_bytes());
    assert_eq!(folder.run(&["a.scm", &full]).out.trim(), "111");
}

#[test]
fn a_class_is_marked_under_its_full_path() {
    let folder = Folder::with(&[("class/ann/ch2/17.scm", ANSWER)]);
    let class = folder.path("class").display().to_string();
    let ran = folder.run(&["mark", "--exercise", "2.17", &class, "--feedback", "out"]);
    assert_has(&ran.out, &["1 of 1"]);
    assert_has(&folder.read("out/ann.txt"), &["correct"]);
}

#[test]
fn students_whose_names_differ_only_in_case_each_get_their_own_feedback() {
    let folder = Folder::with(&[]);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("class.zip")).unwrap());
    for (name, text) in [("Ann/ex2.17.scm", ANSWER), ("ann/ex2.17.scm", "(define (last-pair s) s)")]
    {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let ran = folder.run(&["mark", "--exercise", "2.17", "class.zip", "--feedback", "out"]);
    let files = std::fs::read_dir(folder.path("out")).expect(&ran.err).map(|it| it.unwrap().path());
    let names: Vec<String> = files.map(|it| it.display().to_string().to_lowercase()).collect();
    assert!(names.len() == 2 && names[0] != names[1], "{names:?}");
}

#[cfg(windows)]
#[test]
fn a_name_in_another_case_is_the_same_file() {
    let folder = Folder::with(&[("work/EX2.17.SCM", ANSWER)]);
    assert_has(&folder.run(&["init", "--exercise", "2.17", "Work"]).out, &["left alone"]);
    assert_has(&folder.run(&["check", "--exercise", "2.17", "WORK\\"]).out, &["correct"]);
}
