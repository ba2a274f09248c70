//! Watches `adjoin-position` and `safe?`, inner definitions too. Knowing how a board was built
//! tells what is on it, even if it is a procedure or a single integer.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Rows;
use super::candidate::{self, Candidate};

use crate::fast::machine::Observer;
use crate::interpreter::Session;
use crate::language::expand::core::Lambda;
use crate::language::heap::{Forwarding, Stop, Tag, Value};
use crate::language::runtime::{Result, Runtime};
use crate::language::source::{Span, Symbol};

const MAX_QUESTIONS: usize = 100_000;
const ROOM_FOR_LOOKS: usize = 1000;

/// A call of `safe?`.
pub struct Question {
    pub rows: Rows,
    pub accepted: bool,
    /// The call and its result, as they are written.
    pub call: String,
    pub result: String,
    pub gave_empty_list: bool,
    pub gave_no_value: bool,
}

impl Question {
    pub fn candidate(&self) -> Candidate {
        Candidate::new(&self.rows, self.accepted)
    }
}

/// The boards of these questions, each with the reason for its answer.
pub fn candidates(questions: &[Question]) -> Vec<Candidate> {
    candidate::with_reasons(questions.iter().map(Question::candidate).collect())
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
pub struct Wanted {
    pub name: Symbol,
    pub span: Option<Span>,
}

impl Wanted {
    fn is(&self, lambda: &Lambda) -> bool {
        !lambda.block.in_library
            && (lambda.name.get() == Some(self.name) || self.span == Some(lambda.span))
    }
}

#[derive(Clone, Copy)]
pub enum Task {
    Count,
    Follow(Parameters),
    /// Keep only how many queens each board has, which is quick enough for millions of them.
    Tally(Parameters),
    /// Follow, and stop the program after this many questions.
    #[cfg_attr(not(feature = "playground"), allow(dead_code))]
    Sample(Parameters, usize),
    /// Follow, and correct each answer of `safe?`, so that it is asked every fair question.
    Steer(Parameters),
}

enum Call {
    Adjoin {
        rows: Rc<[usize]>,
        column: i32,
    },
    /// These two have the number of queens on the board.
    TalliedAdjoin(u8),
    TalliedSafe(u8),
    /// `rows` is `None` if the board is not known.
    Safe {
        rows: Option<Rc<[usize]>>,
        text: String,
    },
}

/// How a board came about.
#[derive(Clone)]
struct History {
    rows: Rc<[usize]>,
    /// How it was written when it was new.
    looked: Rc<str>,
}

#[derive(Default)]
pub struct Findings {
    pub first_calls: Vec<Vec<Option<i32>>>,
    pub questions: Vec<Question>,
    /// For each column, the candidates made and the candidates kept.
    pub columns: Vec<(u64, u64)>,
    /// Calls of `safe?` by itself are not counted.
    pub safe_calls: u64,
    /// How many of those gave `#f`.
    pub refusals: u64,
    pub calls: u64,
    pub deepest: usize,
    /// `adjoin-position` changed a board that `safe?` had not been asked about yet.
    pub overwrites_boards: bool,
    /// Each board that is still alive. One integer may stand for boards of several lengths, so
    /// there is an entry for each last column, and under `None` the latest.
    histories: FxHashMap<(Value, Option<i32>), History>,
}

impl Findings {
    /// The rows that were put on a board, unless it has been changed since.
    pub fn rows_of(&self, session: &Session, board: Value) -> Option<Rc<[usize]>> {
        let history = self.histories.get(&(board, None))?;
        (*history.looked == session.brief(board, ROOM_FOR_LOOKS)).then(|| history.rows.clone())
    }
}

pub struct Spy {
    adjoin: Wanted,
    safe: Wanted,
    task: Task,
    has_unasked_board: bool,
    /// The outermost call of either that is in progress, and its depth.
    open: Option<(Call, usize)>,
    depths: Vec<usize>,
    /// For a tally, the number of queens on each board that is alive.
    lengths: FxHashMap<Value, u8>,
    pub findings: Findings,
}

impl Spy {
    pub fn new(adjoin: Wanted, safe: Wanted, task: Task) -> Spy {
        Spy {
            adjoin,
            safe,
            task,
            has_unasked_board: false,
            open: None,
            depths: Vec::new(),
            lengths: FxHashMap::default(),
            findings: Findings::default(),
        }
    }

    fn count_call(&mut self, depth: usize) {
        while self.depths.pop_if(|open| *open >= depth).is_some() {}
        self.depths.push(depth);
        self.findings.calls += 1;
        self.findings.deepest = self.findings.deepest.max(self.depths.len());
    }

    fn is_inside_open_call(&self, depth: usize) -> bool {
        self.open.as_ref().is_some_and(|(_, open)| *open <= depth)
    }

    fn adjoining(&self, arguments: &[Value]) -> Option<Call> {
        if let Task::Tally(Parameters { column, board, .. }) = self.task {
            let earlier = match column {
                Some((at, first)) => {
                    u8::try_from(arguments.get(at)?.as_small()?.abs_diff(first)).ok()?
                }
                None => self.lengths.get(arguments.get(board)?).copied().unwrap_or(0),
            };
            return Some(Call::TalliedAdjoin(earlier.checked_add(1)?));
        }
        let (Task::Follow(parameters) | Task::Sample(parameters, _) | Task::Steer(parameters)) =
            self.task
        else {
            return None;
        };
        let offset = |(at, first): (usize, i32)| Some(arguments.get(at)?.as_small()? - first);
        let board = *arguments.get(parameters.board)?;
        let row = usize::try_from(offset(parameters.row)? + 1).ok()?;
        let column = parameters.column.map(|column| offset(column).unwrap_or(0).abs());

        let earlier = match column {
            Some(0) => None,
            _ => self.findings.histories.get(&(board, column.map(|column| column - 1))),
        };
        let rows = earlier.iter().flat_map(|history| history.rows.iter().copied()).take(64);
        Some(Call::Adjoin { rows: rows.chain([row]).collect(), column: column.unwrap_or(0) })
    }

    fn asking(&self, runtime: &Runtime, arguments: &[Value]) -> Call {
        // A column's number could be mistaken for a board that is an integer, so look at those last.
        let mut likeliest =
            arguments.iter().filter(|value| value.is_pointer()).chain(arguments.iter().rev());
        if let Some(&length) = likeliest.clone().find_map(|value| self.lengths.get(value)) {
            return Call::TalliedSafe(length);
        }
        let history = likeliest.find_map(|&value| self.findings.histories.get(&(value, None)));
        let operand = |&value: &Value| {
            let quote = if value.has(Tag::Pair) || value == Value::NIL { "'" } else { "" };
            format!(" {quote}{}", runtime.brief(value, 80))
        };
        let operands = || arguments.iter().map(operand).collect::<String>();
        let text = history.map(|_| format!("({}{})", self.safe.name, operands()));
        Call::Safe { rows: history.map(|it| it.rows.clone()), text: text.unwrap_or_default() }
    }

    fn note_board(&mut self, board: Value, history: History, column: i32) {
        let findings = &mut self.findings;
        let earlier = findings.histories.insert((board, None), history.clone());
        let is_changed = earlier.is_some_and(|earlier| earlier.looked != history.looked);
        findings.overwrites_boards |= is_changed && self.has_unasked_board;
        findings.histories.insert((board, Some(column)), history);
        self.has_unasked_board = true;
    }

    fn count_candidate(&mut self, column: usize, is_kept: bool) {
        let columns = &mut self.findings.columns;
        columns.resize(columns.len().max(column), (0, 0));
        columns[column - 1].0 += 1;
        columns[column - 1].1 += u64::from(is_kept);
    }

    fn note_question(&mut self, question: Question) {
        self.count_candidate(question.rows.len(), question.accepted);
        if self.findings.questions.len() < MAX_QUESTIONS {
            self.findings.questions.push(question);
        }
        self.has_unasked_board = false;
    }
}

impl Observer for Spy {
    fn entered(
        &mut self,
        runtime: &mut Runtime,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()> {
        self.count_call(depth);
        if self.is_inside_open_call(depth) {
            return Ok(());
        }

        if self.safe.is(lambda) {
            self.findings.safe_calls += 1;
            self.open = Some((self.asking(runtime, arguments), depth));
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

    fn leaving(&mut self, runtime: &mut Runtime, value: Value, depth: usize) -> Result<Value> {
        self.depths.pop_if(|open| *open == depth);
        let ended = self.open.take_if(|(_, open)| *open == depth).map(|(call, _)| call);
        let is_refusal = matches!(ended, Some(Call::Safe { .. })) && !value.is_true();
        self.findings.refusals += u64::from(is_refusal);
        match ended {
            Some(Call::TalliedAdjoin(length)) => drop(self.lengths.insert(value, length)),
            Some(Call::TalliedSafe(length)) => self.count_candidate(length.into(), value.is_true()),
            Some(Call::Adjoin { rows, column }) => {
                self.note_board(
                    value,
                    History { rows, looked: runtime.brief(value, ROOM_FOR_LOOKS).into() },
                    column,
                );
            }
            Some(Call::Safe { rows: Some(rows), text }) => {
                self.note_question(Question {
                    rows: rows.to_vec(),
                    accepted: value.is_true(),
                    call: text,
                    result: runtime.brief(value, 40),
                    gave_empty_list: value == Value::NIL,
                    gave_no_value: value == Value::UNSPECIFIED,
                });
                match self.task {
                    Task::Steer(_) => return Ok(Candidate::new(&rows, true).is_safe().into()),
                    Task::Sample(_, most) if self.findings.questions.len() == most => {
                        return Err(Stop::Steps.into());
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(value)
    }

    fn entered_quickly(&mut self, lambda: &Lambda, depth: usize) -> Option<()> {
        let is_ordinary =
            self.is_inside_open_call(depth) || !(self.safe.is(lambda) || self.adjoin.is(lambda));
        is_ordinary.then(|| self.count_call(depth))
    }

    fn leaving_quickly(&mut self, depth: usize) -> Option<()> {
        self.open.as_ref().is_none_or(|(_, open)| *open != depth).then_some(())?;
        self.depths.pop_if(|open| *open == depth);
        Some(())
    }

    fn collected(&mut self, forwarding: &Forwarding) {
        let lengths = std::mem::take(&mut self.lengths).into_iter();
        self.lengths = lengths
            .filter_map(|(board, length)| Some((forwarding.survivor(board)?, length)))
            .collect();
        let histories = std::mem::take(&mut self.findings.histories).into_iter();
        self.findings.histories = histories
            .filter_map(|((board, column), rows)| {
                Some(((forwarding.survivor(board)?, column), rows))
            })
            .collect();
    }
}
