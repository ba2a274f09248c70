//! Plain data to text and SVG. Nothing here knows about the interpreter.

pub mod board;
mod figure;
pub mod frames;
pub mod pairs;
pub mod picture;
mod svg;

use unicode_width::UnicodeWidthStr;

use crate::source::printable;

/// What drawings in text may use.
#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    pub unicode: bool,
}

#[derive(Clone, Copy)]
pub enum Medium {
    Text(Screen),
    Svg,
}

impl Medium {
    /// How many characters fit across. An SVG has no edge, but should fit a slide.
    fn width(self) -> usize {
        if let Medium::Text(screen) = self { screen.width.max(20) } else { 200 }
    }
}

/// `text` on one line of at most `width` columns, with dots if it is cut.
pub fn cut(text: &str, width: usize) -> String {
    let mut text = printable(text);
    if text.width() > width {
        text.truncate(text.floor_char_boundary(4 * width));
        while text.width() + 3 > width && text.pop().is_some() {}
        text += "...";
    }
    text
}
