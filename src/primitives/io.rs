//! Standard input, standard output and string ports.

use super::{DONE, fields, truth};
use crate::machine::{Cause, Fault, Machine, Primitive as P, Result};
use crate::heap::{Kind, Style, Value};
use crate::read::Parser;
use crate::source::{Diagnostic, ErrorKind, SourceId};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::effect("display", "x [port]", "Prints x for people: strings without their quotes.", |m, a| print(m, a, Style::Display)),
    P::effect("write", "x [port]", "Prints x so that read could give it back.", |m, a| print(m, a, Style::Write)),
    P::effect("%write-expression", "x [port]", "", |m, a| print(m, a, Style::Expression)),
    P::effect("%write-briefly", "x", "", |m, a| m.write(&m.brief(a[0], 400)).and(DONE)),
    P::effect("%warn", "text", "", warn),
    P::effect("newline", "[port]", "Ends the line.", |m, a| m.write_to(port(m, a.first())?, "\n").and(DONE)),
    P::effect("fresh-line", "", "Ends the line, unless it is empty.", |m, _| if m.host.is_mid_line() { m.write("\n").and(DONE) } else { DONE }),
    P::effect("flush-output", "[port]", "Sends on what has been printed.", |m, _| Ok(m.host.flush().map(|()| Value::UNSPECIFIED)?)),
    P::effect("current-output-port", "", "The port that printing goes to.", |m, _| Ok(if m.port.is_true() { m.port } else { console() })),
    P::effect("%set-output-port!", "port", "", |m, a| port(m, a.first()).map(|port| m.port = port).and(DONE)),
    P::pure("open-output-string", "", "A port that gathers what is printed to it.", |h, _| Ok(h.object(Kind::Port, &[Value::NIL])?)),
    P::pure("output-port?", "x", "Whether x is a port to print to.", |h, a| truth(a[0] == console() || h.kind(a[0]) == Some(Kind::Port))),
    P::pure("%port-strings", "port", "", |h, a| Ok(fields(h, a[0], Kind::Port)?[0])),
    P::effect("read", "[port]", "The next datum on standard input, or the end-of-file object.", read),
    P::effect("read-char", "[port]", "The next character on standard input.", |m, _| next_character(m, true)),
    P::effect("peek-char", "[port]", "The same, but leaves it to be read.", |m, _| next_character(m, false)),
    P::pure("eof-object", "", "The end-of-file object.", |_, _| Ok(Value::END_OF_FILE)),
];

fn warn(machine: &mut Machine, arguments: &[Value]) -> Result<Value> {
    let message = super::string(&machine.heap, arguments[0])?;
    let is_users = |address: &usize| {
        !machine.code.routines[machine.code.sites[*address].routine as usize]
            .lambda
            .block
            .in_library
    };
    let span = machine
        .activations()
        .map(|call| call.address)
        .find(is_users)
        .map(|address| machine.code.sites[address].span);
    machine.host.warn(&Diagnostic::new(ErrorKind::Runtime, message, span), &machine.sources);
    DONE
}

fn console() -> Value {
    crate::source::Symbol::new("console").into()
}

/// A string port, or `#f` for standard output.
fn port(machine: &Machine, given: Option<&Value>) -> Result<Value> {
    match given {
        None => Ok(machine.port),
        Some(&port) if port == console() => Ok(Value::FALSE),
        Some(&port) if machine.heap.kind(port) == Some(Kind::Port) => Ok(port),
        Some(&other) => Err(Fault::needs("one value to print, and after it only a port", other)),
    }
}

fn print(machine: &mut Machine, arguments: &[Value], style: Style) -> Result<Value> {
    let port = port(machine, arguments.get(1))?;
    machine.write_to(port, &machine.printer(style, usize::MAX).print(arguments[0])?).and(DONE)
}

/// Whether there was another line.
fn fetch_line(machine: &mut Machine) -> Result<bool> {
    machine.host.flush()?;
    let line = machine.host.read_line();
    machine.heap.meter.poll()?;
    machine.heap.afford(machine.input.len())?;
    Ok(line.map(|line| machine.input += &line).is_some())
}

/// The book's driver loops never test for the end of the input, and would try to evaluate it.
/// So a program that has no way to tell is over, as it is in MIT Scheme.
fn end_of_input(machine: &mut Machine) -> Result<Value> {
    if machine.globals.cells.iter().any(|cell| cell.name.text().starts_with("eof-object")) {
        return Ok(Value::END_OF_FILE);
    }
    machine.input_has_ended = true;
    Err(Cause::Exit(0).into())
}

fn read(machine: &mut Machine, _: &[Value]) -> Result<Value> {
    loop {
        let mut parser = Parser::new(&machine.input, SourceId::default(), 0);
        let (form, used) = (parser.form(), parser.position);
        let error = match form {
            Ok(Some(form)) => {
                let datum = machine.heap.new_datum(&form, &[])?;
                machine.input.drain(..used);
                return Ok(datum);
            }
            Ok(None) => None,
            Err(error) => Some(error),
        };
        if error.as_ref().is_none_or(|error| error.kind == ErrorKind::Unfinished)
            && fetch_line(machine)?
        {
            continue;
        }
        machine.input.clear();
        return error.map_or_else(
            || end_of_input(machine),
            |error| Err(Fault::complaint(format!("cannot read its input: {error}"))),
        );
    }
}

fn next_character(machine: &mut Machine, consume: bool) -> Result<Value> {
    if machine.input.is_empty() {
        fetch_line(machine)?;
    }
    let next = machine.input.chars().next();
    machine.input.drain(..next.filter(|_| consume).map_or(0, char::len_utf8));
    Ok(next.map_or(Value::END_OF_FILE, Value::from))
}
