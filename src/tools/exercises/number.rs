//! The number of one of the book's exercises.

use std::fmt;

/// How many exercises each chapter has.
const CHAPTERS: [u32; 5] = [46, 97, 82, 79, 52];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number {
    pub chapter: u32,
    pub exercise: u32,
}

impl Number {
    pub const FIRST: Number = Number { chapter: 1, exercise: 1 };
    pub const QUEENS: Number = Number { chapter: 2, exercise: 42 };

    /// The number may lie past the end of its chapter, as the end of a range may.
    pub fn new(chapter: u32, exercise: u32) -> Option<Number> {
        let is_plausible = (1..=5).contains(&chapter) && (1..100).contains(&exercise);
        is_plausible.then_some(Number { chapter, exercise })
    }

    /// Every exercise in the book, in order.
    pub fn all() -> impl Iterator<Item = Number> {
        (1..).zip(CHAPTERS).flat_map(|(chapter, last)| {
            (1..=last).map(move |exercise| Number { chapter, exercise })
        })
    }

    pub fn parse(text: &str) -> Option<Number> {
        let (chapter, exercise) = text.split_once('.')?;
        Number::new(chapter.parse().ok()?, exercise.parse().ok()?)
    }

    /// The same, but only if the book has that exercise.
    pub fn in_the_book(text: &str) -> Option<Number> {
        Number::parse(text).filter(|it| it.is_in_the_book())
    }

    pub fn is_in_the_book(self) -> bool {
        self.exercise <= CHAPTERS[self.chapter as usize - 1]
    }

    /// No chapter has more than five sections, so `2.17` is an exercise, but `2.2` may not be.
    pub fn could_be_a_section(self) -> bool {
        self.exercise <= 5
    }

    /// What the exercise's stub is called.
    pub fn file_name(self) -> String {
        format!("ex{self}.scm")
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.chapter, self.exercise)
    }
}
