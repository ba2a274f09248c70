//! The answers that the built-in checks are tested with, from `tests/exercises/`.
//!
//! There `;;; 2.17 worked` stands for the worked answer, and `;;; 2.17 another` starts a different
//! right answer, which need not have the stub's names. Each `;; VERDICT: OLD => NEW => WORDS` after
//! either is a change, with the verdict that it gets and what the report must say. With no OLD,
//! NEW is added at the end.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use regex_lite::Regex;
use serde_json::Value;
use sicp_run::internals::tools::exercises::{Exercise, Number};

use crate::common::Folder;

#[derive(Clone)]
pub struct Answer {
    pub exercise: String,
    pub text: String,
    pub is_worked: bool,
    pub verdict: String,
    /// What the report must say.
    pub says: String,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        self.verdict == "correct"
    }

    pub fn with_text(&self, text: String) -> Answer {
        Answer { text, ..self.clone() }
    }
}

pub fn worked_answer(exercise: &str) -> String {
    let number = Number::all().find(|it| it.to_string() == exercise).unwrap();
    Exercise::of_the_book(number).worked_answer().unwrap()
}

pub fn another_answer(exercise: &str) -> String {
    let is_it = |it: &&Answer| it.exercise == exercise && !it.is_worked;
    answers().iter().find(is_it).unwrap().text.clone()
}

pub fn answers() -> &'static [Answer] {
    static ALL: LazyLock<Vec<Answer>> = LazyLock::new(|| {
        let read =
            |chapter| std::fs::read_to_string(format!("tests/exercises/chapter-{chapter}.scm"));
        let text: String = (1..=5).map(|chapter| read(chapter).unwrap()).collect();
        text.replace("\n;;     ", " ").split(";;; ").skip(1).flat_map(entry).collect()
    });
    &ALL
}

fn entry(text: &str) -> Vec<Answer> {
    let (heading, rest) = text.split_once('\n').unwrap();
    let (exercise, kind) = heading.split_once(' ').unwrap();
    let is_a_change = |line: &&str| line.starts_with(";; ") && line.contains("=>");
    let (changes, code): (Vec<&str>, Vec<&str>) = rest.lines().partition(is_a_change);
    let is_worked = kind == "worked";
    let right = Answer {
        exercise: exercise.into(),
        text: if is_worked { worked_answer(exercise) } else { code.join("\n") + "\n" },
        is_worked,
        verdict: "correct".into(),
        says: String::new(),
    };

    let changed = |line: &str| {
        let (verdict, change) = line[3..].split_once(':').unwrap();
        let parts: Vec<&str> = change.split(" =>").map(str::trim).collect();
        let [old, new, says] = parts[..] else { panic!("{exercise}: {line}") };
        let text =
            replaced(&right.text, old, new).unwrap_or_else(|| panic!("{exercise}: no {old}"));
        Answer { verdict: verdict.into(), says: says.into(), ..right.with_text(text) }
    };
    [right.clone()].into_iter().chain(changes.into_iter().map(changed)).collect()
}

/// Changes the first place outside a comment that has `old`, however it is laid out.
fn replaced(text: &str, old: &str, new: &str) -> Option<String> {
    if old.is_empty() {
        return Some(format!("{text}\n{new}\n"));
    }
    let words: Vec<String> = old.split_whitespace().map(regex_lite::escape).collect();
    let is_code = |at: usize| !text[..at].rsplit('\n').next().unwrap().contains(';');
    let pattern = Regex::new(&words.join(r"\s+")).unwrap();
    let found = pattern.find_iter(text).find(|it| is_code(it.start()))?;
    Some([&text[..found.start()], new, &text[found.end()..]].concat())
}

pub fn results(folder: &Folder, arguments: &[&str]) -> Vec<Value> {
    let ran = folder.run(&[&["check", "--format", "json"], arguments].concat());
    let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    report["results"].as_array().unwrap().clone()
}

pub struct Judged {
    pub verdict: String,
    pub message: String,
    /// The message and the notes.
    pub report: String,
}

/// A new folder with an answer in its stub's file, and the worked answers that it may load.
pub fn folder_for(answer: &Answer) -> (Folder, String) {
    let number = Number::all().find(|it| it.to_string() == answer.exercise).unwrap();
    let folder = Folder::with(&[(&number.file_name(), &answer.text)]);
    for earlier in Exercise::of_the_book(number).all_continued() {
        folder.write(&earlier.file_name(), worked_answer(&earlier.to_string()).as_bytes());
    }
    (folder, number.file_name())
}

pub fn judged(answer: &Answer, seed: &str) -> Judged {
    let (folder, name) = folder_for(answer);
    let result = results(&folder, &["--seed", seed, &name]).remove(0);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let notes = result["notes"].as_array().unwrap().iter().map(text);
    let message = text(&result["message"]);
    let report = [message.clone()].into_iter().chain(notes).collect::<Vec<_>>().join("\n");
    Judged { verdict: text(&result["verdict"]), message, report }
}

/// Does some work on each item, on all cores. The results come in any order.
pub fn on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let some = || {
        let taken = std::iter::from_fn(|| items.get(next.fetch_add(1, Ordering::Relaxed)));
        taken.map(&work).collect::<Vec<R>>()
    };
    std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(some)).collect();
        threads.into_iter().flat_map(|it| it.join().unwrap()).collect()
    })
}

#[track_caller]
pub fn assert_no_fault<T: Sync>(items: &[T], fault: impl Fn(&T) -> Option<String> + Sync) {
    assert!(!items.is_empty());
    let faults: Vec<String> = on_all_cores(items, fault).into_iter().flatten().collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
