//! An error or a warning, with its source line and the culprit marked.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::draw::cut;
use crate::source::{Diagnostic, Sources, Span, line_number, printable};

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

    let span = diagnostic.span.filter(|span| !sources.is_library(span.source));
    let notes = diagnostic.notes.iter().take(MAX_NOTES);
    let group = Group::with_title(title)
        .elements(span.map(|span| marked_line(span, sources)))
        .elements(notes.map(|note| Level::NOTE.no_name().message(cut(note, 300))))
        .elements(diagnostic.help.iter().map(|help| Level::HELP.message(cut(help, 300))));
    Renderer::styled().term_width(width.max(100)).render(&[group]) + "\n"
}

/// The line on which `span` starts.
fn marked_line(span: Span, sources: &Sources) -> Snippet<'_, Annotation<'_>> {
    let source = sources.get(span.source);
    let range = span.range();
    let start = source.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
    let line = source.text[start..].lines().next().unwrap_or_default();

    let mark =
        AnnotationKind::Primary.span(range.start - start..(range.end - start).min(line.len()));
    Snippet::source(line)
        .line_start(line_number(&source.text, start))
        .path(printable(&source.name))
        .annotation(mark)
}
