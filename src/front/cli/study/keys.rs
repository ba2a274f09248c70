//! The reader's keys: single presses at a terminal, and otherwise lines.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;

use crate::front::cli::{console, input, watch};
use crate::language::heap::Signals;

const TICK: Duration = Duration::from_millis(5);

pub enum Input {
    /// A key, or a whole line. Enter gives an empty one.
    Typed(String),
    Saved,
    Interrupt,
    End,
}

pub fn are_single() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && !console::is_dumb()
}

/// Waits for a key, or for a file to change.
pub fn next(signals: &Signals) -> Input {
    let _ = console::flush();
    if !are_single() {
        return line(signals);
    }
    // The terminal is raw only while we wait, so that Ctrl-C can still stop a run.
    let input = terminal::enable_raw_mode().and_then(|()| press());
    let _ = terminal::disable_raw_mode();
    input.unwrap_or(Input::End)
}

pub fn line(signals: &Signals) -> Input {
    match input::line(signals) {
        Some(line) => Input::Typed(line.trim().into()),
        None if watch::has_changed() => Input::Saved,
        None if signals.poll().is_err() => Input::Interrupt,
        None => Input::End,
    }
}

fn press() -> io::Result<Input> {
    while !watch::has_changed() {
        if event::poll(TICK)?
            && let Event::Key(key) = event::read()?
            && let Some(input) = meaning(key).filter(|_| key.is_press())
        {
            return Ok(input);
        }
    }
    Ok(Input::Saved)
}

fn meaning(key: KeyEvent) -> Option<Input> {
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c'), true) => Some(Input::Interrupt),
        (KeyCode::Char('d'), true) => Some(Input::End),
        (KeyCode::Char(letter), false) => Some(Input::Typed(letter.into())),
        (KeyCode::Enter, _) => Some(Input::Typed(String::new())),
        _ => None,
    }
}
