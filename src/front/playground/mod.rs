//! The interpreter's side of the web page in `web/`, compiled to WebAssembly.
//!
//! A worker calls `serve` for each request, which `protocol.rs` lists. Whatever is printed
//! or drawn meanwhile goes out through `outside`, and then the reply.

mod checking;
mod course;
mod desk;
mod editing;
mod outside;
mod protocol;
mod replies;
mod running;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::front::repl::Workspace;
use crate::interpreter::{Session, expectations};
use crate::language::read::Namespace;
use crate::language::runtime::Capture;
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol};
use crate::tools::see::queens::gallery;
use crate::tools::see::steps;
use checking::Folder;
use desk::Desk;
use protocol::{Answer, Event, Order, Problem, Reply, Request};
use running::{Breaks, Loop};

thread_local! {
    static PLAYGROUND: RefCell<Playground> = RefCell::new(Playground::new());
}

/// It takes and gives nothing, so that the worker can call it with no glue between, as
/// `outside::pause` needs.
#[wasm_bindgen]
pub fn serve() {
    let order = outside::order();
    PLAYGROUND.with_borrow_mut(|playground| {
        let reply = playground.reply(order);
        outside::emit(Event::Reply { reply: Box::new(reply) });
    });
}

struct Playground {
    desk: Rc<Desk>,
    /// The REPL, with the definitions of the last run.
    running: Loop,
}

type Answered = std::result::Result<Option<Answer>, Box<Problem>>;

impl Playground {
    fn new() -> Playground {
        let desk = Rc::new(Desk::default());
        Playground { running: Loop::new(&desk, None), desk }
    }

    fn reply(&mut self, order: Order) -> Reply {
        let Order { request, files, exercise, breaks, conditions, width } = order;
        let with_condition = |name: &String| {
            (Symbol::new(name), conditions.iter().find(|it| it.0 == *name).map(|it| &*it.1))
        };
        let breaks: Vec<_> = breaks.iter().map(with_condition).collect();
        self.desk.width.set(width.clamp(20, 200));
        self.desk.set_programs(files);
        if let Request::Run { file } | Request::Restore { file, .. } = &request {
            self.running = Loop::new(&self.desk, Some(file));
        }
        self.running.workspace.overseer.setting.exercise.replace(exercise.clone());
        let result = self.answer(request, &exercise, &breaks);
        self.desk.is_mid_line.set(false);

        let (value, problem) =
            result.map_or_else(|problem| (None, Some(*problem)), |value| (value, None));
        let pause = self.running.pause();
        let has_kept = std::mem::take(&mut self.running.has_kept);
        let Workspace { session, overseer } = &self.running.workspace;
        let breaks = overseer.debugger.breaks.borrow();
        let conditions = breaks
            .iter()
            .filter_map(|it| Some((it.name.to_string(), it.condition.as_ref()?.to_string())));
        let is_waiting = session.is_set_aside() && pause.is_none();
        Reply {
            value,
            problem,
            is_waiting,
            is_mid_datum: is_waiting && !session.ports.input.trim().is_empty(),
            pause,
            breaks: breaks.iter().map(|it| it.name.to_string()).collect(),
            conditions: conditions.collect(),
            loaded: self.desk.loaded.take(),
            causes: overseer.journal.causes(),
            has_kept,
            names: session.names_in(Namespace::USER).map(|name| name.to_string()).collect(),
            has_changed: std::mem::take(&mut self.running.has_changed) || has_kept,
        }
    }

    fn answer(&mut self, request: Request, exercise: &str, breaks: &Breaks) -> Answered {
        let running = &mut self.running;
        let result = match request {
            Request::Run { file } => running.with_breaks(breaks, |it| it.run_file(file.as_ref())),
            Request::Restore { forms, .. } => {
                running.restore(&forms).and(running.workspace.repl().break_at(breaks))
            }
            Request::Enter { entry } => running.with_breaks(breaks, |it| it.enter(&entry)),
            Request::Input { line } => running.with_breaks(breaks, |it| it.input(line.as_deref())),
            Request::Solutions { size } => {
                return self
                    .in_a_copy(true, |it| Ok(replies::solutions(&gallery::solutions(it, size)?)));
            }
            Request::Search { size } => {
                return self
                    .in_a_copy(true, |it| Ok(replies::search(&gallery::search(it, size)?, it)));
            }
            Request::Steps { expression, is_normal, file } => {
                return self.in_a_copy(false, |it| steps(it, &expression, is_normal, file));
            }
            Request::Queens { size } => running.with_breaks(breaks, |it| it.call_queens(size)),
            Request::Check { file, folder } => {
                let folder = Folder::new(&self.desk, folder);
                let verdict = course::exercise(exercise)
                    .filter(|it| it.has_check)
                    .map(|it| Answer::Check(folder.verdict(&self.desk, file.as_ref(), &it)))
                    .ok_or_else(|| {
                        Diagnostic::unplaced(format!("exercise {exercise} has no check"))
                    });
                return self.unless_stopped(verdict);
            }
            Request::Mark { exercises, folder } => {
                let folder = Folder::new(&self.desk, folder);
                let ticks = exercises.iter().filter_map(|id| folder.tick(&course::exercise(id)?));
                let ticks = ticks.collect();
                return self.unless_stopped(Ok(Answer::Mark(ticks)));
            }
            Request::Expectations { file } => {
                return Ok(Some(Answer::Expectations(self.unmet_expectations(file.as_ref()))));
            }
        };
        result.map(|()| None).map_err(|error| worded(&error, &self.running.workspace.session))
    }

    /// A view changes nothing, whatever the program does to make it.
    fn in_a_copy(
        &mut self,
        is_heard: bool,
        work: impl FnOnce(&mut Session) -> Result<Answer>,
    ) -> Answered {
        let session = &mut self.running.workspace.session;
        let copy = session.copy().map_err(|error| worded(&error, session))?;
        let mut copy = copy.with_host(desk::brief_host(&self.desk, is_heard));
        work(&mut copy).map(Some).map_err(|error| worded(&error, &copy))
    }

    /// A check that was stopped has no verdict.
    fn unless_stopped(&mut self, answer: Result<Answer>) -> Answered {
        let session = &mut self.running.workspace.session;
        session.poll().and(answer).map(Some).map_err(|error| worded(&error, session))
    }

    fn unmet_expectations(&self, file: &Path) -> Vec<String> {
        let output = Capture::default();
        let session = desk::quiet_session(&self.desk, Some(output.clone()));
        expectations::failures(session, &output, file)
    }
}

fn worded(error: &Diagnostic, session: &Session) -> Box<Problem> {
    Box::new(replies::failure(error, session))
}

fn steps(
    session: &mut Session,
    expression: &str,
    is_normal: bool,
    file: Option<String>,
) -> Result<Answer> {
    let program_error = file.map_or(Ok(None), |file| define_all(session, file.as_ref()))?;
    let [form] = &session.read_text("<expression>", expression)?[..] else {
        return Err(Diagnostic::unplaced("give one expression to rewrite"));
    };
    let order = if is_normal { steps::Order::Normal } else { steps::Order::Applicative };
    let run = steps::run(session, form, order, false)?;
    Ok(replies::steps(&run, program_error.as_deref(), session))
}

/// Runs a program for its definitions, and gives its first error. It fails if an error may have left
/// some other definition in the place of the program's own.
fn define_all(session: &mut Session, file: &Path) -> Result<Option<Box<Diagnostic>>> {
    let mut first_error = None;
    for form in session.forms_of_file(file)? {
        let result = session.evaluate(&form);
        session.poll()?;
        let Err(error) = result else { continue };
        let outline = session.outline(&form);
        let hides_another =
            outline.defined_names().any(|it| session.value_of(&it.text()).is_some());
        if error.kind == ErrorKind::Syntax || hides_another {
            return Err(error);
        } else if error.kind != ErrorKind::Placeholder {
            first_error.get_or_insert(error);
        }
    }
    Ok(first_error)
}
