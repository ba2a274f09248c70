//! Runs `tests/language/*.scm` in every mode. After a form, on the line where it ends, may stand
//!
//! - `; => text`: its value, as `write` shows it;
//! - `; prints: text`: what it prints, with `\n` for a newline;
//! - `; error: text ... text`: parts, in order, of the error, its marked source, notes and help.
//!
//! Any other form must simply succeed.

use super::{WAYS, session};
use crate::source::{Diagnostic, Origin, Sources};

fn describe(error: &Diagnostic, sources: &Sources) -> String {
    let marked = error.span.map_or("", |span| sources.text(span));
    format!(
        "{} @{marked}@ {} {}",
        error.message,
        error.notes.join("; "),
        error.help.clone().unwrap_or_default()
    )
}

fn has_in_order(text: &str, parts: &str) -> bool {
    parts.split(" ... ").try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

#[test]
fn every_expectation_holds_in_every_mode() {
    let (mut failures, mut expectations) = (Vec::new(), 0);
    let files = std::fs::read_dir("tests/language").unwrap().map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.is_file()) {
        let text = std::fs::read_to_string(&path).unwrap();
        for way in WAYS {
            let (mut session, output) = session(way);
            let source = session.machine.sources.add(
                &path.display().to_string(),
                &text,
                Origin::File(path.clone()),
            );
            let (dialect, forms) = session.read(source, false).unwrap();
            session.machine.dialect = dialect.unwrap_or_default();
            for form in forms {
                let comment =
                    text[form.span.range().end..].lines().next().unwrap_or_default().trim();
                let result = session
                    .evaluate(&form)
                    .map_err(|error| describe(&error, &session.machine.sources));
                let result = result.map(|value| {
                    session
                        .machine
                        .printer(session.top_level_style(), 1 << 20)
                        .print(value)
                        .unwrap()
                });
                let printed = output.0.take().replace('\n', "\\n");
                let expectation = ["; => ", "; prints: ", "; error: "]
                    .into_iter()
                    .find_map(|kind| Some((kind, comment.strip_prefix(kind)?)));
                expectations += usize::from(expectation.is_some());
                let holds = match (expectation, &result) {
                    (Some(("; => ", wanted)), Ok(value)) => value == wanted,
                    (Some(("; prints: ", wanted)), Ok(_)) => printed == wanted,
                    (Some(("; error: ", wanted)), Err(error)) => has_in_order(error, wanted),
                    (None, Ok(_)) => true,
                    _ => false,
                };
                if !holds {
                    let place = session.machine.sources.line_of(form.span);
                    failures.push(format!(
                        "{place} {way:?}: wanted {comment}, got {result:?}, printing {printed:?}"
                    ));
                }
            }
        }
    }
    assert!(expectations > 500, "only {expectations} expectations were found");
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
