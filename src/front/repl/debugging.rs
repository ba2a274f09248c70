//! The REPL's commands for the debugger.

use std::rc::Rc;

use super::debugger::Break;
use super::pause::{Ending, Pause, Reason};
use super::{Repl, Response};
use crate::language::expand::outline::Defined;
use crate::language::source::{Diagnostic, Result, printable};
use crate::tools::see::stops::Motion;
use crate::tools::see::watch;

fn needs_a_prompt(repl: &Repl) -> Result<()> {
    let refusal = || Diagnostic::unplaced("there is no prompt to pause at here");
    repl.overseer.setting.prompt.as_ref().map(drop).ok_or_else(refusal)
}

pub fn debug(repl: &mut Repl, _: &str) -> Result<Response> {
    needs_a_prompt(repl)?;
    repl.refuse_in_pause("debug")?;
    let overseer = repl.overseer;
    let Some(pause) = overseer.debugger.after_failure(repl.session, overseer.journal.len()) else {
        return Err(Diagnostic::unplaced(
            "the last error, if there was one, has no calls to look at",
        )
        .with_help("`,break NAME` pauses at each call of a procedure"));
    };
    overseer.look_at(repl.session, pause).and(Ok(Response::Text(String::new())))
}

pub fn set_break(repl: &mut Repl, argument: &str) -> Result<Response> {
    needs_a_prompt(repl)?;
    let forms = repl.forms(argument)?;
    let (name, condition) = match &forms[..] {
        [] => return Ok(Response::Text(breaks(repl))),
        [name] => (name.symbol(), None),
        [name, condition] => (name.symbol(), Some(condition.clone())),
        _ => (None, None),
    };
    let name = name
        .ok_or_else(|| Diagnostic::unplaced("this command is written `,break NAME [CONDITION]`"))?;

    let session = &mut repl.session;
    let mut outlines = session.outlines.all(&session.sources);
    let is_known = outlines.any(|outline| {
        outline.definitions.iter().any(|it| it.name == name && it.gives == Defined::Procedure)
            || outline.bindings.iter().any(|it| it.name == name)
    });
    drop(outlines);
    // A procedure goes by the name that it was first given.
    let value = session.value_of(&name.text());
    let own_name = value
        .and_then(|it| session.lambda_of(it))
        .filter(|it| !it.block.in_library)
        .map(|it| it.name.get());
    match own_name {
        Some(Some(other)) if other != name => {
            return Err(Diagnostic::unplaced(format!("`{name}` is another name for `{other}`"))
                .with_help(format!("use `,break {other}`")));
        }
        Some(None) => {
            return Err(Diagnostic::unplaced(format!(
                "`{name}` holds a `lambda` that has no name of its own"
            ))
            .with_help("put (breakpoint) in its body"));
        }
        None if !is_known => {
            return Err(Diagnostic::unplaced(format!("`{name}` is not one of your procedures")));
        }
        _ => {}
    }
    repl.overseer.debugger.set_break(session, name, Some(Break { name, condition }))?;
    Ok(Response::Text(breaks(repl)))
}

pub fn remove_break(repl: &mut Repl, name: &str) -> Result<Response> {
    let debugger = &repl.overseer.debugger;
    let mut names: Vec<_> = debugger.breaks.borrow().iter().map(|it| it.name).collect();
    names.retain(|it| name.is_empty() || it.is(name));
    if names.is_empty() && !name.is_empty() {
        return Err(Diagnostic::unplaced(format!("there is no break at `{name}`")));
    }
    names.into_iter().try_for_each(|name| debugger.set_break(repl.session, name, None))?;
    Ok(Response::Text(breaks(repl)))
}

fn breaks(repl: &Repl) -> String {
    let line = |Break { name, condition }: &Break| {
        let when =
            condition.as_ref().map_or(String::new(), |condition| format!(" where {condition}"));
        printable(&format!("Will pause at each call of {name}{when}")) + "\n"
    };
    let lines: String = repl.overseer.debugger.breaks.borrow().iter().map(line).collect();
    if lines.is_empty() { "There are no breaks.\n".into() } else { lines }
}

fn paused(repl: &Repl) -> Result<Rc<Pause>> {
    repl.overseer.present_pause().ok_or_else(|| {
        Diagnostic::unplaced("no program is paused")
            .with_help("use `,debug` after an error, or `,break NAME` before a call")
    })
}

pub fn calls(repl: &mut Repl, _: &str) -> Result<Response> {
    Ok(Response::Text(paused(repl)?.calls(repl.session)))
}

/// `way` is 1 for outwards, and -1 for inwards.
pub fn go(repl: &mut Repl, count: &str, way: isize) -> Result<Response> {
    let count = if count.is_empty() { Some(1) } else { count.parse::<u16>().ok() };
    let count =
        count.ok_or_else(|| Diagnostic::unplaced("give a number of calls, or none for one"))?;
    let pause = paused(repl)?;
    pause.choose(way * count as isize)?;
    Ok(Response::Text(pause.position(repl.session)))
}

pub fn step(repl: &mut Repl, is_over: bool) -> Result<Response> {
    let pause = paused(repl)?;
    let motion = match pause.reason {
        Reason::Error => {
            return Err(Diagnostic::unplaced("a program cannot go on after an error").with_help(
                "to watch it come to the error, use `,leave` and `,break NAME`, and run it again",
            ));
        }
        _ if !is_over => Motion::Step,
        Reason::Call(entry) => Motion::Over(entry),
        Reason::Breakpoint => Motion::OverNext,
    };
    // Without the machine, this is where that is said.
    watch::adjust(repl.session, |_| ()).map_err(|fault| repl.session.report(&fault))?;
    end(repl, Ending::GoOn(motion))
}

pub fn end(repl: &mut Repl, ending: Ending) -> Result<Response> {
    paused(repl)?.ending.set(Some(ending));
    Ok(Response::Quit)
}
