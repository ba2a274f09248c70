//! Line editing that knows Scheme: indentation, colours, matching parentheses and completion.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{
    Behavior, Cmd, CompletionType, ConditionalEventHandler, Config, Context, Event, EventContext,
    EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::console;
use super::history::History;
use crate::front::repl::commands;
use crate::front::repl::entry::{indentation, is_unfinished, partner};
use crate::language::expand::SPECIAL_FORMS;
use crate::language::number::Number;
use crate::language::read::{Token, tokens};

pub struct Editor {
    inner: rustyline::Editor<Helper, DefaultHistory>,
    history: History,
    /// The lines that programs have read, which are kept apart from the REPL's entries.
    lines: DefaultHistory,
    /// The width of the REPL's prompt, or 0 while the prompt is a program's.
    margin: Arc<AtomicUsize>,
}

pub enum Typed {
    Text(String),
    Interrupt,
    End,
}

impl Editor {
    pub fn new() -> rustyline::Result<Editor> {
        let config = Config::builder()
            .max_history_size(10_000)?
            .completion_type(CompletionType::List)
            // Even if the output goes to a file.
            .behavior(Behavior::PreferTerm)
            .build();
        let mut inner = rustyline::Editor::with_config(config)?;
        let is_coloured = console::wants_colour();
        inner.set_helper(Some(Helper { is_coloured, ..Helper::default() }));
        let margin = Arc::new(AtomicUsize::new(0));
        inner.bind_sequence(
            KeyEvent(KeyCode::Enter, Modifiers::NONE),
            EventHandler::Conditional(Box::new(Indent(margin.clone()))),
        );

        let history = History::find();
        history
            .entries()
            .into_iter()
            .try_for_each(|entry| inner.add_history_entry(entry).map(drop))?;
        Ok(Editor { inner, history, lines: DefaultHistory::new(), margin })
    }

    /// The next entry for the REPL. It starts as `draft`.
    pub fn entry(&mut self, prompt: &str, names: Vec<String>, draft: &str) -> Typed {
        if let Some(helper) = self.inner.helper_mut() {
            helper.names = names;
            helper.draft.replace(draft.into());
        }
        self.margin.store(prompt.len(), Relaxed);
        let typed = Typed::from(self.inner.readline_with_initial(prompt, (draft, "")));
        if let Typed::Text(entry) = &typed
            && !entry.trim().is_empty()
            && self.inner.add_history_entry(entry).unwrap_or(false)
        {
            self.history.add(entry);
        }
        typed
    }

    /// What had been typed when the last entry was interrupted.
    pub fn draft(&self) -> String {
        self.inner.helper().map(|helper| helper.draft.take()).unwrap_or_default()
    }

    /// One line for a program, which need not be Scheme.
    pub fn line(&mut self, prompt: &str) -> Typed {
        self.margin.store(0, Relaxed);
        let helper = self.inner.helper_mut().map(std::mem::take);
        self.inner.set_helper(None);
        std::mem::swap(self.inner.history_mut(), &mut self.lines);
        let line = self.inner.readline(prompt);
        let _ = line.as_ref().map(|line| self.inner.add_history_entry(line));
        std::mem::swap(self.inner.history_mut(), &mut self.lines);
        self.inner.set_helper(helper);
        line.into()
    }
}

impl From<rustyline::Result<String>> for Typed {
    fn from(result: rustyline::Result<String>) -> Typed {
        match result {
            Ok(text) => Typed::Text(text),
            Err(ReadlineError::Interrupted) => Typed::Interrupt,
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Typed::Text(String::new())
            }
            Err(_) => Typed::End,
        }
    }
}

/// Enter, in an unfinished entry, starts a line where the next part belongs.
struct Indent(Arc<AtomicUsize>);

impl ConditionalEventHandler for Indent {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let margin = self.0.load(Relaxed);
        let indent = indentation(&context.line()[..context.pos()], margin);
        (margin > 0 && is_unfinished(context.line()))
            .then(|| Cmd::Insert(1, format!("\n{}", " ".repeat(indent))))
    }
}

#[derive(Default)]
struct Helper {
    names: Vec<String>,
    is_coloured: bool,
    /// The entry is being drawn for the last time, so no parenthesis should stay marked.
    is_final: std::cell::Cell<bool>,
    /// What has been typed so far.
    draft: RefCell<String>,
}

impl rustyline::Helper for Helper {}

impl rustyline::hint::Hinter for Helper {
    type Hint = String;

    /// It gives no hints, but is shown the line at each key.
    fn hint(&self, line: &str, _: usize, _: &Context) -> Option<String> {
        if !line.is_empty() || !self.is_final.get() {
            self.draft.replace(line.into());
        }
        None
    }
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
            "," => commands::all().map(|command| command.name).collect(),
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
