//! What lets a student see a program at work.

pub mod boards;
pub mod drawing;
#[cfg(feature = "present")]
pub mod queens;
pub mod snapshot;
pub mod stack;
pub mod steps;
pub mod stops;
mod trace;
pub mod watch;

use crate::interpreter::{Options, Service, Session, Tools};
use crate::language::eval::Reply;
use crate::language::runtime::Effect::Prints;
use crate::language::runtime::{Host, Result};
use crate::tools::diagnose::diagnose;

/// An interpreter with everything in it.
pub fn session(host: Box<dyn Host>, options: Options) -> Session {
    Session::new(host, options, Tools { services: SERVICES, diagnose })
}

#[rustfmt::skip]
static SERVICES: &[Service] = &[
    Service::new("Seeing", "draw-pairs", "x [file]",
        "Draws a box-and-pointer diagram, in the terminal or in an SVG file.", drawing::draw_pairs)
        .with(Prints),
    Service::new("Seeing", "draw-env", "[file]",
        "Draws the environments as they are at this moment.", drawing::draw_env)
        .with(Prints).showing_frames(|_| true),
    Service::new("Seeing", "breakpoint", "",
        "Pauses at a prompt in this environment. With no prompt, as in a check, does nothing.",
        |session, _| pause(session, false)).showing_frames(may_pause),
    Service::private("%stopped", "", |session, _| pause(session, true)),
    Service::new("Seeing", "draw-board", "board [size] [file]",
        "Draws a board of queens, however it is represented, with the line of an attack.", drawing::draw_board)
        .with(Prints),
    Service::new("Seeing", "draw-boards", "boards [size] [file]",
        "Draws a list of boards side by side.", drawing::draw_boards)
        .with(Prints),
    Service::private("%adjoins-at-the-front?", "", drawing::adjoins_at_the_front),
    Service::private("%draw-shared", "names values", drawing::draw_shared)
        .with(Prints),
    Service::private("%show-picture", "lines [file]", drawing::show_picture)
        .with(Prints),
    Service::private("%trace", "name on?", watch::switch_trace),
];

fn pause(session: &mut Session, at_call: bool) -> Result<Reply> {
    let Some(debugger) = session.hooks.debugger.clone() else { return Ok(Reply::NOTHING) };
    debugger.pause(session, at_call).and(Ok(Reply::NOTHING))
}

fn may_pause(session: &Session) -> bool {
    session.hooks.debugger.as_ref().is_some_and(|debugger| debugger.may_pause())
}
