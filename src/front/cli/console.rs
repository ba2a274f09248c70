//! Standard output and error, which the program, the REPL and the status line share.

use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard};

use crate::language::runtime::Screen;

#[derive(Default)]
struct Output {
    is_terminal: bool,
    is_coloured: bool,
    unsent: String,
    /// The end of the line that the cursor is on.
    line: String,
    has_printed: bool,
    shows_status: bool,
    is_reading: bool,
    /// Why some output was lost. Not every caller can report that at once.
    failure: Option<io::ErrorKind>,
}

fn output() -> MutexGuard<'static, Output> {
    static OUTPUT: LazyLock<Mutex<Output>> = LazyLock::new(|| {
        Mutex::new(Output {
            is_terminal: io::stdout().is_terminal(),
            is_coloured: wants_colour(),
            ..Output::default()
        })
    });
    OUTPUT.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl Output {
    fn write(&mut self, text: &str) -> io::Result<()> {
        if text.contains('\n') || self.line.len() > 200 {
            self.line.clear();
        }
        let last_line = text.rsplit('\n').next().unwrap_or(text);
        self.line +=
            &last_line[last_line.floor_char_boundary(last_line.len().saturating_sub(200))..];

        self.has_printed |= !text.is_empty();
        self.unsent += text;
        if self.is_terminal || self.unsent.len() > 1 << 13 { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.unsent.is_empty() {
            return Ok(());
        }
        self.clear_status();
        let text = std::mem::take(&mut self.unsent);
        let send = |stdout: &mut dyn Write| {
            stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())
        };
        let sent = match self.is_coloured {
            // An older Windows console needs calls in the place of escapes.
            true => send(&mut anstream::AutoStream::always(io::stdout().lock())),
            false => send(&mut io::stdout().lock()),
        };
        sent.inspect_err(|error| self.failure = Some(error.kind()))
    }

    fn clear_status(&mut self) {
        if std::mem::take(&mut self.shows_status) {
            let _ = io::stderr().write_all(b"\r\x1b[K");
        }
    }
}

/// Prints what a program writes, as it is.
pub fn write(text: &str) -> io::Result<()> {
    output().write(text)
}

/// Prints our own words, starting on a new line, and without their colours if those are not
/// wanted. `flush` reports whether that failed.
pub fn say(text: &str) {
    let mut output = output();
    if !std::mem::take(&mut output.line).is_empty() {
        output.unsent += "\n";
    }
    match output.is_coloured {
        true => output.unsent += text,
        false => output.unsent.extend(anstream::adapter::strip_str(text)),
    }
    if output.is_terminal {
        let _ = output.flush();
    }
}

/// Where the screen cannot be cleared, a line stands for that.
pub fn clear_screen(is_possible: bool) {
    use crossterm::cursor::MoveTo;
    use crossterm::terminal::{Clear, ClearType};
    say("");
    if is_possible {
        let _ = crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
    } else {
        say("----\n");
    }
}

pub fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub fn is_mid_line() -> bool {
    !output().line.is_empty()
}

/// Lets an editor have the line. It redraws it, so what the program has put there is its prompt.
pub fn with_prompt<T>(edit: impl FnOnce(&str) -> T) -> T {
    output().is_reading = true;
    status(None);
    let mut prompt = std::mem::take(&mut output().line);
    if !output().is_terminal {
        prompt.clear();
    }
    let result = edit(&prompt);
    output().is_reading = false;
    result
}

/// Makes the editor give up its line, if it has one, as Ctrl-C does.
pub fn wake_editor() {
    #[cfg(unix)]
    if output().is_reading {
        let _ = nix::sys::signal::kill(nix::unistd::Pid::this(), nix::sys::signal::SIGINT);
    }
}

/// A terminal that only prints lines, as one inside Emacs does.
pub fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| ["dumb", "emacs", "cons25"].contains(&&*term))
}

/// The user has ended the line, by typing one.
pub fn note_echo() {
    let mut output = output();
    if output.is_terminal {
        output.line.clear();
    }
}

pub fn flush() -> io::Result<()> {
    output().flush()
}

/// Sends what is left, and fails if any output has been lost.
pub fn finish() -> io::Result<()> {
    flush()?;
    output().failure.map_or(Ok(()), |kind| Err(kind.into()))
}

pub fn can_show_status() -> bool {
    io::stderr().is_terminal() && !is_dumb()
}

pub fn has_printed() -> bool {
    output().has_printed
}

/// Ends an unfinished line, so that a prompt does not erase it or run on from it.
pub fn end_line_on_terminal() {
    if output().is_terminal {
        say("");
    }
}

pub fn to_standard_error(text: &str) {
    end_line_on_terminal();
    let mut output = output();
    output.clear_status();
    let _ = output.flush();
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Shows a line that the next output replaces, or with `None` removes it.
pub fn status(text: Option<&str>) {
    let mut output = output();
    output.clear_status();
    if let Some(text) = text.filter(|_| output.line.is_empty() && !output.is_reading) {
        output.shows_status = io::stderr().write_all(text.as_bytes()).is_ok();
    }
}

pub fn screen() -> Screen {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let measured =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    let width =
        measured.or_else(|| variable("COLUMNS")?.parse().ok()).unwrap_or(80).clamp(20, 1000);

    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
        .map(|locale| locale.to_lowercase());
    let unicode = locale.is_none_or(|locale| locale.contains("utf")) && !is_dumb();
    Screen { width, unicode }
}
