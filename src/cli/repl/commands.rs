//! The REPL's commands, which start with a comma.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::Repl;
use crate::cli::arguments::{ReportFormat, TableFormat};
use crate::cli::{console, files, marking, problem, reports};
use crate::draw::{Medium, frames};
use crate::interpreter::{Echo, MODULE_FORMS, library};
use crate::read::{Dialect, Namespace};
use crate::source::{Diagnostic, ErrorKind, Result, Span, Symbol, counted};
use crate::teach::queens::check;
use crate::teach::{self, snapshot, trace};

pub struct Command {
    pub name: &'static str,
    /// In brackets if it is optional.
    pub argument: &'static str,
    help: &'static str,
    run: fn(&mut Repl, &str) -> Result<()>,
}

const fn command(
    name: &'static str,
    argument: &'static str,
    help: &'static str,
    run: fn(&mut Repl, &str) -> Result<()>,
) -> Command {
    Command { name, argument, help, run }
}

#[rustfmt::skip]
pub static COMMANDS: &[Command] = &[
    command("help", "[NAME]", "List the commands, or say what a name means", help),
    command("load", "FILE", "Run a file", load),
    command("reload", "", "Run again the files loaded so far", reload),
    command("source", "NAME", "Show a definition", source),
    command("code", "NAME", "Show the instructions that a procedure has become", code),
    command("save", "FILE", "Write the current definitions to a new file", |repl, file| save(repl, file, false)),
    command("save!", "FILE", "The same, replacing the file if it exists", |repl, file| save(repl, file, true)),
    command("time", "EXPR", "Evaluate, and say how long it took", time),
    command("trace", "EXPR", "Evaluate, showing each call of your procedures", trace),
    command("pairs", "EXPR", "Draw the value as boxes and pointers", pairs),
    command("env", "", "Draw the environments", environments),
    command("check", "", "Check the current answer to exercise 2.42", check),
    command("compare", "[SIZE]", "Measure this safe? against the earlier ones", compare),
    command("quit", "", "Leave; so does Ctrl-D", |repl, _| Err(Diagnostic::new(ErrorKind::Exit(if repl.is_terminal { 0 } else { repl.status }), "", None))),
];

impl Repl<'_> {
    pub(super) fn command(&mut self, text: &str) -> Result<()> {
        let (name, argument) = text
            .split_once(char::is_whitespace)
            .map_or((text, ""), |(name, rest)| (name, rest.trim()));
        let command = COMMANDS.iter().find(|command| command.name == name);
        let command = command.ok_or_else(|| {
            problem(format!("there is no command `,{name}`")).with_help("`,help` lists them")
        })?;
        if argument.is_empty() != command.argument.is_empty() && !command.argument.starts_with('[')
        {
            return Err(problem(format!(
                "this command is written `{}`",
                format!(",{name} {}", command.argument).trim_end()
            )));
        }
        (command.run)(self, argument)
    }

    fn definition_of(&self, name: &str) -> Option<Span> {
        self.session.definitions_of(Symbol::new(name)).next_back()
    }
}

fn undefined(name: &str) -> Box<Diagnostic> {
    problem(format!("`{name}` is not defined"))
}

fn help(repl: &mut Repl, name: &str) -> Result<()> {
    let machine = &repl.session.machine;
    let text = if name.is_empty() {
        let line = |command: &Command| {
            format!("  {:16} {}\n", format!(",{} {}", command.name, command.argument), command.help)
        };
        COMMANDS.iter().map(line).collect::<String>()
            + "Tab completes a name. Ctrl-C stops an evaluation, and keeps every definition.\n"
    } else if let Some(span) = repl.definition_of(name) {
        let lambda = repl.session.value_of(name).and_then(|value| machine.lambda_of(value));
        let usage = lambda.map_or(name.into(), |lambda| {
            format!("({})", format!("{name} {}", lambda.parameter_list()).trim_end())
        });
        format!("{usage}\n  Defined at {}.\n", machine.sources.line_of(span))
    } else if let Some((_, operands, text)) = MODULE_FORMS.iter().find(|form| form.0 == name) {
        format!("({name} {operands})\n  {text}\n")
    } else {
        let help = repl
            .session
            .catalogue()
            .into_iter()
            .find(|help| help.name == name)
            .ok_or_else(|| undefined(name))?;
        format!("{}\n  {}\n", help.usage, help.text)
    };
    console::say(&text);
    Ok(())
}

fn path(argument: &str) -> PathBuf {
    let path = argument.trim_matches('"');
    path.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or(path.into(), |(rest, home)| home.join(rest))
}

fn load(repl: &mut Repl, file: &str) -> Result<()> {
    let path = path(file);
    if path.is_file() && !repl.files.contains(&path) {
        repl.files.push(path.clone());
    }
    repl.session.run_file(&path, Echo::Never)
}

fn reload(repl: &mut Repl, _: &str) -> Result<()> {
    if repl.files.is_empty() {
        return Err(problem("no file has been loaded").with_help("use `,load FILE`"));
    }
    repl.session.forget_modules();
    repl.files.iter().try_for_each(|file| repl.session.run_file(file, Echo::Never))
}

fn source(repl: &mut Repl, name: &str) -> Result<()> {
    let own = repl.definition_of(name).map(|span| repl.session.machine.sources.text(span));
    let predefined = || {
        let text = library::entry(name)?.text();
        Some(
            &text[crate::read::Parser::new(text, Default::default(), 0).form().ok()??.span.range()],
        )
    };
    match own.or_else(predefined) {
        Some(text) => console::say(&format!("{text}\n")),
        None => help(repl, name).map(|()| console::say("  It is written in Rust.\n"))?,
    }
    Ok(())
}

fn code(repl: &mut Repl, name: &str) -> Result<()> {
    let closure =
        repl.session.value_of(name).and_then(|value| repl.session.machine.heap.closure(value));
    let (routine, _) =
        closure.ok_or_else(|| problem(format!("`{name}` is not one of your procedures")))?;
    repl.session.machine.analyze(routine as u32).map_err(|fault| repl.session.report(&fault))?;
    console::say(&repl.session.machine.code.disassemble(routine));
    Ok(())
}

fn save(repl: &mut Repl, file: &str, replace: bool) -> Result<()> {
    let header = match repl.session.machine.dialect {
        Dialect::Book => String::new(),
        other => format!("#lang {}\n\n", other.name()),
    };
    let definitions = repl.session.current_definitions();
    match files::write_whole(
        Path::new(&path(file)),
        &format!("{header}{}\n", definitions.join("\n\n")),
        replace,
    ) {
        Ok(true) => {
            console::say(&format!("Saved {} to {file}\n", counted(definitions.len(), "definition")))
        }
        Ok(false) => {
            return Err(problem(format!("{file} already exists"))
                .with_help(format!("to replace it, use `,save! {file}`")));
        }
        Err(error) => return Err(problem(format!("cannot write {file}: {}", error.kind()))),
    }
    Ok(())
}

fn time(repl: &mut Repl, expression: &str) -> Result<()> {
    let started = Instant::now();
    repl.evaluate(expression, Repl::show)?;
    console::say(&format!("; {:.3} s\n", started.elapsed().as_secs_f64()));
    Ok(())
}

fn trace(repl: &mut Repl, expression: &str) -> Result<()> {
    let switch = |repl: &mut Repl, on: bool| {
        trace::adjust(&mut repl.session.machine, |tracer| tracer.everything = on)
            .map_err(|fault| repl.session.report(&fault))
    };
    switch(repl, true)?;
    let result = repl.evaluate(expression, Repl::show);
    result.and(switch(repl, false))
}

fn pairs(repl: &mut Repl, expression: &str) -> Result<()> {
    repl.evaluate(expression, |repl, value| {
        console::say(&teach::draw_pairs(
            &repl.session.machine,
            value,
            Medium::Text(console::screen()),
        ));
        Ok(())
    })
}

fn environments(repl: &mut Repl, _: &str) -> Result<()> {
    console::say(&frames::draw(
        &snapshot::environments(&repl.session.machine, false),
        Medium::Text(console::screen()),
    ));
    Ok(())
}

fn check(repl: &mut Repl, _: &str) -> Result<()> {
    let report = check::check(repl.session, &check::Settings { entry: "queens", max_size: 8 });
    repl.session.machine.heap.meter.poll().map_err(|stop| repl.session.report(&stop.into()))?;
    reports::verdicts(&[("your answer".into(), report)], ReportFormat::Text);
    Ok(())
}

fn compare(repl: &mut Repl, size: &str) -> Result<()> {
    let size = if size.is_empty() {
        Some(8)
    } else {
        size.parse().ok().filter(|size| (1..=14).contains(size))
    };
    let size = size.ok_or_else(|| problem("the size must be from 1 to 14"))?;
    let (session, name) = (&mut *repl.session, Symbol::new("safe?"));
    let (cell, current) = session
        .cell_in(Namespace::USER, name)
        .zip(session.value_of("safe?"))
        .ok_or_else(|| undefined("safe?"))?;
    session.machine.held.push(current);
    let definitions: Vec<_> =
        session.definitions_of(name).filter_map(|span| session.syntax_at(span)).collect();
    let rows = definitions.iter().map(|definition| {
        let defined = session.evaluate_in(definition, Namespace::USER).map(drop);
        Ok((
            session.machine.sources.line_of(definition.span),
            marking::measure(session, defined, size)?,
        ))
    });
    let rows: Result<Vec<_>> = rows.collect();
    let current = session.machine.held.pop().unwrap_or_default();
    session.machine.set_global(cell, current).map_err(|fault| session.report(&fault))?;
    reports::measurements(&rows?, size, TableFormat::Text);
    Ok(())
}
