//! Watches `adjoin-position` and `safe?`, inner definitions too. Knowing how a board was built
//! tells what is on it, even if it is a procedure or a single integer.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Rows;
use crate::expand::core::Lambda;
use crate::heap::{Forwarding, Value};
use crate::machine::Observer;
use crate::runtime::{Result, Runtime};
use crate::source::{Span, Symbol};

const MAX_QUESTIONS: usize = 100_000;

/// A call of `safe?`.
pub struct Question {
    pub rows: Rows,
    pub accepted: bool,
    pub gave_empty_list: bool,
}

/// Which argument of `adjoin-position` is which, and what rows and columns count from.
#[derive(Clone, Copy)]
pub struct Parameters {
    row: (usize, i32),
    column: Option<(usize, i32)>,
    board: usize,
}

impl Parameters {
    /// The first two boards differ only in the row of their one queen.
    pub fn from_first_calls(calls: &[Vec<Option<i32>>]) -> Option<Parameters> {
        let [first, second] = calls else { return None };
        let row =
            first.iter().zip(second).position(|(a, b)| a.is_some() && b.is_some() && a != b)?;
        let others = || (0..first.len()).filter(|&at| at != row);
        let board = others().find(|&at| first[at].is_none()).or(others().next_back())?;
        let column = others().filter(|&at| at != board).find_map(|at| Some((at, first[at]?)));
        Some(Parameters { row: (row, first[row]?.min(second[row]?)), column, board })
    }
}

/// A procedure, known by its name or by being the value of that name.
pub struct Wanted(pub Symbol, pub Option<Span>);

impl Wanted {
    fn is(&self, lambda: &Lambda) -> bool {
        !lambda.block.in_library
            && (lambda.name.get() == Some(self.0) || self.1 == Some(lambda.span))
    }
}

enum Call {
    Adjoin(Rc<[usize]>, i32),
    Safe(Option<Rc<[usize]>>),
}

#[derive(Default)]
pub struct Findings {
    pub first_calls: Vec<Vec<Option<i32>>>,
    pub questions: Vec<Question>,
    /// For each column, the candidates made and the candidates kept.
    pub columns: Vec<(u64, u64)>,
    /// Calls of `safe?` by itself are not counted.
    pub safe_calls: u64,
    pub calls: u64,
    pub deepest: usize,
    /// Each board that is still alive. One integer may stand for boards of several lengths, so
    /// there is an entry for each last column, and under `None` the latest.
    histories: FxHashMap<(Value, Option<i32>), Rc<[usize]>>,
}

impl Findings {
    pub fn history(&self, board: Value) -> Option<Rc<[usize]>> {
        self.histories.get(&(board, None)).cloned()
    }
}

pub struct Spy {
    adjoin: Wanted,
    safe: Wanted,
    parameters: Option<Parameters>,
    /// The outermost call of either that is in progress, and its depth.
    open: Option<(Call, usize)>,
    depths: Vec<usize>,
    pub findings: Findings,
}

impl Spy {
    /// Without `parameters` it only counts.
    pub fn new(adjoin: Wanted, safe: Wanted, parameters: Option<Parameters>) -> Spy {
        Spy {
            adjoin,
            safe,
            parameters,
            open: None,
            depths: Vec::new(),
            findings: Findings::default(),
        }
    }

    fn adjoining(&self, arguments: &[Value]) -> Option<Call> {
        let Parameters { row, column, board } = self.parameters?;
        let offset = |(at, first): (usize, i32)| Some(arguments.get(at)?.as_small()? - first);
        let board = *arguments.get(board)?;
        let column = column.map(|column| offset(column).unwrap_or(0).abs());

        let earlier = if column == Some(0) {
            None
        } else {
            self.findings.histories.get(&(board, column.map(|column| column - 1)))
        };

        let rows = earlier
            .iter()
            .flat_map(|rows| rows.iter().copied())
            .take(64)
            .chain([usize::try_from(offset(row)? + 1).ok()?]);
        Some(Call::Adjoin(rows.collect(), column.unwrap_or(0)))
    }

    fn asking(&self, arguments: &[Value]) -> Call {
        // A column's number could be mistaken for a board that is an integer, so look at those last.
        let likeliest =
            arguments.iter().filter(|value| value.is_pointer()).chain(arguments.iter().rev());
        Call::Safe(
            self.parameters.and_then(|_| {
                likeliest.into_iter().find_map(|&value| self.findings.history(value))
            }),
        )
    }
}

impl Observer for Spy {
    fn entered(
        &mut self,
        _: &mut Runtime,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()> {
        while self.depths.pop_if(|open| *open >= depth).is_some() {}
        self.depths.push(depth);
        self.findings.calls += 1;
        self.findings.deepest = self.findings.deepest.max(self.depths.len());
        if self.open.as_ref().is_some_and(|(_, open)| *open <= depth) {
            return Ok(());
        }

        if self.safe.is(lambda) {
            self.findings.safe_calls += 1;
            self.open = Some((self.asking(arguments), depth));
        } else if self.adjoin.is(lambda) {
            if self.findings.first_calls.len() < 2 {
                self.findings
                    .first_calls
                    .push(arguments.iter().map(|value| value.as_small()).collect());
            }
            self.open = self.adjoining(arguments).map(|call| (call, depth));
        }
        Ok(())
    }

    fn leaving(&mut self, _: &mut Runtime, value: Value, depth: usize) -> Result<()> {
        self.depths.pop_if(|open| *open == depth);
        let findings = &mut self.findings;
        match self.open.take_if(|(_, open)| *open == depth) {
            Some((Call::Adjoin(rows, column), _)) => findings
                .histories
                .extend([Some(column), None].map(|column| ((value, column), rows.clone()))),
            Some((Call::Safe(Some(rows)), _)) => {
                findings.columns.resize(findings.columns.len().max(rows.len()), (0, 0));
                findings.columns[rows.len() - 1].0 += 1;
                findings.columns[rows.len() - 1].1 += u64::from(value.is_true());
                if findings.questions.len() < MAX_QUESTIONS {
                    findings.questions.push(Question {
                        rows: rows.to_vec(),
                        accepted: value.is_true(),
                        gave_empty_list: value == Value::NIL,
                    });
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn collected(&mut self, forwarding: &Forwarding) {
        let histories = std::mem::take(&mut self.findings.histories).into_iter();
        self.findings.histories = histories
            .filter_map(|((board, column), rows)| {
                Some(((forwarding.survivor(board)?, column), rows))
            })
            .collect();
    }
}
