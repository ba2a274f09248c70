//! Diagnostics on standard error, with the source line and the culprit marked.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::console;
use crate::draw::cut;
use crate::source::{Diagnostic, Sources, line_number, printable};

const MAX_MESSAGE_LINES: usize = 8;

pub fn error(error: &Diagnostic, sources: &Sources) {
    show(Level::ERROR, error, sources);
}

pub fn warning(warning: &Diagnostic, sources: &Sources) {
    show(Level::WARNING, warning, sources);
}

fn show(level: Level, diagnostic: &Diagnostic, sources: &Sources) {
    let lines = diagnostic.message.lines().take(MAX_MESSAGE_LINES).map(|line| cut(line, 1000));
    let mut group =
        Group::with_title(level.primary_title(lines.collect::<Vec<String>>().join("\n")));
    if let Some(span) = diagnostic.span.filter(|span| !sources.is_library(span.source)) {
        let (source, range) = (sources.get(span.source), span.range());
        let start = source.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = source.text[start..].lines().next().unwrap_or_default();
        let mark =
            AnnotationKind::Primary.span(range.start - start..(range.end - start).min(line.len()));
        let snippet = Snippet::source(line).line_start(line_number(&source.text, start));
        group = group.element(snippet.path(printable(&source.name)).annotation(mark));
    }
    group = group.elements(
        diagnostic.notes.iter().take(24).map(|note| Level::NOTE.no_name().message(cut(note, 300))),
    );
    group = group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(cut(help, 300))));
    let renderer = Renderer::styled().term_width(console::screen().width.max(100));
    console::to_standard_error(&(renderer.render(&[group]) + "\n"));
}
