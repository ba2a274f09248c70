//! The frame of an SVG file, and text that stays text inside it.

use crate::language::source::printable;

pub fn document(width: f64, height: f64, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
         <g fill=\"none\" stroke=\"black\" stroke-width=\"1.3\" stroke-linecap=\"round\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"14\">\n{body}</g>\n</svg>\n"
    )
}

/// `y` is the middle of the line.
pub fn text(x: f64, y: f64, content: &str) -> String {
    let content = printable(content).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let content = escaped(&content);
    format!(
        "<text x=\"{x}\" y=\"{}\" fill=\"black\" stroke=\"none\" xml:space=\"preserve\">{content}</text>\n",
        y + 5.0
    )
}

pub fn centred(x: f64, y: f64, content: &str) -> String {
    text(x, y, content).replacen("<text ", "<text text-anchor=\"middle\" ", 1)
}

pub fn moved(x: f64, y: f64, body: &str) -> String {
    format!("<g transform=\"translate({x},{y})\">\n{body}</g>\n")
}

/// Text as it must be written between the tags of SVG or HTML.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
