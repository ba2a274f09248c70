//! Replies for the page. `web/src/protocol.ts` declares the same shapes.

use serde_json::{Value as Json, json};

use crate::check::Report;
use crate::check::queens::gallery::{Solutions, Watched};
use crate::check::queens::spy::Question;
use crate::draw::board::Board;
use crate::draw::cut;
use crate::interpreter::Session;
use crate::present::diagnostic::{self, Severity};
use crate::present::table::uncoloured;
use crate::present::{steps, verdicts};
use crate::read::Namespace;
use crate::see::steps::{Ending, Line, Run};
use crate::source::{Diagnostic, ErrorKind, Excerpt, Result, Sources};

/// Longer lines of source are cut in a message.
const WIDTH: usize = 100;

pub fn reply(result: Result<Json>, session: &Session) -> Json {
    let names: Json = session.names_in(Namespace::USER).map(|name| name.to_string()).collect();
    let mut reply = json!({"isWaiting": session.is_paused(), "names": names});
    match result {
        Ok(value) => reply["value"] = value,
        Err(error) => reply["problem"] = failure(&error, session),
    }
    reply
}

fn failure(error: &Diagnostic, session: &Session) -> Json {
    problem(Severity::Error, error, &session.runtime.sources)
}

pub fn problem(severity: Severity, problem: &Diagnostic, sources: &Sources) -> Json {
    let kind = match (problem.kind, severity) {
        (ErrorKind::Interrupted, _) => "stopped",
        (ErrorKind::Exit(_), _) => "exited",
        (_, Severity::Warning) => "warning",
        (_, Severity::Error) => "error",
    };
    json!({
        "kind": kind,
        "message": cut(&problem.message, 1000),
        "help": problem.help.as_ref().map(|help| cut(help, 300)),
        "text": uncoloured(&diagnostic::render(severity, problem, sources, WIDTH)),
        "place": problem.span.and_then(|span| sources.excerpt(span)).as_ref().map(place),
    })
}

/// JavaScript counts in units of UTF-16.
pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

fn place(excerpt: &Excerpt) -> Json {
    let column = |at: usize| units(excerpt.line.get(..at).unwrap_or(&excerpt.line));
    json!({
        "file": excerpt.name,
        "line": excerpt.line_number,
        "text": excerpt.line,
        "from": column(excerpt.marked.start),
        "to": column(excerpt.marked.end),
    })
}

fn board(board: &Board) -> Json {
    json!({"size": board.size, "queens": board.queens, "attack": board.attack})
}

pub fn solutions(solutions: &Solutions) -> Json {
    json!({
        "count": solutions.count,
        "expected": solutions.expected,
        "boards": solutions.boards.iter().map(board).collect::<Json>(),
        "names": solutions.names.iter().map(ToString::to_string).collect::<Json>(),
    })
}

pub fn search(watched: &Watched, session: &Session) -> Json {
    let candidate = |question: &Question| {
        let candidate = question.candidate();
        json!({
            "board": board(&candidate.board(watched.size)),
            "caption": candidate.story(),
            "isKept": candidate.is_kept,
            "isMistake": candidate.is_mistake(),
            "exchange": format!("{} gave {}", question.call, question.result),
        })
    };
    json!({
        "candidates": watched.questions.iter().map(candidate).collect::<Json>(),
        "isCut": watched.is_cut,
        "failure": watched.failure.as_ref().map(|error| failure(error, session)),
    })
}

pub fn steps(run: &Run, session: &Session) -> Json {
    let line = |line: &Line| {
        let marked = line.next.as_ref().map_or(0..0, |(marked, _)| marked.clone());
        json!({
            "definitions": line.definitions,
            "before": line.text[..marked.start],
            "part": line.text[marked.clone()],
            "after": line.text[marked.end..],
            "rule": line.next.as_ref().map(|(_, rule)| rule),
        })
    };
    let failed = if let Ending::Failed(error) = &run.ending { Some(error) } else { None };
    json!({
        "lines": run.lines.iter().map(line).collect::<Json>(),
        "leftOut": run.left_out,
        "ending": steps::ending(&run.ending),
        "failure": failed.map(|error| failure(error, session)),
    })
}

pub fn verdict(report: &Report) -> Json {
    let context = |(excerpt, calls): &(Excerpt, Vec<String>)| {
        uncoloured(&diagnostic::render_context(excerpt, calls, WIDTH))
    };
    let example = report.counterexample.as_ref();
    json!({
        "verdict": report.verdict.word(),
        "earnsPoint": report.points() > 0,
        "message": cut(&report.message, verdicts::MAX_TEXT),
        "notes": verdicts::notes(report),
        "context": report.failed_at.as_ref().map(context),
        "place": report.failed_at.as_ref().map(|(excerpt, _)| place(excerpt)),
        "board": example.map(|example| board(&example.board)),
        "refusedAt": example.and_then(|example| example.refused_at),
    })
}
