//! The REPL's commands, which start with a comma.

use std::path::Path;

use super::{Item, Reader, Repl, Response, debugging, files, pause};
use crate::front::present::{self, hints, measurements, verdicts};
use crate::interpreter::{catalogue, library, reach, sections};
use crate::language::read::{Namespace, Parser, Syntax};
use crate::language::runtime::Overwrite;
use crate::tools::check::submission::evidence::exercises_of;
use crate::tools::check::submission::file::File;
use crate::tools::check::{Report, Rules, check_session};
use crate::tools::draw::Medium;
use crate::tools::exercises::{Exercise, Number, choice};
use crate::tools::see::drawing::{self, Drawing};
use crate::tools::see::queens::{attempts, compare, explain};
use crate::tools::see::stops::Motion;

use crate::language::source::{Diagnostic, Result, SourceId, Span, Symbol};
use crate::tools::see::steps::{self, Ending, Order};
use crate::tools::see::watch;

type Run = fn(&mut Repl, &str) -> Result<Response>;

pub struct Command {
    pub name: &'static str,
    /// It is in brackets if it is optional.
    pub argument: &'static str,
    help: &'static str,
    pub(super) run: Run,
}

const fn command(
    name: &'static str,
    argument: &'static str,
    help: &'static str,
    run: Run,
) -> Command {
    Command { name, argument, help, run }
}

const IN_A_PAUSE: &str = "In this pause";

/// The commands, under the headings that `,help` gives them.
#[rustfmt::skip]
static GROUPS: &[(&str, &[Command])] = &[
    (IN_A_PAUSE, &[
        command("calls", "", "List the calls in progress", debugging::calls),
        command("up", "[N]", "Look at the caller", |repl, count| debugging::go(repl, count, 1)),
        command("down", "[N]", "Look at the call that this one made", |repl, count| debugging::go(repl, count, -1)),
        command("step", "", "Go on, into the next call", |repl, _| debugging::step(repl, false)),
        command("next", "", "Go on, over the next call, and show its value", |repl, _| debugging::step(repl, true)),
        command("continue", "", "Let the program go on", |repl, _| debugging::end(repl, pause::Ending::GoOn(Motion::Run))),
        command("leave", "", "End the program, and keep the definitions", |repl, _| debugging::end(repl, pause::Ending::Leave)),
    ]),
    ("Files", &[
        command("load", "FILE", "Run a file", files::load),
        command("reload", "", "Run all the loaded files again", files::reload),
        command("restart", "[FILE...]", "Forget every definition, and run those files, or these", files::restart),
        command("save", "FILE", "Save your definitions in a new file", |repl, file| files::save(repl, file, Overwrite::No)),
        command("save!", "FILE", "Add them to the loaded file, or replace another", |repl, file| files::save(repl, file, Overwrite::Yes)),
    ]),
    ("Exercises", &[
        command("check", "[EXERCISE]", "Check your answer to the loaded file's exercise, or to another", check),
        command("hint", "[EXERCISE]", "Show the next hint for that exercise", hint),
        command("explain", "[SIZE]", "Show the boards that your queens makes and keeps", explain),
        command("compare", "[SIZE]", "Compare this safe? with your earlier ones", compare),
    ]),
    ("Seeing a program", &[
        command("steps", "EXPR", "Show the substitution model (also: ,steps normal EXPR)", steps),
        command("trace", "EXPR", "Show each call of your procedures", trace),
        command("pairs", "EXPR", "Draw a value as boxes and pointers", pairs),
        command("env", "", "Draw the environments", environments),
        command("time", "EXPR", "Say how long an expression takes", time),
        command("source", "NAME", "Show a definition", source),
        command("code", "NAME", "Show the instructions that a procedure is compiled to", code),
    ]),
    ("Finding a mistake", &[
        command("debug", "", "Look at the calls that led to the last error", debugging::debug),
        command("break", "[NAME [TEST]]", "Pause at each call of a procedure, or where TEST is true", debugging::set_break),
        command("unbreak", "[NAME]", "Remove one breakpoint, or all of them", debugging::remove_break),
    ]),
    ("The REPL", &[
        command("help", "[NAME]", "List the commands, or say what a name means", help),
        command("quit", "", "Leave the REPL, as Ctrl-D does", |_, _| Ok(Response::Quit)),
    ]),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

/// `text` is what follows the comma.
pub(super) fn parse(text: &str) -> Result<Item> {
    let (name, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let argument = argument.trim();
    let Some(command) = all().find(|command| command.name == name) else {
        let error = Diagnostic::unplaced(format!("there is no command `,{name}`"));
        return Err(error.with_help("`,help` lists them"));
    };

    let is_optional = command.argument.starts_with('[');
    if argument.is_empty() != command.argument.is_empty() && !is_optional {
        return Err(Diagnostic::unplaced(format!("this command is written `{}`", command.usage())));
    }
    Ok(Item::Command { command, argument: argument.into() })
}

impl Command {
    fn usage(&self) -> String {
        format!(",{} {}", self.name, self.argument).trim_end().into()
    }
}

impl Repl<'_> {
    /// The text that gave one of the user's names its value. The user, a module of theirs or a
    /// section of the book may have written it.
    fn definition_of(&self, name: &str) -> Option<Span> {
        let (session, name) = (&*self.session, Symbol::new(name));
        if session.provenance(Namespace::USER, name).is_some_and(|cell| cell.is_lent) {
            return session.outlines.lent_definition(name);
        }
        reach::place_of(session, name).filter(|_| reach::is_own(session, name))
    }

    /// How a name is used, and what it means.
    fn meaning_of(&self, name: &str) -> Result<String> {
        let session = &*self.session;
        let place = self.definition_of(name);
        if place.is_some() || reach::is_own(session, Symbol::new(name)) {
            let signature = session.value_of(name).and_then(|value| session.signature(value));
            let usage = signature.map_or(name.into(), |(_, parameters)| {
                format!("({})", format!("{name} {parameters}").trim_end())
            });
            let section =
                place.and_then(|it| sections::number_of(&session.sources.get(it.source).text));
            let origin = match (section, place) {
                (Some(number), _) => format!("Defined in section {number} of the book"),
                (None, Some(span)) => format!("Defined at {}", session.sources.line_of(span)),
                (None, None) => "Defined by your program".into(),
            };
            return Ok(format!("{usage}\n  {origin}.\n"));
        }
        if let Some((_, operands, text)) = catalogue::DIRECTIVES.iter().find(|form| form.0 == name)
        {
            let usage =
                if operands.is_empty() { name.into() } else { format!("({name} {operands})") };
            return Ok(format!("{usage}\n  {text}\n"));
        }

        let help = catalogue::all(self.session).into_iter().find(|help| help.name == name);
        let help = help.ok_or_else(|| {
            let error = Diagnostic::unplaced(format!("`{name}` is not defined"));
            match sections::defining(name) {
                Some((number, _)) => {
                    error.with_help(format!("to get it, use (load-section \"{number}\")"))
                }
                None => error,
            }
        })?;
        Ok(format!("{}\n  {}\n", help.usage, help.text))
    }
}

fn text(text: String) -> Result<Response> {
    Ok(Response::Text(text))
}

fn help(repl: &mut Repl, name: &str) -> Result<Response> {
    if !name.is_empty() {
        return text(repl.meaning_of(name)?);
    }
    let line = |command: &Command| format!("  {:20} {}\n", command.usage(), command.help);
    let keys = "Tab completes a name. Ctrl-C stops an evaluation, and keeps every definition.\n";
    let group = |(heading, commands): &(&str, &[Command])| {
        format!("{heading}:\n{}", commands.iter().map(line).collect::<String>())
    };
    let is_paused = repl.overseer.present_pause().is_some();
    let shown = GROUPS.iter().filter(|(heading, _)| is_paused || *heading != IN_A_PAUSE);
    text(shown.map(group).collect::<String>() + keys)
}

fn source(repl: &mut Repl, name: &str) -> Result<Response> {
    let own = repl.definition_of(name).map(|span| repl.session.sources.text(span));
    let predefined = || {
        let lent = || Some(sections::defining(name)?.1);
        let rest_of_file = library::entry(name).map(|entry| entry.text()).or_else(lent)?;
        let form = Parser::new(rest_of_file, SourceId::default(), 0).form().ok()??;
        Some(&rest_of_file[form.span.range()])
    };
    match own.or_else(predefined) {
        Some(definition) => text(format!("{definition}\n")),
        None if reach::is_own(repl.session, Symbol::new(name)) => text(repl.meaning_of(name)?),
        None => text(repl.meaning_of(name)? + "  It is written in Rust.\n"),
    }
}

fn code(repl: &mut Repl, name: &str) -> Result<Response> {
    let session = &mut repl.session;
    let Some(closure) = session.value_of(name).and_then(|value| session.heap.closure(value)) else {
        return Err(Diagnostic::unplaced(format!("`{name}` is not one of your procedures")));
    };
    text(session.disassemble(closure)?)
}

fn time(repl: &mut Repl, expression: &str) -> Result<Response> {
    let start = (repl.overseer.setting.clock)();
    let values = repl.evaluate(expression, Repl::show)?;
    text(format!("{values}; {:.3} s\n", (repl.overseer.setting.clock)() - start))
}

fn trace(repl: &mut Repl, expression: &str) -> Result<Response> {
    let switch = |repl: &mut Repl, on: bool| {
        watch::adjust(repl.session, |it| it.tracer.everything = on)
            .map_err(|fault| repl.session.report(&fault))
    };
    switch(repl, true)?;
    let values = repl.evaluate(expression, Repl::show);
    switch(repl, false)?;
    text(values?)
}

fn steps(repl: &mut Repl, argument: &str) -> Result<Response> {
    repl.refuse_in_pause("steps")?;
    let forms = repl.forms(argument)?;
    let is_option = |word: &Syntax| ["normal", "applicative", "brief"].iter().any(|it| word.is(it));
    let Some((expression, options)) =
        forms.split_last().filter(|(_, options)| options.iter().all(is_option))
    else {
        return Err(Diagnostic::unplaced("this command is written `,steps [normal] [brief] EXPR`"));
    };
    let has = |option: &str| options.iter().any(|word| word.is(option));
    let order = if has("normal") { Order::Normal } else { Order::Applicative };

    let run = steps::run(repl.session, expression, order, has("brief"))?;
    let lines = present::steps::as_text(&run, has("brief"));
    match run.ending {
        Ending::Failed(error) => Ok(Response::TextThenError(lines, error.contained())),
        _ => text(lines),
    }
}

fn pairs(repl: &mut Repl, expressions: &str) -> Result<Response> {
    let forms = repl.forms(expressions)?;
    let mut held = Vec::new();
    let evaluated: Result<()> = forms.iter().try_for_each(|form| {
        let value = repl.value_of(form)?;
        held.push(repl.session.hold(value));
        Ok(())
    });

    let mut values: Vec<_> =
        held.into_iter().rev().map(|root| repl.session.release(root)).collect();
    values.reverse();
    evaluated?;

    let names = forms.iter().map(|form| (forms.len() > 1).then(|| form.to_string()));
    let roots: Vec<_> = names.zip(values).collect();
    if roots.is_empty() {
        return text(String::new());
    }
    let drawn =
        drawing::pairs_diagram(repl.session, &roots, drawing::medium_of_output(repl.session));
    show(repl, drawn)
}

fn show(repl: &mut Repl, drawn: Drawing) -> Result<Response> {
    match drawn {
        Drawing::Text(lines) => text(lines),
        Drawing::Picture { svg, description } => {
            repl.session.host_mut().show_picture(&svg, &description);
            text(String::new())
        }
    }
}

fn explain(repl: &mut Repl, size: &str) -> Result<Response> {
    let medium = Medium::Text(repl.screen());
    text(repl.session.on_a_copy(|copy| explain::explain(copy, board_size(size)?, medium))?)
}

fn environments(repl: &mut Repl, _: &str) -> Result<Response> {
    let medium = drawing::medium_of_output(repl.session);
    let active = match repl.overseer.present_pause() {
        Some(pause) if !pause.stack.has_all_frames() => {
            return Err(Diagnostic::unplaced("the frames of these calls were not kept")
                .with_help("they are under --debug, and at a break"));
        }
        Some(pause) => pause.stack.frames(repl.session, pause.chosen.get()),
        None => Vec::new(),
    };
    let drawn = drawing::environment_diagram(repl.session, active, medium);
    show(repl, drawn)
}

/// The exercises that the REPL is about: the page's open one, or those of the file loaded last.
fn present_exercises(repl: &Repl) -> Vec<Number> {
    let open = Number::parse(&repl.overseer.setting.exercise.borrow());
    let of_file =
        |(path, text): (&Path, &str)| exercises_of(&File::new(path, path, Some(text.into())));
    let loaded = repl.session.programs_run().map(of_file).find(|numbers| !numbers.is_empty());
    open.map(|it| vec![it]).or(loaded).unwrap_or(vec![Number::QUEENS])
}

fn chosen_exercises(repl: &Repl, choice: &str) -> Result<Vec<Exercise>> {
    let numbers = match choice {
        "" => present_exercises(repl),
        _ => choice::numbers(choice).map_err(Diagnostic::unplaced)?,
    };
    Ok(numbers.into_iter().map(Exercise::of_the_book).collect())
}

/// Each call gives the next hint.
fn hint(repl: &mut Repl, choice: &str) -> Result<Response> {
    let exercise = chosen_exercises(repl, choice)?.remove(0);
    let mut given = repl.overseer.setting.hints_given.borrow_mut();
    let at = given.iter().filter(|id| **id == exercise.id).count();
    given.push(exercise.id.clone());
    text(hints::as_text(&exercise, at, repl.screen().width, "Enter ,hint again for the next."))
}

fn check(repl: &mut Repl, choice: &str) -> Result<Response> {
    let (chosen, others): (Vec<_>, Vec<_>) =
        chosen_exercises(repl, choice)?.into_iter().partition(|exercise| exercise.has_check);
    if chosen.is_empty() {
        return Err(Diagnostic::unplaced(format!(
            "there is no check for exercise {}",
            others[0].id
        )));
    }
    let mut reports = Vec::new();
    for exercise in &chosen {
        // A check lends some definitions and withholds others, and its cases change things.
        let report = check_session(&mut repl.session.copy()?, exercise, Rules::USUAL).report();
        repl.session.poll()?;
        reports.push(Report { file: "your answer".into(), ..report });
    }
    text(match reports.len() {
        1 => verdicts::as_text(&reports, repl.screen()),
        _ => verdicts::exercise_table(&reports),
    })
}

fn board_size(argument: &str) -> Result<usize> {
    let size = if argument.is_empty() { Some(8) } else { argument.parse().ok() };
    size.filter(|size| (1..=14).contains(size))
        .ok_or_else(|| Diagnostic::unplaced("the size must be from 1 to 14"))
}

fn compare(repl: &mut Repl, size: &str) -> Result<Response> {
    let size = board_size(size)?;
    let mut attempts = repl.overseer.attempts.borrow_mut();
    let setting = &repl.overseer.setting;
    let rows = compare::each_attempt(repl.session, &mut attempts, size, &setting.clock)?;
    let width = (setting.reader == Reader::Person).then(|| repl.screen().width);
    let mut table = measurements::as_numbered_text(&rows, size, width);
    if attempts.dropped > 0 {
        table += &format!(
            "Older attempts that were dropped: {}\n\
             At most {} are kept, in a quarter of the memory.\n",
            attempts.dropped,
            attempts::MAX_EARLIER,
        );
    }
    text(table)
}
