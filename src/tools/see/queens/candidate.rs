//! What became of a board that `safe?` was asked about, and whether the queens' rule agrees.
//!
//! `safe?` may take it that the earlier queens are safe from each other. Where they are not, and
//! the new one is safe, either answer agrees with the rule.

use rustc_hash::FxHashSet;

use super::oracle::squares;
use crate::tools::draw::board::{Board, Square, attack, line_name};

/// An earlier queen, and the newest.
type Attack = (Square, Square);

pub struct Candidate {
    /// The last queen is the new one.
    queens: Vec<Square>,
    pub is_kept: bool,
    /// The attack to show. For a board that was refused, it must be one that could be the reason.
    shown: Option<Attack>,
}

impl Candidate {
    pub fn new(rows: &[usize], is_kept: bool) -> Candidate {
        let mut candidate = Candidate { queens: squares(rows), is_kept, shown: None };
        let nearest = candidate.attacks().next();
        candidate.shown = nearest;
        candidate
    }

    /// The attacks on the new queen, the nearest first.
    fn attacks(&self) -> impl Iterator<Item = Attack> {
        let mut queens = self.queens.iter().rev().copied();
        let newest = queens.next();
        queens.filter_map(move |other| attack(&[other, newest?]))
    }

    pub fn is_safe(&self) -> bool {
        attack(&self.queens).is_none()
    }

    pub fn differs_from_the_rule(&self) -> bool {
        if self.is_kept { self.attacks().next().is_some() } else { self.is_safe() }
    }

    fn fate(&self) -> &'static str {
        if self.is_kept { "kept" } else { "refused" }
    }

    /// The board, with a caption that is short enough to stand under it.
    pub fn board(&self, size: usize) -> Board {
        let caption = match self.shown {
            _ if self.differs_from_the_rule() => {
                format!("{}, unlike\nthe queens' rule", self.fate())
            }
            Some(pair) => format!("same {}", line_name(pair)),
            None => self.fate().into(),
        };
        Board { size, queens: self.queens.clone(), attack: self.shown, caption }
    }

    /// What became of the board, and why.
    #[cfg(feature = "playground")]
    pub fn story(&self) -> String {
        let reason = match self.shown {
            Some(pair) => format!("same {} as the queen in column {}", line_name(pair), pair.0.1),
            None if self.is_safe() => "nothing attacks her".into(),
            None if self.attacks().next().is_some() => {
                "she is attacked, but this safe? allows such an attack on other boards".into()
            }
            None => "nothing attacks her, but two earlier queens attack each other".into(),
        };
        let unlike = if self.differs_from_the_rule() { ", unlike the queens' rule" } else { "" };
        format!("{}{unlike}: {reason}", self.fate())
    }
}

/// Gives each refusal a reason that fits the other answers of the same `safe?`. An attack that it
/// allows on another board is no reason, and one along a line that it never allows is the best.
pub fn with_reasons(mut all: Vec<Candidate>) -> Vec<Candidate> {
    let gap = |(other, newest): Attack| (newest.0 as i64 - other.0 as i64, newest.1 - other.1);
    let kept = all.iter().filter(|candidate| candidate.is_kept);
    let allowed: FxHashSet<_> = kept.flat_map(Candidate::attacks).map(gap).collect();
    let is_on_allowed_line =
        |it: Attack| allowed.iter().any(|(rise, _)| rise.signum() == gap(it).0.signum());

    for candidate in all.iter_mut().filter(|candidate| !candidate.is_kept) {
        let reasons = candidate.attacks().filter(|&it| !allowed.contains(&gap(it)));
        candidate.shown = reasons.min_by_key(|&it| is_on_allowed_line(it));
    }
    all
}
