//! What became of a board that `safe?` was asked about, and whether that was right.
//!
//! `safe?` may take it that the earlier queens are safe from each other. Where they are not, and
//! the new one is safe, neither answer is a mistake.

use super::oracle::squares;
use crate::draw::board::{Board, Square, attack, line_name};

/// Its last queen is the new one.
pub struct Candidate {
    queens: Vec<Square>,
    pub is_kept: bool,
}

impl Candidate {
    pub fn new(rows: &[usize], is_kept: bool) -> Candidate {
        Candidate { queens: squares(rows), is_kept }
    }

    fn attack_on_newest(&self) -> Option<(Square, Square)> {
        let (&newest, earlier) = self.queens.split_last()?;
        earlier.iter().rev().find_map(|&other| attack(&[other, newest]))
    }

    fn attack(&self) -> Option<(Square, Square)> {
        self.attack_on_newest().or_else(|| attack(&self.queens))
    }

    pub fn is_safe(&self) -> bool {
        self.attack().is_none()
    }

    pub fn is_mistake(&self) -> bool {
        if self.is_kept { self.attack_on_newest().is_some() } else { self.is_safe() }
    }

    fn fate(&self) -> String {
        let fate = if self.is_kept { "kept" } else { "refused" };
        if self.is_mistake() { format!("{fate} wrongly") } else { fate.into() }
    }

    /// With a caption that is short enough to stand under it.
    pub fn board(&self, size: usize) -> Board {
        let caption = match self.attack() {
            Some(pair) if !self.is_kept => format!("same {}", line_name(pair)),
            _ => self.fate(),
        };
        Board { size, queens: self.queens.clone(), attack: self.attack(), caption }
    }

    /// What became of it, and why.
    #[cfg(feature = "playground")]
    pub fn story(&self) -> String {
        let reason = match self.attack_on_newest() {
            Some(pair) => format!("same {} as the queen in column {}", line_name(pair), pair.0.1),
            None if self.is_safe() => "nothing attacks her".into(),
            None => "nothing attacks her, but two earlier queens attack each other".into(),
        };
        format!("{}: {reason}", self.fate())
    }
}
