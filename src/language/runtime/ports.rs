//! Where printing goes, and what is waiting to be read.

use super::{Result, Runtime};
use crate::language::heap::Value;

pub struct Ports {
    /// The string port that output goes to, or `#f` for standard output.
    pub output: Value,
    /// Standard output is thrown away.
    pub is_muted: bool,
    /// Standard input that has been fetched but not yet read.
    pub input: String,
    /// The program has a way to recognise the end of the input.
    pub expects_end: bool,
    /// The host cannot wait for input, so a program that needs more is to pause.
    pub pauses_for_input: bool,
}

impl Ports {
    pub(super) fn new() -> Ports {
        Ports {
            output: Value::FALSE,
            is_muted: false,
            input: String::new(),
            expects_end: false,
            pauses_for_input: false,
        }
    }
}

impl Runtime {
    /// Whether what the program prints now reaches the host.
    pub fn is_heard(&self) -> bool {
        !self.ports.output.is_true() && !self.ports.is_muted
    }

    /// Writes to the current output port.
    pub fn write(&mut self, text: &str) -> Result<()> {
        self.write_to(self.ports.output, text)
    }

    /// The same, starting on a new line.
    pub fn write_lines(&mut self, text: &str) -> Result<()> {
        if self.host.is_mid_line() {
            self.write("\n")?;
        }
        self.write(text)
    }

    pub fn write_to(&mut self, port: Value, text: &str) -> Result<()> {
        self.heap.meter.charge(8 + text.len() / 8)?;
        if port.is_true() {
            let string = self.heap.new_string(text)?;
            let earlier = *self.heap.field(port, 0);
            *self.heap.field(port, 0) = self.heap.cons(string, earlier)?;
        } else if !self.ports.is_muted {
            self.host.write(text)?;
        }
        Ok(())
    }
}
