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

use crate::check::cases::{self, Rules};
use crate::check::file::File;
use crate::check::queens::gallery;
use crate::check::{finding, marking};
use crate::interpreter::expectations;
use crate::runtime::Capture;
use crate::see::steps::{self, Order};
use crate::source::{Diagnostic, Result};
use desk::Desk;
use protocol::{Answer, Event, Request};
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
        let desk = playground.desk.clone();
        desk.width.set(order.width.clamp(20, 200));
        for (name, text) in &order.files {
            desk.put_file(Path::new(name), text);
        }

        let result = playground.answer(order.request);
        desk.is_mid_line.set(false);
        let reply = replies::reply(result, &playground.running.repl.session);
        outside::emit(Event::Reply { reply: Box::new(reply) });
    });
}

struct Playground {
    desk: Rc<Desk>,
    /// The REPL, with the definitions of the last run.
    running: Loop,
}

impl Playground {
    fn new() -> Playground {
        let desk = Rc::new(Desk::default());
        Playground { running: Loop::new(&desk, None), desk }
    }

    fn answer(&mut self, request: Request) -> Result<Option<Answer>> {
        let session = &mut self.running.repl.session;
        match request {
            Request::Run { file } => {
                self.running = Loop::new(&self.desk, Some(&file));
                self.running.run_file(file.as_ref()).and(Ok(None))
            }
            Request::Restore { file, forms } => {
                self.running = Loop::new(&self.desk, file.as_deref());
                self.running.restore(&forms).and(Ok(None))
            }
            Request::Enter { entry } => self.running.enter(&entry).and(Ok(None)),
            Request::Input { line } => self.running.input(line.as_deref()).and(Ok(None)),
            Request::Solutions { size } => {
                Ok(Some(replies::solutions(&gallery::solutions(session, size)?)))
            }
            Request::Search { size } => {
                Ok(Some(replies::search(&gallery::search(session, size)?, session)))
            }
            Request::Steps { expression, is_normal } => {
                self.steps(&expression, is_normal).map(Some)
            }
            Request::Check { file, exercise } => self.verdict(file.as_ref(), &exercise).map(Some),
            Request::Expectations { file } => {
                Ok(Some(Answer::Expectations(self.unmet_expectations(file.as_ref()))))
            }
        }
    }

    fn steps(&mut self, expression: &str, is_normal: bool) -> Result<Answer> {
        let repl = &mut self.running.repl;
        let [form] = &repl.forms(expression)?[..] else {
            return Err(Diagnostic::unplaced("give one expression to rewrite"));
        };
        let order = if is_normal { Order::Normal } else { Order::Applicative };
        let run = steps::run(&mut repl.session, form, order, false)?;
        Ok(replies::steps(&run, &repl.session))
    }

    /// Checks a file as `sicp-run check` does, in interpreters of its own.
    fn verdict(&mut self, file: &Path, exercise: &str) -> Result<Answer> {
        let chosen = cases::select(exercise).map_err(Diagnostic::unplaced)?;
        let new_session = || desk::quiet_session(&self.desk, None);
        let check = |answer: &finding::Answer| {
            marking::check(&new_session, answer, &chosen[0], Rules::USUAL)
        };
        let report = marking::in_named_file(
            &File::new(file, file, self.desk.text_of(file)),
            &chosen[0],
            &check,
        );
        // A check that was stopped has no verdict.
        self.running.repl.session.poll()?;
        Ok(replies::verdict(&report))
    }

    fn unmet_expectations(&self, file: &Path) -> Vec<String> {
        let output = Capture::default();
        let session = desk::quiet_session(&self.desk, Some(output.clone()));
        expectations::failures(session, &output, file)
    }
}
