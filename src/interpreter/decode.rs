//! Bytes to text, for files as editors really save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::drracket;

pub struct Decoded {
    /// Every line ends in `\n`.
    pub text: String,
    /// The bytes were not Unicode, and were taken for Windows-1252.
    pub guessed: bool,
    /// How many of DrRacket's boxes and images were left out, and where the first was.
    pub omissions: Option<(usize, usize)>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotText {
    #[error("it is a binary file, not Scheme source")]
    Binary,
    #[error(
        "it is in DrRacket's own format, and is damaged or has something that cannot be read here. \
         In DrRacket, choose File > Save Other > Save Definitions As Text"
    )]
    Wxme,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, NotText> {
    if let Some(rest) = drracket::after_mark(bytes) {
        let drracket::Contents { text, omissions } = drracket::read(rest).ok_or(NotText::Wxme)?;
        let plain = |bytes: &[u8]| with_plain_line_ends(&String::from_utf8_lossy(bytes));
        let omissions =
            omissions.first().map(|&first| (omissions.len(), plain(&text[..first]).len()));
        return Ok(Decoded { text: plain(&text), guessed: false, omissions });
    }

    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(NotText::Binary);
    }
    Ok(Decoded {
        text: with_plain_line_ends(text),
        guessed: encoding == WINDOWS_1252,
        omissions: None,
    })
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Source code is mostly ASCII, so UTF-16 shows as a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > bytes.len() / 4 && even < odd / 4 => UTF_16LE,
        (even, odd) if even > bytes.len() / 4 && odd < even / 4 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
