//! The exercises that a file is named for, in the ways that people spell their numbers.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number {
    pub chapter: u32,
    pub exercise: u32,
}

impl Number {
    fn new(chapter: u32, exercise: u32) -> Option<Number> {
        let is_in_the_book = (1..=5).contains(&chapter) && (1..100).contains(&exercise);
        is_in_the_book.then_some(Number { chapter, exercise })
    }

    pub fn parse(text: &str) -> Option<Number> {
        let (chapter, exercise) = text.split_once('.')?;
        Number::new(chapter.parse().ok()?, exercise.parse().ok()?)
    }

    /// No chapter has more than five sections, so `2.17` is an exercise, but `2.2` may not be.
    pub fn could_be_a_section(self) -> bool {
        self.exercise <= 5
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.chapter, self.exercise)
    }
}

/// `ex2.17.scm`, `2_17-last-pair.rkt`, `ex217.scm`, `2.17-2.20.scm`, `ch2/17.scm` or `2.17/main.scm`.
pub fn numbers(path: &Path) -> Vec<Number> {
    let name_of =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let folders: Vec<String> = path.ancestors().skip(1).take(3).map(name_of).collect();
    let chapter = folders.iter().find_map(|name| {
        runs(name).concat().first().copied().filter(|chapter| (1..=5).contains(chapter))
    });

    let own = runs(&name_of(path));
    let mut found: Vec<Number> = own.iter().flat_map(|run| in_run(run)).collect();
    if ["sec", "ch"].iter().any(|word| name_of(path).starts_with(word)) {
        found.retain(|number| !number.could_be_a_section());
    }
    match (&own.concat()[..], folders.first()) {
        (&[packed @ 101..600], _) => found.extend(Number::new(packed / 100, packed % 100)),
        (&[alone], _) if !name_of(path).starts_with("ch") => {
            found.extend(chapter.and_then(|chapter| Number::new(chapter, alone)));
        }
        ([], Some(folder)) => {
            let is_exercise =
                |number: &Number| !number.could_be_a_section() || folder.contains("ex");
            found.extend(runs(folder).iter().flat_map(|run| in_run(run)).filter(is_exercise));
        }
        _ => {}
    }
    found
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
        // A section, such as 2.2.3.
        [1..=5, 1..=5, 1..=9] => Vec::new(),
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

#[test]
fn numbers_are_found_however_they_are_spelled() {
    let found =
        |path: &str| numbers(path.as_ref()).iter().map(|it| format!("{it} ")).collect::<String>();
    for path in [
        "2.17.scm",
        "2-17.rkt",
        "ex02_17.ss",
        "ex217.scm",
        "2.17-last-pair.scm",
        "ch2/17.scm",
        "2.17/main.scm",
        "name_123_456_2.17.rkt",
        "sicp/2.2/e2.17b.scm",
        "2.17.1.scm",
    ] {
        assert_eq!(found(path), "2.17 ", "{path}");
    }
    assert_eq!([found("2.17-2.19.scm"), found("2_17_19.scm")], ["2.17 2.18 2.19 "; 2]);
    for path in
        ["2.2.3.scm", "sec-2.4.scm", "2.2/util.scm", "ch2/ch2.scm", "17.scm", "name_123_456.rkt"]
    {
        assert_eq!(found(path), "", "{path}");
    }
}
