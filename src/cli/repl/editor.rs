//! Line editing that knows Scheme: indentation, colours, matching parentheses and completion.

use std::borrow::Cow;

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

use super::history::History;
use crate::cli::console;
use crate::expand::SPECIAL_FORMS;
use crate::number::Number;
use crate::present::repl::commands::COMMANDS;
use crate::present::repl::entry::{indentation, is_unfinished, partner};
use crate::read::{Token, tokens};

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
        let is_coloured = console::wants_colour();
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

/// Enter, in an unfinished entry, starts a line where the next part belongs.
struct Indent;

impl ConditionalEventHandler for Indent {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let indent = indentation(&context.line()[..context.pos()], PROMPT.len());
        is_unfinished(context.line()).then(|| Cmd::Insert(1, format!("\n{}", " ".repeat(indent))))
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
