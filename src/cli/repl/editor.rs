//! Line editing that knows Scheme: indentation, colours, matching parentheses and completion.

use std::borrow::Cow;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Context, Event, EventContext,
    EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::commands::COMMANDS;
use super::history::History;
use crate::expand::SPECIAL_FORMS;
use crate::number::Number;
use crate::read::{Token, parse, tokens};
use crate::source::{ErrorKind, SourceId};

const PROMPT: &str = "> ";

pub struct Editor {
    inner: rustyline::Editor<Helper, DefaultHistory>,
    history: History,
}

impl Editor {
    pub fn new() -> rustyline::Result<Editor> {
        let config = Config::builder()
            .max_history_size(10_000)?
            .completion_type(CompletionType::List)
            .build();
        let mut inner = rustyline::Editor::with_config(config)?;
        let is_coloured =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        inner.set_helper(Some(Helper { names: Vec::new(), is_coloured, is_final: false.into() }));
        inner.bind_sequence(
            KeyEvent(KeyCode::Enter, Modifiers::NONE),
            EventHandler::Conditional(Box::new(Indent)),
        );
        let history = History::find();
        history
            .entries()
            .into_iter()
            .try_for_each(|entry| inner.add_history_entry(entry).map(drop))?;
        Ok(Editor { inner, history })
    }

    /// The next entry, or `None` for Ctrl-D. Ctrl-C abandons the one being typed.
    pub fn read(&mut self, names: Vec<String>) -> Option<String> {
        self.inner.helper_mut()?.names = names;
        match self.inner.readline(PROMPT) {
            Ok(entry) => {
                if !entry.trim().is_empty() && self.inner.add_history_entry(&entry).unwrap_or(false)
                {
                    self.history.add(&entry);
                }
                Some(entry)
            }
            Err(ReadlineError::Interrupted) => Some(String::new()),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Some(String::new())
            }
            Err(_) => None,
        }
    }
}

pub fn is_unfinished(entry: &str) -> bool {
    let code = match entry.trim_start().strip_prefix(',') {
        Some(command) => COMMANDS
            .iter()
            .filter(|known| known.argument == "EXPR")
            .find_map(|known| command.strip_prefix(known.name)),
        None => Some(entry),
    };
    code.is_some_and(|code| {
        parse(code, SourceId::default()).is_err_and(|error| error.kind == ErrorKind::Unfinished)
    })
}

/// Enter, in an unfinished entry, starts a line where the next part belongs.
struct Indent;

impl ConditionalEventHandler for Indent {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        is_unfinished(context.line()).then(|| {
            Cmd::Insert(
                1,
                format!("\n{}", " ".repeat(indentation(&context.line()[..context.pos()]))),
            )
        })
    }
}

/// Bodies go two in from their form; operands go under the first operand.
fn indentation(before: &str) -> usize {
    // For each open list, where it starts and where its items do.
    let mut open: Vec<(usize, Vec<Range<usize>>)> = Vec::new();
    for (token, range) in tokens(before, 0) {
        match token {
            Token::Unclosed => return 0,
            Token::Space | Token::Comment => {}
            Token::Close => drop(open.pop()),
            _ => {
                open.last_mut().into_iter().for_each(|(_, items)| items.push(range.clone()));
                open.extend(
                    matches!(token, Token::Open | Token::OpenVector)
                        .then(|| (range.start, Vec::new())),
                );
            }
        }
    }
    let column = |at: usize| {
        before[..at].rfind('\n').map_or(PROMPT.len() + before[..at].chars().count(), |line| {
            before[line + 1..at].chars().count()
        })
    };
    let Some((start, items)) = open.pop() else { return 0 };
    let head = items.first().map_or("(", |head| &before[head.clone()]);
    let has_body = ["define", "let", "lambda", "λ"].iter().any(|keyword| head.starts_with(keyword))
        || ["when", "unless", "do", "case"].contains(&head);
    match items.get(1) {
        _ if has_body => column(start) + 2,
        Some(operand) if !["(", "[", "'"].contains(&head) => column(operand.start),
        _ => column(start) + 1,
    }
}

struct Helper {
    names: Vec<String>,
    is_coloured: bool,
    /// The entry is being drawn for the last time, so no parenthesis should stay marked.
    is_final: std::cell::Cell<bool>,
}

impl rustyline::Helper for Helper {}

impl rustyline::hint::Hinter for Helper {
    type Hint = String;
}

impl Validator for Helper {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(if is_unfinished(context.input()) {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let before = &line[..cursor];
        let (token, word) = tokens(before, 0).last().unwrap_or((Token::Space, 0..0));
        if token == Token::Unclosed
            || [",load ", ",save ", ",save! "].iter().any(|command| before.starts_with(command))
        {
            return FilenameCompleter::new().complete_path(line, cursor);
        }
        let start = if token == Token::Atom { word.start } else { cursor };
        let mut names: Vec<&str> = match &before[..start] {
            "," => COMMANDS.iter().map(|command| command.name).collect(),
            // Tab on its own, as in a paste, is only space.
            _ if start == cursor => vec![" "],
            _ => self.names.iter().map(String::as_str).collect(),
        };
        names.retain(|name| name.starts_with(&before[start..]));
        names.sort_unstable();
        names.dedup();
        Ok((
            start,
            names
                .into_iter()
                .map(|name| Pair { display: name.into(), replacement: name.into() })
                .collect(),
        ))
    }
}

/// The parenthesis that matches the one at the cursor, or just before it.
fn partner(line: &str, cursor: usize) -> Option<usize> {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (token, range) in tokens(line, 0) {
        match token {
            Token::Open | Token::OpenVector => open.push(range.start),
            Token::Close => pairs.extend(open.pop().map(|start| (start, range))),
            _ => {}
        }
    }
    let closed = pairs
        .iter()
        .find(|(_, end)| end.end == cursor || end.start == cursor)
        .map(|(start, _)| *start);
    closed.or_else(|| pairs.iter().find(|(start, _)| *start == cursor).map(|(_, end)| end.start))
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        if !self.is_coloured {
            return line.into();
        }
        let partner = partner(line, cursor).filter(|_| !self.is_final.get());
        let coloured = tokens(line, 0).map(|(token, range)| {
            let text = &line[range.clone()];
            let style = match token {
                _ if partner == Some(range.start) => Style::new().bold().invert(),
                Token::Comment | Token::DatumComment => Style::new().dimmed(),
                Token::String | Token::Unclosed | Token::Char => AnsiColor::Green.on_default(),
                Token::Atom if text.starts_with('#') || Number::parse(text, 10).is_some() => {
                    AnsiColor::Cyan.on_default()
                }
                Token::Atom
                    if text == "else" || SPECIAL_FORMS.iter().any(|form| form.name == text) =>
                {
                    AnsiColor::Magenta.on_default()
                }
                _ => Style::new(),
            };
            format!("{style}{text}{style:#}")
        });
        coloured.collect::<String>().into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.is_final.set(kind == CmdKind::ForcedRefresh);
        self.is_coloured
    }
}
