//! Plain data to text and SVG. Nothing here knows about the interpreter.

pub mod board;
mod board_svg;
mod board_text;
mod figure;
pub mod frames;
pub mod pairs;
pub mod picture;
pub mod search;
pub mod svg;

use unicode_width::UnicodeWidthStr;

use crate::language::runtime::Screen;
use crate::language::source::{counted, printable};

const MAX_BOARDS: usize = 100;

#[derive(Clone, Copy)]
pub enum Medium {
    Text(Screen),
    Svg,
}

impl Medium {
    /// SVG, unless the file's name promises some other kind of picture.
    pub fn for_file(path: &std::path::Path) -> Result<Medium, String> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if ["png", "jpg", "jpeg", "gif", "bmp", "webp", "tiff", "pdf", "eps"].contains(&&*extension)
        {
            return Err(format!(
                "cannot write {}: drawings are SVG, so end the name in .svg",
                path.display()
            ));
        }
        Ok(Medium::Svg)
    }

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

pub fn boards(boards: &[board::Board], medium: Medium) -> String {
    let (shown, rest) = boards.split_at(boards.len().min(MAX_BOARDS));
    let note =
        (!rest.is_empty()).then(|| format!("({} not shown)", counted(rest.len(), "more board")));
    match medium {
        Medium::Text(screen) => board_text::shelves(shown, note, screen),
        Medium::Svg => board_svg::shelves(shown, note),
    }
}
