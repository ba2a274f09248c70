//! An error or a warning, with its source line and the culprit marked.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::language::source::{Diagnostic, Excerpt, Sources, printable};
use crate::tools::draw::cut;

const MAX_MESSAGE_LINES: usize = 8;
const MAX_NOTES: usize = 24;

#[derive(Clone, Copy)]
pub enum Severity {
    Error,
    Warning,
}

pub fn render(
    severity: Severity,
    diagnostic: &Diagnostic,
    sources: &Sources,
    width: usize,
) -> String {
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let lines = diagnostic.message.lines().take(MAX_MESSAGE_LINES).map(|line| cut(line, 1000));
    let title = level.primary_title(lines.collect::<Vec<String>>().join("\n"));

    let excerpt = diagnostic.span.and_then(|span| sources.excerpt(span));
    let group = with_context(Group::with_title(title), excerpt.as_ref(), &diagnostic.notes)
        .elements(diagnostic.help.iter().map(|help| Level::HELP.message(cut(help, 300))));
    Renderer::styled().term_width(width.max(100)).render(&[group]) + "\n"
}

/// `file:line:column: error: message`, as editors parse it. Notes follow, indented.
pub fn render_short(severity: Severity, diagnostic: &Diagnostic, sources: &Sources) -> String {
    let span = diagnostic.span.filter(|span| !sources.is_library(span.source));
    let place = span.map_or("sicp-run".into(), |span| printable(&sources.place_of(span)));
    let word = match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    };
    let help = diagnostic.help.iter().map(|help| format!("help: {help}"));
    let notes = diagnostic.notes.iter().take(MAX_NOTES).cloned().chain(help);
    let notes: String = notes.map(|note| format!("  {}\n", cut(&note, 300))).collect();
    format!("{place}: {word}: {}\n{notes}", cut(&diagnostic.message, 1000))
}

/// The marked line and the calls that led there, to go under a message that is shown already.
pub fn render_context(excerpt: &Excerpt, calls: &[String], width: usize) -> String {
    let group = with_context(Group::with_level(Level::ERROR), Some(excerpt), calls);
    Renderer::styled().term_width(width.max(100)).render(&[group]) + "\n"
}

fn with_context<'a>(group: Group<'a>, excerpt: Option<&'a Excerpt>, notes: &[String]) -> Group<'a> {
    let snippet = excerpt.map(|excerpt| {
        // The renderer makes only the control characters of ASCII harmless.
        let is_kept = |c: char| c.is_ascii() || printable(&c.to_string()) == c.to_string();
        let harmless = |text: &str| text.replace(|c| !is_kept(c), "\u{fffd}");
        let place =
            |at: usize| harmless(&excerpt.line[..excerpt.line.floor_char_boundary(at)]).len();
        Snippet::source(harmless(&excerpt.line))
            .line_start(excerpt.line_number)
            .path(printable(&excerpt.name))
            .annotation(
                AnnotationKind::Primary
                    .span(place(excerpt.marked.start)..place(excerpt.marked.end)),
            )
    });
    let notes = notes.iter().take(MAX_NOTES);
    group
        .elements(snippet)
        .elements(notes.map(|note| Level::NOTE.no_name().message(cut(note, 300))))
}
