//! Standard input, standard output and string ports.

use super::{DONE, fields, truth};
use crate::language::heap::{Heap, Kind, Style, Value};
use crate::language::read::layout;
use crate::language::read::{Nesting, Parser};
use crate::language::runtime::Effect::{Prints, Reads};
use crate::language::runtime::Outside::Input;
use crate::language::runtime::{Cause, Fault, Primitive as P, Result, Runtime};
use crate::language::source::{ErrorKind, SourceId};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::runtime("display", "x [port]", "Prints x for people: strings without their quotes.",
        |r, a| print(r, a, Style::Display)).with(Prints),
    P::runtime("write", "x [port]", "Prints x so that read could give it back.",
        |r, a| print(r, a, Style::Write)).with(Prints),
    P::runtime("%write-expression", "x [port]", "", |r, a| print(r, a, Style::Expression))
        .with(Prints),
    P::runtime("%write-briefly", "x", "", write_briefly).with(Prints),
    P::runtime("%write-in-lines", "x [port]", "", write_in_lines).with(Prints),
    P::runtime("newline", "[port]", "Ends the line.", newline).with(Prints),
    P::runtime("fresh-line", "", "Ends the line, unless it is empty.", fresh_line).with(Prints),
    P::runtime("flush-output", "[port]", "Sends on what has been printed.", flush).with(Prints),
    P::runtime("current-output-port", "", "The port that printing goes to.", current_port),
    P::runtime("%set-output-port!", "port", "", set_port).with(Prints),
    P::heap("open-output-string", "", "A port that gathers what is printed to it.",
        |h, _| Ok(h.object(Kind::Port, &[Value::NIL])?)),
    P::heap("output-port?", "x", "Whether x is a port to print to.", is_output_port),
    P::heap("%port-strings", "port", "", |h, a| Ok(fields(h, a[0], Kind::Port)?[0])),
    P::runtime("read", "[port]", "The next datum on standard input, or the end-of-file object.",
        read).with(Reads(Input)),
    P::runtime("read-char", "[port]", "The next character on standard input.",
        |r, _| next_character(r, true)).with(Reads(Input)),
    P::runtime("peek-char", "[port]", "The same, but leaves it to be read.",
        |r, _| next_character(r, false)).with(Reads(Input)),
    P::runtime("%expect-end-of-input", "", "", expect_end_of_input),
];

fn write_briefly(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    runtime.write(&runtime.brief(arguments[0], 400))?;
    DONE
}

fn write_in_lines(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    let port = port(runtime, arguments.get(1))?;
    let written = runtime.printer(Style::Write, usize::MAX).print(arguments[0])?;
    runtime.write_to(port, &(layout::fill(&written, runtime.host.screen().width) + "\n")).and(DONE)
}

fn newline(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    runtime.write_to(port(runtime, arguments.first())?, "\n")?;
    DONE
}

fn fresh_line(runtime: &mut Runtime, _: &[Value]) -> Result<Value> {
    runtime.write_lines("")?;
    DONE
}

fn flush(runtime: &mut Runtime, _: &[Value]) -> Result<Value> {
    runtime.host.flush()?;
    DONE
}

fn current_port(runtime: &mut Runtime, _: &[Value]) -> Result<Value> {
    let port = runtime.ports.output;
    Ok(if port.is_true() { port } else { console() })
}

fn set_port(runtime: &mut Runtime, arguments: &[Value]) -> Result<Value> {
    runtime.ports.output = port(runtime, arguments.first())?;
    DONE
}

fn is_output_port(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    truth(arguments[0] == console() || heap.kind(arguments[0]) == Some(Kind::Port))
}

fn console() -> Value {
    crate::language::source::Symbol::new("console").into()
}

/// A string port, or `#f` for standard output.
fn port(runtime: &Runtime, given: Option<&Value>) -> Result<Value> {
    match given {
        None => Ok(runtime.ports.output),
        Some(&port) if port == console() => Ok(Value::FALSE),
        Some(&port) if runtime.heap.kind(port) == Some(Kind::Port) => Ok(port),
        Some(&other) => Err(Fault::needs("one value to print, and after it only a port", other)),
    }
}

fn print(runtime: &mut Runtime, arguments: &[Value], style: Style) -> Result<Value> {
    let port = port(runtime, arguments.get(1))?;
    runtime.write_to(port, &runtime.printer(style, usize::MAX).print(arguments[0])?).and(DONE)
}

/// Whether there was another line.
fn fetch_line(runtime: &mut Runtime) -> Result<bool> {
    runtime.host.flush()?;
    let line = runtime.host.read_line();
    runtime.heap.meter.poll()?;
    runtime.heap.afford(runtime.ports.input.len())?;
    if line.is_none() && runtime.ports.pauses_for_input {
        return Err(Cause::NoInputYet.into());
    }
    Ok(line.map(|line| runtime.ports.input += &line).is_some())
}

/// The library calls this when a program first names one of the ways to recognise the end.
fn expect_end_of_input(runtime: &mut Runtime, _: &[Value]) -> Result<Value> {
    runtime.ports.expects_end = true;
    Ok(Value::END_OF_FILE)
}

/// The book's driver loops never test for the end of the input, and would try to evaluate it.
/// So a program that has no way to tell is over, as it is in MIT Scheme.
fn end_of_input(runtime: &mut Runtime) -> Result<Value> {
    if runtime.ports.expects_end {
        return Ok(Value::END_OF_FILE);
    }
    Err(Cause::EndOfInput.into())
}

fn read(runtime: &mut Runtime, _: &[Value]) -> Result<Value> {
    let mut nesting = Nesting::default();
    loop {
        // Parsing again after each line of a long datum would take quadratic time.
        if nesting.is_inside_first_form(&runtime.ports.input) && fetch_line(runtime)? {
            continue;
        }
        let mut parser = Parser::new(&runtime.ports.input, SourceId::default(), 0);
        let form = parser.form();
        let used = parser.position;
        let error = match form {
            Ok(Some(form)) => {
                let datum = runtime.heap.new_datum(&form, &[])?;
                runtime.ports.input.drain(..used);
                return Ok(datum);
            }
            Ok(None) => None,
            Err(error) => Some(error),
        };

        if error.as_ref().is_none_or(|error| error.kind == ErrorKind::Unfinished)
            && fetch_line(runtime)?
        {
            continue;
        }
        runtime.ports.input.clear();
        return error.map_or_else(
            || end_of_input(runtime),
            |error| Err(Fault::complaint(format!("cannot read its input: {error}"))),
        );
    }
}

fn next_character(runtime: &mut Runtime, consume: bool) -> Result<Value> {
    if runtime.ports.input.is_empty() {
        fetch_line(runtime)?;
    }
    let next = runtime.ports.input.chars().next();
    runtime.ports.input.drain(..next.filter(|_| consume).map_or(0, char::len_utf8));
    Ok(next.map_or(Value::END_OF_FILE, Value::from))
}
