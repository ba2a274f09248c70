//! Bytes to text.

use super::drracket;

#[derive(Debug, thiserror::Error)]
pub enum NotText {
    #[error("it is a binary file, or is in an encoding that has no mark. Save it as UTF-8")]
    Binary,
    #[error(
        "it is in DrRacket's own format, and is damaged or has something that cannot be read here. \
         In DrRacket, choose File > Save Other > Save Definitions As Text"
    )]
    DrRacket,
}

/// Reads UTF-8, or UTF-16 with its mark, and ends every line with `\n`. Bytes that are neither
/// become U+FFFD, which the parser refuses outside a comment.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let from_drracket = drracket::after_mark(bytes).map(drracket::read);
    let from_drracket = from_drracket.map(|text| text.ok_or(NotText::DrRacket)).transpose()?;
    let (text, ..) = encoding_rs::UTF_8.decode(from_drracket.as_deref().unwrap_or(bytes));

    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(NotText::Binary);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether some of a text's bytes could not be read.
pub fn is_damaged(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}
