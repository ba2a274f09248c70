//! An answer's work, column by column.

use std::collections::BTreeMap;

use super::Rows;
use super::answer::Answer;

use super::spy::{Findings, Question, candidates};
use crate::interpreter::Session;
use crate::language::runtime::Screen;
use crate::language::source::{Diagnostic, Result, thousands};
use crate::tools::draw::board::Board;
use crate::tools::draw::search::{self, Candidate};
use crate::tools::draw::{self, Medium};

/// Up to this size the candidates are few enough to draw.
const MAX_DRAWN_SIZE: usize = 5;

pub fn explain(session: &mut Session, size: usize, medium: Medium) -> Result<String> {
    if matches!(medium, Medium::Svg) && size > MAX_DRAWN_SIZE {
        return Err(Diagnostic::unplaced(format!(
            "the tree is drawn only up to size {MAX_DRAWN_SIZE}"
        )));
    }
    let mut answer = Answer::find(session, "queens")?;
    (1..=size).try_for_each(|size| answer.solve(size).map(drop))?;
    let (boards, findings) =
        if size <= MAX_DRAWN_SIZE { answer.follow(size) } else { answer.tally(size) };
    boards?;

    if findings.columns.is_empty() {
        return Err(nothing_to_explain());
    }

    let Medium::Text(screen) = medium else {
        return search::draw(&each_once(&findings.questions, size), size)
            .map_err(Diagnostic::unplaced);
    };
    Ok(as_text(&findings, size, screen))
}

/// The boards that were asked about, each with how often.
fn each_once(questions: &[Question], size: usize) -> Vec<Candidate> {
    let mut boards: BTreeMap<&Rows, Candidate> = BTreeMap::new();
    for (question, candidate) in questions.iter().zip(candidates(questions)) {
        let new = || Candidate {
            board: candidate.board(size),
            is_kept: candidate.is_kept,
            differs: candidate.differs_from_the_rule(),
            times: 0,
        };
        boards.entry(&question.rows).or_insert_with(new).times += 1;
    }
    boards.into_values().collect()
}

pub(super) fn nothing_to_explain() -> Box<Diagnostic> {
    Diagnostic::unplaced(
        "there is nothing to explain: this answer does not ask `safe?` about boards made by \
         `adjoin-position`",
    )
}

fn as_text(findings: &Findings, size: usize, screen: Screen) -> String {
    let mut text = String::new();
    let asked = if size <= MAX_DRAWN_SIZE { candidates(&findings.questions) } else { Vec::new() };
    for column in (1..=findings.columns.len()).filter(|_| !asked.is_empty()) {
        let boards = asked.iter().map(|candidate| candidate.board(size));
        let candidates: Vec<Board> = boards.filter(|board| board.queens.len() == column).collect();
        text +=
            &format!("Column {column}\n\n{}\n", draw::boards(&candidates, Medium::Text(screen)));
    }

    let (kept_mark, refused_mark) = if screen.unicode { ("█", "░") } else { ("#", ".") };
    let most = findings.columns.iter().map(|(made, _)| *made).max().unwrap_or(1);
    let length = |count: u64| {
        (count * screen.width.saturating_sub(44).clamp(4, 50) as u64).div_ceil(most) as usize
    };
    text += &format!(
        "column  boards in  candidates       kept  {kept_mark} kept {refused_mark} refused\n"
    );

    for (column, &(made, kept)) in (1..).zip(&findings.columns) {
        let [coming, candidates, survivors] = [made / size as u64, made, kept].map(thousands);
        let bar =
            kept_mark.repeat(length(kept)) + &refused_mark.repeat(length(made) - length(kept));
        text += &format!("{column:>6} {coming:>10} {candidates:>11} {survivors:>10}  {bar}\n");
    }
    text
}
