//! The text in a file of DrRacket's own format, WXME, which it uses as soon as a file has a
//! comment box, an image or a fraction in it. This follows Racket's `wxme` library.
//!
//! After a header, the file is a row of items: numbers and byte strings. They list the classes of
//! snip, the styles, and then the snips, each of which is a run of text or some other element.

use std::rc::Rc;

use rustc_hash::FxHashMap;

/// From Racket 300 on, these are text. The older ones are binary.
const VERSIONS: std::ops::RangeInclusive<u8> = 8..=11;
const MAX_NESTING: usize = 100;
/// A string can stand for an earlier one, so a small file could hold a vast text.
const MAX_TEXT: usize = 64 << 20;

/// An image is a value in Racket, so something must keep its place in a list or a call.
const STAND_IN: &[u8] = b" '|a picture| ";

/// What follows the mark, if the file has one.
pub fn after_mark(bytes: &[u8]) -> Option<&[u8]> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    bytes.strip_prefix(br#"#reader(lib"read.ss""wxme")"#).unwrap_or(bytes).strip_prefix(b"WXME01")
}

/// `None` if it is damaged, or of a version that is not known.
pub fn read(after_mark: &[u8]) -> Option<Vec<u8>> {
    let (version, rest) = after_mark.split_at_checked(2)?;
    let version = str::from_utf8(version).ok()?.parse().ok().filter(|it| VERSIONS.contains(it))?;
    let items = Items { rest: rest.strip_prefix(b" ##")?, named: FxHashMap::default() };
    let mut reader = Reader {
        items,
        version,
        classes: Vec::new(),
        style_lists: Vec::new(),
        nesting: 0,
        text: Vec::new(),
    };

    for _ in 0..reader.items.count()? {
        reader.classes.push((reader.items.string()?, reader.items.count()?));
        reader.items.skip(1)?;
    }
    // Classes of data that snips may carry. Each has only a name.
    let data_classes = reader.items.count()?;
    reader.items.skip(data_classes.checked_mul(2)?)?;
    reader.editor()?;
    Some(reader.text)
}

type Bytes = Rc<[u8]>;

struct Reader<'a> {
    items: Items<'a>,
    version: u8,
    /// The name and the version of each class of snip.
    classes: Vec<(Bytes, usize)>,
    /// Each is written out only the first time that it is used.
    style_lists: Vec<usize>,
    nesting: usize,
    text: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Snip {
    Text,
    Fraction,
    /// An expression that has been folded up to `(...)`.
    Collapsed,
    CommentBox,
    Box,
    Image,
    Other,
}

impl Snip {
    fn of_class(name: &[u8]) -> Snip {
        let has = |part: &str| String::from_utf8_lossy(name).contains(part);
        match name {
            b"wxtext\0" | b"wxtab\0" => Snip::Text,
            b"wxmedia\0" => Snip::Box,
            b"wximage\0" => Snip::Image,
            _ if has("number-snip") || has("drscheme:number") => Snip::Fraction,
            _ if has("collapsed-snipclass") || has("drscheme:sexp-snip") => Snip::Collapsed,
            _ if has("comment-snip") => Snip::CommentBox,
            _ => Snip::Other,
        }
    }
}

impl Reader<'_> {
    fn editor(&mut self) -> Option<()> {
        self.sections(0)?;
        self.styles()?;
        self.sections(1)?;
        for _ in 0..self.items.count()? {
            let class = self.items.count()?;
            let snip = Snip::of_class(&self.classes.get(class)?.0);
            // Only the snips that every reader must know have no length.
            let length =
                if let Snip::Text | Snip::Box = snip { None } else { Some(self.items.count()?) };
            if let (Some(length), Snip::CommentBox | Snip::Image | Snip::Other) = (length, snip) {
                self.items.skip(length)?;
                self.text.extend(if snip == Snip::CommentBox { b" " } else { STAND_IN });
                continue;
            }
            self.items.skip(1)?; // Its style.
            self.snip(class)?;
            while self.items.count()? != 0 {
                let length = self.items.count()?;
                self.items.skip(length)?;
            }
        }
        self.sections(0)
    }

    /// Passes over some sections, each of which has its length after this many items.
    fn sections(&mut self, before_length: usize) -> Option<()> {
        (0..self.items.count()?).try_for_each(|_| {
            self.items.skip(before_length)?;
            let length = self.items.count()?;
            self.items.skip(length)
        })
    }

    fn styles(&mut self) -> Option<()> {
        let list = self.items.count()?;
        if self.style_lists.contains(&list) {
            return Some(());
        }
        self.style_lists.push(list);
        // A face, and then sizes, weights and colours. Colours came to have an alpha.
        let settings = if self.version < 11 { 31 } else { 35 };
        (1..self.items.count()?).try_for_each(|_| {
            self.items.skip(3)?; // The style that it is based on, and its name.
            let is_a_join = self.items.count()? != 0;
            self.items.skip(if is_a_join { 1 } else { settings })
        })
    }

    fn snip(&mut self, class: usize) -> Option<()> {
        let (name, version) = self.classes.get(class)?.clone();
        self.nesting += 1;
        (self.nesting <= MAX_NESTING && self.text.len() <= MAX_TEXT).then_some(())?;
        match Snip::of_class(&name) {
            // Earlier versions of the class are not UTF-8.
            Snip::Text if version > 2 || *name == *b"wxtab\0" => {
                self.items.skip(1)?;
                self.text.extend(&*self.items.string()?);
            }
            Snip::Fraction => {
                // It is a datum of its own, whatever touches it.
                let digits = self.items.string()?;
                self.text.extend([b" ", digits.strip_suffix(b"\0")?, b" "].concat());
                self.items.skip(6)?;
            }
            Snip::Collapsed => {
                self.items.skip(4)?; // The brackets that it shows.
                for _ in 0..self.items.count()? {
                    let name = self.items.string()?;
                    self.snip(self.classes.iter().position(|(known, _)| *known == name)?)?;
                }
            }
            Snip::Box => {
                self.items.skip(13 + version.clamp(1, 4))?; // Its margins and so on.
                self.editor_replaced_by(STAND_IN)?;
            }
            Snip::CommentBox => self.editor_replaced_by(b" ")?,
            Snip::Text | Snip::Image | Snip::Other => return None,
        }
        self.nesting -= 1;
        Some(())
    }

    fn editor_replaced_by(&mut self, replacement: &[u8]) -> Option<()> {
        let length = self.text.len();
        self.editor()?;
        self.text.splice(length.., replacement.iter().copied());
        Some(())
    }
}

enum Item {
    /// `None` unless it is whole, and 0 or more.
    Number(Option<usize>),
    Bytes(Bytes),
}

struct Items<'a> {
    rest: &'a [u8],
    /// The long strings so far, which a later one may name by number.
    named: FxHashMap<usize, Bytes>,
}

impl Items<'_> {
    fn skip(&mut self, items: usize) -> Option<()> {
        (0..items).try_for_each(|_| self.next().map(drop))
    }

    fn count(&mut self) -> Option<usize> {
        if let Item::Number(count) = self.next()? { count } else { None }
    }

    /// It is two items: its length, and then its bytes or the number of an earlier string.
    fn string(&mut self) -> Option<Bytes> {
        self.count()?;
        match self.next()? {
            Item::Bytes(bytes) => Some(bytes),
            Item::Number(name) => self.named.get(&name?).cloned(),
        }
    }

    fn next(&mut self) -> Option<Item> {
        self.pass_space()?;
        match self.rest {
            [b'#', b'"', ..] => Some(Item::Bytes(self.quoted()?.into())),
            [b'(', ..] => self.long_string().map(Item::Bytes),
            _ => self.number().map(Item::Number),
        }
    }

    /// Skips spaces and comments. Gives `None` if nothing follows them.
    fn pass_space(&mut self) -> Option<()> {
        loop {
            self.rest = self.rest.trim_ascii_start();
            let end: &[u8] = match self.rest {
                [b'#', b'|', ..] => b"|#",
                [b';', ..] => b"\n",
                rest => return rest.first().map(drop),
            };
            self.rest =
                &self.rest[self.rest.windows(end.len()).position(|it| it == end)? + end.len()..];
        }
    }

    fn number(&mut self) -> Option<Option<usize>> {
        let is_in_number = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-./".contains(byte);
        let (word, rest) = self.rest.split_at(self.rest.iter().take_while(is_in_number).count());
        self.rest = rest;
        (!word.is_empty()).then(|| str::from_utf8(word).ok()?.parse().ok())
    }

    /// `(#"..." ...)`, which may have its number first; or `(number length`, and raw bytes on the
    /// lines that follow.
    fn long_string(&mut self) -> Option<Bytes> {
        self.rest = &self.rest[1..];
        let mut number = || self.pass_space().and_then(|()| self.number()?);
        let (name, length) = (number(), number());
        let mut bytes = Vec::new();
        if let Some(length) = length {
            let (raw, rest) = self.rest.strip_prefix(b"\n")?.split_at_checked(length)?;
            (bytes, self.rest) = (raw.into(), rest);
        }
        while self.pass_space().map(|()| self.rest[0] != b')')? {
            bytes.extend(self.quoted()?);
        }
        self.rest = &self.rest[1..];

        let bytes: Bytes = bytes.into();
        self.named.extend(name.map(|name| (name, bytes.clone())));
        Some(bytes)
    }

    /// A byte string, as Racket writes one.
    fn quoted(&mut self) -> Option<Vec<u8>> {
        let mut rest = self.rest.strip_prefix(b"#\"")?;
        let mut bytes = Vec::new();
        loop {
            let (byte, used) = match *rest {
                [] => return None,
                [b'"', ..] => break,
                [b'\\', b'0'..=b'7', ..] => {
                    let digits = rest[1..]
                        .iter()
                        .take(3)
                        .take_while(|it| (b'0'..=b'7').contains(it))
                        .count();
                    (
                        u8::from_str_radix(str::from_utf8(&rest[1..=digits]).ok()?, 8).ok()?,
                        1 + digits,
                    )
                }
                [b'\\', escape, ..] => {
                    let control = b"abtnvfre".iter().position(|&letter| letter == escape);
                    (control.map_or(escape, |at| b"\x07\x08\t\n\x0b\x0c\r\x1b"[at]), 2)
                }
                [byte, ..] => (byte, 1),
            };
            bytes.push(byte);
            rest = &rest[used..];
        }
        self.rest = &rest[1..];
        Some(bytes)
    }
}
