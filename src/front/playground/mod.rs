//! The interpreter's side of the web page in `web/`, compiled to WebAssembly.
//!
//! A worker calls `serve` for each request, which `protocol.rs` lists. Whatever is printed
//! or drawn meanwhile goes out through `outside`, and then the reply.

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
use crate::language::source::{Diagnostic, Result, Symbol};
use crate::tools::check::cases::{self, Rules};
use crate::tools::check::file::File;
use crate::tools::check::queens::gallery;
use crate::tools::check::{finding, marking};
use crate::tools::see::steps;
use desk::Desk;
use protocol::{Answer, Event, Order, Problem, Reply, Request};
use running::Loop;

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

    fn reply(&mut self, Order { request, files, exercise, breaks, width }: Order) -> Reply {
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
        let Workspace { session, overseer } = &self.running.workspace;
        let breaks =
            overseer.debugger.breaks.borrow().iter().map(|it| it.name.to_string()).collect();
        Reply {
            value,
            problem,
            is_waiting: session.is_set_aside() && pause.is_none(),
            pause,
            breaks,
            names: session.names_in(Namespace::USER).map(|name| name.to_string()).collect(),
            has_changed: std::mem::take(&mut self.running.has_changed),
        }
    }

    fn answer(&mut self, request: Request, exercise: &str, breaks: &[String]) -> Answered {
        let breaks: Vec<Symbol> = breaks.iter().map(|name| Symbol::new(name)).collect();
        let running = &mut self.running;
        let result = match request {
            Request::Run { file } => running.with_breaks(&breaks, |it| it.run_file(file.as_ref())),
            Request::Restore { forms, .. } => {
                running.restore(&forms).and(running.workspace.repl().break_at(&breaks))
            }
            Request::Enter { entry } => running.with_breaks(&breaks, |it| it.enter(&entry)),
            Request::Input { line } => running.with_breaks(&breaks, |it| it.input(line.as_deref())),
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
            Request::Check { file, text } => {
                text.into_iter().for_each(|text| self.desk.put_program(file.as_ref(), text));
                let verdict = self.verdict(file.as_ref(), exercise);
                return verdict
                    .map(Some)
                    .map_err(|error| worded(&error, &self.running.workspace.session));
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

    /// Checks a file as `sicp-run check` does, in interpreters of its own.
    fn verdict(&mut self, file: &Path, exercise: &str) -> Result<Answer> {
        let exercise = &cases::select(exercise).map_err(Diagnostic::unplaced)?[0];
        let new_session = || desk::quiet_session(&self.desk, None);
        let check =
            |answer: &finding::Answer| marking::check(&new_session, answer, exercise, Rules::USUAL);
        let report = marking::in_named_file(
            &File::new(file, file, self.desk.text_of(file)),
            exercise,
            &check,
        );
        // A check that was stopped has no verdict.
        self.running.workspace.session.poll()?;
        Ok(replies::verdict(&report))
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
    if let Some(file) = file {
        // Even a program that fails, as one with a blank in it does, may define what is needed.
        for form in session.forms_of_file(file.as_ref())? {
            let _ = session.evaluate(&form);
            session.poll()?;
        }
    }
    let [form] = &session.read_text("<expression>", expression)?[..] else {
        return Err(Diagnostic::unplaced("give one expression to rewrite"));
    };
    let order = if is_normal { steps::Order::Normal } else { steps::Order::Applicative };
    let run = steps::run(session, form, order, false)?;
    Ok(replies::steps(&run, session))
}
