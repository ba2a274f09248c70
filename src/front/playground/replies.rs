//! What the interpreter has found, in the shapes of `protocol.rs`.

use super::protocol::{
    Answer, Board, Call, Candidate, Pause, Place, Problem, ProblemKind, Search, Solutions, Square,
    StepLine, Steps, Tick, Verdict,
};
use crate::front::present::diagnostic::{self, Severity};
use crate::front::present::table::uncoloured;
use crate::front::present::{steps, verdicts};
use crate::front::repl::{self, pause::Reason};
use crate::interpreter::Session;
use crate::language::source::{Diagnostic, ErrorKind, Excerpt, Sources};
use crate::tools::check::Report;
use crate::tools::diagnose::trail::call_text;
use crate::tools::draw::{self, Medium, cut};
use crate::tools::see::drawing::environment_diagram;
use crate::tools::see::queens::spy::{Question, candidates};
use crate::tools::see::queens::{candidate, gallery};
use crate::tools::see::steps::{Ending, Line, Run};

/// Longer lines of source are cut in a message.
const WIDTH: usize = 100;

/// How many calls are listed on each side of the chosen one.
const NEAR: usize = 30;

pub fn pause(pause: &repl::pause::Pause, session: &Session) -> Pause {
    let call = |index: usize| {
        let call = pause.stack.call(session, index);
        Call {
            text: call_text(session, &call, WIDTH),
            place: session.sources.excerpt(call.span).as_ref().map(place),
        }
    };
    let shown =
        pause.chosen.get().saturating_sub(NEAR)..pause.stack.len().min(pause.chosen.get() + NEAR);
    let diagram = || {
        let frames = pause.stack.frames(session, pause.chosen.get());
        environment_diagram(session, frames, Medium::Svg).content().into()
    };
    let variables = pause.variables(session, WIDTH).into_iter();
    Pause {
        opening: pause.opening().into(),
        first: shown.start,
        chosen: pause.chosen.get(),
        has_more_calls: shown.end < pause.stack.len(),
        calls: shown.map(call).collect(),
        variables: variables.map(|(name, value)| (name.to_string(), value)).collect(),
        diagram: pause.stack.has_all_frames().then(diagram),
        can_go_on: !matches!(pause.reason, Reason::Error),
    }
}

pub fn failure(error: &Diagnostic, session: &Session) -> Problem {
    problem(Severity::Error, error, &session.sources)
}

pub fn problem(severity: Severity, problem: &Diagnostic, sources: &Sources) -> Problem {
    let kind = match (problem.kind, severity) {
        (ErrorKind::Interrupted, _) => ProblemKind::Stopped,
        (ErrorKind::Exit(_), _) => ProblemKind::Exited,
        (_, Severity::Warning) => ProblemKind::Warning,
        (_, Severity::Error) => ProblemKind::Error,
    };
    Problem {
        kind,
        message: cut(&problem.message, 1000),
        help: problem.help.as_ref().map(|help| cut(help, 300)),
        text: uncoloured(&diagnostic::render(severity, problem, sources, WIDTH)),
        place: problem.span.and_then(|span| sources.excerpt(span)).as_ref().map(place),
    }
}

/// JavaScript counts in units of UTF-16.
pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

fn place(excerpt: &Excerpt) -> Place {
    let column = |at: usize| units(excerpt.line.get(..at).unwrap_or(&excerpt.line));
    Place {
        file: excerpt.name.clone(),
        line: excerpt.line_number,
        text: excerpt.line.clone(),
        from: column(excerpt.marked.start),
        to: column(excerpt.marked.end),
    }
}

fn board(board: &draw::board::Board) -> Board {
    let square = |(row, column): draw::board::Square| Square(row, column);
    Board {
        size: board.size,
        queens: board.queens.iter().copied().map(square).collect(),
        attack: board.attack.map(|(a, b)| (square(a), square(b))),
    }
}

pub fn solutions(solutions: &gallery::Solutions) -> Answer {
    Answer::Solutions(Solutions {
        count: solutions.count,
        expected: solutions.expected,
        boards: solutions.boards.iter().map(board).collect(),
    })
}

pub fn search(watched: &gallery::Watched, session: &Session) -> Answer {
    let candidate = |(question, candidate): (&Question, candidate::Candidate)| Candidate {
        board: board(&candidate.board(watched.size)),
        caption: candidate.story(),
        call: question.call.to_string(),
        result: question.result.to_string(),
        is_kept: candidate.is_kept,
        differs: candidate.differs_from_the_rule(),
    };
    Answer::Search(Search {
        candidates: watched
            .questions
            .iter()
            .zip(candidates(&watched.questions))
            .map(candidate)
            .collect(),
        is_cut: watched.is_cut,
        failure: watched.failure.as_ref().map(|error| failure(error, session)),
    })
}

pub fn steps(run: &Run, program_error: Option<&Diagnostic>, session: &Session) -> Answer {
    let line = |line: &Line| {
        let marked = line.next.as_ref().map_or(0..0, |(marked, _)| marked.clone());
        StepLine {
            definitions: line.definitions.clone(),
            before: line.text[..marked.start].into(),
            part: line.text[marked.clone()].into(),
            after: line.text[marked.end..].into(),
            rule: line.next.as_ref().map(|(_, rule)| rule.clone()),
        }
    };
    let failed = if let Ending::Failed(error) = &run.ending { Some(error) } else { None };
    Answer::Steps(Steps {
        lines: run.lines.iter().map(line).collect(),
        left_out: run.left_out,
        ending: steps::ending(&run.ending),
        totals: steps::totals(run),
        program_error: program_error.map(|error| failure(error, session)),
        failure: failed.map(|error| failure(error, session)),
    })
}

pub fn verdict(report: &Report, tick: Option<Tick>) -> Verdict {
    let context = |(excerpt, calls): &(Excerpt, Vec<String>)| {
        uncoloured(&diagnostic::render_context(excerpt, calls, WIDTH))
    };
    let example = report.evidence.counterexample.as_ref();
    Verdict {
        verdict: report.verdict.word(),
        tick,
        message: cut(&report.message, verdicts::MAX_TEXT),
        notes: verdicts::notes(report),
        context: report.evidence.failed_at.as_ref().map(context),
        place: report.evidence.failed_at.as_ref().map(|(excerpt, _)| place(excerpt)),
        board: example.map(|example| board(&example.board)),
        refused_at: example.and_then(|example| example.refused_at),
    }
}
