//! Errors as plain data: what went wrong, where, how it got there, and what to try.

use super::{Sources, Span, Symbol};

pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// Why a program stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text ends inside a form, a string or a comment: more input could finish it.
    Unfinished,
    /// The text is not Scheme, or a special form has the wrong shape.
    Syntax,
    /// A `<??>` from the book has not been filled in.
    Placeholder,
    /// The program failed while it ran.
    Runtime,
    /// The program went too deep, or ran out of memory, steps or time.
    Limit,
    /// The program was interrupted from outside.
    Interrupted,
    /// The program called `exit` with this status.
    Exit(u8),
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Diagnostic {
    pub kind: ErrorKind,
    pub message: String,
    pub span: Option<Span>,
    /// The calls that led here, innermost first, and other context.
    pub notes: Vec<String>,
    pub help: Option<String>,
    /// The last of the notes is a procedure's call, and none says who made that.
    pub lacks_caller: bool,
    /// The names that were needed, and had no value.
    pub undefined: Vec<Symbol>,
    /// The user has seen it already, in the debugger.
    pub is_shown: bool,
    /// The program was ended because `read` found no more input.
    pub is_end_of_input: bool,
    /// The limit that it met is that on the depth of a recursion.
    pub is_too_deep: bool,
    /// What the program asked for that another Scheme has, and this one does not support.
    pub unsupported: Option<String>,
}

impl Diagnostic {
    /// Whether the program did something wrong, as against being stopped or ending.
    pub fn is_a_mistake(&self) -> bool {
        matches!(self.kind, ErrorKind::Runtime | ErrorKind::Placeholder) || self.is_too_deep
    }

    pub fn new(kind: ErrorKind, message: impl Into<String>, span: Option<Span>) -> Box<Self> {
        Box::new(Diagnostic {
            kind,
            message: message.into(),
            span,
            notes: Vec::new(),
            help: None,
            lacks_caller: false,
            undefined: Vec::new(),
            is_shown: false,
            is_end_of_input: false,
            is_too_deep: false,
            unsupported: None,
        })
    }

    /// An error that has no place in any program.
    pub fn unplaced(message: impl Into<String>) -> Box<Self> {
        Diagnostic::new(ErrorKind::Runtime, message, None)
    }

    pub fn syntax(message: impl Into<String>, span: Span) -> Box<Self> {
        Diagnostic::new(ErrorKind::Syntax, message, Some(span))
    }

    /// `what` is a language or a library.
    pub fn unsupported(what: String, span: Span) -> Box<Self> {
        let mut error = Diagnostic::syntax(format!("{what} is not supported"), span);
        error.unsupported = Some(format!("sicp-run does not have {what}"));
        error
    }

    pub fn blank(name: Symbol, span: Option<Span>) -> Box<Self> {
        Diagnostic::new(ErrorKind::Placeholder, format!("`{name}` is a placeholder"), span)
            .with_help("the book leaves this blank for you to fill in")
    }

    pub fn with_help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.help = Some(help.into());
        self
    }

    /// This error, as the top-level form at `form` met it. If that ended in a tail call, nothing on
    /// the stack remembers it.
    pub fn under(mut self: Box<Self>, form: Span, sources: &Sources) -> Box<Self> {
        let is_elsewhere = !form.contains(*self.span.get_or_insert(form));
        if is_elsewhere
            && !sources.is_library(form.source)
            && std::mem::take(&mut self.lacks_caller)
        {
            self.notes.push(format!("called from the top level ({})", sources.line_of(form)));
        }
        self
    }

    /// This error, where a tool ran the program. Its `exit`, or its end of input, ends nothing more.
    pub fn contained(mut self: Box<Self>) -> Box<Self> {
        if let ErrorKind::Exit(_) = self.kind {
            self.message = "the program called `exit`".into();
        } else if self.is_end_of_input {
            self.message = "the program waits for input, and this command has none to give".into();
        } else {
            return self;
        }
        (self.kind, self.is_end_of_input, self.help) = (ErrorKind::Runtime, false, None);
        self
    }

    /// The place and the cause on one line.
    pub fn headline(&self, sources: &Sources) -> String {
        match self.span {
            Some(span) => format!("{}: {}", sources.place_of(span), self.message),
            None => self.message.clone(),
        }
    }
}

/// "1 argument", "2 arguments".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count as u64), if count == 1 { "" } else { "s" })
}

/// "`a`", "`a` and `b`", "`a`, `b` and `c`".
pub fn listed<T: std::fmt::Display>(names: impl IntoIterator<Item = T>) -> String {
    let mut names: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        high => format!("{},{:03}", thousands(high), number % 1000),
    }
}

/// One line, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(['\n', '\t'], " ").replace(is_obeyed, "\u{fffd}")
}
