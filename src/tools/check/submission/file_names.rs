//! The exercises that a file is named for, in the ways that people spell their numbers.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::tools::exercises::{Number, bookmark};

/// A regular expression that is compiled when it is first used. It is written as for `format!`.
macro_rules! pattern {
    ($text:literal) => {
        std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&format!($text)).expect("it is well formed")
        })
    };
}
pub(crate) use pattern;

/// A word that may stand before an exercise's number.
pub const EXERCISE: &str = r"(?:sicp\W*)?(?:(?:ex|ejer|prob|question|task|sol|ans)[a-zí]*|[eq])";

/// `ex2.17.scm`, `2_17-last-pair.rkt`, `ex217.scm`, `2.17-2.20.scm`, `ch2/17.scm` or `2.17/main.scm`.
pub fn numbers(path: &Path) -> Vec<Number> {
    // A course's code, a week's homework and a date have numbers of their own.
    static NO_EXERCISE: LazyLock<Regex> = pattern!(
        r"(?:hw|homework|week|lab|assignment|pset)[ _-]?\d+(?:[ _-]\d+)?(?:$|[^\d.]|\.\D)|cs[ _-]?\d\d\d|20\d\d[._-]\d\d?[._-]\d\d?"
    );
    let own = name_of(path);
    let own = NO_EXERCISE.replace_all(&own, " ");
    let mut found = in_full(&own);
    if ["sec", "ch"].iter().any(|word| own.starts_with(word)) {
        found.retain(|number| !number.could_be_a_section());
    }
    if let [packed @ 101..600] = runs(&own).concat()[..] {
        found.extend(Number::new(packed / 100, packed % 100));
    }
    if !found.is_empty() {
        return found;
    }

    let of_folder = path.ancestors().skip(1).take(2).map(folder_numbers).find(|it| !it.is_empty());
    match (within_chapter(path), of_folder) {
        (Some(number), Some(several)) if several.contains(&number) => vec![number],
        (_, Some(numbers)) => numbers,
        (None, None) => path.parent().and_then(within_chapter).into_iter().collect(),
        (Some(number), None) => vec![number],
    }
}

/// The chapter that the outermost of the folders around a file is named for.
pub fn chapter(path: &Path) -> Option<u32> {
    static NAME: LazyLock<Regex> =
        pattern!(r"^(?:sicp|ch[a-z]*|cap[a-zí]*|c|sec[a-z]*|ex[a-z]*|第)*[\W_]*0?([1-5])(?:\D|$)");
    let folders = path.ancestors().skip(1).take(3).map(name_of);
    folders.filter_map(|name| NAME.captures(&name)?[1].parse().ok()).last()
}

/// The words of a file's name, but for those that only say that it is an answer.
pub fn topic(path: &Path) -> Vec<String> {
    static FILLER: LazyLock<Regex> = pattern!("^(?:{EXERCISE}|sicp|my|.?)$");
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = stem.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !FILLER.is_match(word)).map(String::from).collect()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub fn is_scheme(path: &Path) -> bool {
    has_extension(path, &["scm", "rkt", "ss"])
}

/// Whether it has a name under which Scheme is sometimes saved.
pub fn is_text(path: &Path) -> bool {
    has_extension(path, &["txt", "scheme", "sch", "lisp", "lsp", ""])
}

/// Whether a system or a tool has put it there, so that it is nobody's work.
pub fn is_debris(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with("._")
        || name == bookmark::FILE_NAME
        || ["__MACOSX", "Thumbs.db", "desktop.ini", ".git", ".hg", ".svn"].contains(&&*name)
}

pub fn is_hidden(within: &Path) -> bool {
    within.iter().any(|part| part.to_string_lossy().starts_with('.') && part != "." && part != "..")
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The numbers in a folder's name that cannot be a section's.
fn folder_numbers(folder: &Path) -> Vec<Number> {
    let name = name_of(folder);
    let mut found = in_full(&name);
    if found.is_empty() {
        found.extend(within_chapter(folder));
    }
    found.retain(|number| !number.could_be_a_section() || name.contains("ex"));
    found
}

/// Reads a name such as `17` or `ex17b`, which takes its chapter from a folder around it.
fn within_chapter(path: &Path) -> Option<Number> {
    static NAME: LazyLock<Regex> = pattern!(r"^{EXERCISE}?[\W_]*(\d+)\D*$");
    Number::new(chapter(path)?, NAME.captures(&name_of(path))?[1].parse().ok()?)
}

/// The numbers in a text that are written with their chapter.
pub fn in_full(text: &str) -> Vec<Number> {
    static RANGE: LazyLock<Regex> = pattern!(r"(\d)(?:[-_ ]?to[-_ ]?|\s*[~–]\s*| - )(\d)");
    static SECTION: LazyLock<Regex> = pattern!(
        r"(?:^|[^\dx._-]|[a-wyz][._-])0?[1-5](?:\.0?[1-5]\.0?|-0?[1-5]-0?|_0?[1-5]_0?)[1-9](?:\D|$)"
    );
    // In `hw1-2.18`, the number that has a dot is the exercise's.
    static PREFIX: LazyLock<Regex> = pattern!(r"(^|[^\d.])\d+[-_]+([1-5]\.\d)");
    let text = PREFIX.replace_all(text, "$1 $2");
    let text = RANGE.replace_all(&text, "$1-$2");
    runs(&SECTION.replace_all(&text, " ")).iter().flat_map(|run| in_run(run)).collect()
}

/// The numbers in a name. Those that only a dot, a dash or an underscore parts are one run.
fn runs(name: &str) -> Vec<Vec<u32>> {
    let between_words = name.split(|c: char| !c.is_ascii_digit() && !"._-".contains(c));
    let run = |text: &str| text.split(['.', '_', '-']).filter_map(|it| it.parse().ok()).collect();
    between_words.map(run).filter(|run: &Vec<u32>| !run.is_empty()).collect()
}

fn in_run(run: &[u32]) -> Vec<Number> {
    let range = |chapter: u32, first: u32, last: u32| {
        (first..=last.min(99)).filter_map(|exercise| Number::new(chapter, exercise)).collect()
    };
    match *run {
        [chapter @ 1..=5, first, again, .., last] if again == chapter => {
            range(chapter, first, last)
        }
        [chapter @ 1..=5, first, .., last @ 0..100] if last > first => range(chapter, first, last),
        [chapter @ 1..=5, only, ..] => range(chapter, only, only),
        // Whatever a course's site has put in front.
        [_, ref rest @ ..] => in_run(rest),
        [] => Vec::new(),
    }
}
