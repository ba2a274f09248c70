//! The likely cause of a wrong answer, found by experiment: what change makes it right, and which
//! known mistake would have answered every question just as this `safe?` did?

use crate::interpreter::Session;
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::source::{Origin, Symbol, shared};
use crate::tools::draw::board::Board;
use crate::tools::see::boards::readings;
use crate::tools::see::queens::answer::{Answer, TRIAL_STEPS};
use crate::tools::see::queens::oracle::Search;
use crate::tools::see::queens::spy::Question;
use crate::tools::see::queens::{PARTS, Rows};

/// Large enough for the usual mistakes to differ.
const SIZE: usize = 5;

/// An earlier queen, as seen from the newest.
#[derive(Clone, Copy)]
struct Gap {
    rise: i64,
    run: i64,
    is_first: bool,
}

impl Gap {
    fn is_diagonal(self) -> bool {
        self.rise.abs() == self.run
    }
}

/// Whether a mistaken `safe?` sees an attack across a gap.
type Sees = fn(Gap) -> bool;

const ONE_DIAGONAL: &str = "only one diagonal is tested; is an abs missing?";
const ONLY_ONE_DIAGONAL: &str = "only one diagonal is tested, and there is no row test";

#[rustfmt::skip]
const MISTAKES: [(Sees, &str); 12] = [
    (|_| false, "safe? is always true"),
    (|_| true, "safe? refuses every queen but the first"),
    (Gap::is_diagonal, "there is no row test: safe? looks only along the diagonals"),
    (|gap| gap.rise == 0, "there is no diagonal test: safe? looks only along the row"),
    (|gap| gap.rise == 0 || gap.rise == gap.run, ONE_DIAGONAL),
    (|gap| gap.rise == 0 || gap.rise == -gap.run, ONE_DIAGONAL),
    (|gap| gap.rise == gap.run, ONLY_ONE_DIAGONAL),
    (|gap| gap.rise == -gap.run, ONLY_ONE_DIAGONAL),
    (|gap| gap.rise == 0 || gap.rise.abs() == gap.run + 1,
        "the distance between columns is off by one: it is one too large"),
    (|gap| gap.rise == 0 || gap.rise.abs() == gap.run - 1,
        "the distance between columns is off by one: it is one too small"),
    (|gap| gap.run == 1 && gap.rise.abs() <= 1, "only the queen in the column before is tested"),
    (|gap| gap.is_first && (gap.rise == 0 || gap.is_diagonal()),
        "only attacks by the first queen are seen; does adjoin-position add the new queen at the \
         other end from where safe? looks?"),
];

#[derive(Default)]
pub struct Diagnosis {
    pub cause: Option<&'static str>,
    /// The first call of `safe?` that went wrong.
    pub call: Option<String>,
    /// The name in that call, if the student can enter it at the REPL and pause in it.
    pub repeatable: Option<Symbol>,
}

impl From<Option<&'static str>> for Diagnosis {
    fn from(cause: Option<&'static str>) -> Diagnosis {
        Diagnosis { cause, ..Diagnosis::default() }
    }
}

/// `smallest` is the first size at which the answer is wrong, and `shown` the board that shows it.
pub fn diagnose(answer: &mut Answer, smallest: usize, shown: Option<&Board>) -> Diagnosis {
    let size = smallest.max(SIZE);
    let (boards, findings) = answer.steer(size);
    let count = boards.ok().and_then(|boards| answer.session.heap.length(boards).ok()?);

    if findings.overwrites_boards {
        let cause = "adjoin-position changes one board in place, so all the candidates share it";
        return Some(cause).into();
    }
    if let cause @ Some(_) = swapped_operands(answer) {
        return cause.into();
    }
    // Only if the right answers from `safe?` mend the count do we know that it is to blame.
    if findings.questions.is_empty() || count != Some(Search::new(size).solutions.len()) {
        return ignored_size(answer).or_else(|| from_boards(answer)).into();
    }

    let is_wrong = |question: &&Question| question.candidate().differs_from_the_rule();
    if !findings.questions.iter().any(|question| is_wrong(&question)) {
        return Some("safe? answers rightly, so look at how queens makes its boards").into();
    }
    let cause = from_questions(answer.session, &findings.questions);

    // The call to quote is one that the answer made as it built the board that is drawn.
    let rows: Option<Rows> = shown.map(|board| board.queens.iter().map(|queen| queen.0).collect());
    let is_on_the_board =
        |it: &&Question| rows.as_ref().is_none_or(|all| all.starts_with(&it.rows));
    let asked = answer.follow(smallest).1.questions;
    let first =
        asked.iter().filter(is_on_the_board).filter(is_wrong).min_by_key(|it| it.rows.len());
    Diagnosis {
        cause,
        call: first.map(describe),
        repeatable: first.and_then(|first| repeatable(answer.session, first)),
    }
}

/// Not-a-number differs even from itself. So a `safe?` that accepts a lone queen only in that row
/// has compared her with herself.
fn compares_with_itself(session: &mut Session) -> bool {
    const TRIAL: &str = "(safe? 1 (adjoin-position +nan.0 1 empty-board))";
    evaluate(session, TRIAL).is_some_and(Value::is_true)
}

fn evaluate(session: &mut Session, text: &str) -> Option<Value> {
    let form = session.parse("library", text, Origin::Library).ok()?.pop()?;
    let run =
        |it: &mut Session| it.within(TRIAL_STEPS, |it| it.evaluate_in(&form, Namespace::USER));
    session.quietly(run).ok()
}

/// The call may have been cut short, or be of an inner procedure. So it is tried as it is written.
fn repeatable(session: &mut Session, question: &Question) -> Option<Symbol> {
    let call = session.parse("library", &question.call, Origin::Library).ok()?.pop()?;
    let name = call.items()?.first()?.symbol()?;
    let own_name = session.lambda_of(session.value_in(Namespace::USER, name)?)?.name.get();
    let value = evaluate(session, &question.call)?;
    own_name.filter(|&it| it == name && session.brief(value, 40) == question.result)
}

fn is_safe(question: &Question) -> bool {
    question.candidate().is_safe()
}

fn describe(question: &Question) -> String {
    let result = if question.gave_no_value { "no value" } else { &question.result };
    let truth = if is_safe(question) { "is safe" } else { "is attacked" };
    format!(
        "{} gave {result}, but the queen in column {} {truth}",
        question.call,
        question.rows.len()
    )
}

fn finds_attack(sees: Sees, rows: &[usize]) -> bool {
    let Some((&row, earlier)) = rows.split_last() else { return false };
    earlier.iter().enumerate().any(|(column, &other)| {
        let run = (earlier.len() - column) as i64;
        sees(Gap { rise: row as i64 - other as i64, run, is_first: column == 0 })
    })
}

fn from_questions(session: &mut Session, questions: &[Question]) -> Option<&'static str> {
    let attacked = || questions.iter().filter(|question| !is_safe(question));
    let accepts_the_safe = questions.iter().all(|question| question.accepted || !is_safe(question));
    if accepts_the_safe && attacked().any(|question| question.gave_empty_list) {
        return Some("safe? gives nil, the empty list, for \"no\", but in Scheme only #f is false");
    }
    if accepts_the_safe && attacked().any(|question| question.gave_no_value) {
        return Some("safe? gives no value, which counts as true; does a cond lack its else?");
    }
    let mut with_others = questions.iter().filter(|question| question.rows.len() > 1);
    if with_others.all(|question| question.accepted != is_safe(question)) {
        return Some("safe? gives the opposite answer: true for a queen that is attacked");
    }
    if questions.iter().all(|question| !question.accepted) {
        return Some(match compares_with_itself(session) {
            true => "safe? refuses even a lone queen, since the new queen is compared with itself",
            false => "safe? refuses even a lone queen",
        });
    }

    let explains =
        |sees: Sees| questions.iter().all(|it| it.accepted != finds_attack(sees, &it.rows));
    MISTAKES.iter().find(|(sees, _)| explains(*sees)).map(|(_, cause)| *cause)
}

/// Finds the mistake that would give just these boards, where the parts cannot be watched.
fn from_boards(answer: &mut Answer) -> Option<&'static str> {
    let boards = answer.trial(SIZE).filter(|boards| !boards.is_empty())?;
    let readings = readings(&answer.session.heap, &boards, SIZE);
    let rows = |queens: &Vec<_>| queens.iter().map(|&(row, _)| row).collect::<Rows>();
    let mut given: Vec<Rows> = readings.first()?.iter().map(rows).collect();
    given.sort();

    let boards_of = |sees: Sees| {
        (0..SIZE).fold(vec![Rows::new()], |boards, _| {
            let extend = |board: Rows| (1..=SIZE).map(move |row| [&board[..], &[row]].concat());
            boards.into_iter().flat_map(extend).filter(|rows| !finds_attack(sees, rows)).collect()
        })
    };
    MISTAKES.iter().find(|(sees, _)| boards_of(*sees) == given).map(|(_, cause)| *cause)
}

fn has_right_count(answer: &mut Answer, size: usize) -> bool {
    answer.trial(size).is_some_and(|boards| boards.len() == Search::new(size).solutions.len())
}

fn ignored_size(answer: &mut Answer) -> Option<&'static str> {
    let is_only_for_8 =
        (4..=6).all(|size| !has_right_count(answer, size)) && has_right_count(answer, 8);
    is_only_for_8.then_some("its count is right at size 8, but not below; is the size ignored?")
}

/// Tries the answer with the first two operands of `adjoin-position` exchanged.
pub fn swapped_operands(answer: &mut Answer) -> Option<&'static str> {
    let is_right = |answer: &mut Answer| (4..=6).all(|size| has_right_count(answer, size));
    if is_right(answer) {
        return None;
    }
    let swapping = answer.session.library_value(shared::SWAPPING).ok()?;
    let name = Symbol::new(PARTS[1]);
    let swapped = answer.session.apply(swapping, &[answer.session.value_of(PARTS[1])?]).ok()?;
    let original = answer.session.replace(Namespace::USER, name, swapped)?;
    let original = answer.session.hold(original);
    let is_mended = is_right(answer);
    let original = answer.session.release(original);
    answer.session.replace(Namespace::USER, name, original);

    is_mended.then_some(
        "row and column are swapped: the counts are right once adjoin-position gets them the other \
         way round",
    )
}
